//! What the library costs, in instructions, on QEMU's POWER9, RV64 or Cortex-A53 with `-icount shift=0`.

#![no_std]
#![no_main]

#[cfg_attr(
    any(target_arch = "riscv32", target_arch = "riscv64"),
    path = "riscv.rs"
)]
#[cfg_attr(target_arch = "aarch64", path = "arm.rs")]
#[cfg_attr(
    not(any(
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "aarch64"
    )),
    path = "power.rs"
)]
mod machine;

use core::hint::black_box;

use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu::{
    Counts, Error, Hardware, Model, Options, PerCpu, Plan, PlanError, Pmu, Reader, Region,
    Register, Registers, Rotation, Split, Task,
};
use bench::{CPU, CPUS, region, with_pmu};
use rig::{interrupts, known_loop, println};

use self::machine::{CYCLES, EVERY_KIND, FOUR_EVENTS, SAMPLED, TICKS_PER_MILLISECOND};

rig::main!(main);

const RUNS: u64 = 1000;
const TWO_EVENTS: &str = "cycles,instructions";

fn main() {
    rig::cpu::start_up(&CPUS);
    let (plain, interrupting) = (Options::new(), Options::new().overflow_interrupt());
    println!("region {}", with_pmu(plain, region));
    println!("read {}", with_pmu(plain, read));
    let either =
        |cost: fn(Pmu<'static>) -> u64| with_pmu(plain, cost).max(with_pmu(interrupting, cost));
    println!("measure {}", either(measure));
    println!("read_all {}", either(read_all));
    println!("region_entry {}", either(region_entry));
    println!("sample {}", with_pmu(plain, worst_sample));
    println!("timestamp {}", timestamp());
    println!("switch {}", either(switch));
    println!("switch_timed {}", with_pmu(plain, switch_timed));
    println!("system_call {}", with_pmu(plain, system_call));
    println!("switch_uncounted {}", cost_of_switching_to(&Task::new()));

    macro_rules! sizes {
        ($($type:ty),+) => {$(println!("size_of_{} {}", stringify!($type), size_of::<$type>());)+};
    }
    sizes!(
        PerCpu, Pmu, Model, Plan, Counts, Reader, Task, Region, Split, Error, PlanError
    );
    sizes!(Rotation<4>, Ring<1024>, Sampler);
}

fn plan(pmu: Pmu, request: &str) -> Plan {
    pmu.model().plan(black_box(request)).expect("a plan")
}

#[inline(always)]
fn raw(register: Register) -> u64 {
    // SAFETY: the kernel is privileged, and reads only the clock and a counter.
    let hardware = unsafe { Hardware::new() };
    hardware.read(register).expect("a register of the CPU's")
}

/// The instructions that `work` takes, by the time base.
fn time(work: impl FnOnce()) -> u64 {
    let start = raw(Register::Ticks);
    work();
    (raw(Register::Ticks) - start) * 1_000_000 / TICKS_PER_MILLISECOND
}

/// The same loop around every body, so that an empty one gives the loop's own cost.
#[inline(never)]
fn repeat<T>(subject: &T, body: impl Fn(&T)) {
    for _ in 0..black_box(RUNS) {
        body(black_box(subject));
    }
}

fn mean(total: u64, runs: u64) -> u64 {
    (total + runs / 2) / runs
}

/// What one call of `body` takes.
fn cost<T>(subject: &T, body: impl Fn(&T)) -> u64 {
    mean(
        time(|| repeat(subject, body)) - time(|| repeat(subject, |_| ())),
        RUNS,
    )
}

fn measure(pmu: Pmu) -> u64 {
    #[inline(never)]
    fn call((pmu, plan): &(Pmu, Plan)) {
        let ((), counts) = pmu.measure(plan, || ()).expect("counts");
        black_box(&counts);
    }
    cost(&(pmu, plan(pmu, TWO_EVENTS)), call)
}

fn read_all(pmu: Pmu) -> u64 {
    #[inline(never)]
    fn call(pmu: &Pmu) {
        let counts = pmu.read().expect("counts");
        black_box(&counts);
    }
    pmu.start(&plan(pmu, TWO_EVENTS)).expect("a start");
    cost(&pmu, call)
}

fn region_entry(pmu: Pmu) -> u64 {
    #[inline(never)]
    fn call(region: &Region) {
        // SAFETY: the kernel is privileged, and has one CPU.
        let _inside = unsafe { region.enter(CPU) };
    }
    let region = Region::new();
    pmu.start(&plan(pmu, TWO_EVENTS)).expect("a start");
    let cost = cost(&region, call);
    assert_eq!(region.entries(), RUNS);
    cost
}

fn read(pmu: Pmu) -> u64 {
    /// The cycles from one raw reading of their counter to the next, with `work` between them.
    #[inline(never)]
    fn cycles(reader: &Reader, work: impl Fn(&Reader) -> u64) -> u64 {
        let start = raw(CYCLES);
        black_box(work(reader));
        raw(CYCLES) - start
    }
    let plan = plan(pmu, EVERY_KIND);
    pmu.start(&plan).expect("a start");
    let costs = (0..plan.events().count()).map(|event| {
        let reader = pmu.reader(event).expect("a running event");
        cycles(black_box(&reader), |it| it.read().expect("a count")) - cycles(&reader, |_| 0)
    });
    costs.max().expect("an event")
}

static RING: Ring<2048> = Ring::new();
const SAMPLER: Sampler = Sampler::new(RING.view());

/// What stamping and weighing a timer's sample adds to it.
fn timestamp() -> u64 {
    #[inline(never)]
    fn plain(address: &u64) {
        SAMPLER.timer(&Interrupted::at(*address), 1);
    }
    #[inline(never)]
    fn stamped(address: &u64) {
        SAMPLER.timer_elapsed(&Interrupted::at(*address));
    }
    let all_kept = |cost| {
        assert_eq!(RING.view().drain(|_| ()).samples as u64, RUNS);
        cost
    };
    all_kept(cost(&0, stamped)) - all_kept(cost(&0, plain))
}

#[cfg_attr(
    not(any(
        target_arch = "powerpc64",
        target_arch = "riscv64",
        target_arch = "aarch64"
    )),
    expect(dead_code)
)]
extern "C" fn take_sample(address: u64) {
    // SAFETY: this is the only CPU, and handlers run with interrupts off.
    let _ = unsafe { CPU.sample(&SAMPLER, &Interrupted::at(address)) };
}

