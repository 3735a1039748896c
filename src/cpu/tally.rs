//! 64-bit totals over narrow counters, readable at every step of a change.
//!
//! A counter's total is `sum + (counter - last)`. No instruction changes both words, let alone
//! the counter with them, so the writer first puts the new pair in a spare slot and points the
//! tally's `state` at it: a latch whose second slot all tallies share.

use core::sync::atomic::Ordering::Relaxed;

use super::{DriverOf, PerCpu, rarely};
use crate::hal::{Driver, Fault, MAX_TALLIES, Registers};
use crate::sync::{AtomicU32, Update, Word32, Word64, in_order};

/// Use the spare slot.
const SPARE: u32 = 1;
/// The sum is the total: the counter is stopped, or about to be written.
const STILL: u32 = 2;
/// The counter can step back.
const ROLLS_BACK: u32 = 4;
const FLAGS: u32 = SPARE | STILL | ROLLS_BACK;
/// Sessions are numbered in steps that leave room for the flags.
pub(super) const SESSION_STEP: u32 = FLAGS + 1;

/// A reading less than this far below the last is speculation undone, not a wrap.
const ROLLBACK: u32 = 256;

struct Slot {
    sum: Word64,
    last: Word64,
}

impl Slot {
    const fn new() -> Self {
        Self {
            sum: Word64::new(),
            last: Word64::new(),
        }
    }

    #[inline(always)]
    fn set(&self, sum: u64, last: u64) {
        self.sum.set(sum);
        self.last.set(last);
    }

    #[inline(always)]
    fn total(&self, raw: u64, mask: u64) -> u64 {
        let since = raw.wrapping_sub(self.last.get()) & mask;
        self.sum.get().wrapping_add(since)
    }
}

pub(crate) struct Tally {
    slot: Slot,
    /// The session, and the flags.
    state: Word32,
    /// Where counters roll back, the low half of the highest total given out.
    highest: AtomicU32,
}

impl Tally {
    #[inline(always)]
    fn publish(&self, state: u32) {
        in_order();
        self.state.set(state);
        in_order();
    }
}

pub(super) struct Tallies {
    tallies: [Tally; MAX_TALLIES],
    spare: Slot,
}

impl Tallies {
    pub(super) const fn new() -> Self {
        Self {
            tallies: [const {
                Tally {
                    slot: Slot::new(),
                    state: Word32::new(),
                    highest: AtomicU32::new(0),
                }
            }; MAX_TALLIES],
            spare: Slot::new(),
        }
    }

    #[inline(always)]
    fn of(&self, counter: usize) -> &Tally {
        &self.tallies[counter % MAX_TALLIES]
    }

    /// The state of a running tally in `session`, which is about to begin.
    #[inline(always)]
    pub(super) fn running(&self, session: u32, rolls_back: bool) -> u32 {
        if !rolls_back {
            return session;
        }
        rarely();
        for tally in &self.tallies {
            tally.highest.store(0, Relaxed);
        }
        session | ROLLS_BACK
    }

    /// Counts from zero, with the counter at `raw`. No reader may be looking.
    #[inline(always)]
    pub(super) fn begin(&self, counter: usize, raw: u64, state: u32) {
        let tally = self.of(counter);
        tally.slot.set(0, raw);
        tally.state.set(state);
    }

    /// The total, given a reading of the counter that no writer has run since.
    #[inline(always)]
    pub(super) fn total(&self, counter: usize, raw: u64, mask: u64) -> u64 {
        if self.is_plain(counter) {
            self.plain_total(counter, raw, mask)
        } else {
            self.flagged_total(self.of(counter), raw, mask)
        }
    }

    /// Whether the counter runs, never steps back, and is not being changed.
    #[inline(always)]
    fn is_plain(&self, counter: usize) -> bool {
        self.of(counter).state.get() & FLAGS == 0
    }

    /// [`Self::total`], for a tally that is known to be plain.
    #[inline(always)]
    pub(super) fn plain_total(&self, counter: usize, raw: u64, mask: u64) -> u64 {
        self.of(counter).slot.total(raw, mask)
    }

    #[cold]
    fn flagged_total(&self, tally: &Tally, raw: u64, mask: u64) -> u64 {
        let state = tally.state.get();
        let slot = if state & SPARE == 0 {
            &tally.slot
        } else {
            &self.spare
        };
        if state & STILL != 0 {
            return slot.sum.get();
        }
        if state & ROLLS_BACK == 0 {
            return slot.total(raw, mask);
        }
        let slack = u64::from(ROLLBACK - 1);
        let total = slot
            .total(raw.wrapping_add(slack), mask)
            .wrapping_sub(slack);
        match tally.highest.load(Relaxed).wrapping_sub(total as u32) {
            behind @ ..ROLLBACK => total.wrapping_add(behind.into()),
            _ => total,
        }
    }

    /// Notes that `total` has been given out, so that no later one is lower.
    #[inline(always)]
    pub(super) fn raise(&self, counter: usize, total: u64) {
        let tally = self.of(counter);
        if tally.state.get() & ROLLS_BACK != 0 {
            raise(&tally.highest, total as u32);
        }
    }

