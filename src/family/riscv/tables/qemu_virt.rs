//! The events of `qemu-virt`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 27] = [
    Code::any(0x1).and_fixed(0), // CPU_CYCLES
    Code::any(0x2).and_fixed(2), // INSTRUCTIONS
    Code::any(0x10019), // DTLB_READ_MISS
    Code::any(0x1001b), // DTLB_WRITE_MISS
    Code::any(0x10021), // ITLB_READ_MISS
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
pub static PRESETS: [Term; 5] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::DtlbMisses, 1, 2, Masks::Named(0x0)), // DTLB_READ_MISS
    Term::new(Preset::DtlbMisses, 1, 3, Masks::Named(0x0)), // DTLB_WRITE_MISS
    Term::new(Preset::ItlbMisses, 1, 4, Masks::Named(0x0)), // ITLB_READ_MISS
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
static TEXT: [u8; 523] = *b"\
CPU_CYCLES
INSTRUCTIONS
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
pub static STARTS: [u16; 27] = [
    0, 11, 24, 39, 55, 70, 89, 109, 124, 140, 156, 169, 181, 197, 213, 233,
    252, 275, 299, 327, 347, 371, 396, 425, 445, 469, 494,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    0, 0, 0, 26, 0, 0, 15, 14, 19, 0, 0, 0, 18, 11, 27, 0,
    25, 0, 10, 0, 6, 0, 0, 0, 12, 0, 17, 0, 0, 20, 0, 0,
    0, 0, 0, 0, 3, 0, 0, 13, 2, 4, 1, 7, 9, 16, 23, 0,
    24, 0, 0, 22, 0, 0, 0, 0, 0, 5, 8, 0, 21, 0, 0, 0,
];
