//! A lock that nobody waits for.

use super::word::AtomicU32;

/// The right to use something, which one holder has at a time. It is all zeros while free.
pub struct Token(AtomicU32);

impl Token {
    pub const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    /// Takes the token with acquire ordering, and says whether it was free.
    #[inline(always)]
    pub fn try_take(&self) -> bool {
        cfg_select! {
            any(target_arch = "powerpc64", target_arch = "mips", target_arch = "mips64") => {
                crate::asm::try_lock(&self.0)
            }
            _ => {
                super::Update::replace_if(&self.0, 0, 1, core::sync::atomic::Ordering::Acquire).is_ok()
            }
        }
    }

    /// Frees the token with release ordering. Only its holder may.
    #[inline(always)]
    pub fn give_back(&self) {
        cfg_select! {
            any(target_arch = "powerpc64", target_arch = "mips", target_arch = "mips64") => {
                crate::asm::unlock(&self.0)
            }
            _ => {
                self.0.store(0, core::sync::atomic::Ordering::Release)
            }
        }
    }

    /// Takes the token until the result is dropped, as it also is on unwinding.
    #[inline(always)]
    pub fn try_hold(&self) -> Option<Held<'_>> {
        self.try_take().then(|| Held(self))
    }

    /// [`try_hold`](Self::try_hold), for a lock of the kernel's own. Such a lock keeps other CPUs
    /// out wherever it works at all, so on AArch64 it takes no account of the MMU.
    #[inline(always)]
    pub fn try_hold_exclusively(&self) -> Option<Held<'_>> {
        cfg_select! {
            all(target_arch = "aarch64", target_os = "none") => {
                use core::sync::atomic::Ordering::{Acquire, Relaxed};
                self.0.compare_exchange(0, 1, Acquire, Relaxed).ok().map(|_| Held(self))
            }
            _ => { self.try_hold() }
        }
    }
}

/// Gives a [`Token`] back when it is dropped.
pub struct Held<'a>(&'a Token);

impl Drop for Held<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.give_back();
    }
}
