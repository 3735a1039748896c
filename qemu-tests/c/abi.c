/* All that barepmu.h promises for good. Add to it, and change nothing.
 *
 * It is compiled as C and as C++, and the archive must export exactly its functions. */
#include "barepmu.h"

#define PIN(condition) extern char pinned[(condition) ? 1 : -1]
#define WORD sizeof(void *)
#define AT(type, field, offset) PIN(__builtin_offsetof(type, field) == (offset))

PIN(sizeof(barepmu_u32) == 4 && sizeof(barepmu_u64) == 8 && sizeof(barepmu_usize) == WORD);
PIN(sizeof(barepmu_cpu_t) == 4096);
PIN(sizeof(barepmu_task_t) == 1536);
PIN(sizeof(barepmu_task_plan_t) == 1536);
PIN(sizeof(barepmu_plan_t) == 1024);
PIN(sizeof(barepmu_counts_t) == 1024);
PIN(sizeof(barepmu_error_t) == 256);
PIN(sizeof(barepmu_sampler_t) == 256);
PIN(sizeof(barepmu_shared_t) == 64);
PIN(sizeof(barepmu_region_t) == 256);
PIN(sizeof(barepmu_region_entry_t) == 256);
PIN(sizeof(barepmu_net_t) == 1024);
PIN(sizeof(barepmu_rotation_t) == 24576);
PIN(sizeof(barepmu_benchmark_t) == 1024);
PIN(sizeof(barepmu_guest_t) == 4096);
PIN(sizeof(barepmu_policy_t) == 2048);
PIN(BAREPMU_ROTATION_PLANS == 16);
PIN(BAREPMU_RING_BYTES(16) == 1024);

AT(barepmu_options_t, flags, 0);
AT(barepmu_options_t, model, WORD);
AT(barepmu_options_t, node, 2 * WORD);
AT(barepmu_options_t, cache, 3 * WORD);
PIN(sizeof(barepmu_options_t) == 12 * WORD);

AT(barepmu_sampler_options_t, flags, 0);
AT(barepmu_sampler_options_t, cpu, 4);
AT(barepmu_sampler_options_t, throttle_below, 8);
AT(barepmu_sampler_options_t, clock, 8 + WORD);
PIN(sizeof(barepmu_sampler_options_t) == 8 + 9 * WORD);

AT(barepmu_interrupted_t, address, 0);
AT(barepmu_interrupted_t, link, 8);
AT(barepmu_interrupted_t, task, 16);
AT(barepmu_interrupted_t, level, 20);
AT(barepmu_interrupted_t, frame_pointer, 24);
AT(barepmu_interrupted_t, stack_pointer, 24 + WORD);
AT(barepmu_interrupted_t, stack_low, 24 + 2 * WORD);
AT(barepmu_interrupted_t, stack_high, 24 + 3 * WORD);
AT(barepmu_interrupted_t, user, 24 + 4 * WORD);
PIN(sizeof(barepmu_interrupted_t) == 24 + 8 * WORD);

AT(barepmu_user_t, address, 0);
AT(barepmu_user_t, link, 8);
AT(barepmu_user_t, frame_pointer, 16);
AT(barepmu_user_t, stack_pointer, 16 + WORD);
AT(barepmu_user_t, read, 16 + 2 * WORD);
AT(barepmu_user_t, context, 16 + 3 * WORD);
PIN(sizeof(barepmu_user_t) == 16 + 8 * WORD);

AT(barepmu_mapping_t, start, 0);
AT(barepmu_mapping_t, bytes, 8);
AT(barepmu_mapping_t, since, 16);
AT(barepmu_mapping_t, code_address, 24);
AT(barepmu_mapping_t, name, 32);
AT(barepmu_mapping_t, code, 32 + WORD);
AT(barepmu_mapping_t, code_bytes, 32 + 2 * WORD);
PIN(sizeof(barepmu_mapping_t) == 32 + 8 * WORD);

AT(barepmu_times_t, running, 0);
AT(barepmu_times_t, user, 8);
AT(barepmu_times_t, system, 16);
AT(barepmu_times_t, elapsed, 24);
AT(barepmu_times_t, switches, 32);
AT(barepmu_times_t, flags, 40);
AT(barepmu_times_t, quality, 44);
PIN(sizeof(barepmu_times_t) == 80);

