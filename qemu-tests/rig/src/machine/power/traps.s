# The frame is an `Interrupted`. Prologues store below r1, so 288 bytes there are left alone.
.set GPR, 32
.set PC, GPR + 32 * 8
.set MSR, PC + 8
.set LINK, PC + 16
.set COUNT, PC + 24
.set XER, PC + 32
.set CONDITION, PC + 40
.set FRAME, PC + 48 + 288

.macro each_volatile op
.irp n, 0,3,4,5,6,7,8,9,10,11,12
    \op \n, GPR + 8 * \n(1)
.endr
.endm

.macro each_nonvolatile op, base
.irp n, 14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op \n, \base + 8 * \n(1)
.endr
.endm

# An interrupt saves only what a call may change. Emulation needs `all` registers.
.macro entry name, function, all=0
.globl \name
.type \name, @function
\name:
    stdu 1, -FRAME(1)
    each_volatile std
.if \all
    each_nonvolatile std, GPR
.endif
    mfsrr0 3
    std 3, PC(1)
    mfsrr1 3
    std 3, MSR(1)
    mflr 3
    std 3, LINK(1)
    mfctr 3
    std 3, COUNT(1)
    mfxer 3
    std 3, XER(1)
    mfcr 3
    std 3, CONDITION(1)
    mr 3, 1
    bl \function
    ld 3, CONDITION(1)
    mtcr 3
    ld 3, XER(1)
    mtxer 3
    ld 3, COUNT(1)
    mtctr 3
    ld 3, LINK(1)
    mtlr 3
    ld 3, MSR(1)
    mtsrr1 3
    ld 3, PC(1)
    mtsrr0 3
.if \all
    each_nonvolatile ld, GPR
.endif
    each_volatile ld
    addi 1, 1, FRAME
    rfid
.size \name, . - \name
.endm

.text
.balign 4
entry counter_entry, {counter}
entry decrementer_entry, {decrementer}
entry program_entry, {program}, 1

# Every other vector calls this, so the link register tells which it was.
.globl unexpected_entry
unexpected_entry:
    mflr 3
    mfsrr0 4
    stdu 1, -FRAME(1)
    bl {unexpected}

# r3 is 1 to unmask. It becomes MSR[RI]: see BELIEVED_EE.
.globl drop_privilege
drop_privilege:
    mflr 4
    mtsrr0 4
    mfmsr 4
    ori 4, 4, 0xc030                # EE, PR, IR, DR
    rldimi 4, 3, 1, 62
    mtsrr1 4
    rfid

.globl regain_privilege
regain_privilege:
    sc
.globl system_call_entry
system_call_entry:
    mfsrr1 3
    rldicl 3, 3, 63, 63
    blr

# The frame: back chain, condition register, link register, and r14 to r31 from byte 32.
.globl switch_stacks
switch_stacks:
    stdu 1, -176(1)
    mfcr 0
    std 0, 8(1)
    mflr 0
    std 0, 16(1)
    each_nonvolatile std, -80
    lwsync
    std 1, 0(3)
1:  ld 1, 0(4)
    cmpdi 1, 0
    beq 1b
    lwsync
    li 0, 0
    std 0, 0(4)
    each_nonvolatile ld, -80
    ld 0, 16(1)
    mtlr 0
    ld 0, 8(1)
    mtcr 0
    addi 1, 1, 176
    blr

.globl first_return
first_return:
    mr 3, 4
    bl context_start
    nop
