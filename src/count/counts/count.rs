//! One event's count, and how far it can be trusted.

use crate::plan::Label;

/// One event's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Count {
    /// The event's name.
    pub label: Label,
    /// The number of events that the counters saw, without any scaling.
    pub raw: u64,
    /// How `raw` relates to the events that happened.
    pub quality: Quality,
    /// It is partial only because a counter may have wrapped unseen.
    pub(crate) wrapped: bool,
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
    /// An unknown part went uncounted, or a counter may have wrapped with no hook to see it. The
    /// count is therefore a lower bound.
    Partial,
    /// The event never had a counter.
    NotCounted,
}

impl Quality {
    /// The quality of a count that had its counter all along.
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
