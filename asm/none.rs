//! Architectures without a driver: no registers, and a lock from the compiler's atomics.

use core::sync::atomic::Ordering;

use crate::word::AtomicU32;
use crate::{Barrier, Register};

/// Reads `register`, or gives `None` if no instruction reaches it.
pub unsafe fn read(_register: Register) -> Option<u64> {
    None
}

/// Writes `register`, or gives `None` if no instruction reaches it.
pub unsafe fn write(_register: Register, _value: u64) -> Option<()> {
    None
}

pub fn barrier(_barrier: Barrier) {}

/// Changes `word` from 0 to 1 with acquire ordering, and says whether it did.
pub fn try_lock(word: &AtomicU32) -> bool {
    word.compare_exchange(0, 1, Ordering::Acquire, Ordering::Relaxed)
        .is_ok()
}

/// Stores 0 with release ordering.
pub fn unlock(word: &AtomicU32) {
    word.store(0, Ordering::Release);
}
