//! The events of the 24k.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 39] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01, 0x01,   NO,   NO]), // INSTRUCTIONS
    Codes([0x02,   NO,   NO,   NO]), // BRANCHES_LAUNCHED
    Codes([  NO, 0x02,   NO,   NO]), // BRANCH_MISSPREDICTS
    Codes([0x03,   NO,   NO,   NO]), // JR_31_LAUNCHED
    Codes([  NO, 0x03,   NO,   NO]), // JR_31_MISSPREDICTS
    Codes([0x04,   NO,   NO,   NO]), // JR_NON_31_LAUNCHED
    Codes([0x05,   NO,   NO,   NO]), // ITLB_ACCESSES
    Codes([  NO, 0x05,   NO,   NO]), // ITLB_MISSES
    Codes([0x06,   NO,   NO,   NO]), // DTLB_ACCESSES
    Codes([  NO, 0x06,   NO,   NO]), // DTLB_MISSES
    Codes([0x07,   NO,   NO,   NO]), // JTLB_INSTRUCTION_ACCESSES
    Codes([  NO, 0x07,   NO,   NO]), // JTLB_INSN_MISSES
    Codes([0x08,   NO,   NO,   NO]), // JTLB_DATA_ACCESSES
    Codes([  NO, 0x08,   NO,   NO]), // JTLB_DATA_MISSES
    Codes([0x09,   NO,   NO,   NO]), // INSTRUCTION_CACHE_ACCESSES
    Codes([  NO, 0x09,   NO,   NO]), // ICACHE_MISSES
    Codes([0x0a,   NO,   NO,   NO]), // DCACHE_ACCESSES
    Codes([  NO, 0x0a,   NO,   NO]), // DCACHE_WRITEBACKS
    Codes([0x0b, 0x0b,   NO,   NO]), // DCACHE_MISS
    Codes([0x0e,   NO,   NO,   NO]), // INTEGER_INSNS_COMPLETED
    Codes([  NO, 0x0e,   NO,   NO]), // FPU_INSNS_NON_LOAD_STORE_COMPLETED
    Codes([0x0f,   NO,   NO,   NO]), // LOADS_COMPLETED
    Codes([  NO, 0x0f,   NO,   NO]), // STORES_COMPLETED
    Codes([0x10,   NO,   NO,   NO]), // J_JAL_INSNS_COMPLETED
    Codes([  NO, 0x10,   NO,   NO]), // MIPS16_INSTRUCTIONS_COMPLETED
    Codes([0x11,   NO,   NO,   NO]), // NOPS_COMPLETED
    Codes([  NO, 0x11,   NO,   NO]), // INTEGER_MUL_DIV_COMPLETED
    Codes([0x12,   NO,   NO,   NO]), // STALLS
    Codes([  NO, 0x12,   NO,   NO]), // REPLAY_TRAPS_NOT_UTLB
    Codes([0x13,   NO,   NO,   NO]), // SC_COMPLETED
    Codes([  NO, 0x13,   NO,   NO]), // SC_COMPLETE_BUT_FAILED
    Codes([0x14,   NO,   NO,   NO]), // PREFETCH_COMPLETED
    Codes([  NO, 0x14,   NO,   NO]), // SUPERFLUOUS_INSTRUCTIONS
    Codes([0x15,   NO,   NO,   NO]), // SCACHE_WRITEBACKS
    Codes([  NO, 0x15,   NO,   NO]), // SCACHE_ACCESSES
    Codes([0x16,   NO,   NO,   NO]), // L2_MISSES
    Codes([0x17,   NO,   NO,   NO]), // EXCEPTIONS_TAKEN
    Codes([0x18,   NO,   NO,   NO]), // CACHE_FIXUPS
];

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCHES_LAUNCHED
    Term::new(Preset::BranchMisses, 1, 3, Masks::Named(0x0)), // BRANCH_MISSPREDICTS
    Term::new(Preset::CacheReferences, 1, 35, Masks::Named(0x0)), // SCACHE_ACCESSES
    Term::new(Preset::CacheMisses, 1, 36, Masks::Named(0x0)), // L2_MISSES
    Term::new(Preset::L1dMisses, 1, 19, Masks::Named(0x0)), // DCACHE_MISS
    Term::new(Preset::L1iMisses, 1, 16, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 14, Masks::Named(0x0)), // JTLB_DATA_MISSES
    Term::new(Preset::ItlbMisses, 1, 12, Masks::Named(0x0)), // JTLB_INSN_MISSES
    Term::new(Preset::StalledCycles, 1, 28, Masks::Named(0x0)), // STALLS
    Term::new(Preset::FpOps, 1, 21, Masks::Named(0x0)), // FPU_INSNS_NON_LOAD_STORE_COMPLETED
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
static TEXT: [u8; 697] = *b"\
CYCLES
INSTRUCTIONS
BRANCHES_LAUNCHED
BRANCH_MISSPREDICTS
JR_31_LAUNCHED
JR_31_MISSPREDICTS
JR_NON_31_LAUNCHED
ITLB_ACCESSES
ITLB_MISSES
DTLB_ACCESSES
DTLB_MISSES
JTLB_INSTRUCTION_ACCESSES
JTLB_INSN_MISSES
JTLB_DATA_ACCESSES
JTLB_DATA_MISSES
INSTRUCTION_CACHE_ACCESSES
ICACHE_MISSES
DCACHE_ACCESSES
DCACHE_WRITEBACKS
DCACHE_MISS
INTEGER_INSNS_COMPLETED
FPU_INSNS_NON_LOAD_STORE_COMPLETED
LOADS_COMPLETED
STORES_COMPLETED
J_JAL_INSNS_COMPLETED
MIPS16_INSTRUCTIONS_COMPLETED
NOPS_COMPLETED
INTEGER_MUL_DIV_COMPLETED
STALLS
REPLAY_TRAPS_NOT_UTLB
SC_COMPLETED
SC_COMPLETE_BUT_FAILED
PREFETCH_COMPLETED
SUPERFLUOUS_INSTRUCTIONS
SCACHE_WRITEBACKS
SCACHE_ACCESSES
L2_MISSES
EXCEPTIONS_TAKEN
CACHE_FIXUPS
";

#[rustfmt::skip]
pub static STARTS: [u16; 39] = [
    0, 7, 20, 38, 58, 73, 92, 111, 125, 137, 151, 163, 189, 206, 225, 242,
    269, 283, 299, 317, 329, 353, 388, 404, 421, 443, 473, 488, 514, 521, 543, 556,
    579, 598, 623, 641, 657, 667, 684,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    6, 18, 22, 26, 34, 39, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0,
    0, 14, 17, 28, 20, 38, 33, 0, 7, 15, 0, 0, 0, 25, 0, 12,
    29, 19, 24, 8, 27, 32, 36, 4, 2, 0, 0, 0, 0, 0, 0, 5,
    3, 13, 35, 37, 11, 21, 0, 0, 0, 0, 10, 16, 23, 31, 1, 9,
];
