//! The events of silvermont.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 26, Masks::Named(0x0)), // UNHALTED_CORE_CYCLES
    Term::new(Preset::Instructions, 1, 11, Masks::Named(0x0)), // INSTRUCTIONS_RETIRED
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS_RETIRED
    Term::new(Preset::BranchMisses, 1, 20, Masks::Named(0x0)), // MISPREDICTED_BRANCH_RETIRED
    Term::new(Preset::CacheReferences, 1, 16, Masks::Named(0x0)), // LLC_REFERENCES
    Term::new(Preset::CacheMisses, 1, 15, Masks::Named(0x0)), // LLC_MISSES
    Term::new(Preset::L1dMisses, 1, 19, Masks::Named(0x10)), // MEM_UOPS_RETIRED.L1_MISS_LOADS
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x4)), // ICACHE.MISSES
    Term::new(Preset::DtlbMisses, 1, 23, Masks::Named(0x4)), // PAGE_WALKS.D_SIDE_WALKS
    Term::new(Preset::ItlbMisses, 1, 23, Masks::Named(0x10)), // PAGE_WALKS.I_SIDE_WALKS
    Term::new(Preset::StalledCyclesFrontend, 1, 22, Masks::Named(0x4)), // NO_ALLOC_CYCLES.NOT_DELIVERED
    Term::new(Preset::RefCycles, 1, 27, Masks::Named(0x0)), // UNHALTED_REFERENCE_CYCLES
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
static TEXT: [u8; 1268] = *b"\
OFFCORE_RESPONSE:ANY_RFO.ANY_RESPONSE:ANY_RFO.L2_MISS.ANY:DEMAND_DATA_RD.ANY_RESPONSE:DEMAND_DATA_RD.L2_MISS.ANY:DEMAND_RFO.L2_MISS.ANY
BACLEARS:ALL:COND:RETURN
BRANCH_INSTRUCTIONS_RETIRED
BR_INST_RETIRED:ALL_BRANCHES:ALL_TAKEN_BRANCHES:CALL:FAR_BRANCH:IND_CALL:JCC:NON_RETURN_IND:REL_CALL:RETURN:TAKEN_JCC
BR_MISP_RETIRED:ALL_BRANCHES:IND_CALL:JCC:NON_RETURN_IND:RETURN:TAKEN_JCC
CORE_REJECT_L2Q:ALL
CPU_CLK_UNHALTED:CORE:CORE_P:REF:REF_TSC
CYCLES_DIV_BUSY:ALL
DECODE_RESTRICTION:PREDECODE_WRONG
FETCH_STALL:ALL:ICACHE_FILL_PENDING_CYCLES:ITLB_FILL_PENDING_CYCLES
ICACHE:ACCESSES:HIT:MISSES
INSTRUCTIONS_RETIRED
INSTRUCTION_RETIRED
INST_RETIRED:ANY:ANY_P
L2_REJECT_XQ:ALL
LLC_MISSES
LLC_REFERENCES
LONGEST_LAT_CACHE:MISS:REFERENCE
MACHINE_CLEARS:ALL:FP_ASSIST:MEMORY_ORDERING:SMC
MEM_UOPS_RETIRED:ALL_LOADS:ALL_STORES:DTLB_MISS_LOADS:HITM:L1_MISS_LOADS:L2_HIT_LOADS:L2_MISS_LOADS:UTLB_MISS
MISPREDICTED_BRANCH_RETIRED
MS_DECODED:MS_ENTRY
NO_ALLOC_CYCLES:ALL:MISPREDICTS:NOT_DELIVERED:RAT_STALL:ROB_FULL
PAGE_WALKS:CYCLES:D_SIDE_CYCLES:D_SIDE_WALKS:I_SIDE_CYCLES:I_SIDE_WALKS:WALKS
REHABQ:ANY_LD:ANY_ST:LD_BLOCK_STD_NOTREADY:LD_BLOCK_ST_FORWARD:LD_SPLITS:LOCK:STA_FULL:ST_SPLITS
RS_FULL_STALL:ALL:MEC
UNHALTED_CORE_CYCLES
UNHALTED_REFERENCE_CYCLES
UOPS_RETIRED:ALL:MS
";

