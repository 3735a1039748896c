//! The events of the rm9000.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 29] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01, 0x01,   NO,   NO]), // INSTRUCTIONS_ISSUED
    Codes([0x02, 0x02,   NO,   NO]), // FP_INSTRUCTIONS_ISSUED
    Codes([0x03, 0x03,   NO,   NO]), // INT_INSTRUCTIONS_ISSUED
    Codes([0x04, 0x04,   NO,   NO]), // LOAD_INSTRUCTIONS_ISSUED
    Codes([0x05, 0x05,   NO,   NO]), // STORE_INSTRUCTIONS_ISSUED
    Codes([0x06, 0x06,   NO,   NO]), // INSTRUCTIONS_DUAL_ISSUED
    Codes([0x07, 0x07,   NO,   NO]), // BRANCH_MISSPREDICTS
    Codes([0x09, 0x09,   NO,   NO]), // STALL_CYCLES
    Codes([0x0a, 0x0a,   NO,   NO]), // L2_CACHE_MISSES
    Codes([0x0b, 0x0b,   NO,   NO]), // ICACHE_MISSES
    Codes([0x0c, 0x0c,   NO,   NO]), // DCACHE_MISSES
    Codes([0x0d, 0x0d,   NO,   NO]), // DTLB_MISSES
    Codes([0x0e, 0x0e,   NO,   NO]), // ITLB_MISSES
    Codes([0x0f, 0x0f,   NO,   NO]), // JTLB_INSTRUCTION_MISSES
    Codes([0x10, 0x10,   NO,   NO]), // JTLB_DATA_MISSES
    Codes([0x11, 0x11,   NO,   NO]), // BRANCHES_TAKEN
    Codes([0x12, 0x12,   NO,   NO]), // BRANCHES_ISSUED
    Codes([0x13, 0x13,   NO,   NO]), // L2_WRITEBACKS
    Codes([0x14, 0x14,   NO,   NO]), // DCACHE_WRITEBACKS
    Codes([0x15, 0x15,   NO,   NO]), // DCACHE_MISS_STALL_CYCLES
    Codes([0x16, 0x16,   NO,   NO]), // CACHE_REMISSES
    Codes([0x17, 0x17,   NO,   NO]), // FP_POSSIBLE_EXCEPTION_CYCLES
    Codes([0x18, 0x18,   NO,   NO]), // MULTIPLIER_BUSY_SLIP_CYCLES
    Codes([0x19, 0x19,   NO,   NO]), // COP0_SLIP_CYCLES
    Codes([0x1a, 0x1a,   NO,   NO]), // NONBLOCKING_LOAD_SLIP_CYCLES
    Codes([0x1b, 0x1b,   NO,   NO]), // WRITE_BUFFER_FULL_STALL_CYCLES
    Codes([0x1c, 0x1c,   NO,   NO]), // CACHE_INSN_STALL_CYCLES
    Codes([0x1e, 0x1e,   NO,   NO]), // NONBLOCKING_LOAD_PENDING_EXCEPTION_STALL_CYCLES
];

#[rustfmt::skip]
pub static PRESETS: [Term; 13] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS_ISSUED
    Term::new(Preset::Branches, 1, 17, Masks::Named(0x0)), // BRANCHES_ISSUED
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BRANCH_MISSPREDICTS
    Term::new(Preset::CacheReferences, 1, 10, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::CacheReferences, 1, 11, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::CacheMisses, 1, 9, Masks::Named(0x0)), // L2_CACHE_MISSES
    Term::new(Preset::L1dMisses, 1, 11, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 15, Masks::Named(0x0)), // JTLB_DATA_MISSES
    Term::new(Preset::ItlbMisses, 1, 14, Masks::Named(0x0)), // JTLB_INSTRUCTION_MISSES
    Term::new(Preset::StalledCycles, 1, 8, Masks::Named(0x0)), // STALL_CYCLES
    Term::new(Preset::FpOps, 1, 2, Masks::Named(0x0)), // FP_INSTRUCTIONS_ISSUED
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
static TEXT: [u8; 601] = *b"\
CYCLES
INSTRUCTIONS_ISSUED
FP_INSTRUCTIONS_ISSUED
INT_INSTRUCTIONS_ISSUED
LOAD_INSTRUCTIONS_ISSUED
STORE_INSTRUCTIONS_ISSUED
INSTRUCTIONS_DUAL_ISSUED
BRANCH_MISSPREDICTS
STALL_CYCLES
L2_CACHE_MISSES
ICACHE_MISSES
DCACHE_MISSES
DTLB_MISSES
ITLB_MISSES
JTLB_INSTRUCTION_MISSES
JTLB_DATA_MISSES
BRANCHES_TAKEN
BRANCHES_ISSUED
L2_WRITEBACKS
DCACHE_WRITEBACKS
DCACHE_MISS_STALL_CYCLES
CACHE_REMISSES
FP_POSSIBLE_EXCEPTION_CYCLES
MULTIPLIER_BUSY_SLIP_CYCLES
COP0_SLIP_CYCLES
NONBLOCKING_LOAD_SLIP_CYCLES
WRITE_BUFFER_FULL_STALL_CYCLES
CACHE_INSN_STALL_CYCLES
NONBLOCKING_LOAD_PENDING_EXCEPTION_STALL_CYCLES
";

#[rustfmt::skip]
pub static STARTS: [u16; 29] = [
    0, 7, 27, 50, 74, 99, 125, 150, 170, 183, 199, 213, 227, 239, 251, 275,
    292, 307, 323, 337, 355, 380, 395, 424, 452, 469, 498, 529, 553,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    14, 15, 26, 0, 12, 28, 0, 10, 0, 7, 23, 21, 0, 0, 0, 0,
    0, 0, 11, 0, 0, 0, 0, 0, 0, 16, 0, 5, 0, 0, 0, 0,
    0, 20, 0, 0, 9, 0, 0, 8, 25, 19, 0, 0, 0, 0, 0, 0,
    3, 27, 22, 0, 2, 13, 17, 6, 24, 29, 18, 0, 0, 0, 1, 4,
];
