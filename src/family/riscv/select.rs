//! The word that a planner hands to the driver for each slot.

use bitfield_struct::bitfield;

use crate::hal::low;

/// One slot's entry in `Program::words`. The code and the inhibits lie where `mhpmevent` has them.
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct Select {
    /// The vendor's code, or 0 on counters 0 and 2. On the model `sbi`, and for firmware events,
    /// it is the SBI event.
    #[bits(56, into = low::u64::<56>)]
    pub code: u64,
    /// On the model `sbi`, the code is the vendor's after all.
    pub raw: bool,
    /// The request named no level, so the driver may fit the inhibits to the kernel's mode, and a
    /// counter that cannot filter will do. No register has this bit.
    pub default_levels: bool,
    /// The modes to leave out. They are here even if the planned counter cannot filter.
    #[bits(5, into = inhibit_bits)]
    pub inhibits: Inhibits,
    __: bool,
}

/// Masks inside the setter, for the reason that [`low`] gives.
const fn inhibit_bits(inhibits: Inhibits) -> u8 {
    inhibits.into_bits() & 0x1f
}

impl Select {
    /// Whether the count would be wrong on a counter that cannot filter.
    pub const fn needs_filter(self) -> bool {
        !self.default_levels() && self.inhibits().into_bits() != 0
    }
}

/// The modes in which a counter stands still, in the order of Sscofpmf and of the SBI's flags.
#[bitfield(u8)]
#[derive(PartialEq, Eq)]
pub struct Inhibits {
    pub guest_user: bool,
    pub guest_supervisor: bool,
    pub user: bool,
    pub supervisor: bool,
    pub machine: bool,
    #[bits(3)]
    __: u8,
}
