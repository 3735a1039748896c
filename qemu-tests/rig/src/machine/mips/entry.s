.set push
.set noreorder
.set noat

.set WORD, {word}
.macro by_width name, narrow, wide
.macro \name operands:vararg
.if WORD == 8
    \wide \operands
.else
    \narrow \operands
.endif
.endm
.endm
by_width save, sw, sd
by_width load, lw, ld
by_width from_cp0, mfc0, dmfc0
by_width to_cp0, mtc0, dmtc0

# Every address fits 31 bits, so 32-bit arithmetic serves both widths.
.macro address register, symbol
    lui \register, %hi(\symbol)
    addiu \register, \register, %lo(\symbol)
.endm

# Status in the kernel: lines 7 and 0 open, interrupts masked, and 64-bit modes if there are any.
.set KERNEL, 0x8100 | (WORD / 8 * 0xe0)

.section .text.boot, "ax"
.globl _start
_start:
    # One TLB entry maps the first 32 MiB onto themselves: global, valid, writable, cached.
    li $8, 0x01ffe000
    mtc0 $8, $5
    to_cp0 $0, $10
    li $8, 0x1f
    to_cp0 $8, $2
    li $8, 0x4001f
    to_cp0 $8, $3
    mtc0 $0, $0
    tlbwi
    li $8, KERNEL
    mtc0 $8, $12
    address $sp, __stack_top - 32
    address $25, {boot}
    jalr $25
    move $fp, $0

# The frame is an `Interrupted`.
.set HI, 32 * WORD
.set LO, 33 * WORD
.set PC, 34 * WORD
.set STATUS, 35 * WORD
.set CAUSE, 36 * WORD
.set FRAME, 40 * WORD

.macro each_register op
.irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,28,30,31
    \op $\n, \n * WORD($sp)
.endr
.endm

.text
.globl trap_entry
trap_entry:
    mfc0 $26, $13
    andi $26, $26, 0x7c
    xori $26, $26, 8 << 2           # a system call
    beqz $26, 1f
    move $27, $sp
    addiu $sp, $sp, -FRAME
    each_register save
    save $0, 0($sp)
    save $27, 29 * WORD($sp)
    mfhi $8
    save $8, HI($sp)
    mflo $8
    save $8, LO($sp)
    from_cp0 $8, $14
    save $8, PC($sp)
    mfc0 $8, $12
    save $8, STATUS($sp)
    mfc0 $8, $13
    save $8, CAUSE($sp)
    li $8, KERNEL
    mtc0 $8, $12
    move $4, $sp
    jal {dispatch}
    addiu $sp, $sp, -16             # o32 has the caller make room for arguments
    addiu $sp, $sp, 16
    load $8, STATUS($sp)
    mtc0 $8, $12
    load $8, PC($sp)
    to_cp0 $8, $14
    load $8, HI($sp)
    mthi $8
    load $8, LO($sp)
    mtlo $8
    each_register load
    addiu $sp, $sp, FRAME
    eret

.globl regain_privilege
regain_privilege:
    syscall
1:  mfc0 $2, $12
    li $8, KERNEL
    mtc0 $8, $12
    jr $31
    andi $2, $2, 1

.globl drop_privilege
drop_privilege:
    ori $4, $4, KERNEL | 0x12       # user mode, and EXL until the `eret`
    mtc0 $4, $12
    to_cp0 $31, $14
    eret

.macro each_preserved op
.irp n, 16,17,18,19,20,21,22,23
    \op $\n, (\n - 16) * WORD($sp)
.endr
    \op $28, 8 * WORD($sp)
    \op $30, 9 * WORD($sp)
    \op $31, 10 * WORD($sp)
.endm

.globl switch_stacks
switch_stacks:
    addiu $sp, $sp, -12 * WORD
    each_preserved save
    save $sp, 0($4)
    load $sp, 0($5)
    save $0, 0($5)
    each_preserved load
    jr $31
    addiu $sp, $sp, 12 * WORD

.globl first_return
first_return:
    jal context_start
    move $4, $5

.set pop
