//! The events of `c906`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 36] = [
    Code::NONE.and_fixed(0), // CPU_CYCLES
    Code::NONE.and_fixed(2), // INSTRUCTIONS
    Code::on(3, 0x1), // L1_ICACHE_ACCESS
    Code::on(4, 0x2), // L1_ICACHE_MISS
    Code::on(5, 0x3), // ITLB_MISS
    Code::on(6, 0x4), // DTLB_MISS
    Code::on(7, 0x5), // JTLB_MISS
    Code::on(8, 0x6), // INST_BRANCH_MISPREDICT
    Code::on(9, 0x7), // INST_BRANCH
    Code::on(13, 0xb), // INST_STORE
    Code::on(14, 0xc), // L1_DCACHE_READ_ACCESS
    Code::on(15, 0xd), // L1_DCACHE_READ_MISS
    Code::on(16, 0xe), // L1_DCACHE_WRITE_ACCESS
    Code::on(17, 0xf), // L1_DCACHE_WRITE_MISS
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
    Term::new(Preset::Branches, 1, 8, Masks::Named(0x0)), // INST_BRANCH
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // INST_BRANCH_MISPREDICT
    Term::new(Preset::L1dMisses, 1, 11, Masks::Named(0x0)), // L1_DCACHE_READ_MISS
    Term::new(Preset::L1dMisses, 1, 13, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1dStoreMisses, 1, 13, Masks::Named(0x0)), // L1_DCACHE_WRITE_MISS
    Term::new(Preset::L1iMisses, 1, 3, Masks::Named(0x0)), // L1_ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 5, Masks::Named(0x0)), // DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // ITLB_MISS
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
static TEXT: [u8; 671] = *b"\
CPU_CYCLES
INSTRUCTIONS
L1_ICACHE_ACCESS
L1_ICACHE_MISS
ITLB_MISS
DTLB_MISS
JTLB_MISS
INST_BRANCH_MISPREDICT
INST_BRANCH
INST_STORE
L1_DCACHE_READ_ACCESS
L1_DCACHE_READ_MISS
L1_DCACHE_WRITE_ACCESS
L1_DCACHE_WRITE_MISS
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
pub static STARTS: [u16; 36] = [
    0, 11, 24, 41, 56, 66, 76, 86, 109, 121, 132, 154, 174, 197, 218, 237,
    257, 272, 288, 304, 317, 329, 345, 361, 381, 400, 423, 447, 475, 495, 519, 544,
    573, 593, 617, 642,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    0, 0, 0, 35, 5, 12, 7, 11, 23, 24, 28, 0, 27, 20, 10, 36,
    34, 0, 3, 19, 15, 0, 0, 0, 21, 0, 26, 0, 0, 8, 29, 0,
    0, 0, 0, 0, 0, 0, 0, 22, 2, 13, 1, 4, 16, 18, 25, 32,
    33, 0, 0, 31, 9, 0, 0, 0, 0, 0, 14, 17, 30, 0, 0, 6,
];
