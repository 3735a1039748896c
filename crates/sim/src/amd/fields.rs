//! The layouts of AMD's registers.

use bitfield_struct::bitfield;

use super::AmdChip;

#[bitfield(u64)]
pub struct Select {
    event_low: u8,
    pub unit_mask: u8,
    pub user: bool,
    pub kernel: bool,
    pub edge: bool,
    __: bool,
    pub interrupt: bool,
    __: bool,
    pub enable: bool,
    pub invert: bool,
    pub threshold: u8,
    #[bits(4)]
    pub event_high: u8,
    #[bits(4)]
    __: u8,
    pub guest: bool,
    pub host: bool,
    #[bits(6)]
    __: u8,
    /// L3 only, a mask on Zen 1 and 2, and then an id.
    #[bits(4)]
    pub slices: u8,
    #[bits(4)]
    __: u8,
    /// L3 only.
    pub threads: u8,
}

impl Select {
    pub const CYCLES: u16 = 0x076;
    pub const INSTRUCTIONS: u16 = 0x0c0;
    pub const MERGE: u16 = 0xfff;

    pub const fn event(self) -> u16 {
        u16::from_be_bytes([self.event_high(), self.event_low()])
    }

    /// Only the event and its unit mask.
    pub const fn code(self) -> u64 {
        let event = Self::new()
            .with_event_low(self.event_low())
            .with_event_high(self.event_high());
        event.with_unit_mask(self.unit_mask()).into_bits()
    }

    /// The further bits of the event and the unit mask in a data fabric select.
    pub const fn fabric_code(self, chip: &AmdChip) -> u64 {
        self.into_bits()
            & match chip.family() {
                ..0x17 => 0,
                _ if chip.since_zen4() => 0x30_0f00_0000,
                _ => 0b11 << 59,
            }
    }

    pub const fn sees(self, code: u64) -> bool {
        let code = Self::from_bits(code);
        code.event() == self.event()
            && (code.unit_mask() == 0 || code.unit_mask() == self.unit_mask())
    }

    /// Before Family 15h, whether the count behind this select is the node's.
    pub const fn holds_node_event(self) -> bool {
        self.enable() && self.event_low() >= 0xe0
    }
}

#[bitfield(u32)]
pub struct IbsFeatures {
    pub valid: bool,
    pub fetch: bool,
    pub op: bool,
    pub current_count: bool,
    pub count_control: bool,
    pub branch_target: bool,
    pub wide_count: bool,
    #[bits(2)]
    __: u8,
    pub fetch_extension: bool,
    pub op_data4: bool,
    pub zen4: bool,
    #[bits(20)]
    __: u32,
}

#[bitfield(u64)]
pub struct FetchControl {
    pub max_count: u16,
    pub count: u16,
    latency: u16,
    pub enable: bool,
    pub valid: bool,
    #[bits(7)]
    outcome: u8,
    pub randomize: bool,
    l2_miss: bool,
    #[bits(3)]
    pub zen4: u8,
    #[bits(2)]
    pub reserved: u8,
}

impl FetchControl {
    /// The bits that describe a sample.
    pub const RESULT: u64 = Self::new()
        .with_latency(u16::MAX)
        .with_outcome(0x7f)
        .with_l2_miss(true)
        .with_zen4(0b110)
        .into_bits();
}

#[bitfield(u64)]
pub struct OpControl {
    pub max_count: u16,
    pub l3_miss_only: bool,
    pub enable: bool,
    pub valid: bool,
    pub count_ops: bool,
    #[bits(7)]
    pub max_count_high: u8,
    #[bits(5)]
    pub reserved_low: u8,
    #[bits(27)]
    pub count: u64,
    #[bits(5)]
    pub reserved_high: u8,
}

pub const APIC_MASKED: u64 = 1 << 16;
pub const CR4_PCE: u64 = 1 << 8;
pub const EFER_SVME: u64 = 1 << 12;
