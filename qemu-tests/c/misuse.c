/* Bad arguments get their own status. It counts only ticks, so it runs on any CPU. */
#include "kernel.h"

#define ASKEW(pointer) ((__typeof__(pointer))((barepmu_usize)(pointer) + 1))

/* `call` is tried with each kind of bad pointer as `it`. */
#define WITH(pointer, status, call) \
    do { \
        __typeof__(pointer) it = pointer; \
        EXPECT(status, call); \
    } while (0)
#define OPTIONAL(good, call) WITH(ASKEW(good), MISALIGNED, call)
#define NEEDED(good, call) \
    OPTIONAL(good, call); \
    WITH((__typeof__(good))NULL, NULL_POINTER, call)
#define FILLED(good, call) \
    NEEDED(good, call); \
    WITH((__typeof__(good))zeros, UNINITIALISED, call); \
    WITH((__typeof__(good))junk, UNINITIALISED, call)

static barepmu_u64 zeros[512], junk[512];
static barepmu_u64 ring[BAREPMU_RING_BYTES(16) / 8];

static barepmu_cpu_t cpu, other_cpu;
static barepmu_plan_t plan;
static barepmu_counts_t counts, spare;
static barepmu_error_t error;
static barepmu_shared_t shared;
static barepmu_task_t task, other_task;
static barepmu_task_plan_t room;
static barepmu_sampler_t sampler;

static barepmu_metric_t metric;
static barepmu_options_t options;
static barepmu_sampler_options_t sampler_options;
static barepmu_interrupted_t interrupted;
static barepmu_image_t image;
static barepmu_drained_t drained;
static barepmu_self_test_t summary;
static barepmu_u64 value;
static barepmu_u32 word;

static void idle(void *context)
{
    (void)context;
}

/* It lasts for some ticks of the slowest clock. */
static void dawdle(void *context)
{
    for (int left = 10000; left; left--)
        __asm__ volatile("" : : "r"(context));
}

static int quiet(void *context, const char *bytes, barepmu_usize length)
{
    (void)context, (void)bytes, (void)length;
    return 0;
}

static int broken(void *context, const char *bytes, barepmu_usize length)
{
    (void)bytes, (void)length;
    ++*(int *)context;
    return 1;
}

static void before_the_claim(void)
{
    EXPECT(NOT_CLAIMED, barepmu_plan(&cpu, "cycles", &plan, &error));
    MUST(barepmu_print_error(&error, quiet, NULL));
    EXPECT(NOT_CLAIMED, barepmu_read(&cpu, &counts));
    EXPECT(NOT_CLAIMED, barepmu_release(&cpu));
    EXPECT(NOT_CLAIMED, barepmu_route_overflow(&cpu, BAREPMU_X2APIC, BAREPMU_DELIVER_NMI));
    EXPECT(NOT_CLAIMED, barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES, NULL, NULL));
    EXPECT(NOT_CLAIMED, barepmu_stop_branches(&cpu));
    EXPECT(NOT_OURS, barepmu_overflow(&cpu, NULL));
    MUST(barepmu_tick(&cpu));
    MUST(barepmu_switch(&cpu, &task));
    MUST(barepmu_suspend(&cpu));
    MUST(barepmu_resume(&cpu));

    EXPECT(BAD_OPTION, barepmu_claim(&cpu, &(barepmu_options_t){.flags = 4}, NULL));
    EXPECT(BAD_OPTION, barepmu_claim(&cpu, &(barepmu_options_t){.reserved[7] = 1}, NULL));
    EXPECT(UNKNOWN_MODEL, barepmu_claim(&cpu, &(barepmu_options_t){.model = "z80"}, NULL));
    OPTIONAL(&shared, barepmu_claim(&cpu, &(barepmu_options_t){.cache = it}, NULL));
    EXPECT(UNINITIALISED, barepmu_claim(&cpu, &(barepmu_options_t){.node = &shared}, NULL));
}

