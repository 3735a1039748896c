//! The events of the vr5432 and vr5500.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 11] = [
    Codes([0x00, 0x00,   NO,   NO]), // CYCLES
    Codes([0x01, 0x01,   NO,   NO]), // INSTRUCTIONS_EXECUTED
    Codes([0x02, 0x02,   NO,   NO]), // LOAD_PREF_CACHE_INSTRUCTIONS
    Codes([0x03, 0x03,   NO,   NO]), // STORES
    Codes([0x04, 0x04,   NO,   NO]), // BRANCHES
    Codes([0x05, 0x05,   NO,   NO]), // FP_INSTRUCTIONS
    Codes([0x06, 0x06,   NO,   NO]), // DOUBLEWORDS_FLUSHED
    Codes([0x07, 0x07,   NO,   NO]), // JTLB_REFILLS
    Codes([0x08, 0x08,   NO,   NO]), // DCACHE_MISSES
    Codes([0x09, 0x09,   NO,   NO]), // ICACHE_MISSES
    Codes([0x0a, 0x0a,   NO,   NO]), // BRANCHES_MISPREDICTED
];

#[rustfmt::skip]
pub static PRESETS: [Term; 8] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS_EXECUTED
    Term::new(Preset::Branches, 1, 4, Masks::Named(0x0)), // BRANCHES
    Term::new(Preset::BranchMisses, 1, 10, Masks::Named(0x0)), // BRANCHES_MISPREDICTED
    Term::new(Preset::L1dMisses, 1, 8, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 9, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 7, Masks::Named(0x0)), // JTLB_REFILLS
    Term::new(Preset::FpOps, 1, 5, Masks::Named(0x0)), // FP_INSTRUCTIONS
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
static TEXT: [u8; 173] = *b"\
CYCLES
INSTRUCTIONS_EXECUTED
LOAD_PREF_CACHE_INSTRUCTIONS
STORES
BRANCHES
FP_INSTRUCTIONS
DOUBLEWORDS_FLUSHED
JTLB_REFILLS
DCACHE_MISSES
ICACHE_MISSES
BRANCHES_MISPREDICTED
";

#[rustfmt::skip]
pub static STARTS: [u16; 11] = [
    0, 7, 29, 58, 65, 74, 90, 110, 123, 137, 151,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 32] = [
    11, 0, 5, 3, 9, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0,
    0, 7, 10, 8, 0, 0, 6, 0, 0, 0, 0, 4, 0, 0, 1, 0,
];
