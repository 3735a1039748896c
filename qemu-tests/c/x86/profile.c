/* Profiles itself from the interval timer. QEMU's x86 has no counters. */
#include "frame.h"
#include "interrupts.h"

enum { TASK = 7 };

extern char text[], etext[], stack_bottom[], stack_top[], timer_entry[];
void test_intel(void);

static barepmu_u64 ring[BAREPMU_RING_BYTES(8192) / 8];
static barepmu_sampler_t sampler;

__asm__(".text; timer_entry: pushal; push %esp; call on_timer; pop %eax; popal; iret");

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
    MUST(barepmu_sample_timer_elapsed(&sampler, &interrupted));
    end_of_interrupt();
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

/* A region around exactly 22 instructions must report those, and none of its own. */
static void test_region(void)
{
    static barepmu_cpu_t cpu;
    static barepmu_plan_t plan;
    static barepmu_region_t region;
    static barepmu_net_t net;
    static barepmu_counts_t counts;
    barepmu_cost_t cost;

    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_claim_ticks(&cpu));
    MUST(barepmu_plan(&cpu, "cycles", &plan, NULL));
    MUST(barepmu_region_init(&region));
    MUST(barepmu_start(&cpu, &plan, NULL));
    for (int left = 1000; left; left--) {
        barepmu_region_entry_t entry;
        barepmu_region_enter(&region, &cpu, &entry);
        __asm__ volatile(".rept 22; nop; .endr");
        barepmu_region_exit(&entry);
    }
    MUST(barepmu_stop(&cpu, &counts));
    MUST(barepmu_print_stat(&counts, 1000000000, console_write, NULL));
    MUST(barepmu_region_net(&region, &cpu, &plan, &net));
    MUST(barepmu_print_net(&net, console_write, NULL));
    MUST(barepmu_net_ticks(&net, &cost));
    /* GCC's way of passing the arguments differs from the calibration's by a few instructions. */
    CHECK(cost.entries == 1000 && cost.overhead > 50 && cost.mean >= 18 && cost.mean <= 26);
    EXPECT(NOT_COUNTED, barepmu_net_get(&net, 0, &cost));
    EXPECT(NO_SUCH_EVENT, barepmu_net_get(&net, 1, &cost));
    MUST(barepmu_release(&cpu));
}

/* The entry is read back from QEMU's own xAPIC. */
static void test_routing(void)
{
    enum { ENTRY = 0x340 / 4 };
    static barepmu_cpu_t cpu;
    volatile barepmu_u32 *apic = (void *)0xfee00000;

    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_claim_ticks(&cpu));
    MUST(barepmu_route_overflow(&cpu, (barepmu_usize)apic, BAREPMU_DELIVER_NMI));
    CHECK(apic[ENTRY] == 0x400);
    MUST(barepmu_route_overflow(&cpu, (barepmu_usize)apic, 255));
    CHECK(apic[ENTRY] == 255);
    MUST(barepmu_route_overflow(&cpu, (barepmu_usize)apic, BAREPMU_DELIVER_MASKED));
    CHECK(apic[ENTRY] == 0x10000);
    MUST(barepmu_release(&cpu));
}

void kernel_main(void)
{
    barepmu_image_t image = {.code = text, .code_bytes = etext - text};
    barepmu_drained_t drained;

    test_misuse();
    test_guest();
    MUST(count_work(serve));
    test_region();
    test_routing();
    test_intel();

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));
    start_timer(timer_entry, 24);
    __asm__ volatile("sti" : : : "memory");
    serve(NULL);
    __asm__ volatile("cli" : : : "memory");

    MUST(barepmu_log_boot(&image, console_write, NULL));
    MUST(barepmu_log_task(TASK, "init", console_write, NULL));
    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples > 1000 && drained.lost == 0);
    power_off(1);
}
