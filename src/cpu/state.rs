//! Whose the counters are. Only the writer changes this, and only in these ways:
//!
//! | From | Call | To |
//! |---|---|---|
//! | `Unclaimed` | `claim`, `ticks` | `Awake(Nobody)` |
//! | `Awake(Nobody)` | `start` | `Awake(Cpu)` |
//! | `Awake(Nobody)` | `switch` to a task that counts | `Awake(Task)` |
//! | `Awake(Nobody)` | `start_rotation` | `Awake(Rotation)` |
//! | `Awake(Rotation)` | `tick`, `reset` | `Awake(Nobody)`, and at once back |
//! | `Awake(owner)` | `stop`, `switch`, `stop_rotation` | `Awake(Nobody)` |
//! | `Awake(owner)` | `suspend` | `Suspended(owner)` |
//! | `Suspended(owner)` | `resume` | `Awake(owner)` |
//! | `Suspended(owner)` | `stop`, `switch`, `stop_rotation` | `Suspended(Nobody)` |
//! | `Awake(owner)`, unless it is a task | `release` | `Unclaimed` |

use crate::error::Error;
use crate::sync::{Word32, in_order};

/// Whose account is on the counters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Nobody,
    Cpu,
    Task,
    Rotation,
}

#[derive(Clone, Copy)]
pub enum State {
    Unclaimed,
    Awake(Owner),
    /// The registers are powered down, or a guest's. The owner's account has been saved.
    Suspended(Owner),
}

const OWNER: u32 = 0b11;
const AWAKE: u32 = 0b100;
const SUSPENDED: u32 = 0b1000;

impl State {
    #[inline]
    const fn bits(self) -> u32 {
        match self {
            Self::Unclaimed => 0,
            Self::Awake(owner) => AWAKE | owner as u32,
            Self::Suspended(owner) => SUSPENDED | owner as u32,
        }
    }
}

/// The [`State`] in one word, which handlers may read.
pub struct StateWord(Word32);

impl StateWord {
    pub const fn new() -> Self {
        Self(Word32::new())
    }

    #[inline]
    pub fn set(&self, state: State) {
        in_order();
        self.0.set(state.bits());
        in_order();
    }

    #[inline]
    pub fn is(&self, state: State) -> bool {
        self.0.get() == state.bits()
    }

    #[inline]
    pub fn is_awake(&self) -> bool {
        self.0.get() & AWAKE != 0
    }

    #[inline]
    pub fn is_suspended(&self) -> bool {
        self.0.get() & SUSPENDED != 0
    }

    #[inline]
    pub fn owner(&self) -> Owner {
        match self.0.get() & OWNER {
            0 => Owner::Nobody,
            1 => Owner::Cpu,
            2 => Owner::Task,
            _ => Owner::Rotation,
        }
    }

    #[inline]
    pub fn require_awake(&self) -> Result<(), Error> {
        if self.is_awake() {
            Ok(())
        } else if self.is_suspended() {
            Err(Error::Suspended)
        } else {
            Err(Error::NotClaimed)
        }
    }

    /// Refuses unless a new owner can have the counters.
    #[inline]
    pub fn require_idle(&self) -> Result<(), Error> {
        if self.is(State::Awake(Owner::Nobody)) {
            return Ok(());
        }
        core::hint::cold_path();
        match self.owner() {
            Owner::Nobody => self.require_awake(),
            Owner::Task => Err(Error::TaskCounting),
            Owner::Cpu | Owner::Rotation => Err(Error::CpuCounting),
        }
    }

    /// Refuses unless one plan is counting the whole CPU.
    #[inline]
    pub fn require_whole_cpu(&self) -> Result<(), Error> {
        match self.owner() {
            Owner::Cpu => Ok(()),
            Owner::Nobody => Err(Error::NotCounting),
            Owner::Task => Err(Error::TaskCounting),
            Owner::Rotation => Err(Error::RotationInUse),
        }
    }
}
