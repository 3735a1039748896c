//! The part of a plan that runs: what a planner hands to a driver.

use crate::hal::{CounterSet, MAX_CORE_COUNTERS, MAX_COUNTERS};

/// Register values, and the event that each counter serves. It holds no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Program {
    /// Control register values, in an order that the family's planner and driver agree on.
    pub words: [u64; MAX_COUNTERS],
    /// The counters that hold a count.
    pub counting: CounterSet,
    /// Those, and the ones taken for another use: the upper half of a pair, a sampling unit.
    pub occupied: CounterSet,
    /// The counters whose count is shared with other cores.
    pub shared: CounterSet,
    /// The counters that have a period.
    pub periodic: CounterSet,
    /// For each occupied counter, the position of its event in the request.
    pub events: [u8; MAX_COUNTERS],
    /// For each counting counter, its factor in its event's sum.
    pub weights: [i8; MAX_COUNTERS],
    /// For each periodic counter, the number of events between two interrupts.
    pub periods: [u64; MAX_CORE_COUNTERS],
    /// A hash of what is counted where, which tells plans apart. Only `EMPTY` has 0.
    pub fingerprint: u32,
}

impl Program {
    pub const EMPTY: Self = Self {
        words: [0; MAX_COUNTERS],
        counting: CounterSet::EMPTY,
        occupied: CounterSet::EMPTY,
        shared: CounterSet::EMPTY,
        periodic: CounterSet::EMPTY,
        events: [0; MAX_COUNTERS],
        weights: [0; MAX_COUNTERS],
        periods: [0; MAX_CORE_COUNTERS],
        fingerprint: 0,
    };

    /// The position of the event that `counter` serves.
    #[inline(always)]
    pub fn event_on(&self, counter: usize) -> u8 {
        self.events.get(counter).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn weight_on(&self, counter: usize) -> i8 {
        self.weights.get(counter).copied().unwrap_or(0)
    }

    /// The period of `counter`, or 0 if it has none.
    #[inline(always)]
    pub fn period_on(&self, counter: usize) -> u64 {
        self.periods.get(counter).copied().unwrap_or(0)
    }

    /// The counters whose sum is the count of the event at this position.
    pub fn counters_of(&self, event: usize) -> CounterSet {
        (self.counting.iter())
            .filter(|&counter| usize::from(self.event_on(counter)) == event)
            .fold(CounterSet::EMPTY, |set, counter| {
                set | CounterSet::only(counter)
            })
    }

    /// Whether each counter counts the same thing in both, whatever their periods.
    pub fn counts_like(&self, other: &Self) -> bool {
        (self.counting, &self.words) == (other.counting, &other.words)
    }
}
