//! What was counted, and how far each number can be trusted.

mod table;

use core::fmt;

pub(crate) use table::{Grouped, table};

use crate::cpu::Error;
use crate::family::Family;
use crate::hal::{CounterSet, MAX_COUNTERS};
use crate::plan::label::Labels;
use crate::plan::{Label, Plan};

/// A 64-bit count for each event of a plan, in the order of the request.
///
/// It prints as a table like `perf stat`'s.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    labels: Labels,
    values: [u64; MAX_COUNTERS],
    /// Bit n is set if the event at position n had a counter.
    counted: CounterSet,
    quality: Quality,
    ticks: Option<u64>,
}

/// One event's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Count {
    /// The event's name.
    pub label: Label,
    /// The events that the counters saw.
    pub raw: u64,
    /// How `raw` relates to the events that happened.
    pub quality: Quality,
}

/// How a count relates to the events that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Quality {
    /// Every event was counted.
    Exact,
    /// The event shared the counters with others, and had them for part of the time.
    #[non_exhaustive]
    Scaled {
        /// The ticks for which it was counted.
        running: u64,
        /// The ticks of the whole run.
        elapsed: u64,
    },
    /// An unknown part went uncounted, so there were at least this many.
    Partial,
    /// The event never had a counter.
    NotCounted,
}

impl Quality {
    /// Of a count that had its counter all along.
    pub(crate) fn of(damaged: bool) -> Self {
        if damaged { Self::Partial } else { Self::Exact }
    }
}

impl Count {
    /// The best figure there is: the count itself, or the estimate for the whole run if it is
    /// scaled. `None` if the event was not counted.
    pub fn value(&self) -> Option<u64> {
        match self.quality {
            Quality::NotCounted => None,
            Quality::Exact | Quality::Partial => Some(self.raw),
            Quality::Scaled { running, elapsed } => scale(self.raw, elapsed, running),
        }
    }
}

/// `value * times / by`, rounded.
pub(crate) fn scale(value: u64, times: u64, by: u64) -> Option<u64> {
    let product = u128::from(value) * u128::from(times) + u128::from(by / 2);
    Some(u64::try_from(product.checked_div(by.into())?).unwrap_or(u64::MAX))
}

/// A signed, weighted sum of counters that stops at zero.
#[derive(Clone, Copy)]
pub(crate) struct Sum(i64);

impl Sum {
    pub const ZERO: Self = Self(0);

    #[inline(always)]
    pub fn add(&mut self, weight: i8, total: u64) {
        self.0 = self
            .0
            .wrapping_add(total.cast_signed().wrapping_mul(weight.into()));
    }

    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0.max(0).cast_unsigned()
    }
}

impl Counts {
    /// Sums the totals of the counters `counting` into their events.
    #[inline]
    pub(crate) fn new<F: Family>(
        plan: &Plan<F>,
        counting: CounterSet,
        quality: Quality,
        ticks: Option<u64>,
        mut total: impl FnMut(usize) -> u64,
    ) -> Self {
        let mut counts = Self {
            labels: plan.labels,
            values: [0; MAX_COUNTERS],
            counted: CounterSet::EMPTY,
            quality,
            ticks,
        };
        for counter in counting.iter() {
            let event = usize::from(plan.program.event_on(counter));
            if let Some(value) = counts.values.get_mut(event) {
                let mut sum = Sum(value.cast_signed());
                sum.add(plan.program.weight_on(counter), total(counter));
                *value = sum.0.cast_unsigned();
                counts.counted = counts.counted | CounterSet::only(event);
            }
        }
        counts
    }

    /// The number of events.
    pub fn len(&self) -> usize {
        self.labels.len()
    }

    /// Whether there are no events.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The count of the event at this position of the request.
    pub fn get(&self, event: usize) -> Option<Count> {
        Some(Count {
            label: self.labels.get(event)?,
            raw: self.value(event).unwrap_or(0),
            quality: match self.counted.contains(event) {
                true => self.quality,
                false => Quality::NotCounted,
            },
        })
    }

    /// Just the number: `None` if there is no such event, or it was not counted.
    #[inline]
    pub fn value(&self, event: usize) -> Option<u64> {
        let sum = Sum(self.values.get(event)?.cast_signed());
        (self.counted.contains(event) && self.quality != Quality::NotCounted).then(|| sum.value())
    }

    /// The count of the first event called `name`, in any of its spellings.
    pub fn find(&self, name: &str) -> Option<Count> {
        self.iter().find(|count| count.label.is(name))
    }

    /// Every event's count, in the order of the request.
    pub fn iter(&self) -> impl Iterator<Item = Count> + Clone + '_ {
        (0..self.len()).filter_map(|event| self.get(event))
    }

    /// The clock's ticks, if it [stood in](crate::Pmu::ticks) for the counters.
    pub fn ticks(&self) -> Option<u64> {
        self.ticks
    }

    /// Adds counts of the same events, such as another CPU's. If only one side counted, the
    /// sum is partial.
    pub fn add(&mut self, other: &Self) -> Result<(), Error> {
        if self.labels != other.labels || self.counted != other.counted {
            return Err(Error::DifferentEvents);
        }
        for (value, more) in self.values.iter_mut().zip(&other.values) {
            *value = value.wrapping_add(*more);
        }
        if self.quality != other.quality {
            self.quality = Quality::Partial;
        }
        self.ticks =
            (self.ticks.zip(other.ticks)).map(|(ours, theirs)| ours.saturating_add(theirs));
        Ok(())
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        table(f, self.ticks, self.iter())
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.ticks)
            .entries(self.iter())
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Counts {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "counts:");
        if let Some(ticks) = self.ticks {
            defmt::write!(f, " ticks={=u64}", ticks);
        }
        for count in self.iter() {
            defmt::write!(f, " {}={=u64} ({})", count.label, count.raw, count.quality);
        }
    }
}
