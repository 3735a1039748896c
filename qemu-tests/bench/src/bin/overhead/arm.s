// The counter interrupt. It saves every integer register that a call may change, and acknowledges
// and ends the interrupt at the GIC. ELR and SPSR stay where they are, since the handler runs with
// interrupts off and cannot fault.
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

.set CPU_INTERFACE, 0x08010000

.section .text.sample_vectors, "ax"
.balign 2048
.globl sample_vectors
sample_vectors:
    // An IRQ from the same level.
    .skip 0x280
    sub sp, sp, 176
    each_volatile stp
    mov x0, CPU_INTERFACE
    ldr w1, [x0, 0xc]
    stp x0, x1, [sp, 160]
    mrs x0, elr_el1
    bl {handler}
    ldp x0, x1, [sp, 160]
    str w1, [x0, 0x10]
    each_volatile ldp
    add sp, sp, 176
    eret
