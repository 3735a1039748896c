//! perf's names for the fields of an event code.

use crate::family::power::model::Chip;
use crate::plan::planner::{Terms, bits};

const COMMON: &[(&str, u64)] = &[
    ("pmcxsel", bits(7, 0)),
    ("mark", bits(8, 8)),
    ("unit", bits(15, 12)),
    ("pmc", bits(19, 16)),
    ("sample_mode", bits(28, 24)),
    ("thresh_sel", bits(31, 29)),
    ("thresh_stop", bits(35, 32)),
    ("thresh_start", bits(39, 36)),
];
const POWER8: &[(&str, u64)] = &[
    ("event", bits(49, 0)),
    ("combine", bits(11, 11)),
    ("cache_sel", bits(23, 20)),
    ("thresh_cmp", bits(49, 40)),
];
const POWER9: &[(&str, u64)] = &[
    ("event", bits(51, 0)),
    ("combine", bits(11, 10)),
    ("cache_sel", bits(23, 20)),
    ("thresh_cmp", bits(49, 40)),
    ("sdar_mode", bits(51, 50)),
];
const POWER10: &[(&str, u64)] = &[
    ("event", bits(59, 0)),
    ("combine", bits(11, 10)),
    ("cache_sel", bits(21, 20)),
    ("sdar_mode", bits(23, 22)),
    ("l2l3_sel", bits(44, 40)),
    ("src_sel", bits(46, 45)),
    ("invert_bit", bits(47, 47)),
    ("src_mask", bits(53, 48)),
    ("src_match", bits(59, 54)),
    ("radix_scope", bits(9, 9)),
];

/// Up to POWER7 a code is read, and then refused as any raw code is.
#[inline]
pub fn of(chip: Option<Chip>) -> Terms {
    match chip {
        Some(Chip::Power10) => Terms::of(COMMON, POWER10),
        Some(Chip::Power9) => Terms::of(COMMON, POWER9),
        _ => Terms::of(COMMON, POWER8),
    }
}
