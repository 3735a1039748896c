//! The events of intel-arch.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 7] = [
    Term::new(Preset::Cycles, 1, 17, Masks::Named(0x0)), // UNHALTED_CORE_CYCLES
    Term::new(Preset::Instructions, 1, 4, Masks::Named(0x0)), // INSTRUCTIONS_RETIRED
    Term::new(Preset::Branches, 1, 0, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // MISPREDICTED_BRANCH_RETIRED
    Term::new(Preset::CacheReferences, 1, 8, Masks::Named(0x0)), // LLC_REFERENCES
    Term::new(Preset::CacheMisses, 1, 7, Masks::Named(0x0)), // LLC_MISSES
    Term::new(Preset::RefCycles, 1, 3, Masks::Named(0x1)), // CPU_CLK_UNHALTED.REF_TSC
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
static TEXT: [u8; 465] = *b"\
BRANCH_INSTRUCTIONS_RETIRED
BR_INST_RETIRED:ALL_BRANCHES
BR_MISP_RETIRED:ALL_BRANCHES
CPU_CLK_UNHALTED:REF_TSC:THREAD:THREAD_P
INSTRUCTIONS_RETIRED
INSTRUCTION_RETIRED
INST_RETIRED:ANY:ANY_P
LLC_MISSES
LLC_REFERENCES
LONGEST_LAT_CACHE:MISS:REFERENCE
MISC_RETIRED:LBR_INSERTS
MISPREDICTED_BRANCH_RETIRED
TOPDOWN:SLOTS_P
TOPDOWN_BAD_SPECULATION:ALL_P
TOPDOWN_BE_BOUND:ALL_P
TOPDOWN_FE_BOUND:ALL_P
TOPDOWN_RETIRING:ALL_P
UNHALTED_CORE_CYCLES
UNHALTED_REFERENCE_CYCLES
";

#[rustfmt::skip]
pub static STARTS: [u16; 19] = [
    0, 28, 57, 86, 127, 148, 168, 191, 202, 217, 250, 275, 303, 319, 349, 372,
    395, 418, 439,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 32] = [
    5, 0, 15, 0, 6, 10, 16, 19, 2, 8, 18, 0, 12, 0, 0, 0,
    0, 14, 9, 0, 11, 0, 0, 4, 3, 7, 13, 17, 0, 0, 1, 0,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 20] = [
    0, 1, 2, 3, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 18, 19,
    20, 21, 22, 23,
];

#[rustfmt::skip]
pub static FORMS: [u8; 115] = *b"\
\xc4\x00\x00\x00\x11\
\xc4\x00\x00\x00\x01\
\xc5\x00\x00\x00\x01\
\x00\x03\x00\x00\x01\x3c\x00\x00\x00\x01\x3c\x00\x00\x00\x01\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x01\xc0\x00\x00\x00\x01\
\x2e\x41\x00\x00\x11\
\x2e\x4f\x00\x00\x11\
\x2e\x41\x00\x00\x01\x2e\x4f\x00\x00\x01\
\xe4\x01\x00\x00\x01\
\xc5\x00\x00\x00\x11\
\xa4\x01\x00\x00\x01\
\x73\x00\x00\x00\x01\
\xa4\x02\x00\x00\x01\
\x9c\x01\x00\x00\x01\
\xc2\x02\x00\x00\x01\
\x3c\x00\x00\x00\x11\
\x3c\x01\x00\x00\x11\
";
