//! The events of the 25kf.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 40] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01, 0x01,   NO,   NO]), // INSN_ISSUED
    Codes([0x02, 0x02,   NO,   NO]), // FP_INSNS_ISSUED
    Codes([0x03, 0x03,   NO,   NO]), // INT_INSNS_ISSUED
    Codes([0x04, 0x04,   NO,   NO]), // LOAD_INSNS_ISSUED
    Codes([0x05, 0x05,   NO,   NO]), // STORE_INSNS_ISSUED
    Codes([0x06, 0x06,   NO,   NO]), // BRANCHES_JUMPS_ISSUED
    Codes([0x07, 0x07,   NO,   NO]), // DUAL_ISSUED_PAIRS
    Codes([0x08, 0x08,   NO,   NO]), // INSNS_COMPLETE
    Codes([0x09, 0x09,   NO,   NO]), // FETCH_GROUPS_IN_PIPE
    Codes([0x0a, 0x0a,   NO,   NO]), // INSN_FP_DATAPATH_COMPLETED
    Codes([0x0b, 0x0b,   NO,   NO]), // FP_EXCEPTIONS_TAKEN
    Codes([0x0c, 0x0c,   NO,   NO]), // FP_EXCEPTION_PREDICTED
    Codes([0x0d, 0x0d,   NO,   NO]), // BRANCHES_MISSPREDICTED
    Codes([0x0e, 0x0e,   NO,   NO]), // BRANCHES_COMPLETED
    Codes([0x0f, 0x0f,   NO,   NO]), // JR_RPD_MISSPREDICTED
    Codes([0x10, 0x10,   NO,   NO]), // JR_COMPLETED
    Codes([0x11, 0x11,   NO,   NO]), // UTLB_MISSES
    Codes([0x12, 0x12,   NO,   NO]), // JTLB_MISSES_IFETCH
    Codes([0x13, 0x13,   NO,   NO]), // JTLB_MISSES_LOADS_STORES
    Codes([0x14, 0x14,   NO,   NO]), // JTLB_EXCEPTIONS
    Codes([0x15, 0x15,   NO,   NO]), // JTLB_IFETCH_REFILL_EXCEPTIONS
    Codes([0x16, 0x16,   NO,   NO]), // JTLB_DATA_ACCESS_REFILL_EXCEPTIONS
    Codes([0x17, 0x17,   NO,   NO]), // JTLB_REFILL_EXCEPTIONS
    Codes([0x18, 0x18,   NO,   NO]), // INSNS_FETCHED_FROM_ICACHE
    Codes([0x19, 0x19,   NO,   NO]), // INSN_REQ_FROM_IFU_BIU
    Codes([0x1a, 0x1a,   NO,   NO]), // ICACHE_MISSES
    Codes([0x1b, 0x1b,   NO,   NO]), // DCACHE_MISSES
    Codes([0x1c, 0x1c,   NO,   NO]), // DCACHE_WRITEBACKS
    Codes([0x1d, 0x1d,   NO,   NO]), // CACHEABLE_DCACHE_REQUEST
    Codes([0x1e, 0x1e,   NO,   NO]), // L2_MISSES
    Codes([0x1f, 0x1f,   NO,   NO]), // L2_WBACKS
    Codes([0x20, 0x20,   NO,   NO]), // CACHEABLE_L2_REQS
    Codes([0x21, 0x21,   NO,   NO]), // REPLAYS_LSU_LOAD_DEP_FPU
    Codes([0x22, 0x22,   NO,   NO]), // LSU_REQ_REPLAYS
    Codes([0x23, 0x23,   NO,   NO]), // REPLAYS_LOAD_DEP_DISPATCH
    Codes([0x24, 0x24,   NO,   NO]), // REPLAYS_WBB_FULL
    Codes([0x25, 0x25,   NO,   NO]), // FSB_FULL_REPLAYS
    Codes([0x26, 0x26,   NO,   NO]), // ICACHE_PSEUDO_HITS
    Codes([0x27, 0x27,   NO,   NO]), // LOAD_STORE_ISSUED
];

#[rustfmt::skip]
pub static PRESETS: [Term; 11] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 8, Masks::Named(0x0)), // INSNS_COMPLETE
    Term::new(Preset::Branches, 1, 14, Masks::Named(0x0)), // BRANCHES_COMPLETED
    Term::new(Preset::BranchMisses, 1, 13, Masks::Named(0x0)), // BRANCHES_MISSPREDICTED
    Term::new(Preset::CacheReferences, 1, 32, Masks::Named(0x0)), // CACHEABLE_L2_REQS
    Term::new(Preset::CacheMisses, 1, 30, Masks::Named(0x0)), // L2_MISSES
    Term::new(Preset::L1dMisses, 1, 27, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 26, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 19, Masks::Named(0x0)), // JTLB_MISSES_LOADS_STORES
    Term::new(Preset::ItlbMisses, 1, 18, Masks::Named(0x0)), // JTLB_MISSES_IFETCH
    Term::new(Preset::FpOps, 1, 10, Masks::Named(0x0)), // INSN_FP_DATAPATH_COMPLETED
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
static TEXT: [u8; 766] = *b"\
CYCLES
INSN_ISSUED
FP_INSNS_ISSUED
INT_INSNS_ISSUED
LOAD_INSNS_ISSUED
STORE_INSNS_ISSUED
BRANCHES_JUMPS_ISSUED
DUAL_ISSUED_PAIRS
INSNS_COMPLETE
FETCH_GROUPS_IN_PIPE
INSN_FP_DATAPATH_COMPLETED
FP_EXCEPTIONS_TAKEN
FP_EXCEPTION_PREDICTED
BRANCHES_MISSPREDICTED
BRANCHES_COMPLETED
JR_RPD_MISSPREDICTED
JR_COMPLETED
UTLB_MISSES
JTLB_MISSES_IFETCH
JTLB_MISSES_LOADS_STORES
JTLB_EXCEPTIONS
JTLB_IFETCH_REFILL_EXCEPTIONS
JTLB_DATA_ACCESS_REFILL_EXCEPTIONS
JTLB_REFILL_EXCEPTIONS
INSNS_FETCHED_FROM_ICACHE
INSN_REQ_FROM_IFU_BIU
ICACHE_MISSES
DCACHE_MISSES
DCACHE_WRITEBACKS
CACHEABLE_DCACHE_REQUEST
L2_MISSES
L2_WBACKS
CACHEABLE_L2_REQS
REPLAYS_LSU_LOAD_DEP_FPU
LSU_REQ_REPLAYS
REPLAYS_LOAD_DEP_DISPATCH
REPLAYS_WBB_FULL
FSB_FULL_REPLAYS
ICACHE_PSEUDO_HITS
LOAD_STORE_ISSUED
";

#[rustfmt::skip]
pub static STARTS: [u16; 40] = [
    0, 7, 19, 35, 52, 70, 89, 111, 129, 144, 165, 192, 212, 235, 258, 277,
    298, 311, 323, 342, 367, 383, 413, 448, 471, 497, 519, 533, 547, 565, 590, 600,
    610, 628, 653, 669, 695, 712, 729, 748,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    26, 0, 8, 0, 11, 15, 25, 28, 21, 36, 0, 0, 10, 33, 0, 4,
    9, 0, 27, 40, 39, 0, 12, 24, 30, 2, 5, 0, 38, 0, 0, 0,
    0, 13, 17, 18, 20, 29, 32, 7, 23, 19, 35, 0, 0, 0, 6, 0,
    3, 0, 31, 14, 34, 37, 0, 0, 0, 0, 0, 0, 0, 16, 1, 22,
];
