/* Linux's first process: it measures known work with perf_event_open, and prints lines of the form
 * "@ NAME VALUE" for `cargo xtask linux-guest` to judge. It knows nothing of barepmu. */
#define _GNU_SOURCE
#include <linux/perf_event.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/reboot.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* A round of work has 100 instructions in user mode. */
enum { ROUNDS = 205000, PERIOD = 1000000, TURNS = 50, CROWD = 12, PAGE = 4096, RING_PAGES = 8 };

#if defined(__aarch64__)

/* The bits of config1: a count of 64 bits, which older cores chain, and reading from user mode. */
enum { LONG = 1, USER_READ = 2 };

static void work(uint64_t rounds) {
    __asm__ volatile("1: .rept 98; nop; .endr; subs %0, %0, 1; b.ne 1b" : "+r"(rounds) : : "cc");
}

static uint64_t read_counter(uint32_t counter) {
    uint64_t value;
    __asm__ volatile("msr pmselr_el0, %1; isb; mrs %0, pmxevcntr_el0" : "=r"(value) : "r"((uint64_t)counter));
    return value;
}

static void power_off(void) { reboot(RB_POWER_OFF); }

#else

enum { LONG = 0, USER_READ = 0 };

/* The hypervisor gives the rounds to its simulator, and comes back early with an interrupt. */
static void work(uint64_t rounds) {
    while (rounds) __asm__ volatile("vmmcall" : "+a"(rounds));
}

static uint64_t read_counter(uint32_t counter) { return __builtin_ia32_rdpmc(counter); }

static void power_off(void) { __asm__ volatile("vmmcall" : : "a"(0L)); }

#endif

static void finish(const char *failure) {
    if (failure) perror(failure);
    tcdrain(STDOUT_FILENO);
    power_off();
}

static void report(const char *name, uint64_t value) { dprintf(STDOUT_FILENO, "\n@ %s %lu\n", name, value); }

static struct perf_event_attr in_user_mode(uint64_t event) {
    return (struct perf_event_attr){
        .size = sizeof(struct perf_event_attr), .type = PERF_TYPE_HARDWARE, .config = event,
        .exclude_kernel = 1, .exclude_hv = 1,
    };
}

/* The event follows this process, and starts at once. */
static int start(struct perf_event_attr attr) {
    int fd = syscall(SYS_perf_event_open, &attr, 0, -1, -1, 0);
    if (fd < 0) finish("perf_event_open");
    return fd;
}

static uint64_t stop(int fd) {
    uint64_t value;
    if (ioctl(fd, PERF_EVENT_IOC_DISABLE) || read(fd, &value, sizeof value) != sizeof value) finish("read");
    close(fd);
    return value;
}

