//! A trapped register access, and what the hypervisor is to do about it.

/// A value that a guest wrote.
///
/// Any of its 64 bits may be set, reserved ones included. The only way to its contents is
/// through a mask, and what passes the mask is still only what the guest reads back: the values
/// for the hardware are built anew at each entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Untrusted(u64);

impl Untrusted {
    /// Wraps a value from the guest's registers, without checking it.
    pub const fn new(value: u64) -> Self {
        Self(value)
    }

    pub(crate) const fn keep(self, bits: u64) -> u64 {
        self.0 & bits
    }

    /// `old`, with `bits` replaced.
    pub(crate) const fn over(self, old: u64, bits: u64) -> u64 {
        self.keep(bits) | old & !bits
    }
}

/// The privilege that the guest believes it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Mode {
    pub(crate) level: Level,
    pub(crate) user_access: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Level {
    User,
    Supervisor,
    Kernel,
    Exception,
    Error,
}

impl Mode {
    /// Rings 1 to 3, EL0, problem state or user mode.
    pub const USER: Self = Self::at(Level::User);
    /// Ring 0, EL1, S-mode, POWER's supervisor state or kernel mode.
    pub const KERNEL: Self = Self::at(Level::Kernel);
    /// MIPS supervisor mode. Other families take it for user mode.
    pub const SUPERVISOR: Self = Self::at(Level::Supervisor);
    /// MIPS with Status.EXL set. Other families take it for the kernel.
    pub const EXCEPTION: Self = Self::at(Level::Exception);
    /// MIPS with Status.ERL set, where nothing counts. Other families take it for the kernel.
    pub const ERROR: Self = Self::at(Level::Error);

    const fn at(level: Level) -> Self {
        Self {
            level,
            user_access: false,
        }
    }

    /// Says whether the guest lets its user mode reach the counters. Pass the guest's CR4.PCE on
    /// x86, its Status.CU0 on MIPS, or on RISC-V the counter's bit in its `scounteren`. On Arm and
    /// POWER this has no effect, since the virtual PMU holds the register that decides.
    #[must_use]
    pub const fn with_user_access(self, user_access: bool) -> Self {
        Self {
            user_access,
            ..self
        }
    }

    pub(crate) const fn is_privileged(self) -> bool {
        !matches!(self.level, Level::User | Level::Supervisor)
    }
}

/// What the hypervisor does with a trapped access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub enum Answer {
    /// Give the guest this value, and step past the instruction. The value is zero-extended.
    Value(u64),
    /// The write is done. Step past the instruction.
    Done,
    /// Inject this exception. Nothing has changed.
    Fault(Exception),
    /// The register is no part of the PMU. Handle it as you did before.
    NotPmu,
}

/// An exception for the guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Exception {
    /// x86: #GP, with error code 0.
    GeneralProtection,
    /// POWER: a program interrupt (0x700) for a privileged instruction.
    PrivilegedInstruction,
    /// POWER: a program interrupt (0x700) for an illegal instruction. MIPS: Reserved Instruction.
    /// Arm: an undefined instruction, of class 0. RISC-V: an illegal instruction.
    IllegalInstruction,
    /// POWER: facility unavailable (0xf60), with cause 3 in FSCR.
    FacilityUnavailable,
    /// MIPS: Coprocessor Unusable, for coprocessor 0.
    CoprocessorUnusable,
    /// Arm: a trap from EL0 to the guest's EL1, with the syndrome that EL2 was given.
    SystemRegisterTrap,
}

/// Why an access reaches no register.
#[derive(Clone, Copy)]
pub enum Denial {
    Fault(Exception),
    NotPmu,
}

impl From<Exception> for Denial {
    fn from(exception: Exception) -> Self {
        Self::Fault(exception)
    }
}

impl From<Denial> for Answer {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Fault(exception) => Self::Fault(exception),
            Denial::NotPmu => Self::NotPmu,
        }
    }
}
