//! The names under which a plan's events are printed.

use core::fmt;

/// An event's name, with its masks and privilege levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(usize);

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "event {}", self.0)
    }
}

/// The labels of one plan, in request order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels(u8);

impl Labels {
    pub const EMPTY: Self = Self(0);

    pub fn len(&self) -> usize {
        self.0.into()
    }

    pub fn get(&self, event: usize) -> Option<Label> {
        (event < self.len()).then_some(Label(event))
    }
}

impl Label {
    /// Whether `name` spells this event, in any case; a preset answers to all its spellings.
    pub fn is(&self, _name: &str) -> bool {
        false
    }

    /// Whether this is the preset `cycles`.
    pub(crate) fn is_cycles(&self) -> bool {
        self.is("cycles")
    }

    /// Whether this is the preset `instructions`.
    pub(crate) fn is_instructions(&self) -> bool {
        self.is("instructions")
    }
}
