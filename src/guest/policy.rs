//! What a hypervisor lets its guests have.

use core::marker::PhantomData;

use super::filter::{Filter, Kind};
use crate::family::{Family, Native};
use crate::hal::CounterSet;
use crate::plan::{Model, PlanError};

/// The limits on a guest's counters. One policy can serve many virtual CPUs, and is no part of
/// their snapshots.
#[derive(Clone, Debug)]
pub struct Policy<F: Family = Native> {
    pub(super) kept: CounterSet,
    pub(super) min_period: u64,
    pub(super) filter: Filter,
    family: PhantomData<F>,
}

impl<F: Family> Policy<F> {
    /// The default policy. Guests may count any event, on all the counters that the host's running
    /// plan leaves, and each counter interrupts the host at most once in 10,000 events.
    pub const fn new() -> Self {
        Self {
            kept: CounterSet::EMPTY,
            min_period: 10_000,
            filter: Filter::NONE,
            family: PhantomData,
        }
    }

    /// Never lends the host's first `counters` counters, even while no plan uses them, so that
    /// guests fare the same whether or not the host is counting.
    ///
    /// It has no effect on POWER, the RM7000 and the RM9000. Their counters share controls, so the
    /// host's are swapped out while a guest runs, and each side has all the counters in its turn.
    #[must_use]
    pub const fn host_keeps(mut self, counters: usize) -> Self {
        self.kept = CounterSet::span(0, if counters < 32 { counters } else { 32 });
        self
    }

    /// Lets each of a guest's counters interrupt the host at most once in `events` events.
    ///
    /// The guest's counts stay exact. An overflow that comes sooner is found at the next exit.
    /// On POWER and MIPS, more than 2^31 has the effect of 2^31.
    #[must_use]
    pub const fn min_period(mut self, events: u64) -> Self {
        self.min_period = events;
        self
    }

    /// Adds `events` to the allow list for guests of `model`. Once a policy has such a list, a
    /// counter that is set to any other event stands still.
    ///
    /// `events` are native names, presets, names of perf's or PAPI's, or raw codes, and mean what
    /// they do in a request. Each stands for the whole of every event that it adds up: in all its
    /// encodings, on every counter, and with any unit mask or modifier. A name with a mask, a dot
    /// or a modifier is therefore refused.
    ///
    /// ```
    /// use barepmu::{amd::ZEN3, guest::Policy};
    ///
    /// let mut policy = Policy::new();
    /// policy.allow(ZEN3, "cycles, instructions, r0c2")?;
    /// assert!(policy.deny(ZEN3, "branch-misses").is_err());
    /// # Ok::<(), barepmu::PlanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The model has no such event, the list's 64 encodings are used up, or the policy has a deny
    /// list or one for another model. Nothing has changed.
    pub fn allow(&mut self, model: Model<F>, events: &str) -> Result<(), PlanError> {
        self.filter.extend(Kind::Allow, model, events)
    }

    /// Keeps guests of `model` from counting `events`, which are written as for
    /// [`allow`](Self::allow). On POWER this can also stop other events that share their selectors.
    ///
    /// # Errors
    ///
    /// As for `allow`.
    pub fn deny(&mut self, model: Model<F>, events: &str) -> Result<(), PlanError> {
        self.filter.extend(Kind::Deny, model, events)
    }
}

impl<F: Family> Default for Policy<F> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Policy<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Policy {{ host_keeps: {}, min_period: {}, list: {}, patterns: {} }}",
            self.kept.len(),
            self.min_period,
            self.filter.list,
            self.filter.patterns.as_slice(),
        );
    }
}
