/* A kernel in the top 2 GiB that makes every call. It is linked, and never booted. */
#include "../kernel.h"

void _start(void)
{
    test_misuse();
    test_guest();
    power_off(count_work(NULL) == BAREPMU_NULL_POINTER);
}
