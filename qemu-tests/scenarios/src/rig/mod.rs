//! Tests of the rig itself, on which the other areas rely.

mod contexts;
mod interrupts;
#[cfg(two_cpus)]
mod smp;
mod traps;

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A number that handlers raise.
struct Tally(AtomicU32);

impl Tally {
    const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    fn raise(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    fn take(&self) -> u32 {
        self.0.swap(0, Relaxed)
    }
}
