/* QEMU's PC, in either word size. */
#include "../kernel.h"
#include "ports.h"

enum { UART = 0x3f8, DEBUG_EXIT = 0xf4 };

void put_byte(char byte)
{
    out_byte(UART, byte);
}

void power_off(int success)
{
    for (;;)
        out_byte(DEBUG_EXIT, success ? 0x10 : 0x11);
}

barepmu_usize barepmu_mask_interrupts(void)
{
    barepmu_usize flags;
    __asm__ volatile("pushf; pop %0; cli" : "=r"(flags) : : "memory");
    masks++, mask_depth++;
    return flags;
}

void barepmu_restore_interrupts(barepmu_usize flags)
{
    mask_depth--;
    __asm__ volatile("push %0; popf" : : "r"(flags) : "memory", "cc");
}
