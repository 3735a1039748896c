//! A sum that any CPU adds to without a lock.

#[cfg(all(target_pointer_width = "64", target_has_atomic = "64"))]
pub use whole::Whole as Accumulator;

#[cfg(not(all(target_pointer_width = "64", target_has_atomic = "64")))]
pub use halves::Halves as Accumulator;

#[cfg(all(target_pointer_width = "64", target_has_atomic = "64"))]
mod whole {
    use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

    /// A 64-bit sum.
    pub struct Whole(AtomicU64);

    impl Whole {
        pub const fn new() -> Self {
            Self(AtomicU64::new(0))
        }

        #[inline]
        pub fn add(&self, amount: u64) {
            crate::sync::update::atomic_or(
                || _ = self.0.fetch_add(amount, Relaxed),
                || self.0.store(self.get().wrapping_add(amount), Relaxed),
            );
        }

        pub fn get(&self) -> u64 {
            self.0.load(Relaxed)
        }

        pub fn clear(&self) {
            self.0.store(0, Relaxed);
        }
    }
}

#[cfg(any(test, not(all(target_pointer_width = "64", target_has_atomic = "64"))))]
mod halves {
    use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

    use crate::sync::{AtomicU32, Update};

    /// A 62-bit sum made of 32-bit atomics.
    ///
    /// The words overlap by two bits, so a reader can work out a carry that has not yet been added.
    pub struct Halves {
        low: AtomicU32,
        /// The sum in units of 2^30.
        coarse: AtomicU32,
    }

    impl Halves {
        const UNIT_BITS: u32 = 30;

        pub const fn new() -> Self {
            Self {
                low: AtomicU32::new(0),
                coarse: AtomicU32::new(0),
            }
        }

        pub fn add(&self, amount: u64) {
            if amount == 0 {
                return;
            }
            let within_unit = self.low.add(amount as u32, Relaxed) % (1 << Self::UNIT_BITS);
            let units = amount.wrapping_add(within_unit.into()) >> Self::UNIT_BITS;
            if units != 0 {
                self.coarse.add(units as u32, Release);
            }
        }

        pub fn get(&self) -> u64 {
            let floor = u64::from(self.coarse.load(Acquire)) << Self::UNIT_BITS;
            floor + u64::from(self.low.load(Relaxed).wrapping_sub(floor as u32))
        }

        pub fn clear(&self) {
            self.coarse.store(0, Relaxed);
            self.low.store(0, Relaxed);
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn an_accumulator_carries_at_every_size() {
            let sum = Halves::new();
            let mut truth = 0;
            for amount in (0..56).flat_map(|bit| [1 << bit, (1 << bit) - 1, 3]) {
                sum.add(amount);
                truth += amount;
                assert_eq!(sum.get(), truth);
            }
            sum.clear();
            assert_eq!(sum.get(), 0);
        }

        #[test]
        fn an_accumulator_reads_whole_before_its_carry_lands() {
            let sum = Halves::new();
            sum.add((5 << 32) - 1);
            sum.low.add(10, Relaxed);
            assert_eq!(sum.get(), (5 << 32) + 9);
        }
    }
}
