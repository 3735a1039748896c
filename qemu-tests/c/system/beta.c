/* A user program. The other is linked at the same address, and has a `work` too. */
#include "work.h"

FUNCTION work(void)
{
    WORK(900);
}

FUNCTION parse(void)
{
    WORK(1200);
}

FUNCTION say(void)
{
    system_call(SYS_PRINT);
}

__attribute__((section(".text.boot"))) void _start(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        work();
        parse();
        say();
    }
    system_call(SYS_EXIT);
}
