/* The descriptor table and the interval timer of a 32-bit PC. */
#ifndef INTERRUPTS_H
#define INTERRUPTS_H

#include "../kernel.h"
#include "ports.h"

enum { PIC_COMMAND = 0x20, PIC_DATA = 0x21, PIT_COUNT = 0x40, PIT_MODE = 0x43 };
enum { TIMER_VECTOR = 32, VECTORS = 65 };

/* A gate that masks interrupts, which code of the given ring may also enter with `int`. */
static inline void set_gate(int vector, void *handler, int ring)
{
    static barepmu_u32 gates[VECTORS][2];
    struct __attribute__((packed)) {
        unsigned short limit;
        void *base;
    } table = {sizeof gates - 1, gates};
    barepmu_u32 entry = (barepmu_u32)handler;

    gates[vector][0] = 8 << 16 | (entry & 0xffff);
    gates[vector][1] = (entry & 0xffff0000) | 0x8e00 | ring << 13;
    __asm__ volatile("lidt %0" : : "m"(table) : "memory");
}

/* Under -icount, each of `count` is 838 instructions. */
static inline void start_timer(void *handler, int count)
{
    set_gate(TIMER_VECTOR, handler, 0);

    /* Only IRQ 0, at TIMER_VECTOR. */
    out_byte(PIC_COMMAND, 0x11);
    out_byte(PIC_DATA, TIMER_VECTOR);
    out_byte(PIC_DATA, 1 << 2);
    out_byte(PIC_DATA, 1);
    out_byte(PIC_DATA, 0xfe);

    out_byte(PIT_MODE, 0x34);
    out_byte(PIT_COUNT, count);
    out_byte(PIT_COUNT, count >> 8);
}

static inline void end_of_interrupt(void)
{
    out_byte(PIC_COMMAND, 0x20);
}

#endif
