# The counter interrupt. It saves every integer register that a call may change. The trap's CSRs
# stay where they are, since the handler runs with interrupts off and cannot fault.
.macro each_volatile op
.irp n, 1,5,6,7,10,11,12,13,14,15,16,17,28,29,30,31
    \op x\n, 8 * \n(sp)
.endr
.endm

.macro sample_entry name, mode
.balign 4
.globl \name
\name:
    addi sp, sp, -256
    each_volatile sd
    csrr a0, \mode\()epc
    call {handler}
    each_volatile ld
    addi sp, sp, 256
    \mode\()ret
.endm

.text
sample_entry machine_sample_entry, m
sample_entry supervisor_sample_entry, s
