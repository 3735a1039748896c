//! The word that a planner hands to the driver for each slot.

use bitfield_struct::bitfield;

use crate::hal::low;

/// One slot's entry in `Program::words`. Bits 47 to 0 are those of a select register. A fixed
/// counter's word has them too, with Linux's code for its event, and the driver makes its control
/// field from `user`, `kernel` and `any_thread`.
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct Select {
    pub event: u8,
    pub unit_mask: u8,
    pub user: bool,
    pub kernel: bool,
    pub edge: bool,
    /// Pin control, which stays clear.
    __: bool,
    /// This and `enable` are the driver's.
    pub interrupt: bool,
    pub any_thread: bool,
    pub enable: bool,
    pub invert: bool,
    pub threshold: u8,
    #[bits(4)]
    __: u8,
    pub equal: bool,
    #[bits(3)]
    __: u8,
    pub unit_mask2: u8,
    /// The address of the extra MSR that the event needs, or 0.
    #[bits(13, into = low::u16::<13>)]
    pub extra_msr: u16,
    /// That MSR's value is this many words before the last of `Program::words`.
    #[bits(3, into = low::u8::<3>)]
    pub extra_place: u8,
}

impl Select {
    /// The part that goes to the select register.
    #[inline(always)]
    pub const fn register(self) -> Self {
        Self::from_bits(self.into_bits() & u64::MAX >> 16)
    }
}
