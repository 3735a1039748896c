//! The second CPU.

use core::sync::atomic::Ordering::{AcqRel, Relaxed};
use core::sync::atomic::{AtomicU32, AtomicUsize};

use rig::context::{Context, switch};
use rig::{Interrupted, cpu, interrupts, scenarios, timer};

use super::Tally;
use super::contexts::checked_work;

scenarios![both_cpus_run: "smp", contexts_migrate: "smp"];

fn both_cpus_run() {
    let seen = AtomicU32::new(0);
    cpu::on_both(|| {
        seen.fetch_or(1 << cpu::id(), Relaxed);
        while seen.load(Relaxed) != 0b11 {}
    });
    assert_eq!(seen.into_inner(), 0b11);
}

const WORKERS: usize = 3;
const MOVES_WANTED: u32 = 100;

static HOMES: [Context; 2] = [const { Context::empty() }; 2];
static CONTEXTS: [Context; WORKERS] = [const { Context::empty() }; WORKERS];
static RUNNING: [AtomicUsize; 2] = [AtomicUsize::new(0), AtomicUsize::new(1)];
static WAITING: AtomicUsize = AtomicUsize::new(2);
static MOVES: [Tally; WORKERS] = [const { Tally::new() }; WORKERS];

fn worker(number: usize) -> ! {
    let mut last = cpu::id();
    loop {
        checked_work(number);
        if core::mem::replace(&mut last, cpu::id()) != last {
            MOVES[number].raise();
        }
    }
}

fn preempt(_: &Interrupted) {
    let from = RUNNING[cpu::id()].load(Relaxed);
    let to = if MOVES.iter().all(|moves| moves.get() >= MOVES_WANTED) {
        &HOMES[cpu::id()]
    } else {
        let next = WAITING.swap(from, AcqRel);
        RUNNING[cpu::id()].store(next, Relaxed);
        &CONTEXTS[next]
    };
    // SAFETY: in a handler, and the swap has given `to` to this CPU alone.
    unsafe { switch(&CONTEXTS[from], to) };
}

fn contexts_migrate() {
    for (number, context) in CONTEXTS.iter().enumerate() {
        // SAFETY: no worker runs yet.
        unsafe { context.prepare(worker, number) };
    }
    cpu::on_both(|| {
        let id = cpu::id();
        interrupts::disable();
        timer::start(500_000, preempt);
        // SAFETY: interrupts are masked, and each CPU starts with a worker of its own.
        unsafe { switch(&HOMES[id], &CONTEXTS[id]) };
        assert_eq!(cpu::id(), id);
    });
    assert!(MOVES.iter().all(|moves| moves.get() >= MOVES_WANTED));
}
