/* Overflow and branch records on a stand-in for Skylake. The kernel single-steps itself, and
 * answers each `cpuid`, `rdmsr` and `wrmsr`. The xAPIC is QEMU's own. */
#include "frame.h"
#include "interrupts.h"

enum { DEBUG_VECTOR = 1, TRAP_FLAG = 0x100, COUNTERS = 4, DEPTH = 32 };
enum { ENTRY = 0x340 / 4, NMI = 0x400, MASKED = 0x10000 };
enum {
    SELECT = 0x186,
    BRANCH_FILTER = 0x1c8,
    NEWEST = 0x1c9,
    DEBUG_CONTROL = 0x1d9,
    CAPABILITIES = 0x345,
    STATUS = 0x38e,
    GLOBAL_CONTROL = 0x38f,
    STATUS_RESET = 0x390,
    COUNT = 0x4c1,
    FROM = 0x680,
    TO = 0x6c0,
    X2APIC_ENTRY = 0x834,
    INFO = 0xdc0,
    MSRS = INFO + DEPTH,
};

static volatile barepmu_u32 *const apic = (void *)0xfee00000;
static volatile barepmu_u64 msrs[MSRS];

static barepmu_cpu_t cpu;
static barepmu_sampler_t sampler;
static barepmu_u64 ring[BAREPMU_RING_BYTES(64) / 8];

extern char step_entry[];
__asm__(".text; step_entry: pushal; push %esp; call on_step; pop %eax; popal; iret");

static void answer_cpuid(struct trap_frame *frame)
{
    barepmu_u32 leaf = frame->eax;

    frame->eax = frame->ebx = frame->ecx = frame->edx = 0;
    if (leaf == 0) /* GenuineIntel */
        frame->eax = 0xa, frame->ebx = 0x756e6547, frame->edx = 0x49656e69, frame->ecx = 0x6c65746e;
    if (leaf == 1) /* It has CAPABILITIES. */
        frame->eax = 0x506e3, frame->ecx = 1 << 15;
    if (leaf == 0xa) /* Version 4, with 48 bits and seven events. */
        frame->eax = 0x07300004 | COUNTERS << 8;
}

/* Whether the next instruction was one of ours, and has been done. */
static int emulate(struct trap_frame *frame)
{
    const unsigned char *code = (void *)frame->eip;

    if (code[0] != 0x0f)
        return 0;
    if (code[1] == 0xa2) {
        answer_cpuid(frame);
    } else if (code[1] == 0x32) {
        CHECK(frame->ecx < MSRS);
        frame->eax = msrs[frame->ecx], frame->edx = msrs[frame->ecx] >> 32;
    } else if (code[1] == 0x30) {
        CHECK(frame->ecx < MSRS);
        msrs[frame->ecx] = (barepmu_u64)frame->edx << 32 | frame->eax;
        if (frame->ecx == STATUS_RESET)
            msrs[STATUS] &= ~msrs[STATUS_RESET];
    } else {
        return 0;
    }
    return 1;
}

/* Every event is a step. An overflow masks the APIC's entry, as its delivery would. */
void on_step(struct trap_frame *frame)
{
    for (int counter = 0; counter < COUNTERS; counter++) {
        int runs = msrs[GLOBAL_CONTROL] >> counter & msrs[SELECT + counter] >> 22 & 1;
        if (runs && ++msrs[COUNT + counter] >> 48) {
            msrs[COUNT + counter] = 0;
            msrs[STATUS] |= 1 << counter;
            msrs[X2APIC_ENTRY] |= MASKED;
            apic[ENTRY] |= MASKED;
        }
    }
    while (emulate(frame))
        frame->eip += 2;
}

static void single_step(int on)
{
    barepmu_u32 flags = __builtin_ia32_readeflags_u32() & ~TRAP_FLAG;
    __builtin_ia32_writeeflags_u32(on ? flags | TRAP_FLAG : flags);
}

static void take_branch(barepmu_u64 from, barepmu_u64 to, int mispredicted, int cycles)
{
    int place = msrs[NEWEST] = (msrs[NEWEST] + 1) % DEPTH;

    msrs[FROM + place] = from;
    msrs[TO + place] = to;
    msrs[INFO + place] = (barepmu_u64)mispredicted << 63 | cycles;
}

