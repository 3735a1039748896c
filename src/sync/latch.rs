//! Totals that one CPU writes while any other reads them whole.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::word::{AtomicU32, Word64, fence};

/// Two copies of `N` totals. The writer fills the one that is not in use and then flips, so
/// a reader that interrupts it finds a whole copy and never waits.
///
/// Writers must exclude one another, and each must write every total that readers look at.
pub struct Latch<const N: usize> {
    /// Counts the flips. Its low bit picks the copy in use.
    sequence: AtomicU32,
    copies: [[Word64; N]; 2],
}

impl<const N: usize> Latch<N> {
    pub const fn new() -> Self {
        Self {
            sequence: AtomicU32::new(0),
            copies: [const { [const { Word64::new() }; N] }; 2],
        }
    }

    /// Gives `write` the present totals and the place for the next ones, then publishes those.
    #[inline(always)]
    pub fn update<U>(&self, write: impl FnOnce(&[Word64; N], &[Word64; N]) -> U) -> U {
        let sequence = self.sequence.load(Relaxed);
        let next = sequence.wrapping_add(1);
        // A slow reader of the old copy that sees a new total must also see the last flip.
        fence(Release);
        let result = write(self.copy(sequence), self.copy(next));
        self.sequence.store(next, Release);
        result
    }

    pub fn zero(&self) {
        self.update(|_, next| next.iter().for_each(|total| total.set(0)));
    }

    /// All totals as of one update.
    pub fn read(&self) -> [u64; N] {
        self.look(|copy| copy.each_ref().map(Word64::get))
    }

    /// One total, or 0 if there is none at `index`.
    pub fn get(&self, index: usize) -> u64 {
        self.look(|copy| copy.get(index).map_or(0, Word64::get))
    }

    /// It tries again only when a writer has made progress.
    fn look<U>(&self, read: impl Fn(&[Word64; N]) -> U) -> U {
        loop {
            let sequence = self.sequence.load(Acquire);
            let result = read(self.copy(sequence));
            fence(Acquire);
            if self.sequence.load(Relaxed) == sequence {
                return result;
            }
        }
    }

    #[inline(always)]
    fn copy(&self, sequence: u32) -> &[Word64; N] {
        &self.copies[(sequence & 1) as usize]
    }
}
