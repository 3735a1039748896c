//! The events of the r10000.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 31] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01,   NO,   NO,   NO]), // INSTRUCTIONS_ISSUED
    Codes([  NO, 0x01,   NO,   NO]), // INSTRUCTIONS_GRADUATED
    Codes([0x02,   NO,   NO,   NO]), // LOAD_PREFETC_SYNC_CACHEOP_ISSUED
    Codes([  NO, 0x02,   NO,   NO]), // LOAD_PREFETC_SYNC_CACHEOP_GRADUATED
    Codes([0x03,   NO,   NO,   NO]), // STORES_ISSUED
    Codes([  NO, 0x03,   NO,   NO]), // STORES_GRADUATED
    Codes([0x04,   NO,   NO,   NO]), // STORE_COND_ISSUED
    Codes([  NO, 0x04,   NO,   NO]), // STORE_COND_GRADUATED
    Codes([0x05,   NO,   NO,   NO]), // FAILED_STORE_CONDITIONAL
    Codes([  NO, 0x05,   NO,   NO]), // FP_INSTRUCTON_GRADUATED
    Codes([0x06,   NO,   NO,   NO]), // BRANCHES_RESOLVED
    Codes([  NO, 0x06,   NO,   NO]), // QUADWORDS_WB_FROM_PRIMARY_DCACHE
    Codes([0x07,   NO,   NO,   NO]), // QUADWORDS_WB_FROM_SCACHE
    Codes([  NO, 0x07,   NO,   NO]), // TLB_REFILL_EXCEPTIONS
    Codes([0x08,   NO,   NO,   NO]), // CORRECTABLE_ECC_ERRORS_SCACHE
    Codes([  NO, 0x08,   NO,   NO]), // BRANCHES_MISPREDICTED
    Codes([0x09,   NO,   NO,   NO]), // INSTRUCTION_CACHE_MISSES
    Codes([  NO, 0x09,   NO,   NO]), // SCACHE_LOAD_STORE_CACHEOP_OPERATIONS
    Codes([0x0a,   NO,   NO,   NO]), // SCACHE_MISSES_INSTRUCTION
    Codes([  NO, 0x0a,   NO,   NO]), // SCACHE_MISSES_DATA
    Codes([0x0b,   NO,   NO,   NO]), // SCACHE_WAY_MISPREDICTED_INSN
    Codes([  NO, 0x0b,   NO,   NO]), // SCACHE_WAY_MISPREDICTED_DATA
    Codes([0x0c,   NO,   NO,   NO]), // EXTERNAL_INTERVENTION_RQ
    Codes([  NO, 0x0c,   NO,   NO]), // EXTERNAL_INTERVENTION_RQ_HITS_SCACHE
    Codes([0x0d,   NO,   NO,   NO]), // EXTERNAL_INVALIDATE_RQ
    Codes([  NO, 0x0d,   NO,   NO]), // EXTERNAL_INVALIDATE_RQ_HITS_SCACHE
    Codes([0x0e,   NO,   NO,   NO]), // FUNCTIONAL_UNIT_COMPLETION_CYCLES
    Codes([  NO, 0x0e,   NO,   NO]), // STORES_OR_STORE_PREF_TO_CLEANEXCLUSIVE_SCACHE_BLOCKS
    Codes([0x0f,   NO,   NO,   NO]), // INSTRUCTION_GRADUATED
    Codes([  NO, 0x0f,   NO,   NO]), // STORES_OR_STORE_PREF_TO_SHD_SCACHE_BLOCKS
];

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 2, Masks::Named(0x0)), // INSTRUCTIONS_GRADUATED
    Term::new(Preset::Branches, 1, 11, Masks::Named(0x0)), // BRANCHES_RESOLVED
    Term::new(Preset::BranchMisses, 1, 16, Masks::Named(0x0)), // BRANCHES_MISPREDICTED
    Term::new(Preset::CacheReferences, 1, 17, Masks::Named(0x0)), // INSTRUCTION_CACHE_MISSES
    Term::new(Preset::CacheReferences, 1, 18, Masks::Named(0x0)), // SCACHE_LOAD_STORE_CACHEOP_OPERATIONS
    Term::new(Preset::CacheMisses, 1, 19, Masks::Named(0x0)), // SCACHE_MISSES_INSTRUCTION
    Term::new(Preset::CacheMisses, 1, 20, Masks::Named(0x0)), // SCACHE_MISSES_DATA
    Term::new(Preset::L1dMisses, 1, 18, Masks::Named(0x0)), // SCACHE_LOAD_STORE_CACHEOP_OPERATIONS
    Term::new(Preset::L1iMisses, 1, 17, Masks::Named(0x0)), // INSTRUCTION_CACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 14, Masks::Named(0x0)), // TLB_REFILL_EXCEPTIONS
    Term::new(Preset::FpOps, 1, 10, Masks::Named(0x0)), // FP_INSTRUCTON_GRADUATED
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
static TEXT: [u8; 824] = *b"\
CYCLES
INSTRUCTIONS_ISSUED
INSTRUCTIONS_GRADUATED
LOAD_PREFETC_SYNC_CACHEOP_ISSUED
LOAD_PREFETC_SYNC_CACHEOP_GRADUATED
STORES_ISSUED
STORES_GRADUATED
STORE_COND_ISSUED
STORE_COND_GRADUATED
FAILED_STORE_CONDITIONAL
FP_INSTRUCTON_GRADUATED
BRANCHES_RESOLVED
QUADWORDS_WB_FROM_PRIMARY_DCACHE
QUADWORDS_WB_FROM_SCACHE
TLB_REFILL_EXCEPTIONS
CORRECTABLE_ECC_ERRORS_SCACHE
BRANCHES_MISPREDICTED
INSTRUCTION_CACHE_MISSES
SCACHE_LOAD_STORE_CACHEOP_OPERATIONS
SCACHE_MISSES_INSTRUCTION
SCACHE_MISSES_DATA
SCACHE_WAY_MISPREDICTED_INSN
SCACHE_WAY_MISPREDICTED_DATA
EXTERNAL_INTERVENTION_RQ
EXTERNAL_INTERVENTION_RQ_HITS_SCACHE
EXTERNAL_INVALIDATE_RQ
EXTERNAL_INVALIDATE_RQ_HITS_SCACHE
FUNCTIONAL_UNIT_COMPLETION_CYCLES
STORES_OR_STORE_PREF_TO_CLEANEXCLUSIVE_SCACHE_BLOCKS
INSTRUCTION_GRADUATED
STORES_OR_STORE_PREF_TO_SHD_SCACHE_BLOCKS
";

#[rustfmt::skip]
pub static STARTS: [u16; 31] = [
    0, 7, 27, 50, 83, 119, 133, 150, 168, 189, 214, 238, 256, 289, 314, 336,
    366, 388, 413, 450, 476, 495, 524, 553, 578, 615, 638, 673, 707, 760, 782,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    9, 15, 28, 0, 0, 0, 30, 27, 0, 0, 7, 5, 18, 0, 0, 0,
    0, 0, 23, 0, 0, 16, 25, 0, 0, 14, 12, 0, 0, 0, 0, 0,
    17, 20, 21, 0, 0, 0, 0, 8, 0, 0, 0, 0, 19, 22, 0, 0,
    24, 4, 26, 0, 2, 10, 13, 29, 31, 0, 3, 0, 0, 6, 1, 11,
];
