.section .text.boot, "ax"
.globl _start
_start:
    lgdt gdt_pointer
    ljmp $0x08, $1f
1:  load_data_segments
    mov $__stack_top, %esp
    xor %ebp, %ebp
    call {boot}

.text
trap_entry:
    # From ring 3, move the frame to the interrupted stack, so that traps can nest.
    testb $3, 12(%esp)
    jz 1f
    push %eax
    mov %esp, %eax
    mov 24(%eax), %esp
.irp offset, 28,24,20,16,12,8,4
    pushl \offset(%eax)
.endr
    mov (%eax), %eax
1:
.irp register, edi,esi,ebp,eax,ebx,edx,ecx,eax
    push %\register
.endr
    mov %esp, %ebx
    and $-16, %esp
    sub $12, %esp
    push %ebx
    cld
    call {dispatch}
    mov %ebx, %esp
.irp register, eax,ecx,edx,ebx,ebp,ebp,esi,edi
    pop %\register
.endr
    add $8, %esp
    iretl

.globl enter_ring3
enter_ring3:
    pop %eax
    mov %esp, %ecx
    push $0x23
    push %ecx
    pushl (%ecx)
    push $0x1b
    push %eax
    iretl

.globl leave_ring3
leave_ring3:
    int ${gate}
.globl gate_entry
gate_entry:
    mov 8(%esp), %eax
    mov 12(%esp), %esp
    ret

.globl switch_stacks
switch_stacks:
    mov 4(%esp), %eax
    mov 8(%esp), %edx
.irp register, ebp,ebx,esi,edi
    push %\register
.endr
    mov %esp, (%eax)
    mov (%edx), %esp
    movl $0, (%edx)
.irp register, edi,esi,ebx,ebp
    pop %\register
.endr
    ret

.globl first_return
first_return:
    and $-16, %esp
    sub $12, %esp
    push %edx
    call context_start
