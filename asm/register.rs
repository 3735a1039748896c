//! What the instructions can be asked to reach, and to wait for.

use core::fmt;

/// A register, named by the instruction that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Register {
    /// The free-running clock: the time base, the time-stamp counter, Count, `time` or CNTVCT_EL0.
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
    /// All 64 bits of a CSR, which on RV32 has a second one for its high half.
    CsrPair(u16),
    /// A CSR in which a write sets the given bits: `csrs`.
    CsrSet(u16),
    /// A CSR in which a write clears the given bits: `csrc`.
    CsrClear(u16),
    /// A CSR that may be missing or out of reach. Reading it then gives a fault, and no exception.
    Probed {
        /// The CSR's number.
        csr: u16,
        /// Whether the exception is caught through `mtvec`, as in M-mode, and not through `stvec`.
        machine: bool,
    },
    /// A function of RISC-V's firmware, which names a failed [`Registers::sbi`](crate::Registers::sbi).
    Sbi {
        /// The extension's id.
        extension: u32,
        /// The function's id.
        function: u8,
    },
    /// An AArch64 system register: `mrs`, `msr`. From the top bit down it holds op0, op1, CRn, CRm and
    /// op2, as the instruction does.
    System(u16),
    /// One word of a `cpuid` leaf, at another subleaf than 0.
    CpuidSubleaf {
        /// EAX on entry.
        leaf: u32,
        /// ECX on entry.
        subleaf: u8,
        /// 0 to 3 for EAX, EBX, ECX and EDX.
        word: u8,
    },
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ticks => f.write_str("the tick counter"),
            Self::Spr(number) => write!(f, "SPR {number}"),
            Self::MachineState => f.write_str("the machine state register"),
            Self::Msr(address) => write!(f, "MSR {address:#x}"),
            Self::Pmc(index) => write!(f, "rdpmc {index}"),
            Self::Cpuid { leaf, word } => write!(f, "word {word} of CPUID {leaf:#x}"),
            Self::CpuidSubleaf {
                leaf,
                subleaf,
                word,
            } => write!(f, "word {word} of CPUID {leaf:#x}.{subleaf}"),
            Self::Control(number) => write!(f, "CR{number}"),
            Self::Cp0 { number, select } | Self::Cp0Wide { number, select } => {
                write!(f, "CP0 {number} select {select}")
            }
            Self::Cp0Control(number) => write!(f, "CP0 control register {number}"),
            Self::Csr(csr)
            | Self::CsrPair(csr)
            | Self::CsrSet(csr)
            | Self::CsrClear(csr)
            | Self::Probed { csr, .. } => write!(f, "CSR {csr:#x}"),
            Self::System(it) => {
                let [op0, op1, crn, crm] = [it >> 14, it >> 11 & 7, it >> 7 & 15, it >> 3 & 15];
                write!(f, "S{op0}_{op1}_C{crn}_C{crm}_{}", it & 7)
            }
            Self::Sbi {
                extension,
                function,
            } => {
                write!(f, "function {function} of SBI extension {extension:#x}")
            }
        }
    }
}

/// What a [`Registers::barrier`](crate::Registers::barrier) waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Barrier {
    /// Earlier accesses are complete: `sync`, or `dsb`.
    Complete,
    /// Later instructions see earlier writes: `isync`, `ehb` or `isb`.
    Context,
}
