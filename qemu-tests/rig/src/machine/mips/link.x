ENTRY(_start_unmapped)
SECTIONS {
    /* In the user segment, so that the same code runs in both modes. */
    . = 0x400000;
    .text : { KEEP(*(.text.boot)) *(.text .text.*) }
    INCLUDE data.x
}
/* Until `_start` has filled the TLB, the image is reached through kseg0. */
_start_unmapped = ABSOLUTE(_start) + 0xffffffff80000000;
