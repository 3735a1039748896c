/* `dead` is dropped by --gc-sections, and its debug information lands on `hot` and `warm`. */

volatile long sink;

#define INLINE static inline __attribute__((always_inline))
#define EIGHT(it) it; it; it; it; it; it; it; it

INLINE void dead_helper(void) { EIGHT(EIGHT(sink += 3)); }
INLINE void live_helper(void) { sink ^= 5; }

void dead(void) { dead_helper(); }

__attribute__((noipa)) void hot(void) { sink = 1; }

__attribute__((noipa)) void warm(void)
{
    live_helper();
    sink = 2;
}

void _start(void) { hot(); warm(); }

void also_dead(void) { dead_helper(); sink = 4; }
