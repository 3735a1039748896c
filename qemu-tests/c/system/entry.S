/* Traps, the switch of stacks, and the images that the kernel loads. */
    .text
    .globl timer_trap, system_call_trap, trap_return, switch_stacks
timer_trap:
    push $0
    jmp 1f
system_call_trap:
    push $1
1:  push %ds
    push %es
    pushal
    mov $16, %eax
    mov %eax, %ds
    mov %eax, %es
    /* The kernel's chain of frames ends here. */
    xor %ebp, %ebp
    push %esp
    call trap
    pop %eax
trap_return:
    popal
    pop %es
    pop %ds
    add $4, %esp
    iret

/* void switch_stacks(void **old, void *new) */
switch_stacks:
    mov 4(%esp), %eax
    mov 8(%esp), %edx
    pushal
    mov %esp, (%eax)
    mov %edx, %esp
    popal
    ret

    .section .rodata
.irp name, alpha, beta, module
    .globl \name, \name\()_end
\name:
    .incbin "\name\().bin"
\name\()_end:
.endr
