//! Values that a CPU shares with its own interrupt handlers.
//!
//! These are plain loads and stores that the compiler may not invent or drop. They order
//! nothing: the protocols built on them add the fences that they need.

// The lock and the latch take these from here, so that a model checker can stand in for them.
pub use core::hint::spin_loop;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;
pub use core::sync::atomic::{AtomicU32, fence};

pub use crate::asm::in_order;

macro_rules! word {
    ($(#[$doc:meta])* $name:ident, $atomic:ty, $value:ty, $zero:expr) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name($atomic);

        impl $name {
            pub const fn new() -> Self {
                Self(<$atomic>::new($zero))
            }

            #[inline(always)]
            pub fn get(&self) -> $value {
                self.0.load(Relaxed)
            }

            #[inline(always)]
            pub fn set(&self, value: $value) {
                self.0.store(value, Relaxed);
            }
        }
    };
}

word!(Flag, AtomicBool, bool, false);
word!(Word32, AtomicU32, u32, 0);
#[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
word!(
    /// As wide as a register, since RV64 takes two instructions to widen a `u32`.
    Word, core::sync::atomic::AtomicUsize, usize, 0
);
#[cfg(target_pointer_width = "64")]
word!(
    /// Portable code must assume that an interrupt can see half of a store, as it can on 32-bit
    /// machines.
    Word64, core::sync::atomic::AtomicU64, u64, 0
);

/// Two halves, which can tear: 32-bit machines have no cheap 64-bit atomics.
#[cfg(not(target_pointer_width = "64"))]
#[derive(Debug)]
pub struct Word64 {
    low: Word32,
    high: Word32,
}

#[cfg(not(target_pointer_width = "64"))]
impl Word64 {
    pub const fn new() -> Self {
        Self {
            low: Word32::new(),
            high: Word32::new(),
        }
    }

    #[inline(always)]
    pub fn get(&self) -> u64 {
        u64::from(self.high.get()) << 32 | u64::from(self.low.get())
    }

    #[inline(always)]
    pub fn set(&self, value: u64) {
        self.low.set(value as u32);
        self.high.set((value >> 32) as u32);
    }
}
