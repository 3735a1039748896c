/* QEMU's virt board, in either word size. */
#include "riscv.h"

stack_t boot_stack;
int in_supervisor_mode;

void put_byte(char byte)
{
    *(volatile char *)0x10000000 = byte;
}

void power_off(int success)
{
    for (;;)
        *(volatile barepmu_u32 *)0x100000 = success ? 0x5555 : 0x23333;
}

void check_stack(const stack_t *stack)
{
    for (int at = 0; at < 256; at++)
        CHECK(stack->bytes[at] == 0);
}

/* A kernel that claims in one mode alone needs only that mode's half of these two. */
barepmu_usize barepmu_mask_interrupts(void)
{
    barepmu_usize status;
    if (in_supervisor_mode)
        __asm__ volatile("csrrci %0, sstatus, %1" : "=r"(status) : "i"(SIE) : "memory");
    else
        __asm__ volatile("csrrci %0, mstatus, %1" : "=r"(status) : "i"(MIE) : "memory");
    masks++, mask_depth++;
    return status;
}

void barepmu_restore_interrupts(barepmu_usize status)
{
    mask_depth--;
    if (in_supervisor_mode)
        CSR("csrs sstatus", status & SIE);
    else
        CSR("csrs mstatus", status & MIE);
}
