//! The library's `word` module, over loom.

use std::cell::OnceCell;
use std::ops::Deref;
use std::sync::atomic::Ordering::Relaxed;

pub use loom::hint::spin_loop;
pub use loom::sync::atomic::fence;

/// It orders accesses only for this CPU's own handlers, so other CPUs gain nothing from it.
pub fn in_order() {}

/// loom's atomics cannot be made in a `const fn`, so this one is made on first use. A check
/// touches each word before it starts a thread.
pub struct AtomicU32(u32, OnceCell<loom::sync::atomic::AtomicU32>);

// SAFETY: loom runs its threads in turn on one real thread.
unsafe impl Sync for AtomicU32 {}

impl AtomicU32 {
    pub const fn new(value: u32) -> Self {
        Self(value, OnceCell::new())
    }
}

impl Deref for AtomicU32 {
    type Target = loom::sync::atomic::AtomicU32;

    fn deref(&self) -> &Self::Target {
        self.1.get_or_init(|| self.0.into())
    }
}

/// Two halves, as on a 32-bit machine.
pub struct Word64([AtomicU32; 2]);

impl Word64 {
    pub const fn new() -> Self {
        Self([const { AtomicU32::new(0) }; 2])
    }

    pub fn get(&self) -> u64 {
        u64::from(self.0[1].load(Relaxed)) << 32 | u64::from(self.0[0].load(Relaxed))
    }

    pub fn set(&self, value: u64) {
        self.0[0].store(value as u32, Relaxed);
        self.0[1].store((value >> 32) as u32, Relaxed);
    }
}
