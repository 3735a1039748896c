/* Functions that GCC copies, splits or gives several names. */

volatile long sink;

__attribute__((noipa, cold)) void complain(void) { sink = 0; }
static __attribute__((noinline)) long constant(long a, long b) { return sink * a + b; }
static __attribute__((noinline)) long by_value(const long *a) { return sink * *a; }

void unhandled(void) { sink = 5; }
void irq0(void) __attribute__((weak, alias("unhandled")));
__attribute__((weak)) void overridable(void) { sink = 6; }

void _start(long a)
{
    __attribute__((noipa)) void nested(void) { sink = 7; }

    if (constant(a, 3) + constant(sink, 3) + by_value(&a) == 9) {
        complain();
        sink = 8;
    }
    nested();
    sink = 9;
}
