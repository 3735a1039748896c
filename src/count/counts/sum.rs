//! From the totals of slots to the count of an event.

use crate::cpu::Doubt;
use crate::hal::{CounterSet, MAX_EVENTS, Program, Use, events_in};
use crate::sync::{Accumulator, Word64};

/// A signed, weighted sum of counters that stops at zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sum(pub(super) i64);

impl Sum {
    pub const ZERO: Self = Self(0);

    /// The count of the event at this position, if it had counters.
    pub fn of(program: &Program, event: usize, totals: &[u64]) -> Option<u64> {
        let mut sum = None;
        for (slot, weight) in program.terms(event) {
            sum.get_or_insert(Self::ZERO)
                .add(weight, *totals.get(slot)?);
        }
        sum.map(Self::value)
    }

    #[inline]
    pub fn add(&mut self, weight: i8, total: u64) {
        self.0 = self
            .0
            .wrapping_add(total.cast_signed().wrapping_mul(weight.into()));
    }

    #[inline]
    pub fn value(self) -> u64 {
        self.0.max(0).cast_unsigned()
    }
}

/// The positions of the events that have one of the slots that may have wrapped.
#[inline]
pub(crate) fn wrapped_events(uses: &[Use], doubt: Doubt) -> CounterSet {
    events_in(uses, CounterSet(doubt.wrapped_slots()))
}

/// A slot's total, wherever it is kept.
pub(crate) trait Total {
    fn value(&self) -> u64;

    /// The event and the weight of each total in a list of these.
    #[inline(always)]
    fn uses(program: &Program) -> &[Use; MAX_EVENTS] {
        &program.uses
    }
}

/// A list of sums has one for each event, in order.
impl Total for Sum {
    #[inline]
    fn value(&self) -> u64 {
        self.0.cast_unsigned()
    }

    #[inline(always)]
    fn uses(_: &Program) -> &[Use; MAX_EVENTS] {
        &const {
            let (mut uses, mut event) = (Program::EMPTY.uses, 0);
            while event < MAX_EVENTS {
                (uses[event].event, uses[event].weight) = (event as u8, 1);
                event += 1;
            }
            uses
        }
    }
}

impl Total for u64 {
    #[inline]
    fn value(&self) -> u64 {
        *self
    }
}

impl Total for Accumulator {
    #[inline]
    fn value(&self) -> u64 {
        self.get()
    }
}

impl Total for Word64 {
    #[inline]
    fn value(&self) -> u64 {
        self.get()
    }
}