static void counting_pointers(void)
{
    NEEDED(&cpu, barepmu_cpu_init(it));
    NEEDED(&shared, barepmu_shared_init(it));
    FILLED(&cpu, barepmu_claim(it, NULL, NULL));
    OPTIONAL(&options, barepmu_claim(&cpu, it, NULL));
    OPTIONAL(&error, barepmu_claim(&cpu, NULL, it));
    FILLED(&cpu, barepmu_claim_ticks(it));
    FILLED(&cpu, barepmu_delegate(it));
    FILLED(&cpu, barepmu_delegate_with(it, "cycles", NULL));
    EXPECT(NULL_POINTER, barepmu_delegate_with(&cpu, NULL, NULL));
    options.flags = BAREPMU_SBI | BAREPMU_DELEGATED;
    EXPECT(BAD_OPTION, barepmu_claim(&cpu, &options, NULL));
    options.flags = 0;
    FILLED(&cpu, barepmu_release(it));

    FILLED(&plan, barepmu_plan_set_period(it, 0, 1000, NULL));
    FILLED(&plan, barepmu_plan_tick_interval(it, &value));
    NEEDED(&value, barepmu_plan_tick_interval(&plan, it));
    FILLED(&cpu, barepmu_measure(it, &plan, idle, NULL, &spare, NULL));
    FILLED(&plan, barepmu_measure(&cpu, it, idle, NULL, &spare, NULL));
    NEEDED(&spare, barepmu_measure(&cpu, &plan, idle, NULL, it, NULL));
    EXPECT(NULL_POINTER, barepmu_measure(&cpu, &plan, NULL, NULL, &spare, NULL));
    FILLED(&cpu, barepmu_start(it, &plan, NULL));
    FILLED(&plan, barepmu_start(&cpu, it, NULL));
    FILLED(&cpu, barepmu_stop(it, &spare));
    NEEDED(&spare, barepmu_stop(&cpu, it));
    FILLED(&cpu, barepmu_read(it, &spare));
    NEEDED(&spare, barepmu_read(&cpu, it));
    FILLED(&cpu, barepmu_read_event(it, 0, &value));
    NEEDED(&value, barepmu_read_event(&cpu, 0, it));
    FILLED(&cpu, barepmu_reset(it));

    FILLED(&counts, barepmu_counts_get(it, 0, &value, NULL));
    NEEDED(&value, barepmu_counts_get(&counts, 0, it, NULL));
    OPTIONAL(&word, barepmu_counts_get(&counts, 0, &value, it));
    FILLED(&counts, barepmu_counts_ticks(it, &value));
    NEEDED(&value, barepmu_counts_ticks(&counts, it));
    FILLED(&counts, barepmu_counts_add(it, &counts));
    FILLED(&counts, barepmu_counts_add(&counts, it));
}

static void hook_and_task_pointers(void)
{
    FILLED(&cpu, barepmu_overflow(it, NULL));
    OPTIONAL(&word, barepmu_overflow(&cpu, it));
    FILLED(&cpu, barepmu_tick(it));
    FILLED(&cpu, barepmu_switch(it, NULL));
    OPTIONAL(&task, barepmu_switch(&cpu, it));
    FILLED(&cpu, barepmu_suspend(it));
    FILLED(&cpu, barepmu_resume(it));

    NEEDED(&task, barepmu_task_init(it));
    FILLED(&task, barepmu_task_assign(it, &plan, NULL));
    FILLED(&plan, barepmu_task_assign(&task, it, NULL));
    NEEDED(&room, barepmu_task_plan_init(it));
    MUST(barepmu_task_plan_init(&room));
    FILLED(&task, barepmu_task_assign_also(it, &plan, &room, NULL));
    FILLED(&plan, barepmu_task_assign_also(&task, it, &room, NULL));
    FILLED(&room, barepmu_task_assign_also(&task, &plan, it, NULL));
    OPTIONAL(&error, barepmu_task_assign_also(&task, &plan, &room, it));
    EXPECT(NOT_COUNTING, barepmu_task_assign_also(&task, &plan, &room, NULL));
    MUST(barepmu_task_assign(&task, &plan, NULL));
    MUST(barepmu_task_assign_also(&task, &plan, &room, NULL));
    MUST(barepmu_task_clear(&task));
    FILLED(&task, barepmu_task_clear(it));
    FILLED(&task, barepmu_task_allow_user_reads(it, 1));
    FILLED(&task, barepmu_task_counts(it, &spare));
    NEEDED(&spare, barepmu_task_counts(&task, it));
    FILLED(&task, barepmu_task_absorb(it, &task));
    FILLED(&task, barepmu_task_absorb(&task, it));
}

