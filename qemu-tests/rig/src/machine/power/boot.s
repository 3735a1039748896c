# A CPU arrives big-endian. These words, stored in that order, set MSR[LE] and fall through.
.macro enter_own_byte_order
.if {little_endian}
    .byte 0x42, 0x9f, 0x00, 0x05    # bcl 20, 31, .+4
    .byte 0x7d, 0x68, 0x02, 0xa6    # mflr 11
    .byte 0x39, 0x6b, 0x00, 0x1c    # addi 11, 11, 28
    .byte 0x7d, 0x7a, 0x03, 0xa6    # mtsrr0 11
    .byte 0x7d, 0x80, 0x00, 0xa6    # mfmsr 12
    .byte 0x61, 0x8c, 0x00, 0x01    # ori 12, 12, 1
    .byte 0x7d, 0x9b, 0x03, 0xa6    # mtsrr1 12
    .byte 0x4c, 0x00, 0x00, 0x24    # rfid
.endif
.endm

# The compiler never touches r13, so it holds the CPU's number.
.macro enter_rust cpu, function
    mfmsr 11
    li 12, 1
    rldimi 11, 12, 63, 0            # MSR[SF]
    mtmsrd 11
    isync
    lis 2, .TOC.@ha
    addi 2, 2, .TOC.@l
    li 13, \cpu
    li 0, 0
    stdu 0, -64(1)
    bl \function
    nop
.endm

.section .text.boot, "ax"
.globl _start
_start:
    enter_own_byte_order
    lis 1, __stack_top@ha
    addi 1, 1, __stack_top@l
    enter_rust 0, {boot}

# r3 is the top of its stack.
.globl second_cpu_entry
second_cpu_entry:
    enter_own_byte_order
    mr 1, 3
    enter_rust 1, {second_cpu}
