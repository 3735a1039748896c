//! The events of the r12000.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::Codes;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 31] = [
    Codes([0x00, 0x00, 0x00, 0x00]), // CYCLES
    Codes([0x01, 0x01, 0x01, 0x01]), // DECODED_INSTRUCTIONS
    Codes([0x02, 0x02, 0x02, 0x02]), // DECODED_LOADS
    Codes([0x03, 0x03, 0x03, 0x03]), // DECODED_STORES
    Codes([0x04, 0x04, 0x04, 0x04]), // MISS_TABLE_OCCUPANCY
    Codes([0x05, 0x05, 0x05, 0x05]), // FAILED_STORE_CONDITIONAL
    Codes([0x06, 0x06, 0x06, 0x06]), // RESOLVED_BRANCH_CONDITIONAL
    Codes([0x07, 0x07, 0x07, 0x07]), // QUADWORDS_WRITEBACK_FROM_SC
    Codes([0x08, 0x08, 0x08, 0x08]), // CORRECTABLE_ECC_ERRORS
    Codes([0x09, 0x09, 0x09, 0x09]), // ICACHE_MISSES
    Codes([0x0a, 0x0a, 0x0a, 0x0a]), // INSTRUCTION_SECONDARY_CACHE_MISSES
    Codes([0x0b, 0x0b, 0x0b, 0x0b]), // SECONDARY_CACHE_WAY_MISSPREDICTED
    Codes([0x0c, 0x0c, 0x0c, 0x0c]), // INTERVENTION_REQUESTS
    Codes([0x0d, 0x0d, 0x0d, 0x0d]), // EXTERNAL_REQUESTS
    Codes([0x0f, 0x0f, 0x0f, 0x0f]), // INSTRUCTIONS_GRADUATED
    Codes([0x10, 0x10, 0x10, 0x10]), // PREFETCH_INSTRUCTIONS_EXECUTED
    Codes([0x11, 0x11, 0x11, 0x11]), // PREFETCH_MISSES_IN_DCACHE
    Codes([0x12, 0x12, 0x12, 0x12]), // GRADUATED_LOADS
    Codes([0x13, 0x13, 0x13, 0x13]), // GRADUATED_STORES
    Codes([0x14, 0x14, 0x14, 0x14]), // GRADUATED_STORE_CONDITIONALS
    Codes([0x15, 0x15, 0x15, 0x15]), // GRADUATED_FP_INSTRUCTIONS
    Codes([0x16, 0x16, 0x16, 0x16]), // QUADWORDS
    Codes([0x17, 0x17, 0x17, 0x17]), // TLB_MISSES
    Codes([0x18, 0x18, 0x18, 0x18]), // MISPREDICTED_BRANCHES
    Codes([0x19, 0x19, 0x19, 0x19]), // DCACHE_MISSES
    Codes([0x1a, 0x1a, 0x1a, 0x1a]), // SCACHE_MISSES
    Codes([0x1b, 0x1b, 0x1b, 0x1b]), // SCACHE_WAY_MISPREDICTION
    Codes([0x1c, 0x1c, 0x1c, 0x1c]), // STATE_OF_SCACHE_INTERVENTION_HIT
    Codes([0x1d, 0x1d, 0x1d, 0x1d]), // STATE_OF_EXTERNAL_INVALIDATION_HIT
    Codes([0x1e, 0x1e, 0x1e, 0x1e]), // STORE_PREFETCH_EXCLUSIVE_TO_CLEAN_SC_BLOCK
    Codes([0x1f, 0x1f, 0x1f, 0x1f]), // STORE_PREFETCH_EXCLUSIVE_SHARED_SC_BLOCK
];

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 14, Masks::Named(0x0)), // INSTRUCTIONS_GRADUATED
    Term::new(Preset::Branches, 1, 6, Masks::Named(0x0)), // RESOLVED_BRANCH_CONDITIONAL
    Term::new(Preset::BranchMisses, 1, 23, Masks::Named(0x0)), // MISPREDICTED_BRANCHES
    Term::new(Preset::CacheReferences, 1, 9, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::CacheReferences, 1, 24, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::CacheMisses, 1, 10, Masks::Named(0x0)), // INSTRUCTION_SECONDARY_CACHE_MISSES
    Term::new(Preset::CacheMisses, 1, 25, Masks::Named(0x0)), // SCACHE_MISSES
    Term::new(Preset::L1dMisses, 1, 24, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 9, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 22, Masks::Named(0x0)), // TLB_MISSES
    Term::new(Preset::FpOps, 1, 20, Masks::Named(0x0)), // GRADUATED_FP_INSTRUCTIONS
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
static TEXT: [u8; 721] = *b"\
CYCLES
DECODED_INSTRUCTIONS
DECODED_LOADS
DECODED_STORES
MISS_TABLE_OCCUPANCY
FAILED_STORE_CONDITIONAL
RESOLVED_BRANCH_CONDITIONAL
QUADWORDS_WRITEBACK_FROM_SC
CORRECTABLE_ECC_ERRORS
ICACHE_MISSES
INSTRUCTION_SECONDARY_CACHE_MISSES
SECONDARY_CACHE_WAY_MISSPREDICTED
INTERVENTION_REQUESTS
EXTERNAL_REQUESTS
INSTRUCTIONS_GRADUATED
PREFETCH_INSTRUCTIONS_EXECUTED
PREFETCH_MISSES_IN_DCACHE
GRADUATED_LOADS
GRADUATED_STORES
GRADUATED_STORE_CONDITIONALS
GRADUATED_FP_INSTRUCTIONS
QUADWORDS
TLB_MISSES
MISPREDICTED_BRANCHES
DCACHE_MISSES
SCACHE_MISSES
SCACHE_WAY_MISPREDICTION
STATE_OF_SCACHE_INTERVENTION_HIT
STATE_OF_EXTERNAL_INVALIDATION_HIT
STORE_PREFETCH_EXCLUSIVE_TO_CLEAN_SC_BLOCK
STORE_PREFETCH_EXCLUSIVE_SHARED_SC_BLOCK
";

#[rustfmt::skip]
pub static STARTS: [u16; 31] = [
    0, 7, 28, 42, 57, 78, 103, 131, 159, 182, 196, 231, 265, 287, 305, 328,
    359, 385, 401, 418, 447, 473, 483, 494, 516, 530, 544, 569, 602, 637, 680,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    0, 0, 16, 0, 25, 0, 22, 11, 14, 0, 8, 17, 18, 4, 27, 28,
    0, 0, 10, 24, 30, 31, 2, 20, 0, 13, 0, 0, 0, 9, 0, 0,
    0, 0, 0, 0, 0, 0, 5, 0, 29, 0, 0, 0, 0, 3, 21, 0,
    0, 0, 7, 0, 0, 6, 0, 0, 26, 0, 12, 15, 19, 23, 1, 0,
];
