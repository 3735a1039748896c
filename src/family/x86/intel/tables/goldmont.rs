//! The events of goldmont, goldmont-plus.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 11] = [
    Term::new(Preset::Cycles, 1, 35, Masks::Named(0x0)), // UNHALTED_CORE_CYCLES
    Term::new(Preset::Instructions, 1, 16, Masks::Named(0x0)), // INSTRUCTIONS_RETIRED
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS_RETIRED
    Term::new(Preset::BranchMisses, 1, 31, Masks::Named(0x0)), // MISPREDICTED_BRANCH_RETIRED
    Term::new(Preset::CacheReferences, 1, 25, Masks::Named(0x0)), // LLC_REFERENCES
    Term::new(Preset::CacheMisses, 1, 24, Masks::Named(0x0)), // LLC_MISSES
    Term::new(Preset::L1dMisses, 1, 28, Masks::Named(0x8)), // MEM_LOAD_UOPS_RETIRED.L1_MISS
    Term::new(Preset::L1iMisses, 1, 15, Masks::Named(0x4)), // ICACHE.MISSES
    Term::new(Preset::DtlbMisses, 1, 29, Masks::Named(0x8)), // MEM_UOPS_RETIRED.DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 20, Masks::Named(0x1)), // ITLB.MISS
    Term::new(Preset::RefCycles, 1, 36, Masks::Named(0x0)), // UNHALTED_REFERENCE_CYCLES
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
static TEXT: [u8; 1819] = *b"\
OFFCORE_RESPONSE:DEMAND_DATA_RD.ANY_RESPONSE:DEMAND_DATA_RD.L2_HIT:DEMAND_DATA_RD.L2_MISS.ANY:DEMAND_RFO.ANY_RESPONSE:DEMAND_RFO.L2_HIT:DEMAND_RFO.L2_MISS.ANY
BACLEARS:ALL:COND:RETURN
BRANCH_INSTRUCTIONS_RETIRED
BR_INST_RETIRED:ALL_BRANCHES:ALL_TAKEN_BRANCHES:CALL:FAR_BRANCH:IND_CALL:JCC:NON_RETURN_IND:REL_CALL:RETURN:TAKEN_JCC
BR_MISP_RETIRED:ALL_BRANCHES:IND_CALL:JCC:NON_RETURN_IND:RETURN:TAKEN_JCC
CORE_REJECT_L2Q:ALL
CPU_CLK_UNHALTED:CORE:CORE_P:REF:REF_TSC
CYCLES_DIV_BUSY:ALL:FPDIV:IDIV
DECODE_RESTRICTION:PREDECODE_WRONG
DL1:DIRTY_EVICTION:REPLACEMENT
DTLB_LOAD_MISSES:WALK_COMPLETED_1GB:WALK_COMPLETED_2M_4M:WALK_COMPLETED_4K:WALK_PENDING
DTLB_STORE_MISSES:WALK_COMPLETED_1GB:WALK_COMPLETED_2M_4M:WALK_COMPLETED_4K:WALK_PENDING
EPT:WALK_PENDING
FETCH_STALL:ALL:ICACHE_FILL_PENDING_CYCLES:ITLB_FILL_PENDING_CYCLES
HW_INTERRUPTS:MASKED:PENDING_AND_MASKED:RECEIVED
ICACHE:ACCESSES:HIT:MISSES
INSTRUCTIONS_RETIRED
INSTRUCTION_RETIRED
INST_RETIRED:ANY:ANY_P:PREC_DIST
ISSUE_SLOTS_NOT_CONSUMED:ANY:RECOVERY:RESOURCE_FULL
ITLB:MISS
ITLB_MISSES:WALK_COMPLETED_1GB:WALK_COMPLETED_2M_4M:WALK_COMPLETED_4K:WALK_PENDING
L2_REJECT_XQ:ALL
LD_BLOCKS:4K_ALIAS:ALL_BLOCK:DATA_UNKNOWN:STORE_FORWARD:UTLB_MISS
LLC_MISSES
LLC_REFERENCES
LONGEST_LAT_CACHE:MISS:REFERENCE
MACHINE_CLEARS:ALL:DISAMBIGUATION:FP_ASSIST:MEMORY_ORDERING:PAGE_FAULT:SMC
MEM_LOAD_UOPS_RETIRED:DRAM_HIT:HITM:L1_HIT:L1_MISS:L2_HIT:L2_MISS:WCB_HIT
MEM_UOPS_RETIRED:ALL:ALL_LOADS:ALL_STORES:DTLB_MISS:DTLB_MISS_LOADS:DTLB_MISS_STORES:LOCK_LOADS:SPLIT:SPLIT_LOADS:SPLIT_STORES
MISALIGN_MEM_REF:LOAD_PAGE_SPLIT:STORE_PAGE_SPLIT
MISPREDICTED_BRANCH_RETIRED
MS_DECODED:MS_ENTRY
PAGE_WALKS:CYCLES:D_SIDE_CYCLES:I_SIDE_CYCLES
TLB_FLUSHES:STLB_ANY
UNHALTED_CORE_CYCLES
UNHALTED_REFERENCE_CYCLES
UOPS_ISSUED:ANY
UOPS_NOT_DELIVERED:ANY
UOPS_RETIRED:ANY:FPDIV:IDIV:MS
";

