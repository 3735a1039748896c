//! Sets of counters, by the numbers that their family gives them.

use core::ops::{BitAnd, BitOr, Sub};

use crate::sync::Word32;

/// No family numbers more counters than this, shared ones and sampling units included.
pub const MAX_COUNTERS: usize = 18;

/// Counters that hold a count are numbered below this.
pub const MAX_TALLIES: usize = 16;

/// A core's own counters are numbered below this. Only they take periods or follow tasks.
pub const MAX_CORE_COUNTERS: usize = 8;

/// Bit n stands for counter n. Iteration is from the lowest number up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CounterSet(pub u32);

impl CounterSet {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub const fn only(counter: usize) -> Self {
        Self(1u32.unbounded_shl(counter as u32))
    }

    /// The `count` counters from `first` on.
    #[inline(always)]
    pub const fn span(first: usize, count: usize) -> Self {
        Self((!u32::MAX.unbounded_shl(count as u32)).unbounded_shl(first as u32))
    }

    #[inline(always)]
    pub const fn contains(self, counter: usize) -> bool {
        self.0 & Self::only(counter).0 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn first(self) -> Option<usize> {
        match self.0 {
            0 => None,
            bits => Some(bits.trailing_zeros() as usize),
        }
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let counter = self.first()?;
            self.0 &= self.0.wrapping_sub(1);
            Some(counter)
        })
    }

    /// Visits the core counters below `limit` without a loop. Each number is then a constant,
    /// and an access that takes it as part of the instruction needs no jump table.
    #[inline(always)]
    pub fn unrolled<E>(
        self,
        limit: usize,
        mut visit: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        macro_rules! each {
            ($($counter:literal)*) => {$(
                if $counter < limit && self.contains($counter) {
                    visit($counter)?;
                }
            )*};
        }
        each!(0 1 2 3);
        if self.0 >> 4 != 0 {
            each!(4 5 6 7);
        }
        Ok(())
    }
}

impl BitOr for CounterSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CounterSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CounterSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A set that a CPU shares with its own interrupt handlers.
#[derive(Debug)]
pub struct SetWord(Word32);

impl SetWord {
    pub const fn new() -> Self {
        Self(Word32::new())
    }

    #[inline(always)]
    pub fn get(&self) -> CounterSet {
        CounterSet(self.0.get())
    }

    #[inline(always)]
    pub fn set(&self, value: CounterSet) {
        self.0.set(value.0);
    }
}
