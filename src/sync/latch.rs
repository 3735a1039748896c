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

    /// The present totals, for the writer.
    #[inline]
    pub fn current(&self) -> &[Word64; N] {
        self.copy(self.sequence.load(Relaxed))
    }

    /// Shows `read` the totals of one update. It tries again only when a writer has made progress.
    #[inline]
    pub fn read<U>(&self, mut read: impl FnMut(&[Word64; N]) -> U) -> U {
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
