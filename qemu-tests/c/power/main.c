/* Counts on QEMU's POWER9, where under -icount a cycle is an instruction. */
#include "../kernel.h"

enum { CYCLES, INSTRUCTIONS };
enum { LOOP = 4, PERIOD = 10000 };

void spin(void *iterations);

static barepmu_cpu_t cpu;
static barepmu_plan_t plan, periodic;
static barepmu_counts_t counts;
static barepmu_error_t error;

static barepmu_u64 exact(barepmu_usize event)
{
    barepmu_u64 value;
    barepmu_u32 quality = BAREPMU_PARTIAL;
    MUST(barepmu_counts_get(&counts, event, &value, &quality));
    CHECK(quality == BAREPMU_EXACT);
    return value;
}

/* Each of these runs the loop, and leaves its counts in `counts`. */

static void measured(barepmu_usize iterations)
{
    MUST(barepmu_measure(&cpu, &plan, spin, (void *)iterations, &counts, NULL));
}

static void started(barepmu_usize iterations)
{
    int status = barepmu_start(&cpu, &plan, NULL);
    spin((void *)iterations);
    status |= barepmu_stop(&cpu, &counts);
    MUST(status);
}

static void slept(barepmu_usize iterations)
{
    MUST(barepmu_start(&cpu, &plan, NULL));
    spin((void *)iterations);
    MUST(barepmu_reset(&cpu));
    spin((void *)(iterations / 2));
    MUST(barepmu_tick(&cpu));
    MUST(barepmu_suspend(&cpu));
    spin((void *)iterations);
    MUST(barepmu_resume(&cpu));
    spin((void *)(iterations / 2));
    MUST(barepmu_stop(&cpu, &counts));
}

static void scheduled(barepmu_usize iterations)
{
    static barepmu_task_t parent, child, stranger;
    barepmu_task_t *tasks[] = {&parent, &stranger, &child};

    for (int at = 0; at < 3; at++) {
        MUST(barepmu_task_init(tasks[at]));
        MUST(barepmu_task_assign(tasks[at], &plan, NULL));
        MUST(barepmu_switch(&cpu, tasks[at]));
        spin((void *)(iterations / 2));
    }
    EXPECT(TASK_RUNNING, barepmu_task_clear(&child));
    EXPECT(TASK_COUNTING, barepmu_start(&cpu, &plan, NULL));
    /* A bad successor still switches the child out. */
    EXPECT(UNINITIALISED, barepmu_switch(&cpu, (barepmu_task_t *)&cpu));
    spin((void *)iterations);
    MUST(barepmu_task_absorb(&parent, &child));
    MUST(barepmu_task_clear(&child));
    EXPECT(NOT_COUNTING, barepmu_task_counts(&child, &counts));
    MUST(barepmu_task_counts(&parent, &counts));
}

/* `run` counts the loop and a constant, which is at most `overhead`. */
static void check_exact(void (*volatile run)(barepmu_usize), barepmu_u64 overhead)
{
    run(10);
    barepmu_u64 cycles = exact(CYCLES) - LOOP * 10;
    barepmu_u64 instructions = exact(INSTRUCTIONS) - LOOP * 10;
    MUST(barepmu_print_counts(&counts, console_write, NULL));
    CHECK(cycles <= overhead);
    run(1000000);
    CHECK(exact(CYCLES) == LOOP * 1000000 + cycles);
    CHECK(exact(INSTRUCTIONS) == LOOP * 1000000 + instructions);
}

static void reads(void)
{
    barepmu_u64 before, after;

    MUST(barepmu_start(&cpu, &plan, NULL));
    unsigned masks_before = masks;
    MUST(barepmu_read_event(&cpu, CYCLES, &before));
    spin((void *)1000);
    MUST(barepmu_read(&cpu, &counts));
    MUST(barepmu_read_event(&cpu, CYCLES, &after));
    CHECK(before + LOOP * 1000 < exact(CYCLES) && exact(CYCLES) < after);
    CHECK(masks == masks_before);
    EXPECT(NO_SUCH_EVENT, barepmu_read_event(&cpu, 2, &after));
    MUST(barepmu_stop(&cpu, &counts));

    before = exact(CYCLES);
    MUST(barepmu_counts_add(&counts, &counts));
    CHECK(exact(CYCLES) == 2 * before);
    EXPECT(NOT_COUNTED, barepmu_counts_ticks(&counts, &after));
}

static void refusals(void)
{
    EXPECT(UNKNOWN_EVENT, barepmu_plan(&cpu, "cycles,no-such-event", &periodic, &error));
    MUST(barepmu_print_error(&error, console_write, NULL));
    EXPECT(TOO_MANY_EVENTS,
        barepmu_plan(&cpu, "cycles,cycles,cycles,cycles,cycles,cycles,cycles", &periodic, NULL));
    EXPECT(BAD_PERIOD, barepmu_plan_set_period(&plan, CYCLES, 1ULL << 40, NULL));
}

