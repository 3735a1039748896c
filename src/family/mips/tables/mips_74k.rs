//! The events of the 74k.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 122] = [
    Codes([0x00, 0x00, 0x00, 0x00]), // CYCLES
    Codes([0x01, 0x01, 0x01, 0x01]), // INSTRUCTIONS
    Codes([0x02,   NO, 0x02,   NO]), // PREDICTED_JR_31
    Codes([  NO, 0x02,   NO, 0x02]), // JR_31_MISPREDICTIONS
    Codes([0x03,   NO, 0x03,   NO]), // REDIRECT_STALLS
    Codes([  NO, 0x03,   NO, 0x03]), // JR_31_NO_PREDICTIONS
    Codes([0x04,   NO, 0x04,   NO]), // ITLB_ACCESSES
    Codes([  NO, 0x04,   NO, 0x04]), // ITLB_MISSES
    Codes([  NO, 0x05,   NO, 0x05]), // JTLB_INSN_MISSES
    Codes([0x06,   NO, 0x06,   NO]), // ICACHE_ACCESSES
    Codes([  NO, 0x06,   NO, 0x06]), // ICACHE_MISSES
    Codes([0x07,   NO, 0x07,   NO]), // ICACHE_MISS_STALLS
    Codes([0x08,   NO, 0x08,   NO]), // UNCACHED_IFETCH_STALLS
    Codes([  NO, 0x08,   NO, 0x08]), // PDTRACE_BACK_STALLS
    Codes([0x09,   NO, 0x09,   NO]), // IFU_REPLAYS
    Codes([  NO, 0x09,   NO, 0x09]), // KILLED_FETCH_SLOTS
    Codes([0x0d,   NO, 0x0d,   NO]), // DDQ0_FULL_DR_STALLS
    Codes([  NO, 0x0d,   NO, 0x0d]), // DDQ1_FULL_DR_STALLS
    Codes([0x0e,   NO, 0x0e,   NO]), // ALCB_FULL_DR_STALLS
    Codes([  NO, 0x0e,   NO, 0x0e]), // AGCB_FULL_DR_STALLS
    Codes([0x0f,   NO, 0x0f,   NO]), // CLDQ_FULL_DR_STALLS
    Codes([  NO, 0x0f,   NO, 0x0f]), // IODQ_FULL_DR_STALLS
    Codes([0x10,   NO, 0x10,   NO]), // ALU_EMPTY_CYCLES
    Codes([  NO, 0x10,   NO, 0x10]), // AGEN_EMPTY_CYCLES
    Codes([0x11,   NO, 0x11,   NO]), // ALU_OPERANDS_NOT_READY_CYCLES
    Codes([  NO, 0x11,   NO, 0x11]), // AGEN_OPERANDS_NOT_READY_CYCLES
    Codes([0x12,   NO, 0x12,   NO]), // ALU_NO_ISSUE_CYCLES
    Codes([  NO, 0x12,   NO, 0x12]), // AGEN_NO_ISSUE_CYCLES
    Codes([0x13,   NO, 0x13,   NO]), // ALU_BUBBLE_CYCLES
    Codes([  NO, 0x13,   NO, 0x13]), // AGEN_BUBBLE_CYCLES
    Codes([0x14,   NO, 0x14,   NO]), // SINGLE_ISSUE_CYCLES
    Codes([  NO, 0x14,   NO, 0x14]), // DUAL_ISSUE_CYCLES
    Codes([0x15,   NO, 0x15,   NO]), // OOO_ALU_ISSUE_CYCLES
    Codes([  NO, 0x15,   NO, 0x15]), // OOO_AGEN_ISSUE_CYCLES
    Codes([0x16,   NO, 0x16,   NO]), // JALR_JALR_HB_INSNS
    Codes([  NO, 0x16,   NO, 0x16]), // DCACHE_LINE_REFILL_REQUESTS
    Codes([0x17,   NO, 0x17,   NO]), // DCACHE_LOAD_ACCESSES
    Codes([  NO, 0x17,   NO, 0x17]), // DCACHE_ACCESSES
    Codes([0x18,   NO, 0x18,   NO]), // DCACHE_WRITEBACKS
    Codes([  NO, 0x18,   NO, 0x18]), // DCACHE_MISSES
    Codes([0x19,   NO, 0x19,   NO]), // JTLB_DATA_ACCESSES
    Codes([  NO, 0x19,   NO, 0x19]), // JTLB_DATA_MISSES
    Codes([0x1a,   NO, 0x1a,   NO]), // LOAD_STORE_REPLAYS
    Codes([  NO, 0x1a,   NO, 0x1a]), // DCACHE_VTAG_MISMATCH
    Codes([0x1c,   NO, 0x1c,   NO]), // L2_CACHE_WRITEBACKS
    Codes([  NO, 0x1c,   NO, 0x1c]), // L2_CACHE_ACCESSES
    Codes([0x1d,   NO, 0x1d,   NO]), // L2_CACHE_MISSES
    Codes([  NO, 0x1d,   NO, 0x1d]), // L2_CACHE_MISS_CYCLES
    Codes([0x1e,   NO, 0x1e,   NO]), // FSB_FULL_STALLS
    Codes([  NO, 0x1e,   NO, 0x1e]), // FSB_OVER_50_FULL
    Codes([0x1f,   NO, 0x1f,   NO]), // LDQ_FULL_STALLS
    Codes([  NO, 0x1f,   NO, 0x1f]), // LDQ_OVER_50_FULL
    Codes([0x20,   NO, 0x20,   NO]), // WBB_FULL_STALLS
    Codes([  NO, 0x20,   NO, 0x20]), // WBB_OVER_50_FULL
    Codes([0x23,   NO, 0x23,   NO]), // LOAD_MISS_CONSUMER_REPLAYS
    Codes([  NO, 0x23,   NO, 0x23]), // FPU_LOAD_INSNS
    Codes([0x24,   NO, 0x24,   NO]), // JR_NON_31_INSNS
    Codes([  NO, 0x24,   NO, 0x24]), // MISPREDICTED_JR_31_INSNS
    Codes([0x25,   NO, 0x25,   NO]), // INT_BRANCH_INSNS
    Codes([  NO, 0x25,   NO, 0x25]), // FPU_BRANCH_INSNS
    Codes([0x26,   NO, 0x26,   NO]), // BRANCH_LIKELY_INSNS
    Codes([  NO, 0x26,   NO, 0x26]), // MISPREDICTED_BRANCH_LIKELY_INSNS
    Codes([0x27,   NO, 0x27,   NO]), // COND_BRANCH_INSNS
    Codes([  NO, 0x27,   NO, 0x27]), // MISPREDICTED_BRANCH_INSNS
    Codes([0x28,   NO, 0x28,   NO]), // INTEGER_INSNS
    Codes([  NO, 0x28,   NO, 0x28]), // FPU_INSNS
    Codes([0x29,   NO, 0x29,   NO]), // LOAD_INSNS
    Codes([  NO, 0x29,   NO, 0x29]), // STORE_INSNS
    Codes([0x2a,   NO, 0x2a,   NO]), // J_JAL_INSNS
    Codes([  NO, 0x2a,   NO, 0x2a]), // MIPS16_INSNS
    Codes([0x2b,   NO, 0x2b,   NO]), // NOP_INSNS
    Codes([  NO, 0x2b,   NO, 0x2b]), // NT_MUL_DIV_INSNS
    Codes([0x2c,   NO, 0x2c,   NO]), // DSP_INSNS
    Codes([  NO, 0x2c,   NO, 0x2c]), // ALU_DSP_SATURATION_INSNS
    Codes([0x2d,   NO, 0x2d,   NO]), // DSP_BRANCH_INSNS
    Codes([  NO, 0x2d,   NO, 0x2d]), // MDU_DSP_SATURATION_INSNS
    Codes([0x2e,   NO, 0x2e,   NO]), // UNCACHED_LOAD_INSNS
    Codes([  NO, 0x2e,   NO, 0x2e]), // UNCACHED_STORE_INSNS
    Codes([0x31,   NO, 0x31,   NO]), // EJTAG_INSN_TRIGGERS
    Codes([  NO, 0x31,   NO, 0x31]), // EJTAG_DATA_TRIGGERS
    Codes([0x32,   NO, 0x32,   NO]), // CP1_BRANCH_MISPREDICTIONS
    Codes([0x33,   NO, 0x33,   NO]), // SC_INSNS
    Codes([  NO, 0x33,   NO, 0x33]), // FAILED_SC_INSNS
    Codes([0x34,   NO, 0x34,   NO]), // PREFETCH_INSNS
    Codes([  NO, 0x34,   NO, 0x34]), // CACHE_HIT_PREFETCH_INSNS
    Codes([0x35,   NO, 0x35,   NO]), // NO_INSN_CYCLES
    Codes([  NO, 0x35,   NO, 0x35]), // LOAD_MISS_INSNS
    Codes([0x36,   NO, 0x36,   NO]), // ONE_INSN_CYCLES
    Codes([  NO, 0x36,   NO, 0x36]), // TWO_INSNS_CYCLES
    Codes([0x37,   NO, 0x37,   NO]), // GFIFO_BLOCKED_CYCLES
    Codes([  NO, 0x37,   NO, 0x37]), // FPU_STORE_INSNS
    Codes([0x38,   NO, 0x38,   NO]), // GFIFO_BLOCKED_TLB_CACHE
    Codes([  NO, 0x38,   NO, 0x38]), // NO_INSTRUCTIONS_FROM_REPLAY_CYCLES
    Codes([0x39,   NO, 0x39,   NO]), // MISPREDICTION_BRANCH_NODELAY_CYCLES
    Codes([  NO, 0x39,   NO, 0x39]), // MISPREDICTION_BRANCH_DELAY_WAIT_CYCLES
    Codes([0x3a,   NO, 0x3a,   NO]), // EXCEPTIONS_TAKEN
    Codes([  NO, 0x3a,   NO, 0x3a]), // GRADUATION_REPLAYS
    Codes([0x3b,   NO, 0x3b,   NO]), // COREEXTEND_EVENTS
    Codes([  NO, 0x3e,   NO, 0x3e]), // DSPRAM_EVENTS
    Codes([0x3f,   NO, 0x3f,   NO]), // L2_CACHE_SINGLE_BIT_ERRORS
    Codes([0x40,   NO, 0x40,   NO]), // SYSTEM_EVENT_0
    Codes([  NO, 0x40,   NO, 0x40]), // SYSTEM_EVENT_1
    Codes([0x41,   NO, 0x41,   NO]), // SYSTEM_EVENT_2
    Codes([  NO, 0x41,   NO, 0x41]), // SYSTEM_EVENT_3
    Codes([0x42,   NO, 0x42,   NO]), // SYSTEM_EVENT_4
    Codes([  NO, 0x42,   NO, 0x42]), // SYSTEM_EVENT_5
    Codes([0x43,   NO, 0x43,   NO]), // SYSTEM_EVENT_6
    Codes([  NO, 0x43,   NO, 0x43]), // SYSTEM_EVENT_7
    Codes([0x44,   NO, 0x44,   NO]), // OCP_ALL_REQUESTS
    Codes([  NO, 0x44,   NO, 0x44]), // OCP_ALL_CACHEABLE_REQUESTS
    Codes([0x45,   NO, 0x45,   NO]), // OCP_READ_REQUESTS
    Codes([  NO, 0x45,   NO, 0x45]), // OCP_READ_CACHEABLE_REQUESTS
    Codes([0x46,   NO, 0x46,   NO]), // OCP_WRITE_REQUESTS
    Codes([  NO, 0x46,   NO, 0x46]), // OCP_WRITE_CACHEABLE_REQUESTS
    Codes([  NO, 0x47,   NO, 0x47]), // OCP_WRITE_DATA_SENT
    Codes([  NO, 0x48,   NO, 0x48]), // OCP_READ_DATA_RECEIVED
    Codes([0x4a,   NO, 0x4a,   NO]), // FSB_LESS_25_FULL
    Codes([  NO, 0x4a,   NO, 0x4a]), // FSB_25_50_FULL
    Codes([0x4b,   NO, 0x4b,   NO]), // LDQ_LESS_25_FULL
    Codes([  NO, 0x4b,   NO, 0x4b]), // LDQ_25_50_FULL
    Codes([0x4c,   NO, 0x4c,   NO]), // WBB_LESS_25_FULL
    Codes([  NO, 0x4c,   NO, 0x4c]), // WBB_25_50_FULL
];

