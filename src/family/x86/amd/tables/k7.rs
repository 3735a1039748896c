//! The events of k7.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::x86::amd::counters::Unit;
use crate::family::x86::amd::events::*;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static TYPED_EVENTS: [EventRow; 8] = [
    EventRow::new(Unit::Core, 0x041, 0b1, 0, 0), // DATA_CACHE_MISSES
    EventRow::new(Unit::Core, 0x046, 0b1, 0, 0), // L1_DTLB_AND_L2_DTLB_MISS
    EventRow::new(Unit::Core, 0x076, 0b1, 0, 0), // CPU_CLK_UNHALTED
    EventRow::new(Unit::Core, 0x081, 0b1, 0, 0), // INSTRUCTION_CACHE_MISSES
    EventRow::new(Unit::Core, 0x085, 0b1, 0, 0), // L1_ITLB_MISS_AND_L2_ITLB_MISS
    EventRow::new(Unit::Core, 0x0c0, 0b1, 0, 0), // RETIRED_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c2, 0b1, 0, 0), // RETIRED_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c3, 0b1, 0, 0), // RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
];

#[rustfmt::skip]
pub static TYPED_MASKS: [MaskRow; 0] = [
];

#[rustfmt::skip]
pub static TYPED_PRESETS: [Term; 8] = [
    Term::new(Preset::Cycles, 1, 2, Masks::Named(0x0)), // CPU_CLK_UNHALTED
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // RETIRED_INSTRUCTIONS
    Term::new(Preset::Branches, 1, 6, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
    Term::new(Preset::L1dMisses, 1, 0, Masks::Named(0x0)), // DATA_CACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 3, Masks::Named(0x0)), // INSTRUCTION_CACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 1, Masks::Named(0x0)), // L1_DTLB_AND_L2_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // L1_ITLB_MISS_AND_L2_ITLB_MISS
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 24] = [
    EventRow::new(Unit::Core, 0x040, 0b1, 0, 0), // DATA_CACHE_ACCESSES
    EventRow::new(Unit::Core, 0x041, 0b1, 0, 0), // DATA_CACHE_MISSES
    EventRow::new(Unit::Core, 0x042, 0b1, 0, 6), // DATA_CACHE_REFILLS
    EventRow::new(Unit::Core, 0x043, 0b1, 6, 6), // DATA_CACHE_REFILLS_FROM_SYSTEM
    EventRow::new(Unit::Core, 0x044, 0b1, 12, 6), // DATA_CACHE_LINES_EVICTED
    EventRow::new(Unit::Core, 0x045, 0b1, 18, 0), // L1_DTLB_MISS_AND_L2_DTLB_HIT
    EventRow::new(Unit::Core, 0x046, 0b1, 18, 0), // L1_DTLB_AND_L2_DTLB_MISS
    EventRow::new(Unit::Core, 0x047, 0b1, 18, 0), // MISALIGNED_ACCESSES
    EventRow::new(Unit::Core, 0x076, 0b1, 18, 0), // CPU_CLK_UNHALTED
    EventRow::new(Unit::Core, 0x080, 0b1, 18, 0), // INSTRUCTION_CACHE_FETCHES
    EventRow::new(Unit::Core, 0x081, 0b1, 18, 0), // INSTRUCTION_CACHE_MISSES
    EventRow::new(Unit::Core, 0x084, 0b1, 18, 0), // L1_ITLB_MISS_AND_L2_ITLB_HIT
    EventRow::new(Unit::Core, 0x085, 0b1, 18, 0), // L1_ITLB_MISS_AND_L2_ITLB_MISS
    EventRow::new(Unit::Core, 0x0c0, 0b1, 18, 0), // RETIRED_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c1, 0b1, 18, 0), // RETIRED_UOPS
    EventRow::new(Unit::Core, 0x0c2, 0b1, 18, 0), // RETIRED_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c3, 0b1, 18, 0), // RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c4, 0b1, 18, 0), // RETIRED_TAKEN_BRANCH_INSTRUCTIONS
    EventRow::new(Unit::Core, 0x0c5, 0b1, 18, 0), // RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED
    EventRow::new(Unit::Core, 0x0c6, 0b1, 18, 0), // RETIRED_FAR_CONTROL_TRANSFERS
    EventRow::new(Unit::Core, 0x0c7, 0b1, 18, 0), // RETIRED_BRANCH_RESYNCS
    EventRow::new(Unit::Core, 0x0cd, 0b1, 18, 0), // INTERRUPTS_MASKED_CYCLES
    EventRow::new(Unit::Core, 0x0ce, 0b1, 18, 0), // INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING
    EventRow::new(Unit::Core, 0x0cf, 0b1, 18, 0), // INTERRUPTS_TAKEN
];

#[rustfmt::skip]
pub static MASKS: [MaskRow; 18] = [
    MaskRow(0x01, 0, 0b1), // DATA_CACHE_REFILLS:L2_INVALID
    MaskRow(0x02, 0, 0b1), // DATA_CACHE_REFILLS:L2_SHARED
    MaskRow(0x04, 0, 0b1), // DATA_CACHE_REFILLS:L2_EXCLUSIVE
    MaskRow(0x08, 0, 0b1), // DATA_CACHE_REFILLS:L2_OWNED
    MaskRow(0x10, 0, 0b1), // DATA_CACHE_REFILLS:L2_MODIFIED
    MaskRow(0x1f, EXCLUSIVE | DEFAULT, 0b1), // DATA_CACHE_REFILLS:ALL
    MaskRow(0x01, 0, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:INVALID
    MaskRow(0x02, 0, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:SHARED
    MaskRow(0x04, 0, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:EXCLUSIVE
    MaskRow(0x08, 0, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:OWNED
    MaskRow(0x10, 0, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:MODIFIED
    MaskRow(0x1f, EXCLUSIVE | DEFAULT, 0b1), // DATA_CACHE_REFILLS_FROM_SYSTEM:ALL
    MaskRow(0x01, 0, 0b1), // DATA_CACHE_LINES_EVICTED:INVALID
    MaskRow(0x02, 0, 0b1), // DATA_CACHE_LINES_EVICTED:SHARED
    MaskRow(0x04, 0, 0b1), // DATA_CACHE_LINES_EVICTED:EXCLUSIVE
    MaskRow(0x08, 0, 0b1), // DATA_CACHE_LINES_EVICTED:OWNED
    MaskRow(0x10, 0, 0b1), // DATA_CACHE_LINES_EVICTED:MODIFIED
    MaskRow(0x1f, EXCLUSIVE | DEFAULT, 0b1), // DATA_CACHE_LINES_EVICTED:ALL
];

#[rustfmt::skip]
pub static PRESETS: [Term; 8] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CLK_UNHALTED
    Term::new(Preset::Instructions, 1, 13, Masks::Named(0x0)), // RETIRED_INSTRUCTIONS
    Term::new(Preset::Branches, 1, 15, Masks::Named(0x0)), // RETIRED_BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 16, Masks::Named(0x0)), // RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
    Term::new(Preset::L1dMisses, 1, 1, Masks::Named(0x0)), // DATA_CACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x0)), // INSTRUCTION_CACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 6, Masks::Named(0x0)), // L1_DTLB_AND_L2_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 12, Masks::Named(0x0)), // L1_ITLB_MISS_AND_L2_ITLB_MISS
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
static TEXT: [u8; 788] = *b"\
DATA_CACHE_ACCESSES
DATA_CACHE_MISSES
DATA_CACHE_REFILLS:L2_INVALID:L2_SHARED:L2_EXCLUSIVE:L2_OWNED:L2_MODIFIED:ALL
DATA_CACHE_REFILLS_FROM_SYSTEM:INVALID:SHARED:EXCLUSIVE:OWNED:MODIFIED:ALL
DATA_CACHE_LINES_EVICTED:INVALID:SHARED:EXCLUSIVE:OWNED:MODIFIED:ALL
L1_DTLB_MISS_AND_L2_DTLB_HIT
L1_DTLB_AND_L2_DTLB_MISS
MISALIGNED_ACCESSES
CPU_CLK_UNHALTED
INSTRUCTION_CACHE_FETCHES
INSTRUCTION_CACHE_MISSES
L1_ITLB_MISS_AND_L2_ITLB_HIT
L1_ITLB_MISS_AND_L2_ITLB_MISS
RETIRED_INSTRUCTIONS
RETIRED_UOPS
RETIRED_BRANCH_INSTRUCTIONS
RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
RETIRED_TAKEN_BRANCH_INSTRUCTIONS
RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED
RETIRED_FAR_CONTROL_TRANSFERS
RETIRED_BRANCH_RESYNCS
INTERRUPTS_MASKED_CYCLES
INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING
INTERRUPTS_TAKEN
";

#[rustfmt::skip]
pub static STARTS: [u16; 24] = [
    0, 20, 38, 116, 191, 260, 289, 314, 334, 351, 377, 402, 431, 461, 482, 495,
    523, 564, 598, 645, 675, 698, 723, 771,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    18, 0, 0, 22, 0, 7, 0, 0, 0, 8, 6, 11, 0, 24, 0, 19,
    0, 0, 17, 0, 0, 16, 0, 9, 0, 0, 0, 0, 0, 0, 14, 23,
    0, 0, 0, 10, 1, 12, 0, 0, 0, 0, 0, 2, 0, 0, 0, 20,
    0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0, 3, 4, 13, 21, 5,
];
