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
static TEXT: [u8; 91] = *b"\
L1-dcache-loads
L1-dcache-stores
LLC-load-misses
LLC-loads
branch-load-misses
branch-loads
";

#[rustfmt::skip]
pub static STARTS: [u16; 6] = [
    0, 16, 33, 49, 59, 78,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 16] = [
    4, 5, 0, 0, 0, 6, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 7] = [
    0, 3, 6, 7, 8, 9, 10,
];

#[rustfmt::skip]
pub static MEANINGS: [u8; 50] = *b"\
\xff\x07\x1e\x00\x00\
\xff\x1f\x1f\x06\x00\
\xff\x20\x2b\x00\x00\
\xff\x07\x1e\x0c\x00\
\xff\x1f\x1f\x12\x00\
\xff\x20\x2b\x0c\x00\
\xff\x00\x2c\x18\x00\
\xff\x00\x2c\x25\x00\
\xff\x00\x2c\x36\x00\
\xff\x00\x2c\x44\x00\
";

#[rustfmt::skip]
#[inline]
pub const fn formulas() -> &'static str { const { crate::plan::text::of(&FORMULAS) } }

#[rustfmt::skip]
static FORMULAS: [u8; 77] = *b"\
r81d0
r4004
r82d0
r8004
cache-misses
cache-references
branch-misses
branches
";

#[rustfmt::skip]
#[inline]
pub const fn blocks() -> &'static str { const { crate::plan::text::of(&BLOCKS) } }

