//! The time of one CPU's samples.

use crate::sync::{Flag, Word32, Word64, in_order};

/// What a ring remembers of the clock. It is all zeros at first.
pub struct Timeline {
    /// The last timer sample's time, if `has_previous`.
    previous: Word64,
    /// A 32-bit clock's last stamp, in units of 2^30. One word cannot tear.
    coarse: Word32,
    has_previous: Flag,
}

const UNIT_BITS: u32 = 30;

impl Timeline {
    pub const fn new() -> Self {
        Self {
            previous: Word64::new(),
            coarse: Word32::new(),
            has_previous: Flag::new(),
        }
    }

    /// The time by a `clock` with these bits. One of 32 bits is taken to have gone less than three
    /// quarters of the way round since the last call.
    #[inline(always)]
    pub fn time(&self, mask: u64, clock: impl FnOnce() -> Option<u64>) -> Option<u64> {
        if mask == u64::MAX {
            return clock();
        }
        // A sample that interrupts us must not raise the floor above our reading.
        let floor = u64::from(self.coarse.get()) << UNIT_BITS;
        in_order();
        let time = floor + (clock()?.wrapping_sub(floor) & mask);
        self.coarse.set((time >> UNIT_BITS) as u32);
        Some(time)
    }

    /// The ticks since the last call, or 0 at the first.
    #[inline(always)]
    pub fn lap(&self, now: u64) -> u64 {
        let previous = self.has_previous.get().then(|| self.previous.get());
        self.previous.set(now);
        self.has_previous.set(true);
        previous.map_or(0, |previous| now.saturating_sub(previous))
    }
}
