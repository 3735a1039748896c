# The performance monitor's interrupt. It saves every register that a call may change. SRR0 and
# SRR1 stay where they are, since the handler runs with interrupts off and cannot fault.
.set SAVED, 32
.set SPECIAL, SAVED + 13 * 8
# Prologues store below r1, so 288 bytes there are left alone.
.set SAMPLE_FRAME, SPECIAL + 40 + 288

.text
.balign 4
.globl sample_entry
sample_entry:
    stdu 1, -SAMPLE_FRAME(1)
.irp n, 0,3,4,5,6,7,8,9,10,11,12
    std \n, SAVED + 8 * \n(1)
.endr
    mflr 3
    std 3, SPECIAL(1)
    mfctr 3
    std 3, SPECIAL + 8(1)
    mfxer 3
    std 3, SPECIAL + 16(1)
    mfcr 3
    std 3, SPECIAL + 24(1)

    mfsrr0 3
    bl {handler}

    ld 3, SPECIAL + 24(1)
    mtcr 3
    ld 3, SPECIAL + 16(1)
    mtxer 3
    ld 3, SPECIAL + 8(1)
    mtctr 3
    ld 3, SPECIAL(1)
    mtlr 3
.irp n, 0,3,4,5,6,7,8,9,10,11,12
    ld \n, SAVED + 8 * \n(1)
.endr
    addi 1, 1, SAMPLE_FRAME
    rfid
