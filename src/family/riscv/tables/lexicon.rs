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
static TEXT: [u8; 74] = *b"\
L1-dcache-loads
LLC-load-misses
LLC-loads
branch-load-misses
branch-loads
";

#[rustfmt::skip]
pub static STARTS: [u16; 5] = [
    0, 16, 32, 42, 61,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 8] = [
    3, 2, 4, 0, 0, 5, 0, 1,
];

#[rustfmt::skip]
pub static FIRSTS: [u16; 6] = [
    0, 1, 3, 5, 6, 7,
];

#[rustfmt::skip]
pub static MEANINGS: [u8; 35] = *b"\
\xff\x0b\x0b\x00\x00\
\xff\x00\x0a\x11\x00\
\xff\x0c\x0f\x11\x00\
\xff\x00\x0a\x00\x00\
\xff\x0c\x0f\x00\x00\
\xff\x00\x0f\x1e\x00\
\xff\x00\x0f\x2c\x00\
";

#[rustfmt::skip]
#[inline]
pub const fn formulas() -> &'static str { const { crate::plan::text::of(&FORMULAS) } }

#[rustfmt::skip]
static FORMULAS: [u8; 53] = *b"\
cache-references
cache-misses
branch-misses
branches
";

#[rustfmt::skip]
#[inline]
pub const fn blocks() -> &'static str { const { crate::plan::text::of(&BLOCKS) } }

#[rustfmt::skip]
static BLOCKS: [u8; 0] = *b"\
";
