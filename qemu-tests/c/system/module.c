/* A kernel module: an object file that needs no relocation, entered at its first byte. */
#include "work.h"

void checksum(void)
{
    WORK(1100);
}
