    .globl unsized, sized
unsized:
    cld
.loop:
    jmp .loop
1:  jmp 1b

private:
    cld
.Lhidden:
    ret

    .type sized, @function
sized:
    cld
inner_label:
    ret
    .size sized, . - sized

    .section .note.GNU-stack, "", @progbits
