//! The events of the sb1.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::mips::codes::{Codes, NO};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static CODES: [Codes; 46] = [
    Codes([  NO, 0x00, 0x00, 0x00]), // INSN_SURVIVED_STAGE7
    Codes([  NO, 0x01, 0x01, 0x01]), // RQ_LENGTH
    Codes([  NO, 0x02, 0x02, 0x02]), // UNCACHED_RQ_LENGTH
    Codes([  NO, 0x04, 0x04, 0x04]), // READ_HITS_READ_Q
    Codes([  NO, 0x05, 0x05, 0x05]), // PREFETCH_HITS_CACHE_OR_READ_Q
    Codes([  NO, 0x06, 0x06, 0x06]), // LD_ST_HITS_PREFETCH_IN_QUEUE
    Codes([  NO, 0x07, 0x07, 0x07]), // UPGRADE_SHARED_TO_EXCLUSIVE
    Codes([  NO, 0x08, 0x08, 0x08]), // LOAD_SURVIVED_STAGE4
    Codes([  NO, 0x09, 0x09, 0x09]), // STORE_SURVIVED_STAGE4
    Codes([  NO, 0x0a, 0x0a, 0x0a]), // DCACHE_FILLED_SHD_NONC_EXC
    Codes([  NO, 0x0b, 0x0b, 0x0b]), // DCACHE_FILL_SHARED_LINE
    Codes([  NO, 0x0c, 0x0c, 0x0c]), // DCACHE_READ_MISS
    Codes([  NO, 0x0d, 0x0d, 0x0d]), // VICTIM_WRITEBACK
    Codes([  NO, 0x0e, 0x0e, 0x0e]), // MBOX_RQ_WHEN_BIU_BUSY
    Codes([  NO, 0x0f, 0x0f, 0x0f]), // WRITEBACK_RETURNS
    Codes([0x10, 0x10, 0x10, 0x10]), // CYCLES
    Codes([  NO, 0x11, 0x11, 0x11]), // BIU_STALLS_ON_ZB_ADDR_BUS
    Codes([  NO, 0x12, 0x12, 0x12]), // BIU_STALLS_ON_ZB_DATA_BUS
    Codes([  NO, 0x14, 0x14, 0x14]), // READ_RQ_NOPS_SENT_TO_ABUS
    Codes([  NO, 0x15, 0x15, 0x15]), // READ_RQ_SENT_TO_ABUS
    Codes([  NO, 0x16, 0x16, 0x16]), // SNOOP_RQ_HITS
    Codes([  NO, 0x17, 0x17, 0x17]), // SNOOP_ADDR_Q_FULL
    Codes([  NO, 0x18, 0x18, 0x18]), // R_RESP_OTHER_CORE
    Codes([  NO, 0x19, 0x19, 0x19]), // R_RESP_OTHER_CORE_D_MOD
    Codes([  NO, 0x1a, 0x1a, 0x1a]), // STORE_COND_FAILED
    Codes([0x1b, 0x1b, 0x1b, 0x1b]), // DCACHE_FILL_REPLAY
    Codes([0x1c, 0x1c, 0x1c, 0x1c]), // DCFIFO
    Codes([0x1d, 0x1d, 0x1d, 0x1d]), // MBOX_REPLAY
    Codes([0x1e, 0x1e, 0x1e, 0x1e]), // DATA_DEPENDENCY_REPLAY
    Codes([0x1f, 0x1f, 0x1f, 0x1f]), // ANY_REPLAY
    Codes([  NO, 0x20, 0x20, 0x20]), // MAX_ISSUE
    Codes([  NO, 0x21, 0x21, 0x21]), // NO_VALID_INSN
    Codes([  NO, 0x22, 0x22, 0x22]), // CONSUMER_WAITING_FOR_LOAD
    Codes([  NO, 0x23, 0x23, 0x23]), // NOT_DATA_READY
    Codes([  NO, 0x24, 0x24, 0x24]), // RESOURCE_CONSTRAINT
    Codes([  NO, 0x25, 0x25, 0x25]), // ISSUE_CONFLICT_DUE_IMISS
    Codes([  NO, 0x26, 0x26, 0x26]), // ISSUE_CONFLICT_DUE_DFILL
    Codes([  NO, 0x27, 0x27, 0x27]), // INSN_STAGE4
    Codes([  NO, 0x28, 0x28, 0x28]), // ISSUE_L0
    Codes([  NO, 0x29, 0x29, 0x29]), // ISSUE_L1
    Codes([  NO, 0x2a, 0x2a, 0x2a]), // ISSUE_E0
    Codes([  NO, 0x2b, 0x2b, 0x2b]), // ISSUE_E1
    Codes([  NO, 0x2c, 0x2c, 0x2c]), // BRANCH_STAGE4
    Codes([  NO, 0x2d, 0x2d, 0x2d]), // BRANCH_REALLY_TAKEN
    Codes([  NO, 0x2e, 0x2e, 0x2e]), // BRANCH_PREDICTED_TAKEN
    Codes([  NO, 0x2f, 0x2f, 0x2f]), // BRANCH_MISSPREDICTS
];

