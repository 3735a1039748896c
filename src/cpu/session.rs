//! Putting a program on the counters and taking it off: the steps that the whole CPU, tasks
//! and sleep have in common. All of them are the writer's, with the counters frozen.

use core::ptr;
use core::sync::atomic::Ordering::Relaxed;

use super::tally::SESSION_STEP;
use super::{DriverOf, Owner, PerCpu, Snapshot, Standing, rarely};
use crate::cpu::Error;
use crate::hal::{CounterSet, Driver, Fault, Loaded, Program, Registers};
use crate::plan::Plan;
use crate::sync::in_order;

/// A frozen counter's last reading.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub total: u64,
    /// The events left before its interrupt, modulo the counter's range.
    pub left: u64,
}

/// The events from a fresh start to a counter's first interrupt.
#[inline(always)]
pub(crate) fn first_span<D: Driver>(program: &Program, counter: usize) -> u64 {
    match program.periods.get(counter) {
        Some(&period) if period != 0 => period,
        _ => D::MAX_PERIOD,
    }
}

impl<R: Registers> PerCpu<R> {
    /// Refuses unless the counters are claimed and nobody's.
    #[inline(always)]
    pub(super) fn vacant(&self) -> Result<(), Error> {
        if self.owner.is(Owner::Nobody) {
            return self.awake();
        }
        rarely();
        if self.owner.is(Owner::Task) {
            Err(Error::TaskCounting)
        } else {
            Err(Error::CpuCounting)
        }
    }

    #[inline(always)]
    pub(crate) fn awake(&self) -> Result<(), Error> {
        if self.standing.is(Standing::Claimed) {
            return Ok(());
        }
        rarely();
        if self.standing.is(Standing::Suspended) {
            Err(Error::Suspended)
        } else {
            Err(Error::NotClaimed)
        }
    }

    /// Refuses a plan that was made for other counters than these, which are claimed.
    #[inline(always)]
    pub(super) fn admit(&self, plan: &Plan<R::Family>) -> Result<(), Error> {
        let (planned, program) = (plan.model.identity, &plan.program);
        let model = self.model.get();
        if planned.id != model.id || planned.ticks_only {
            rarely();
            return Err(Error::WrongModel);
        }
        let unavailable = program.occupied - model.free();
        let Some(counter) = unavailable.first() else {
            return self.driver.check(planned, program);
        };
        rarely();
        match (unavailable - model.counters).is_empty() {
            true => Err(Error::CounterBusy {
                event: program.event_on(counter),
            }),
            false => Err(Error::WrongModel),
        }
    }

    /// Numbers a new session, and gives the state of its running tallies.
    #[inline(always)]
    pub(super) fn next_session(&self) -> u32 {
        let session = self.session.get().wrapping_add(SESSION_STEP);
        self.session.set(session);
        self.damaged.set(false);
        self.tallies.running(session, self.driver.rolls_back())
    }

    /// Sets a counter to interrupt after `left` more events, and gives its value.
    #[inline(always)]
    pub(super) fn preload(&self, counter: usize, left: u64) -> Result<u64, Fault> {
        let raw = self.driver.alarm().wrapping_sub(left) & DriverOf::<R>::COUNT_MASK;
        self.driver.write(&self.port, counter, raw)?;
        Ok(raw)
    }

    // Where a counter's number is part of the instruction, an access by number is a tree of
    // branches. Loops share this one for reads, and the one in `reload` for writes.
    #[inline(never)]
    pub(super) fn read_any(&self, counter: usize) -> Result<u64, Fault> {
        self.driver.read(&self.port, counter)
    }

    /// Loads `program` to count from zero. It must stay where it is while it is pointed at.
    #[inline]
    pub(super) fn begin(&self, program: &Program, owner: Owner) -> Result<(), Error> {
        self.loading.with_interrupts_off(|()| {
            let loaded = (self.driver).load(&self.port, program, self.mode(program, false))?;
            let state = self.next_session();
            let begin = |counter| {
                let span = first_span::<DriverOf<R>>(program, counter);
                self.spans.set(counter, span);
                self.tallies.begin(counter, 0, state);
                self.reload(counter, 0, span)
            };
            (program.counting.iter().try_for_each(begin))
                .and_then(|()| self.rebase(loaded.free_running))
                .inspect_err(|_| self.unload())?;
            self.open(program, loaded, owner);
            Ok(())
        })
    }

    /// Makes the counters, each with its tally begun, visible to readers and hooks.
    /// Only the thaw is left to do.
    #[inline(always)]
    pub(super) fn open(&self, program: &Program, loaded: Loaded, owner: Owner) {
        self.free_running.set(loaded.free_running);
        self.point_at(program);
        self.watch(program, loaded.armed);
        self.fingerprint.set(Snapshot::fingerprint(program));
        self.counting.set(program.counting);
        self.owner.set(owner);
        self.running.set(true);
    }