static void printing_pointers(void)
{
    FILLED(&counts, barepmu_print_counts(it, quiet, NULL));
    FILLED(&error, barepmu_print_error(it, quiet, NULL));
    FILLED(&plan, barepmu_print_plan(it, quiet, NULL));
    FILLED(&cpu, barepmu_print_model(it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_print_counts(&counts, NULL, NULL));
    FILLED(&cpu, barepmu_self_test(it, NULL, quiet, NULL));
    OPTIONAL(&summary, barepmu_self_test(&cpu, it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_self_test(&cpu, &summary, NULL, NULL));
    OPTIONAL(&image, barepmu_log_boot(it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_log_boot(&(barepmu_image_t){.code_bytes = 1}, quiet, NULL));
    FILLED(&plan, barepmu_log_events(it, quiet, NULL));
    FILLED(&plan, barepmu_log_task_events(1, it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_log_task(1, NULL, quiet, NULL));
    MUST(barepmu_log_task(1, "\xff", quiet, NULL));
}

static void sampling(void)
{
    NEEDED(&sampler, barepmu_sampler_init(it, ring, sizeof ring, NULL));
    NEEDED(&ring[0], barepmu_sampler_init(&sampler, it, sizeof ring - 1, NULL));
    OPTIONAL(&sampler_options, barepmu_sampler_init(&sampler, ring, sizeof ring, it));
    EXPECT(RING_TOO_SMALL, barepmu_sampler_init(&sampler, ring, 32, NULL));
    sampler_options.cpu = 65536;
    EXPECT(BAD_OPTION, barepmu_sampler_init(&sampler, ring, sizeof ring, &sampler_options));
    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));

    FILLED(&sampler, barepmu_sample_timer(it, &interrupted, 1));
    NEEDED(&interrupted, barepmu_sample_timer(&sampler, it, 1));
    EXPECT(BAD_OPTION, barepmu_sample_timer(&sampler, &(barepmu_interrupted_t){.level = 3}, 1));
    FILLED(&cpu, barepmu_sample(it, &sampler, &interrupted, NULL));
    FILLED(&sampler, barepmu_sample(&cpu, it, &interrupted, NULL));
    NEEDED(&interrupted, barepmu_sample(&cpu, &sampler, it, NULL));
    FILLED(&sampler, barepmu_sampler_jitter(it, 800, &value));
    NEEDED(&value, barepmu_sampler_jitter(&sampler, 800, it));
    MUST(barepmu_sampler_jitter(&sampler, 800, &value));
    CHECK(700 <= value && value <= 900);
    FILLED(&sampler, barepmu_log_drain(it, NULL, quiet, NULL));
    OPTIONAL(&drained, barepmu_log_drain(&sampler, it, quiet, NULL));

    /* The ring has its 16 slots, and keeps them while the console is broken. */
    for (int taken = 0; taken < 20; taken++)
        MUST(barepmu_sample_timer(&sampler, &interrupted, 1));
    int writes = 0;
    EXPECT(WRITE_FAILED, barepmu_log_drain(&sampler, NULL, broken, &writes));
    CHECK(writes == 1);
    MUST(barepmu_log_drain(&sampler, &drained, quiet, NULL));
    CHECK(drained.samples == 16 && drained.lost == 4);
}

static void time_pointers(void)
{
    static barepmu_times_t times;

    FILLED(&cpu, barepmu_kernel_entry(it));
    FILLED(&cpu, barepmu_kernel_exit(it));
    FILLED(&task, barepmu_task_assign_clock(it));
    FILLED(&task, barepmu_task_times(it, &times));
    NEEDED(&times, barepmu_task_times(&task, it));
    FILLED(&task, barepmu_print_task_stat(it, 0, quiet, NULL));
    FILLED(&counts, barepmu_print_stat(it, 0, quiet, NULL));
    FILLED(&counts, barepmu_counts_elapsed(it, &value));
    NEEDED(&value, barepmu_counts_elapsed(&counts, it));
    FILLED(&cpu, barepmu_ticks_per_second(it, &value));
    NEEDED(&value, barepmu_ticks_per_second(&cpu, it));
}

static barepmu_u64 own_clock(void)
{
    return 12345;
}

static void whole_system_pointers(void)
{
    static barepmu_mapping_t mapping = {.name = "sh"};
    static barepmu_user_t user;

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring,
        &(barepmu_sampler_options_t){.clock = own_clock, .flags = BAREPMU_TIMESTAMPS}));
    MUST(barepmu_sampler_now(&sampler, &value));
    CHECK(value == 12345);
    FILLED(&sampler, barepmu_sampler_now(it, &value));
    NEEDED(&value, barepmu_sampler_now(&sampler, it));
    FILLED(&sampler, barepmu_sampler_start(it));
    FILLED(&sampler, barepmu_sample_timer_elapsed(it, &interrupted));
    NEEDED(&interrupted, barepmu_sample_timer_elapsed(&sampler, it));
    OPTIONAL(&user, barepmu_sample_timer_elapsed(&sampler, &(barepmu_interrupted_t){.user = it}));
    NEEDED(&mapping, barepmu_log_exec(1, it, quiet, NULL));
    NEEDED(&mapping, barepmu_log_map(it, quiet, NULL));
    NEEDED(&mapping, barepmu_log_task_map(1, it, quiet, NULL));
    MUST(barepmu_log_task_map(1, &mapping, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_log_map(&(barepmu_mapping_t){.bytes = 1}, quiet, NULL));
    mapping.reserved[0] = user.reserved[0] = 1;
    EXPECT(BAD_OPTION, barepmu_log_map(&mapping, quiet, NULL));
    EXPECT(BAD_OPTION, barepmu_sample_timer(&sampler, &(barepmu_interrupted_t){.user = &user}, 1));
}

static void region_pointers(void)
{
    static barepmu_region_t region;
    static barepmu_region_entry_t entry;
    static barepmu_net_t net;
    static barepmu_cost_t cost;

    NEEDED(&region, barepmu_region_init(it));
    MUST(barepmu_region_init(&region));
    FILLED(&region, barepmu_region_enter(it, &cpu, &entry));
    FILLED(&cpu, barepmu_region_enter(&region, it, &entry));
    NEEDED(&entry, barepmu_region_enter(&region, &cpu, it));
    FILLED(&entry, barepmu_region_exit(it));
    MUST(barepmu_region_enter(&region, &cpu, &entry));
    MUST(barepmu_region_exit(&entry));
    EXPECT(UNINITIALISED, barepmu_region_exit(&entry));
    FILLED(&region, barepmu_region_net(it, &cpu, &plan, &net));
    FILLED(&cpu, barepmu_region_net(&region, it, &plan, &net));
    FILLED(&plan, barepmu_region_net(&region, &cpu, it, &net));
    NEEDED(&net, barepmu_region_net(&region, &cpu, &plan, it));
    MUST(barepmu_region_net(&region, &cpu, &plan, &net));
    FILLED(&net, barepmu_net_get(it, 0, &cost));
    NEEDED(&cost, barepmu_net_ticks(&net, it));
    FILLED(&net, barepmu_net_counts(it, &spare));
    NEEDED(&spare, barepmu_net_counts(&net, it));
    FILLED(&net, barepmu_print_net(it, quiet, NULL));
}

static void metric_arguments(void)
{
    static barepmu_plan_t ipc;

    EXPECT(NO_SUCH_METRIC, barepmu_counts_metric(&counts, 0, &metric));
    MUST(barepmu_plan(&cpu, "ipc", &ipc, NULL));
    MUST(barepmu_measure(&cpu, &ipc, idle, NULL, &spare, NULL));
    MUST(barepmu_counts_metric(&spare, 0, &metric));
    CHECK(same_text(metric.name, "ipc") && metric.flags == 0 && metric.quality == BAREPMU_MISSING);
    EXPECT(NO_SUCH_METRIC, barepmu_counts_metric(&spare, -1, &metric));
    FILLED(&spare, barepmu_counts_metric(it, 0, &metric));
    NEEDED(&metric, barepmu_counts_metric(&spare, 0, it));
    FILLED(&spare, barepmu_counts_find_metric(it, "ipc", &metric));
    NEEDED(&metric, barepmu_counts_find_metric(&spare, "ipc", it));
    EXPECT(NULL_POINTER, barepmu_counts_find_metric(&spare, NULL, &metric));
    EXPECT(NO_SUCH_METRIC, barepmu_counts_find_metric(&spare, "", &metric));
    EXPECT(INVALID_REQUEST, barepmu_counts_find_metric(&spare, "ipc\xff", &metric));
}

static void rotation_arguments(void)
{
    static barepmu_rotation_t rotation, copy;
    static barepmu_count_t count;
    static char name[8];
    int writes = 0;

    NEEDED(&rotation, barepmu_rotation_init(it));
    MUST(barepmu_rotation_init(&rotation));
    EXPECT(NOT_COUNTING, barepmu_rerun(&cpu, &rotation, idle, NULL, NULL));
    EXPECT(NO_SUCH_EVENT, barepmu_rotation_get(&rotation, 0, &count));
    EXPECT(NO_SUCH_METRIC, barepmu_rotation_metric(&rotation, 0, &metric));
    MUST(barepmu_rotation_assign(&rotation, &cpu, "cycles,ipc", NULL));

    /* None of these changes the rotation. */
    FILLED(&rotation, barepmu_rotation_assign(it, &cpu, "cycles", NULL));
    FILLED(&cpu, barepmu_rotation_assign(&rotation, it, "cycles", NULL));
    OPTIONAL(&error, barepmu_rotation_assign(&rotation, &cpu, "cycles", it));
    EXPECT(NULL_POINTER, barepmu_rotation_assign(&rotation, &cpu, NULL, NULL));
    EXPECT(INVALID_REQUEST, barepmu_rotation_assign(&rotation, &cpu, "{cycles", &error));
    MUST(barepmu_print_error(&error, quiet, NULL));

    FILLED(&cpu, barepmu_start_rotation(it, &rotation, NULL));
    FILLED(&rotation, barepmu_start_rotation(&cpu, it, NULL));
    OPTIONAL(&error, barepmu_start_rotation(&cpu, &rotation, it));
    FILLED(&cpu, barepmu_stop_rotation(it));
    EXPECT(NOT_COUNTING, barepmu_stop_rotation(&cpu));
    FILLED(&cpu, barepmu_rerun(it, &rotation, idle, NULL, NULL));
    FILLED(&rotation, barepmu_rerun(&cpu, it, idle, NULL, NULL));
    EXPECT(NULL_POINTER, barepmu_rerun(&cpu, &rotation, NULL, NULL, NULL));
    MUST(barepmu_rerun(&cpu, &rotation, idle, NULL, NULL));

    EXPECT(NOT_COUNTED, barepmu_rotation_get(&rotation, 1, &count));
    EXPECT(NO_SUCH_EVENT, barepmu_rotation_get(&rotation, -1, &count));
    FILLED(&rotation, barepmu_rotation_get(it, 0, &count));
    NEEDED(&count, barepmu_rotation_get(&rotation, 0, it));
    FILLED(&rotation, barepmu_rotation_metric(it, 0, &metric));
    NEEDED(&metric, barepmu_rotation_metric(&rotation, 0, it));
    FILLED(&rotation, barepmu_rotation_find_metric(it, "ipc", &metric));
    EXPECT(NULL_POINTER, barepmu_rotation_find_metric(&rotation, NULL, &metric));
    FILLED(&rotation, barepmu_print_rotation(it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_print_rotation(&rotation, NULL, NULL));
    EXPECT(WRITE_FAILED, barepmu_print_rotation(&rotation, broken, &writes));
    CHECK(writes == 1);

    FILLED(&rotation, barepmu_rotation_name(it, 0, name, sizeof name));
    EXPECT(NULL_POINTER, barepmu_rotation_name(&rotation, 0, NULL, sizeof name));
    EXPECT(NO_SUCH_EVENT, barepmu_rotation_name(&rotation, 2, name, sizeof name));
    name[0] = name[6] = '!';
    EXPECT(NAME_TOO_LONG, barepmu_rotation_name(&rotation, 0, name, 0));
    CHECK(name[0] == '!');
    EXPECT(NAME_TOO_LONG, barepmu_rotation_name(&rotation, 0, name, 6));
    CHECK(same_text(name, "cycle") && name[6] == '!');
    MUST(barepmu_rotation_name(&rotation, 0, name, 7));
    CHECK(same_text(name, "cycles"));

    copy = rotation;
    EXPECT(UNINITIALISED, barepmu_rotation_get(&copy, 0, &count));
}

static void benchmark_arguments(void)
{
    static barepmu_benchmark_t result, copy;
    static barepmu_spread_t spread;
    static barepmu_u64 scratch[4];

    FILLED(&cpu, barepmu_benchmark(it, &plan, 3, scratch, 4, idle, NULL, &result, NULL));
    FILLED(&plan, barepmu_benchmark(&cpu, it, 3, scratch, 4, idle, NULL, &result, NULL));
    NEEDED(&scratch[0], barepmu_benchmark(&cpu, &plan, 3, it, 4, idle, NULL, &result, NULL));
    NEEDED(&result, barepmu_benchmark(&cpu, &plan, 3, scratch, 4, idle, NULL, it, NULL));
    OPTIONAL(&error, barepmu_benchmark(&cpu, &plan, 3, scratch, 4, idle, NULL, &result, it));
    EXPECT(NULL_POINTER, barepmu_benchmark(&cpu, &plan, 3, scratch, 4, NULL, NULL, &result, NULL));
    MUST(barepmu_benchmark(&cpu, &plan, 0, scratch, 4, idle, NULL, &result, NULL));
    EXPECT(NOT_COUNTED, barepmu_benchmark_ticks(&result, &spread));
    EXPECT(SCRATCH_TOO_SMALL,
        barepmu_benchmark(&cpu, &plan, -1, scratch, 4, idle, NULL, &result, &error));
    EXPECT(UNINITIALISED, barepmu_benchmark_ticks(&result, &spread));

    MUST(barepmu_benchmark(&cpu, &plan, 3, scratch, 4, dawdle, NULL, &result, NULL));
    copy = result;
    MUST(barepmu_benchmark_ticks(&copy, &spread));
    CHECK(0 < spread.min && spread.min <= spread.median && spread.median <= spread.max);
    EXPECT(NOT_COUNTED, barepmu_benchmark_get(&result, 0, &spread));
    EXPECT(NO_SUCH_EVENT, barepmu_benchmark_get(&result, -1, &spread));
    EXPECT(NO_SUCH_METRIC, barepmu_benchmark_metric(&result, 0, &metric));
    FILLED(&result, barepmu_benchmark_get(it, 0, &spread));
    NEEDED(&spread, barepmu_benchmark_get(&result, 0, it));
    FILLED(&result, barepmu_benchmark_ticks(it, &spread));
    NEEDED(&spread, barepmu_benchmark_ticks(&result, it));
    FILLED(&result, barepmu_benchmark_metric(it, 0, &metric));
    FILLED(&result, barepmu_benchmark_find_metric(it, "ipc", &metric));
    EXPECT(NULL_POINTER, barepmu_benchmark_find_metric(&result, NULL, &metric));
    FILLED(&result, barepmu_print_benchmark(it, quiet, NULL));
    EXPECT(NULL_POINTER, barepmu_print_benchmark(&result, NULL, NULL));
}

static void x86_arguments(void)
{
    static barepmu_branch_t branch;
    static barepmu_usize count;

    FILLED(&cpu, barepmu_route_overflow(it, BAREPMU_X2APIC, BAREPMU_DELIVER_NMI));
    EXPECT(NULL_POINTER, barepmu_route_overflow(&cpu, 0, BAREPMU_DELIVER_NMI));
    EXPECT(MISALIGNED, barepmu_route_overflow(&cpu, 0xfee00340, BAREPMU_DELIVER_NMI));
    EXPECT(BAD_OPTION, barepmu_route_overflow(&cpu, BAREPMU_X2APIC, 31));
    EXPECT(BAD_OPTION, barepmu_route_overflow(&cpu, BAREPMU_X2APIC, 256));
    EXPECT(BAD_OPTION, barepmu_route_overflow(&cpu, BAREPMU_X2APIC, BAREPMU_DELIVER_NMI | 32));

    FILLED(&cpu, barepmu_start_branches(it, BAREPMU_USER_BRANCHES, NULL, NULL));
    OPTIONAL(&count, barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES, it, NULL));
    OPTIONAL(&error, barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES, NULL, it));
    EXPECT(BAD_OPTION, barepmu_start_branches(&cpu, 0, NULL, NULL));
    EXPECT(BAD_OPTION, barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES | 4, NULL, NULL));
    FILLED(&cpu, barepmu_stop_branches(it));
    FILLED(&cpu, barepmu_read_branches(it, &branch, 1, &count));
    NEEDED(&branch, barepmu_read_branches(&cpu, it, 1, &count));
    NEEDED(&count, barepmu_read_branches(&cpu, &branch, 1, it));

