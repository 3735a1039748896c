/* What the C test kernels share. `cargo xtask capi --test` builds and boots them. */
#ifndef KERNEL_H
#define KERNEL_H

#include "barepmu.h"

#define NULL ((void *)0)

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define EXPECT(status, call) expect(BAREPMU_##status, call, __FILE__, __LINE__)
#define MUST(call) EXPECT(OK, call)

/* From each platform. */
void put_byte(char byte);
void power_off(int success) __attribute__((noreturn));

/* How often the library has masked interrupts, and how many of those it has yet to undo. */
extern unsigned masks, mask_depth;

int console_write(void *context, const char *bytes, barepmu_usize length);
void print(const char *text);
int same_text(const char *left, const char *right);
void fail(const char *file, int line, const char *what) __attribute__((noreturn));
void expect(int expected, int status, const char *file, int line);

void kernel_main(void);
void test_misuse(void);
void test_guest(void);
/* `loop` takes four instructions for each iteration, and its argument is their number. */
void test_metrics(barepmu_cpu_t *claimed, barepmu_work_fn loop);
/* Runs the self-test, of which at least `passes` checks must pass and none may fail. */
void pass_self_test(barepmu_cpu_t *cpu, barepmu_u32 passes);

/* The first example of docs/c.md. */
int count_work(barepmu_work_fn work);

#endif
