//! The events of the 34k.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 94] = [
    Codes([0x00, 0x00, 0x00, 0x00]), // CYCLES
    Codes([0x01, 0x01, 0x01, 0x01]), // INSTRUCTIONS
    Codes([0x02,   NO, 0x02,   NO]), // BRANCH_INSNS_LAUNCHED
    Codes([  NO, 0x02,   NO, 0x02]), // BRANCH_MISPREDICTS
    Codes([0x03,   NO, 0x03,   NO]), // JR_31_INSN_EXECED
    Codes([  NO, 0x03,   NO, 0x03]), // JR_31_MISPREDICTS
    Codes([0x04,   NO, 0x04,   NO]), // JR_NON_31_INSN_EXECED
    Codes([  NO, 0x04,   NO, 0x04]), // JR_31_NOT_PREDICTED
    Codes([0x05,   NO, 0x05,   NO]), // ITLB_ACCESSES
    Codes([  NO, 0x05,   NO, 0x05]), // ITLB_MISSES
    Codes([0x06,   NO, 0x06,   NO]), // DTLB_ACCESSES
    Codes([  NO, 0x06,   NO, 0x06]), // DTLB_MISSES
    Codes([0x07,   NO, 0x07,   NO]), // JTLB_INSN_ACCESSES
    Codes([  NO, 0x07,   NO, 0x07]), // JTLB_INSN_MISSES
    Codes([0x08,   NO, 0x08,   NO]), // JTLB_DATA_ACCESSES
    Codes([  NO, 0x08,   NO, 0x08]), // JTLB_DATA_MISSES
    Codes([0x09,   NO, 0x09,   NO]), // INSN_CACHE_ACCESSES
    Codes([  NO, 0x09,   NO, 0x09]), // ICACHE_MISSES
    Codes([0x0a,   NO, 0x0a,   NO]), // DCACHE_ACCESSES
    Codes([  NO, 0x0a,   NO, 0x0a]), // DCACHE_WRITEBACKS
    Codes([0x0b, 0x0b, 0x0b, 0x0b]), // DCACHE_MISSES
    Codes([0x0e,   NO, 0x0e,   NO]), // INTEGER_INSNS_COMPLETED
    Codes([  NO, 0x0e,   NO, 0x0e]), // FPU_INSNS_COMPLETED
    Codes([0x0f,   NO, 0x0f,   NO]), // LOADS_COMPLETED
    Codes([  NO, 0x0f,   NO, 0x0f]), // STORES_COMPLETED
    Codes([0x10,   NO, 0x10,   NO]), // J_JAL_INSN_COMPLETED
    Codes([  NO, 0x10,   NO, 0x10]), // MIPS16_INSNS_COMPLETED
    Codes([0x11,   NO, 0x11,   NO]), // NO_OPS_COMPLETED
    Codes([  NO, 0x11,   NO, 0x11]), // INT_MUL_DIV_UNIT_INSNS_COMPLETED
    Codes([0x12,   NO, 0x12,   NO]), // ALL_STALLS
    Codes([  NO, 0x12,   NO, 0x12]), // REPLAY_CYCLES
    Codes([0x13,   NO, 0x13,   NO]), // SC_INSNS_COMPLETED
    Codes([  NO, 0x13,   NO, 0x13]), // SC_FAILED_INSNS
    Codes([0x14,   NO, 0x14,   NO]), // PREFETCH_INSNS_COMPLETED
    Codes([  NO, 0x14,   NO, 0x14]), // SUPERFLUOUS_PREFETCHES
    Codes([0x15,   NO, 0x15,   NO]), // L2_CACHE_WRITEBACKS
    Codes([  NO, 0x15,   NO, 0x15]), // L2_ACCESSES
    Codes([0x16,   NO, 0x16,   NO]), // L2_MISSES
    Codes([0x17,   NO, 0x17,   NO]), // EXCEPTIONS_TAKEN
    Codes([0x18,   NO, 0x18,   NO]), // CACHE_FIXUP_EVENTS
    Codes([  NO, 0x18,   NO, 0x18]), // CYCLES_INSN_NOT_IN_SKID_BUFFER
    Codes([0x19,   NO, 0x19,   NO]), // IFU_STALLS
    Codes([  NO, 0x19,   NO, 0x19]), // ALU_STALLS
    Codes([0x1c,   NO, 0x1c,   NO]), // EXT_POLICY_MANAGER
    Codes([  NO, 0x1c,   NO, 0x1c]), // COP2
    Codes([  NO, 0x1d,   NO, 0x1d]), // DATA_SIDE_SCRATCHPAD_RAM_LOGIC
    Codes([0x1e,   NO, 0x1e,   NO]), // COREEXTEND_LOGIC
    Codes([  NO, 0x1e,   NO, 0x1e]), // SYSTEM_INTERFACE
    Codes([0x1f,   NO, 0x1f,   NO]), // EXTERNAL_YIELD_MANAGER_LOGIC
    Codes([  NO, 0x1f,   NO, 0x1f]), // ITC_LOGIC
    Codes([0x20,   NO, 0x20,   NO]), // ITC_LOADS
    Codes([  NO, 0x20,   NO, 0x20]), // ITC_STORES
    Codes([0x21,   NO, 0x21,   NO]), // UNCACHED_LOADS
    Codes([  NO, 0x21,   NO, 0x21]), // UNCACHED_STORES
    Codes([0x22,   NO, 0x22,   NO]), // FORK_INSTRUCTIONS
    Codes([  NO, 0x22,   NO, 0x22]), // YIELD_INSNS
    Codes([0x23,   NO, 0x23,   NO]), // CP2_REG_TO_REG_INSNS
    Codes([  NO, 0x23,   NO, 0x23]), // MFC2_MTC2_INSNS
    Codes([0x24,   NO, 0x24,   NO]), // DSP_INSTRUCTIONS
    Codes([  NO, 0x24,   NO, 0x24]), // DSP_RESULT_SATURATED
    Codes([0x25,   NO, 0x25,   NO]), // L1_ICACHE_MISS_STALLS
    Codes([  NO, 0x25,   NO, 0x25]), // L1_DCACHE_MISS_STALLS
    Codes([0x26,   NO, 0x26,   NO]), // L2_IMISS_STALLS
    Codes([  NO, 0x26,   NO, 0x26]), // L2_DCACHE_MISS_STALLS
    Codes([0x27,   NO, 0x27,   NO]), // L1_DCACHE_MISS_PENDING_CYCLES
    Codes([  NO, 0x27,   NO, 0x27]), // L2_MISS_PENDING_CYCLES
    Codes([0x28,   NO, 0x28,   NO]), // UNCACHED_LOAD_STALLS
    Codes([  NO, 0x28,   NO, 0x28]), // ITC_LOAD_STORE_STALLS
    Codes([0x29,   NO, 0x29,   NO]), // MDU_STALLS
    Codes([  NO, 0x29,   NO, 0x29]), // FPU_STALLS
    Codes([0x2a,   NO, 0x2a,   NO]), // CP2_STALLS
    Codes([  NO, 0x2a,   NO, 0x2a]), // COREEXTEND_STALLS
    Codes([  NO, 0x2b,   NO, 0x2b]), // DATA_SIDE_SCRATCHPAD_ACCESS_STALLS
    Codes([0x2c,   NO, 0x2c,   NO]), // CACHE_INSTRUCTION_STALLS
    Codes([  NO, 0x2c,   NO, 0x2c]), // STALLS_NO_ROOM_PENDING_WRITE
    Codes([0x2d,   NO, 0x2d,   NO]), // LOAD_USE_STALLS
    Codes([  NO, 0x2d,   NO, 0x2d]), // ALU_TO_AGEN_STALLS
    Codes([0x2e,   NO, 0x2e,   NO]), // OTHER_INTERLOCK_STALLS
    Codes([  NO, 0x2e,   NO, 0x2e]), // BRANCH_MISPREDICT_STALLS
    Codes([0x2f,   NO, 0x2f,   NO]), // RELAX_BUBBLES
    Codes([0x30,   NO, 0x30,   NO]), // IFU_FB_FULL_REFETCHES
    Codes([  NO, 0x30,   NO, 0x30]), // FB_ENTRY_ALLOCATED
    Codes([0x32,   NO, 0x32,   NO]), // FSB_LESS_25_FULL
    Codes([  NO, 0x32,   NO, 0x32]), // FSB_25_50_FULL
    Codes([0x33,   NO, 0x33,   NO]), // FSB_OVER_50_FULL
    Codes([  NO, 0x33,   NO, 0x33]), // FSB_FULL_PIPE_STALLS
    Codes([0x34,   NO, 0x34,   NO]), // LDQ_LESS_25_FULL
    Codes([  NO, 0x34,   NO, 0x34]), // LDQ_25_50_FULL
    Codes([0x35,   NO, 0x35,   NO]), // LDQ_OVER_50_FULL
    Codes([  NO, 0x35,   NO, 0x35]), // LDQ_FULL_PIPE_STALLS
    Codes([0x36,   NO, 0x36,   NO]), // WBB_LESS_25_FULL
    Codes([  NO, 0x36,   NO, 0x36]), // WBB_25_50_FULL
    Codes([0x37,   NO, 0x37,   NO]), // WBB_OVER_50_FULL
    Codes([  NO, 0x37,   NO, 0x37]), // WBB_FULL_PIPE_STALLS
];

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 2, Masks::Named(0x0)), // BRANCH_INSNS_LAUNCHED
    Term::new(Preset::BranchMisses, 1, 3, Masks::Named(0x0)), // BRANCH_MISPREDICTS
    Term::new(Preset::CacheReferences, 1, 36, Masks::Named(0x0)), // L2_ACCESSES
    Term::new(Preset::CacheMisses, 1, 37, Masks::Named(0x0)), // L2_MISSES
    Term::new(Preset::L1dMisses, 1, 20, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 17, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 15, Masks::Named(0x0)), // JTLB_DATA_MISSES
    Term::new(Preset::ItlbMisses, 1, 13, Masks::Named(0x0)), // JTLB_INSN_MISSES
    Term::new(Preset::StalledCycles, 1, 29, Masks::Named(0x0)), // ALL_STALLS
    Term::new(Preset::FpOps, 1, 22, Masks::Named(0x0)), // FPU_INSNS_COMPLETED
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
static TEXT: [u8; 1706] = *b"\
CYCLES
INSTRUCTIONS
BRANCH_INSNS_LAUNCHED
BRANCH_MISPREDICTS
JR_31_INSN_EXECED
JR_31_MISPREDICTS
JR_NON_31_INSN_EXECED
JR_31_NOT_PREDICTED
ITLB_ACCESSES
ITLB_MISSES
DTLB_ACCESSES
DTLB_MISSES
JTLB_INSN_ACCESSES
JTLB_INSN_MISSES
JTLB_DATA_ACCESSES
JTLB_DATA_MISSES
INSN_CACHE_ACCESSES
ICACHE_MISSES
DCACHE_ACCESSES
DCACHE_WRITEBACKS
DCACHE_MISSES
INTEGER_INSNS_COMPLETED
FPU_INSNS_COMPLETED
LOADS_COMPLETED
STORES_COMPLETED
J_JAL_INSN_COMPLETED
MIPS16_INSNS_COMPLETED
NO_OPS_COMPLETED
INT_MUL_DIV_UNIT_INSNS_COMPLETED
ALL_STALLS
REPLAY_CYCLES
SC_INSNS_COMPLETED
SC_FAILED_INSNS
PREFETCH_INSNS_COMPLETED
SUPERFLUOUS_PREFETCHES
L2_CACHE_WRITEBACKS
L2_ACCESSES
L2_MISSES
EXCEPTIONS_TAKEN
CACHE_FIXUP_EVENTS
CYCLES_INSN_NOT_IN_SKID_BUFFER
IFU_STALLS
ALU_STALLS
EXT_POLICY_MANAGER
COP2
DATA_SIDE_SCRATCHPAD_RAM_LOGIC
COREEXTEND_LOGIC
SYSTEM_INTERFACE
EXTERNAL_YIELD_MANAGER_LOGIC
ITC_LOGIC
ITC_LOADS
ITC_STORES
UNCACHED_LOADS
UNCACHED_STORES
FORK_INSTRUCTIONS
YIELD_INSNS
CP2_REG_TO_REG_INSNS
MFC2_MTC2_INSNS
DSP_INSTRUCTIONS
DSP_RESULT_SATURATED
L1_ICACHE_MISS_STALLS
L1_DCACHE_MISS_STALLS
L2_IMISS_STALLS
L2_DCACHE_MISS_STALLS
L1_DCACHE_MISS_PENDING_CYCLES
L2_MISS_PENDING_CYCLES
UNCACHED_LOAD_STALLS
ITC_LOAD_STORE_STALLS
MDU_STALLS
FPU_STALLS
CP2_STALLS
COREEXTEND_STALLS
DATA_SIDE_SCRATCHPAD_ACCESS_STALLS
CACHE_INSTRUCTION_STALLS
STALLS_NO_ROOM_PENDING_WRITE
LOAD_USE_STALLS
ALU_TO_AGEN_STALLS
OTHER_INTERLOCK_STALLS
BRANCH_MISPREDICT_STALLS
RELAX_BUBBLES
IFU_FB_FULL_REFETCHES
FB_ENTRY_ALLOCATED
FSB_LESS_25_FULL
FSB_25_50_FULL
FSB_OVER_50_FULL
FSB_FULL_PIPE_STALLS
LDQ_LESS_25_FULL
LDQ_25_50_FULL
LDQ_OVER_50_FULL
LDQ_FULL_PIPE_STALLS
WBB_LESS_25_FULL
WBB_25_50_FULL
WBB_OVER_50_FULL
WBB_FULL_PIPE_STALLS
";

