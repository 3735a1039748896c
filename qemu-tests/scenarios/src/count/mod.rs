//! Starting, reading and stopping.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod amd;
#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(exact_counters)]
mod exact;
#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
mod mips;
#[cfg(target_arch = "powerpc64")]
mod power;
#[cfg(real_counters)]
mod real;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
mod riscv;

use core::hint::black_box;

use barepmu::{Options, Pmu, Quality};
use rig::{known_loop, scenarios};

use crate::support::{cycles_and, exact, on_each_chip, plan, this_cpu};

scenarios![
    trapped_loops_are_exact: "trap",
    trapped_start_read_reset_stop: "trap",
    ticks_stand_in_for_counters: "icount trap",
];

fn trapped_loops_are_exact() {
    on_each_chip(Options::new(), |cpu| {
        let plan = plan(cpu.pmu, "cycles,instructions");
        for iterations in [0, 1, 1234] {
            let measured = cpu.pmu.measure(&plan, || known_loop::<7>(iterations));
            let ((), counts) = measured.unwrap();
            assert_eq!(exact(&counts), cycles_and(7 * iterations as u64));
        }
    });
}

fn trapped_start_read_reset_stop() {
    on_each_chip(Options::new(), |cpu| {
        let pmu = cpu.pmu;
        known_loop::<4>(50);
        pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
        let instructions = pmu.reader(1).unwrap();
        known_loop::<4>(250);
        assert_eq!(exact(&pmu.read().unwrap()), cycles_and(1000));
        known_loop::<4>(25);
        assert_eq!(instructions.read(), Some(1100));
        pmu.reset().unwrap();
        known_loop::<7>(1);
        assert_eq!(exact(&pmu.stop().unwrap()), cycles_and(7));
        assert_eq!(instructions.read(), None);
    });
}

/// The clock's ticks over `iterations` of a loop of ten instructions.
#[inline(never)]
fn ticks_over(iterations: usize) -> u64 {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let pmu = unsafe { Pmu::ticks_with(this_cpu(), rig::cpu::route(Options::new())) }.unwrap();
    let work = || known_loop::<10>(black_box(iterations));
    let ((), counts) = pmu
        .measure(&plan(pmu, "cycles,instructions"), work)
        .unwrap();
    pmu.release().unwrap();
    assert_eq!(counts.len(), 2);
    assert!(counts.iter().all(|it| it.quality == Quality::NotCounted));
    counts.ticks().expect("ticks")
}

fn ticks_stand_in_for_counters() {
    let [one, two, three] = [100_000, 200_000, 300_000].map(ticks_over);
    assert!(two - one > 9000, "{one} and {two} ticks");
    // Clocks that are slower than the instructions round each reading.
    assert!((three - two).abs_diff(two - one) <= 2);
}
