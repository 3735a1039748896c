// Exceptions and contexts. The frame is an `Interrupted`.
.set FRAME, 36 * 8

.macro pair op, first, second
    \op x\first, x\second, [sp, 8 * \first]
.endm

.macro each_pair op
    pair \op, 0, 1; pair \op, 2, 3; pair \op, 4, 5; pair \op, 6, 7; pair \op, 8, 9
    pair \op, 10, 11; pair \op, 12, 13; pair \op, 14, 15; pair \op, 16, 17; pair \op, 18, 19
    pair \op, 20, 21; pair \op, 22, 23; pair \op, 24, 25; pair \op, 26, 27; pair \op, 28, 29
.endm

.macro vectors level
.balign 2048
.globl vectors_el\level
.type vectors_el\level, @function
vectors_el\level:
.irp number, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
.balign 128
.if \number >= 8
    // EL0 shares the kernel's stack.
    msr tpidrro_el0, x0
    mrs x0, sp_el0
    mov sp, x0
    mrs x0, tpidrro_el0
.endif
    sub sp, sp, FRAME
    each_pair stp
    mov x1, \number % 4
    b 1f
.endr
1:  add x0, sp, FRAME
    stp x30, x0, [sp, 8 * 30]
    mrs x2, elr_el\level
    mrs x3, spsr_el\level
    stp x2, x3, [sp, 8 * 32]
    mov x0, sp
    mrs x2, esr_el\level
    bl {dispatch}
    ldp x2, x3, [sp, 8 * 32]
    msr elr_el\level, x2
    msr spsr_el\level, x3
    ldp x30, x0, [sp, 8 * 30]
    msr sp_el0, x0
    each_pair ldp
    add sp, sp, FRAME
    eret
.size vectors_el\level, . - vectors_el\level
.endm

.section .text.vectors, "ax"
vectors 1
vectors 2
vectors 3

.macro each_saved op
    \op x19, x20, [sp]
    \op x21, x22, [sp, 16]
    \op x23, x24, [sp, 32]
    \op x25, x26, [sp, 48]
    \op x27, x28, [sp, 64]
    \op x29, x30, [sp, 80]
.endm

.text
.globl switch_stacks
switch_stacks:
    sub sp, sp, 96
    each_saved stp
    mov x2, sp
    stlr x2, [x0]
1:  ldar x2, [x1]
    cbz x2, 1b
    str xzr, [x1]
    mov sp, x2
    each_saved ldp
    add sp, sp, 96
    ret

.globl first_return
first_return:
    mov x0, x1
    bl context_start