static struct perf_event_mmap_page *map(int fd, int pages) {
    void *ring = mmap(NULL, pages * PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (ring == MAP_FAILED) finish("mmap");
    return ring;
}

static void count_one(const char *name, struct perf_event_attr attr) {
    int fd = start(attr);
    work(ROUNDS);
    report(name, stop(fd));
}

static void count(void) {
    int instructions = start(in_user_mode(PERF_COUNT_HW_INSTRUCTIONS));
    int cycles = start(in_user_mode(PERF_COUNT_HW_CPU_CYCLES));
    work(ROUNDS);
    uint64_t first = stop(instructions), second = stop(cycles);
    report("instructions", first);
    report("cycles", second);
}

static void count_with_the_kernel(void) {
    struct perf_event_attr attr = in_user_mode(PERF_COUNT_HW_INSTRUCTIONS);
    attr.exclude_kernel = 0;
    count_one("with_kernel", attr);
}

#if defined(__x86_64__)
/* Intel has a fixed counter for reference cycles, and a Zen merges two counters for floating-point
 * operations. */
static void count_the_vendors_own(void) {
    int is_intel = __builtin_cpu_is("intel");
    struct perf_event_attr attr = in_user_mode(is_intel ? PERF_COUNT_HW_REF_CPU_CYCLES : 0xff03);
    attr.type = is_intel ? PERF_TYPE_HARDWARE : PERF_TYPE_RAW;
    count_one(is_intel ? "reference_cycles" : "operations", attr);
}
#endif

static void read_in_user_mode(void) {
    struct perf_event_attr attr = in_user_mode(PERF_COUNT_HW_INSTRUCTIONS);
    attr.config1 = USER_READ;
    int fd = start(attr);
    struct perf_event_mmap_page *page = map(fd, 1);
    if (!page->cap_user_rdpmc || !page->index) finish("no counter is open to user mode");
    uint64_t before = read_counter(page->index - 1);
    work(ROUNDS);
    uint64_t after = read_counter(page->index - 1);
    report("user_read", (after - before) & UINT64_MAX >> (64 - page->pmc_width));
    munmap(page, PAGE);
    stop(fd);
}

struct sampler {
    int fd;
    struct perf_event_mmap_page *ring;
};

static struct sampler start_sampling(uint64_t event, uint64_t config1, uint64_t period) {
    struct perf_event_attr attr = in_user_mode(event);
    attr.config1 = config1;
    attr.sample_period = period;
    attr.sample_type = PERF_SAMPLE_IP;
    int fd = start(attr);
    return (struct sampler){fd, map(fd, 1 + RING_PAGES)};
}

/* Gives the number of samples whose address is in this program. */
static uint64_t stop_sampling(struct sampler sampler) {
    extern char __executable_start[], __etext[];
    struct sample { struct perf_event_header header; char *address; };

    stop(sampler.fd);
    uint64_t samples = 0;
    for (uint64_t at = 0; at < sampler.ring->data_head;) {
        struct sample *record = (struct sample *)((char *)sampler.ring + PAGE + at);
        samples += record->header.type == PERF_RECORD_SAMPLE && record->address >= __executable_start &&
                   record->address < __etext;
        at += record->header.size;
    }
    munmap(sampler.ring, (1 + RING_PAGES) * PAGE);
    return samples;
}

/* QEMU's Arm notices an event counter's overflow only at the next exception, with or without a
 * hypervisor. The cycle counter interrupts on time, so a slightly longer period on it supplies that
 * exception just after each overflow. */
static void sample(const char *instructions_name, const char *cycles_name, uint64_t config1) {
    struct sampler instructions = start_sampling(PERF_COUNT_HW_INSTRUCTIONS, config1, PERIOD);
    struct sampler cycles = start_sampling(PERF_COUNT_HW_CPU_CYCLES, config1, PERIOD + 1000);
    work(ROUNDS);
    report(instructions_name, stop_sampling(instructions));
    report(cycles_name, stop_sampling(cycles));
}

/* Here nothing else raises the interrupt. The period is longer than Linux's tick, which supplies
 * the exception. */
static void sample_alone(const char *name, uint64_t config1) {
    struct sampler instructions = start_sampling(PERF_COUNT_HW_INSTRUCTIONS, config1, 8 * PERIOD);
    work(ROUNDS);
    report(name, stop_sampling(instructions));
}

/* With more events than counters, Linux starts every counter that it knows of, and rotates the
 * events at each tick. A counter that stood still would leave the sum short. */
static void crowd_the_counters(void) {
    int fds[CROWD];
    uint64_t sum = 0, least = UINT64_MAX;
    for (int at = 0; at < CROWD; at++) fds[at] = start(in_user_mode(PERF_COUNT_HW_INSTRUCTIONS));
    for (int turn = 0; turn < 3 * TURNS; turn++) work(ROUNDS / TURNS);
    prctl(PR_TASK_PERF_EVENTS_DISABLE);
    for (int at = 0; at < CROWD; at++) {
        uint64_t count = stop(fds[at]);
        sum += count;
        least = count < least ? count : least;
    }
    report("crowd_sum", sum);
    report("crowd_least", least);
}

/* Two processes take turns on the one CPU, and the child does three times the parent's work. */
static void count_two_processes(void) {
    pid_t child = fork();
    int fd = start(in_user_mode(PERF_COUNT_HW_INSTRUCTIONS));
    for (int turn = 0; turn < TURNS; turn++) {
        work((child ? 1 : 3) * ROUNDS / TURNS);
        sched_yield();
    }
    report(child ? "parent" : "child", stop(fd));
    if (!child) _exit(0);
    struct rusage usage;
    wait4(child, NULL, 0, &usage);
    report("child_switches", usage.ru_nivcsw);
}

int main(void) {
    count();
    count_with_the_kernel();
#if defined(__x86_64__)
    /* QEMU's Arm has no such event. */
    count_one("branches", in_user_mode(PERF_COUNT_HW_BRANCH_INSTRUCTIONS));
    count_the_vendors_own();
#endif
    read_in_user_mode();
    sample("samples", "cycle_samples", 0);
    sample("long_samples", "long_cycle_samples", LONG);
    sample_alone("lone_samples", 0);
    sample_alone("long_lone_samples", LONG);
    crowd_the_counters();
    count_two_processes();
    finish(NULL);
}
