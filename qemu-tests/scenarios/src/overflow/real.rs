//! Periods on the counters of QEMU's that really interrupt: POWER's, RISC-V's and Arm's.

use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::{interrupts, known_loop, scenarios};

use super::{serve_overflows, take_calls, take_fired};
use crate::support::{exact, plan, with_pmu};

scenarios![
    periods_end_on_time: "periods icount",
    masked_interrupt_loses_nothing: "periods icount",
];

const LENGTH: usize = 64;

/// A run of a loop: what `N` events counted beyond its instructions, and its interrupts.
pub struct Run<const N: usize> {
    pub excess: [u64; N],
    pub interrupts: u64,
}

#[inline(never)]
pub fn run<const N: usize>(pmu: Pmu, plan: &Plan, instructions: u64) -> Run<N> {
    let iterations = black_box((instructions / LENGTH as u64) as usize);
    take_calls();
    let work = || known_loop::<LENGTH>(iterations);
    let ((), counts) = pmu.measure(plan, work).unwrap();
    Run {
        excess: exact(&counts).map(|count| count.wrapping_sub(iterations as u64 * LENGTH as u64)),
        interrupts: take_calls(),
    }
}

fn periods_end_on_time() {
    const PERIOD: u64 = 100_000;
    with_pmu(Options::new(), |pmu| {
        serve_overflows();
        for (request, event) in [("cycles,instructions", 0), ("instructions,cycles", 1)] {
            let plan = plan(pmu, request).with_period(event, PERIOD).unwrap();
            let work = || known_loop::<LENGTH>(50_000);
            let ((), counts) = pmu.measure(&plan, work).unwrap();
            let (counts, fired) = (exact::<2>(&counts), take_fired());
            assert_eq!(fired[event], counts[event] / PERIOD);
            assert_eq!(fired[1 - event], 0);
            // Firmware starts and stops the counters one after the other.
            let most = counts[event]
                + if rig::offers("sbi") {
                    1000 * fired[event]
                } else {
                    0
                };
            assert!((3_200_000..=most).contains(&counts[1 - event]));
        }
    });
}

fn masked_interrupt_loses_nothing() {
    with_pmu(Options::new(), |pmu| {
        serve_overflows();
        interrupts::disable();
        let plan = plan(pmu, "cycles").with_period(0, 100_000).unwrap();
        let [within, beyond] = [1000, 1_000_000].map(|length| run::<1>(pmu, &plan, length));
        // The stop takes a few instructions to note the pending alert, before it freezes.
        assert!((within.excess[0]..=within.excess[0] + 4).contains(&beyond.excess[0]));
        interrupts::enable();
        known_loop::<3>(1000);
        assert_eq!(take_calls(), 0, "the stop withdraws the alert");
    });
}
