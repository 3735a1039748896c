ENTRY(_start)
SECTIONS {
    /* Above the device tree, and where one entry of the second-level table begins. */
    . = 0x40200000;
    /* The vectors come early, so that their padding does not vary with the size of the rest. */
    .text : { KEEP(*(.text.boot)) *(.text.vectors) *(.text .text.*) }
    INCLUDE data.x
}
ASSERT(__image_end <= 0x41200000, "boot.s maps 16 MiB")
