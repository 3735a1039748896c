//! Long counts on QEMU's own Arm counters, and the line that they interrupt on.

use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::machine::{counter_line, in_user_mode};
use rig::{interrupts, known_loop, scenarios, timer};

use super::{on_tick, serve_overflows, take_calls};
use crate::support::{exact, plan, with_pmu};

scenarios![
    past_32_bits_by_tick: "long",
    past_32_bits_by_interrupt: "long !wide",
    wide_counters_need_no_interrupt: "long wide",
    ticks_keep_a_count: "raspi3",
    a_disabled_line_holds_the_interrupt_back: "periods icount",
];

const LONG: u64 = (1 << 32) + (1 << 27);

/// What the events count beyond a loop at EL0, where they see no handler.
#[inline(never)]
fn excess(pmu: Pmu, plan: &Plan, instructions: u64) -> [u64; 2] {
    let iterations = black_box(instructions as usize / 64);
    let work = || in_user_mode(|| known_loop::<64>(iterations));
    exact(&pmu.measure(plan, work).unwrap().1).map(|count| count.wrapping_sub(instructions))
}

/// Gives the number of calls that the handlers had in the long count.
fn count_past_32_bits(options: Options) -> u64 {
    with_pmu(options, |pmu| {
        let plan = plan(pmu, "cycles:u,instructions:u");
        let short = excess(pmu, &plan, 64);
        take_calls();
        assert_eq!(excess(pmu, &plan, LONG), short);
        take_calls()
    })
}

fn past_32_bits_by_tick() {
    timer::start(100_000_000, on_tick);
    assert!(count_past_32_bits(Options::new()) >= 42);
}

fn past_32_bits_by_interrupt() {
    serve_overflows();
    // QEMU notices the overflow of an event counter only at an exception. This one tells the
    // library nothing.
    timer::start(100_000_000, |_| ());
    assert!(count_past_32_bits(Options::new().overflow_interrupt()) >= 2);
}

fn wide_counters_need_no_interrupt() {
    serve_overflows();
    assert_eq!(count_past_32_bits(Options::new().overflow_interrupt()), 0);
}

/// The count includes the ticks, so only the cycle counter, which cannot wrap, can judge it.
fn ticks_keep_a_count() {
    with_pmu(Options::new(), |pmu| {
        timer::start(100_000_000, on_tick);
        interrupts::enable();
        let run = super::real::run(pmu, &plan(pmu, "cycles,instructions"), LONG);
        let [cycles, instructions] = run.excess;
        assert!(
            run.interrupts >= 42 && cycles < 1000 * run.interrupts,
            "{cycles}"
        );
        assert_eq!(instructions, cycles);
    });
}

fn a_disabled_line_holds_the_interrupt_back() {
    with_pmu(Options::new(), |pmu| {
        let line = counter_line();
        serve_overflows();
        line.disable();
        pmu.start(&plan(pmu, "cycles").with_period(0, 100_000).unwrap())
            .unwrap();
        assert!(!line.is_pending());
        known_loop::<50>(2500);
        assert_eq!((take_calls(), line.is_pending()), (0, true));
        line.enable();
        known_loop::<3>(10);
        assert_eq!((take_calls(), line.is_pending()), (1, false));
    });
}
