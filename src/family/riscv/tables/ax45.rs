//! The events of `ax45`.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::riscv::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Code; 75] = [
    Code::any(0x10).and_fixed(0), // CPU_CYCLES
    Code::any(0x20).and_fixed(2), // INSTRUCTIONS
    Code::any(0x10).and_fixed(0), // cycle_count
    Code::any(0x20).and_fixed(2), // inst_count
    Code::any(0x30), // int_load_inst
    Code::any(0x40), // int_store_inst
    Code::any(0x50), // atomic_inst
    Code::any(0x60), // sys_inst
    Code::any(0x70), // int_compute_inst
    Code::any(0x80), // condition_br
    Code::any(0x90), // taken_condition_br
    Code::any(0xa0), // jal_inst
    Code::any(0xb0), // jalr_inst
    Code::any(0xc0), // ret_inst
    Code::any(0xd0), // control_trans_inst
    Code::any(0xe0), // ex9_inst
    Code::any(0xf0), // int_mul_inst
    Code::any(0x100), // int_div_rem_inst
    Code::any(0x110), // float_load_inst
    Code::any(0x120), // float_store_inst
    Code::any(0x130), // float_add_sub_inst
    Code::any(0x140), // float_mul_inst
    Code::any(0x150), // float_fused_muladd_inst
    Code::any(0x160), // float_div_sqrt_inst
    Code::any(0x170), // other_float_inst
    Code::any(0x180), // int_mul_add_sub_inst
    Code::any(0x190), // retired_ops
    Code::any(0x1), // ilm_access
    Code::any(0x11), // dlm_access
    Code::any(0x21), // icache_access
    Code::any(0x31), // icache_miss
    Code::any(0x41), // dcache_access
    Code::any(0x51), // dcache_miss
    Code::any(0x61), // dcache_load_access
    Code::any(0x71), // dcache_load_miss
    Code::any(0x81), // dcache_store_access
    Code::any(0x91), // dcache_store_miss
    Code::any(0xa1), // dcache_wb
    Code::any(0xb1), // cycle_wait_icache_fill
    Code::any(0xc1), // cycle_wait_dcache_fill
    Code::any(0xd1), // uncached_ifetch_from_bus
    Code::any(0xe1), // uncached_load_from_bus
    Code::any(0xf1), // cycle_wait_uncached_ifetch
    Code::any(0x101), // cycle_wait_uncached_load
    Code::any(0x111), // main_itlb_access
    Code::any(0x121), // main_itlb_miss
    Code::any(0x131), // main_dtlb_access
    Code::any(0x141), // main_dtlb_miss
    Code::any(0x151), // cycle_wait_itlb_fill
    Code::any(0x161), // pipe_stall_cycle_dtlb_miss
    Code::any(0x2), // mispredict_condition_br
    Code::any(0x12), // mispredict_take_condition_br
    Code::any(0x22), // mispredict_target_ret_inst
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
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 9, Masks::Named(0x0)), // condition_br
    Term::new(Preset::BranchMisses, 1, 50, Masks::Named(0x0)), // mispredict_condition_br
    Term::new(Preset::CacheReferences, 1, 31, Masks::Named(0x0)), // dcache_access
    Term::new(Preset::CacheMisses, 1, 32, Masks::Named(0x0)), // dcache_miss
    Term::new(Preset::L1dMisses, 1, 32, Masks::Named(0x0)), // dcache_miss
    Term::new(Preset::L1dStoreMisses, 1, 36, Masks::Named(0x0)), // dcache_store_miss
    Term::new(Preset::L1iMisses, 1, 30, Masks::Named(0x0)), // icache_miss
    Term::new(Preset::DtlbMisses, 1, 47, Masks::Named(0x0)), // main_dtlb_miss
    Term::new(Preset::ItlbMisses, 1, 45, Masks::Named(0x0)), // main_itlb_miss
    Term::new(Preset::StalledCyclesFrontend, 1, 38, Masks::Named(0x0)), // cycle_wait_icache_fill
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
static TEXT: [u8; 1342] = *b"\
CPU_CYCLES
INSTRUCTIONS
cycle_count
inst_count
int_load_inst
int_store_inst
atomic_inst
sys_inst
int_compute_inst
condition_br
taken_condition_br
jal_inst
jalr_inst
ret_inst
control_trans_inst
ex9_inst
int_mul_inst
int_div_rem_inst
float_load_inst
float_store_inst
float_add_sub_inst
float_mul_inst
float_fused_muladd_inst
float_div_sqrt_inst
other_float_inst
int_mul_add_sub_inst
retired_ops
ilm_access
dlm_access
icache_access
icache_miss
dcache_access
dcache_miss
dcache_load_access
dcache_load_miss
dcache_store_access
dcache_store_miss
dcache_wb
cycle_wait_icache_fill
cycle_wait_dcache_fill
uncached_ifetch_from_bus
uncached_load_from_bus
cycle_wait_uncached_ifetch
cycle_wait_uncached_load
main_itlb_access
main_itlb_miss
main_dtlb_access
main_dtlb_miss
cycle_wait_itlb_fill
pipe_stall_cycle_dtlb_miss
mispredict_condition_br
mispredict_take_condition_br
mispredict_target_ret_inst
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
pub static STARTS: [u16; 75] = [
    0, 11, 24, 36, 47, 61, 76, 88, 97, 114, 127, 146, 155, 165, 174, 193,
    202, 215, 232, 248, 265, 284, 299, 323, 343, 360, 381, 393, 404, 415, 429, 441,
    455, 467, 486, 503, 523, 541, 551, 574, 597, 622, 645, 672, 697, 714, 729, 746,
    761, 782, 809, 833, 862, 889, 908, 928, 943, 959, 975, 988, 1000, 1016, 1032, 1052,
    1071, 1094, 1118, 1146, 1166, 1190, 1215, 1244, 1264, 1288, 1313,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    0, 0, 39, 74, 0, 50, 45, 0, 67, 3, 0, 0, 0, 59, 75, 0,
    0, 28, 18, 27, 29, 33, 47, 19, 60, 0, 65, 51, 44, 0, 48, 0,
    0, 52, 0, 17, 24, 36, 0, 32, 9, 57, 1, 8, 61, 71, 14, 0,
    31, 72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 21, 0,
    40, 0, 0, 0, 0, 7, 63, 62, 0, 5, 0, 0, 66, 0, 0, 4,
    10, 12, 58, 73, 54, 0, 30, 49, 20, 34, 37, 15, 0, 43, 68, 0,
    22, 13, 25, 26, 41, 42, 38, 0, 2, 55, 64, 46, 11, 0, 0, 0,
    0, 0, 0, 53, 70, 0, 0, 0, 16, 23, 56, 6, 69, 35, 0, 0,
];
