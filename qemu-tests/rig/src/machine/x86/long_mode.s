.section .bss.page_tables, "aw", @nobits
.balign 4096
pml4: .skip 4096
pdpt: .skip 4096
directories: .skip 4 * 4096

.section .text.boot, "ax"
.code32
.globl _start
_start:
    # The first 4 GiB map onto themselves, in 2 MiB pages that ring 3 can write.
    movl $pdpt + 7, pml4
.irp n, 0,1,2,3
    movl $directories + 4096 * \n + 7, pdpt + 8 * \n
.endr
    xor %ecx, %ecx
1:  mov %ecx, %eax
    shl $21, %eax
    or $0x87, %eax
    mov %eax, directories(, %ecx, 8)
    inc %ecx
    cmp $2048, %ecx
    jne 1b
    mov $pml4, %eax
    mov %eax, %cr3
    mov $0x20, %eax                 # CR4.PAE
    mov %eax, %cr4
    mov $0xc0000080, %ecx
    rdmsr
    or $0x100, %eax                 # EFER.LME
    wrmsr
    mov %cr0, %eax
    bts $31, %eax                   # CR0.PG
    mov %eax, %cr0
    lgdt gdt_pointer
    ljmp $0x08, $2f
.code64
2:  load_data_segments
    mov $__stack_top, %esp
    xor %ebp, %ebp
    call {boot}

.text
trap_entry:
    # From ring 3, move the frame to the interrupted stack, so that traps can nest.
    testb $3, 24(%rsp)
    jz 1f
    push %rax
    mov %rsp, %rax
    mov 48(%rax), %rsp
.irp offset, 56,48,40,32,24,16,8
    pushq \offset(%rax)
.endr
    mov (%rax), %rax
1:
.irp register, r15,r14,r13,r12,r11,r10,r9,r8,rdi,rsi,rbp,rax,rbx,rdx,rcx,rax
    push %\register
.endr
    mov %rsp, %rdi
    mov %rsp, %rbx
    and $-16, %rsp
    cld
    call {dispatch}
    mov %rbx, %rsp
.irp register, rax,rcx,rdx,rbx,rbp,rbp,rsi,rdi,r8,r9,r10,r11,r12,r13,r14,r15
    pop %\register
.endr
    add $16, %rsp
    iretq

.globl enter_ring3
enter_ring3:
    pop %rax
    mov %rsp, %rcx
    push $0x23
    push %rcx
    push %rdi
    push $0x1b
    push %rax
    iretq

.globl leave_ring3
leave_ring3:
    int ${gate}
.globl gate_entry
gate_entry:
    mov 16(%rsp), %rax
    mov 24(%rsp), %rsp
    ret

.globl switch_stacks
switch_stacks:
.irp register, rbp,rbx,r12,r13,r14,r15
    push %\register
.endr
    mov %rsp, (%rdi)
    mov (%rsi), %rsp
    movq $0, (%rsi)
.irp register, r15,r14,r13,r12,rbx,rbp
    pop %\register
.endr
    ret

.globl first_return
first_return:
    mov %rsi, %rdi
    and $-16, %rsp
    call context_start
