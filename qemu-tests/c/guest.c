/* A guest's registers, policies and snapshots. It touches no counter, so it runs on any CPU. */
#include "kernel.h"

static barepmu_cpu_t cpu;
static barepmu_guest_t guest, copy, blank;
static barepmu_policy_t policy;
static barepmu_u64 bytes[BAREPMU_SNAPSHOT_BYTES / 8], value;
static barepmu_u32 word;

#if defined(__aarch64__)
#define MODEL "cortex-a53"
#define OTHER_MODEL "cortex-a72"
#define COUNT BAREPMU_SYSTEM, 0xdf40
#define IN_USER_MODE BAREPMU_INJECT_SYSTEM_REGISTER_TRAP

/* Starts counter 0 on cycles, from 1234. */
static void start_counter(void)
{
    static barepmu_u64 x[31] = {0, 0, 1234};
    MUST(barepmu_guest_serve_trap(&guest, 0x6230f850, x, BAREPMU_GUEST_KERNEL)); /* msr pmevcntr0_el0, x2 */
    MUST(barepmu_guest_write(&guest, BAREPMU_SYSTEM, 0xdf60, BAREPMU_GUEST_KERNEL, 0x11));
    MUST(barepmu_guest_write(&guest, BAREPMU_SYSTEM, 0xdce1, BAREPMU_GUEST_KERNEL, 1));
    MUST(barepmu_guest_write(&guest, BAREPMU_SYSTEM, 0xdce0, BAREPMU_GUEST_KERNEL, 1));
    value = 0x906;
    MUST(barepmu_guest_id_register(&guest, 0xc028, &value));
    CHECK(value == 0x106);
    EXPECT(UNSUPPORTED_CPU, barepmu_guest_intercept_msrs(&guest, bytes));
}
#elif defined(__riscv)
#define MODEL "p650"
#define OTHER_MODEL "p550"
#define COUNT BAREPMU_CSR, 0xc00
#define IN_USER_MODE BAREPMU_INJECT_ILLEGAL

static barepmu_usize x[32];

static void *page_at(void *page, barepmu_u64 address)
{
    return address == 0x1000 ? page : NULL;
}

static barepmu_usize call(barepmu_usize function, barepmu_usize a0, barepmu_usize a1,
    barepmu_usize a2, barepmu_usize a3)
{
    x[10] = a0, x[11] = a1, x[12] = a2, x[13] = a3, x[16] = function, x[17] = 0x504d55;
    MUST(barepmu_guest_serve_call(&guest, x, page_at, bytes));
    CHECK(x[10] == 0);
    return x[11];
}

static void start_counter(void)
{
    call(7, 0x1000, 0, 0, 0);
    call(2, 0, 1, 0, 1);
    call(3, 0, 1, 1, 1234);
    MUST(barepmu_guest_serve_read(&guest, 0xc00022f3, x, BAREPMU_GUEST_KERNEL, 0)); /* rdcycle t0 */
    CHECK(x[5] == 1234 && call(2, 19, 1, 6, 0xf0005) == 19);
    MUST(barepmu_guest_count_firmware_event(&guest, 5));
    CHECK(call(5, 19, 0, 0, 0) == 1);
    x[17] = 1;
    EXPECT(NOT_OURS, barepmu_guest_serve_call(&guest, x, NULL, NULL));
}
#elif defined(__powerpc64__)
#define MODEL "power9"
#define OTHER_MODEL "power8"
#define COUNT BAREPMU_SPR, 787
#define IN_USER_MODE BAREPMU_INJECT_PRIVILEGED

static void start_counter(void)
{
    MUST(barepmu_guest_write(&guest, COUNT, BAREPMU_GUEST_KERNEL, 1234));
    MUST(barepmu_guest_write(&guest, BAREPMU_SPR, 798, BAREPMU_GUEST_KERNEL, 0x1e000000));
    MUST(barepmu_guest_write(&guest, BAREPMU_SPR, 795, BAREPMU_GUEST_KERNEL, 0));
    MUST(barepmu_guest_set_sample(&guest, 0x4000, BAREPMU_GUEST_USER));
    MUST(barepmu_guest_read(&guest, BAREPMU_SPR, 796, BAREPMU_GUEST_KERNEL, &value));
    CHECK(value == 0x4000);
    MUST(barepmu_guest_init(&copy, NULL, MODEL, BAREPMU_PASS_THROUGH));
    EXPECT(PASSED_THROUGH, barepmu_guest_write(&copy, COUNT, BAREPMU_GUEST_KERNEL, 0));
    MUST(barepmu_guest_reset(&copy));
}
#else
#define MODEL "skylake"
#define OTHER_MODEL "zen3"
#define COUNT BAREPMU_MSR, 0xc1
#define IN_USER_MODE BAREPMU_INJECT_GENERAL_PROTECTION

static void start_counter(void)
{
    static barepmu_u32 words[4];
    static unsigned char map[8192], bitmap[4096];
    MUST(barepmu_guest_write(&guest, COUNT, BAREPMU_GUEST_KERNEL, 1234));
    MUST(barepmu_guest_write(&guest, BAREPMU_MSR, 0x186, BAREPMU_GUEST_KERNEL, 0x43003c));
    MUST(barepmu_guest_cpuid(&guest, 0xa, 0, words));
    MUST(barepmu_guest_intercept_msrs(&guest, map));
    MUST(barepmu_guest_intercept_vmx_msrs(&guest, bitmap));
    CHECK(words[0] == 0x07300402 && map[0xc0 / 4] == 0xfc && bitmap[0xc0 / 8] == 0xfe);
    EXPECT(NO_GUEST_MODE, barepmu_guest_enter_with_vmx(&guest, &cpu, NULL, bytes));
    EXPECT(UNSUPPORTED_CPU, barepmu_guest_set_sample(&guest, 0, BAREPMU_GUEST_USER));
}
#endif

