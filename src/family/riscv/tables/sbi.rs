//! The events of `sbi`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 74] = [
    Code::any(0x1).and_fixed(0), // CPU_CYCLES
    Code::any(0x2).and_fixed(2), // INSTRUCTIONS
    Code::any(0x3), // CACHE_REFERENCES
    Code::any(0x4), // CACHE_MISSES
    Code::any(0x5), // BRANCH_INSTRUCTIONS
    Code::any(0x6), // BRANCH_MISSES
    Code::any(0x7), // BUS_CYCLES
    Code::any(0x8), // STALLED_CYCLES_FRONTEND
    Code::any(0x9), // STALLED_CYCLES_BACKEND
    Code::any(0xa), // REF_CPU_CYCLES
    Code::any(0x10000), // L1D_READ_ACCESS
    Code::any(0x10001), // L1D_READ_MISS
    Code::any(0x10002), // L1D_WRITE_ACCESS
    Code::any(0x10003), // L1D_WRITE_MISS
    Code::any(0x10004), // L1D_PREFETCH_ACCESS
    Code::any(0x10005), // L1D_PREFETCH_MISS
    Code::any(0x10008), // L1I_READ_ACCESS
    Code::any(0x10009), // L1I_READ_MISS
    Code::any(0x1000a), // L1I_WRITE_ACCESS
    Code::any(0x1000b), // L1I_WRITE_MISS
    Code::any(0x1000c), // L1I_PREFETCH_ACCESS
    Code::any(0x1000d), // L1I_PREFETCH_MISS
    Code::any(0x10010), // LL_READ_ACCESS
    Code::any(0x10011), // LL_READ_MISS
    Code::any(0x10012), // LL_WRITE_ACCESS
    Code::any(0x10013), // LL_WRITE_MISS
    Code::any(0x10014), // LL_PREFETCH_ACCESS
    Code::any(0x10015), // LL_PREFETCH_MISS
    Code::any(0x10018), // DTLB_READ_ACCESS
    Code::any(0x10019), // DTLB_READ_MISS
    Code::any(0x1001a), // DTLB_WRITE_ACCESS
    Code::any(0x1001b), // DTLB_WRITE_MISS
    Code::any(0x1001c), // DTLB_PREFETCH_ACCESS
    Code::any(0x1001d), // DTLB_PREFETCH_MISS
    Code::any(0x10020), // ITLB_READ_ACCESS
    Code::any(0x10021), // ITLB_READ_MISS
    Code::any(0x10022), // ITLB_WRITE_ACCESS
    Code::any(0x10023), // ITLB_WRITE_MISS
    Code::any(0x10024), // ITLB_PREFETCH_ACCESS
    Code::any(0x10025), // ITLB_PREFETCH_MISS
    Code::any(0x10028), // BPU_READ_ACCESS
    Code::any(0x10029), // BPU_READ_MISS
    Code::any(0x1002a), // BPU_WRITE_ACCESS
    Code::any(0x1002b), // BPU_WRITE_MISS
    Code::any(0x1002c), // BPU_PREFETCH_ACCESS
    Code::any(0x1002d), // BPU_PREFETCH_MISS
    Code::any(0x10030), // NODE_READ_ACCESS
    Code::any(0x10031), // NODE_READ_MISS
    Code::any(0x10032), // NODE_WRITE_ACCESS
    Code::any(0x10033), // NODE_WRITE_MISS
    Code::any(0x10034), // NODE_PREFETCH_ACCESS
    Code::any(0x10035), // NODE_PREFETCH_MISS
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
pub static PRESETS: [Term; 14] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 4, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS
    Term::new(Preset::BranchMisses, 1, 5, Masks::Named(0x0)), // BRANCH_MISSES
    Term::new(Preset::CacheReferences, 1, 2, Masks::Named(0x0)), // CACHE_REFERENCES
    Term::new(Preset::CacheMisses, 1, 3, Masks::Named(0x0)), // CACHE_MISSES
    Term::new(Preset::L1dMisses, 1, 11, Masks::Named(0x0)), // L1D_READ_MISS
    Term::new(Preset::L1dStoreMisses, 1, 13, Masks::Named(0x0)), // L1D_WRITE_MISS
    Term::new(Preset::L1iMisses, 1, 17, Masks::Named(0x0)), // L1I_READ_MISS
    Term::new(Preset::DtlbMisses, 1, 29, Masks::Named(0x0)), // DTLB_READ_MISS
    Term::new(Preset::ItlbMisses, 1, 35, Masks::Named(0x0)), // ITLB_READ_MISS
    Term::new(Preset::StalledCycles, 1, 8, Masks::Named(0x0)), // STALLED_CYCLES_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 7, Masks::Named(0x0)), // STALLED_CYCLES_FRONTEND
    Term::new(Preset::RefCycles, 1, 9, Masks::Named(0x0)), // REF_CPU_CYCLES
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
static TEXT: [u8; 1326] = *b"\
CPU_CYCLES
INSTRUCTIONS
CACHE_REFERENCES
CACHE_MISSES
BRANCH_INSTRUCTIONS
BRANCH_MISSES
BUS_CYCLES
STALLED_CYCLES_FRONTEND
STALLED_CYCLES_BACKEND
REF_CPU_CYCLES
L1D_READ_ACCESS
L1D_READ_MISS
L1D_WRITE_ACCESS
L1D_WRITE_MISS
L1D_PREFETCH_ACCESS
L1D_PREFETCH_MISS
L1I_READ_ACCESS
L1I_READ_MISS
L1I_WRITE_ACCESS
L1I_WRITE_MISS
L1I_PREFETCH_ACCESS
L1I_PREFETCH_MISS
LL_READ_ACCESS
LL_READ_MISS
LL_WRITE_ACCESS
LL_WRITE_MISS
LL_PREFETCH_ACCESS
LL_PREFETCH_MISS
DTLB_READ_ACCESS
DTLB_READ_MISS
DTLB_WRITE_ACCESS
DTLB_WRITE_MISS
DTLB_PREFETCH_ACCESS
DTLB_PREFETCH_MISS
ITLB_READ_ACCESS
ITLB_READ_MISS
ITLB_WRITE_ACCESS
ITLB_WRITE_MISS
ITLB_PREFETCH_ACCESS
ITLB_PREFETCH_MISS
BPU_READ_ACCESS
BPU_READ_MISS
BPU_WRITE_ACCESS
BPU_WRITE_MISS
BPU_PREFETCH_ACCESS
BPU_PREFETCH_MISS
NODE_READ_ACCESS
NODE_READ_MISS
NODE_WRITE_ACCESS
NODE_WRITE_MISS
NODE_PREFETCH_ACCESS
NODE_PREFETCH_MISS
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
pub static STARTS: [u16; 74] = [
    0, 11, 24, 41, 54, 74, 88, 99, 123, 146, 161, 177, 191, 208, 223, 243,
    261, 277, 291, 308, 323, 343, 361, 376, 389, 405, 419, 438, 455, 472, 487, 505,
    521, 542, 561, 578, 593, 611, 627, 648, 667, 683, 697, 714, 729, 749, 767, 784,
    799, 817, 833, 854, 873, 892, 912, 927, 943, 959, 972, 984, 1000, 1016, 1036, 1055,
    1078, 1102, 1130, 1150, 1174, 1199, 1228, 1248, 1272, 1297,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    0, 0, 41, 50, 73, 0, 0, 0, 66, 0, 0, 28, 29, 58, 18, 74,
    0, 0, 16, 0, 6, 0, 0, 0, 59, 0, 17, 8, 64, 7, 12, 15,
    31, 47, 0, 0, 0, 0, 0, 60, 33, 32, 1, 27, 56, 10, 70, 0,
    44, 71, 0, 13, 0, 26, 39, 0, 0, 36, 20, 0, 0, 0, 51, 0,
    0, 14, 0, 21, 0, 11, 62, 3, 23, 61, 9, 0, 65, 19, 5, 25,
    72, 0, 43, 57, 53, 38, 35, 46, 0, 0, 0, 24, 0, 67, 22, 52,
    0, 0, 0, 0, 30, 0, 4, 0, 2, 54, 63, 0, 0, 0, 0, 0,
    48, 0, 0, 49, 34, 69, 37, 0, 0, 45, 40, 42, 55, 68, 0, 0,
];
