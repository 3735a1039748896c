//! The events of the 20kc.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 16] = [
    Codes([0x00,   NO,   NO,   NO]), // CYCLES
    Codes([0x01,   NO,   NO,   NO]), // INSN_ISSUED
    Codes([0x02,   NO,   NO,   NO]), // FETCH_GROUPS
    Codes([0x03,   NO,   NO,   NO]), // FP_INSNS_COMPLETED
    Codes([0x04,   NO,   NO,   NO]), // TLB_REFILLS_TAKEN
    Codes([0x05,   NO,   NO,   NO]), // BRANCHES_MISSPREDICTED
    Codes([0x06,   NO,   NO,   NO]), // BRANCHES_COMPLETED
    Codes([0x07,   NO,   NO,   NO]), // JTLB_EXCEPTIONS
    Codes([0x08,   NO,   NO,   NO]), // REPLAY_DUE_TO_LOAD_DEPENDENT_SPEC_DISPATCH
    Codes([0x09,   NO,   NO,   NO]), // INSN_REQ_FROM_IFU_TO_BIU
    Codes([0x0a,   NO,   NO,   NO]), // FPU_EXCEPTIONS_TAKEN
    Codes([0x0b,   NO,   NO,   NO]), // REPLAYS
    Codes([0x0c,   NO,   NO,   NO]), // RPS_MISSPREDICTS
    Codes([0x0d,   NO,   NO,   NO]), // JR_INSNS_COMPLETED
    Codes([0x0e,   NO,   NO,   NO]), // LSU_REPLAYS
    Codes([0x0f,   NO,   NO,   NO]), // INSNS_COMPLETED
];

#[rustfmt::skip]
pub static PRESETS: [Term; 6] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 15, Masks::Named(0x0)), // INSNS_COMPLETED
    Term::new(Preset::Branches, 1, 6, Masks::Named(0x0)), // BRANCHES_COMPLETED
    Term::new(Preset::BranchMisses, 1, 5, Masks::Named(0x0)), // BRANCHES_MISSPREDICTED
    Term::new(Preset::L1iMisses, 1, 9, Masks::Named(0x0)), // INSN_REQ_FROM_IFU_TO_BIU
    Term::new(Preset::FpOps, 1, 3, Masks::Named(0x0)), // FP_INSNS_COMPLETED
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
static TEXT: [u8; 288] = *b"\
CYCLES
INSN_ISSUED
FETCH_GROUPS
FP_INSNS_COMPLETED
TLB_REFILLS_TAKEN
BRANCHES_MISSPREDICTED
BRANCHES_COMPLETED
JTLB_EXCEPTIONS
REPLAY_DUE_TO_LOAD_DEPENDENT_SPEC_DISPATCH
INSN_REQ_FROM_IFU_TO_BIU
FPU_EXCEPTIONS_TAKEN
REPLAYS
RPS_MISSPREDICTS
JR_INSNS_COMPLETED
LSU_REPLAYS
INSNS_COMPLETED
";

#[rustfmt::skip]
pub static STARTS: [u16; 16] = [
    0, 7, 19, 32, 51, 69, 92, 111, 127, 170, 195, 216, 224, 241, 260, 272,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 32] = [
    0, 0, 0, 0, 4, 7, 0, 16, 8, 0, 15, 0, 0, 0, 13, 0,
    0, 3, 14, 6, 0, 10, 12, 0, 5, 2, 0, 0, 9, 0, 1, 11,
];
