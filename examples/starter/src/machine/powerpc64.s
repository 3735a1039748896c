# QEMU starts here, big-endian and with translation off.
.section .text.boot, "ax"
.globl _start
_start:
    mfmsr 11
    li 12, 1
    rldimi 11, 12, 63, 0            # MSR[SF]: 64-bit mode
    mtmsrd 11
    isync
    lis 2, .TOC.@ha                 # the table of contents, through which Rust finds its data
    addi 2, 2, .TOC.@l
    lis 1, stack_top@ha
    addi 1, 1, stack_top@l
    li 0, 0
    stdu 0, -64(1)                  # the first frame, which ends the back chain
    bl {main}
    nop
