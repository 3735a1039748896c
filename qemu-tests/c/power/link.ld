ENTRY(_start)
SECTIONS {
    /* pseries adds 0x400000 to the load address, and starts at the first byte. */
    . = 0x400000;
    .text : AT(0) { KEEP(*(.text.boot)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    .data : ALIGN(65536) { *(.data .data.*) }
    .got : ALIGN(256) { *(.got .toc) }
    .bss : { *(.bss .bss.*) }
    /DISCARD/ : { *(.eh_frame) }
}
