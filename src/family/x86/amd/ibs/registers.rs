//! The control registers of instruction-based sampling, and the addresses of its data.

use bitfield_struct::bitfield;

use crate::hal::Register;

pub const FETCH_CTL: Register = Register::Msr(0xc001_1030);
pub const FETCH_LINEAR: Register = Register::Msr(0xc001_1031);
pub const FETCH_PHYSICAL: Register = Register::Msr(0xc001_1032);
pub const OP_CTL: Register = Register::Msr(0xc001_1033);
pub const OP_RIP: Register = Register::Msr(0xc001_1034);
pub const OP_DATA: Register = Register::Msr(0xc001_1035);
pub const OP_DATA2: Register = Register::Msr(0xc001_1036);
pub const OP_DATA3: Register = Register::Msr(0xc001_1037);
pub const DATA_LINEAR: Register = Register::Msr(0xc001_1038);
pub const DATA_PHYSICAL: Register = Register::Msr(0xc001_1039);
pub const IBS_CTL: Register = Register::Msr(0xc001_103a);
pub const BRANCH_TARGET: Register = Register::Msr(0xc001_103b);
pub const FETCH_EXTENSION: Register = Register::Msr(0xc001_103c);
pub const OP_DATA4: Register = Register::Msr(0xc001_103d);

/// MaxCnt counts in steps of this many fetches, cycles or ops.
pub const PERIOD_STEP: u32 = 16;

/// Bits 11:0 of EAX of CPUID leaf 0x8000001b, and then bit 19.
#[bitfield(u16)]
pub struct IbsCapabilities {
    pub valid: bool,
    pub fetch: bool,
    pub op: bool,
    /// CurCnt can be read and written.
    __: bool,
    pub op_counting: bool,
    pub branch_target: bool,
    pub wide_period: bool,
    pub rip_invalid: bool,
    pub fused_branch: bool,
    pub fetch_extension: bool,
    pub op_data4: bool,
    pub zen4: bool,
    /// IbsOpData3 has the size of the page in place of the TLB's hits.
    pub data_page_size: bool,
    #[bits(3)]
    __: u8,
}

impl IbsCapabilities {
    /// What IBS can do where the leaf is not valid.
    pub const BASIC: Self = Self::new().with_fetch(true).with_op(true);

    pub const fn of_leaf(eax: u32) -> Self {
        Self::from_bits(eax as u16 & 0xfff).with_data_page_size(eax & 1 << 19 != 0)
    }
}

/// The fields of IbsFetchCtl that control the unit. [`super::FetchData`] has the rest.
#[bitfield(u64)]
pub struct FetchCtl {
    pub max_count: u16,
    __: u32,
    pub enable: bool,
    pub valid: bool,
    #[bits(7)]
    __: u8,
    pub randomize: bool,
    __: bool,
    pub l3_misses_only: bool,
    #[bits(4)]
    __: u8,
}

#[bitfield(u64)]
pub struct OpCtl {
    max_count_low: u16,
    pub l3_misses_only: bool,
    pub enable: bool,
    pub valid: bool,
    /// CntCtl: count dispatched ops, not cycles.
    pub count_ops: bool,
    #[bits(7)]
    max_count_high: u8,
    #[bits(37)]
    __: u64,
}

impl OpCtl {
    pub const fn max_count(self) -> u32 {
        let [low, middle] = self.max_count_low().to_le_bytes();
        u32::from_le_bytes([low, middle, self.max_count_high(), 0])
    }

    /// Sets MaxCnt, of which 23 bits count.
    pub const fn with_max_count(self, count: u32) -> Self {
        let [_, _, high, _] = count.to_le_bytes();
        self.with_max_count_low(count as u16)
            .with_max_count_high(high & 0x7f)
    }
}

#[bitfield(u64)]
pub struct IbsCtl {
    /// Which extended entry of the local APIC the interrupt uses.
    #[bits(4)]
    pub offset: u8,
    #[bits(4)]
    __: u8,
    pub offset_valid: bool,
    #[bits(55)]
    __: u64,
}