AT(barepmu_cost_t, net, 0);
AT(barepmu_cost_t, mean, 8);
AT(barepmu_cost_t, overhead, 16);
AT(barepmu_cost_t, entries, 24);
AT(barepmu_cost_t, quality, 32);
PIN(sizeof(barepmu_cost_t) == 64);

AT(barepmu_metric_t, value, 0);
AT(barepmu_metric_t, share, 8);
AT(barepmu_metric_t, flags, 16);
AT(barepmu_metric_t, quality, 20);
AT(barepmu_metric_t, name, 64);
PIN(sizeof(barepmu_metric_t) == 128);
PIN(BAREPMU_HAS_VALUE == 1 && BAREPMU_HAS_SHARE == 2);

AT(barepmu_count_t, value, 0);
AT(barepmu_count_t, raw, 8);
AT(barepmu_count_t, running, 16);
AT(barepmu_count_t, elapsed, 24);
AT(barepmu_count_t, quality, 32);
PIN(sizeof(barepmu_count_t) == 64);

AT(barepmu_spread_t, min, 0);
AT(barepmu_spread_t, median, 8);
AT(barepmu_spread_t, max, 16);
AT(barepmu_spread_t, overhead, 24);
AT(barepmu_spread_t, quality, 32);
PIN(sizeof(barepmu_spread_t) == 64);

AT(barepmu_image_t, load_offset, 0);
AT(barepmu_image_t, code, 8);
AT(barepmu_image_t, code_bytes, 8 + WORD);
AT(barepmu_image_t, clock_khz, 8 + 2 * WORD);
PIN(sizeof(barepmu_image_t) == 8 + 10 * WORD);

AT(barepmu_self_test_t, passed, 0);
AT(barepmu_self_test_t, failed, 4);
AT(barepmu_self_test_t, skipped, 8);
AT(barepmu_self_test_t, hooks, 12);
PIN(sizeof(barepmu_self_test_t) == 16 + 4 * WORD);
PIN(BAREPMU_SAW_OVERFLOW == 1 && BAREPMU_SAW_TICK == 2);

AT(barepmu_drained_t, samples, 0);
AT(barepmu_drained_t, lost, WORD);
AT(barepmu_drained_t, throttled, WORD + 4);
PIN(sizeof(barepmu_drained_t) == 8 + 5 * WORD);

AT(barepmu_branch_t, from, 0);
AT(barepmu_branch_t, to, 8);
AT(barepmu_branch_t, flags, 16);
AT(barepmu_branch_t, cycles, 20);
PIN(sizeof(barepmu_branch_t) == 32);
PIN(BAREPMU_PREDICTED == 1 && BAREPMU_MISPREDICTED == 2 && BAREPMU_HAS_CYCLES == 4);

PIN(BAREPMU_OVERFLOW_INTERRUPT == 1);
PIN(BAREPMU_FORBID_RDPMC == 2);
PIN(BAREPMU_TAKE_OVER == 8);
PIN(BAREPMU_MACHINE_MODE == 16);
PIN(BAREPMU_MACHINE_ONLY == 32);
PIN(BAREPMU_SBI == 64);
PIN(BAREPMU_DELEGATED == 128);
PIN(BAREPMU_FORBID_INSTRUCTION_COUNTER == 256);
PIN(BAREPMU_EXACT == 0);
PIN(BAREPMU_SCALED == 1);
PIN(BAREPMU_PARTIAL == 2);
PIN(BAREPMU_MISSING == 3);
PIN(BAREPMU_FIXED_PERIOD == 1);
PIN(BAREPMU_DATA_ADDRESSES == 2);
PIN(BAREPMU_NO_THROTTLE == 4);
PIN(BAREPMU_TIMESTAMPS == 16);
PIN(BAREPMU_BRANCHES == 32);
PIN(BAREPMU_USER_BRANCHES == 1);
PIN(BAREPMU_KERNEL_BRANCHES == 2);
PIN(BAREPMU_X2APIC == 1);
PIN(BAREPMU_DELIVER_NMI == 1024);
PIN(BAREPMU_DELIVER_MASKED == 65536);
PIN(BAREPMU_HAS_MODES == 1);
PIN(BAREPMU_HAS_ELAPSED == 2);
PIN(BAREPMU_LEVEL_KERNEL == 0);
PIN(BAREPMU_LEVEL_USER == 1);
PIN(BAREPMU_LEVEL_HYPERVISOR == 2);

