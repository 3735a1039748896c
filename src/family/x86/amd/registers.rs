//! The counters' registers: their addresses and fields.

use bitfield_struct::bitfield;

use super::features::Features;
use crate::hal::Register;

pub const GLOBAL_STATUS: Register = Register::Msr(0xc000_0300);
pub const GLOBAL_CTL: Register = Register::Msr(0xc000_0301);
pub const GLOBAL_STATUS_CLR: Register = Register::Msr(0xc000_0302);
pub const EFER: Register = Register::Msr(0xc000_0080);

/// Every counter is 48 bits wide.
pub const COUNT_MASK: u64 = (1 << 48) - 1;

/// A count register.
#[bitfield(u64)]
pub struct PerfCtr {
    #[bits(47)]
    __: u64,
    /// Set in a preloaded counter until it overflows.
    pub negative: bool,
    __: u16,
}

/// A core counter's select register. Northbridge and cache selects have the event, the unit
/// mask and `enable` in the same places.
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct PerfEvtSel {
    event_low: u8,
    pub unit_mask: u8,
    pub user: bool,
    pub kernel: bool,
    pub edge: bool,
    /// Pin control, which stays clear.
    __: bool,
    pub interrupt: bool,
    __: bool,
    pub enable: bool,
    pub invert: bool,
    pub threshold: u8,
    #[bits(4)]
    event_high: u8,
    #[bits(4)]
    __: u8,
    pub guest_only: bool,
    pub host_only: bool,
    #[bits(22)]
    __: u32,
}

impl PerfEvtSel {
    /// Makes an odd counter the upper half of the even one below it.
    pub const MERGE: Self = Self::new().with_event(0xfff);

    /// The bits of a core select that a plan may set. Enable and interrupt are the driver's.
    #[inline(always)]
    pub const fn planned_bits(features: Features) -> u64 {
        Self::new()
            .with_event(if features.ext_event() { 0xfff } else { 0xff })
            .with_unit_mask(0xff)
            .with_user(true)
            .with_kernel(true)
            .with_edge(true)
            .with_invert(true)
            .with_threshold(0xff)
            .with_guest_only(features.host_guest())
            .with_host_only(features.host_guest())
            .into_bits()
    }

    /// The fields that say what to count. Every unit has these.
    pub const fn event_and_mask(self) -> Self {
        Self::new()
            .with_event(self.event())
            .with_unit_mask(self.unit_mask())
    }

    /// The 12-bit event code.
    pub const fn event(self) -> u16 {
        u16::from_le_bytes([self.event_low(), self.event_high()])
    }

    /// Sets the event code, of which 12 bits count.
    pub const fn with_event(self, code: u16) -> Self {
        let [low, high] = code.to_le_bytes();
        self.with_event_low(low).with_event_high(high & 0xf)
    }
}

/// What a data fabric select has beyond [`PerfEvtSel::event_and_mask`], from Zen 4 on.
#[bitfield(u64)]
pub struct FabricExtension {
    #[bits(24)]
    __: u32,
    /// Bits 11:8 of the unit mask.
    #[bits(4)]
    pub unit_mask_high: u8,
    __: u8,
    /// Bits 13:12 of the event.
    #[bits(2)]
    pub event_high: u8,
    #[bits(26)]
    __: u32,
}

/// The same on Zen 1 to Zen 3.
#[bitfield(u64)]
pub struct EarlyFabricExtension {
    #[bits(59)]
    __: u64,
    #[bits(2)]
    pub event_high: u8,
    #[bits(3)]
    __: u8,
}

/// The fields of an L3 select that choose whose requests count, from Zen 3 on.
#[bitfield(u64)]
pub struct L3Filter {
    #[bits(42)]
    __: u64,
    #[bits(3)]
    pub core: u8,
    __: bool,
    pub all_slices: bool,
    pub all_cores: bool,
    #[bits(3)]
    pub slice: u8,
    #[bits(5)]
    __: u8,
    #[bits(2)]
    pub threads: u8,
    #[bits(6)]
    __: u8,
}

/// The same on Zen 1 and Zen 2, as masks.
#[bitfield(u64)]
pub struct EarlyL3Filter {
    #[bits(48)]
    __: u64,
    #[bits(4)]
    pub slices: u8,
    #[bits(4)]
    __: u8,
    pub threads: u8,
}

#[bitfield(u64)]
pub struct Efer {
    #[bits(12)]
    __: u16,
    pub svm_enabled: bool,
    #[bits(51)]
    __: u64,
}
