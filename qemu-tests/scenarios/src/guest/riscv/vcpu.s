# The world switch, for firmware in M-mode and for a hypervisor in HS-mode. A `Vcpu` starts with x0 to
# x31 and the pc. The place of x0 holds the host's stack pointer meanwhile.

.macro guest_registers op
.irp n, 1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op x\n, 8 * \n(a0)
.endr
.endm

.macro host_registers op
.irp n, 1,3,4,8,9,18,19,20,21,22,23,24,25,26,27
    \op x\n, 8 * \n(sp)
.endr
.endm

.macro world_switch mode
.globl world_switch_\mode
world_switch_\mode:
    addi sp, sp, -256
    host_registers sd
    sd sp, (a0)
    la t0, 1f
    csrrw t0, \mode\()tvec, t0
    csrrw t1, \mode\()scratch, a0
    sd t0, 8 * 28(sp)
    sd t1, 8 * 29(sp)
    ld t0, 256(a0)
    csrw \mode\()epc, t0
    guest_registers ld
    ld a0, 80(a0)
    \mode\()ret
.balign 4
1:  csrrw a0, \mode\()scratch, a0
    guest_registers sd
    ld sp, (a0)
    sd zero, (a0)
    ld t0, 8 * 28(sp)
    ld t1, 8 * 29(sp)
    csrw \mode\()tvec, t0
    csrrw t1, \mode\()scratch, t1
    sd t1, 80(a0)
    csrr t0, \mode\()epc
    sd t0, 256(a0)
    csrr a0, \mode\()cause
    csrr a1, \mode\()tval
    host_registers ld
    addi sp, sp, 256
    ret
.endm

.text
world_switch m
world_switch s
