//! Samples from the overflow of QEMU's own counters.

use barepmu::Options;
use barepmu::sample::{Interrupted, Source, Stack};
use rig::{interrupts, known_loop, scenarios};

use super::{SAMPLER, drain, in_code};
use crate::support::{exact, plan, this_cpu, with_pmu};

scenarios![
    periods_add_up_to_the_count: "periods icount",
    the_shortest_period_is_throttled: "periods icount",
    a_wild_stack_pointer_cannot_fault: "periods icount",
];

/// Samples the cycles of a loop, and gives their count.
fn profile(period: u64, handler: interrupts::Handler) -> u64 {
    with_pmu(Options::new(), |pmu| {
        interrupts::on_counter(handler);
        interrupts::enable();
        let plan = plan(pmu, "cycles").with_period(0, period).unwrap();
        let ((), counts) = pmu.measure(&plan, || known_loop::<50>(40_000)).unwrap();
        exact::<1>(&counts)[0]
    })
}

fn sample(state: Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    assert!(unsafe { this_cpu().sample(&SAMPLER, &state) }.is_ours());
}

fn periods_add_up_to_the_count() {
    let count = profile(20_000, |state| sample(rig::with_stack(state)));
    let mut sum = 0;
    let taken = drain(|it| {
        assert_eq!(it.source(), Source::Event(0));
        // This kernel keeps no frame pointers, and only POWER needs none.
        let has_callers = it.callers().any(in_code) || !cfg!(target_arch = "powerpc64");
        assert!(in_code(it.address()) && has_callers, "{it:?}");
        sum += it.period();
    });
    assert_eq!((taken.lost, taken.throttled), (0, 0));
    assert!((sum..sum + 22_500).contains(&count), "{sum} of {count}");
}

fn the_shortest_period_is_throttled() {
    const SHORTEST: u64 = if cfg!(target_arch = "powerpc64") {
        1
    } else {
        2
    };
    profile(SHORTEST, |state| sample(Interrupted::at(state.pc() as u64)));
    let taken = drain(|_| ());
    assert!(taken.throttled > 0 && taken.lost == 0, "{taken:?}");
}

fn a_wild_stack_pointer_cannot_fault() {
    profile(20_000, |state| {
        let (wild, bounds) = (0xdead << (usize::BITS - 16), rig::boot_stack());
        // SAFETY: all of the boot stack is mapped.
        let stack = unsafe {
            match cfg!(target_arch = "powerpc64") {
                true => Stack::back_chain(wild, bounds),
                false if cfg!(target_arch = "aarch64") => Stack::frame_records(wild, bounds),
                false => Stack::riscv_frame_pointers(wild, bounds),
            }
        };
        sample(Interrupted::at(state.pc() as u64).stack(stack));
    });
    assert!(drain(|it| assert_eq!(it.callers().count(), 0)).samples >= 90);
}
