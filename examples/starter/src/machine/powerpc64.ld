/* QEMU's memory starts zeroed, so the boot code does not clear .bss. */
ENTRY(_start)
SECTIONS {
    /* pseries adds 4M to the load address, and starts at the first byte. */
    . = 4M;
    .text : AT(0) { *(.text.boot) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    /* On pages of its own: QEMU retranslates a page of code whenever it is written. */
    .data : ALIGN(4096) { *(.data .data.*) }
    .got : ALIGN(256) { *(.got .toc) }
    .bss : {
        *(.bss .bss.*)
        stack_bottom = .;
        . = ALIGN(16) + 256K;
        stack_top = .;
    }
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
