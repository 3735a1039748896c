//! The events of `u74`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 61] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::any(0x100), // EXCEPTION_TAKEN
    Code::any(0x200), // INTEGER_LOAD_RETIRED
    Code::any(0x400), // INTEGER_STORE_RETIRED
    Code::any(0x800), // ATOMIC_MEMORY_RETIRED
    Code::any(0x1000), // SYSTEM_INSTRUCTION_RETIRED
    Code::any(0x2000), // INTEGER_ARITHMETIC_RETIRED
    Code::any(0x4000), // CONDITIONAL_BRANCH_RETIRED
    Code::any(0x8000), // JAL_INSTRUCTION_RETIRED
    Code::any(0x10000), // JALR_INSTRUCTION_RETIRED
    Code::any(0x20000), // INTEGER_MULTIPLICATION_RETIRED
    Code::any(0x40000), // INTEGER_DIVISION_RETIRED
    Code::any(0x80000), // FP_LOAD_RETIRED
    Code::any(0x100000), // FP_STORE_RETIRED
    Code::any(0x200000), // FP_ADD_RETIRED
    Code::any(0x400000), // FP_MUL_RETIRED
    Code::any(0x800000), // FP_MULADD_RETIRED
    Code::any(0x1000000), // FP_DIV_SQRT_RETIRED
    Code::any(0x2000000), // OTHER_FP_RETIRED
    Code::any(0x101), // ADDRESSGEN_INTERLOCK
    Code::any(0x201), // LONGLATENCY_INTERLOCK
    Code::any(0x401), // CSR_INTERLOCK
    Code::any(0x801), // ICACHE_BLOCKED
    Code::any(0x1001), // DCACHE_BLOCKED
    Code::any(0x2001), // BRANCH_DIRECTION_MISPREDICTION
    Code::any(0x4001), // BRANCH_TARGET_MISPREDICTION
    Code::any(0x8001), // PIPELINE_FLUSH
    Code::any(0x10001), // REPLAY
    Code::any(0x20001), // INTEGER_MUL_DIV_INTERLOCK
    Code::any(0x40001), // FP_INTERLOCK
    Code::any(0x102), // ICACHE_MISS
    Code::any(0x202), // DCACHE_MISS
    Code::any(0x402), // DCACHE_RELEASE
    Code::any(0x802), // ITLB_MISS
    Code::any(0x1002), // DTLB_MISS
    Code::any(0x2002), // UTLB_MISS
    Code::any(0x6001), // BRANCH_MISPREDICTION
    Code::any(0x1e00000), // FP_ARITHMETIC_RETIRED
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
pub static PRESETS: [Term; 10] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 8, Masks::Named(0x0)), // CONDITIONAL_BRANCH_RETIRED
    Term::new(Preset::BranchMisses, 1, 37, Masks::Named(0x0)), // BRANCH_MISPREDICTION
    Term::new(Preset::L1dMisses, 1, 32, Masks::Named(0x0)), // DCACHE_MISS
    Term::new(Preset::L1iMisses, 1, 31, Masks::Named(0x0)), // ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 35, Masks::Named(0x0)), // DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 34, Masks::Named(0x0)), // ITLB_MISS
    Term::new(Preset::StalledCyclesFrontend, 1, 23, Masks::Named(0x0)), // ICACHE_BLOCKED
    Term::new(Preset::FpOps, 1, 38, Masks::Named(0x0)), // FP_ARITHMETIC_RETIRED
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
static TEXT: [u8; 1181] = *b"\
CPU_CYCLES
INSTRUCTIONS
EXCEPTION_TAKEN
INTEGER_LOAD_RETIRED
INTEGER_STORE_RETIRED
ATOMIC_MEMORY_RETIRED
SYSTEM_INSTRUCTION_RETIRED
INTEGER_ARITHMETIC_RETIRED
CONDITIONAL_BRANCH_RETIRED
JAL_INSTRUCTION_RETIRED
JALR_INSTRUCTION_RETIRED
INTEGER_MULTIPLICATION_RETIRED
INTEGER_DIVISION_RETIRED
FP_LOAD_RETIRED
FP_STORE_RETIRED
FP_ADD_RETIRED
FP_MUL_RETIRED
FP_MULADD_RETIRED
FP_DIV_SQRT_RETIRED
OTHER_FP_RETIRED
ADDRESSGEN_INTERLOCK
LONGLATENCY_INTERLOCK
CSR_INTERLOCK
ICACHE_BLOCKED
DCACHE_BLOCKED
BRANCH_DIRECTION_MISPREDICTION
BRANCH_TARGET_MISPREDICTION
PIPELINE_FLUSH
REPLAY
INTEGER_MUL_DIV_INTERLOCK
FP_INTERLOCK
ICACHE_MISS
DCACHE_MISS
DCACHE_RELEASE
ITLB_MISS
DTLB_MISS
UTLB_MISS
BRANCH_MISPREDICTION
FP_ARITHMETIC_RETIRED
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
pub static STARTS: [u16; 61] = [
    0, 11, 24, 40, 61, 83, 105, 132, 159, 186, 210, 235, 266, 291, 307, 324,
    339, 354, 372, 392, 409, 430, 452, 466, 481, 496, 527, 555, 570, 577, 603, 616,
    628, 640, 655, 665, 675, 685, 706, 728, 747, 767, 782, 798, 814, 827, 839, 855,
    871, 891, 910, 933, 957, 985, 1005, 1029, 1054, 1083, 1103, 1127, 1152,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    12, 0, 0, 60, 11, 35, 0, 0, 53, 0, 0, 16, 0, 45, 29, 61,
    28, 0, 0, 0, 33, 21, 7, 30, 46, 0, 4, 51, 0, 0, 0, 0,
    0, 0, 24, 0, 0, 26, 13, 10, 47, 43, 1, 37, 57, 0, 0, 0,
    27, 32, 58, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 36,
    0, 0, 22, 0, 0, 0, 49, 48, 0, 19, 0, 34, 52, 23, 0, 0,
    59, 15, 44, 0, 40, 31, 0, 0, 0, 18, 20, 0, 0, 54, 0, 0,
    0, 0, 0, 0, 6, 5, 0, 9, 2, 41, 39, 50, 17, 0, 0, 14,
    0, 0, 0, 56, 38, 0, 0, 0, 0, 0, 42, 3, 25, 55, 0, 0,
];