#if defined __i386__ || defined __x86_64__
    /* Ticks are no claim of the counters. */
    int refusal = BAREPMU_NOT_CLAIMED;
#else
    int refusal = BAREPMU_UNSUPPORTED_CPU;
    CHECK(barepmu_route_overflow(&cpu, BAREPMU_X2APIC, BAREPMU_DELIVER_NMI) == refusal);
#endif
    CHECK(barepmu_start_branches(&cpu, BAREPMU_KERNEL_BRANCHES, NULL, NULL) == refusal);
    CHECK(barepmu_stop_branches(&cpu) == refusal);
    count = 1;
    CHECK(barepmu_read_branches(&cpu, &branch, 1, &count) == refusal && count == 0);
}

static void copies(void)
{
    other_cpu = cpu;
    EXPECT(UNINITIALISED, barepmu_tick(&other_cpu));
    other_task = task;
    EXPECT(UNINITIALISED, barepmu_switch(&cpu, &other_task));
    spare = counts;
    MUST(barepmu_counts_ticks(&spare, &value));
    EXPECT(UNINITIALISED, barepmu_start(&cpu, (barepmu_plan_t *)&counts, NULL));
}

static void failures_leave_no_stale_result(void)
{
    static char endless[5000];

    EXPECT(NOT_COUNTING, barepmu_stop(&cpu, &counts));
    EXPECT(UNINITIALISED, barepmu_counts_ticks(&counts, &value));
    EXPECT(NULL_POINTER, barepmu_plan(&cpu, NULL, &plan, NULL));
    EXPECT(UNINITIALISED, barepmu_start(&cpu, &plan, NULL));
    FILLED(&cpu, barepmu_plan(it, "cycles", &plan, NULL));
    NEEDED(&plan, barepmu_plan(&cpu, "cycles", it, NULL));
    EXPECT(INVALID_REQUEST, barepmu_plan(&cpu, "cycles\xff", &plan, NULL));
    for (unsigned at = 0; at < sizeof endless; at++)
        endless[at] = ' ';
    EXPECT(INVALID_REQUEST, barepmu_plan(&cpu, endless, &plan, NULL));
    EXPECT(UNINITIALISED, barepmu_start(&cpu, &plan, NULL));
}

void test_misuse(void)
{
    for (unsigned at = 0; at < sizeof junk / sizeof *junk; at++)
        junk[at] = 0x0101010101010101;
    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_task_init(&task));
    before_the_claim();

    MUST(barepmu_claim_ticks(&cpu));
    EXPECT(ALREADY_CLAIMED, barepmu_claim(&cpu, NULL, NULL));
    MUST(barepmu_plan(&cpu, "cycles", &plan, NULL));
    MUST(barepmu_measure(&cpu, &plan, idle, NULL, &counts, NULL));
    EXPECT(NOT_COUNTED, barepmu_counts_get(&counts, 0, &value, NULL));
    EXPECT(NO_SUCH_EVENT, barepmu_counts_get(&counts, 1, &value, NULL));

    counting_pointers();
    hook_and_task_pointers();
    printing_pointers();
    sampling();
    time_pointers();
    whole_system_pointers();
    region_pointers();
    metric_arguments();
    rotation_arguments();
    benchmark_arguments();
    x86_arguments();
    copies();
    failures_leave_no_stale_result();

    MUST(barepmu_release(&cpu));
    EXPECT(NOT_CLAIMED, barepmu_reset(&cpu));
    CHECK(masks > 0 && mask_depth == 0);
}
