//! The events of the 5kc.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 20] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01,   NO,   NO,   NO]), // INSN_FETCHED
    Codes([0x0f, 0x01,   NO,   NO]), // INSNS_EXECED
    Codes([0x02, 0x02,   NO,   NO]), // LOADS_EXECED
    Codes([0x03, 0x03,   NO,   NO]), // STORES_EXECED
    Codes([0x04, 0x04,   NO,   NO]), // COND_STORES_EXECED
    Codes([0x05,   NO,   NO,   NO]), // FAILED_COND_STORES
    Codes([  NO, 0x05,   NO,   NO]), // FP_INSNS_EXECED
    Codes([0x06,   NO,   NO,   NO]), // BRANCHES_EXECED
    Codes([  NO, 0x06,   NO,   NO]), // DCACHE_LINE_EVICTED
    Codes([0x07,   NO,   NO,   NO]), // ITLB_MISSES
    Codes([  NO, 0x07,   NO,   NO]), // TLB_MISS_EXCEPTIONS
    Codes([0x08,   NO,   NO,   NO]), // DTLB_MISSES
    Codes([  NO, 0x08,   NO,   NO]), // BRANCHES_MISSPREDICTED
    Codes([0x09,   NO,   NO,   NO]), // ICACHE_MISS
    Codes([  NO, 0x09,   NO,   NO]), // DCACHE_MISS
    Codes([0x0a,   NO,   NO,   NO]), // INSN_SCHEDULED
    Codes([  NO, 0x0a,   NO,   NO]), // CONFLICT_STALL_M_STAGE
    Codes([0x0e,   NO,   NO,   NO]), // DUAL_ISSUED_INSNS
    Codes([  NO, 0x0f,   NO,   NO]), // COP2_INSNS_EXECED
];

#[rustfmt::skip]
pub static PRESETS: [Term; 9] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 2, Masks::Named(0x0)), // INSNS_EXECED
    Term::new(Preset::Branches, 1, 8, Masks::Named(0x0)), // BRANCHES_EXECED
    Term::new(Preset::BranchMisses, 1, 13, Masks::Named(0x0)), // BRANCHES_MISSPREDICTED
    Term::new(Preset::L1dMisses, 1, 15, Masks::Named(0x0)), // DCACHE_MISS
    Term::new(Preset::L1iMisses, 1, 14, Masks::Named(0x0)), // ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 12, Masks::Named(0x0)), // DTLB_MISSES
    Term::new(Preset::ItlbMisses, 1, 10, Masks::Named(0x0)), // ITLB_MISSES
    Term::new(Preset::FpOps, 1, 7, Masks::Named(0x0)), // FP_INSNS_EXECED
];

#[rustfmt::skip]
#[inline]
pub const fn names() -> crate::plan::names::Names {
    crate::plan::names::Names { text: text(), starts: &STARTS, slots: &SLOTS }
}

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 315] = *b"\
CYCLES
INSN_FETCHED
INSNS_EXECED
LOADS_EXECED
STORES_EXECED
COND_STORES_EXECED
FAILED_COND_STORES
FP_INSNS_EXECED
BRANCHES_EXECED
DCACHE_LINE_EVICTED
ITLB_MISSES
TLB_MISS_EXCEPTIONS
DTLB_MISSES
BRANCHES_MISSPREDICTED
ICACHE_MISS
DCACHE_MISS
INSN_SCHEDULED
CONFLICT_STALL_M_STAGE
DUAL_ISSUED_INSNS
COP2_INSNS_EXECED
";

#[rustfmt::skip]
pub static STARTS: [u16; 20] = [
    0, 7, 20, 33, 46, 60, 79, 98, 114, 130, 150, 162, 182, 194, 217, 229,
    241, 256, 279, 297,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 32] = [
    11, 17, 7, 0, 0, 0, 0, 0, 12, 0, 6, 9, 5, 19, 0, 0,
    3, 10, 15, 14, 13, 16, 18, 20, 0, 0, 0, 2, 0, 4, 1, 8,
];
