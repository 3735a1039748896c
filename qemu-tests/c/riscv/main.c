/* Hands the counters down, counts two processes, and profiles itself. */
#include "../serve.h"
#include "riscv.h"

/* In instructions. Under -icount the clock ticks once in a hundred. */
enum { PERIOD = 10000 };

extern char text[], etext[], trap_entry[];

barepmu_cpu_t cpu;
static barepmu_u64 ring[BAREPMU_RING_BYTES(16384) / 8];
static barepmu_sampler_t sampler;

/* Sstc's comparator. No run is long enough to need the high half of the clock. */
static void arm_timer(void)
{
    barepmu_usize now;
    __asm__ volatile("rdtime %0" : "=r"(now));
    CSR("csrw 0x14d", now + PERIOD / 100);
#if __riscv_xlen == 32
    CSR("csrw 0x15d", 0);
#endif
}

struct trap_frame *trap(struct trap_frame *frame)
{
    if ((long)frame->cause >= 0) {
        CHECK(frame->cause == USER_CALL || frame->cause == USER_CALL + 1);
        return yield(frame);
    }
    barepmu_interrupted_t interrupted = {
        .address = frame->pc,
        .link = frame->x[RA],
        .frame_pointer = frame->x[S0],
        .stack_low = (barepmu_usize)&boot_stack,
        .stack_high = (barepmu_usize)(&boot_stack + 1),
    };
    if ((frame->cause & 0xff) == OVERFLOW_INTERRUPT) {
        MUST(barepmu_sample(&cpu, &sampler, &interrupted, NULL));
    } else {
        MUST(barepmu_sample_timer_elapsed(&sampler, &interrupted));
        arm_timer();
    }
    return frame;
}

/* By overflow if the hart can, and otherwise by the timer. */
__attribute__((noipa)) static void profile(const barepmu_plan_t *periodic)
{
    static barepmu_counts_t counts;
    barepmu_image_t image = {.code = text, .code_bytes = etext - text};
    barepmu_drained_t drained;

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));
    MUST(barepmu_log_boot(&image, console_write, NULL));
    if (periodic) {
        print("sampling by overflow\n");
        MUST(barepmu_log_events(periodic, console_write, NULL));
        MUST(barepmu_start(&cpu, periodic, NULL));
    } else {
        print("sampling by timer\n");
        MUST(barepmu_sampler_start(&sampler));
        arm_timer();
    }
    CSR("csrw sie", 1 << (periodic ? OVERFLOW_INTERRUPT : TIMER_INTERRUPT));
    CSR("csrs sstatus", SIE);
    serve(NULL);
    CSR("csrc sstatus", SIE);
    if (periodic)
        MUST(barepmu_stop(&cpu, &counts));
    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples > 1000 && drained.lost == 0);
}

/* These claim by the default route, which is S-mode's on RV64 and M-mode's on RV32. */
static void claim_by_default(int width)
{
    if (width == __riscv_xlen) {
        test_misuse();
        test_guest();
        MUST(count_work(serve));
    }
}

void kernel_main(void)
{
    static barepmu_plan_t periodic;

    in_supervisor_mode = 1;
    CSR("csrw stvec", trap_entry);
    claim_by_default(64);

    EXPECT(WRONG_ROUTE, barepmu_claim(&cpu, &(barepmu_options_t){.flags = BAREPMU_MACHINE_MODE}, NULL));
    MUST(barepmu_claim(&cpu, NULL, NULL));
    pass_self_test(&cpu, 6);
    MUST(barepmu_plan(&cpu, "cycles", &periodic, NULL));
    int has_control = barepmu_plan_set_period(&periodic, 0, PERIOD, NULL) == BAREPMU_OK;
    /* QEMU's RV32 ignores the filters. */
    run_processes(has_control && __riscv_xlen == 64);
    profile(has_control ? &periodic : NULL);
    MUST(barepmu_release(&cpu));

    check_stack(&boot_stack);
    CHECK(mask_depth == 0);
    power_off(1);
}

/* In M-mode. The floating-point unit stays off. */
void start(void)
{
    claim_by_default(32);

    CSR("csrw medeleg", 0xffff);
    CSR("csrw mideleg", 1 << TIMER_INTERRUPT);
    CSR("csrw pmpaddr0", -1);
    CSR("csrw pmpcfg0", 0xf);
    /* menvcfg.STCE, for the timer. */
#if __riscv_xlen == 64
    CSR("csrs 0x30a", 1ul << 63);
#else
    CSR("csrs 0x31a", 1ul << 31);
#endif

    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_delegate(&cpu));

    CSR("csrc mstatus", 3 << 11);
    CSR("csrs mstatus", 1 << 11);
    CSR("csrw mepc", kernel_main);
    __asm__ volatile("mret");
}
