/* The sections that xv6's script names, and no others. */
ENTRY(_entry)
SECTIONS {
    . = 0x80000000;
    .text : { text = .; KEEP(*(.text.boot)) *(.text .text.*) etext = .; }
    .rodata : ALIGN(4096) { *(.srodata .srodata.*) *(.rodata .rodata.*) }
    .data : ALIGN(4096) { *(.sdata .sdata.*) *(.data .data.*) }
    .bss : { *(.sbss .sbss.*) *(.bss .bss.*) }
}
