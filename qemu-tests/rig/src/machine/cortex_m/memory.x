/* The board has more RAM; the images get what a small service processor would. */
MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 1M
    RAM : ORIGIN = 0x20000000, LENGTH = 64K
}

SECTIONS {
    .scenarios : ALIGN(4) {
        __scenarios_start = .;
        KEEP(*(.scenarios))
        __scenarios_end = .;
    } > FLASH
} INSERT AFTER .rodata;