#[rustfmt::skip]
static BLOCKS: [u8; 3782] = *b"\
[intel-arch]
frontend-bound=TOPDOWN_FE_BOUND.ALL_P / TOPDOWN.SLOTS_P
bad-speculation=rest
backend-bound=TOPDOWN_BE_BOUND.ALL_P / TOPDOWN.SLOTS_P
retiring=TOPDOWN_RETIRING.ALL_P / TOPDOWN.SLOTS_P
[sandybridge sandybridge-ep ivybridge ivybridge-ep haswell haswell-ep broadwell broadwell-ep broadwell-de skylake skylake-sp cascadelake]
frontend-bound=IDQ_UOPS_NOT_DELIVERED.CORE / (4 * cycles)
bad-speculation=(UOPS_ISSUED.ANY - UOPS_RETIRED.RETIRE_SLOTS + 4 * INT_MISC.RECOVERY_CYCLES) / (4 * cycles)
backend-bound=rest
retiring=UOPS_RETIRED.RETIRE_SLOTS / (4 * cycles)
[smt sandybridge sandybridge-ep ivybridge ivybridge-ep haswell haswell-ep broadwell broadwell-ep broadwell-de skylake skylake-sp cascadelake]
frontend-bound=IDQ_UOPS_NOT_DELIVERED.CORE / (2 * CPU_CLK_UNHALTED.THREAD_ANY)
bad-speculation=(UOPS_ISSUED.ANY - UOPS_RETIRED.RETIRE_SLOTS + 2 * INT_MISC.RECOVERY_CYCLES_ANY) / (2 * CPU_CLK_UNHALTED.THREAD_ANY)
backend-bound=rest
retiring=UOPS_RETIRED.RETIRE_SLOTS / (2 * CPU_CLK_UNHALTED.THREAD_ANY)
[icelake tigerlake icelake-sp]
frontend-bound=(IDQ_UOPS_NOT_DELIVERED.CORE - INT_MISC.UOP_DROPPING) / TOPDOWN.SLOTS
bad-speculation=rest
backend-bound=(TOPDOWN.BACKEND_BOUND_SLOTS + 5 * INT_MISC.CLEARS_COUNT) / TOPDOWN.SLOTS
retiring=UOPS_RETIRED.SLOTS / TOPDOWN.SLOTS
[alderlake-core sapphirerapids emeraldrapids meteorlake-core graniterapids]
frontend-bound=(IDQ_BUBBLES.CORE - INT_MISC.UOP_DROPPING) / TOPDOWN.SLOTS
bad-speculation=rest
backend-bound=TOPDOWN.BACKEND_BOUND_SLOTS / TOPDOWN.SLOTS
retiring=UOPS_RETIRED.SLOTS / TOPDOWN.SLOTS
[lunarlake-core arrowlake-core pantherlake-core novalake-core]
frontend-bound=IDQ_BUBBLES.CORE / TOPDOWN.SLOTS
bad-speculation=rest
backend-bound=TOPDOWN.BACKEND_BOUND_SLOTS / TOPDOWN.SLOTS
retiring=UOPS_RETIRED.SLOTS / TOPDOWN.SLOTS
[goldmont]
frontend-bound=UOPS_NOT_DELIVERED.ANY / (3 * cycles)
bad-speculation=(UOPS_ISSUED.ANY - UOPS_RETIRED.ANY + ISSUE_SLOTS_NOT_CONSUMED.RECOVERY) / (3 * cycles)
backend-bound=rest
retiring=UOPS_RETIRED.ANY / (3 * cycles)
[goldmont-plus]
frontend-bound=UOPS_NOT_DELIVERED.ANY / (4 * cycles)
bad-speculation=(UOPS_ISSUED.ANY - UOPS_RETIRED.ANY + ISSUE_SLOTS_NOT_CONSUMED.RECOVERY) / (4 * cycles)
backend-bound=rest
retiring=UOPS_RETIRED.ANY / (4 * cycles)
[tremont]
frontend-bound=TOPDOWN_FE_BOUND.ALL / (4 * cycles)
bad-speculation=TOPDOWN_BAD_SPECULATION.ALL / (4 * cycles)
backend-bound=TOPDOWN_BE_BOUND.ALL / (4 * cycles)
retiring=TOPDOWN_RETIRING.ALL / (4 * cycles)
[alderlake-atom]
frontend-bound=TOPDOWN_FE_BOUND.ALL / (5 * cycles)
bad-speculation=rest
backend-bound=TOPDOWN_BE_BOUND.ALL / (5 * cycles)
retiring=TOPDOWN_RETIRING.ALL / (5 * cycles)
[meteorlake-atom arrowlake-lowpower sierraforest grandridge]
frontend-bound=TOPDOWN_FE_BOUND.ALL_P / (6 * cycles)
bad-speculation=TOPDOWN_BAD_SPECULATION.ALL_P / (6 * cycles)
backend-bound=TOPDOWN_BE_BOUND.ALL_P / (6 * cycles)
retiring=TOPDOWN_RETIRING.ALL_P / (6 * cycles)
[lunarlake-atom arrowlake-atom]
frontend-bound=TOPDOWN_FE_BOUND.ALL / (8 * cycles)
bad-speculation=TOPDOWN_BAD_SPECULATION.ALL_P / (8 * cycles)
backend-bound=TOPDOWN_BE_BOUND.ALL_P / (8 * cycles)
retiring=TOPDOWN_RETIRING.ALL / (8 * cycles)
[pantherlake-atom clearwaterforest novalake-atom]
frontend-bound=TOPDOWN_FE_BOUND.ALL / (TOPDOWN_FE_BOUND.ALL + TOPDOWN_BAD_SPECULATION.ALL_P + TOPDOWN_BE_BOUND.ALL_P + TOPDOWN_RETIRING.ALL)
bad-speculation=TOPDOWN_BAD_SPECULATION.ALL_P / (TOPDOWN_FE_BOUND.ALL + TOPDOWN_BAD_SPECULATION.ALL_P + TOPDOWN_BE_BOUND.ALL_P + TOPDOWN_RETIRING.ALL)
backend-bound=TOPDOWN_BE_BOUND.ALL_P / (TOPDOWN_FE_BOUND.ALL + TOPDOWN_BAD_SPECULATION.ALL_P + TOPDOWN_BE_BOUND.ALL_P + TOPDOWN_RETIRING.ALL)
retiring=TOPDOWN_RETIRING.ALL / (TOPDOWN_FE_BOUND.ALL + TOPDOWN_BAD_SPECULATION.ALL_P + TOPDOWN_BE_BOUND.ALL_P + TOPDOWN_RETIRING.ALL)
";
