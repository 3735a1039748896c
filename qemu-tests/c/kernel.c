/* The console and the checks. */
#include "kernel.h"

unsigned masks, mask_depth;

int console_write(void *context, const char *bytes, barepmu_usize length)
{
    (void)context;
    while (length--)
        put_byte(*bytes++);
    return 0;
}

void print(const char *text)
{
    while (*text)
        put_byte(*text++);
}

int same_text(const char *left, const char *right)
{
    while (*left && *left == *right)
        left++, right++;
    return *left == *right;
}

static void print_number(int number)
{
    if (number >= 10)
        print_number(number / 10);
    put_byte('0' + number % 10);
}

void fail(const char *file, int line, const char *what)
{
    print(file);
    print(":");
    print_number(line);
    print(": ");
    print(what);
    print("\n");
    power_off(0);
}

void expect(int expected, int status, const char *file, int line)
{
    if (status != expected)
        fail(file, line, barepmu_strerror(status));
}

/* The library's own copies of these two must not clash with the kernel's. */
void *memcpy(void *to, const void *from, barepmu_usize bytes)
{
    for (barepmu_usize at = 0; at < bytes; at++)
        ((char *)to)[at] = ((const char *)from)[at];
    return to;
}

void *memset(void *to, int byte, barepmu_usize bytes)
{
    for (barepmu_usize at = 0; at < bytes; at++)
        ((char *)to)[at] = byte;
    return to;
}

void pass_self_test(barepmu_cpu_t *cpu, barepmu_u32 passes)
{
    barepmu_self_test_t summary;
    MUST(barepmu_self_test(cpu, &summary, console_write, NULL));
    CHECK(summary.passed >= passes && summary.failed == 0);
    CHECK(!(summary.hooks & BAREPMU_SAW_OVERFLOW));
}
