//! The events of `dubhe`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 58] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::any(0x1), // ACCESS_MMU_STLB
    Code::any(0x2), // MISS_MMU_STLB
    Code::any(0x3), // ACCESS_MMU_PTE_C
    Code::any(0x4), // MISS_MMU_PTE_C
    Code::any(0x5), // ROB_FLUSH
    Code::any(0x6), // BTB_PREDICTION_MISS
    Code::any(0x7), // ITLB_MISS
    Code::any(0x8), // SYNC_DEL_FETCH_G
    Code::any(0x9), // ICACHE_MISS
    Code::any(0xa), // BPU_BR_RETIRE
    Code::any(0xb), // BPU_BR_MISS
    Code::any(0xc), // RET_INS_RETIRE
    Code::any(0xd), // RET_INS_MISS
    Code::any(0xe), // INDIRECT_JR_MISS
    Code::any(0xf), // IBUF_VAL_ID_NORDY
    Code::any(0x10), // IBUF_NOVAL_ID_RDY
    Code::any(0x11), // REN_INT_PHY_REG_NORDY
    Code::any(0x12), // REN_FP_PHY_REG_NORDY
    Code::any(0x13), // REN_CP_NORDY
    Code::any(0x14), // DEC_VAL_ROB_NORDY
    Code::any(0x15), // OOD_FLUSH_LS_DEP
    Code::any(0x16), // BRU_RET_IJR_INS
    Code::any(0x17), // ACCESS_DTLB
    Code::any(0x18), // MISS_DTLB
    Code::any(0x19), // LOAD_INS_DCACHE
    Code::any(0x1a), // LOAD_INS_MISS_DCACHE
    Code::any(0x1b), // STORE_INS_DCACHE
    Code::any(0x1c), // STORE_INS_MISS_DCACHE
    Code::any(0x1d), // LOAD_SCACHE
    Code::any(0x1e), // STORE_SCACHE
    Code::any(0x1f), // LOAD_MISS_SCACHE
    Code::any(0x20), // STORE_MISS_SCACHE
    Code::any(0x21), // L2C_PF_REQ
    Code::any(0x22), // L2C_PF_HIT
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
pub static PRESETS: [Term; 16] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 11, Masks::Named(0x0)), // BPU_BR_RETIRE
    Term::new(Preset::BranchMisses, 1, 12, Masks::Named(0x0)), // BPU_BR_MISS
    Term::new(Preset::CacheReferences, 1, 30, Masks::Named(0x0)), // LOAD_SCACHE
    Term::new(Preset::CacheReferences, 1, 31, Masks::Named(0x0)), // STORE_SCACHE
    Term::new(Preset::CacheMisses, 1, 32, Masks::Named(0x0)), // LOAD_MISS_SCACHE
    Term::new(Preset::CacheMisses, 1, 33, Masks::Named(0x0)), // STORE_MISS_SCACHE
    Term::new(Preset::L1dMisses, 1, 27, Masks::Named(0x0)), // LOAD_INS_MISS_DCACHE
    Term::new(Preset::L1dMisses, 1, 29, Masks::Named(0x0)), // STORE_INS_MISS_DCACHE
    Term::new(Preset::L1dStoreMisses, 1, 29, Masks::Named(0x0)), // STORE_INS_MISS_DCACHE
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x0)), // ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 25, Masks::Named(0x0)), // MISS_DTLB
    Term::new(Preset::ItlbMisses, 1, 8, Masks::Named(0x0)), // ITLB_MISS
    Term::new(Preset::StalledCycles, 1, 16, Masks::Named(0x0)), // IBUF_VAL_ID_NORDY
    Term::new(Preset::StalledCyclesFrontend, 1, 17, Masks::Named(0x0)), // IBUF_NOVAL_ID_RDY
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
static TEXT: [u8; 1002] = *b"\
CPU_CYCLES
INSTRUCTIONS
ACCESS_MMU_STLB
MISS_MMU_STLB
ACCESS_MMU_PTE_C
MISS_MMU_PTE_C
ROB_FLUSH
BTB_PREDICTION_MISS
ITLB_MISS
SYNC_DEL_FETCH_G
ICACHE_MISS
BPU_BR_RETIRE
BPU_BR_MISS
RET_INS_RETIRE
RET_INS_MISS
INDIRECT_JR_MISS
IBUF_VAL_ID_NORDY
IBUF_NOVAL_ID_RDY
REN_INT_PHY_REG_NORDY
REN_FP_PHY_REG_NORDY
REN_CP_NORDY
DEC_VAL_ROB_NORDY
OOD_FLUSH_LS_DEP
BRU_RET_IJR_INS
ACCESS_DTLB
MISS_DTLB
LOAD_INS_DCACHE
LOAD_INS_MISS_DCACHE
STORE_INS_DCACHE
STORE_INS_MISS_DCACHE
LOAD_SCACHE
STORE_SCACHE
LOAD_MISS_SCACHE
STORE_MISS_SCACHE
L2C_PF_REQ
L2C_PF_HIT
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
pub static STARTS: [u16; 58] = [
    0, 11, 24, 40, 54, 71, 86, 96, 116, 126, 143, 155, 169, 181, 196, 209,
    226, 244, 262, 284, 305, 318, 336, 353, 369, 381, 391, 407, 428, 445, 467, 479,
    492, 509, 527, 538, 549, 568, 588, 603, 619, 635, 648, 660, 676, 692, 712, 731,
    754, 778, 806, 826, 850, 875, 904, 924, 948, 973,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    25, 0, 27, 57, 9, 0, 0, 0, 14, 20, 50, 0, 0, 42, 58, 0,
    0, 0, 0, 0, 0, 0, 17, 0, 43, 0, 7, 48, 0, 21, 0, 0,
    0, 36, 0, 0, 0, 23, 8, 4, 22, 40, 1, 26, 33, 44, 13, 54,
    11, 55, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 5, 0, 0, 0, 46, 45, 0, 18, 19, 3, 49, 0, 0, 0,
    56, 0, 41, 10, 6, 37, 0, 35, 0, 0, 0, 24, 34, 28, 51, 0,
    0, 0, 0, 0, 0, 15, 0, 0, 2, 30, 38, 47, 0, 0, 0, 0,
    0, 0, 16, 53, 0, 31, 29, 0, 0, 12, 39, 0, 52, 0, 0, 0,
];
