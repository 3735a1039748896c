PHDRS { text PT_LOAD FLAGS(5); data PT_LOAD FLAGS(6); per_cpu PT_LOAD FLAGS(6); }

SECTIONS {
    . = 0xffffffff81000000;
    .text : { *(.text*) } :text
    .data : { *(.rodata*) *(.eh_frame*) *(.data*) *(.bss*) } :data
    .per_cpu 0 : AT(0xffffffff81100000) { QUAD(0) } :per_cpu
}