static void test_reading(void)
{
    static barepmu_branch_t branches[DEPTH];
    barepmu_usize depth, count;

    MUST(barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES, NULL, NULL));
    CHECK(msrs[BRANCH_FILTER] == 1);
    MUST(barepmu_start_branches(&cpu, BAREPMU_KERNEL_BRANCHES, NULL, NULL));
    CHECK(msrs[BRANCH_FILTER] == 2);
    barepmu_u32 both = BAREPMU_USER_BRANCHES | BAREPMU_KERNEL_BRANCHES;
    MUST(barepmu_start_branches(&cpu, both, &depth, NULL));
    CHECK(msrs[BRANCH_FILTER] == 0 && msrs[DEBUG_CONTROL] & 1 && depth == DEPTH);

    take_branch(0x1100, 0x1200, 0, 7);
    take_branch(0x1210, 0xff0, 1, 0x30);
    MUST(barepmu_read_branches(&cpu, branches, 1, &count));
    CHECK(count == 1 && branches[1].from == 0);
    MUST(barepmu_read_branches(&cpu, branches, DEPTH, &count));
    CHECK(count == 2 && branches[0].from == 0x1210 && branches[0].to == 0xff0);
    CHECK(branches[0].flags == (BAREPMU_MISPREDICTED | BAREPMU_HAS_CYCLES));
    CHECK(branches[1].flags == (BAREPMU_PREDICTED | BAREPMU_HAS_CYCLES));
    CHECK(branches[0].cycles == 0x30 && branches[1].cycles == 7);
}

static const char logged[] = "b=+210-10m:30+100+200p:7 *";

/* Searches the log for `logged`. `context` points to the part that has yet to come. */
static int match(void *context, const char *bytes, barepmu_usize length)
{
    const char **rest = context;

    for (barepmu_usize at = 0; at < length && **rest; at++)
        *rest = **rest == bytes[at] ? *rest + 1 : logged;
    return 0;
}

/* Whether the log of the next overflow's sample has the branches of `test_reading`. */
static int sample_has_branches(barepmu_u32 flags)
{
    static barepmu_plan_t plan;
    static barepmu_counts_t counts;
    static const barepmu_interrupted_t interrupted = {.address = 0x1000};
    barepmu_sampler_options_t options = {.flags = flags};
    barepmu_drained_t drained;
    const char *rest = logged;

    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, &options));
    MUST(barepmu_plan(&cpu, "branches", &plan, NULL));
    MUST(barepmu_plan_set_period(&plan, 0, 10000, NULL));
    MUST(barepmu_start(&cpu, &plan, NULL));
    while (!msrs[STATUS]) {}
    CHECK(apic[ENTRY] & msrs[X2APIC_ENTRY] & MASKED);
    MUST(barepmu_sample(&cpu, &sampler, &interrupted, NULL));
    MUST(barepmu_stop(&cpu, &counts));
    MUST(barepmu_log_drain(&sampler, &drained, match, &rest));
    CHECK(drained.samples == 1);
    return !*rest;
}

void test_intel(void)
{
    static const barepmu_options_t options = {
        .flags = BAREPMU_OVERFLOW_INTERRUPT | BAREPMU_FORBID_RDPMC,
    };
    static barepmu_error_t error;
    barepmu_branch_t branch;
    barepmu_usize count;

    set_gate(DEBUG_VECTOR, step_entry, 0);
    MUST(barepmu_cpu_init(&cpu));
    msrs[CAPABILITIES] = 1 << 13; /* Counts are written whole. */
    single_step(1);
    MUST(barepmu_claim(&cpu, &options, NULL));

    /* As under a hypervisor, the records have no format. */
    EXPECT(NO_BRANCH_RECORDS, barepmu_start_branches(&cpu, BAREPMU_USER_BRANCHES, NULL, &error));
    MUST(barepmu_print_error(&error, console_write, NULL));
    msrs[CAPABILITIES] |= 5;
    test_reading();

    /* The hook unmasks the entry that was routed last. */
    MUST(barepmu_route_overflow(&cpu, (barepmu_usize)apic, BAREPMU_DELIVER_NMI));
    CHECK(sample_has_branches(BAREPMU_BRANCHES));
    CHECK(apic[ENTRY] == NMI && msrs[X2APIC_ENTRY] == MASKED);
    MUST(barepmu_route_overflow(&cpu, BAREPMU_X2APIC, 32));
    CHECK(!sample_has_branches(0));
    CHECK(apic[ENTRY] == (NMI | MASKED) && msrs[X2APIC_ENTRY] == 32);

    MUST(barepmu_stop_branches(&cpu));
    MUST(barepmu_read_branches(&cpu, &branch, 1, &count));
    CHECK(msrs[DEBUG_CONTROL] == 0 && count == 0);
    MUST(barepmu_release(&cpu));
    single_step(0);
}
