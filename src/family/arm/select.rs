//! The word that a planner hands to the driver for each slot.

use bitfield_struct::bitfield;

/// One slot's entry in `Program::words`. The low half is PMEVTYPER, PMCCFILTR or PMICFILTR.
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct Select {
    /// It is 0 on the cycle and instruction counters.
    pub code: u16,
    #[bits(11)]
    __: u16,
    /// NSH: EL2 is counted.
    pub hypervisor: bool,
    #[bits(2)]
    __: u8,
    /// U: EL0 is left out.
    pub not_user: bool,
    /// P: EL1 is left out, and with it EL3.
    pub not_kernel: bool,
    /// The request named no level, so a kernel at EL2 counts itself too.
    pub default_levels: bool,
    /// The code was written as a number, and so need not be declared.
    pub raw: bool,
    #[bits(30)]
    __: u32,
}
