#ifndef FRAME_H
#define FRAME_H

#include "barepmu.h"

/* What a handler's `pushal` and the CPU have pushed. */
struct trap_frame {
    barepmu_u32 edi, esi, ebp, unused, ebx, edx, ecx, eax;
    barepmu_u32 eip, cs, eflags;
};

#endif
