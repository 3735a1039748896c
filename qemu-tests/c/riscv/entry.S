#if __riscv_xlen == 64
#define SAVE sd
#define FETCH ld
#else
#define SAVE sw
#define FETCH lw
#endif
#define WORD (__riscv_xlen / 8)

    .section .text.boot, "ax"
    .globl _entry
_entry:
    la sp, boot_stack + 4096
    call start

.macro each_register op
.irp n, 1,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op x\n, \n * WORD(sp)
.endr
.endm

/* Pushes a `struct trap_frame`, and goes on from the one that `trap` returns. */
    .text
    .balign 4
    .globl trap_entry
trap_entry:
    addi sp, sp, -36 * WORD
    each_register SAVE
    csrr t0, sepc
    csrr t1, sstatus
    csrr t2, scause
    SAVE t0, 32 * WORD(sp)
    SAVE t1, 33 * WORD(sp)
    SAVE t2, 34 * WORD(sp)
    mv a0, sp
    call trap
    mv sp, a0
    FETCH t0, 32 * WORD(sp)
    FETCH t1, 33 * WORD(sp)
    csrw sepc, t0
    csrw sstatus, t1
    each_register FETCH
    addi sp, sp, 36 * WORD
    sret

/* A user program: a loop of four instructions, a0 times, and a system call, for ever. */
    .globl program
program:
    mv t0, a0
1:  addi t0, t0, -1
    nop
    nop
    bnez t0, 1b
    ecall
    j program
