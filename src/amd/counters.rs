//! How the counters are numbered, and where each one's registers are.
//!
//! | Numbers | Unit |
//! |---|---|
//! | 0-5 | core |
//! | 6-9 | northbridge or data fabric |
//! | 10-15 | last-level cache |
//! | 16, 17 | IBS fetch and op |
//!
//! A counter's number is also its `rdpmc` index.

use crate::counter_set::CounterSet;

pub const FIRST_NB: usize = 6;
pub const FIRST_LLC: usize = 10;
pub const IBS_FETCH: usize = 16;
pub const IBS_OP: usize = 17;

pub const LEGACY: CounterSet = CounterSet::span(0, 4);
pub const CORE: CounterSet = CounterSet::span(0, 6);
pub const NB: CounterSet = CounterSet::span(FIRST_NB, 4);
pub const LLC: CounterSet = CounterSet::span(FIRST_LLC, 6);
pub const IBS: CounterSet = CounterSet::span(IBS_FETCH, 2);

/// The MSR addresses of one counter.
#[derive(Clone, Copy)]
pub struct Msrs {
    pub select: u32,
    pub count: u32,
}

impl Msrs {
    /// The registers of a counter below [`IBS_FETCH`], on a part with six core counters if
    /// `extended`.
    #[inline(always)]
    pub const fn of(counter: usize, extended: bool) -> Self {
        // The mask shows the compiler that no sum below overflows.
        let counter = counter & 0xf;
        let (base, index) = match counter {
            FIRST_LLC.. => (0xc001_0230, counter - FIRST_LLC),
            FIRST_NB.. => (0xc001_0240, counter - FIRST_NB),
            _ if extended => (0xc001_0200, counter),
            _ => {
                return Self {
                    select: 0xc001_0000 + counter as u32,
                    count: 0xc001_0004 + counter as u32,
                };
            }
        };
        let select = base + 2 * index as u32;
        Self {
            select,
            count: select + 1,
        }
    }
}
