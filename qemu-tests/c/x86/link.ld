/* Like xv6's, it takes no section of the library's by name. -Ttext gives the address. */
ENTRY(_start)
SECTIONS {
    .text : { KEEP(*(.text.boot)) *(.text .text.*) }
    etext = .;
    .rodata : { *(.rodata .rodata.*) }
    . = ALIGN(4096);
    .data : { *(.data) }
    .bss : { *(.bss) }
    /DISCARD/ : { *(.eh_frame .note.*) }
}
