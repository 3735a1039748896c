# An RV32 prologue in which s0 is set up before the return address is saved.

    .globl late, caller, _start
late:
    addi sp, sp, -16
    sw s0, 8(sp)
    addi s0, sp, 16
    sw ra, 12(sp)
    call late
caller:
    call late
    li a0, 1
_start:
    call caller
    li a0, 2
