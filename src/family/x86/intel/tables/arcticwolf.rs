//! The events of novalake-atom.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 11] = [
    Term::new(Preset::Cycles, 1, 34, Masks::Named(0x0)), // UNHALTED_CORE_CYCLES
    Term::new(Preset::Instructions, 1, 12, Masks::Named(0x0)), // INSTRUCTIONS_RETIRED
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCH_INSTRUCTIONS_RETIRED
    Term::new(Preset::BranchMisses, 1, 27, Masks::Named(0x0)), // MISPREDICTED_BRANCH_RETIRED
    Term::new(Preset::CacheReferences, 1, 22, Masks::Named(0x0)), // LLC_REFERENCES
    Term::new(Preset::CacheMisses, 1, 21, Masks::Named(0x0)), // LLC_MISSES
    Term::new(Preset::L1iMisses, 1, 11, Masks::Named(0x4)), // ICACHE.MISSES
    Term::new(Preset::DtlbMisses, 1, 7, Masks::Named(0x1)), // DTLB_LOAD_MISSES.MISS_CAUSED_WALK
    Term::new(Preset::DtlbMisses, 1, 8, Masks::Named(0x1)), // DTLB_STORE_MISSES.MISS_CAUSED_WALK
    Term::new(Preset::ItlbMisses, 1, 16, Masks::Named(0x1)), // ITLB_MISSES.MISS_CAUSED_WALK
    Term::new(Preset::RefCycles, 1, 6, Masks::Named(0x8)), // CPU_CLK_UNHALTED.REF_TSC_P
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
static TEXT: [u8; 1688] = *b"\
ARITH:FPDIV_ACTIVE:FPDIV_OCCUPANCY:FPDIV_UOPS:IDIV_OCCUPANCY:IDIV_UOPS
BACLEARS:ANY:COND:INDIRECT:RETURN:UNCOND
BRANCH_INSTRUCTIONS_RETIRED
BR_INST_RETIRED:ALL_BRANCHES:COND_NTAKEN:COND_TAKEN
BR_MISP_RETIRED:ALL_BRANCHES
CORE_REJECT_L2Q:ANY
CPU_CLK_UNHALTED:CORE:CORE_P:REF_TSC:REF_TSC_P:THREAD:THREAD_P
DTLB_LOAD_MISSES:MISS_CAUSED_WALK:STLB_HIT:WALK_COMPLETED_4K:WALK_PENDING
DTLB_STORE_MISSES:MISS_CAUSED_WALK:STLB_HIT:WALK_COMPLETED_4K:WALK_PENDING
FP_VINT_UOPS_EXECUTED:ALL:P0:P1:P2:P3:PRIMARY:STD
FRONTEND_RETIRED:ICACHE:ITLB_MISS
ICACHE:ACCESSES:HIT:MISSES
INSTRUCTIONS_RETIRED
INSTRUCTION_RETIRED
INST_RETIRED:ANY:ANY_P
INT_UOPS_EXECUTED:2ND:ALL:LD:P0:P1:P2:P3:PRIMARY:STA:STD_JMP
ITLB_MISSES:MISS_CAUSED_WALK:STLB_HIT:WALK_COMPLETED_4K
L2_LINES_OUT:USELESS_HWPF
LBR_INSERTS:ANY
LD_BLOCKS:ADDRESS_ALIAS:ALL:DATA_UNKNOWN:DTLB_MISS:STORE_FORWARD
LD_HEAD:ANY:ANY_AT_RET:DTLB_MISS:DTLB_MISS_AT_RET:L1_BOUND_AT_RET:L1_MISS:L1_MISS_AT_RET:OTHER:OTHER_AT_RET:PGWALK:PGWALK_AT_RET:ST_ADDR:ST_ADDR_AT_RET:WCB_FULL:WCB_FULL_AT_RET
LLC_MISSES
LLC_REFERENCES
LONGEST_LAT_CACHE:MISS:REFERENCE
MACHINE_CLEARS:ANY:ANY_FAST:DISAMBIGUATION:DISAMBIGUATION_FAST:FPC_VIRTUAL_TRAP:FP_ASSIST:MEMORY_ORDERING:MEMORY_ORDERING_FAST:MRN_NUKE:MRN_NUKE_FAST:PAGE_FAULT:SMC:XMC
MICROCODE_RETIRED:CL_INST:LFENCE:WRMSR
MISC_RETIRED1:CL_INST:LFENCE:WRMSR
MISPREDICTED_BRANCH_RETIRED
MS_DECODED:MS_BUSY:MS_ENTRY:NANO_CODE
SERIALIZATION:C01_MS_SCB:COLOR_STALLS:IQ_JEU_SCB:NON_C01_MS_SCB
TOPDOWN_BAD_SPECULATION:ALL:ALL_P
TOPDOWN_BE_BOUND:ALL:ALL_P
TOPDOWN_FE_BOUND:ALL:ALL_P
TOPDOWN_RETIRING:ALL:ALL_P
UNHALTED_CORE_CYCLES
UNHALTED_REFERENCE_CYCLES
UOPS_ISSUED:ANY
UOPS_RETIRED:DUAL_DEST:EOM:FPDIV:IDIV:LSD:MS:X87
";