PIN(BAREPMU_GUEST_KERNEL == 0);
PIN(BAREPMU_GUEST_USER == 1);
PIN(BAREPMU_GUEST_SUPERVISOR == 2);
PIN(BAREPMU_GUEST_EXCEPTION == 3);
PIN(BAREPMU_GUEST_ERROR == 4);
PIN(BAREPMU_GUEST_USER_ACCESS == 256);
PIN(BAREPMU_MSR == 1);
PIN(BAREPMU_RDPMC == 2);
PIN(BAREPMU_SPR == 3);
PIN(BAREPMU_CP0 == 4);
PIN(BAREPMU_CP0_WIDE == 5);
PIN(BAREPMU_CSR == 6);
PIN(BAREPMU_SYSTEM == 7);
PIN(BAREPMU_PASS_THROUGH == 1);
PIN(BAREPMU_STALL_FILTERED == 1);
PIN(BAREPMU_STALL_SHARED_EVENT == 2);
PIN(BAREPMU_STALL_OTHER_MODEL == 3);
PIN(BAREPMU_STALL_ERRATUM == 4);
PIN(BAREPMU_STALL_NO_COUNTER == 5);
PIN(BAREPMU_MIN_PERIOD == 10000);
PIN(BAREPMU_SNAPSHOT_BYTES == 4096);

PIN(BAREPMU_OK == 0);
PIN(BAREPMU_NULL_POINTER == -1);
PIN(BAREPMU_MISALIGNED == -2);
PIN(BAREPMU_UNINITIALISED == -3);
PIN(BAREPMU_BAD_OPTION == -4);
PIN(BAREPMU_UNKNOWN_MODEL == -5);
PIN(BAREPMU_RING_TOO_SMALL == -6);
PIN(BAREPMU_WRITE_FAILED == -7);
PIN(BAREPMU_NOT_OURS == -8);
PIN(BAREPMU_NOT_COUNTED == -9);
PIN(BAREPMU_OTHER == -10);
PIN(BAREPMU_NAME_TOO_LONG == -11);
PIN(BAREPMU_UNSUPPORTED_CPU == -20);
PIN(BAREPMU_DEAD_COUNTERS == -21);
PIN(BAREPMU_COUNTER_BUSY == -22);
PIN(BAREPMU_FAULT == -23);
PIN(BAREPMU_CANNOT_COUNT == -24);
PIN(BAREPMU_WRONG_MODEL == -25);
PIN(BAREPMU_WRONG_ROUTE == -26);
PIN(BAREPMU_NO_BRANCH_RECORDS == -27);
PIN(BAREPMU_ALREADY_CLAIMED == -40);
PIN(BAREPMU_NOT_CLAIMED == -41);
PIN(BAREPMU_CPU_COUNTING == -42);
PIN(BAREPMU_TASK_COUNTING == -43);
PIN(BAREPMU_NOT_COUNTING == -44);
PIN(BAREPMU_INTERRUPTED == -45);
PIN(BAREPMU_SUSPENDED == -46);
PIN(BAREPMU_TASK_RUNNING == -47);
PIN(BAREPMU_SHARED_EVENT == -48);
PIN(BAREPMU_NO_SUCH_EVENT == -49);
PIN(BAREPMU_DIFFERENT_EVENTS == -50);
PIN(BAREPMU_ROOM_IN_USE == -51);
PIN(BAREPMU_ROTATION_IN_USE == -52);
PIN(BAREPMU_TOO_MANY_PLANS == -53);
PIN(BAREPMU_SCRATCH_TOO_SMALL == -54);
PIN(BAREPMU_NO_SUCH_METRIC == -55);
PIN(BAREPMU_INVALID_REQUEST == -70);
PIN(BAREPMU_UNKNOWN_EVENT == -71);
PIN(BAREPMU_UNKNOWN_MASK == -72);
PIN(BAREPMU_WRONG_REVISION == -73);
PIN(BAREPMU_BAD_MODIFIER == -74);
PIN(BAREPMU_MASK_COMBINATION == -75);
PIN(BAREPMU_MASK_REQUIRED == -76);
PIN(BAREPMU_TOO_MANY_EVENTS == -77);
PIN(BAREPMU_BAD_PRIVILEGE == -78);
PIN(BAREPMU_CONFLICT == -79);
PIN(BAREPMU_BAD_PERIOD == -80);
PIN(BAREPMU_GUEST_RUNNING == -60);
PIN(BAREPMU_GUEST_NOT_RUNNING == -61);
PIN(BAREPMU_NO_GUEST_MODE == -62);
PIN(BAREPMU_BAD_SNAPSHOT == -63);
PIN(BAREPMU_NEWER_SNAPSHOT == -64);
PIN(BAREPMU_BUFFER_TOO_SMALL == -65);
PIN(BAREPMU_PASSED_THROUGH == -66);
PIN(BAREPMU_INJECT_GENERAL_PROTECTION == -100);
PIN(BAREPMU_INJECT_PRIVILEGED == -101);
PIN(BAREPMU_INJECT_ILLEGAL == -102);
PIN(BAREPMU_INJECT_FACILITY_UNAVAILABLE == -103);
PIN(BAREPMU_INJECT_COPROCESSOR_UNUSABLE == -104);
PIN(BAREPMU_INJECT_SYSTEM_REGISTER_TRAP == -105);

