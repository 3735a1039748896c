/* Two processes in user mode, which give way to each other by a system call. */
#include "riscv.h"

enum { PROCESSES = 2, LOOP = 4, TURNS = 10 };

extern char program[];

static struct process {
    stack_t stack;
    barepmu_task_t counters;
    struct trap_frame *frame;
} processes[PROCESSES];

static struct trap_frame *scheduler;
static int turn;

struct trap_frame *yield(struct trap_frame *frame)
{
    frame->pc += 4;
    if (frame->status & SPP)
        scheduler = frame;
    else
        processes[turn++ % PROCESSES].frame = frame;

    struct process *next = turn < TURNS * PROCESSES ? &processes[turn % PROCESSES] : NULL;
    MUST(barepmu_switch(&cpu, next ? &next->counters : NULL));
    return next ? next->frame : scheduler;
}

/* Leaves in `beyond` what each process has counted beyond its loops. */
static void run(const barepmu_plan_t *plan, const barepmu_usize *iterations, barepmu_u64 *beyond)
{
    static barepmu_counts_t counts;

    for (int number = 0; number < PROCESSES; number++) {
        struct process *process = &processes[number];
        process->frame = (struct trap_frame *)(&process->stack + 1) - 1;
        process->frame->pc = (barepmu_usize)program;
        process->frame->status = 0;
        process->frame->x[A0] = iterations[number];
        MUST(barepmu_task_init(&process->counters));
        MUST(barepmu_task_assign(&process->counters, plan, NULL));
    }
    turn = 0;
    /* With no SBI, the kernel's own call comes back to it. */
    __asm__ volatile("ecall" : : : "memory");

    for (int number = 0; number < PROCESSES; number++) {
        barepmu_u32 quality;
        MUST(barepmu_task_counts(&processes[number].counters, &counts));
        MUST(barepmu_print_counts(&counts, console_write, NULL));
        MUST(barepmu_counts_get(&counts, 0, &beyond[number], &quality));
        CHECK(quality == BAREPMU_EXACT);
        beyond[number] -= TURNS * LOOP * iterations[number];
        check_stack(&processes[number].stack);
    }
}

void run_processes(int can_filter)
{
    static const barepmu_usize few[] = {1, 1}, many[] = {1000, 25000};
    static barepmu_plan_t plan;
    barepmu_u64 base[PROCESSES], beyond[PROCESSES];

    MUST(barepmu_plan(&cpu, can_filter ? "instructions:u" : "instructions", &plan, NULL));
    MUST(barepmu_print_plan(&plan, console_write, NULL));
    /* The first switch of all has more to do than the others. */
    run(&plan, few, base);
    run(&plan, few, base);
    run(&plan, many, beyond);
    for (int number = 0; number < PROCESSES; number++) {
        CHECK(beyond[number] == base[number]);
        /* The three instructions around the program's loop, or else the switch too. */
        CHECK(base[number] <= TURNS * (can_filter ? 3 : 2000));
    }
}