#[rustfmt::skip]
pub static STARTS: [u16; 94] = [
    0, 7, 20, 42, 61, 79, 97, 119, 139, 153, 165, 179, 191, 210, 227, 246,
    263, 283, 297, 313, 331, 345, 369, 389, 405, 422, 443, 466, 483, 516, 527, 541,
    560, 576, 601, 624, 644, 656, 666, 683, 702, 733, 744, 755, 774, 779, 810, 827,
    844, 873, 883, 893, 904, 919, 935, 953, 965, 986, 1002, 1019, 1040, 1062, 1084, 1100,
    1122, 1152, 1175, 1196, 1218, 1229, 1240, 1251, 1269, 1304, 1329, 1358, 1374, 1393, 1416, 1441,
    1455, 1477, 1496, 1513, 1528, 1545, 1566, 1583, 1598, 1615, 1636, 1653, 1668, 1685,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 256] = [
    4, 19, 93, 0, 0, 0, 0, 36, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 59, 85, 0, 0, 0, 0, 0, 69, 37, 76, 0, 0, 0, 0,
    6, 25, 53, 0, 48, 0, 0, 63, 49, 0, 0, 26, 0, 0, 0, 57,
    0, 14, 38, 45, 77, 22, 29, 90, 0, 84, 0, 0, 17, 66, 1, 82,
    0, 0, 0, 0, 0, 0, 0, 67, 0, 0, 52, 91, 0, 0, 0, 0,
    0, 15, 0, 0, 0, 0, 71, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 44, 0, 0, 0, 0, 0, 0, 60, 0, 55, 81, 0, 0, 0,
    0, 0, 0, 0, 70, 0, 0, 0, 43, 83, 11, 80, 0, 92, 65, 0,
    0, 0, 0, 23, 21, 0, 0, 50, 0, 28, 0, 0, 3, 61, 78, 87,
    0, 68, 18, 0, 0, 0, 54, 0, 0, 0, 74, 0, 0, 0, 0, 46,
    58, 20, 42, 0, 0, 0, 0, 33, 0, 0, 0, 0, 0, 64, 0, 0,
    75, 0, 0, 0, 12, 0, 0, 0, 27, 7, 24, 0, 0, 0, 0, 10,
    62, 94, 0, 0, 0, 0, 73, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    31, 0, 13, 32, 39, 72, 0, 0, 0, 16, 8, 0, 0, 0, 0, 0,
    0, 86, 88, 9, 34, 0, 0, 0, 2, 5, 0, 0, 41, 51, 0, 35,
    40, 56, 47, 30, 0, 0, 0, 79, 89, 0, 0, 0, 0, 0, 0, 0,
];
