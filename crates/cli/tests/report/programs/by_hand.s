# Prologues and epilogues that no compiler writes. The directives say where the frame is.

    .macro function name
    .type \name, @function
\name:
    .cfi_startproc
    .endm

    .macro end name
    .cfi_endproc
    .size \name, . - \name
    .endm

function enters
    enter $16, $0
    .cfi_def_cfa %rbp, 16
    call leaf
    leave
    .cfi_def_cfa %rsp, 8
    sti
    xor %eax, %eax
    ret $8
end enters

function saves_without_a_frame
    push %rbx
    .cfi_def_cfa_offset 16
    sub $16, %rsp
    .cfi_def_cfa_offset 32
    call leaf
    add $16, %rsp
    .cfi_def_cfa_offset 16
    pop %rbx
    .cfi_def_cfa_offset 8
    inc %rax
    ret
end saves_without_a_frame

function restores_by_moves
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    mov (%rsp), %rax
    mov %rbp, %rsp
    mov (%rsp), %rbp
    .cfi_def_cfa %rsp, 16
    add $8, %rsp
    .cfi_def_cfa_offset 8
    jmp leaf
end restores_by_moves

    .section .note.GNU-stack, "", @progbits
