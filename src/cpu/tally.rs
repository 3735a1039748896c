//! 64-bit totals over narrow counters, readable at every step of a change.
//!
//! A counter's total is `sum + (counter - last)`. No instruction changes both words, let alone
//! the counter with them, so the writer first puts the new pair in a spare slot and sends readers
//! there. One writer changes one tally at a time, so they all share the spare.

use core::sync::atomic::Ordering::Relaxed;

use super::account::CLOCK;
use crate::hal::{MAX_SLOTS, Port, ROLLBACK, Registers};
use crate::sync::{AtomicU32, Update, Word32, Word64, in_order};

/// One tally's pair is in the spare slot.
const SPARE: u32 = 1;
/// That tally's counter is being written, and the spare sum is its total.
const REWRITING: u32 = 2;
/// The counters have stopped and may not be ours. Each sum is a total.
const HELD: u32 = 4;
/// The counters can step back.
const ROLLS_BACK: u32 = 8;
const FLAGS: u32 = SPARE | REWRITING | HELD | ROLLS_BACK;

pub struct Tally {
    sum: Word64,
    last: Word64,
    /// The counter that the driver has given the slot.
    counter: Word32,
    /// Where counters roll back, the low half of the highest total given out.
    highest: AtomicU32,
}

impl Tally {
    const fn new() -> Self {
        Self {
            sum: Word64::new(),
            last: Word64::new(),
            counter: Word32::new(),
            highest: AtomicU32::new(0),
        }
    }

    #[inline]
    pub fn counter(&self) -> usize {
        self.counter.get() as usize
    }

    /// The total as of the last change.
    #[inline]
    pub fn sum(&self) -> u64 {
        self.sum.get()
    }

    /// Counts on from `total`, with `counter` at `raw`. The tallies are held meanwhile.
    #[inline]
    pub fn start(&self, counter: usize, total: u64, raw: u64) {
        self.counter.set(counter as u32);
        self.sum.set(total);
        self.last.set(raw);
    }

    /// The total, where [`Status::is_plain`] holds.
    #[inline]
    pub fn plain_total(&self, raw: u64, mask: u64) -> u64 {
        let since = raw.wrapping_sub(self.last.get()) & mask;
        self.sum.get().wrapping_add(since)
    }

    /// The total of a counter that can step back. It is never lower than one given out before.
    #[inline]
    fn highest_total(&self, pair: &Self, raw: u64, mask: u64) -> u64 {
        let slack = u64::from(ROLLBACK - 1);
        let total = (pair.plain_total(raw.wrapping_add(slack), mask)).wrapping_sub(slack);
        match self.highest.load(Relaxed).wrapping_sub(total as u32) {
            behind @ ..ROLLBACK => total.wrapping_add(behind.into()),
            _ => total,
        }
    }

    /// Records that `total` has been given out, where counters can step back.
    #[cold]
    pub fn raise(&self, total: u64) {
        // A reader that interrupts us may raise it further.
        let mut seen = self.highest.load(Relaxed);
        while (total as u32).wrapping_sub(seen) < ROLLBACK.wrapping_neg()
            && let Err(raised) = self.highest.replace_if(seen, total as u32, Relaxed)
        {
            seen = raised;
        }
    }
}

/// The session's number, and what a reader must allow for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(u32);

impl Status {
    /// A status that no session ever has.
    pub const NEVER: Self = Self(REWRITING);

    /// The status of the same session when there is nothing to allow for.
    #[inline]
    pub fn session(self) -> Self {
        Self(self.0 & !FLAGS)
    }

    #[inline]
    pub fn is_plain(self) -> bool {
        self.0 & FLAGS == 0
    }

    #[inline]
    pub fn is_held(self) -> bool {
        self.0 & HELD != 0
    }

    #[inline]
    pub fn rolls_back(self) -> bool {
        self.0 & ROLLS_BACK != 0
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.0
    }
}

/// A tally for each slot of the running plan, and one for the clock.
pub struct Tallies {
    all: [Tally; CLOCK + 1],
    slots: Word32,
    status: Word32,
    /// The copy of the tally that is being changed. Its `counter` says which one that is.
    spare: Tally,
    /// Tells the running plan from others, and is 0 while there is no session.
    pub fingerprint: Word32,
    /// Changes with each session and each reset, after which totals do not continue earlier ones.
    pub run: Word32,
}

