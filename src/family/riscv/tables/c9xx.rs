//! The events of `c9xx`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 66] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::any(0x1), // L1_ICACHE_ACCESS
    Code::any(0x2), // L1_ICACHE_MISS
    Code::any(0x3), // ITLB_MISS
    Code::any(0x4), // DTLB_MISS
    Code::any(0x5), // JTLB_MISS
    Code::any(0x6), // INST_BRANCH_MISPREDICT
    Code::any(0x7), // INST_BRANCH
    Code::any(0x8), // INST_JMP_MISPREDICT
    Code::any(0x9), // INST_JMP
    Code::any(0xa), // LSU_SPEC_FAIL
    Code::any(0xb), // INST_STORE
    Code::any(0xc), // L1_DCACHE_READ_ACCESS
    Code::any(0xd), // L1_DCACHE_READ_MISS
    Code::any(0xe), // L1_DCACHE_WRITE_ACCESS
    Code::any(0xf), // L1_DCACHE_WRITE_MISS
    Code::any(0x10), // LL_CACHE_READ_ACCESS
    Code::any(0x11), // LL_CACHE_READ_MISS
    Code::any(0x12), // LL_CACHE_WRITE_ACCESS
    Code::any(0x13), // LL_CACHE_WRITE_MISS
    Code::any(0x14), // IDU_RF_PIPE_FAIL
    Code::any(0x15), // IDU_RF_REG_FAIL
    Code::any(0x16), // IDU_RF_INSTRUCTION
    Code::any(0x17), // LSU_4K_STALL
    Code::any(0x18), // LSU_OTHER_STALL
    Code::any(0x19), // LSU_SQ_OTHER_DIS
    Code::any(0x1a), // LSU_SQ_DATA_DISCARD
    Code::any(0x1b), // BRANCH_DIRECTION_MISPREDICTION
    Code::any(0x1c), // BRANCH_DIRECTION_PREDICTION
    Code::any(0x1d), // INST_ALU
    Code::any(0x1e), // INST_LDST
    Code::any(0x1f), // INST_VECTOR
    Code::any(0x20), // INST_CSR
    Code::any(0x21), // INST_SYNC
    Code::any(0x22), // INST_UNALIGNED_ACCESS
    Code::any(0x23), // INTERRUPT_ACK_COUNT
    Code::any(0x24), // INTERRUPT_OFF_CYCLE
    Code::any(0x25), // INST_ECALL
    Code::any(0x26), // INST_LONG_JP
    Code::any(0x27), // IFU_STALLED_CYCLE
    Code::any(0x28), // IDU_STALLED_CYCLE
    Code::any(0x29), // SYNC_STALL
    Code::any(0x2a), // INST_FP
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
    Term::new(Preset::Branches, 1, 8, Masks::Named(0x0)), // INST_BRANCH
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // INST_BRANCH_MISPREDICT
    Term::new(Preset::L1dMisses, 1, 14, Masks::Named(0x0)), // L1_DCACHE_READ_MISS
    Term::new(Preset::L1dMisses, 1, 16, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1dStoreMisses, 1, 16, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1iMisses, 1, 3, Masks::Named(0x0)), // L1_ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 5, Masks::Named(0x0)), // DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // ITLB_MISS
    Term::new(Preset::StalledCycles, 1, 41, Masks::Named(0x0)), // IDU_STALLED_CYCLE
    Term::new(Preset::StalledCyclesFrontend, 1, 40, Masks::Named(0x0)), // IFU_STALLED_CYCLE
    Term::new(Preset::FpOps, 1, 43, Masks::Named(0x0)), // INST_FP
];

