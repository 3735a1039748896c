/* Counts two tasks and profiles itself, at EL1 with the MMU off and a GICv2. */
#include "../kernel.h"
#include "../serve.h"

#define DISTRIBUTOR(offset) (*(volatile barepmu_u32 *)(0x08000000ul + (offset)))
#define CPU_INTERFACE(offset) DISTRIBUTOR(0x10000 + (offset))

enum { PERIOD = 10000, COUNTER_INTID = 23, LOOP = 4, TURNS = 10 };

extern char text[], etext[];
void spin(barepmu_usize iterations);

char boot_stack[8192] __attribute__((aligned(16)));

static barepmu_cpu_t cpu;
static barepmu_plan_t plan;
static barepmu_counts_t counts;
static barepmu_u64 ring[BAREPMU_RING_BYTES(16384) / 8];
static barepmu_sampler_t sampler;

void interrupt(barepmu_u64 elr, barepmu_u64 x30, barepmu_usize x29)
{
    barepmu_interrupted_t interrupted = {
        .address = elr,
        .link = x30,
        .frame_pointer = x29,
        .stack_low = (barepmu_usize)boot_stack,
        .stack_high = (barepmu_usize)(&boot_stack + 1),
    };
    barepmu_u32 intid = CPU_INTERFACE(0xc);
    CHECK(intid == COUNTER_INTID);
    MUST(barepmu_sample(&cpu, &sampler, &interrupted, NULL));
    CPU_INTERFACE(0x10) = intid;
}

/* Leaves in `beyond` what each of two tasks has counted beyond its loops. */
__attribute__((noipa)) static void take_turns(const barepmu_usize *iterations, barepmu_u64 *beyond)
{
    static barepmu_task_t tasks[2];

    for (int number = 0; number < 2; number++) {
        MUST(barepmu_task_init(&tasks[number]));
        MUST(barepmu_task_assign(&tasks[number], &plan, NULL));
    }
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        MUST(barepmu_switch(&cpu, &tasks[turn % 2]));
        spin(iterations[turn % 2]);
    }
    MUST(barepmu_switch(&cpu, NULL));
    for (int number = 0; number < 2; number++) {
        barepmu_u32 quality;
        MUST(barepmu_task_counts(&tasks[number], &counts));
        MUST(barepmu_counts_get(&counts, 0, &beyond[number], &quality));
        CHECK(quality == BAREPMU_EXACT);
        beyond[number] -= TURNS * LOOP * iterations[number];
    }
}

static void count_tasks(void)
{
    static const barepmu_usize few[] = {1, 1}, many[] = {1000, 25000};
    barepmu_u64 base[2], beyond[2];

    MUST(barepmu_plan(&cpu, "instructions", &plan, NULL));
    MUST(barepmu_print_plan(&plan, console_write, NULL));
    /* The first switch of all has more to do than the others. */
    take_turns(few, base);
    take_turns(few, base);
    take_turns(many, beyond);
    for (int number = 0; number < 2; number++)
        CHECK(beyond[number] == base[number] && base[number] <= TURNS * 500);
}

static void loop(void *iterations)
{
    spin((barepmu_usize)iterations);
}

__attribute__((noipa)) static void profile(void)
{
    barepmu_image_t image = {.code = text, .code_bytes = etext - text};
    barepmu_drained_t drained;

    DISTRIBUTOR(0) = CPU_INTERFACE(0) = 1;
    CPU_INTERFACE(4) = 0xff;
    DISTRIBUTOR(0x100) = 1 << COUNTER_INTID;

    MUST(barepmu_plan(&cpu, "cycles", &plan, NULL));
    MUST(barepmu_plan_set_period(&plan, 0, PERIOD, NULL));
    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));
    MUST(barepmu_log_boot(&image, console_write, NULL));
    MUST(barepmu_log_events(&plan, console_write, NULL));
    MUST(barepmu_start(&cpu, &plan, NULL));
    __asm__ volatile("msr daifclr, 2" : : : "memory");
    serve(NULL);
    __asm__ volatile("msr daifset, 2" : : : "memory");
    MUST(barepmu_stop(&cpu, &counts));
    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples > 1000 && drained.lost == 0);
}

void kernel_main(void)
{
    test_misuse();
    test_guest();
    MUST(count_work(serve));

    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_claim(&cpu, NULL, NULL));
    pass_self_test(&cpu, 15);
    count_tasks();
    test_metrics(&cpu, loop);
    profile();
    MUST(barepmu_release(&cpu));

    for (int at = 0; at < 256; at++)
        CHECK(boot_stack[at] == 0);
    CHECK(mask_depth == 0);
    power_off(1);
}
