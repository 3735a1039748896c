/* A kernel in xv6's mould that profiles and times two processes, with no counters.
 *
 * Each process has a segment of its own in place of page tables, so both run at the same address. */
#include "../x86/interrupts.h"
#include "work.h"

#ifndef COPY_TIME
#define COPY_TIME 1300
#endif

enum { PROCESSES = 2, USER_BYTES = 0x10000, LINK_ADDRESS = 0x1000, TICKS_IN_A_SLICE = 10 };
enum { KERNEL_CODE = 8, KERNEL_DATA = 16, USER_CODE = 24 | 3, USER_DATA = 32 | 3, TASK_STATE = 40 };

/* What `entry.S` and the CPU have pushed. The last two are there only from user mode. */
struct trap_frame {
    barepmu_u32 edi, esi, ebp, unused, ebx, edx, ecx, eax;
    barepmu_u32 es, ds, is_system_call, eip, cs, eflags, esp, ss;
};

struct process {
    char memory[USER_BYTES] __attribute__((aligned(4096)));
    barepmu_u32 stack[1024];
    /* It ends the kernel stack. */
    struct trap_frame frame;
    void *saved_stack;
    barepmu_task_t task;
    int number, exited;
};

extern char text[], etext[], timer_trap[], system_call_trap[], trap_return[];
extern const char alpha[], alpha_end[], beta[], beta_end[], module[], module_end[];
void switch_stacks(void **old, void *new);

static struct process processes[PROCESSES], *running;
static void *scheduler_stack;
static char module_memory[4096] __attribute__((aligned(4096)));
static barepmu_u64 segments[6];
static barepmu_u32 task_state[26];

static barepmu_cpu_t cpu;
static barepmu_sampler_t sampler;
static barepmu_u64 ring[BAREPMU_RING_BYTES(32768) / 8];

FUNCTION copy_block(void)
{
    WORK(COPY_TIME);
}

FUNCTION sys_read(void)
{
    copy_block();
    ((void (*)(void))module_memory)();
}

FUNCTION format(void)
{
    WORK(550);
}

/* Four or five ticks merge into the one that arrives after the `nop`. */
FUNCTION print_masked(void)
{
    __asm__ volatile("cli");
    WORK(4400);
    __asm__ volatile("sti; nop");
}

FUNCTION sys_print(void)
{
    format();
    print_masked();
}

static int read_user(void *context, barepmu_usize address, barepmu_usize *word)
{
    struct process *process = context;
    if (address > USER_BYTES - sizeof *word)
        return -1;
    *word = *(barepmu_usize *)(process->memory + address);
    return 0;
}

static void take_sample(const struct trap_frame *frame)
{
    barepmu_user_t user = {
        .address = running->frame.eip,
        .frame_pointer = running->frame.ebp,
        .stack_pointer = running->frame.esp,
        .read = read_user,
        .context = running,
    };
    barepmu_interrupted_t interrupted = {
        .address = frame->eip,
        .task = running->number,
        .level = BAREPMU_LEVEL_USER,
        .user = &user,
    };
    if (frame->cs == KERNEL_CODE) {
        interrupted.level = BAREPMU_LEVEL_KERNEL;
        interrupted.frame_pointer = frame->ebp;
        interrupted.stack_pointer = (barepmu_usize)&frame->esp;
        interrupted.stack_low = (barepmu_usize)running->stack;
        interrupted.stack_high = (barepmu_usize)&running->frame;
    }
    MUST(barepmu_sample_timer_elapsed(&sampler, &interrupted));
}

static void yield(void)
{
    switch_stacks(&running->saved_stack, scheduler_stack);
}

void trap(struct trap_frame *frame)
{
    static int ticks;

    if (frame->cs == USER_CODE)
        barepmu_kernel_entry(&cpu);
    if (!frame->is_system_call) {
        take_sample(frame);
        end_of_interrupt();
        if (++ticks % TICKS_IN_A_SLICE == 0)
            yield();
    } else if (frame->eax == SYS_EXIT) {
        running->exited = 1;
        yield();
    } else {
        __asm__ volatile("sti" : : : "memory");
        frame->eax == SYS_READ ? sys_read() : sys_print();
        __asm__ volatile("cli" : : : "memory");
    }
    if (frame->cs == USER_CODE)
        barepmu_kernel_exit(&cpu);
}

static void first_return(void)
{
    barepmu_kernel_exit(&cpu);
}

static barepmu_mapping_t load(const char *name, char *to, barepmu_usize address, const char *from,
    const char *end)
{
    barepmu_usize bytes = end - from;
    __builtin_memcpy(to, from, bytes);
    return (barepmu_mapping_t){.name = name, .start = address, .bytes = bytes,
        .code = from, .code_bytes = bytes, .code_address = address};
}

