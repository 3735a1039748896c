#ifndef PORTS_H
#define PORTS_H

static inline void out_byte(unsigned short port, unsigned char byte)
{
    __asm__ volatile("outb %0, %1" : : "a"(byte), "Nd"(port));
}

#endif
