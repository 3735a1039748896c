/* Functions whose prologues and epilogues compilers schedule, split, move and share. */

#define KEEP __attribute__((noipa))

volatile long sink;
long (*volatile hook)(long);

KEEP long leaf(long a) { return a * 3 + sink; }
KEEP __attribute__((noreturn, cold)) void die(void) { for (;;) sink++; }
KEEP __attribute__((cold)) void complain(long a) { sink = a; }

KEEP long work_after_the_call(long a) { return leaf(a) * 5 + 1; }
KEEP int compares(long a) { return leaf(a) == 7; }
KEEP long quick_exit(long a) { return a < 2 ? a : leaf(a) + leaf(a + 1); }
KEEP long tail_call(long a) { return leaf(leaf(a) + 1); }
KEEP long indirect_tail_call(long a) { return hook(leaf(a) + 1); }
KEEP long looks_like_a_prologue(void) { return sink + 0x5de58948; }
KEEP void idles(void) { leaf(0); for (;;) sink++; }

KEEP long many_registers(long a, long b, long c, long d, long e)
{
    while (sink)
        a += leaf(b) + leaf(c) * d + leaf(e++);
    return a ^ b ^ c ^ d;
}

KEEP long unlikely_paths(long a)
{
    if (a == 99)
        die();
    if (leaf(a) == 3) {
        complain(a);
        sink = a;
    }
    return a + 2;
}

KEEP long jump_table(long a)
{
    switch (a) {
    case 0: return sink;
    case 1: return leaf(a) + 1;
    case 2: return sink * 9;
    case 3: return leaf(7) * leaf(8);
    case 4: sink = 4; return 2;
    case 5: return leaf(5);
    case 6: die();
    }
    return 0;
}

KEEP long variable_frame(long a)
{
    volatile char bytes[a + 1];
    bytes[0] = 1;
    return leaf((long)bytes) + bytes[a];
}

KEEP long large_frame(long a)
{
    volatile char bytes[70000];
    bytes[a] = 1;
    return leaf(a) + bytes[0];
}

KEEP long leaf_with_locals(long a)
{
    volatile long words[64];
    words[a] = a;
    return words[3];
}

/* The samples' stacks name these three. */
KEEP void stale(void) { sink = 1; }
KEEP void caller(void) { sink = 2; }
KEEP void _start(void) { sink = 3; }
