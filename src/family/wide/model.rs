//! The two models, and their counters.

use crate::hal::{CounterSet, Identity, Range};

/// Each model's name and counters, in the row that its id register gives.
const MODELS: [(&str, CounterSet); 2] = [
    ("full", CounterSet(u32::MAX)),
    // It lacks the 48-bit counters, which leaves gaps in the numbers.
    ("sparse", CounterSet(0xdddd_dddd)),
];

/// Counters that are this far apart are alike, and a model has all of them or none.
pub const STRIDE: u32 = 4;

pub fn identity(id: u64) -> Option<Identity> {
    let id = u8::try_from(id).ok()?;
    let &(_, counters) = MODELS.get(usize::from(id))?;
    Some(Identity {
        id,
        counters,
        ..Identity::ZEROED
    })
}

pub fn name(model: Identity) -> Option<&'static str> {
    MODELS.get(usize::from(model.id)).map(|&(name, _)| name)
}

pub fn range(counter: usize) -> Range {
    let (width, min_period, max_period) = match counter as u32 % STRIDE {
        1 => (48, 4, 1 << 46),
        3 => (64, 16, 1 << 60),
        _ => (32, 1, (1 << 31) - 1),
    };
    Range {
        mask: u64::MAX >> (64 - width),
        alarm: 0,
        min_period,
        max_period,
        coarse: 0,
    }
}
