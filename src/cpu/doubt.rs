//! Telling when a counter may have gone all the way round unseen.
//!
//! A tally is right while its counter gains less than its range between two folds. No register
//! counts the wraps, so the clock judges: could the event, at its highest rate, have got that far?

use core::ops::BitOr;

use super::PerCpu;
use crate::hal::{CounterSet, Driver, Identity, MAX_SLOTS, Program, Registers};
use crate::plan::PlannerOf;
use crate::plan::planner::Planner;
use crate::sync::{Flag, Word32, Word64};

/// The events in a cycle to allow for in a session that has had a `tick`, whose kernel has undertaken
/// to call it in time. It catches a timer that stalls. The highest rate would also catch one that is
/// on time, on a CPU that runs slower than its model's fastest.
const TICKING_RATE: u64 = 2;

/// What may be missing from some totals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Doubt(u32);

impl Doubt {
    pub const NONE: Self = Self(0);
    /// Events of any slot went uncounted.
    pub const PARTIAL: Self = Self(1 << MAX_SLOTS);
    /// Any slot may have wrapped.
    pub const WRAPPED: Self = Self(Self::PARTIAL.0 - 1);

    #[inline]
    pub fn new(partial: bool, wrapped_slots: u32) -> Self {
        Self(u32::from(partial) << MAX_SLOTS | wrapped_slots)
    }

    #[inline]
    pub fn is_partial(self) -> bool {
        self.0 & Self::PARTIAL.0 != 0
    }

    /// Bit n stands for slot n.
    #[inline]
    pub fn wrapped_slots(self) -> u32 {
        self.0 & Self::WRAPPED.0
    }
}

impl BitOr for Doubt {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

pub struct Wraps {
    /// No counter can wrap in this many ticks.
    safe_ticks: Word64,
    /// The kernel has called `tick` in this session.
    pub ticking: Flag,
    /// The slots that count cycles, and so gain at most one in each.
    cycles: Word32,
    /// The slots that may have wrapped in this session.
    slots: Word32,
}

impl Wraps {
    pub const fn new() -> Self {
        Self {
            safe_ticks: Word64::new(),
            ticking: Flag::new(),
            cycles: Word32::new(),
            slots: Word32::new(),
        }
    }

    /// Starts over, for a run of `program`.
    #[inline]
    pub fn restart(&self, program: &Program) {
        self.ticking.set(false);
        self.cycles.set(program.cycles.into());
        self.slots.set(0);
    }
}

impl<R: Registers> PerCpu<R> {
    const TOP_RATE: u64 = 1 << PlannerOf::<R::Family>::MAX_RATE_LOG2;

    fn cycles_per_tick(&self) -> u64 {
        let known = self.port.cycles_per_tick();
        known.unwrap_or(self.driver.cycles_per_tick()).max(1).into()
    }

    /// Works out how long the counters of the model that has just been claimed are safe.
    #[inline]
    pub(super) fn time_wraps(&self, model: Identity) {
        let masks = (model.free().iter()).map(|counter| self.driver.range(counter).mask);
        let events = masks.fold(u64::MAX, u64::min) / Self::TOP_RATE;
        (self.wraps.safe_ticks).set(events.checked_div(self.cycles_per_tick()).unwrap_or(0));
    }

    /// What the running totals are already known to lack.
    #[inline(always)]
    pub(super) fn known_doubt(&self) -> Doubt {
        Doubt::new(self.damaged.get(), self.wraps.slots.get())
    }

    /// The ticks since the last fold, if a counter can have wrapped in them. The clock's total is
    /// `ticks`.
    #[inline(always)]
    pub(super) fn long_unfolded(&self, ticks: u64) -> Option<u64> {
        let unfolded = ticks.wrapping_sub(self.tallies.clock().sum());
        (unfolded > self.wraps.safe_ticks.get()).then_some(unfolded)
    }

    /// Whether every counter is armed, and is known not to have reached its alarm.
    #[inline(always)]
    pub(super) fn is_short_of_every_alarm(&self) -> bool {
        self.armed.get().len() == self.tallies.slots().len()
            && self.driver.sticky_alert(&self.port) == Some(false)
    }

    /// Notes the slots that may have wrapped since the last fold, as the writer.
    #[inline(always)]
    pub(super) fn note_wraps(&self, ticks: u64) {
        if let Some(unfolded) = self.long_unfolded(ticks) {
            (self.wraps.slots).set(self.wraps.slots.get() | self.may_have_wrapped(unfolded));
        }
    }

    /// Keeps the doubt, before a reload of an overdue counter takes away the signs of it.
    #[cold]
    #[inline(never)]
    pub(super) fn keep_doubt(&self) {
        if let Some(ticks) = self.or_damaged(self.ticks(self.tallies.status())) {
            self.note_wraps(ticks);
        }
    }

    /// The slots that could have gained a whole range more than they show, in `ticks`.
    ///
    /// A counter that interrupts may rightly take for ever, so it needs a sign that its interrupt
    /// went unserved: it or another is far past its alarm, or no counter explains the alert.
    #[cold]
    #[inline(never)]
    pub(super) fn may_have_wrapped(&self, ticks: u64) -> u32 {
        let (armed, cycles) = (
            self.armed.get(),
            ticks.saturating_mul(self.cycles_per_tick()),
        );
        let alert = (!armed.is_empty()).then(|| self.driver.sticky_alert(&self.port));
        let unexplained = alert == Some(Some(true))
            && !matches!(self.driver.overflowed(&self.port, armed), Ok(it) if !it.is_empty());
        let is_overdue = |counter| {
            let raw = self.driver.read(&self.port, counter);
            raw.is_ok_and(|raw| self.driver.range(counter).is_overdue(raw))
        };
        let unserved = unexplained || alert != Some(Some(false)) && armed.iter().any(is_overdue);
        let mut wrapped = CounterSet::EMPTY;
        for (slot, tally) in self.tallies.slots().iter().enumerate() {
            let (counter, slot) = (tally.counter(), CounterSet::only(slot));
            if armed.contains(counter) && alert == Some(Some(false)) {
                continue;
            }
            let rate = match self.wraps.cycles.get() & slot.0 {
                0 if self.wraps.ticking.get() => TICKING_RATE,
                0 => Self::TOP_RATE,
                _ => 1,
            };
            let range = self.driver.range(counter);
            let is_safe = |raw| {
                let seen = tally.plain_total(raw, range.mask).wrapping_sub(tally.sum());
                cycles.saturating_mul(rate).saturating_sub(seen) <= range.mask
                    || armed.contains(counter) && !unserved
            };
            if !self.driver.read(&self.port, counter).is_ok_and(is_safe) {
                wrapped = wrapped | slot;
            }
        }
        wrapped.0
    }
}
