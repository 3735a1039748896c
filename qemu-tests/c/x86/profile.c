/* Profiles itself from the interval timer. QEMU's x86 has no counters. */
#include "../kernel.h"
#include "ports.h"

enum { PIC_COMMAND = 0x20, PIC_DATA = 0x21, PIT_COUNT = 0x40, PIT_MODE = 0x43 };
enum { TIMER_VECTOR = 32, TASK = 7 };

/* What `timer_entry` and the CPU have pushed. */
struct trap_frame {
    barepmu_u32 edi, esi, ebp, unused, ebx, edx, ecx, eax;
    barepmu_u32 eip, cs, eflags;
};

extern char text[], etext[], stack_bottom[], stack_top[], timer_entry[];

static barepmu_u64 ring[BAREPMU_RING_BYTES(8192) / 8];
static barepmu_sampler_t sampler;

void on_timer(struct trap_frame *frame)
{
    barepmu_interrupted_t interrupted = {
        .address = frame->eip,
        .task = TASK,
        .frame_pointer = frame->ebp,
        .stack_pointer = (barepmu_usize)(frame + 1),
        .stack_low = (barepmu_usize)stack_bottom,
        .stack_high = (barepmu_usize)stack_top,
    };
    MUST(barepmu_sample_timer(&sampler, &interrupted, 1));
    out_byte(PIC_COMMAND, 0x20);
}

static void start_timer(void)
{
    static barepmu_u32 gates[TIMER_VECTOR + 1][2];
    struct __attribute__((packed)) {
        unsigned short limit;
        void *base;
    } table = {sizeof gates - 1, gates};
    barepmu_u32 entry = (barepmu_u32)timer_entry;

    gates[TIMER_VECTOR][0] = 8 << 16 | (entry & 0xffff);
    gates[TIMER_VECTOR][1] = (entry & 0xffff0000) | 0x8e00;
    __asm__ volatile("lidt %0" : : "m"(table) : "memory");

    /* Only IRQ 0, at TIMER_VECTOR. */
    out_byte(PIC_COMMAND, 0x11);
    out_byte(PIC_DATA, TIMER_VECTOR);
    out_byte(PIC_DATA, 1 << 2);
    out_byte(PIC_DATA, 1);
    out_byte(PIC_DATA, 0xfe);

    /* About every 20,000 instructions under -icount. */
    out_byte(PIT_MODE, 0x34);
    out_byte(PIT_COUNT, 24);
    out_byte(PIT_COUNT, 0);
}

#define SPIN(iterations) \
    for (int left = iterations; left; left--) \
    __asm__ volatile("")

__attribute__((noipa)) static void hot(void)
{
    SPIN(3000000);
}

__attribute__((noipa)) static void cold(void)
{
    SPIN(1000000);
}

__attribute__((noipa)) static void serve(void *context)
{
    (void)context;
    for (int round = 0; round < 3; round++) {
        hot();
        cold();
    }
    /* A tail call would leave no frame. */
    __asm__ volatile("");
}

void kernel_main(void)
{
    barepmu_image_t image = {.code = text, .code_bytes = etext - text};
    barepmu_drained_t drained;

    test_misuse();
    MUST(count_work(serve));

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));
    start_timer();
    __asm__ volatile("sti" : : : "memory");
    serve(NULL);
    __asm__ volatile("cli" : : : "memory");

    MUST(barepmu_log_boot(&image, console_write, NULL));
    MUST(barepmu_log_task(TASK, "init", console_write, NULL));
    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples > 1000 && drained.lost == 0);
    power_off(1);
}
