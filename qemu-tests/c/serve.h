/* The work that the RISC-V and AArch64 kernels profile: three quarters in `hot`, and one in `cold`. */

/* These two are leaves, in which GCC saves no return address. */
__attribute__((noipa)) static void hot(void)
{
    for (int left = 4500000; left; left--)
        __asm__ volatile("");
}

__attribute__((noipa)) static void cold(void)
{
    for (int left = 1500000; left; left--)
        __asm__ volatile("");
}

__attribute__((noipa)) static void serve(void *context)
{
    hot();
    cold();
    /* A tail call would leave no frame. */
    __asm__ volatile("" : : "r"(context));
}
