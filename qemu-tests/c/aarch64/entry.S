    .section .text.boot, "ax"
    .globl _start
_start:
    ldr x0, =boot_stack + 8192
    mov sp, x0
    adr x0, vectors
    msr vbar_el1, x0
    isb
    mov x29, 0
    bl kernel_main

.macro each_volatile op
    \op x0, x1, [sp]
    \op x2, x3, [sp, 16]
    \op x4, x5, [sp, 32]
    \op x6, x7, [sp, 48]
    \op x8, x9, [sp, 64]
    \op x10, x11, [sp, 80]
    \op x12, x13, [sp, 96]
    \op x14, x15, [sp, 112]
    \op x16, x17, [sp, 128]
    \op x18, x30, [sp, 144]
.endm

/* Only those for exceptions from EL1 itself. A use of the floating-point unit is a fault. */
    .text
    .balign 2048
vectors:
    .skip 0x200
    b fault
    .balign 0x80
    sub sp, sp, 160
    each_volatile stp
    mrs x0, elr_el1
    mov x1, x30
    mov x2, x29
    bl interrupt
    each_volatile ldp
    add sp, sp, 160
    eret

/* A loop of four instructions, x0 times. */
    .globl spin
spin:
    sub x0, x0, 1
    nop
    nop
    cbnz x0, spin
    ret
