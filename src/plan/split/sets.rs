//! The sets of events that a split tries to keep together, and where they have gone.
//!
//! In a set, bit n stands for the event at position n.

use crate::hal::CounterSet;
use crate::plan::Request;
use crate::plan::label::{Labels, Marks};
use crate::plan::metrics::Sheet;

/// The plan that each event of a request goes to.
#[derive(Clone, Copy)]
pub struct Parts {
    homes: [u8; Request::MAX_EVENTS],
    pub len: usize,
}

impl Parts {
    pub const EMPTY: Self = Self {
        homes: [u8::MAX; Request::MAX_EVENTS],
        len: 0,
    };

    pub fn events_of(&self, part: usize) -> u32 {
        let homes = self.homes.iter().rev();
        let events = homes.fold(0, |set, &home| {
            set << 1 | u32::from(usize::from(home) == part)
        });
        if part < self.len { events } else { 0 }
    }

    pub fn has(&self, event: usize) -> bool {
        self.homes.get(event) != Some(&u8::MAX)
    }

    pub fn add(&mut self, part: usize, event: usize) {
        if let Some(home) = self.homes.get_mut(event) {
            *home = part as u8;
        }
        self.len = self.len.max(part.saturating_add(1));
    }
}

/// The runs of events that must stay together.
#[derive(Clone, Copy)]
pub struct Bundles {
    pub events: u32,
    /// The events that are in the same braces as the one before.
    pub joined: u32,
}

impl Bundles {
    pub fn iter(self) -> impl Iterator<Item = u32> {
        CounterSet(self.events & !self.joined)
            .iter()
            .map(move |first| {
                let followers = (self.joined >> 1)
                    .unbounded_shr(first as u32)
                    .trailing_ones();
                CounterSet::span(first, followers as usize + 1).0
            })
    }
}

/// Yields the sets in the order in which they are placed: the events in braces, from the most to the
/// fewest; all of top-down; each metric; and then every event that is still without a plan.
pub struct Sets {
    /// Those that have not been yielded.
    bundles: Bundles,
    /// Where to look for the next modifiers under which metrics were asked for.
    next: usize,
    marks: Marks,
    /// The metrics that are left with those.
    metrics: CounterSet,
}

impl Sets {
    pub fn new(bundles: Bundles) -> Self {
        Self {
            bundles,
            next: 0,
            marks: Marks::default(),
            metrics: CounterSet::EMPTY,
        }
    }

    #[inline(never)]
    pub fn next(&mut self, labels: &Labels<{ Request::MAX_EVENTS }>, parts: &Parts) -> Option<u32> {
        let largest = self
            .bundles
            .iter()
            .min_by_key(|bundle| bundle.count_zeros());
        if let Some(bundle) = largest.filter(|bundle| bundle.count_ones() > 1) {
            self.bundles.events &= !bundle;
            return Some(bundle);
        }
        let sheet = labels.texts.sheet();
        loop {
            let metrics = if let Some(metric) = self.metrics.first() {
                self.metrics = self.metrics - CounterSet::only(metric);
                CounterSet::only(metric)
            } else if let Some(marks) = Sheet::next_marks(labels, &mut self.next) {
                let asked = CounterSet(sheet.asked.metrics()).iter();
                self.metrics = asked.fold(CounterSet::EMPTY, |all, it| all | sheet.parts(it));
                self.marks = marks;
                self.metrics & sheet.shares()
            } else {
                let event = CounterSet(self.bundles.events)
                    .iter()
                    .find(|&it| !parts.has(it))?;
                self.bundles.events &= !CounterSet::only(event).0;
                return Some(CounterSet::only(event).0);
            };
            if let Some(events) = sheet
                .events(metrics, self.marks, labels)
                .filter(|it| !it.is_empty())
            {
                return Some(events.0);
            }
        }
    }
}