#[rustfmt::skip]
pub static STARTS: [u16; 40] = [
    0, 159, 184, 212, 330, 404, 424, 465, 496, 531, 562, 650, 739, 756, 824, 873,
    900, 921, 941, 974, 1026, 1036, 1119, 1136, 1202, 1213, 1228, 1261, 1336, 1410, 1537, 1587,
    1615, 1635, 1681, 1702, 1723, 1749, 1765, 1788,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    17, 40, 0, 0, 18, 23, 27, 37, 0, 10, 25, 36, 6, 21, 32, 8,
    2, 14, 0, 1, 33, 0, 0, 7, 11, 19, 12, 0, 30, 28, 3, 0,
    16, 0, 0, 0, 0, 0, 24, 0, 4, 38, 0, 0, 0, 0, 13, 0,
    15, 9, 26, 34, 35, 0, 0, 20, 5, 0, 0, 0, 31, 29, 39, 22,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 41] = [
    0, 6, 9, 10, 20, 26, 27, 31, 34, 35, 37, 41, 45, 46, 49, 52,
    55, 56, 57, 60, 63, 64, 68, 69, 74, 75, 76, 78, 84, 91, 101, 103,
    104, 105, 108, 109, 110, 111, 112, 113, 117,
];

#[rustfmt::skip]
pub static FORMS: [u8; 585] = *b"\
\xb7\x01\x0a\x00\x22\xb7\x01\x6d\x00\x23\xb7\x01\x6e\x00\x21\xb7\x01\x0e\x00\x22\xb7\x01\x6f\x00\x23\xb7\x01\x70\x00\x21\
\xe6\x01\x00\x00\x03\xe6\x10\x00\x00\x03\xe6\x08\x00\x00\x03\
\xc4\x00\x00\x00\x13\
\xc4\x00\x00\x00\x03\xc4\x80\x00\x00\x03\xc4\xf9\x00\x00\x03\xc4\xbf\x00\x00\x03\xc4\xfb\x00\x00\x03\xc4\x7e\x00\x00\x03\xc4\xeb\x00\x00\x03\xc4\xfd\x00\x00\x03\xc4\xf7\x00\x00\x03\xc4\xfe\x00\x00\x03\
\xc5\x00\x00\x00\x03\xc5\xfb\x00\x00\x03\xc5\x7e\x00\x00\x03\xc5\xeb\x00\x00\x03\xc5\xf7\x00\x00\x03\xc5\xfe\x00\x00\x03\
\x31\x00\x00\x00\x03\
\x3c\x00\x00\x00\x03\x3c\x00\x00\x00\x03\x3c\x01\x00\x00\x03\x00\x03\x00\x00\x03\
\xcd\x00\x00\x00\x03\xcd\x02\x00\x00\x03\xcd\x01\x00\x00\x03\
\xe9\x01\x00\x00\x03\
\x51\x01\x00\x00\x01\x51\x01\x00\x00\x02\
\x08\x08\x00\x00\x02\x08\x04\x00\x00\x02\x08\x02\x00\x00\x02\x08\x10\x00\x00\x02\
\x49\x08\x00\x00\x02\x49\x04\x00\x00\x02\x49\x02\x00\x00\x02\x49\x10\x00\x00\x02\
\x4f\x10\x00\x00\x02\
\x86\x00\x00\x00\x03\x86\x02\x00\x00\x03\x86\x01\x00\x00\x03\
\xcb\x02\x00\x00\x03\xcb\x04\x00\x00\x03\xcb\x01\x00\x00\x03\
\x80\x03\x00\x00\x03\x80\x01\x00\x00\x03\x80\x02\x00\x00\x03\
\xc0\x00\x00\x00\x13\
\xc0\x00\x00\x00\x13\
\xc0\x00\x00\x00\x03\xc0\x00\x00\x00\x03\xc0\x00\x00\x00\x02\
\xca\x00\x00\x00\x03\xca\x02\x00\x00\x03\xca\x01\x00\x00\x03\
\x81\x04\x00\x00\x03\
\x85\x08\x00\x00\x02\x85\x04\x00\x00\x02\x85\x02\x00\x00\x02\x85\x10\x00\x00\x02\
\x30\x00\x00\x00\x03\
\x03\x04\x00\x00\x03\x03\x10\x00\x00\x03\x03\x01\x00\x00\x03\x03\x02\x00\x00\x03\x03\x08\x00\x00\x03\
\x2e\x41\x00\x00\x13\
\x2e\x4f\x00\x00\x13\
\x2e\x41\x00\x00\x03\x2e\x4f\x00\x00\x03\
\xc3\x00\x00\x00\x03\xc3\x08\x00\x00\x03\xc3\x04\x00\x00\x03\xc3\x02\x00\x00\x03\xc3\x20\x00\x00\x02\xc3\x01\x00\x00\x03\
\xd1\x80\x00\x00\x03\xd1\x20\x00\x00\x03\xd1\x01\x00\x00\x03\xd1\x08\x00\x00\x03\xd1\x02\x00\x00\x03\xd1\x10\x00\x00\x03\xd1\x40\x00\x00\x03\
\xd0\x83\x00\x00\x03\xd0\x81\x00\x00\x03\xd0\x82\x00\x00\x03\xd0\x13\x00\x00\x03\xd0\x11\x00\x00\x03\xd0\x12\x00\x00\x03\xd0\x21\x00\x00\x03\xd0\x43\x00\x00\x03\xd0\x41\x00\x00\x03\xd0\x42\x00\x00\x03\
\x13\x02\x00\x00\x03\x13\x04\x00\x00\x03\
\xc5\x00\x00\x00\x13\
\xe7\x01\x00\x00\x03\
\x05\x03\x00\x00\x01\x05\x01\x00\x00\x01\x05\x02\x00\x00\x01\
\xbd\x20\x00\x00\x02\
\x3c\x00\x00\x00\x13\
\x00\x03\x00\x00\x13\
\x0e\x00\x00\x00\x03\
\x9c\x00\x00\x00\x03\
\xc2\x00\x00\x00\x03\xc2\x08\x00\x00\x03\xc2\x10\x00\x00\x03\xc2\x01\x00\x00\x03\
";
