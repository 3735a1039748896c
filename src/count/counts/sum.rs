//! From the totals of slots to the count of an event.

use crate::cpu::Doubt;
use crate::hal::{CounterSet, Program};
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

/// The events that have one of the slots that may have wrapped. Bit n stands for position n.
#[inline]
pub(crate) fn wrapped_events(program: &Program, doubt: Doubt) -> u32 {
    let slots = CounterSet(doubt.wrapped_slots()).iter();
    let uses = slots.filter_map(|slot| program.slots().get(slot));
    uses.map(|it| it.event.into()).collect::<CounterSet>().0
}

/// A slot's total, wherever it is kept.
pub(crate) trait Total {
    fn value(&self) -> u64;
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
