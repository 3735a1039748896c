/* Metrics, rotations and benchmarks on a CPU that counts, where a cycle is an instruction. */
#include "kernel.h"

enum { LOOP = 4, ITERATIONS = 100000, WORK = LOOP * ITERATIONS, ONE = 1000000 };

/* More than one plan can hold. The metric's cycles come last. */
#define FOUR "instructions,instructions,instructions,instructions,"
#define CROWD FOUR FOUR "ipc"
enum { CROWD_EVENTS = 9 };

static barepmu_cpu_t *cpu;
static barepmu_work_fn spin;
static barepmu_plan_t plan;
static barepmu_counts_t counts;
static barepmu_rotation_t rotation;
static barepmu_metric_t metric;
static barepmu_count_t count;
static unsigned calls;

static void work(void *context)
{
    CHECK(context == &calls);
    calls++;
    spin((void *)ITERATIONS);
}

/* Within a hundredth. */
static int near(barepmu_u64 value, barepmu_u64 expected)
{
    return value * 100 >= expected * 99 && value * 100 <= expected * 101;
}

static int is_one(const char *name, barepmu_u32 quality)
{
    int is = same_text(metric.name, name) && near(metric.value, ONE) && metric.share == 0
        && metric.flags == BAREPMU_HAS_VALUE && metric.quality == quality;
    metric.value = 0;
    return is;
}

static void measured(void)
{
    MUST(barepmu_plan(cpu, "ipc,ipc:k", &plan, NULL));
    MUST(barepmu_measure(cpu, &plan, work, &calls, &counts, NULL));
    MUST(barepmu_counts_metric(&counts, 0, &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));
    MUST(barepmu_counts_find_metric(&counts, "IPC:k", &metric));
    CHECK(is_one("ipc:k", BAREPMU_EXACT));
    MUST(barepmu_counts_metric(&counts, 1, &metric));
    CHECK(is_one("ipc:k", BAREPMU_EXACT));
    EXPECT(NO_SUCH_METRIC, barepmu_counts_metric(&counts, 2, &metric));
    EXPECT(NO_SUCH_METRIC, barepmu_counts_find_metric(&counts, "cpi", &metric));

#ifdef __aarch64__
    /* Here QEMU filters by level. No cycle passes in user mode, so the divisor is zero. */
    MUST(barepmu_plan(cpu, "ipc:u", &plan, NULL));
    MUST(barepmu_measure(cpu, &plan, work, &calls, &counts, NULL));
    MUST(barepmu_counts_metric(&counts, 0, &metric));
    CHECK(same_text(metric.name, "ipc:u") && metric.flags == 0 && metric.value == 0);
#endif
}

static void task_and_region(void)
{
    static barepmu_task_t task;
    static barepmu_region_t region;
    static barepmu_region_entry_t entry;
    static barepmu_net_t net;
    barepmu_u64 value;

    MUST(barepmu_plan(cpu, "ipc", &plan, NULL));
    MUST(barepmu_task_init(&task));
    MUST(barepmu_task_assign(&task, &plan, NULL));
    MUST(barepmu_switch(cpu, &task));
    work(&calls);
    MUST(barepmu_switch(cpu, NULL));
    MUST(barepmu_task_counts(&task, &counts));
    MUST(barepmu_counts_find_metric(&counts, "ipc", &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));

    MUST(barepmu_region_init(&region));
    MUST(barepmu_start(cpu, &plan, NULL));
    work(&calls);
    MUST(barepmu_region_enter(&region, cpu, &entry));
    spin((void *)(2 * ITERATIONS));
    MUST(barepmu_region_exit(&entry));
    MUST(barepmu_stop(cpu, &counts));
    MUST(barepmu_region_net(&region, cpu, &plan, &net));
    MUST(barepmu_net_counts(&net, &counts));
    MUST(barepmu_counts_get(&counts, 0, &value, NULL));
    CHECK(near(value, 2 * WORK));
    MUST(barepmu_counts_find_metric(&counts, "ipc", &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));
}

