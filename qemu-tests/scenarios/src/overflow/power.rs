//! Overflow of QEMU's own POWER counters.

use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::{interrupts, known_loop, println, scenarios, timer};

use super::{on_overflow, on_tick, serve_overflows, take_calls, take_fired};
use crate::support::{exact, plan, with_pmu};

scenarios![
    past_32_bits_by_tick: "model=power9 counters icount !hv",
    past_32_bits_by_interrupt: "model=power9 counters icount !hv",
    periods_end_on_time: "counters icount",
    masked_interrupt_loses_nothing: "counters icount",
];

const LENGTH: usize = 64;

/// A run of a loop: what `N` events counted beyond its instructions, and its interrupts.
struct Run<const N: usize> {
    excess: [u64; N],
    interrupts: u64,
}

#[inline(never)]
fn run<const N: usize>(pmu: Pmu, plan: &Plan, instructions: u64) -> Run<N> {
    let iterations = black_box(instructions as usize / LENGTH);
    take_calls();
    let work = || known_loop::<LENGTH>(iterations);
    let ((), counts) = pmu.measure(plan, work).unwrap();
    Run {
        excess: exact(&counts).map(|count| count.wrapping_sub((iterations * LENGTH) as u64)),
        interrupts: take_calls(),
    }
}

/// Requires `long` to have counted its loop, what `quiet` added to that, and for each
/// interrupt what the one of `single` added.
fn assert_calibrated<const N: usize>(quiet: Run<N>, single: Run<N>, long: Run<N>) {
    assert_eq!([quiet.interrupts, single.interrupts], [0, 1]);
    assert!(long.interrupts > 1);
    for event in 0..N {
        let (base, times) = (quiet.excess[event], long.interrupts);
        let each = single.excess[event] - base;
        println!("the loop plus {base}, and {each} for each of {times} interrupts");
        assert!(base < 10_000 && each < 100_000);
        assert_eq!(long.excess[event], base + each * times);
    }
}

fn past_32_bits_by_tick() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let period = 50_000_000;
        assert!(period <= plan.tick_interval());
        interrupts::enable();
        let [quiet, single, long] = [1000, period * 3 / 2, (1 << 32) + period / 2].map(|length| {
            timer::start(period as u32, on_tick);
            run::<2>(pmu, &plan, length)
        });
        timer::stop();
        assert_calibrated(quiet, single, long);
    });
}

/// On the cycle event only: QEMU drops the instructions of the block in which they overflow.
fn past_32_bits_by_interrupt() {
    with_pmu(Options::new().overflow_interrupt(), |pmu| {
        let plan = plan(pmu, "cycles");
        serve_overflows();
        // A stopped decrementer still interrupts after four seconds, unless it is put off again.
        interrupts::on_counter(|state| {
            timer::stop();
            on_overflow(state);
        });
        let [quiet, single, long] = [1000, (1 << 31) + 1000, (1 << 32) + 1000].map(|length| {
            timer::stop();
            run::<1>(pmu, &plan, length)
        });
        assert_calibrated(quiet, single, long);
    });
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
            assert!((3_200_000..=counts[event]).contains(&counts[1 - event]));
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
