//! Reading and changing a word in one step.
//!
//! A target with no such instruction, such as `riscv32imc`, has one CPU. There a critical
//! section around a load and a store does the same.

use core::sync::atomic::Ordering;

use super::word::AtomicU32;

/// The updates that the library makes. Each gives the value that it found.
pub trait Update {
    /// Adds `amount`, wrapping.
    fn add(&self, amount: u32, order: Ordering) -> u32;

    /// Stores `new` if the word holds `expected`. `order` applies only if it does.
    fn replace_if(&self, expected: u32, new: u32, order: Ordering) -> Result<u32, u32>;

    /// Stores zero.
    fn take(&self, order: Ordering) -> u32;
}

#[cfg(target_has_atomic = "32")]
impl Update for AtomicU32 {
    #[inline(always)]
    fn add(&self, amount: u32, order: Ordering) -> u32 {
        self.fetch_add(amount, order)
    }

    #[inline(always)]
    fn replace_if(&self, expected: u32, new: u32, order: Ordering) -> Result<u32, u32> {
        self.compare_exchange(expected, new, order, Ordering::Relaxed)
    }

    #[inline(always)]
    fn take(&self, order: Ordering) -> u32 {
        self.swap(0, order)
    }
}

#[cfg(not(target_has_atomic = "32"))]
impl Update for AtomicU32 {
    fn add(&self, amount: u32, _: Ordering) -> u32 {
        masked(self, |found| found.wrapping_add(amount))
    }

    fn replace_if(&self, expected: u32, new: u32, _: Ordering) -> Result<u32, u32> {
        let found = masked(self, |found| if found == expected { new } else { found });
        if found == expected {
            Ok(found)
        } else {
            Err(found)
        }
    }

    fn take(&self, _: Ordering) -> u32 {
        masked(self, |_| 0)
    }
}

/// Changes `word` with interrupts masked. The critical section orders the accesses around it.
#[cfg(not(target_has_atomic = "32"))]
fn masked(word: &AtomicU32, change: impl FnOnce(u32) -> u32) -> u32 {
    critical_section::with(|_| {
        let found = word.load(Ordering::Relaxed);
        word.store(change(found), Ordering::Relaxed);
        found
    })
}
