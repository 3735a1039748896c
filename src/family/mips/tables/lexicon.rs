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
static TEXT: [u8; 462] = *b"\
L1-dcache-loads
L1-dcache-store-misses
L1-dcache-stores
L1-icache-loads
L1-icache-prefetches
LLC-load-misses
LLC-loads
LLC-store-misses
LLC-stores
PAPI_BR_CN
PAPI_CSR_FAL
PAPI_CSR_TOT
PAPI_FP_INS
PAPI_FUL_CCY
PAPI_FUL_ICY
PAPI_INT_INS
PAPI_L1_DCA
PAPI_L1_ICA
PAPI_L1_TCA
PAPI_L1_TCM
PAPI_L2_TCA
PAPI_L2_TCM
PAPI_LD_INS
PAPI_SR_INS
PAPI_STL_CCY
branch-load-misses
branch-loads
dTLB-load-misses
dTLB-loads
dTLB-store-misses
dTLB-stores
iTLB-load-misses
iTLB-loads
";

#[rustfmt::skip]
pub static STARTS: [u16; 33] = [
    0, 16, 39, 56, 72, 93, 109, 119, 136, 147, 158, 171, 184, 196, 209, 222,
    235, 247, 259, 271, 283, 295, 307, 319, 331, 344, 363, 376, 393, 404, 422, 434,
    451,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 64] = [
    7, 13, 16, 29, 0, 27, 10, 0, 0, 0, 23, 0, 0, 0, 0, 8,
    0, 0, 0, 0, 0, 0, 0, 0, 14, 17, 0, 19, 20, 32, 25, 30,
    0, 2, 28, 11, 0, 0, 0, 0, 24, 6, 31, 0, 21, 22, 18, 0,
    4, 15, 12, 26, 33, 0, 0, 1, 3, 0, 0, 9, 0, 0, 0, 5,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 34] = [
    0, 2, 4, 6, 9, 12, 15, 18, 21, 24, 25, 26, 27, 28, 29, 30,
    31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 43, 46, 48, 50, 52, 54,
    56, 58,
];

#[rustfmt::skip]
pub static MEANINGS: [u8; 290] = *b"\
\xff\x02\x02\x00\x00\
\xff\x04\x05\x00\x00\
\xff\x02\x02\x10\x00\
\xff\x04\x05\x1c\x00\
\xff\x02\x02\x00\x00\
\xff\x04\x05\x00\x00\
\xff\x02\x02\x2a\x00\
\xff\x04\x04\x45\x00\
\xff\x05\x05\x59\x00\
\xff\x02\x02\x69\x00\
\xff\x04\x04\x7c\x00\
\xff\x05\x05\x95\x00\
\xff\x02\x02\xa4\x00\
\xff\x04\x04\xa4\x00\
\xff\x05\x05\xae\x00\
\xff\x02\x02\xbe\x00\
\xff\x04\x04\xce\x00\
\xff\x05\x05\xda\x00\
\xff\x02\x02\xa4\x00\
\xff\x04\x04\xa4\x00\
\xff\x05\x05\xae\x00\
\xff\x02\x02\xbe\x00\
\xff\x04\x04\xce\x00\
\xff\x05\x05\xda\x00\
\xff\x05\x05\xec\x00\
\xff\x05\x05\xfe\x00\
\xff\x05\x05\x05\x01\
\xff\x05\x05\x0e\x01\
\xff\x05\x05\x18\x01\
\xff\x05\x05\x29\x01\
\xff\x05\x05\x3b\x01\
\xff\x05\x05\x00\x00\
\xff\x05\x05\x59\x00\
\xff\x05\x05\x49\x01\
\xff\x05\x05\x69\x01\
\xff\x05\x05\xda\x00\
\xff\x05\x05\xae\x00\
\xff\x05\x05\x85\x01\
\xff\x05\x05\x90\x01\
\xff\x05\x05\x9c\x01\
\xff\x02\x02\xab\x01\
\xff\x04\x04\xbf\x01\
\xff\x05\x05\xd2\x01\
\xff\x02\x02\xec\x01\
\xff\x04\x04\xfe\x01\
\xff\x05\x05\xec\x00\
\xff\x02\x02\x14\x02\
\xff\x04\x04\x14\x02\
\xff\x02\x02\x20\x02\
\xff\x04\x04\x20\x02\
\xff\x02\x02\x14\x02\
\xff\x04\x04\x14\x02\
\xff\x02\x02\x20\x02\
\xff\x04\x04\x20\x02\
\xff\x02\x02\x2e\x02\
\xff\x04\x05\x2e\x02\
\xff\x02\x02\x3a\x02\
\xff\x04\x05\x3a\x02\
";

#[rustfmt::skip]
#[inline]
pub const fn formulas() -> &'static str { const { crate::plan::text::of(&FORMULAS) } }

#[rustfmt::skip]
static FORMULAS: [u8; 584] = *b"\
DCACHE_ACCESSES
DCACHE_MISS
DCACHE_MISSES
INSTRUCTION_CACHE_ACCESSES
INSN_CACHE_ACCESSES
ICACHE_ACCESSES
PREFETCH_COMPLETED
PREFETCH_INSNS_COMPLETED
PREFETCH_INSNS
L2_MISSES
L2_CACHE_MISSES
SCACHE_ACCESSES
L2_ACCESSES
L2_CACHE_ACCESSES
COND_BRANCH_INSNS
FAILED_SC_INSNS
FPU_INSNS
TWO_INSNS_CYCLES
DUAL_ISSUE_CYCLES
INTEGER_INSNS
DCACHE_ACCESSES,ICACHE_ACCESSES
ICACHE_MISSES,DCACHE_MISSES
LOAD_INSNS
STORE_INSNS
NO_INSN_CYCLES
BRANCH_MISSPREDICTS
BRANCH_MISPREDICTS
MISPREDICTED_BRANCH_INSNS
BRANCHES_LAUNCHED
BRANCH_INSNS_LAUNCHED
DTLB_MISSES
DTLB_ACCESSES
ITLB_MISSES
ITLB_ACCESSES
";

#[rustfmt::skip]
#[inline]
pub const fn blocks() -> &'static str { const { crate::plan::text::of(&BLOCKS) } }

#[rustfmt::skip]
static BLOCKS: [u8; 0] = *b"\
";
