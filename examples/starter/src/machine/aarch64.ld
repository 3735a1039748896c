/* QEMU's memory starts zeroed, so the boot code does not clear .bss. */
ENTRY(_start)
SECTIONS {
    /* Above the device tree, which QEMU puts at the start of memory. */
    . = 0x40200000;
    .text : { *(.text.boot) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    /* On pages of its own: QEMU retranslates a page of code whenever it is written. */
    .data : ALIGN(4096) { *(.data .data.*) }
    .bss : {
        *(.bss .bss.*)
        stack_bottom = .;
        . = ALIGN(16) + 256K;
        stack_top = .;
    }
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