/* Interrupts stay off, so the hooks are polled. */
static void sampling(void)
{
    static barepmu_u64 ring[BAREPMU_RING_BYTES(64) / 8];
    static barepmu_sampler_t sampler;
    barepmu_sampler_options_t options = {.flags = BAREPMU_FIXED_PERIOD | BAREPMU_NO_THROTTLE};
    barepmu_interrupted_t interrupted = {.address = (barepmu_usize)spin + 4};
    barepmu_drained_t drained;
    barepmu_u32 fired;

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, &options));
    MUST(barepmu_plan(&cpu, "instructions,cycles", &periodic, NULL));
    MUST(barepmu_plan_set_period(&periodic, 1, PERIOD, NULL));
    MUST(barepmu_start(&cpu, &periodic, NULL));
    EXPECT(NOT_OURS, barepmu_overflow(&cpu, &fired));
    CHECK(fired == 0);
    spin((void *)PERIOD);
    MUST(barepmu_overflow(&cpu, &fired));
    CHECK(fired == 1 << 1);
    spin((void *)PERIOD);
    EXPECT(NULL_POINTER, barepmu_sample(&cpu, NULL, &interrupted, NULL));
    EXPECT(NOT_OURS, barepmu_overflow(&cpu, NULL));
    for (int round = 0; round < 10; round++) {
        spin((void *)PERIOD);
        fired = 0;
        MUST(barepmu_sample(&cpu, &sampler, &interrupted, &fired));
        CHECK(fired == 1 << 1);
    }
    MUST(barepmu_stop(&cpu, &counts));

    MUST(barepmu_log_boot(NULL, console_write, NULL));
    MUST(barepmu_log_events(&periodic, console_write, NULL));
    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples == 10 && drained.lost == 0);
}

static void named_model(void)
{
    static barepmu_shared_t node;
    barepmu_options_t options = {
        .flags = BAREPMU_OVERFLOW_INTERRUPT,
        .model = "POWER8",
        .node = &node,
    };

    MUST(barepmu_shared_init(&node));
    MUST(barepmu_claim(&cpu, &options, NULL));
    EXPECT(WRONG_MODEL, barepmu_start(&cpu, &plan, NULL));
    MUST(barepmu_release(&cpu));
}

/* As after a kexec, the counters are found running with their interrupt enabled. */
static void left_running(void)
{
    barepmu_options_t options = { .flags = BAREPMU_TAKE_OVER };

    __asm__ volatile("mtspr 795, %0" : : "r"(0x04000000ul)); /* MMCR0 = PMAE */
    EXPECT(COUNTER_BUSY, barepmu_claim(&cpu, NULL, NULL));
    MUST(barepmu_claim(&cpu, &options, NULL));
    MUST(barepmu_release(&cpu));
}

/* Eats what is written from the text that `context` points at, which is found once it is empty. */
static int look_for(void *context, const char *bytes, barepmu_usize length)
{
    const char **rest = context;
    for (barepmu_usize at = 0; at < length; at++)
        *rest += **rest != 0 && **rest == bytes[at];
    return 0;
}

/* This kernel is a guest, so hypervisor state is not its own. */
static void missed_kernel(void)
{
    static barepmu_plan_t astray;
    const char *remark = "cycles:h(misses the kernel: add :k)";
    MUST(barepmu_plan(&cpu, "cycles:H", &astray, NULL));
    MUST(barepmu_measure(&cpu, &astray, spin, (void *)10, &counts, NULL));
    MUST(barepmu_print_counts(&counts, look_for, &remark));
    CHECK(*remark == 0);
}

/* QEMU counts no stalls, so one part has all the cycles. */
static void top_down(void)
{
    static barepmu_rotation_t rotation;
    barepmu_metric_t metric;
    barepmu_u64 shares = 0;

    MUST(barepmu_rotation_init(&rotation));
    MUST(barepmu_rotation_assign(&rotation, &cpu, "stat,topdown", NULL));
    /* Only PMC1 counts this code, so each needs a plan. */
#define FOUR "r10004,r10004,r10004,r10004,"
    EXPECT(TOO_MANY_PLANS,
        barepmu_rotation_assign(&rotation, &cpu, FOUR FOUR FOUR FOUR "r10004", &error));
    MUST(barepmu_print_error(&error, console_write, NULL));
    MUST(barepmu_rerun(&cpu, &rotation, spin, (void *)100000, NULL));
    MUST(barepmu_print_rotation(&rotation, console_write, NULL));
    for (int at = 0; barepmu_rotation_metric(&rotation, at, &metric) == BAREPMU_OK; at++)
        shares += metric.flags & BAREPMU_HAS_SHARE ? metric.share : 0;
    CHECK(shares == 1000000);
}

static void example_work(void *context)
{
    (void)context;
    spin((void *)1000);
}

void kernel_main(void)
{
    test_misuse();
    test_guest();

    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_claim(&cpu, NULL, NULL));
    MUST(barepmu_print_model(&cpu, console_write, NULL));
    MUST(barepmu_plan(&cpu, "cycles,instructions", &plan, NULL));
    MUST(barepmu_print_plan(&plan, console_write, NULL));
    refusals();
    check_exact(measured, 32);
    check_exact(started, 160);
    check_exact(slept, 2000);
    check_exact(scheduled, 4000);
    reads();
    missed_kernel();
    test_metrics(&cpu, spin);
    top_down();
    sampling();
    pass_self_test(&cpu, 12);
    MUST(barepmu_release(&cpu));
    named_model();
    left_running();

    MUST(count_work(example_work));
    CHECK(mask_depth == 0);
    power_off(1);
}
