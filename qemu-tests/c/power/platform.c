/* A partition of QEMU's pseries, in real mode. */
#include "../kernel.h"

enum { H_PUT_TERM_CHAR = 0x58, H_RTAS = 0xf000 };
/* QEMU's own numbers, which real firmware would publish in the device tree. */
enum { RTAS_POWER_OFF = 0x2003, RTAS_OS_TERM = 0x201f };
enum { MSR_RI = 1 << 1 };

static void hypercall(barepmu_u64 number, barepmu_u64 first, barepmu_u64 second, barepmu_u64 third)
{
    register barepmu_u64 r3 __asm__("r3") = number, r4 __asm__("r4") = first;
    register barepmu_u64 r5 __asm__("r5") = second, r6 __asm__("r6") = third;
    __asm__ volatile("sc 1" : "+r"(r3), "+r"(r4), "+r"(r5), "+r"(r6) : : "memory");
}

void put_byte(char byte)
{
    hypercall(H_PUT_TERM_CHAR, 0, 1, (barepmu_u64)byte << 56);
}

void power_off(int success)
{
    struct __attribute__((scalar_storage_order("big-endian"))) {
        barepmu_u32 token, inputs, outputs, words[3];
    } call = {RTAS_POWER_OFF, 2, 1, {0, 0, 0}};
    if (!success) {
        call.token = RTAS_OS_TERM;
        call.inputs = 1;
        call.words[0] = (barepmu_usize) "failed";
    }
    for (;;)
        hypercall(H_RTAS, (barepmu_usize)&call, 0, 0);
}

/* This form of mtmsrd writes only EE and RI. */
barepmu_usize barepmu_mask_interrupts(void)
{
    barepmu_usize msr;
    __asm__ volatile("mfmsr %0" : "=r"(msr));
    __asm__ volatile("mtmsrd %0, 1" : : "r"(msr & MSR_RI) : "memory");
    masks++, mask_depth++;
    return msr;
}

void barepmu_restore_interrupts(barepmu_usize msr)
{
    mask_depth--;
    __asm__ volatile("mtmsrd %0, 1" : : "r"(msr) : "memory");
}
