# QEMU enters an ELF file that has this note (PVH) at `_start`, in 32-bit protected mode.
.section .note.pvh, "a", @note
.balign 4
    .long 4, 4, 18
    .asciz "Xen"
    .long _start

.section .text.boot, "ax"
.code32
.globl _start
_start:
    mov $pml4, %eax
    mov %eax, %cr3
    mov $1 << 5, %eax               # CR4.PAE
    mov %eax, %cr4
    mov $0xc0000080, %ecx
    rdmsr
    bts $8, %eax                    # EFER.LME
    wrmsr
    mov %cr0, %eax
    bts $31, %eax                   # CR0.PG
    mov %eax, %cr0
    lgdt gdt_pointer
    ljmp $8, $2f
.code64
2:  mov $stack_top, %esp
    xor %eax, %eax                  # `iretq` would refuse the boot loader's stack segment
    mov %eax, %ss
    xor %ebp, %ebp                  # the end of the chain of frames
    call {main}

# The first GiB maps onto itself, in pages of 2 MiB.
.data
.balign 4096
pml4:
    .quad pdpt + 3                  # present, writable
.balign 4096
pdpt:
    .quad directory + 3
.balign 4096
directory:
.set page, 0
.rept 512
    .quad (page << 21) + 0x83       # and large
    .set page, page + 1
.endr

gdt:
    .quad 0
    .quad 0x00af9a000000ffff        # 64-bit code, ring 0
gdt_pointer:
    .word gdt_pointer - gdt - 1
    .long gdt