#[rustfmt::skip]
pub static C920V2_PRESETS: [Term; 17] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 8, Masks::Named(0x0)), // INST_BRANCH
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // INST_BRANCH_MISPREDICT
    Term::new(Preset::CacheReferences, 1, 17, Masks::Named(0x0)), // LL_CACHE_READ_ACCESS
    Term::new(Preset::CacheReferences, 1, 19, Masks::Named(0x0)), // LL_CACHE_WRITE_ACCESS
    Term::new(Preset::CacheMisses, 1, 18, Masks::Named(0x0)), // LL_CACHE_READ_MISS
    Term::new(Preset::CacheMisses, 1, 20, Masks::Named(0x0)), // LL_CACHE_WRITE_MISS
    Term::new(Preset::L1dMisses, 1, 14, Masks::Named(0x0)), // L1_DCACHE_READ_MISS
    Term::new(Preset::L1dMisses, 1, 16, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1dStoreMisses, 1, 16, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1iMisses, 1, 3, Masks::Named(0x0)), // L1_ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 5, Masks::Named(0x0)), // DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // ITLB_MISS
    Term::new(Preset::StalledCycles, 1, 41, Masks::Named(0x0)), // IDU_STALLED_CYCLE
    Term::new(Preset::StalledCyclesFrontend, 1, 40, Masks::Named(0x0)), // IFU_STALLED_CYCLE
    Term::new(Preset::FpOps, 1, 43, Masks::Named(0x0)), // INST_FP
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
static TEXT: [u8; 1164] = *b"\
CPU_CYCLES
INSTRUCTIONS
L1_ICACHE_ACCESS
L1_ICACHE_MISS
ITLB_MISS
DTLB_MISS
JTLB_MISS
INST_BRANCH_MISPREDICT
INST_BRANCH
INST_JMP_MISPREDICT
INST_JMP
LSU_SPEC_FAIL
INST_STORE
L1_DCACHE_READ_ACCESS
L1_DCACHE_READ_MISS
L1_DCACHE_WRITE_ACCESS
L1_DCACHE_WRITE_MISS
LL_CACHE_READ_ACCESS
LL_CACHE_READ_MISS
LL_CACHE_WRITE_ACCESS
LL_CACHE_WRITE_MISS
IDU_RF_PIPE_FAIL
IDU_RF_REG_FAIL
IDU_RF_INSTRUCTION
LSU_4K_STALL
LSU_OTHER_STALL
LSU_SQ_OTHER_DIS
LSU_SQ_DATA_DISCARD
BRANCH_DIRECTION_MISPREDICTION
BRANCH_DIRECTION_PREDICTION
INST_ALU
INST_LDST
INST_VECTOR
INST_CSR
INST_SYNC
INST_UNALIGNED_ACCESS
INTERRUPT_ACK_COUNT
INTERRUPT_OFF_CYCLE
INST_ECALL
INST_LONG_JP
IFU_STALLED_CYCLE
IDU_STALLED_CYCLE
SYNC_STALL
INST_FP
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
pub static STARTS: [u16; 66] = [
    0, 11, 24, 41, 56, 66, 76, 86, 109, 121, 141, 150, 164, 175, 197, 217,
    240, 261, 282, 301, 323, 343, 360, 376, 395, 408, 424, 441, 461, 492, 520, 529,
    539, 551, 560, 570, 592, 612, 632, 643, 656, 674, 692, 703, 711, 730, 750, 765,
    781, 797, 810, 822, 838, 854, 874, 893, 916, 940, 968, 988, 1012, 1037, 1066, 1086,
    1110, 1135,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    18, 0, 0, 65, 5, 15, 0, 14, 58, 0, 0, 26, 31, 50, 13, 66,
    0, 0, 0, 0, 0, 0, 32, 0, 51, 0, 34, 56, 0, 0, 0, 0,
    0, 22, 0, 24, 0, 29, 0, 52, 0, 48, 1, 33, 62, 0, 0, 0,
    63, 0, 10, 43, 0, 0, 28, 40, 0, 0, 17, 0, 0, 12, 23, 6,
    25, 37, 0, 11, 30, 41, 7, 53, 54, 0, 27, 0, 57, 0, 0, 0,
    64, 38, 3, 36, 45, 49, 42, 0, 0, 0, 0, 0, 44, 8, 59, 0,
    0, 0, 0, 0, 0, 19, 21, 0, 2, 16, 4, 20, 35, 46, 55, 0,
    39, 0, 0, 61, 9, 0, 0, 0, 0, 0, 47, 0, 60, 0, 0, 0,
];
