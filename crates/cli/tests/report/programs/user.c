/* A program, library or module. Each value of STEP gives other code at the same addresses. */

#define KEEP __attribute__((noipa))

static volatile long sink;

KEEP long WORK(long rounds)
{
    long sum = 0;
    for (long i = 0; i < rounds; i++)
        sum += sink * STEP; /* the hot line */
    return sum;
}

KEEP long shared_name(long a) { return WORK(a) + 1; }

#ifdef __x86_64__
KEEP void unmasks(void) { __asm__ volatile("cli; sti; cld; stc; sti; hlt; cmc"); }
#elif defined __riscv
KEEP void unmasks(void) { __asm__ volatile("csrsi sstatus, 2; fence; csrsi sstatus, 2; wfi; ecall"); }
#elif defined __aarch64__
KEEP void unmasks(void) { __asm__ volatile("msr daifclr, 2; isb; msr daifclr, 3; wfi; svc 0"); }
#else
KEEP void unmasks(void) { __asm__ volatile("mtmsrd 3, 1; isync"); }
#endif

KEEP void _start(void) { sink = shared_name(9); }
