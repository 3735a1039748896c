//! The events of `cv32e40p`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 40] = [
    Code::any(0x1).and_fixed(0), // CPU_CYCLES
    Code::any(0x2).and_fixed(2), // INSTRUCTIONS
    Code::any(0x1).and_fixed(0), // CYCLES
    Code::any(0x2).and_fixed(2), // INSTR
    Code::any(0x4), // LD_STALL
    Code::any(0x8), // JMP_STALL
    Code::any(0x10), // IMISS
    Code::any(0x20), // LD
    Code::any(0x40), // ST
    Code::any(0x80), // JUMP
    Code::any(0x100), // BRANCH
    Code::any(0x200), // BRANCH_TAKEN
    Code::any(0x400), // COMP_INSTR
    Code::any(0x800), // PIPE_STALL
    Code::any(0x1000), // APU_TYPE
    Code::any(0x2000), // APU_CONT
    Code::any(0x4000), // APU_DEP
    Code::any(0x8000), // APU_WB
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
pub static PRESETS: [Term; 4] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BRANCH
    Term::new(Preset::StalledCyclesFrontend, 1, 6, Masks::Named(0x0)), // IMISS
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
static TEXT: [u8; 601] = *b"\
CPU_CYCLES
INSTRUCTIONS
CYCLES
INSTR
LD_STALL
JMP_STALL
IMISS
LD
ST
JUMP
BRANCH
BRANCH_TAKEN
COMP_INSTR
PIPE_STALL
APU_TYPE
APU_CONT
APU_DEP
APU_WB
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
pub static STARTS: [u16; 40] = [
    0, 11, 24, 31, 37, 46, 56, 62, 65, 68, 73, 80, 93, 104, 115, 124,
    133, 141, 148, 167, 187, 202, 218, 234, 247, 259, 275, 291, 311, 330, 353, 377,
    405, 425, 449, 474, 503, 523, 547, 572,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    0, 5, 0, 15, 39, 0, 28, 10, 27, 32, 0, 0, 12, 24, 31, 40,
    38, 4, 7, 8, 19, 23, 6, 11, 25, 0, 16, 30, 9, 33, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 26, 2, 20, 1, 14, 22, 29, 36, 0,
    17, 37, 0, 35, 0, 0, 0, 0, 0, 13, 21, 0, 34, 0, 3, 18,
];
