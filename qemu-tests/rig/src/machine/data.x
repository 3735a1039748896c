/* What follows the code on every machine. QEMU's memory starts zeroed, so no boot code clears .bss. */
__code_end = .;
.rodata : ALIGN(16) { *(.rodata .rodata.* .srodata .srodata.*) }
.scenarios : ALIGN(16) {
    __scenarios_start = .;
    KEEP(*(.scenarios))
    __scenarios_end = .;
}
/* On pages of its own: QEMU retranslates a page of code whenever it is written. */
.data : ALIGN(4096) { *(.data .data.* .sdata .sdata.*) }
.got : ALIGN(256) { *(.got .toc) }
.bss : ALIGN(4096) {
    *(.bss .bss.* .sbss .sbss.*)
    . = ALIGN(4096);
    __stack_bottom = .;
    . += 512K;
    __stack_top = .;
}
__image_end = .;
/DISCARD/ : { *(.eh_frame .eh_frame_hdr .MIPS.abiflags .MIPS.options .reginfo) }