    /// Moves what a running counter has counted into its sum, so that it may wrap once more.
    pub(super) fn fold(&self, counter: usize, total: u64) {
        let tally = self.of(counter);
        let state = tally.state.get();
        let counted = total.wrapping_sub(tally.slot.sum.get());
        let last = tally.slot.last.get().wrapping_add(counted);
        self.raise(counter, total);
        self.spare.set(total, last);
        tally.publish(state | SPARE);
        tally.slot.set(total, last);
        tally.publish(state);
    }

    /// Pins the total, whatever becomes of the counter, until [`Self::resume`].
    #[inline(always)]
    pub(super) fn hold(&self, counter: usize, total: u64) {
        let tally = self.of(counter);
        let state = tally.state.get() | STILL;
        self.spare.sum.set(total);
        tally.publish(state | SPARE);
        tally.slot.sum.set(total);
        tally.highest.store(total as u32, Relaxed);
        tally.publish(state);
    }

    /// [`Self::hold`] in fewer steps, for a plain tally whose counter is frozen at `raw`.
    #[inline(always)]
    pub(super) fn pin_plain(&self, counter: usize, raw: u64, mask: u64) -> Option<Pinned<'_>> {
        let tally = self.of(counter);
        let state = tally.state.get();
        if state & FLAGS != 0 {
            return None;
        }
        let total = tally.slot.total(raw, mask);
        self.spare.sum.set(total);
        tally.publish(state | STILL | SPARE);
        tally.slot.sum.set(total);
        Some(Pinned { tally, state })
    }

    /// Counts on from the pinned total, with the counter at `raw`.
    #[inline(always)]
    pub(super) fn resume(&self, counter: usize, raw: u64) {
        let tally = self.of(counter);
        tally.slot.last.set(raw);
        tally.publish(tally.state.get() & !STILL);
    }

    /// The total that [`Self::hold`] pinned.
    #[inline(always)]
    pub(super) fn held(&self, counter: usize) -> u64 {
        self.of(counter).slot.sum.get()
    }

    /// Sends the session's readers the slow way, where they learn that it is over.
    #[inline(always)]
    pub(super) fn end(&self, counter: usize) {
        self.of(counter).publish(STILL);
    }
}

/// A tally whose readers are sent to the spare slot.
#[must_use]
pub(super) struct Pinned<'a> {
    tally: &'a Tally,
    state: u32,
}

impl Pinned<'_> {
    /// Counts on with the counter at `raw`. If it could not be written, the total stays held.
    #[inline(always)]
    pub(super) fn release(self, raw: Option<u64>) {
        match raw {
            Some(raw) => {
                self.tally.slot.last.set(raw);
                self.tally.publish(self.state);
            }
            None => self.tally.publish(self.state | STILL),
        }
    }
}

#[cold]
fn raise(highest: &AtomicU32, total: u32) {
    // A reader that interrupted us may have raised it further.
    let mut seen = highest.load(Relaxed);
    while total.wrapping_sub(seen) < ROLLBACK.wrapping_neg()
        && let Err(raised) = highest.replace_if(seen, total, Relaxed)
    {
        seen = raised;
    }
}

/// A running counter, found once so that each read is short.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    tally: &'a Tally,
    counter: u32,
    /// The state in which the tally needs no second look.
    plain: u32,
}

impl Lookup<'_> {
    /// One that always needs a second look.
    pub(crate) fn never_plain(self) -> Self {
        Self {
            plain: u32::MAX,
            ..self
        }
    }
}

impl<R: Registers> PerCpu<R> {
    pub(crate) fn look_up(&self, counter: usize, session: u32) -> Lookup<'_> {
        Lookup {
            tally: self.tallies.of(counter),
            counter: counter as u32,
            plain: session,
        }
    }

    /// The total, if nothing unusual is going on; else ask [`Self::consistent`].
    #[inline(always)]
    pub(crate) fn quick_total(&self, lookup: &Lookup<'_>) -> Option<u64> {
        let generation = self.generation.get();
        in_order();
        if lookup.tally.state.get() != lookup.plain {
            return None;
        }
        let raw = self.driver.read(&self.port, lookup.counter as usize).ok()?;
        let total = lookup.tally.slot.total(raw, DriverOf::<R>::COUNT_MASK);
        in_order();
        (self.generation.get() == generation).then_some(total)
    }

    /// Repeats `read` until no writer has interrupted it.
    #[inline]
    pub(crate) fn consistent<T>(&self, mut read: impl FnMut() -> T) -> T {
        loop {
            let generation = self.generation.get();
            in_order();
            let result = read();
            in_order();
            if self.generation.get() == generation {
                return result;
            }
        }
    }

    /// A loaded counter's total. Call it as the writer, or through [`Self::consistent`].
    #[inline]
    pub(crate) fn total(&self, counter: usize) -> Result<u64, Fault> {
        let generation = self.generation.get();
        // A still counter may be powered down, or a guest's.
        let raw = match self.tallies.of(counter).state.get() & STILL {
            0 => self.driver.read(&self.port, counter)?,
            _ => 0,
        };
        let total = self.tallies.total(counter, raw, DriverOf::<R>::COUNT_MASK);
        in_order();
        if self.generation.get() == generation {
            self.tallies.raise(counter, total);
        }
        Ok(total)
    }
}
