/* A kernel with no SBI, which like xv6 starts in M-mode and runs in S-mode, on stacks of 4 KiB. */
#ifndef RISCV_H
#define RISCV_H

#include "../kernel.h"

#define CSR(instruction, value) \
    __asm__ volatile(instruction ", %0" : : "r"((barepmu_usize)(value)) : "memory")

enum { SIE = 1 << 1, MIE = 1 << 3, SPP = 1 << 8 };
enum { USER_CALL = 8, TIMER_INTERRUPT = 5, OVERFLOW_INTERRUPT = 13 };
enum { RA = 1, SP = 2, S0 = 8, A0 = 10 };

/* What `trap_entry` has pushed. */
struct trap_frame {
    barepmu_usize x[32], pc, status, cause, padding;
};

typedef struct {
    char bytes[4096];
} __attribute__((aligned(16))) stack_t;

extern stack_t boot_stack;
extern barepmu_cpu_t cpu;
extern int in_supervisor_mode;

/* Fails if the lowest bytes of a stack have been used. */
void check_stack(const stack_t *stack);

/* Runs two processes in turn, and checks what each has counted. */
void run_processes(int can_filter);
/* Serves a process's system call, and gives the frame to go on from. */
struct trap_frame *yield(struct trap_frame *frame);

#endif
