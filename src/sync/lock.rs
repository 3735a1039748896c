//! The lock over state that CPUs share.

#![allow(unsafe_code)]

use core::cell::UnsafeCell;

use super::token::{Held, Token};
use super::word::spin_loop;

/// A value that one CPU at a time may change.
///
/// Locking enters a [`critical_section`], so that no interrupt handler can wait for the code
/// that it interrupted, and then takes a reservation lock against the other CPUs. An NMI
/// handler must not wait for the lock, and neither may the closure of the same lock: they can
/// only [try](Self::try_lock).
///
/// On AArch64 it uses exclusive accesses, which hang a real core until its MMU and data cache are on.
///
/// ```
/// static HITS: barepmu::SpinLock<u64> = barepmu::SpinLock::new(0);
///
/// HITS.with(|hits| *hits += 1);
/// assert_eq!(HITS.with(|hits| *hits), 1);
/// ```
pub struct SpinLock<T> {
    token: Token,
    value: UnsafeCell<T>,
}

// SAFETY: `token` lets one CPU at a time reach the value, which is thereby sent between them.
unsafe impl<T: Send> Sync for SpinLock<T> {}

impl<T> SpinLock<T> {
    /// An unlocked lock that guards `value`.
    pub const fn new(value: T) -> Self {
        Self {
            token: Token::new(),
            value: UnsafeCell::new(value),
        }
    }

    /// Runs `change` with the lock held, waiting for it as long as need be.
    #[inline]
    pub fn with<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        critical_section::with(|_| self.wait(Token::try_hold_exclusively, change))
    }

    /// Runs `change` with the lock held if it is open. Otherwise gives `None` at once.
    ///
    /// ```
    /// let lock = barepmu::SpinLock::new(1);
    /// assert_eq!(lock.with(|_| lock.try_lock(|value| *value)), None);
    /// assert_eq!(lock.try_lock(|value| *value), Some(1));
    /// ```
    #[inline]
    #[must_use = "`None` says that the closure did not run"]
    pub fn try_lock<U>(&self, change: impl FnOnce(&mut T) -> U) -> Option<U> {
        critical_section::with(|_| {
            let _held = self.token.try_hold_exclusively()?;
            // SAFETY: the token is held until the end, so this is the only reference.
            Some(change(unsafe { &mut *self.value.get() }))
        })
    }

    /// [`with`](Self::with) for the library's own locks, which must work before Arm's MMU is on.
    #[inline]
    pub(crate) fn with_at_any_time<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        critical_section::with(|_| self.with_interrupts_off(change))
    }

    /// [`with_at_any_time`](Self::with_at_any_time), for callers that have masked interrupts
    /// already.
    #[inline(always)]
    pub(crate) fn with_interrupts_off<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        self.wait(Token::try_hold, change)
    }

    #[inline(always)]
    fn wait<U>(
        &self,
        try_hold: impl Fn(&Token) -> Option<Held<'_>>,
        change: impl FnOnce(&mut T) -> U,
    ) -> U {
        let _held = loop {
            match try_hold(&self.token) {
                Some(held) => break held,
                None => spin_loop(),
            }
        };
        // SAFETY: the token is held until the end, so this is the only reference.
        change(unsafe { &mut *self.value.get() })
    }
}

impl<T> core::fmt::Debug for SpinLock<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("SpinLock").finish_non_exhaustive()
    }
}
