//! The layouts of POWER's registers. Bit 0 is the least significant.

use bitfield_struct::bitfield;

#[bitfield(u32)]
pub struct Mmcr0 {
    pub fch: bool,
    pub fcwait: bool,
    #[bits(2)]
    __: u8,
    pub fc56: bool,
    pub fc14: bool,
    __: bool,
    pub pmao: bool,
    pub c56run: bool,
    pub pmccext: bool,
    #[bits(4)]
    __: u8,
    pub pmcjce: bool,
    pub pmc1ce: bool,
    #[bits(2)]
    __: u8,
    #[bits(2)]
    pub pmcc: u8,
    #[bits(5)]
    __: u8,
    pub fcece: bool,
    pub pmae: bool,
    pub fcm0: bool,
    pub fcm1: bool,
    pub fcp: bool,
    pub fcs: bool,
    pub fc: bool,
}

/// One PMC's nine bits of MMCR2.
#[bitfield(u64)]
pub struct Freezes {
    #[bits(2)]
    __: u8,
    pub hypervisor: bool,
    pub wait: bool,
    pub unmarked: bool,
    pub marked: bool,
    /// FCnP1: problem state with MSR\[HV\] set.
    pub hypervisor_s_user: bool,
    /// FCnP0: problem state with MSR\[HV\] clear.
    pub user: bool,
    pub supervisor: bool,
    #[bits(55)]
    __: u64,
}

impl Freezes {
    pub const fn position(index: usize) -> usize {
        55 - 9 * index
    }
}

#[bitfield(u64)]
pub struct Mmcra {
    pub marking: bool,
    #[bits(2)]
    __: u8,
    /// Restarts POWER9's monitor as it falls.
    pub restart: bool,
    #[bits(13)]
    __: u16,
    /// POWER4's copy of the low bit of PMC8's selector.
    pub pmc8_low: bool,
    #[bits(6)]
    __: u8,
    #[bits(3)]
    pub slot: u8,
    /// PR on POWER5, and "SDAR valid" on POWER7+.
    pub bit27: bool,
    /// HV on POWER5, and "SIAR valid" on POWER7+.
    pub bit28: bool,
    #[bits(2)]
    __: u8,
    pub power5_sdar_valid: bool,
    #[bits(9)]
    __: u16,
    pub pr: bool,
    pub hv: bool,
    pub sdar_valid: bool,
    #[bits(20)]
    __: u32,
}

#[bitfield(u64)]
pub struct Sier {
    #[bits(21)]
    __: u32,
    pub sdar_valid: bool,
    pub siar_valid: bool,
    __: bool,
    pub hv: bool,
    pub pr: bool,
    #[bits(38)]
    __: u64,
}

#[bitfield(u64)]
pub struct MachineState {
    #[bits(2)]
    __: u8,
    pub pmm: bool,
    #[bits(11)]
    __: u16,
    pub pr: bool,
    #[bits(45)]
    __: u64,
    pub hv: bool,
    #[bits(2)]
    __: u8,
    pub sf: bool,
}

/// The low half of an event code from POWER8 on.
#[bitfield(u16)]
pub struct Selector {
    pub sel: u8,
    /// Mark and radix, which are not one PMC's own.
    #[bits(2)]
    pub shared: u8,
    #[bits(2)]
    pub combine: u8,
    #[bits(4)]
    pub unit: u8,
}

pub const CTRL_RUN: u64 = 1;
pub const HID0_COUNTERS: u64 = 1 << 43;
pub const HFSCR_PMU: u64 = 1 << 3;
