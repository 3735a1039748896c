//! The events of newer.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::x86::amd::counters::Unit;
use crate::family::x86::amd::events::*;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static TYPED_EVENTS: [EventRow; 4] = [
    EventRow::new(Unit::Core, 0x076, 0b1, 0, 0), // CYCLES_NOT_IN_HALT
    EventRow::new(Unit::Core, 0x0c0, 0b1, 0, 0), // RETIRED_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c2, 0b1, 0, 0), // RETIRED_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c3, 0b1, 0, 0), // RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED
];

#[rustfmt::skip]
pub static TYPED_MASKS: [MaskRow; 0] = [
];

#[rustfmt::skip]
pub static TYPED_PRESETS: [Term; 4] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES_NOT_IN_HALT
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // RETIRED_INSTRUCTIONS
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 3, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 9] = [
    EventRow::new(Unit::IbsFetch, 0x000, 0b1, 0, 2), // IBSFETCH_EVENT
    EventRow::new(Unit::IbsOp, 0x000, 0b1, 2, 2), // IBSOP_EVENT
    EventRow::new(Unit::Core, 0x076, 0b1, 4, 0), // CYCLES_NOT_IN_HALT
    EventRow::new(Unit::Core, 0x0c0, 0b1, 4, 0), // RETIRED_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c2, 0b1, 4, 0), // RETIRED_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c3, 0b1, 4, 0), // RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED
    EventRow::new(Unit::Core, 0x0c4, 0b1, 4, 0), // RETIRED_TAKEN_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c5, 0b1, 4, 0), // RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED
    EventRow::new(Unit::Core, 0x0c6, 0b1, 4, 0), // RETIRED_FAR_CONTROL_TRANSFERS
];

#[rustfmt::skip]
pub static MASKS: [MaskRow; 4] = [
    MaskRow(0x01, EXCLUSIVE, 0b1), // IBSFETCH_EVENT:RANDOM
    MaskRow(0x00, EXCLUSIVE, 0b1), // IBSFETCH_EVENT:NO_RANDOM
    MaskRow(0x00, EXCLUSIVE, 0b1), // IBSOP_EVENT:CYCLES
    MaskRow(0x01, EXCLUSIVE, 0b1), // IBSOP_EVENT:UOPS
];

#[rustfmt::skip]
pub static PRESETS: [Term; 4] = [
    Term::new(Preset::Cycles, 1, 2, Masks::Named(0x0)), // CYCLES_NOT_IN_HALT
    Term::new(Preset::Instructions, 1, 3, Masks::Named(0x0)), // RETIRED_INSTRUCTIONS
    Term::new(Preset::Branches, 1, 4, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 5, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED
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
static TEXT: [u8; 276] = *b"\
IBSFETCH_EVENT:RANDOM:NO_RANDOM
IBSOP_EVENT:CYCLES:UOPS
CYCLES_NOT_IN_HALT
RETIRED_INSTRUCTIONS
RETIRED_BRANCH_INSTRUCTIONS
RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED
RETIRED_TAKEN_BRANCH_INSTRUCTIONS
RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED
RETIRED_FAR_CONTROL_TRANSFERS
";

#[rustfmt::skip]
pub static STARTS: [u16; 9] = [
    0, 32, 56, 75, 96, 124, 165, 199, 246,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 16] = [
    3, 7, 8, 9, 0, 5, 2, 0, 6, 0, 0, 0, 0, 0, 1, 4,
];