static void refuse_bad_arguments(void)
{
    EXPECT(NOT_CLAIMED, barepmu_guest_init(&copy, &cpu, NULL, 0));
    EXPECT(UNKNOWN_MODEL, barepmu_guest_init(&copy, NULL, "z80", 0));
    EXPECT(BAD_OPTION, barepmu_guest_init(&copy, NULL, MODEL, 2));
    EXPECT(UNINITIALISED, barepmu_guest_reset(&blank));
    EXPECT(BAD_OPTION, barepmu_guest_read(&guest, 0, 0, BAREPMU_GUEST_KERNEL, &value));
    EXPECT(BAD_OPTION, barepmu_guest_read(&guest, COUNT, 5, &value));
    EXPECT(NULL_POINTER, barepmu_guest_read(&guest, COUNT, BAREPMU_GUEST_KERNEL, NULL));
    EXPECT(NOT_OURS, barepmu_guest_read(&guest, BAREPMU_CP0, 0, BAREPMU_GUEST_KERNEL, &value));
    EXPECT(GUEST_NOT_RUNNING, barepmu_guest_exit(&guest, &cpu));
}

static void migrate(void)
{
    barepmu_usize length;
    EXPECT(BUFFER_TOO_SMALL, barepmu_guest_save(&guest, bytes, 100, &length));
    MUST(barepmu_guest_save(&guest, bytes, sizeof bytes, &length));
    MUST(barepmu_guest_init(&copy, NULL, OTHER_MODEL, 0));
    EXPECT(WRONG_MODEL, barepmu_guest_load(&copy, bytes, length));
    MUST(barepmu_guest_init(&copy, NULL, MODEL, 0));
    EXPECT(BAD_SNAPSHOT, barepmu_guest_load(&copy, bytes, length - 1));
    MUST(barepmu_guest_load(&copy, bytes, length));
    MUST(barepmu_guest_read(&copy, COUNT, BAREPMU_GUEST_KERNEL, &value));
    CHECK(value == 1234);
    MUST(barepmu_guest_reset(&copy));
    MUST(barepmu_guest_read(&copy, COUNT, BAREPMU_GUEST_KERNEL, &value));
    CHECK(value == 0);
    EXPECT(UNSUPPORTED_CPU, barepmu_guest_hide_counters(&copy, 32));
#if !defined(__powerpc64__)
    MUST(barepmu_guest_hide_counters(&copy, 1));
    EXPECT(WRONG_MODEL, barepmu_guest_load(&copy, bytes, length));
#endif
}

/* The host has claimed no counters, so the guest's stalls for that reason if for no other. */
static void stay(const barepmu_policy_t *limits, barepmu_u32 reason)
{
    MUST(barepmu_guest_enter(&guest, &cpu, limits));
    EXPECT(GUEST_RUNNING, barepmu_guest_enter_in_user_mode(&guest, &cpu, limits, BAREPMU_GUEST_USER));
    MUST(barepmu_guest_exit(&guest, &cpu));
    MUST(barepmu_guest_stalled(&guest, 0, &word));
    CHECK(word == reason);
    MUST(barepmu_guest_take_interrupt(&guest, &word));
    CHECK(word == 0);
}

/* The spell before the exit goes to the region of its reason, and the rest to that of its handling. */
static void time_an_exit(void)
{
    static barepmu_region_t entered, ran, handled;
    static barepmu_plan_t plan;
    static barepmu_net_t net;
    static barepmu_counts_t counts;
    barepmu_region_entry_t entry;
    barepmu_cost_t cost;
    barepmu_region_t *regions[] = {&entered, &ran, &handled};

    MUST(barepmu_claim_ticks(&cpu));
    MUST(barepmu_plan(&cpu, "cycles", &plan, NULL));
    MUST(barepmu_start(&cpu, &plan, NULL));
    for (unsigned at = 0; at < 3; at++)
        MUST(barepmu_region_init(regions[at]));
    MUST(barepmu_region_enter(&entered, &cpu, &entry));
    MUST(barepmu_region_hand_over(&entry, &ran, &handled));
    MUST(barepmu_region_exit(&entry));
    for (unsigned at = 1; at < 3; at++) {
        MUST(barepmu_region_net(regions[at], &cpu, &plan, &net));
        MUST(barepmu_net_ticks(&net, &cost));
        CHECK(cost.entries == 1);
    }
    EXPECT(UNINITIALISED, barepmu_region_hand_over(&entry, &ran, &handled));
    MUST(barepmu_stop(&cpu, &counts));
    MUST(barepmu_release(&cpu));
}

void test_guest(void)
{
    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_guest_init(&guest, NULL, MODEL, 0));
    start_counter();
    CHECK(barepmu_guest_read(&guest, COUNT, BAREPMU_GUEST_USER, &value) == IN_USER_MODE);
    refuse_bad_arguments();
    migrate();

    stay(NULL, BAREPMU_STALL_NO_COUNTER);
    MUST(barepmu_policy_init(&policy, 0, BAREPMU_MIN_PERIOD));
    EXPECT(UNKNOWN_EVENT, barepmu_policy_deny(&policy, &guest, "cycels", NULL));
    MUST(barepmu_policy_allow(&policy, &guest, "instructions", NULL));
    stay(&policy, BAREPMU_STALL_FILTERED);
    time_an_exit();
}
