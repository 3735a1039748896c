//! Each model's presets, and the rows that they name.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::arm::planner::codes::Code;
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub const ARMV8: &[Term] = &LIST_0;
pub const CORTEX_A34: &[Term] = &LIST_1;
pub const CORTEX_A35: &[Term] = &LIST_1;
pub const CORTEX_A53: &[Term] = &LIST_1;
pub const CORTEX_A55: &[Term] = &LIST_2;
pub const CORTEX_A57: &[Term] = &LIST_3;
pub const CORTEX_A65: &[Term] = &LIST_2;
pub const CORTEX_A65AE: &[Term] = &LIST_2;
pub const CORTEX_A72: &[Term] = &LIST_3;
pub const CORTEX_A73: &[Term] = &LIST_1;
pub const CORTEX_A75: &[Term] = &LIST_4;
pub const CORTEX_A76: &[Term] = &LIST_2;
pub const CORTEX_A76AE: &[Term] = &LIST_2;
pub const CORTEX_A77: &[Term] = &LIST_2;
pub const CORTEX_A78: &[Term] = &LIST_5;
pub const CORTEX_A78C: &[Term] = &LIST_5;
pub const CORTEX_A510: &[Term] = &LIST_2;
pub const CORTEX_A520: &[Term] = &LIST_2;
pub const CORTEX_A710: &[Term] = &LIST_6;
pub const CORTEX_A715: &[Term] = &LIST_7;
pub const CORTEX_A720: &[Term] = &LIST_7;
pub const CORTEX_X1: &[Term] = &LIST_5;
pub const CORTEX_X1C: &[Term] = &LIST_5;
pub const CORTEX_X2: &[Term] = &LIST_6;
pub const CORTEX_X3: &[Term] = &LIST_6;
pub const CORTEX_X4: &[Term] = &LIST_7;
pub const NEOVERSE_E1: &[Term] = &LIST_2;
pub const NEOVERSE_N1: &[Term] = &LIST_2;
pub const NEOVERSE_N2: &[Term] = &LIST_6;
pub const NEOVERSE_N3: &[Term] = &LIST_7;
pub const NEOVERSE_V1: &[Term] = &LIST_8;
pub const NEOVERSE_V2: &[Term] = &LIST_6;
pub const NEOVERSE_V3: &[Term] = &LIST_6;
pub const NEOVERSE_V3AE: &[Term] = &LIST_6;
pub const A64FX: &[Term] = &LIST_9;

#[rustfmt::skip]
pub static CODES: [Code; 23] = [
    Code::new(0x0001, 0xffff), // L1I_CACHE_REFILL
    Code::new(0x0002, 0xffff), // L1I_TLB_REFILL
    Code::new(0x0003, 0xffff), // L1D_CACHE_REFILL
    Code::new(0x0004, 0xffff), // L1D_CACHE
    Code::new(0x0005, 0xffff), // L1D_TLB_REFILL
    Code::new(0x0008, 0xffff), // INST_RETIRED
    Code::new(0x000c, 0xffff), // PC_WRITE_RETIRED
    Code::new(0x0010, 0xffff), // BR_MIS_PRED
    Code::new(0x0011, 0xffff), // CPU_CYCLES
    Code::new(0x0012, 0xffff), // BR_PRED
    Code::new(0x0021, 0xffff), // BR_RETIRED
    Code::new(0x0022, 0xffff), // BR_MIS_PRED_RETIRED
    Code::new(0x0023, 0xffff), // STALL_FRONTEND
    Code::new(0x0024, 0xffff), // STALL_BACKEND
    Code::new(0x002d, 0xffff), // L2D_TLB_REFILL
    Code::new(0x002e, 0xffff), // L2I_TLB_REFILL
    Code::new(0x0034, 0xffff), // DTLB_WALK
    Code::new(0x0035, 0xffff), // ITLB_WALK
    Code::new(0x0043, 0xffff), // L1D_CACHE_REFILL_WR
    Code::new(0x0076, 0xffff), // PC_WRITE_SPEC
    Code::new(0x4004, 0xffff), // CNT_CYCLES
    Code::new(0x80c0, 0xffff), // FP_SCALE_OPS_SPEC
    Code::new(0x80c1, 0xffff), // FP_FIXED_OPS_SPEC
];

#[rustfmt::skip]
pub static ARMV8_FALLBACKS: [Term; 4] = [
    Term::new(Preset::Branches, 1, 6, Masks::Named(0x0)), // PC_WRITE_RETIRED
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BR_MIS_PRED
    Term::new(Preset::DtlbMisses, 1, 4, Masks::Named(0x0)), // L1D_TLB_REFILL
    Term::new(Preset::ItlbMisses, 1, 1, Masks::Named(0x0)), // L1I_TLB_REFILL
];

