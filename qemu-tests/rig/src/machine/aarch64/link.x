ENTRY(_start)
SECTIONS {
    /* Above the device tree, and where one entry of the second-level table begins. */
    . = 0x40200000;
    .text : { KEEP(*(.text.boot)) *(.text .text.*) }
    INCLUDE data.x
}
ASSERT(__image_end <= 0x41200000, "boot.s maps 16 MiB")
