//! The events of the rm7000.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 31] = [
    Codes([0x00,   NO,   NO,   NO]), // CYCLES
    Codes([0x01,   NO,   NO,   NO]), // INSTRUCTIONS_ISSUED
    Codes([0x02,   NO,   NO,   NO]), // FP_INSTRUCTIONS_ISSUED
    Codes([0x03,   NO,   NO,   NO]), // INTEGER_INSTRUCTIONS_ISSUED
    Codes([0x04,   NO,   NO,   NO]), // LOAD_INSTRUCTIONS_ISSUED
    Codes([0x05,   NO,   NO,   NO]), // STORE_INSTRUCTIONS_ISSUED
    Codes([0x06,   NO,   NO,   NO]), // DUAL_ISSUED_PAIRS
    Codes([0x07,   NO,   NO,   NO]), // BRANCH_PREFETCHES
    Codes([0x08,   NO,   NO,   NO]), // EXTERNAL_CACHE_MISSES
    Codes([0x09,   NO,   NO,   NO]), // STALL_CYCLES
    Codes([0x0a,   NO,   NO,   NO]), // SCACHE_MISSES
    Codes([0x0b,   NO,   NO,   NO]), // ICACHE_MISSES
    Codes([0x0c,   NO,   NO,   NO]), // DCACHE_MISSES
    Codes([0x0d,   NO,   NO,   NO]), // DTLB_MISSES
    Codes([0x0e,   NO,   NO,   NO]), // ITLB_MISSES
    Codes([0x0f,   NO,   NO,   NO]), // JTLB_INSTRUCTION_MISSES
    Codes([0x10,   NO,   NO,   NO]), // JTLB_DATA_MISSES
    Codes([0x11,   NO,   NO,   NO]), // BRANCHES_TAKEN
    Codes([0x12,   NO,   NO,   NO]), // BRANCHES_ISSUED
    Codes([0x13,   NO,   NO,   NO]), // SCACHE_WRITEBACKS
    Codes([0x14,   NO,   NO,   NO]), // PCACHE_WRITEBACKS
    Codes([0x15,   NO,   NO,   NO]), // DCACHE_MISS_STALL_CYCLES
    Codes([0x16,   NO,   NO,   NO]), // CACHE_MISSES
    Codes([0x17,   NO,   NO,   NO]), // FP_EXCEPTION_STALL_CYCLES
    Codes([0x18,   NO,   NO,   NO]), // SLIP_CYCLES_DUE_MULTIPLIER_BUSY
    Codes([0x19,   NO,   NO,   NO]), // COP0_SLIP_CYCLES
    Codes([0x1a,   NO,   NO,   NO]), // SLIP_CYCLES_PENDING_NON_BLKING_LOAD
    Codes([0x1b,   NO,   NO,   NO]), // WRITE_BUFFER_FULL_STALL_CYCLES
    Codes([0x1c,   NO,   NO,   NO]), // CACHE_INSTRUCTION_STALL_CYCLES
    Codes([0x1d,   NO,   NO,   NO]), // MULTIPLIER_STALL_CYCLES
    Codes([0x1e,   NO,   NO,   NO]), // STALL_CYCLES_PENDING_NON_BLKING_LOAD
];

#[rustfmt::skip]
pub static PRESETS: [Term; 10] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS_ISSUED
    Term::new(Preset::Branches, 1, 18, Masks::Named(0x0)), // BRANCHES_ISSUED
    Term::new(Preset::CacheMisses, 1, 10, Masks::Named(0x0)), // SCACHE_MISSES
    Term::new(Preset::L1dMisses, 1, 12, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 11, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // JTLB_DATA_MISSES
    Term::new(Preset::ItlbMisses, 1, 15, Masks::Named(0x0)), // JTLB_INSTRUCTION_MISSES
    Term::new(Preset::StalledCycles, 1, 9, Masks::Named(0x0)), // STALL_CYCLES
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
static TEXT: [u8; 646] = *b"\
CYCLES
INSTRUCTIONS_ISSUED
FP_INSTRUCTIONS_ISSUED
INTEGER_INSTRUCTIONS_ISSUED
LOAD_INSTRUCTIONS_ISSUED
STORE_INSTRUCTIONS_ISSUED
DUAL_ISSUED_PAIRS
BRANCH_PREFETCHES
EXTERNAL_CACHE_MISSES
STALL_CYCLES
SCACHE_MISSES
ICACHE_MISSES
DCACHE_MISSES
DTLB_MISSES
ITLB_MISSES
JTLB_INSTRUCTION_MISSES
JTLB_DATA_MISSES
BRANCHES_TAKEN
BRANCHES_ISSUED
SCACHE_WRITEBACKS
PCACHE_WRITEBACKS
DCACHE_MISS_STALL_CYCLES
CACHE_MISSES
FP_EXCEPTION_STALL_CYCLES
SLIP_CYCLES_DUE_MULTIPLIER_BUSY
COP0_SLIP_CYCLES
SLIP_CYCLES_PENDING_NON_BLKING_LOAD
WRITE_BUFFER_FULL_STALL_CYCLES
CACHE_INSTRUCTION_STALL_CYCLES
MULTIPLIER_STALL_CYCLES
STALL_CYCLES_PENDING_NON_BLKING_LOAD
";

#[rustfmt::skip]
pub static STARTS: [u16; 31] = [
    0, 7, 27, 50, 78, 103, 129, 147, 165, 187, 200, 214, 228, 242, 254, 266,
    290, 307, 322, 338, 356, 374, 399, 412, 438, 470, 487, 523, 554, 585, 609,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    16, 24, 7, 9, 13, 0, 0, 0, 0, 0, 0, 22, 0, 0, 0, 0,
    0, 29, 12, 31, 0, 0, 0, 0, 0, 17, 0, 5, 0, 0, 0, 0,
    0, 0, 0, 0, 10, 0, 23, 26, 30, 8, 0, 0, 0, 0, 0, 20,
    3, 28, 0, 25, 2, 14, 4, 6, 11, 18, 19, 21, 27, 0, 1, 15,
];
