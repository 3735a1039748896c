// The guest's own vectors, of which it uses only the one for an IRQ at EL1. The handler is a
// function, so only the registers that a call may change are saved.

.macro changed_by_a_call op
    \op x0, x1, [sp]; \op x2, x3, [sp, 16]; \op x4, x5, [sp, 32]; \op x6, x7, [sp, 48]
    \op x8, x9, [sp, 64]; \op x10, x11, [sp, 80]; \op x12, x13, [sp, 96]; \op x14, x15, [sp, 112]
    \op x16, x17, [sp, 128]; \op x18, x30, [sp, 144]
.endm

.section .text.guest_vectors, "ax"
.balign 2048
.globl guest_vectors
guest_vectors:
.skip 0x280
    sub sp, sp, 160
    changed_by_a_call stp
    bl {interrupt}
    changed_by_a_call ldp
    add sp, sp, 160
    eret