#[rustfmt::skip]
pub static PRESETS: [Term; 12] = [
    Term::new(Preset::Cycles, 1, 0, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 1, Masks::Named(0x0)), // INSTRUCTIONS
    Term::new(Preset::Branches, 1, 62, Masks::Named(0x0)), // COND_BRANCH_INSNS
    Term::new(Preset::BranchMisses, 1, 63, Masks::Named(0x0)), // MISPREDICTED_BRANCH_INSNS
    Term::new(Preset::CacheReferences, 1, 45, Masks::Named(0x0)), // L2_CACHE_ACCESSES
    Term::new(Preset::CacheMisses, 1, 46, Masks::Named(0x0)), // L2_CACHE_MISSES
    Term::new(Preset::L1dMisses, 1, 39, Masks::Named(0x0)), // DCACHE_MISSES
    Term::new(Preset::L1iMisses, 1, 10, Masks::Named(0x0)), // ICACHE_MISSES
    Term::new(Preset::DtlbMisses, 1, 41, Masks::Named(0x0)), // JTLB_DATA_MISSES
    Term::new(Preset::ItlbMisses, 1, 8, Masks::Named(0x0)), // JTLB_INSN_MISSES
    Term::new(Preset::StalledCycles, 1, 85, Masks::Named(0x0)), // NO_INSN_CYCLES
    Term::new(Preset::FpOps, 1, 65, Masks::Named(0x0)), // FPU_INSNS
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
static TEXT: [u8; 2290] = *b"\
CYCLES
INSTRUCTIONS
PREDICTED_JR_31
JR_31_MISPREDICTIONS
REDIRECT_STALLS
JR_31_NO_PREDICTIONS
ITLB_ACCESSES
ITLB_MISSES
JTLB_INSN_MISSES
ICACHE_ACCESSES
ICACHE_MISSES
ICACHE_MISS_STALLS
UNCACHED_IFETCH_STALLS
PDTRACE_BACK_STALLS
IFU_REPLAYS
KILLED_FETCH_SLOTS
DDQ0_FULL_DR_STALLS
DDQ1_FULL_DR_STALLS
ALCB_FULL_DR_STALLS
AGCB_FULL_DR_STALLS
CLDQ_FULL_DR_STALLS
IODQ_FULL_DR_STALLS
ALU_EMPTY_CYCLES
AGEN_EMPTY_CYCLES
ALU_OPERANDS_NOT_READY_CYCLES
AGEN_OPERANDS_NOT_READY_CYCLES
ALU_NO_ISSUE_CYCLES
AGEN_NO_ISSUE_CYCLES
ALU_BUBBLE_CYCLES
AGEN_BUBBLE_CYCLES
SINGLE_ISSUE_CYCLES
DUAL_ISSUE_CYCLES
OOO_ALU_ISSUE_CYCLES
OOO_AGEN_ISSUE_CYCLES
JALR_JALR_HB_INSNS
DCACHE_LINE_REFILL_REQUESTS
DCACHE_LOAD_ACCESSES
DCACHE_ACCESSES
DCACHE_WRITEBACKS
DCACHE_MISSES
JTLB_DATA_ACCESSES
JTLB_DATA_MISSES
LOAD_STORE_REPLAYS
DCACHE_VTAG_MISMATCH
L2_CACHE_WRITEBACKS
L2_CACHE_ACCESSES
L2_CACHE_MISSES
L2_CACHE_MISS_CYCLES
FSB_FULL_STALLS
FSB_OVER_50_FULL
LDQ_FULL_STALLS
LDQ_OVER_50_FULL
WBB_FULL_STALLS
WBB_OVER_50_FULL
LOAD_MISS_CONSUMER_REPLAYS
FPU_LOAD_INSNS
JR_NON_31_INSNS
MISPREDICTED_JR_31_INSNS
INT_BRANCH_INSNS
FPU_BRANCH_INSNS
BRANCH_LIKELY_INSNS
MISPREDICTED_BRANCH_LIKELY_INSNS
COND_BRANCH_INSNS
MISPREDICTED_BRANCH_INSNS
INTEGER_INSNS
FPU_INSNS
LOAD_INSNS
STORE_INSNS
J_JAL_INSNS
MIPS16_INSNS
NOP_INSNS
NT_MUL_DIV_INSNS
DSP_INSNS
ALU_DSP_SATURATION_INSNS
DSP_BRANCH_INSNS
MDU_DSP_SATURATION_INSNS
UNCACHED_LOAD_INSNS
UNCACHED_STORE_INSNS
EJTAG_INSN_TRIGGERS
EJTAG_DATA_TRIGGERS
CP1_BRANCH_MISPREDICTIONS
SC_INSNS
FAILED_SC_INSNS
PREFETCH_INSNS
CACHE_HIT_PREFETCH_INSNS
NO_INSN_CYCLES
LOAD_MISS_INSNS
ONE_INSN_CYCLES
TWO_INSNS_CYCLES
GFIFO_BLOCKED_CYCLES
FPU_STORE_INSNS
GFIFO_BLOCKED_TLB_CACHE
NO_INSTRUCTIONS_FROM_REPLAY_CYCLES
MISPREDICTION_BRANCH_NODELAY_CYCLES
MISPREDICTION_BRANCH_DELAY_WAIT_CYCLES
EXCEPTIONS_TAKEN
GRADUATION_REPLAYS
COREEXTEND_EVENTS
DSPRAM_EVENTS
L2_CACHE_SINGLE_BIT_ERRORS
SYSTEM_EVENT_0
SYSTEM_EVENT_1
SYSTEM_EVENT_2
SYSTEM_EVENT_3
SYSTEM_EVENT_4
SYSTEM_EVENT_5
SYSTEM_EVENT_6
SYSTEM_EVENT_7
OCP_ALL_REQUESTS
OCP_ALL_CACHEABLE_REQUESTS
OCP_READ_REQUESTS
OCP_READ_CACHEABLE_REQUESTS
OCP_WRITE_REQUESTS
OCP_WRITE_CACHEABLE_REQUESTS
OCP_WRITE_DATA_SENT
OCP_READ_DATA_RECEIVED
FSB_LESS_25_FULL
FSB_25_50_FULL
LDQ_LESS_25_FULL
LDQ_25_50_FULL
WBB_LESS_25_FULL
WBB_25_50_FULL
";

#[rustfmt::skip]
pub static STARTS: [u16; 122] = [
    0, 7, 20, 36, 57, 73, 94, 108, 120, 137, 153, 167, 186, 209, 229, 241,
    260, 280, 300, 320, 340, 360, 380, 397, 415, 445, 476, 496, 517, 535, 554, 574,
    592, 613, 635, 654, 682, 703, 719, 737, 751, 770, 787, 806, 827, 847, 865, 881,
    902, 918, 935, 951, 968, 984, 1001, 1028, 1043, 1059, 1084, 1101, 1118, 1138, 1171, 1189,
    1215, 1229, 1239, 1250, 1262, 1274, 1287, 1297, 1314, 1324, 1349, 1366, 1391, 1411, 1432, 1452,
    1472, 1498, 1507, 1523, 1538, 1563, 1578, 1594, 1610, 1627, 1648, 1664, 1688, 1723, 1759, 1798,
    1815, 1834, 1852, 1866, 1893, 1908, 1923, 1938, 1953, 1968, 1983, 1998, 2013, 2030, 2057, 2075,
    2103, 2122, 2151, 2171, 2194, 2211, 2226, 2243, 2258, 2275,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 256] = [
    26, 38, 54, 72, 0, 13, 0, 45, 73, 94, 87, 0, 0, 0, 0, 3,
    51, 0, 0, 50, 0, 0, 0, 0, 56, 0, 0, 46, 0, 0, 0, 0,
    0, 44, 0, 0, 114, 0, 21, 0, 0, 0, 93, 0, 0, 32, 0, 0,
    0, 9, 58, 75, 0, 0, 70, 74, 6, 118, 89, 91, 100, 0, 1, 0,
    4, 71, 0, 0, 59, 28, 101, 24, 61, 102, 103, 48, 104, 105, 64, 106,
    107, 41, 30, 108, 112, 121, 82, 0, 0, 0, 0, 5, 14, 98, 0, 0,
    0, 0, 0, 12, 116, 0, 31, 0, 0, 0, 0, 0, 0, 0, 0, 37,
    80, 0, 0, 0, 0, 0, 0, 0, 117, 0, 0, 19, 0, 122, 0, 65,
    97, 76, 113, 53, 40, 0, 0, 47, 0, 0, 0, 0, 0, 0, 119, 86,
    0, 17, 11, 84, 67, 0, 0, 0, 0, 0, 0, 83, 0, 43, 0, 0,
    18, 27, 39, 0, 0, 0, 0, 0, 0, 57, 0, 110, 0, 85, 79, 0,
    0, 63, 69, 0, 0, 0, 0, 77, 0, 23, 29, 36, 92, 99, 0, 8,
    62, 0, 10, 0, 0, 0, 0, 35, 0, 0, 0, 0, 33, 0, 20, 68,
    81, 0, 115, 96, 15, 0, 0, 0, 0, 42, 25, 49, 22, 55, 0, 0,
    16, 66, 120, 7, 0, 0, 0, 0, 2, 95, 109, 0, 0, 0, 0, 0,
    0, 0, 88, 60, 0, 90, 0, 34, 52, 78, 111, 0, 0, 0, 0, 0,
];
