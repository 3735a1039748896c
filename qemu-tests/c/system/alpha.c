/* A user program. The other is linked at the same address, and has a `work` too. */
#include "work.h"

FUNCTION work(void)
{
    WORK(700);
}

FUNCTION crunch(void)
{
    WORK(150);
    WORK(1600); /* the hot loop */
    WORK(150);
}

FUNCTION fetch(void)
{
    system_call(SYS_READ);
}

__attribute__((section(".text.boot"))) void _start(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        work();
        crunch();
        fetch();
    }
    system_call(SYS_EXIT);
}