/// The dearest sample in plans of one to four events, with the period on the first or the last.
fn worst_sample(pmu: Pmu) -> u64 {
    let costs = SAMPLED
        .iter()
        .map(|&(request, event)| sample(pmu, request, event));
    costs.max().expect("a case")
}

/// Samples the event of `request` at position `event`, which counts cycles.
fn sample(pmu: Pmu, request: &str, event: usize) -> u64 {
    const PERIOD: u64 = 100_000;
    let workload = || known_loop::<50>((RUNS * PERIOD / 50) as usize);
    let plan = plan(pmu, request)
        .with_period(event, PERIOD)
        .expect("a period");
    let idle = time(workload);

    machine::route_samples();
    interrupts::enable();
    let (sampling, _) = pmu.measure(&plan, || time(workload)).expect("counts");
    interrupts::disable();

    let drained = RING.view().drain(|_| ());
    let samples = drained.samples as u64;
    assert!(samples.abs_diff(RUNS) < RUNS / 50 && drained.lost == 0);
    mean(sampling - idle, samples)
}

fn switch(pmu: Pmu) -> u64 {
    let task = Task::new();
    task.assign(&plan(pmu, FOUR_EVENTS)).expect("a free task");
    let cost = cost_of_switching_to(&task);
    let cycles = task.counts().expect("counts").value(1);
    assert!(cycles >= Some(RUNS), "the task was not counted");
    cost
}

fn timed_task() -> Task {
    let task = Task::new();
    task.assign_clock().expect("a free task");
    task
}

fn switch_timed(_: Pmu) -> u64 {
    cost_of_switching_to(&timed_task())
}

fn system_call(_: Pmu) -> u64 {
    #[inline(never)]
    fn call(cpu: &PerCpu) {
        // SAFETY: this is the only CPU, and interrupts are off.
        unsafe {
            cpu.kernel_entry();
            cpu.kernel_exit();
        }
    }
    let task = timed_task();
    // SAFETY: as above, and `task` is switched out again.
    let switch = |next| unsafe { CPU.switch(next) }.expect("a switch");
    switch(Some(&task));
    let cost = cost(CPU, call);
    switch(None);
    assert!(task.times().expect("times").user > Some(0));
    cost
}

/// What the hook adds to a scheduler that goes to `task` and then to a thread without one.
fn cost_of_switching_to(task: &Task) -> u64 {
    #[inline(never)]
    fn swap_stacks() {
        black_box(());
    }
    #[inline(never)]
    fn schedule<const HOOKED: bool>(next: Option<&Task>) {
        if HOOKED {
            // SAFETY: this is the only CPU, interrupts are off, and `task` is switched out again.
            unsafe { CPU.switch(next) }.expect("a switch");
        }
        swap_stacks();
        black_box(());
    }
    fn round<const HOOKED: bool>(task: &Task) {
        schedule::<HOOKED>(black_box(Some(task)));
        schedule::<HOOKED>(black_box(None));
    }
    let hooked = time(|| repeat(task, round::<true>));
    mean(hooked - time(|| repeat(task, round::<false>)), RUNS)
}
