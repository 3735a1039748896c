# QEMU enters an ELF file that has this note at `_start`, in 32-bit protected mode.
.section .note.pvh, "a", @note
.balign 4
    .long 4, 4, 18
    .asciz "Xen"
    .long _start

# One stub of 16 bytes for each vector. All leave the vector and an error code on the stack.
.text
.balign 16
.globl trap_stubs
trap_stubs:
.set vector, 0
.rept {vectors}
    .balign 16
    .if ((0x60227d00 >> vector) & 1) == 0
        push $0
    .endif
    push $vector
    jmp trap_entry
    .set vector, vector + 1
.endr

.data
.balign 16
.globl gdt
gdt:
    .quad 0
    .quad {code}                    # 0x08: ring 0 code
    .quad 0x00cf92000000ffff        # 0x10: ring 0 data
    .quad {code} | 3 << 45          # 0x1b: ring 3 code
    .quad 0x00cff2000000ffff        # 0x23: ring 3 data
    .quad 0, 0                      # 0x28: the task state
gdt_pointer:
    .word gdt_pointer - gdt - 1
    .long gdt, 0

.macro load_data_segments
    mov $0x10, %eax
    mov %eax, %ss
    mov $0x23, %eax
    mov %eax, %ds
    mov %eax, %es
.endm
