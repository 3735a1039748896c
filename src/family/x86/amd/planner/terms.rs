//! perf's names for the PMUs, and for the fields of their selects.

use crate::family::x86::FILTER_TERMS;
use crate::family::x86::amd::model::Id;
use crate::family::x86::amd::raw::{CACHE, NORTHBRIDGE};
use crate::family::x86::amd::uncore::EARLY_THREADS;
use crate::plan::planner::{Terms, bits};
use crate::plan::words;

const CORE: &[(&str, u64)] = &[("event", bits(7, 0) | bits(35, 32)), ("umask", bits(15, 8))];
const EARLY_FABRIC: &[(&str, u64)] = &[
    ("event", bits(7, 0) | bits(35, 32) | bits(60, 59)),
    ("umask", bits(15, 8)),
];
const FABRIC: &[(&str, u64)] = &[
    ("event", bits(7, 0) | bits(37, 32)),
    ("umask", bits(15, 8) | bits(27, 24)),
];
const EARLY_L3: &[(&str, u64)] = &[
    ("event", bits(7, 0)),
    ("umask", bits(15, 8)),
    ("slicemask", bits(51, 48)),
    ("threadmask", EARLY_THREADS),
];
const L3: &[(&str, u64)] = &[
    ("event", bits(7, 0)),
    ("umask", bits(15, 8)),
    ("coreid", bits(44, 42)),
    ("enallslices", bits(46, 46)),
    ("enallcores", bits(47, 47)),
    ("sliceid", bits(50, 48)),
    ("threadmask", bits(57, 56)),
];
const FETCH: &[(&str, u64)] = &[("rand_en", bits(57, 57))];
const OP: &[(&str, u64)] = &[("cnt_ctl", bits(19, 19))];

pub fn of(model: Id, name: &str) -> Option<Terms> {
    let is = |own: &str| words::same(own, name);
    let shared = |fields, base| Terms {
        base,
        ..Terms::of(fields, &[])
    };
    let sampling = |fields, events| Terms {
        events: Some(events),
        ..Terms::of(fields, &[])
    };
    Some(match model {
        _ if is("cpu") => Terms::of(CORE, FILTER_TERMS),
        _ if is("ibs_fetch") => sampling(
            FETCH,
            &["IBSFETCH_EVENT:NO_RANDOM", "IBSFETCH_EVENT:RANDOM"],
        ),
        _ if is("ibs_op") => sampling(OP, &["IBSOP_EVENT:CYCLES", "IBSOP_EVENT:UOPS"]),
        Id::Fam15h | Id::Fam16h if is("amd_nb") => shared(CORE, NORTHBRIDGE),
        Id::Fam16h if is("amd_l2") => shared(CORE, CACHE),
        _ if model < Id::Zen1 => return None,
        _ if is("amd_df") => shared(
            if model < Id::Zen4 {
                EARLY_FABRIC
            } else {
                FABRIC
            },
            NORTHBRIDGE,
        ),
        _ if is("amd_l3") => shared(if model < Id::Zen3 { EARLY_L3 } else { L3 }, CACHE),
        _ => return None,
    })
}