static void rotated(void)
{
    enum { TURNS = 12 };
    char name[16];

    MUST(barepmu_rotation_init(&rotation));
    MUST(barepmu_rotation_assign(&rotation, cpu, CROWD, NULL));
    calls = 0;
    MUST(barepmu_rerun(cpu, &rotation, work, &calls, NULL));
    unsigned plans = calls;
    CHECK(plans == 2 || plans == 3);
    for (int event = 0; event < CROWD_EVENTS; event++) {
        MUST(barepmu_rotation_get(&rotation, event, &count));
        CHECK(count.quality == BAREPMU_EXACT && near(count.value, WORK));
        CHECK(count.raw == count.value && count.running == 0 && count.elapsed == 0);
    }
    MUST(barepmu_rotation_find_metric(&rotation, "ipc", &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));

    MUST(barepmu_start_rotation(cpu, &rotation, NULL));
    EXPECT(NOT_COUNTED, barepmu_rotation_get(&rotation, 0, &count));
    EXPECT(ROTATION_IN_USE, barepmu_rotation_assign(&rotation, cpu, "cycles", NULL));
    EXPECT(ROTATION_IN_USE, barepmu_rerun(cpu, &rotation, work, &calls, NULL));
    for (int turn = 0; turn < TURNS; turn++) {
        spin((void *)(10 * ITERATIONS));
        MUST(barepmu_tick(cpu));
    }
    MUST(barepmu_stop_rotation(cpu));
    MUST(barepmu_print_rotation(&rotation, console_write, NULL));
    for (int event = 0; event < CROWD_EVENTS; event++) {
        MUST(barepmu_rotation_get(&rotation, event, &count));
        CHECK(count.quality == BAREPMU_SCALED && near(count.value, TURNS * 10 * WORK));
        CHECK(near(plans * count.raw, count.value) && near(plans * count.running, count.elapsed));
    }
    EXPECT(NO_SUCH_EVENT, barepmu_rotation_get(&rotation, CROWD_EVENTS, &count));
    MUST(barepmu_rotation_name(&rotation, CROWD_EVENTS - 1, name, sizeof name));
    CHECK(same_text(name, "cycles"));
    MUST(barepmu_rotation_metric(&rotation, 0, &metric));
    CHECK(is_one("ipc", BAREPMU_SCALED));
}

/* Its runs take 3, 1, 5, 2 and 4 times the work. */
static void uneven(void *context)
{
    static const barepmu_usize times[] = {3, 1, 5, 2, 4};
    spin((void *)(times[(*(unsigned *)context)++] * ITERATIONS));
}

static void benchmarked(void)
{
    static barepmu_u64 scratch[2 * (5 + 1)];
    static barepmu_benchmark_t benchmark;
    barepmu_spread_t spread;

    calls = 0;
    MUST(barepmu_plan(cpu, "ipc", &plan, NULL));
    EXPECT(SCRATCH_TOO_SMALL,
        barepmu_benchmark(cpu, &plan, 5, scratch, 11, uneven, &calls, &benchmark, NULL));
    MUST(barepmu_benchmark(cpu, &plan, 5, scratch, 12, uneven, &calls, &benchmark, NULL));
    MUST(barepmu_print_benchmark(&benchmark, console_write, NULL));
    CHECK(calls == 5);
    for (int event = 0; event < 2; event++) {
        MUST(barepmu_benchmark_get(&benchmark, event, &spread));
        CHECK(spread.min >= WORK && spread.min <= WORK + 40);
        CHECK(spread.median == spread.min + 2 * WORK && spread.max == spread.min + 4 * WORK);
        CHECK(spread.overhead > 0 && spread.quality == BAREPMU_EXACT);
    }
    EXPECT(NO_SUCH_EVENT, barepmu_benchmark_get(&benchmark, 2, &spread));
    EXPECT(NOT_COUNTED, barepmu_benchmark_ticks(&benchmark, &spread));
    MUST(barepmu_benchmark_metric(&benchmark, 0, &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));
    MUST(barepmu_benchmark_find_metric(&benchmark, "ipc", &metric));
    CHECK(is_one("ipc", BAREPMU_EXACT));
}

void test_metrics(barepmu_cpu_t *claimed, barepmu_work_fn loop)
{
    cpu = claimed;
    spin = loop;
    measured();
    task_and_region();
    rotated();
    benchmarked();
}
