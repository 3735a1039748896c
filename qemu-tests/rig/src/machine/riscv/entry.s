# The compiler touches neither tp nor gp. tp holds the hart's number, and gp its `Mode`.

.macro save register, slot, base=sp
.if {word} == 8
    sd \register, 8 * (\slot)(\base)
.else
    sw \register, 4 * (\slot)(\base)
.endif
.endm

.macro fetch register, slot, base=sp
.if {word} == 8
    ld \register, 8 * (\slot)(\base)
.else
    lw \register, 4 * (\slot)(\base)
.endif
.endm

.macro enter_rust cpu, mode, function
    li tp, \cpu
    li gp, \mode
    li s0, 0
    call \function
.endm

.section .text.boot, "ax"
# Firmware starts only one hart here, with its id in a0.
.globl _start
_start:
    la sp, __stack_top
    enter_rust 0, {over_sbi}, {boot}

# a1 is the top of its stack.
.globl second_hart_entry
second_hart_entry:
    mv sp, a1
    enter_rust 1, {over_sbi}, {second_hart}

# Every hart starts here, and the second waits to be given a stack.
.globl machine_entry
machine_entry:
    bnez a0, 1f
    la sp, __stack_top
    enter_rust 0, {machine}, {boot}
1:  la t0, {second_stack}
    fetch sp, 0, t0
    beqz sp, 1b
    fence
    enter_rust 1, {machine}, {second_hart}

# The frame is an `Interrupted`.
.set PC, 32
.set STATUS, 33
.set CAUSE, 34
.set FRAME, 36 * {word}

.macro each_register op
.irp n, 1,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op x\n, \n
.endr
.endm

.macro trap_entry name, mode
.balign 4
.globl \name
.type \name, @function
\name:
    addi sp, sp, -FRAME
    each_register save
    save zero, 0
    addi t0, sp, FRAME
    save t0, 2
    csrr t0, \mode\()epc
    save t0, PC
    csrr t0, \mode\()status
    save t0, STATUS
    csrr t0, \mode\()cause
    save t0, CAUSE
    mv a0, sp
    call {dispatch}
    fetch t0, STATUS
    csrw \mode\()status, t0
    fetch t0, PC
    csrw \mode\()epc, t0
    each_register fetch
    addi sp, sp, FRAME
    \mode\()ret
.size \name, . - \name
.endm

.text
trap_entry machine_trap, m
trap_entry supervisor_trap, s

# All that M-mode does under a kernel with no SBI: it passes the timer on as a software
# interrupt. mscratch points at mtimecmp, whose own address is a time far away.
.balign 4
.globl relay_timer
relay_timer:
    csrrw t0, mscratch, t0
    sw t0, 4(t0)
    csrrw t0, mscratch, t0
    csrsi mip, 2
    mret

.macro each_saved op
    \op ra, 12
.irp n, 0,1,2,3,4,5,6,7,8,9,10,11
    \op s\n, \n
.endr
.endm

.globl switch_stacks
switch_stacks:
    addi sp, sp, -16 * {word}
    each_saved save
    fence
    save sp, 0, a0
1:  fetch sp, 0, a1
    beqz sp, 1b
    fence
    save zero, 0, a1
    each_saved fetch
    addi sp, sp, 16 * {word}
    ret

.globl first_return
first_return:
    mv a0, a1
    call context_start
