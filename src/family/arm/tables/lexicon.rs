//! The names that perf and PAPI have for this family's events, and its top-down formulas.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn names() -> crate::plan::names::Names {
    crate::plan::names::Names { text: text(), starts: &STARTS, slots: &SLOTS }
}

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 112] = *b"\
L1-dcache-loads
L1-icache-loads
LLC-load-misses
LLC-loads
branch-load-misses
branch-loads
dTLB-loads
iTLB-loads
";

#[rustfmt::skip]
pub static STARTS: [u16; 8] = [
    0, 16, 32, 48, 58, 77, 90, 101,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 16] = [
    2, 4, 5, 7, 8, 6, 0, 1, 0, 3, 0, 0, 0, 0, 0, 0,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 9] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8,
];

#[rustfmt::skip]
pub static MEANINGS: [u8; 40] = *b"\
\xff\x00\x22\x00\x00\
\xff\x00\x22\x11\x00\
\xff\x00\x22\x1b\x00\
\xff\x00\x22\x2c\x00\
\xff\x00\x22\x38\x00\
\xff\x00\x22\x46\x00\
\xff\x00\x22\x4f\x00\
\xff\x00\x22\x57\x00\
";

#[rustfmt::skip]
#[inline]
pub const fn formulas() -> &'static str { const { crate::plan::text::of(&FORMULAS) } }

#[rustfmt::skip]
static FORMULAS: [u8; 95] = *b"\
cache-references
L1I_CACHE
LL_CACHE_MISS_RD
LL_CACHE_RD
branch-misses
branches
L1D_TLB
L1I_TLB
";

#[rustfmt::skip]
#[inline]
pub const fn blocks() -> &'static str { const { crate::plan::text::of(&BLOCKS) } }

#[rustfmt::skip]
static BLOCKS: [u8; 2327] = *b"\
[neoverse-n1]
frontend-stalled=STALL_FRONTEND / cycles
backend-stalled=STALL_BACKEND / cycles
[early neoverse-n2]
frontend-bound=(STALL_SLOT_FRONTEND - cycles) / (5 * cycles) - BR_MIS_PRED / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - (STALL_SLOT - cycles) / (5 * cycles)) + 4 * BR_MIS_PRED / cycles
backend-bound=STALL_SLOT_BACKEND / (5 * cycles) - 3 * BR_MIS_PRED / cycles
retiring=OP_RETIRED / OP_SPEC * (1 - (STALL_SLOT - cycles) / (5 * cycles))
[neoverse-n2]
frontend-bound=STALL_SLOT_FRONTEND / (5 * cycles) - BR_MIS_PRED / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (5 * cycles)) + 4 * BR_MIS_PRED / cycles
backend-bound=STALL_SLOT_BACKEND / (5 * cycles) - 3 * BR_MIS_PRED / cycles
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (5 * cycles))
[neoverse-n3]
frontend-bound=STALL_SLOT_FRONTEND / (5 * cycles) - STALL_FRONTEND_FLUSH / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (5 * cycles)) + STALL_FRONTEND_FLUSH / cycles
backend-bound=STALL_SLOT_BACKEND / (5 * cycles)
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (5 * cycles))
[neoverse-v1]
frontend-bound=STALL_SLOT_FRONTEND / (8 * cycles) - 4 * BR_MIS_PRED / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (8 * cycles)) + 4 * BR_MIS_PRED / cycles
backend-bound=STALL_SLOT_BACKEND / (8 * cycles)
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (8 * cycles))
[neoverse-v2]
frontend-bound=STALL_SLOT_FRONTEND / (8 * cycles) - BR_MIS_PRED / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (8 * cycles)) + 4 * BR_MIS_PRED / cycles
backend-bound=STALL_SLOT_BACKEND / (8 * cycles) - 3 * BR_MIS_PRED / cycles
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (8 * cycles))
[neoverse-v3]
frontend-bound=STALL_SLOT_FRONTEND / (10 * cycles) - STALL_FRONTEND_FLUSH / cycles
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (10 * cycles)) + STALL_FRONTEND_FLUSH / cycles
backend-bound=STALL_SLOT_BACKEND / (10 * cycles)
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (10 * cycles))
[*]
frontend-bound=STALL_SLOT_FRONTEND / (SLOTS * cycles)
bad-speculation=(1 - OP_RETIRED / OP_SPEC) * (1 - STALL_SLOT / (SLOTS * cycles))
backend-bound=STALL_SLOT_BACKEND / (SLOTS * cycles)
retiring=OP_RETIRED / OP_SPEC * (1 - STALL_SLOT / (SLOTS * cycles))
";
