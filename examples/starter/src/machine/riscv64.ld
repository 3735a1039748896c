/* QEMU's memory starts zeroed, so the boot code does not clear .bss. */
ENTRY(_start)
SECTIONS {
    /* Above OpenSBI, which starts the kernel at its first byte. */
    . = 0x80200000;
    .text : { *(.text.boot) *(.text .text.*) }
    .rodata : { *(.srodata .srodata.* .rodata .rodata.*) }
    /* On pages of its own: QEMU retranslates a page of code whenever it is written. */
    .data : ALIGN(4096) { *(.sdata .sdata.* .data .data.*) }
    .bss : {
        *(.sbss .sbss.* .bss .bss.*)
        stack_bottom = .;
        . = ALIGN(16) + 256K;
        stack_top = .;
    }
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
