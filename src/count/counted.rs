//! A copy of an account's totals, to add up or to label.

use crate::cpu::{Doubt, Totals};
use crate::hal::{Few, MAX_SLOTS};

/// Totals as of one moment.
#[derive(Clone, Copy)]
pub struct Counted {
    /// One for each slot, or none if the plan has had no counters.
    pub events: Few<u64, MAX_SLOTS>,
    pub ticks: Option<u64>,
    pub doubt: Doubt,
}

impl Counted {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            events: Few::new(),
            ticks: None,
            doubt: Doubt::NONE,
        }
    }

    /// Becomes a copy of `totals`.
    pub fn read(&mut self, totals: &Totals) {
        totals.read(|(slots, ticks, doubt)| {
            self.events.refill(slots, |_, total| total.get());
            (self.ticks, self.doubt) = (ticks, doubt);
        });
    }

    /// Adds what the same plan has counted elsewhere.
    pub fn add(&mut self, totals: &Totals) {
        let mut other = Self::new();
        other.read(totals);
        if self.events.is_empty() {
            self.events.refill(&other.events, |_, _| 0);
        }
        for (events, more) in self.events.iter_mut().zip(&*other.events) {
            *events = events.wrapping_add(*more);
        }
        if let Some(more) = other.ticks {
            self.ticks = Some(self.ticks.unwrap_or(0).wrapping_add(more));
        }
        self.doubt = self.doubt | other.doubt;
    }

    /// Adds itself to `totals`, as their only writer.
    pub fn add_to(&mut self, totals: &Totals) {
        self.add(totals);
        totals.doubt(self.doubt);
        totals.set(&self.events, self.ticks);
    }
}
