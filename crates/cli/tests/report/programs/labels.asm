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
.end:

copy:
.first:
    mov rcx, rdx
.loop:
    movsb
    loop .loop
    spin
.done:
    ret
.end:

copy_twice:
    call copy
.cold:
    jmp copy
.end:
copy_twice_end:

typed:
    cld
.loop:
    jmp .loop
