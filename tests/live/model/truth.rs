//! What a plan should have counted, from the work that the test itself has run.

use std::cell::Cell;

use barepmu::{Count, Counts, Quality};

/// Cycles and instructions.
pub type Events = [u64; 2];

#[derive(Clone, Copy, Debug, Default)]
pub struct Truth {
    /// Work between two calls.
    pub sure: Events,
    /// Work inside a call or a guest's stay, when the counters may have been frozen.
    pub maybe: Events,
    /// Something has happened for which a count may say that it is not exact.
    pub excused: bool,
    /// The periods of its samples so far.
    pub sampled: u64,
    /// Events since its last sample that ran with no interrupt able to stop them.
    pub unserved: u64,
}

/// The truth of one owner of the counters.
#[derive(Default)]
pub struct Ledger(Cell<Truth>);

impl Ledger {
    pub fn get(&self) -> Truth {
        self.0.get()
    }

    pub fn change(&self, change: impl FnOnce(&mut Truth)) {
        let mut truth = self.get();
        change(&mut truth);
        self.0.set(truth);
    }

    pub fn restart(&self) {
        self.0.take();
    }

    pub fn excuse(&self) {
        self.change(|truth| truth.excused = true);
    }
}

pub fn add(to: &mut Events, more: Events) {
    *to = [to[0] + more[0], to[1] + more[1]];
}

impl Truth {
    pub fn allows(&self, event: usize, value: u64) -> bool {
        (self.sure[event]..=self.sure[event] + self.maybe[event]).contains(&value)
    }

    pub fn check_count(&self, count: Count) {
        let event = usize::from(count.label.is("instructions"));
        match count.quality {
            Quality::Exact => assert!(
                self.allows(event, count.raw),
                "a wrong count: {count:?}, {self:?}"
            ),
            Quality::NotCounted if self.sure == [0; 2] => {}
            _ => assert!(self.excused, "doubted for nothing: {count:?}, {self:?}"),
        }
    }

    pub fn check(&self, counts: &Counts) {
        counts.iter().for_each(|count| self.check_count(count));
    }

    /// Just after a sample, the periods lack only what ran past the end of the last.
    pub fn check_periods(&self, event: usize) {
        // A counter that is loaded after its period has ended needs up to two events to interrupt.
        let least = self.sure[event].saturating_sub(self.unserved + 2);
        let most = self.sure[event] + self.maybe[event];
        assert!(
            self.excused || (least..=most).contains(&self.sampled),
            "periods do not add up: {self:?}"
        );
    }
}
