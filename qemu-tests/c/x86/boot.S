/* A Multiboot kernel in 32-bit protected mode, with xv6's 4 KiB of stack. */
#define MULTIBOOT 0x1badb002

    .section .text.boot, "ax"
    .globl text
text:
    .long MULTIBOOT, 0, -MULTIBOOT

    .globl _start
_start:
    lgdt descriptor_table
    ljmp $8, $1f
1:  mov $stack_top, %esp
    xor %ebp, %ebp
    call kernel_main

    .data
    .balign 8
descriptors:
    .quad 0, 0x00cf9a000000ffff
descriptor_table:
    .word 15
    .long descriptors

    .bss
    .balign 16
    .globl stack_bottom, stack_top
stack_bottom:
    .space 4096
stack_top:
