//! Samples from real interrupts. `cargo xtask profile` follows them on to the report.

#[cfg(exact_counters)]
mod exact;
#[cfg(real_counters)]
mod real;

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::sample::{Drained, Interrupted, Ring, Sample, Sampler, Source};
use rig::{interrupts, known_loop, scenarios, timer};

scenarios![
    timer_needs_no_claim: "icount",
    interrupts_may_land_in_a_push_or_a_drain: "trap",
];

static RING: Ring<1024> = Ring::new();
const SAMPLER: Sampler = Sampler::new(RING.view());

fn drain(each: impl FnMut(Sample)) -> Drained {
    RING.view().drain(each)
}

fn in_code(address: u64) -> bool {
    rig::code().contains(&(address as usize))
}

fn timer_needs_no_claim() {
    timer::start(100_000, |state| {
        SAMPLER.timer(&rig::with_stack(state).task(7), 1)
    });
    interrupts::enable();
    known_loop::<50>(200_000);
    timer::stop();
    let taken = drain(|it| {
        assert_eq!((it.source(), it.task()), (Source::Timer, 7));
        assert!(in_code(it.address()), "{it:?}");
    });
    assert!(taken.samples >= 97 && taken.lost == 0, "{taken:?}");
}

/// With interrupts unmasked, the timer is to this code what an NMI is to a handler.
fn interrupts_may_land_in_a_push_or_a_drain() {
    const PUSHES: u32 = 20_000;
    static TICKS: AtomicU32 = AtomicU32::new(0);

    fn push(task: u32, number: u32) {
        let state = Interrupted::at(number.into()).link((!number).into());
        SAMPLER.timer(&state.task(task), task.into());
    }

    fn tick(_: &rig::Interrupted) {
        push(1, TICKS.fetch_add(1, Relaxed));
        timer::start(SAMPLER.jitter(8000) as u32, tick);
    }

    let (mut next, mut seen, mut lost) = ([0; 2], 0, 0);
    let mut collect = || {
        let taken = drain(|it| {
            let (task, number) = (it.task() as usize, it.address() as u32);
            assert_eq!(
                (it.link(), it.period()),
                (Some((!number).into()), task as u64)
            );
            assert!(core::mem::replace(&mut next[task], number + 1) <= number);
        });
        seen += taken.samples as u32;
        lost += taken.lost;
    };
    timer::start(8000, tick);
    interrupts::enable();
    for number in 0..PUSHES {
        push(0, number);
        if number % 100 == 0 {
            collect();
        }
    }
    interrupts::disable();
    collect();
    assert_eq!(seen + lost, PUSHES + TICKS.load(Relaxed));
    assert!(lost > 0, "no interrupt landed in a push");
}
