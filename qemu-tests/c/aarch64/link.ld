ENTRY(_start)
SECTIONS {
    . = 0x40200000;
    .text : { text = .; KEEP(*(.text.boot)) *(.text .text.*) etext = .; }
    .rodata : ALIGN(4096) { *(.rodata .rodata.*) }
    .data : ALIGN(4096) { *(.data .data.*) }
    .bss : { *(.bss .bss.*) }
}