#[rustfmt::skip]
pub static LIST_0: [Term; 13] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::RefCycles, 1, 20, Masks::Named(0x0)), // CNT_CYCLES
];

#[rustfmt::skip]
pub static LIST_1: [Term; 10] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 6, Masks::Named(0x0)), // PC_WRITE_RETIRED
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BR_MIS_PRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 4, Masks::Named(0x0)), // L1D_TLB_REFILL
    Term::new(Preset::ItlbMisses, 1, 1, Masks::Named(0x0)), // L1I_TLB_REFILL
];

#[rustfmt::skip]
pub static LIST_2: [Term; 13] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dStoreMisses, 1, 18, Masks::Named(0x0)), // L1D_CACHE_REFILL_WR
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
];

#[rustfmt::skip]
pub static LIST_3: [Term; 11] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 19, Masks::Named(0x0)), // PC_WRITE_SPEC
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BR_MIS_PRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dStoreMisses, 1, 18, Masks::Named(0x0)), // L1D_CACHE_REFILL_WR
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 4, Masks::Named(0x0)), // L1D_TLB_REFILL
    Term::new(Preset::ItlbMisses, 1, 1, Masks::Named(0x0)), // L1I_TLB_REFILL
];

#[rustfmt::skip]
pub static LIST_4: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BR_MIS_PRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
];

#[rustfmt::skip]
pub static LIST_5: [Term; 14] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dStoreMisses, 1, 18, Masks::Named(0x0)), // L1D_CACHE_REFILL_WR
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::RefCycles, 1, 20, Masks::Named(0x0)), // CNT_CYCLES
];

#[rustfmt::skip]
pub static LIST_6: [Term; 16] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dStoreMisses, 1, 18, Masks::Named(0x0)), // L1D_CACHE_REFILL_WR
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::FpOps, 1, 21, Masks::Named(0x0)), // FP_SCALE_OPS_SPEC
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FP_FIXED_OPS_SPEC
    Term::new(Preset::RefCycles, 1, 20, Masks::Named(0x0)), // CNT_CYCLES
];

#[rustfmt::skip]
pub static LIST_7: [Term; 15] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::FpOps, 1, 21, Masks::Named(0x0)), // FP_SCALE_OPS_SPEC
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FP_FIXED_OPS_SPEC
    Term::new(Preset::RefCycles, 1, 20, Masks::Named(0x0)), // CNT_CYCLES
];

#[rustfmt::skip]
pub static LIST_8: [Term; 16] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 10, Masks::Named(0x0)), // BR_RETIRED
    Term::new(Preset::BranchMisses, 1, 11, Masks::Named(0x0)), // BR_MIS_PRED_RETIRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dStoreMisses, 1, 18, Masks::Named(0x0)), // L1D_CACHE_REFILL_WR
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 16, Masks::Named(0x0)), // DTLB_WALK
    Term::new(Preset::ItlbMisses, 1, 17, Masks::Named(0x0)), // ITLB_WALK
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::FpOps, 2, 21, Masks::Named(0x0)), // FP_SCALE_OPS_SPEC
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FP_FIXED_OPS_SPEC
    Term::new(Preset::RefCycles, 1, 20, Masks::Named(0x0)), // CNT_CYCLES
];

#[rustfmt::skip]
pub static LIST_9: [Term; 14] = [
    Term::new(Preset::Cycles, 1, 8, Masks::Named(0x0)), // CPU_CYCLES
    Term::new(Preset::Instructions, 1, 5, Masks::Named(0x0)), // INST_RETIRED
    Term::new(Preset::Branches, 1, 9, Masks::Named(0x0)), // BR_PRED
    Term::new(Preset::BranchMisses, 1, 7, Masks::Named(0x0)), // BR_MIS_PRED
    Term::new(Preset::CacheReferences, 1, 3, Masks::Named(0x0)), // L1D_CACHE
    Term::new(Preset::CacheMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1dMisses, 1, 2, Masks::Named(0x0)), // L1D_CACHE_REFILL
    Term::new(Preset::L1iMisses, 1, 0, Masks::Named(0x0)), // L1I_CACHE_REFILL
    Term::new(Preset::DtlbMisses, 1, 14, Masks::Named(0x0)), // L2D_TLB_REFILL
    Term::new(Preset::ItlbMisses, 1, 15, Masks::Named(0x0)), // L2I_TLB_REFILL
    Term::new(Preset::StalledCycles, 1, 13, Masks::Named(0x0)), // STALL_BACKEND
    Term::new(Preset::StalledCyclesFrontend, 1, 12, Masks::Named(0x0)), // STALL_FRONTEND
    Term::new(Preset::FpOps, 4, 21, Masks::Named(0x0)), // FP_SCALE_OPS_SPEC
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FP_FIXED_OPS_SPEC
];
