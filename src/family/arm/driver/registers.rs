//! The system registers, and the bits that the driver uses.

use bitfield_struct::bitfield;

use crate::family::arm::features::{CYCLE, INSTRUCTION};
use crate::hal::{CounterSet, Register};

/// The register with op0 = 3 and these fields.
const fn system(op1: u16, crn: u16, crm: u16, op2: u16) -> Register {
    Register::System(3 << 14 | op1 << 11 | crn << 7 | crm << 3 | op2)
}

pub const MIDR: Register = system(0, 0, 0, 0);
pub const DEBUG_FEATURES0: Register = system(0, 0, 5, 0);
pub const DEBUG_FEATURES1: Register = system(0, 0, 5, 1);
pub const CURRENT_EL: Register = system(0, 4, 2, 2);
pub const CNTFRQ: Register = system(3, 14, 0, 0);
pub const MDCR_EL2: Register = system(4, 1, 1, 1);
pub const MDCR_EL3: Register = system(6, 1, 3, 1);

pub const PMCR: Register = system(3, 9, 12, 0);
pub const PMCNTENSET: Register = system(3, 9, 12, 1);
pub const PMCNTENCLR: Register = system(3, 9, 12, 2);
pub const PMOVSCLR: Register = system(3, 9, 12, 3);
pub const PMSWINC: Register = system(3, 9, 12, 4);
pub const PMSELR: Register = system(3, 9, 12, 5);
pub const PMCEID: [Register; 2] = [system(3, 9, 12, 6), system(3, 9, 12, 7)];
pub const PMXEVTYPER: Register = system(3, 9, 13, 1);
pub const PMXEVCNTR: Register = system(3, 9, 13, 2);
pub const PMOVSSET: Register = system(3, 9, 14, 3);
pub const PMUSERENR: Register = system(3, 9, 14, 0);
pub const PMINTENSET: Register = system(0, 9, 14, 1);
pub const PMINTENCLR: Register = system(0, 9, 14, 2);
pub const PMUACR: Register = system(0, 9, 14, 4);
pub const PMMIR: Register = system(0, 9, 14, 6);
pub const PMCCNTR: Register = system(3, 9, 13, 0);
pub const PMICNTR: Register = system(3, 9, 4, 0);
pub const PMICFILTR: Register = system(3, 9, 6, 0);

/// PMEVCNTR.
#[inline(always)]
pub const fn event_count(counter: usize) -> Register {
    system(3, 14, 8, (counter % 32) as u16)
}

/// PMEVTYPER. Number 31 is PMCCFILTR.
#[inline(always)]
pub const fn event_type(counter: usize) -> Register {
    system(3, 14, 12, (counter % 32) as u16)
}

/// The bits of `counters` in the enable, flag and interrupt registers.
#[inline(always)]
pub const fn bits(counters: CounterSet) -> u64 {
    let set = counters.0 as u64;
    set & !(1 << INSTRUCTION) | (set >> INSTRUCTION & 1) << 32
}

/// Undoes [`bits`].
#[inline(always)]
pub const fn counters(bits: u64) -> CounterSet {
    CounterSet((bits & !(1 << INSTRUCTION) | (bits >> 32 & 1) << INSTRUCTION) as u32)
}

const _: () = assert!(bits(CounterSet::only(CYCLE)) == 1 << 31);

/// PMCR.
#[bitfield(u64)]
pub struct Control {
    pub enable: bool,
    /// P and C, which zero the counts and read as 0.
    pub zero_events: bool,
    pub zero_cycles: bool,
    pub divide_cycles: bool,
    pub export: bool,
    /// DP: the cycle counter stops where events are forbidden.
    pub stop_cycles: bool,
    pub long_cycles: bool,
    pub long_events: bool,
    __: bool,
    /// FZO: an overflow freezes the event counters.
    pub freeze_on_overflow: bool,
    __: bool,
    #[bits(5, access = RO)]
    pub event_counters: usize,
    #[bits(48)]
    __: u64,
}

/// Values of the version field of ID_AA64DFR0_EL1.
pub mod version {
    pub const V3_0: u64 = 1;
    pub const V3_1: u64 = 4;
    pub const V3_4: u64 = 5;
    pub const V3_5: u64 = 6;
    /// A monitor of the vendor's own design.
    pub const OTHER: u64 = 0xf;
}

/// MDCR_EL2: the counters that are not kept for EL2, and the bits that forbid counting there.
pub const HPMN: u64 = 0x1f;
pub const FORBID_EL2: u64 = 1 << 17 | 1 << 23;
/// MDCR_EL3: SPME allows Secure counting, and SCCD, MCCD and MPMX forbid it.
pub const ALLOW_EL3: u64 = 1 << 17;
pub const FORBID_EL3: u64 = 1 << 23 | 1 << 34 | 1 << 35;

/// PMUSERENR: EL0 may do everything, write PMSWINC, read the cycle counter, or read every event counter.
pub const USER_ALL: u64 = 1 << 0;
pub const USER_INCREMENT: u64 = 1 << 1;
pub const USER_CYCLES: u64 = 1 << 2;
pub const USER_EVENTS: u64 = 1 << 3;
/// UEN and IR: PMUACR picks the counters that EL0 sees, and the instruction counter is read-only too.
pub const USER_CHOSEN: u64 = 1 << 4 | 1 << 5;