impl Tallies {
    pub const fn new() -> Self {
        Self {
            all: [const { Tally::new() }; CLOCK + 1],
            slots: Word32::new(),
            status: Word32::new(),
            spare: Tally::new(),
            fingerprint: Word32::new(),
            run: Word32::new(),
        }
    }

    /// The tallies of the slots in use.
    #[inline]
    pub fn slots(&self) -> &[Tally] {
        let slots = self.slots.get() as usize;
        // SAFETY: `renumber` alone sets the number, and keeps it in range.
        unsafe { core::hint::assert_unchecked(slots <= MAX_SLOTS) };
        &self.all[..slots]
    }

    #[inline]
    pub fn clock(&self) -> &Tally {
        &self.all[CLOCK]
    }

    #[inline]
    pub fn status(&self) -> Status {
        Status(self.status.get())
    }

    /// Numbers a new session of this many slots, and holds its tallies.
    #[inline]
    pub fn renumber(&self, slots: usize) {
        self.publish(self.status().session().0.wrapping_add(FLAGS + 1) | HELD);
        self.slots.set(slots.min(MAX_SLOTS) as u32);
        self.break_run();
    }

    #[inline]
    pub fn break_run(&self) {
        self.run.set(self.run.get().wrapping_add(1));
    }

    /// Keeps readers away from the registers, until [`Self::follow_counters`].
    #[inline]
    pub fn hold(&self) {
        self.publish(self.status.get() | HELD);
    }

    /// Lets the totals follow their counters, once each tally has been started.
    #[inline]
    pub fn follow_counters(&self, rolls_back: bool) {
        let mut status = self.status().session().0;
        if rolls_back {
            core::hint::cold_path();
            status |= ROLLS_BACK;
            (self.slots().iter().chain([self.clock()]))
                .for_each(|it| it.highest.store(it.sum() as u32, Relaxed));
        }
        self.publish(status);
    }

    /// The total of `tally`, given a reading of its counter that no writer has run since.
    #[inline(always)]
    pub fn total(&self, status: Status, tally: &Tally, raw: u64, mask: u64) -> u64 {
        if status.is_plain() {
            return tally.plain_total(raw, mask);
        }
        core::hint::cold_path();
        let in_spare = status.0 & SPARE != 0 && self.spare.counter() == tally.counter();
        let pair = if in_spare { &self.spare } else { tally };
        if status.is_held() || in_spare && status.0 & REWRITING != 0 {
            pair.sum()
        } else if status.rolls_back() {
            tally.highest_total(pair, raw, mask)
        } else {
            pair.plain_total(raw, mask)
        }
    }

    /// Makes `total` the sum and leaves the counter as it is, so that it may wrap once more.
    pub fn fold<R: Registers>(&self, port: &Port<R>, tally: &Tally, total: u64) {
        let status = self.status();
        let last = (tally.last.get()).wrapping_add(total.wrapping_sub(tally.sum()));
        if status.rolls_back() {
            tally.raise(total);
        }
        self.spare.start(tally.counter(), total, last);
        self.publish(status.0 | SPARE);
        store(port, &tally.sum, total);
        store(port, &tally.last, last);
        self.publish(status.0);
    }

    /// Keeps the total at `total` while `write` changes the frozen counter and gives its value.
    #[inline(always)]
    pub fn rewrite<R: Registers>(
        &self,
        port: &Port<R>,
        tally: &Tally,
        total: u64,
        write: impl FnOnce() -> u64,
    ) {
        let status = self.status.get();
        self.spare.counter.set(tally.counter.get());
        self.spare.sum.set(total);
        self.publish(status | SPARE | REWRITING);
        store(port, &tally.sum, total);
        tally.highest.store(total as u32, Relaxed);
        store(port, &tally.last, write());
        self.publish(status);
    }

    #[inline]
    fn publish(&self, status: u32) {
        in_order();
        self.status.set(status);
        in_order();
    }
}

/// A store to a live tally. The simulator can raise an NMI on either side of it.
#[inline(always)]
fn store<R: Registers>(port: &Port<R>, word: &Word64, value: u64) {
    port.between_stores();
    word.set(value);
    port.between_stores();
}
