    .abiversion 2
    .section .text.boot, "ax"
    .globl _start
_start:
#ifdef __LITTLE_ENDIAN__
    /* A CPU arrives big-endian. These words, stored in that order, set MSR[LE]. */
    .byte 0x42, 0x9f, 0x00, 0x05    /* bcl 20, 31, .+4 */
    .byte 0x7d, 0x68, 0x02, 0xa6    /* mflr 11 */
    .byte 0x39, 0x6b, 0x00, 0x1c    /* addi 11, 11, 28 */
    .byte 0x7d, 0x7a, 0x03, 0xa6    /* mtsrr0 11 */
    .byte 0x7d, 0x80, 0x00, 0xa6    /* mfmsr 12 */
    .byte 0x61, 0x8c, 0x00, 0x01    /* ori 12, 12, 1 */
    .byte 0x7d, 0x9b, 0x03, 0xa6    /* mtsrr1 12 */
    .byte 0x4c, 0x00, 0x00, 0x24    /* rfid */
#endif
    mfmsr 11
    li 12, 1
    rldimi 11, 12, 63, 0            /* MSR[SF] */
    mtmsrd 11
    isync
    lis 1, stack_top@ha
    addi 1, 1, stack_top@l
    lis 2, .TOC.@ha
    addi 2, 2, .TOC.@l
    li 0, 0
    stdu 0, -64(1)
    bl kernel_main
    nop

/* A loop of four instructions, within one page. r3 is how often it runs. */
    .text
    .balign 32
    .globl spin
    .type spin, @function
spin:
    mtctr 3
1:  nop
    nop
    nop
    bdnz 1b
    blr
    .size spin, . - spin

    .bss
    .balign 16
    .space 8192
stack_top:
