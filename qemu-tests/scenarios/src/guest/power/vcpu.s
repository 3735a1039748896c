# The fields of a `State`. HSPRG0 points at the running guest's.
.set PC, 32 * 8
.set MSR, PC + 8
.set SPECIAL, PC + 16
.set HOST_STACK, SPECIAL + 6 * 8

.set HSPRG0, 304
.set HSPRG1, 305
.set HSRR0, 314
.set HSRR1, 315

# The host's frame holds r13 to r31 from byte 32.
.macro each_host_register op
.irp n, 13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op \n, 32 + 8 * (\n - 13)(1)
.endr
.endm

# All but r3, which points at them, and r4 to r6, which an exit needs first.
.macro each_guest_register op
.irp n, 0,1,2,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op \n, 8 * \n(3)
.endr
.endm

.macro each_special move
.set offset, SPECIAL
.irp register, lr,ctr,xer,cr,srr0,srr1
    \move \register
    .set offset, offset + 8
.endr
.endm

.macro load_special register
    ld 4, offset(3)
    mt\register 4
.endm

.macro save_special register
    mf\register 4
    std 4, offset(3)
.endm

.macro guest_exit name, vector, pc, msr
.globl \name
\name:
    mtspr HSPRG1, 3
    mfspr 3, HSPRG0
.irp n, 4,5,6
    std \n, 8 * \n(3)
.endr
    mfspr 4, \pc
    mfspr 5, \msr
    li 6, \vector
    b return_to_host
.endm

.text
.balign 4
.globl world_switch
.type world_switch, @function
world_switch:
    stdu 1, -192(1)
    mfcr 0
    std 0, 8(1)
    mflr 0
    std 0, 16(1)
    std 2, 24(1)
    each_host_register std
    std 1, HOST_STACK(3)
    mtspr HSPRG0, 3
    ld 4, PC(3)
    mtspr HSRR0, 4
    ld 4, MSR(3)
    mtspr HSRR1, 4
    each_special load_special
    each_guest_register ld
.irp n, 4,5,6,3
    ld \n, 8 * \n(3)
.endr
    hrfid

guest_exit hdec_exit, {hdec}, HSRR0, HSRR1
guest_exit hypercall_exit, {system_call}, 26, 27

return_to_host:
    std 4, PC(3)
    std 5, MSR(3)
    mfspr 4, HSPRG1
    std 4, 8 * 3(3)
    each_guest_register std
    each_special save_special
    ld 1, HOST_STACK(3)
    each_host_register ld
    ld 2, 24(1)
    ld 0, 16(1)
    mtlr 0
    ld 0, 8(1)
    mtcr 0
    addi 1, 1, 192
    mr 3, 6
    blr
.size world_switch, . - world_switch
