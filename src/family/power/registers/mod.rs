//! The special-purpose registers of the performance monitor, and those around it.
//!
//! Bit 0 is the least significant; IBM's manuals call it 63. The fields that the driver sets
//! are `#[inline]`: otherwise their setters are calls.

mod fields;
mod mmcr;

use bitfield_struct::bitfield;

pub use self::fields::fields_of;
pub use self::mmcr::*;
use crate::hal::Register;

/// The places in `Program::words`.
pub mod word {
    pub const MMCR0: usize = 0;
    pub const MMCR1: usize = 1;
    pub const MMCRA: usize = 2;
    pub const MMCR2: usize = 3;
    pub const MMCR3: usize = 4;
    /// The bits to clear in MMCR0 when the kernel runs in hypervisor state.
    pub const MMCR0_HYPERVISOR: usize = 5;
    /// Likewise in MMCR2.
    pub const MMCR2_HYPERVISOR: usize = 6;
    /// The `Features` of the revisions that block one of the events.
    pub const BLOCKED_ON: usize = 7;
}

/// The privileged numbers of the registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spr {
    CtrlRead = 136,
    CtrlWrite = 152,
    Hfscr = 190,
    Pvr = 287,
    Mmcrh = 316,
    Sier2 = 752,
    Sier3 = 753,
    Mmcr3 = 754,
    Sier = 784,
    Mmcr2 = 785,
    Mmcra = 786,
    Pmc1 = 787,
    Mmcr0 = 795,
    Siar = 796,
    Sdar = 797,
    Mmcr1 = 798,
    Mmcrc = 851,
    Spmc1 = 892,
    Spmc2 = 893,
    Mmcrs = 894,
    Hid0 = 1008,
}

/// User mode's number for one of the PMU's own registers is this far below the privileged one.
pub const USER_OFFSET: u16 = 16;

/// The value of MMCR0\[PMCC\] that takes PMC5 and PMC6 out of the monitor.
pub const PMCC_WITHOUT_PMC56: u8 = 3;

/// The bit of POWER8's MMCRS that freezes SPMC1 and SPMC2.
pub const MMCRS_FREEZE: u64 = 1 << 31;

/// The width of every PMC.
pub const PMC_BITS: u8 = 32;

/// A PMC is in overflow while this bit is set.
pub const PMC_OVERFLOW: u64 = 1 << 31;

impl Spr {
    #[inline(always)]
    pub const fn register(self) -> Register {
        Register::Spr(self as u16)
    }

    /// The name and width in bits of a register that plans set.
    pub const fn control(self) -> Option<(&'static str, u8)> {
        match self {
            Self::Mmcr0 => Some(("MMCR0", 32)),
            Self::Mmcr1 => Some(("MMCR1", 64)),
            Self::Mmcra => Some(("MMCRA", 64)),
            Self::Mmcr2 => Some(("MMCR2", 64)),
            Self::Mmcr3 => Some(("MMCR3", 64)),
            _ => None,
        }
    }
}

/// The register that holds `counter`. No number reaches beyond PMC8.
#[inline(always)]
pub const fn pmc(counter: usize) -> Register {
    Register::Spr(Spr::Pmc1 as u16 + (counter % 8) as u16)
}

/// The processor version register.
#[bitfield(u32)]
pub struct Pvr {
    #[bits(4, access = RO)]
    pub minor: u8,
    #[bits(4)]
    __: u8,
    #[bits(4, access = RO)]
    pub major: u8,
    __: bool,
    /// POWER9: the chip for large systems, Cumulus.
    #[bits(access = RO)]
    pub scale_up: bool,
    #[bits(2)]
    __: u8,
    #[bits(access = RO)]
    pub version: u16,
}

/// The machine state register.
#[bitfield(u64)]
pub struct Msr {
    #[bits(60)]
    __: u64,
    pub hv: bool,
    #[bits(3)]
    __: u8,
}

/// The thread's control register.
#[bitfield(u64)]
pub struct Ctrl {
    /// The run latch, without which PMC5, PMC6 and the `PM_RUN_*` events stand still.
    #[inline]
    pub run: bool,
    #[bits(63)]
    __: u64,
}

/// The hypervisor's facility status and control register, from POWER8.
#[bitfield(u64)]
pub struct Hfscr {
    #[bits(3)]
    __: u8,
    /// Guests, and the hypervisor's own user mode, reach the performance monitor without a trap.
    pub performance_monitor: bool,
    #[bits(60)]
    __: u64,
}

/// Hardware implementation register 0 of POWER4 and the 970s.
#[bitfield(u64)]
pub struct Hid0 {
    #[bits(43)]
    __: u64,
    #[inline]
    pub performance_monitor: bool,
    #[bits(20)]
    __: u32,
}
