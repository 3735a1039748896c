/* QEMU enters firmware at its entry point, and OpenSBI enters a kernel at its first byte. */
ENTRY(machine_entry)
SECTIONS {
    /* Above OpenSBI, in both widths. */
    . = 0x80400000;
    .text : { KEEP(*(.text.boot)) *(.text .text.*) }
    INCLUDE data.x
}
