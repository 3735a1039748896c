//! Reading and changing a word in one step.
//!
//! A target with no such instruction, such as `riscv32imc`, has one CPU. There a critical
//! section around a load and a store does the same.
//!
//! AArch64 has the instructions, but they hang a real core until its MMU and data cache are on. Until
//! then it too is taken to be the only CPU.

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

/// Runs `atomic`, or where that cannot work `plain`, with interrupts masked.
#[cfg(target_has_atomic = "32")]
#[inline(always)]
pub fn atomic_or<T>(atomic: impl FnOnce() -> T, plain: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "aarch64", target_os = "none"))]
    if !crate::asm::has_exclusives() {
        core::hint::cold_path();
        return crate::asm::masked(plain);
    }
    let _ = plain;
    atomic()
}

/// Changes a word in whichever way the target has.
macro_rules! update {
    ($atomic:expr, $plain:expr) => {
        cfg_select! {
            target_has_atomic = "32" => { atomic_or(|| $atomic, || $plain) }
            _ => { critical_section::with(|_| $plain) }
        }
    };
}

#[cfg_attr(
    not(target_has_atomic = "32"),
    expect(unused_variables, reason = "the critical section orders")
)]
impl Update for AtomicU32 {
    #[inline(always)]
    fn add(&self, amount: u32, order: Ordering) -> u32 {
        update!(
            self.fetch_add(amount, order),
            change(self, |found| found.wrapping_add(amount))
        )
    }

    #[inline(always)]
    fn replace_if(&self, expected: u32, new: u32, order: Ordering) -> Result<u32, u32> {
        update!(
            self.compare_exchange(expected, new, order, Ordering::Relaxed),
            {
                let found = self.load(Ordering::Relaxed);
                if found != expected {
                    return Err(found);
                }
                self.store(new, Ordering::Relaxed);
                Ok(found)
            }
        )
    }

    #[inline(always)]
    fn take(&self, order: Ordering) -> u32 {
        update!(self.swap(0, order), change(self, |_| 0))
    }
}

/// A load and a store, while interrupts are masked. The masking orders the accesses around it.
#[inline(always)]
fn change(word: &AtomicU32, change: impl FnOnce(u32) -> u32) -> u32 {
    let found = word.load(Ordering::Relaxed);
    word.store(change(found), Ordering::Relaxed);
    found
}
