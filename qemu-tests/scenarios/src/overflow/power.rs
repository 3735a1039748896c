//! Overflow of QEMU's own POWER counters.

use barepmu::Options;
use rig::{interrupts, println, scenarios, timer};

use super::real::{Run, run};
use super::{on_overflow, on_tick, serve_overflows};
use crate::support::{plan, with_pmu};

scenarios![
    past_32_bits_by_tick: "model=power9 counters icount !hv",
    past_32_bits_by_interrupt: "model=power9 counters icount !hv",
];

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