    /// Says where later writers find the loaded program.
    #[inline(always)]
    pub(super) fn point_at(&self, program: &Program) {
        self.program
            .store(ptr::from_ref(program).cast_mut(), Relaxed);
    }

    /// Tells the overflow hook which counters will interrupt.
    #[inline(always)]
    pub(super) fn watch(&self, program: &Program, armed: CounterSet) {
        self.armed.set(armed);
        if !armed.is_empty() && !program.periodic.is_empty() && !self.driver.rolls_back() {
            self.sole.find(program, armed);
        }
    }

    /// Counts on from where the counters that ignore writes really are.
    #[inline(always)]
    pub(super) fn rebase(&self, free_running: CounterSet) -> Result<(), Fault> {
        for counter in free_running.iter() {
            self.tallies.resume(counter, self.read_any(counter)?);
        }
        Ok(())
    }

    /// Stops the counters. It comes before the writer's turn, to be the first thing done.
    #[inline(always)]
    pub(crate) fn freeze(&self) {
        self.running.set(false);
        in_order();
        self.note(self.driver.freeze(&self.port));
    }

    /// Starts the counters. It comes after the writer's turn, to be the last thing done.
    #[inline(always)]
    pub(crate) fn thaw(&self) {
        self.note(self.driver.thaw(&self.port));
    }

    /// Remembers a fault that has nobody to be returned to, so that the counts say so.
    #[inline(always)]
    pub(super) fn note<T>(&self, result: Result<T, Fault>) {
        if result.is_err() {
            self.damaged.set(true);
        }
    }

    #[inline(always)]
    pub(super) fn last_reading(&self, counter: usize) -> Result<Reading, Fault> {
        let raw = self.read_any(counter)?;
        Ok(Reading {
            total: self.tallies.total(counter, raw, DriverOf::<R>::COUNT_MASK),
            left: self.left_at_stop(counter, raw),
        })
    }

    /// The events that a counter which was stopped at `raw` had left before its interrupt.
    #[inline(always)]
    pub(super) fn left_at_stop(&self, counter: usize, raw: u64) -> u64 {
        let left = self.driver.alarm().wrapping_sub(raw);
        if DriverOf::<R>::LATE_INTERRUPTS
            && self.armed.get().contains(counter)
            && Self::has_overflowed(left)
        {
            self.expect_late_interrupts(1);
        }
        left
    }

    #[inline(always)]
    pub(super) fn has_overflowed(left: u64) -> bool {
        left.wrapping_sub(1) & DriverOf::<R>::COUNT_MASK > DriverOf::<R>::COUNT_MASK / 2
    }

    /// Where a counter that was stopped with `left` events to go starts again.
    ///
    /// If it had overflowed and was not served, a period interrupts as soon as it can, and a
    /// plain count gets its whole range back. Otherwise it goes on from its old value, so that
    /// user mode can take differences across a switch.
    #[inline(always)]
    pub(super) fn continuation(
        program: &Program,
        armed: CounterSet,
        counter: usize,
        left: u64,
    ) -> u64 {
        if !(armed.contains(counter) && Self::has_overflowed(left)) {
            left
        } else if program.periodic.contains(counter) {
            DriverOf::<R>::MIN_PERIOD
        } else {
            DriverOf::<R>::MAX_PERIOD
        }
    }

    /// Pins every total, and takes the program off the counters.
    pub(super) fn park(&self) {
        for counter in self.counting.get().iter() {
            match self.last_reading(counter) {
                Ok(reading) => {
                    self.tallies.hold(counter, reading.total);
                    self.left.set(counter, reading.left);
                }
                Err(_) => {
                    self.tallies.hold(counter, self.tallies.held(counter));
                    self.damaged.set(true);
                }
            }
        }
        self.unload();
    }

    #[inline(always)]
    pub(super) fn unload(&self) {
        self.armed.set(CounterSet::EMPTY);
        self.sole.clear();
        in_order();
        self.note(self.driver.unload(&self.port));
    }

    /// Ends a session that has been parked.
    pub(super) fn dismiss(&self) {
        let counting = self.counting.get();
        self.close();
        counting
            .iter()
            .for_each(|counter| self.tallies.end(counter));
    }

    /// Hides the session from readers and hooks.
    #[inline(always)]
    pub(super) fn close(&self) {
        self.owner.set(Owner::Nobody);
        self.counting.set(CounterSet::EMPTY);
        self.program.store(ptr::null_mut(), Relaxed);
    }
}
