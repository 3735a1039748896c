/* QEMU's virt board. */
#include "../kernel.h"

void put_byte(char byte)
{
    *(volatile barepmu_u32 *)0x09000000 = byte;
}

/* Semihosting's SYS_EXIT. */
void power_off(int success)
{
    barepmu_u64 block[] = {0x20026, success ? 0 : 2};
    for (;;)
        __asm__ volatile("mov x1, %0; mov x0, 0x18; hlt 0xf000" : : "r"(block) : "x0", "x1", "memory");
}

void fault(void)
{
    fail(__FILE__, __LINE__, "a synchronous exception");
}

barepmu_usize barepmu_mask_interrupts(void)
{
    barepmu_usize daif;
    __asm__ volatile("mrs %0, daif; msr daifset, 3" : "=r"(daif) : : "memory");
    masks++, mask_depth++;
    return daif;
}

void barepmu_restore_interrupts(barepmu_usize daif)
{
    mask_depth--;
    __asm__ volatile("msr daif, %0" : : "r"(daif) : "memory");
}
