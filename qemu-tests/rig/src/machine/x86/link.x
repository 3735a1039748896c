ENTRY(_start)
SECTIONS {
    . = 0x100000;
    .note.pvh : { KEEP(*(.note.pvh)) }
    .text : { KEEP(*(.text.boot)) *(.text .text.*) }
    INCLUDE data.x
}
