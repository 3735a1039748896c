MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 64K
}

SECTIONS {
    .scenarios : ALIGN(4) {
        __scenarios_start = .;
        KEEP(*(.scenarios))
        __scenarios_end = .;
    } > FLASH
} INSERT AFTER .rodata;
