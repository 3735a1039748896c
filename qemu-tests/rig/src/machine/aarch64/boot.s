// From reset to Rust, with the MMU on. Until then the code may run 1 GiB below its own address, as
// on the Pi 3, so it names everything by its distance.
//
// The first GiB is mapped to itself, and the third to the Pi's local peripherals. The image lies in
// the second, in pages that EL0 may use too. EL1 cannot run what EL0 can write, so code is read-only.

.set TABLE, 3
.set PAGE, 0x743            // Accessed, inner shareable, write-back, and open to EL0.
.set READ_ONLY, 0x80
.set MEMORY_BLOCK, 0x701
.set DEVICE_BLOCK, 0x405
.set PAGE_TABLES, 8

.macro locate register, symbol
    adrp \register, \symbol
    add \register, \register, :lo12:\symbol
.endm

// The tables are in x1, the attributes in x2 and the walk's settings in x3.
.macro translate level
    msr ttbr0_el\level, x1
    msr mair_el\level, x2
    msr tcr_el\level, x3
    isb
    mrs x1, sctlr_el\level
    mov x2, 0x1005          // The MMU and both caches.
    orr x1, x1, x2
    msr sctlr_el\level, x1
    isb
.endm

.section .text.boot, "ax"
.globl _start
_start:
    locate x1, translation_tables
    adr x4, _start
    mov x2, DEVICE_BLOCK
    mov x3, MEMORY_BLOCK
    tst x4, 1 << 30
    csel x3, x2, x3, ne
    add x5, x1, 4096
    add x6, x5, TABLE
    stp x3, x6, [x1]
    orr x2, x2, 1 << 30
    str x2, [x1, 16]

    mov x7, 1
1:  add x6, x6, 4096
    str x6, [x5, x7, lsl 3]
    add x7, x7, 1
    cmp x7, PAGE_TABLES
    b.ls 1b

    add x5, x5, 4096
    locate x6, __code_end
    mov x7, PAGE_TABLES * 512
2:  add x2, x4, PAGE
    orr x3, x2, READ_ONLY
    cmp x4, x6
    csel x2, x3, x2, lo
    str x2, [x5], 8
    add x4, x4, 4096
    subs x7, x7, 1
    b.ne 2b
    dsb sy

    ldr x0, =__stack_top
    ldr x19, ={boot}
    msr tpidr_el0, xzr
    b 3f

// x0 is the top of its stack.
.globl second_cpu_entry
second_cpu_entry:
    ldr x19, ={second_cpu}
    mov x1, 1
    msr tpidr_el0, x1

3:  mov sp, x0
    locate x1, translation_tables
    mov x2, 0xff
    ldr x3, =0x80803520     // 4 GiB in pages of 4 KiB, with cached walks.
    mrs x4, currentel
    cmp x4, 2 << 2
    b.eq 4f
    b.hi 5f
    translate 1
    b 6f
4:  translate 2
    b 6f
5:  translate 3
6:  mov x29, 0
    blr x19

// Where the Pi's other cores go to sleep. Each first clears the word that sent it here.
.globl park
park:
    mrs x0, mpidr_el1
    and x0, x0, 3
    mov x1, 0xd8
    str xzr, [x1, x0, lsl 3]
1:  wfi
    b 1b
.ltorg

.section .bss.translation_tables, "aw", @nobits
.balign 4096
translation_tables:
    .skip (2 + PAGE_TABLES) * 4096