#ifdef __cplusplus
extern "C" {
#endif

/* A second declaration compiles only if it agrees with the first. */
extern barepmu_work_fn work;
extern void (*work)(void *);
extern barepmu_write_fn writer;
extern int (*writer)(void *, const char *, barepmu_usize);
extern barepmu_read_fn reader;
extern int (*reader)(void *, barepmu_usize, barepmu_usize *);
extern barepmu_clock_fn timekeeper;
extern barepmu_u64 (*timekeeper)(void);

int barepmu_cpu_init(barepmu_cpu_t *);
int barepmu_shared_init(barepmu_shared_t *);
int barepmu_claim(barepmu_cpu_t *, const barepmu_options_t *, barepmu_error_t *);
int barepmu_claim_ticks(barepmu_cpu_t *);
int barepmu_release(barepmu_cpu_t *);
int barepmu_print_counts(const barepmu_counts_t *, barepmu_write_fn, void *);
int barepmu_print_error(const barepmu_error_t *, barepmu_write_fn, void *);
int barepmu_print_plan(const barepmu_plan_t *, barepmu_write_fn, void *);
int barepmu_print_model(const barepmu_cpu_t *, barepmu_write_fn, void *);
int barepmu_self_test(barepmu_cpu_t *, barepmu_self_test_t *, barepmu_write_fn, void *);
int barepmu_measure(barepmu_cpu_t *, const barepmu_plan_t *, barepmu_work_fn, void *,
    barepmu_counts_t *, barepmu_error_t *);
int barepmu_start(barepmu_cpu_t *, const barepmu_plan_t *, barepmu_error_t *);
int barepmu_stop(barepmu_cpu_t *, barepmu_counts_t *);
int barepmu_read(const barepmu_cpu_t *, barepmu_counts_t *);
int barepmu_read_event(const barepmu_cpu_t *, barepmu_usize, barepmu_u64 *);
int barepmu_reset(barepmu_cpu_t *);
int barepmu_counts_get(const barepmu_counts_t *, barepmu_usize, barepmu_u64 *, barepmu_u32 *);
int barepmu_counts_ticks(const barepmu_counts_t *, barepmu_u64 *);
int barepmu_counts_add(barepmu_counts_t *, const barepmu_counts_t *);
int barepmu_overflow(barepmu_cpu_t *, barepmu_u32 *);
int barepmu_tick(barepmu_cpu_t *);
int barepmu_switch(barepmu_cpu_t *, barepmu_task_t *);
int barepmu_suspend(barepmu_cpu_t *);
int barepmu_resume(barepmu_cpu_t *);
barepmu_usize barepmu_mask_interrupts(void);
void barepmu_restore_interrupts(barepmu_usize);
int barepmu_log_boot(const barepmu_image_t *, barepmu_write_fn, void *);
int barepmu_log_events(const barepmu_plan_t *, barepmu_write_fn, void *);
int barepmu_log_task_events(barepmu_u32, const barepmu_plan_t *, barepmu_write_fn, void *);
int barepmu_log_task(barepmu_u32, const char *, barepmu_write_fn, void *);
int barepmu_log_drain(barepmu_sampler_t *, barepmu_drained_t *, barepmu_write_fn, void *);
int barepmu_plan(const barepmu_cpu_t *, const char *, barepmu_plan_t *, barepmu_error_t *);
int barepmu_plan_set_period(barepmu_plan_t *, barepmu_usize, barepmu_u64, barepmu_error_t *);
int barepmu_plan_tick_interval(const barepmu_plan_t *, barepmu_u64 *);
int barepmu_sampler_init(barepmu_sampler_t *, void *, barepmu_usize,
    const barepmu_sampler_options_t *);
int barepmu_sample_timer(barepmu_sampler_t *, const barepmu_interrupted_t *, barepmu_u64);
int barepmu_sampler_jitter(barepmu_sampler_t *, barepmu_u64, barepmu_u64 *);
int barepmu_sample(barepmu_cpu_t *, barepmu_sampler_t *, const barepmu_interrupted_t *,
    barepmu_u32 *);
const char *barepmu_strerror(int);
int barepmu_task_init(barepmu_task_t *);
int barepmu_task_assign(barepmu_task_t *, const barepmu_plan_t *, barepmu_error_t *);
int barepmu_task_clear(barepmu_task_t *);
int barepmu_task_allow_user_reads(barepmu_task_t *, int);
int barepmu_task_counts(barepmu_task_t *, barepmu_counts_t *);
int barepmu_task_absorb(barepmu_task_t *, barepmu_task_t *);
int barepmu_task_assign_clock(barepmu_task_t *);
int barepmu_task_times(barepmu_task_t *, barepmu_times_t *);
int barepmu_kernel_entry(barepmu_cpu_t *);
int barepmu_kernel_exit(barepmu_cpu_t *);
int barepmu_counts_elapsed(const barepmu_counts_t *, barepmu_u64 *);
int barepmu_ticks_per_second(const barepmu_cpu_t *, barepmu_u64 *);
int barepmu_print_stat(const barepmu_counts_t *, barepmu_u64, barepmu_write_fn, void *);
int barepmu_print_task_stat(barepmu_task_t *, barepmu_u64, barepmu_write_fn, void *);
int barepmu_sample_timer_elapsed(barepmu_sampler_t *, const barepmu_interrupted_t *);
int barepmu_sampler_start(barepmu_sampler_t *);
int barepmu_sampler_now(barepmu_sampler_t *, barepmu_u64 *);
int barepmu_log_exec(barepmu_u32, const barepmu_mapping_t *, barepmu_write_fn, void *);
int barepmu_log_map(const barepmu_mapping_t *, barepmu_write_fn, void *);
int barepmu_log_task_map(barepmu_u32, const barepmu_mapping_t *, barepmu_write_fn, void *);
int barepmu_region_init(barepmu_region_t *);
int barepmu_region_enter(barepmu_region_t *, const barepmu_cpu_t *, barepmu_region_entry_t *);
int barepmu_region_exit(barepmu_region_entry_t *);
int barepmu_region_net(barepmu_region_t *, barepmu_cpu_t *, const barepmu_plan_t *,
    barepmu_net_t *);
int barepmu_net_get(const barepmu_net_t *, barepmu_usize, barepmu_cost_t *);
int barepmu_net_ticks(const barepmu_net_t *, barepmu_cost_t *);
int barepmu_print_net(const barepmu_net_t *, barepmu_write_fn, void *);
int barepmu_delegate(barepmu_cpu_t *);
int barepmu_delegate_with(barepmu_cpu_t *, const char *, barepmu_error_t *);
int barepmu_task_plan_init(barepmu_task_plan_t *);
int barepmu_task_assign_also(barepmu_task_t *, const barepmu_plan_t *, barepmu_task_plan_t *,
    barepmu_error_t *);
int barepmu_route_overflow(barepmu_cpu_t *, barepmu_usize, barepmu_u32);
int barepmu_start_branches(barepmu_cpu_t *, barepmu_u32, barepmu_usize *, barepmu_error_t *);
int barepmu_stop_branches(barepmu_cpu_t *);
int barepmu_read_branches(barepmu_cpu_t *, barepmu_branch_t *, barepmu_usize, barepmu_usize *);
int barepmu_counts_metric(const barepmu_counts_t *, barepmu_usize, barepmu_metric_t *);
int barepmu_counts_find_metric(const barepmu_counts_t *, const char *, barepmu_metric_t *);
int barepmu_rotation_metric(const barepmu_rotation_t *, barepmu_usize, barepmu_metric_t *);
int barepmu_rotation_find_metric(const barepmu_rotation_t *, const char *, barepmu_metric_t *);
int barepmu_benchmark_metric(const barepmu_benchmark_t *, barepmu_usize, barepmu_metric_t *);
int barepmu_benchmark_find_metric(const barepmu_benchmark_t *, const char *, barepmu_metric_t *);
int barepmu_net_counts(const barepmu_net_t *, barepmu_counts_t *);
int barepmu_rotation_init(barepmu_rotation_t *);
int barepmu_rotation_assign(barepmu_rotation_t *, const barepmu_cpu_t *, const char *,
    barepmu_error_t *);
int barepmu_start_rotation(barepmu_cpu_t *, barepmu_rotation_t *, barepmu_error_t *);
int barepmu_stop_rotation(barepmu_cpu_t *);
int barepmu_rerun(barepmu_cpu_t *, barepmu_rotation_t *, barepmu_work_fn, void *,
    barepmu_error_t *);
int barepmu_rotation_get(const barepmu_rotation_t *, barepmu_usize, barepmu_count_t *);
int barepmu_rotation_name(const barepmu_rotation_t *, barepmu_usize, char *, barepmu_usize);
int barepmu_print_rotation(const barepmu_rotation_t *, barepmu_write_fn, void *);
int barepmu_benchmark(barepmu_cpu_t *, const barepmu_plan_t *, barepmu_usize, barepmu_u64 *,
    barepmu_usize, barepmu_work_fn, void *, barepmu_benchmark_t *, barepmu_error_t *);
int barepmu_benchmark_get(const barepmu_benchmark_t *, barepmu_usize, barepmu_spread_t *);
int barepmu_benchmark_ticks(const barepmu_benchmark_t *, barepmu_spread_t *);
int barepmu_region_hand_over(barepmu_region_entry_t *, barepmu_region_t *, barepmu_region_t *);
int barepmu_guest_read(barepmu_guest_t *, barepmu_u32, barepmu_u32, barepmu_u32, barepmu_u64 *);
int barepmu_guest_write(barepmu_guest_t *, barepmu_u32, barepmu_u32, barepmu_u32, barepmu_u64);
int barepmu_guest_cpuid(barepmu_guest_t *, barepmu_u32, barepmu_u32, barepmu_u32 *);
int barepmu_guest_intercept_msrs(barepmu_guest_t *, void *);
int barepmu_guest_intercept_vmx_msrs(barepmu_guest_t *, void *);
int barepmu_guest_enter_with_vmx(barepmu_guest_t *, barepmu_cpu_t *, const barepmu_policy_t *,
    barepmu_u64 *);
int barepmu_guest_serve_trap(barepmu_guest_t *, barepmu_u64, barepmu_u64 *, barepmu_u32);
int barepmu_guest_id_register(barepmu_guest_t *, barepmu_u32, barepmu_u64 *);
int barepmu_guest_serve_call(barepmu_guest_t *, barepmu_usize *, barepmu_page_fn, void *);
int barepmu_guest_serve_read(barepmu_guest_t *, barepmu_u32, barepmu_usize *, barepmu_u32,
    barepmu_u32);
int barepmu_guest_count_firmware_event(barepmu_guest_t *, barepmu_u32);
int barepmu_guest_set_sample(barepmu_guest_t *, barepmu_u64, barepmu_u32);
int barepmu_guest_init(barepmu_guest_t *, const barepmu_cpu_t *, const char *, barepmu_u32);
int barepmu_guest_hide_counters(barepmu_guest_t *, barepmu_usize);
int barepmu_guest_reset(barepmu_guest_t *);
int barepmu_guest_enter(barepmu_guest_t *, barepmu_cpu_t *, const barepmu_policy_t *);
int barepmu_guest_enter_in_user_mode(barepmu_guest_t *, barepmu_cpu_t *,
    const barepmu_policy_t *, barepmu_u32);
int barepmu_guest_exit(barepmu_guest_t *, barepmu_cpu_t *);
int barepmu_guest_take_interrupt(barepmu_guest_t *, barepmu_u32 *);
int barepmu_guest_interrupt_asserted(const barepmu_guest_t *, barepmu_u32 *);
int barepmu_guest_stalled(barepmu_guest_t *, barepmu_usize, barepmu_u32 *);
int barepmu_policy_init(barepmu_policy_t *, barepmu_usize, barepmu_u64);
int barepmu_policy_allow(barepmu_policy_t *, const barepmu_guest_t *, const char *,
    barepmu_error_t *);
int barepmu_policy_deny(barepmu_policy_t *, const barepmu_guest_t *, const char *,
    barepmu_error_t *);
int barepmu_guest_save(const barepmu_guest_t *, void *, barepmu_usize, barepmu_usize *);
int barepmu_guest_load(barepmu_guest_t *, const void *, barepmu_usize);
int barepmu_print_benchmark(const barepmu_benchmark_t *, barepmu_write_fn, void *);

#ifdef __cplusplus
}
#endif
