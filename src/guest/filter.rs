//! Allow and deny lists.

use heapless::Vec;

use super::emulation::Selection;
use crate::counter_set::CounterSet;

/// The most encodings that a list holds.
pub const CAPACITY: usize = 48;

/// One way to select an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pattern {
    /// The counters on which the code means this event, as in a `CounterSet`.
    pub counters: u8,
    /// The steering must match too.
    pub steered: bool,
    /// The bits of the code that need not match.
    pub ignored: u16,
    pub selection: Selection,
}

impl Pattern {
    fn matches(&self, counter: usize, selection: Selection) -> bool {
        CounterSet(self.counters.into()).contains(counter)
            && (self.selection.code ^ selection.code) & !self.ignored == 0
            && !(self.steered && self.selection.steering != selection.steering)
    }
}

#[derive(Clone, Debug)]
pub struct Filter {
    /// The patterns are all that is allowed, rather than all that is denied.
    pub allows: bool,
    pub patterns: Vec<Pattern, CAPACITY>,
}

impl Filter {
    pub const NONE: Self = Self {
        allows: false,
        patterns: Vec::new(),
    };

    pub fn admits(&self, counter: usize, selection: Selection) -> bool {
        self.allows == (self.patterns.iter()).any(|pattern| pattern.matches(counter, selection))
    }
}
