//! Counts that outgrow the counters, and periods.

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "powerpc64")]
mod power;
#[cfg(real_counters)]
mod real;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
mod riscv;

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::{Options, Plan};
use rig::{Interrupted, interrupts, known_loop, scenarios, timer};

use crate::support::{
    CYCLES_PER_INSTRUCTION, Trapped, cycles_and, exact, on_each_chip, plan, this_cpu,
};

scenarios![
    trapped_long_count_by_interrupt: "trap !wide",
    trapped_long_count_by_tick: "trap !wide",
    trapped_period_beside_a_plain_count: "trap",
    trapped_stop_with_an_overflow_pending: "trap",
];

/// The calls of either handler.
static CALLS: AtomicU32 = AtomicU32::new(0);
/// The periods that have ended, for the first two events.
static FIRED: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];

/// Its length depends on nothing but the library's path, so that a scenario can calibrate it.
fn on_overflow(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    let overflow = unsafe { this_cpu().overflow() };
    assert!(overflow.is_ours());
    CALLS.store(CALLS.load(Relaxed) + 1, Relaxed);
    for event in overflow.fired() {
        FIRED[event].store(FIRED[event].load(Relaxed) + 1, Relaxed);
    }
}

fn on_tick(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    unsafe { this_cpu().tick() };
    CALLS.store(CALLS.load(Relaxed) + 1, Relaxed);
}

fn take_calls() -> u64 {
    CALLS.swap(0, Relaxed).into()
}

fn take_fired() -> [u64; 2] {
    FIRED.each_ref().map(|fired| fired.swap(0, Relaxed).into())
}

fn serve_overflows() {
    take_calls();
    take_fired();
    interrupts::on_counter(on_overflow);
    interrupts::enable();
}

/// Counts past twice the range of the counters, with `pause` as often as the plan asks. Gives
/// `false` if both have 64 bits, which no count outgrows.
fn count_past_the_range(cpu: &Trapped, pause: impl Fn()) -> bool {
    let plan = plan(cpu.pmu, "cycles,instructions");
    let width = |event| plan.placements(event).next().unwrap().counter.width;
    let width @ ..64 = width(0).min(width(1)) else {
        return false;
    };
    let step = plan.tick_interval() / CYCLES_PER_INSTRUCTION;
    let steps = (2_u64 << width) / step + 1;
    let work = || {
        for _ in 0..steps {
            cpu.retire(step);
            pause();
        }
    };
    let ((), counts) = cpu.pmu.measure(&plan, work).unwrap();
    assert_eq!(exact(&counts), cycles_and(steps * step));
    true
}

fn trapped_long_count_by_interrupt() {
    on_each_chip(Options::new().overflow_interrupt(), |cpu| {
        serve_overflows();
        let wrapped = count_past_the_range(cpu, || ());
        // Only one of Arm's two counters can wrap.
        let least = if cfg!(target_arch = "aarch64") { 2 } else { 4 };
        assert!(take_calls() >= least || !wrapped);
        assert_eq!(take_fired(), [0, 0]);
    });
}

fn trapped_long_count_by_tick() {
    on_each_chip(Options::new(), |cpu| {
        timer::start(100_000, on_tick);
        interrupts::enable();
        count_past_the_range(cpu, || {
            take_calls();
            while take_calls() == 0 {}
        });
        timer::stop();
    });
}

fn with_period(cpu: &Trapped, period: u64) -> Plan {
    let plan = plan(cpu.pmu, "cycles,instructions");
    plan.with_period(1, period).unwrap()
}

fn trapped_period_beside_a_plain_count() {
    on_each_chip(Options::new(), |cpu| {
        serve_overflows();
        // Interrupts land every 300 instructions, so most periods are overrun.
        let work = || known_loop::<3>(10_100);
        let ((), counts) = cpu.pmu.measure(&with_period(cpu, 1000), work).unwrap();
        assert_eq!(exact(&counts), cycles_and(30_300));
        assert_eq!(take_fired(), [0, 30]);
    });
}

fn trapped_stop_with_an_overflow_pending() {
    on_each_chip(Options::new(), |cpu| {
        serve_overflows();
        interrupts::disable();
        let work = || cpu.retire(1500);
        let ((), counts) = cpu.pmu.measure(&with_period(cpu, 1000), work).unwrap();
        assert_eq!(exact(&counts), cycles_and(1500));
        // Only an NMI has been served by now. Nothing may be left to follow it.
        take_calls();
        interrupts::enable();
        known_loop::<3>(1000);
        assert_eq!(take_calls(), 0);
    });
}