#[rustfmt::skip]
pub static STARTS: [u16; 38] = [
    0, 71, 112, 140, 192, 221, 241, 304, 378, 453, 503, 537, 564, 585, 605, 628,
    689, 745, 771, 787, 852, 1029, 1040, 1055, 1088, 1257, 1296, 1331, 1359, 1397, 1461, 1495,
    1522, 1549, 1576, 1597, 1623, 1639,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    13, 0, 32, 0, 14, 24, 0, 36, 0, 22, 16, 35, 6, 27, 28, 0,
    2, 1, 0, 0, 29, 0, 0, 7, 8, 11, 9, 15, 0, 25, 3, 0,
    12, 0, 0, 0, 0, 26, 20, 33, 4, 37, 0, 0, 0, 0, 0, 0,
    0, 19, 23, 18, 31, 0, 0, 10, 5, 21, 30, 34, 38, 0, 0, 17,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 39] = [
    0, 5, 10, 11, 14, 15, 16, 22, 26, 30, 37, 39, 42, 43, 44, 46,
    56, 59, 60, 61, 66, 81, 82, 83, 85, 98, 101, 104, 105, 108, 112, 114,
    116, 118, 120, 121, 122, 123, 130,
];

#[rustfmt::skip]
pub static FORMS: [u8; 650] = *b"\
\xcd\x02\x00\x01\x01\xcd\x02\x00\x00\x01\xcd\x08\x00\x00\x01\xcd\x01\x00\x00\x01\xcd\x04\x00\x00\x01\
\xe6\x01\x00\x00\x01\xe6\x10\x00\x00\x01\xe6\x02\x00\x00\x01\xe6\x08\x00\x00\x01\xe6\x04\x00\x00\x01\
\xc4\x00\x00\x00\x11\
\xc4\x00\x00\x00\x01\xc4\x04\x00\x00\x01\xc4\x03\x00\x00\x01\
\xc5\x00\x00\x00\x01\
\x31\x00\x00\x00\x01\
\x3c\x00\x00\x00\x01\x3c\x00\x00\x00\x01\x00\x03\x00\x00\x01\x3c\x01\x00\x00\x01\x3c\x00\x00\x00\x01\x3c\x00\x00\x00\x01\
\x08\x01\x00\x00\x01\x08\x60\x00\x00\x01\x08\x02\x00\x00\x01\x08\x10\x00\x00\x01\
\x49\x01\x00\x00\x01\x49\x60\x00\x00\x01\x49\x02\x00\x00\x01\x49\x10\x00\x00\x01\
\xb2\x1f\x00\x00\x01\xb2\x02\x00\x00\x01\xb2\x04\x00\x00\x01\xb2\x08\x00\x00\x01\xb2\x10\x00\x00\x01\xb2\x1e\x00\x00\x01\xb2\x01\x00\x00\x01\
\xc6\x20\x00\x00\x01\xc6\x10\x00\x00\x01\
\x80\x03\x00\x00\x01\x80\x01\x00\x00\x01\x80\x02\x00\x00\x01\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x11\
\xc0\x00\x00\x00\x01\xc0\x00\x00\x00\x01\
\xb3\x80\x00\x00\x01\xb3\xff\x00\x00\x01\xb3\x01\x00\x00\x01\xb3\x08\x00\x00\x01\xb3\x10\x00\x00\x01\xb3\x20\x00\x00\x01\xb3\x40\x00\x00\x01\xb3\x78\x00\x00\x01\xb3\x02\x00\x00\x01\xb3\x04\x00\x00\x01\
\x85\x01\x00\x00\x01\x85\x20\x00\x00\x01\x85\x02\x00\x00\x01\
\x26\x04\x00\x00\x01\
\xe4\x01\x00\x00\x01\
\x03\x04\x00\x00\x01\x03\x1f\x00\x00\x01\x03\x01\x00\x00\x01\x03\x08\x00\x00\x01\x03\x02\x00\x00\x01\
\x05\x7f\x00\x00\x01\x05\xff\x00\x00\x01\x05\x10\x00\x00\x01\x05\x90\x00\x00\x01\x05\xf4\x00\x00\x01\x05\x01\x00\x00\x01\x05\x81\x00\x00\x01\x05\x40\x00\x00\x01\x05\xc0\x00\x00\x01\x05\x20\x00\x00\x01\x05\xa0\x00\x00\x01\x05\x04\x00\x00\x01\x05\x84\x00\x00\x01\x05\x02\x00\x00\x01\x05\x82\x00\x00\x01\
\x2e\x41\x00\x00\x11\
\x2e\x4f\x00\x00\x11\
\x2e\x41\x00\x00\x01\x2e\x4f\x00\x00\x01\
\xc3\x00\x00\x00\x01\xc3\xff\x80\x00\x01\xc3\x08\x00\x00\x01\xc3\x08\x80\x00\x01\xc3\x40\x00\x00\x01\xc3\x04\x00\x00\x01\xc3\x02\x00\x00\x01\xc3\x02\x80\x00\x01\xc3\x10\x00\x00\x01\xc3\x10\x80\x00\x01\xc3\x20\x00\x00\x01\xc3\x01\x00\x00\x01\xc3\x80\x00\x00\x01\
\xe0\xff\x00\x00\x01\xe0\x02\x00\x00\x01\xe0\x00\x00\x00\x01\
\xe0\xff\x00\x00\x01\xe0\x02\x00\x00\x01\xe0\x00\x00\x00\x01\
\xc5\x00\x00\x00\x11\
\xe7\x04\x00\x00\x01\xe7\x01\x00\x00\x01\xe7\x02\x00\x00\x01\
\x75\x04\x00\x00\x01\x75\x08\x00\x00\x01\x75\x01\x00\x00\x01\x75\x02\x00\x00\x01\
\x00\x05\x00\x00\x01\x73\x00\x00\x00\x01\
\xa4\x02\x00\x00\x01\xa4\x02\x00\x00\x01\
\x00\x06\x00\x00\x01\x9c\x01\x00\x00\x01\
\x00\x07\x00\x00\x01\xc2\x02\x00\x00\x01\
\x3c\x00\x00\x00\x11\
\x00\x03\x00\x00\x11\
\x0e\x00\x00\x00\x01\
\xc2\x10\x00\x00\x01\xc2\x01\x00\x00\x01\xc2\x40\x00\x00\x01\xc2\x80\x00\x00\x01\xc2\x20\x00\x00\x01\xc2\x04\x00\x00\x01\xc2\x00\x01\x00\x01\
";
