/* Work of known length. `crates/xtask/src/capi/system.rs` has the same figures. */
#ifndef WORK_H
#define WORK_H

enum { ROUNDS = 400, SYSTEM_CALL_VECTOR = 64 };
enum { SYS_READ, SYS_PRINT, SYS_EXIT };

/* Under -icount a microsecond is 1,000 instructions, which are ten turns of this loop. */
#define WORK(microseconds) \
    for (int left = 10 * (microseconds); left; left--) \
    __asm__ volatile(".rept 98; nop; .endr")

/* A function that keeps its name and its frame. */
#define FUNCTION __attribute__((noipa, optimize("no-optimize-sibling-calls"))) static void

static inline __attribute__((always_inline)) void system_call(int number)
{
    __asm__ volatile("int %1" : : "a"(number), "i"(SYSTEM_CALL_VECTOR) : "memory");
}

#endif
