// The world switch. A `Vcpu` starts with x0 to x30, the pc and the saved state.

.macro guest_registers op
    \op x2, x3, [x0, 16]; \op x4, x5, [x0, 32]; \op x6, x7, [x0, 48]; \op x8, x9, [x0, 64]
    \op x10, x11, [x0, 80]; \op x12, x13, [x0, 96]; \op x14, x15, [x0, 112]
    \op x16, x17, [x0, 128]; \op x18, x19, [x0, 144]; \op x20, x21, [x0, 160]
    \op x22, x23, [x0, 176]; \op x24, x25, [x0, 192]; \op x26, x27, [x0, 208]
    \op x28, x29, [x0, 224]
.endm

.macro host_registers op
    \op x19, x20, [sp]; \op x21, x22, [sp, 16]; \op x23, x24, [sp, 32]
    \op x25, x26, [sp, 48]; \op x27, x28, [sp, 64]; \op x29, x30, [sp, 80]
.endm

.section .text.world_switch, "ax"
.globl world_switch
world_switch:
    sub sp, sp, 112
    host_registers stp
    mrs x1, vbar_el2
    stp x0, x1, [sp, 96]
    adr x1, exit_vectors
    msr vbar_el2, x1
    ldp x1, x2, [x0, 248]
    msr elr_el2, x1
    msr spsr_el2, x2
    guest_registers ldp
    ldr x30, [x0, 240]
    ldp x0, x1, [x0]
    eret

// x1 is the result: 0 for an exception, and 1 for an interrupt.
2:  ldr x0, [sp, 16 + 96]
    guest_registers stp
    str x30, [x0, 240]
    ldp x2, x3, [sp], 16
    stp x2, x3, [x0]
    mrs x2, elr_el2
    mrs x3, spsr_el2
    stp x2, x3, [x0, 248]
    ldr x2, [sp, 104]
    msr vbar_el2, x2
    isb
    mov x0, x1
    host_registers ldp
    add sp, sp, 112
    ret

.balign 2048
exit_vectors:
.skip 0x400
.irp kind, 0, 1
.balign 128
    stp x0, x1, [sp, -16]!
    mov x1, \kind
    b 2b
.endr
