; NASM gives no symbol a size or a type unless it is asked to.

%macro spin 0
%%again:
    dec rcx
    jnz %%again
%endmacro

global _start, copy, typed:function

_start:
    call copy
.halt:
    jmp .halt

copy:
.first:
    mov rcx, rdx
.loop:
    movsb
    loop .loop
    spin
.done:
    ret

copy_twice:
    call copy
.cold:
    jmp copy

typed:
    cld
.loop:
    jmp .loop
