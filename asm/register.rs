//! What the instructions can be asked to reach, and to wait for.

use core::fmt;

/// A register, named by the instruction that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Register {
    /// The free-running clock: the time base, the time-stamp counter or Count.
    Ticks,
    /// A special-purpose register: `mfspr`, `mtspr`.
    Spr(u16),
    /// The machine state register: `mfmsr`.
    MachineState,
    /// A model-specific register: `rdmsr`, `wrmsr`.
    Msr(u32),
    /// A counter by its `rdpmc` index.
    Pmc(u32),
    /// One word of a `cpuid` leaf, at subleaf 0.
    Cpuid {
        /// EAX on entry.
        leaf: u32,
        /// 0 to 3 for EAX, EBX, ECX and EDX.
        word: u8,
    },
    /// An x86 control register, such as 4 for CR4.
    Control(u8),
    /// A coprocessor 0 register: `mfc0`, `mtc0`.
    Cp0 {
        /// The register's number.
        number: u8,
        /// Its select.
        select: u8,
    },
    /// All 64 bits of a coprocessor 0 register: `dmfc0`, `dmtc0`.
    Cp0Wide {
        /// The register's number.
        number: u8,
        /// Its select.
        select: u8,
    },
    /// A coprocessor 0 control register of the RM7000 and RM9000: `cfc0`, `ctc0`.
    Cp0Control(u8),
    /// A RISC-V control and status register: `csrr`, `csrw`.
    Csr(u16),
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ticks => f.write_str("the tick counter"),
            Self::Spr(number) => write!(f, "SPR {number}"),
            Self::MachineState => f.write_str("the machine state register"),
            Self::Msr(address) => write!(f, "MSR {address:#x}"),
            Self::Csr(number) => write!(f, "CSR {number:#x}"),
            Self::Pmc(index) => write!(f, "rdpmc {index}"),
            Self::Cpuid { leaf, word } => write!(f, "word {word} of CPUID {leaf:#x}"),
            Self::Control(number) => write!(f, "CR{number}"),
            Self::Cp0 { number, select } | Self::Cp0Wide { number, select } => {
                write!(f, "CP0 {number} select {select}")
            }
            Self::Cp0Control(number) => write!(f, "CP0 control register {number}"),
        }
    }
}

/// What a [`Registers::barrier`](crate::Registers::barrier) waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Barrier {
    /// Earlier accesses are complete: `sync`.
    Complete,
    /// Later instructions see earlier writes: `isync`, or `ehb`.
    Context,
}