#[rustfmt::skip]
pub static STARTS: [u16; 29] = [
    0, 136, 161, 189, 307, 381, 401, 442, 462, 497, 565, 592, 613, 633, 656, 673,
    684, 699, 732, 781, 891, 919, 939, 1004, 1082, 1179, 1201, 1222, 1248,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    12, 0, 0, 0, 13, 15, 18, 28, 23, 16, 27, 0, 6, 21, 0, 8,
    2, 10, 0, 1, 22, 0, 0, 7, 14, 25, 0, 0, 20, 19, 3, 0,
    11, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0,
    0, 9, 17, 24, 26, 0, 0, 0, 5, 0, 0, 0, 29, 0, 0, 0,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 30] = [
    0, 5, 8, 9, 19, 25, 26, 30, 31, 32, 35, 38, 39, 40, 42, 43,
    44, 45, 47, 51, 59, 60, 61, 66, 72, 80, 82, 83, 84, 86,
];

#[rustfmt::skip]
pub static FORMS: [u8; 430] = *b"\
\xb7\x01\x69\x00\x21\xb7\x01\x6a\x00\x21\xb7\x01\x0a\x00\x21\xb7\x01\x6b\x00\x21\xb7\x01\x6c\x00\x21\
\xe6\x01\x00\x00\x01\xe6\x10\x00\x00\x01\xe6\x08\x00\x00\x01\
\xc4\x00\x00\x00\x11\
\xc4\x00\x00\x00\x01\xc4\x80\x00\x00\x01\xc4\xf9\x00\x00\x01\xc4\xbf\x00\x00\x01\xc4\xfb\x00\x00\x01\xc4\x7e\x00\x00\x01\xc4\xeb\x00\x00\x01\xc4\xfd\x00\x00\x01\xc4\xf7\x00\x00\x01\xc4\xfe\x00\x00\x01\
\xc5\x00\x00\x00\x01\xc5\xfb\x00\x00\x01\xc5\x7e\x00\x00\x01\xc5\xeb\x00\x00\x01\xc5\xf7\x00\x00\x01\xc5\xfe\x00\x00\x01\
\x31\x00\x00\x00\x01\
\x3c\x00\x00\x00\x01\x3c\x00\x00\x00\x01\x3c\x01\x00\x00\x01\x00\x03\x00\x00\x01\
\xcd\x01\x00\x00\x01\
\xe9\x01\x00\x00\x01\
\x86\x3f\x00\x00\x01\x86\x04\x00\x00\x01\x86\x02\x00\x00\x01\
\x80\x03\x00\x00\x01\x80\x01\x00\x00\x01\x80\x02\x00\x00\x01\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x01\xc0\x00\x00\x00\x01\
\x30\x00\x00\x00\x01\
\x2e\x41\x00\x00\x11\
\x2e\x4f\x00\x00\x11\
\x2e\x41\x00\x00\x01\x2e\x4f\x00\x00\x01\
\xc3\x08\x00\x00\x01\xc3\x04\x00\x00\x01\xc3\x02\x00\x00\x01\xc3\x01\x00\x00\x01\
\x04\x40\x00\x00\x01\x04\x80\x00\x00\x01\x04\x08\x00\x00\x01\x04\x20\x00\x00\x01\x04\x01\x00\x00\x01\x04\x02\x00\x00\x01\x04\x04\x00\x00\x01\x04\x10\x00\x00\x01\
\xc5\x00\x00\x00\x11\
\xe7\x01\x00\x00\x01\
\xca\x3f\x00\x00\x01\xca\x04\x00\x00\x01\xca\x50\x00\x00\x01\xca\x20\x00\x00\x01\xca\x01\x00\x00\x01\
\x05\x03\x00\x00\x01\x05\x01\x00\x00\x01\x05\x01\x00\x20\x01\x05\x02\x00\x00\x01\x05\x02\x00\x20\x01\x05\x03\x00\x20\x01\
\x03\x40\x00\x00\x01\x03\x80\x00\x00\x01\x03\x02\x00\x00\x01\x03\x01\x00\x00\x01\x03\x08\x00\x00\x01\x03\x10\x00\x00\x01\x03\x20\x00\x00\x01\x03\x04\x00\x00\x01\
\xcb\x1f\x00\x00\x01\xcb\x01\x00\x00\x01\
\x3c\x00\x00\x00\x11\
\x00\x03\x00\x00\x11\
\xc2\x10\x00\x00\x01\xc2\x01\x00\x00\x01\
";
