//! The events of `cva6`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 46] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::any(0x1), // L1_I_CACHE_MISSES
    Code::any(0x2), // L1_D_CACHE_MISSES
    Code::any(0x3), // ITLB_MISSES
    Code::any(0x4), // DTLB_MISSES
    Code::any(0x5), // LOAD_INSTRUCTIONS_RETIRED
    Code::any(0x6), // STORE_INSTRUCTIONS_RETIRED
    Code::any(0x7), // EXCEPTIONS
    Code::any(0x8), // EXCEPTION_HANDLER_RETURNS
    Code::any(0x9), // BRANCH_INSTRUCTIONS_RETIRED
    Code::any(0xa), // BRANCH_MISPREDICTS
    Code::any(0xb), // BRANCH_EXCEPTIONS
    Code::any(0xc), // CALL_INSTRUCTIONS_RETIRED
    Code::any(0xd), // RETURN_INSTRUCTIONS_RETIRED
    Code::any(0xe), // MSB_FULL
    Code::any(0xf), // INSTRUCTION_FETCH_EMPTY
    Code::any(0x10), // L1_I_CACHE_ACCESSES
    Code::any(0x11), // L1_D_CACHE_ACCESSES
    Code::any(0x12), // L1_CACHE_LINE_EVICTION
    Code::any(0x13), // ITLB_FLUSH
    Code::any(0x14), // INTEGER_INSTRUCTIONS_RETIRED
    Code::any(0x15), // FLOATING_POINT_INSTRUCTIONS_RETIRED
    Code::any(0x16), // PIPELINE_STALL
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
pub static PRESETS: [Term; 11] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BRANCH_MISPREDICTS
    Term::new(Preset::L1dMisses, 1, 3, Masks::Named(0x0)), // L1_D_CACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 2, Masks::Named(0x0)), // L1_I_CACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 5, Masks::Named(0x0)), // DTLB_MISSES
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // ITLB_MISSES
    Term::new(Preset::StalledCycles, 1, 23, Masks::Named(0x0)), // PIPELINE_STALL
    Term::new(Preset::StalledCyclesFrontend, 1, 16, Masks::Named(0x0)), // INSTRUCTION_FETCH_EMPTY
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FLOATING_POINT_INSTRUCTIONS_RETIRED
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
static TEXT: [u8; 933] = *b"\
CPU_CYCLES
INSTRUCTIONS
L1_I_CACHE_MISSES
L1_D_CACHE_MISSES
ITLB_MISSES
DTLB_MISSES
LOAD_INSTRUCTIONS_RETIRED
STORE_INSTRUCTIONS_RETIRED
EXCEPTIONS
EXCEPTION_HANDLER_RETURNS
BRANCH_INSTRUCTIONS_RETIRED
BRANCH_MISPREDICTS
BRANCH_EXCEPTIONS
CALL_INSTRUCTIONS_RETIRED
RETURN_INSTRUCTIONS_RETIRED
MSB_FULL
INSTRUCTION_FETCH_EMPTY
L1_I_CACHE_ACCESSES
L1_D_CACHE_ACCESSES
L1_CACHE_LINE_EVICTION
ITLB_FLUSH
INTEGER_INSTRUCTIONS_RETIRED
FLOATING_POINT_INSTRUCTIONS_RETIRED
PIPELINE_STALL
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
pub static STARTS: [u16; 46] = [
    0, 11, 24, 42, 60, 72, 84, 110, 137, 148, 174, 202, 221, 239, 265, 293,
    302, 326, 346, 366, 389, 400, 429, 465, 480, 499, 519, 534, 550, 566, 579, 591,
    607, 623, 643, 662, 685, 709, 737, 757, 781, 806, 835, 855, 879, 904,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    12, 0, 0, 45, 0, 18, 0, 0, 38, 0, 0, 0, 0, 30, 46, 3,
    7, 0, 0, 0, 20, 0, 0, 0, 31, 0, 36, 24, 0, 0, 11, 23,
    0, 0, 0, 0, 0, 0, 0, 32, 0, 28, 1, 42, 0, 0, 0, 0,
    43, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 19, 5,
    0, 0, 0, 0, 0, 0, 34, 33, 0, 0, 0, 0, 37, 0, 13, 0,
    9, 44, 29, 10, 25, 0, 0, 0, 0, 0, 4, 8, 0, 39, 0, 0,
    0, 0, 0, 15, 0, 22, 0, 0, 2, 17, 26, 35, 0, 0, 14, 0,
    16, 0, 21, 41, 0, 0, 0, 0, 0, 0, 27, 0, 40, 0, 0, 0,
];