static void spawn(int number, const char *name, const char *code, const char *end)
{
    struct process *process = &processes[number - 1];
    barepmu_mapping_t program = load(name, process->memory + LINK_ADDRESS, LINK_ADDRESS, code, end);
    barepmu_u32 *top = (barepmu_u32 *)&process->frame;

    process->number = number;
    process->frame = (struct trap_frame){.eip = LINK_ADDRESS, .cs = USER_CODE, .eflags = 0x200,
        .esp = USER_BYTES - 16, .ss = USER_DATA, .ds = USER_DATA, .es = USER_DATA};
    /* `switch_stacks` pops eight registers, and returns through these two. */
    top[-1] = (barepmu_u32)trap_return;
    top[-2] = (barepmu_u32)first_return;
    process->saved_stack = top - 10;

    MUST(barepmu_task_init(&process->task));
    MUST(barepmu_task_assign_clock(&process->task));
    MUST(barepmu_log_task(number, name, console_write, NULL));
    MUST(barepmu_log_exec(number, &program, console_write, NULL));
}

/* `kind` has the descriptor's access byte, and its flags 12 bits above that. */
static void set_segment(int selector, const void *start, barepmu_u32 limit, barepmu_u64 kind)
{
    barepmu_u64 base = (barepmu_usize)start;
    segments[selector / 8] = (limit & 0xffff) | (base & 0xffffff) << 16 | kind << 40
        | (barepmu_u64)(limit >> 16) << 48 | base >> 24 << 56;
}

static void set_up_segments(void)
{
    struct __attribute__((packed)) {
        unsigned short limit;
        void *base;
    } table = {sizeof segments - 1, segments};

    set_segment(KERNEL_CODE, NULL, 0xfffff, 0xc09a);
    set_segment(KERNEL_DATA, NULL, 0xfffff, 0xc092);
    set_segment(TASK_STATE, task_state, sizeof task_state - 1, 0x89);
    task_state[2] = KERNEL_DATA;
    __asm__ volatile("lgdt %0; ltr %w1" : : "m"(table), "r"(TASK_STATE) : "memory");
    __asm__ volatile("mov %0, %%ds; mov %0, %%es; mov %0, %%ss" : : "r"(KERNEL_DATA));
}

static void schedule(void)
{
    for (int turn = 0; !processes[0].exited || !processes[1].exited; turn++) {
        running = &processes[turn % PROCESSES];
        if (running->exited)
            continue;
        set_segment(USER_CODE, running->memory, USER_BYTES - 1, 0x40fa);
        set_segment(USER_DATA, running->memory, USER_BYTES - 1, 0x40f2);
        task_state[1] = (barepmu_u32)(&running->frame + 1);
        MUST(barepmu_switch(&cpu, &running->task));
        switch_stacks(&scheduler_stack, running->saved_stack);
        MUST(barepmu_switch(&cpu, NULL));
    }
}

void kernel_main(void)
{
    barepmu_image_t image = {.code = text, .code_bytes = etext - text, .clock_khz = 1000000};
    barepmu_mapping_t loaded =
        load("module", module_memory, (barepmu_usize)module_memory, module, module_end);
    barepmu_drained_t drained;

    set_up_segments();
    set_gate(SYSTEM_CALL_VECTOR, system_call_trap, 3);
    MUST(barepmu_cpu_init(&cpu));
    MUST(barepmu_claim_ticks(&cpu));
    MUST(barepmu_sampler_init(&sampler, ring, sizeof ring, NULL));
    MUST(barepmu_log_boot(&image, console_write, NULL));
    MUST(barepmu_log_map(&loaded, console_write, NULL));
    spawn(1, "alpha", alpha, alpha_end);
    spawn(2, "beta", beta, beta_end);

    /* 1 kHz. */
    start_timer(timer_trap, 1193);
    MUST(barepmu_sampler_start(&sampler));
    schedule();

    MUST(barepmu_log_drain(&sampler, &drained, console_write, NULL));
    CHECK(drained.samples > 3000 && drained.lost == 0);
    for (struct process *process = processes; process < processes + PROCESSES; process++) {
        barepmu_times_t times;
        MUST(barepmu_task_times(&process->task, &times));
        CHECK(times.flags == (BAREPMU_HAS_MODES | BAREPMU_HAS_ELAPSED) && times.switches > 100);
        CHECK(times.quality == BAREPMU_EXACT && times.running == times.user + times.system);
        MUST(barepmu_print_task_stat(&process->task, 1000000000, console_write, NULL));
    }
    power_off(1);
}
