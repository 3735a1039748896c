//! Preemption.

use core::hint::black_box;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rig::context::{Context, switch};
use rig::{Interrupted, interrupts, scenarios, timer};

use super::Tally;

scenarios![take_turns: "trap"];

/// The scenario's own, and then two workers.
static CONTEXTS: [Context; 3] = [const { Context::empty() }; 3];
static CURRENT: AtomicUsize = AtomicUsize::new(0);
static ROUNDS: [Tally; 3] = [const { Tally::new() }; 3];

/// Sums in many registers, so that one that a switch loses shows.
pub(super) fn checked_work(seed: usize) {
    let mut sums = [0; 12];
    for _ in 0..100 {
        for (weight, sum) in sums.iter_mut().enumerate() {
            *sum += black_box(seed + weight);
        }
    }
    assert_eq!(sums, core::array::from_fn(|weight| 100 * (seed + weight)));
}

fn worker(number: usize) -> ! {
    loop {
        checked_work(number);
        ROUNDS[number].raise();
    }
}

fn preempt(_: &Interrupted) {
    let from = CURRENT.load(Relaxed);
    let to = (from + 1) % CONTEXTS.len();
    CURRENT.store(to, Relaxed);
    // SAFETY: in a handler, on the only CPU, and `from` is the one context that runs.
    unsafe { switch(&CONTEXTS[from], &CONTEXTS[to]) };
}

pub(super) fn take_turns() {
    for number in [1, 2] {
        ROUNDS[number].take();
        // SAFETY: the workers are not running.
        unsafe { CONTEXTS[number].prepare(worker, number) };
    }
    timer::start(50_000, preempt);
    interrupts::enable();
    while ROUNDS[1].get() < 200 || ROUNDS[2].get() < 200 {
        checked_work(0);
    }
    timer::stop();
    assert_eq!(CURRENT.load(Relaxed), 0);
}
