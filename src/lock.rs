//! The lock over state that CPUs share.

#![allow(unsafe_code)]

use core::cell::UnsafeCell;

use crate::native::asm;
use crate::word::{AtomicU32, spin_loop};

/// A value that one CPU at a time may change.
///
/// Locking enters a [`critical_section`], so that no interrupt handler can wait for the code
/// that it interrupted, and then takes a reservation lock against the other CPUs. An NMI
/// handler must not lock, and neither may the closure of the same lock.
///
/// ```
/// static HITS: barepmu::SpinLock<u64> = barepmu::SpinLock::new(0);
///
/// HITS.with(|hits| *hits += 1);
/// assert_eq!(HITS.with(|hits| *hits), 1);
/// ```
pub struct SpinLock<T> {
    word: AtomicU32,
    value: UnsafeCell<T>,
}

// SAFETY: `word` lets one CPU at a time reach the value, which is thereby sent between them.
unsafe impl<T: Send> Sync for SpinLock<T> {}

impl<T> SpinLock<T> {
    /// An open lock over `value`.
    pub const fn new(value: T) -> Self {
        Self {
            word: AtomicU32::new(0),
            value: UnsafeCell::new(value),
        }
    }

    /// Runs `change` with the lock held, waiting for it as long as need be.
    #[inline]
    pub fn with<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        critical_section::with(|_| self.with_interrupts_off(change))
    }

    /// For callers that have masked interrupts already.
    #[inline(always)]
    pub(crate) fn with_interrupts_off<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        while !asm::try_lock(&self.word) {
            spin_loop();
        }
        Held(self).run(change)
    }

    /// For callers that must not wait.
    #[inline(always)]
    pub(crate) fn try_with<U>(&self, change: impl FnOnce(&mut T) -> U) -> Option<U> {
        asm::try_lock(&self.word).then(|| Held(self).run(change))
    }
}

impl<T> core::fmt::Debug for SpinLock<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("SpinLock").finish_non_exhaustive()
    }
}

/// Made only by whoever has just taken the lock. Opens it again, also on unwinding.
struct Held<'a, T>(&'a SpinLock<T>);

impl<T> Held<'_, T> {
    #[inline(always)]
    fn run<U>(self, change: impl FnOnce(&mut T) -> U) -> U {
        // SAFETY: the lock is held until `self` drops, so this is the only reference.
        change(unsafe { &mut *self.0.value.get() })
    }
}

impl<T> Drop for Held<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        asm::unlock(&self.0.word);
    }
}
