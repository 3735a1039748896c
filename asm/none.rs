//! Architectures without a driver, which have no registers.

use core::sync::atomic::{Ordering, compiler_fence};

use super::{Barrier, Register};

/// Reads `register`, or gives `None` if no instruction reaches it.
pub unsafe fn read(_register: Register) -> Option<u64> {
    None
}

/// Writes `register`, or gives `None` if no instruction reaches it.
pub unsafe fn write(_register: Register, _value: u64) -> Option<()> {
    None
}

pub fn barrier(_barrier: Barrier) {}

/// Keeps the accesses before it ahead of those after it, as this CPU's handlers see them.
#[inline(always)]
pub fn in_order() {
    compiler_fence(Ordering::SeqCst);
}
