//! The events of `x60`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 39] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::any(0x1), // BRANCH_INSTRUCTIONS
    Code::any(0x2), // BRANCH_MISSES
    Code::any(0x3), // STALLED_CYCLES_FRONTEND
    Code::any(0x4), // STALLED_CYCLES_BACKEND
    Code::any(0x5), // L1D_READ_MISS
    Code::any(0x6), // L1D_READ_ACCESS
    Code::any(0x9), // L1D_WRITE_MISS
    Code::any(0xa), // L1D_WRITE_ACCESS
    Code::any(0xb), // L1I_READ_MISS
    Code::any(0xc), // L1I_READ_ACCESS
    Code::any(0xd), // L1I_PREFETCH_MISS
    Code::any(0xe), // L1I_PREFETCH_ACCESS
    Code::any(0x15), // DTLB_READ_MISS
    Code::any(0x19), // DTLB_WRITE_MISS
    Code::any(0x1b), // ITLB_READ_MISS
    Code::firmware(0xf0000), // FW_MISALIGNED_LOAD
    Code::firmware(0xf0001), // FW_MISALIGNED_STORE
    Code::firmware(0xf0002), // FW_ACCESS_LOAD
    Code::firmware(0xf0003), // FW_ACCESS_STORE
    Code::firmware(0xf0004), // FW_ILLEGAL_INSN
    Code::firmware(0xf0005), // FW_SET_TIMER
    Code::firmware(0xf0006), // FW_IPI_SENT
    Code::firmware(0xf0007), // FW_IPI_RECEIVED
    Code::firmware(0xf0008), // FW_FENCE_I_SENT
    Code::firmware(0xf0009), // FW_FENCE_I_RECEIVED
    Code::firmware(0xf000a), // FW_SFENCE_VMA_SENT
    Code::firmware(0xf000b), // FW_SFENCE_VMA_RECEIVED
    Code::firmware(0xf000c), // FW_SFENCE_VMA_ASID_SENT
    Code::firmware(0xf000d), // FW_SFENCE_VMA_ASID_RECEIVED
    Code::firmware(0xf000e), // FW_HFENCE_GVMA_SENT
    Code::firmware(0xf000f), // FW_HFENCE_GVMA_RECEIVED
    Code::firmware(0xf0010), // FW_HFENCE_GVMA_VMID_SENT
    Code::firmware(0xf0011), // FW_HFENCE_GVMA_VMID_RECEIVED
    Code::firmware(0xf0012), // FW_HFENCE_VVMA_SENT
    Code::firmware(0xf0013), // FW_HFENCE_VVMA_RECEIVED
    Code::firmware(0xf0014), // FW_HFENCE_VVMA_ASID_SENT
    Code::firmware(0xf0015), // FW_HFENCE_VVMA_ASID_RECEIVED
];

#[rustfmt::skip]
pub static PRESETS: [Term; 13] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 3, Masks::Named(0x0)), // BRANCH_MISSES
    Term::new(Preset::L1dMisses, 1, 6, Masks::Named(0x0)), // L1D_READ_MISS
    Term::new(Preset::L1dMisses, 1, 8, Masks::Named(0x0)), // L1D_WRITE_MISS
    Term::new(Preset::L1dStoreMisses, 1, 8, Masks::Named(0x0)), // L1D_WRITE_MISS
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x0)), // L1I_READ_MISS
    Term::new(Preset::DtlbMisses, 1, 14, Masks::Named(0x0)), // DTLB_READ_MISS
    Term::new(Preset::DtlbMisses, 1, 15, Masks::Named(0x0)), // DTLB_WRITE_MISS
    Term::new(Preset::ItlbMisses, 1, 16, Masks::Named(0x0)), // ITLB_READ_MISS
    Term::new(Preset::StalledCycles, 1, 5, Masks::Named(0x0)), // STALLED_CYCLES_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 4, Masks::Named(0x0)), // STALLED_CYCLES_FRONTEND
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
static TEXT: [u8; 734] = *b"\
CPU_CYCLES
INSTRUCTIONS
BRANCH_INSTRUCTIONS
BRANCH_MISSES
STALLED_CYCLES_FRONTEND
STALLED_CYCLES_BACKEND
L1D_READ_MISS
L1D_READ_ACCESS
L1D_WRITE_MISS
L1D_WRITE_ACCESS
L1I_READ_MISS
L1I_READ_ACCESS
L1I_PREFETCH_MISS
L1I_PREFETCH_ACCESS
DTLB_READ_MISS
DTLB_WRITE_MISS
ITLB_READ_MISS
FW_MISALIGNED_LOAD
FW_MISALIGNED_STORE
FW_ACCESS_LOAD
FW_ACCESS_STORE
FW_ILLEGAL_INSN
FW_SET_TIMER
FW_IPI_SENT
FW_IPI_RECEIVED
FW_FENCE_I_SENT
FW_FENCE_I_RECEIVED
FW_SFENCE_VMA_SENT
FW_SFENCE_VMA_RECEIVED
FW_SFENCE_VMA_ASID_SENT
FW_SFENCE_VMA_ASID_RECEIVED
FW_HFENCE_GVMA_SENT
FW_HFENCE_GVMA_RECEIVED
FW_HFENCE_GVMA_VMID_SENT
FW_HFENCE_GVMA_VMID_RECEIVED
FW_HFENCE_VVMA_SENT
FW_HFENCE_VVMA_RECEIVED
FW_HFENCE_VVMA_ASID_SENT
FW_HFENCE_VVMA_ASID_RECEIVED
";

#[rustfmt::skip]
pub static STARTS: [u16; 39] = [
    0, 11, 24, 44, 58, 82, 105, 119, 135, 150, 167, 181, 197, 215, 235, 250,
    266, 281, 300, 320, 335, 351, 367, 380, 392, 408, 424, 444, 463, 486, 510, 538,
    558, 582, 607, 636, 656, 680, 705,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    0, 9, 0, 14, 38, 8, 27, 26, 31, 0, 6, 0, 30, 23, 3, 11,
    37, 39, 22, 0, 4, 18, 0, 0, 24, 0, 12, 5, 29, 7, 13, 32,
    0, 0, 0, 0, 15, 0, 0, 25, 2, 16, 1, 19, 21, 28, 35, 0,
    36, 0, 0, 10, 34, 0, 0, 0, 0, 17, 20, 0, 33, 0, 0, 0,
];
