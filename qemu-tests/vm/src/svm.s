# Each register but rax and rsp, which the VMCB holds, and rdi, which points at the others.
.macro each_guest_register move
.set number, 0
.irp register, rax,rcx,rdx,rbx,rsp,rbp,rsi,rdi,r8,r9,r10,r11,r12,r13,r14,r15
    .if number != 0 && number != 4 && number != 7
        \move \register
    .endif
    .set number, number + 1
.endr
.endm

.macro load_guest register
    mov 8 * number(%rdi), %\register
.endm

.macro save_guest register
    mov %\register, 8 * number(%rdi)
.endm

.section .text.world_switch, "ax"
.globl world_switch
world_switch:
.irp register, rbx,rbp,r12,r13,r14,r15,rdi
    push %\register
.endr
    mov %rsi, %rax
    each_guest_register load_guest
    mov 8 * 7(%rdi), %rdi
    vmrun
    xchg %rdi, (%rsp)
    each_guest_register save_guest
    popq 8 * 7(%rdi)
.irp register, r15,r14,r13,r12,rbp,rbx
    pop %\register
.endr
    ret