#[rustfmt::skip]
pub static PRESETS: [Term; 5] = [
    Term::new(Preset::Cycles, 1, 15, Masks::Named(0x0)), // CYCLES
    Term::new(Preset::Instructions, 1, 0, Masks::Named(0x0)), // INSN_SURVIVED_STAGE7
    Term::new(Preset::Branches, 1, 42, Masks::Named(0x0)), // BRANCH_STAGE4
    Term::new(Preset::BranchMisses, 1, 45, Masks::Named(0x0)), // BRANCH_MISSPREDICTS
    Term::new(Preset::L1dMisses, 1, 11, Masks::Named(0x0)), // DCACHE_READ_MISS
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
static TEXT: [u8; 852] = *b"\
INSN_SURVIVED_STAGE7
RQ_LENGTH
UNCACHED_RQ_LENGTH
READ_HITS_READ_Q
PREFETCH_HITS_CACHE_OR_READ_Q
LD_ST_HITS_PREFETCH_IN_QUEUE
UPGRADE_SHARED_TO_EXCLUSIVE
LOAD_SURVIVED_STAGE4
STORE_SURVIVED_STAGE4
DCACHE_FILLED_SHD_NONC_EXC
DCACHE_FILL_SHARED_LINE
DCACHE_READ_MISS
VICTIM_WRITEBACK
MBOX_RQ_WHEN_BIU_BUSY
WRITEBACK_RETURNS
CYCLES
BIU_STALLS_ON_ZB_ADDR_BUS
BIU_STALLS_ON_ZB_DATA_BUS
READ_RQ_NOPS_SENT_TO_ABUS
READ_RQ_SENT_TO_ABUS
SNOOP_RQ_HITS
SNOOP_ADDR_Q_FULL
R_RESP_OTHER_CORE
R_RESP_OTHER_CORE_D_MOD
STORE_COND_FAILED
DCACHE_FILL_REPLAY
DCFIFO
MBOX_REPLAY
DATA_DEPENDENCY_REPLAY
ANY_REPLAY
MAX_ISSUE
NO_VALID_INSN
CONSUMER_WAITING_FOR_LOAD
NOT_DATA_READY
RESOURCE_CONSTRAINT
ISSUE_CONFLICT_DUE_IMISS
ISSUE_CONFLICT_DUE_DFILL
INSN_STAGE4
ISSUE_L0
ISSUE_L1
ISSUE_E0
ISSUE_E1
BRANCH_STAGE4
BRANCH_REALLY_TAKEN
BRANCH_PREDICTED_TAKEN
BRANCH_MISSPREDICTS
";

#[rustfmt::skip]
pub static STARTS: [u16; 46] = [
    0, 21, 31, 50, 67, 97, 126, 154, 175, 197, 224, 248, 265, 282, 304, 322,
    329, 355, 381, 407, 428, 442, 460, 478, 502, 520, 539, 546, 558, 581, 592, 602,
    616, 642, 657, 677, 702, 727, 739, 748, 757, 766, 775, 789, 809, 832,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 128] = [
    0, 0, 0, 0, 10, 23, 44, 0, 3, 0, 45, 2, 25, 30, 0, 42,
    21, 0, 0, 0, 39, 0, 20, 32, 12, 31, 0, 0, 24, 40, 14, 22,
    0, 0, 26, 0, 0, 0, 0, 0, 0, 0, 33, 0, 5, 29, 28, 0,
    0, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 6, 0, 16, 36,
    27, 19, 0, 0, 0, 0, 43, 0, 0, 0, 34, 0, 0, 0, 0, 13,
    9, 38, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 11, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 46, 0, 0, 0, 0, 18, 0, 0, 1,
    0, 35, 0, 0, 0, 0, 37, 0, 4, 8, 41, 0, 0, 0, 0, 17,
];
