//! The events whose count is known for the loop, and how far a sound CPU may stray from it.

use core::fmt;

use crate::asm::known::TURN;
use crate::plan::{Event, Preset};

/// The instructions of the loop.
pub const LOOP: u32 = 1_000_000;

/// An event whose count over the loop is known, or has bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Instructions,
    /// All that POWER's PMC5 counts. No preset names it before Power10.
    RunInstructions,
    Branches,
    Cycles,
    RunCycles,
    RefCycles,
}

impl Known {
    /// In the order of choice.
    pub const ALL: [Self; 6] = [
        Self::Instructions,
        Self::Cycles,
        Self::RunCycles,
        Self::RefCycles,
        Self::Branches,
        Self::RunInstructions,
    ];

    /// `None` if the family with this name has no such event.
    pub fn event(self, family: &str) -> Option<Event> {
        const PM_RUN_INST_CMPL: u64 = 0x500fa;
        match self {
            Self::RunInstructions => (family == "power").then_some(Event::raw(PM_RUN_INST_CMPL)),
            _ => Some(self.preset().into()),
        }
    }

    fn preset(self) -> Preset {
        match self {
            Self::Instructions | Self::RunInstructions => Preset::Instructions,
            Self::Branches => Preset::Branches,
            Self::Cycles => Preset::Cycles,
            Self::RunCycles => Preset::RunCycles,
            Self::RefCycles => Preset::RefCycles,
        }
    }

    pub fn bounds(self) -> Bounds {
        const LENGTH: u64 = LOOP as u64;
        match self {
            Self::Instructions | Self::RunInstructions => Bounds::around(LENGTH),
            Self::Branches => Bounds::around(LENGTH / TURN as u64),
            // No core retires 32 instructions in a cycle. One that has its caches off takes a
            // hundred cycles for each.
            Self::Cycles | Self::RunCycles => Bounds(LENGTH / 32, LENGTH * 256),
            // Some tick with the bus or the crystal.
            Self::RefCycles => Bounds(LENGTH / 4096, LENGTH * 256),
        }
    }
}

impl fmt::Display for Known {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset().name())
    }
}

/// The least and the most that a count may be.
#[derive(Clone, Copy)]
pub struct Bounds(pub u64, pub u64);

impl Bounds {
    /// Silicon drops or adds a few events around each interrupt and exit to a hypervisor. Starting
    /// and stopping add up to thousands, through firmware or without optimisation.
    pub const fn around(exact: u64) -> Self {
        Self(exact - exact / 200, exact + exact / 100 + 2000)
    }

    pub fn contains(self, count: u64) -> bool {
        (self.0..=self.1).contains(&count)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `write!` would add a frame to the deepest stack.
        fmt::Display::fmt(&self.0, f)?;
        f.write_str(" to ")?;
        fmt::Display::fmt(&self.1, f)
    }
}
