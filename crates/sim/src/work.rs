//! What the simulated CPU does, and in which state.

/// A stretch of execution. Its instructions are spread evenly over its cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub(crate) cycles: u64,
    pub(crate) instructions: u64,
}

impl Work {
    /// No time and no instruction.
    pub const NONE: Self = Self::new(0, 0);

    /// `instructions` that take `cycles` in all.
    pub const fn new(cycles: u64, instructions: u64) -> Self {
        Self {
            cycles,
            instructions,
        }
    }

    /// `count` instructions of one cycle each.
    pub const fn steps(count: u64) -> Self {
        Self::new(count, count)
    }
}

/// The CPU's privilege level. Where a family lacks one, it acts as `Kernel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Problem state, ring 3 or user mode.
    User,
    /// MIPS supervisor mode.
    Supervisor,
    /// POWER's supervisor state, ring 0, kernel mode, RISC-V's S-mode or Arm's EL1.
    Kernel,
    /// POWER's hypervisor state, RISC-V's M-mode or Arm's EL2. On AMD it is ring 0 of the host,
    /// even while a guest is set to run.
    Hypervisor,
    /// MIPS with Status.EXL set.
    Exception,
}

/// What counters can see.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Work(Work),
    /// Occurrences of one event, which take no time.
    Event {
        code: u64,
        count: u64,
    },
}

/// Where the CPU is.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub level: Level,
    pub ticks: u64,
    pub address: u64,
    pub data_address: Option<u64>,
}
