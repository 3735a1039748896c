//! Sets of counters, by the numbers that their family gives them, and sets of slots.

use core::ops::{BitAnd, BitOr, Sub};

use crate::sync::Word32;

/// Bit n stands for counter n. Iteration is from the lowest number up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CounterSet(pub u32);

impl CounterSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn only(counter: usize) -> Self {
        Self(1u32.unbounded_shl(counter as u32))
    }

    /// The `count` counters from `first` on.
    #[inline]
    pub const fn span(first: usize, count: usize) -> Self {
        Self((!u32::MAX.unbounded_shl(count as u32)).unbounded_shl(first as u32))
    }

    /// These counters if `condition` holds, and otherwise none.
    #[inline(always)]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline]
    pub const fn contains(self, counter: usize) -> bool {
        self.0 & Self::only(counter).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn first(self) -> Option<usize> {
        match self.0 {
            0 => None,
            bits => Some(bits.trailing_zeros() as usize),
        }
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let counter = self.first()?;
            self.0 &= self.0.wrapping_sub(1);
            Some(counter)
        })
    }

    /// The counters that pass `test`. The first error ends the search.
    #[inline(always)]
    pub fn try_filter<E>(self, mut test: impl FnMut(usize) -> Result<bool, E>) -> Result<Self, E> {
        let mut passed = Self::EMPTY;
        for counter in self.iter() {
            if test(counter)? {
                passed = passed | Self::only(counter);
            }
        }
        Ok(passed)
    }
}

impl FromIterator<usize> for CounterSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(counters: I) -> Self {
        (counters.into_iter()).fold(Self::EMPTY, |set, counter| set | Self::only(counter))
    }
}

impl BitOr for CounterSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CounterSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CounterSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Bit n stands for slot n of a [`Program`](super::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SlotSet(pub u16);

impl SlotSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    fn wide(self) -> CounterSet {
        CounterSet(self.0.into())
    }

    #[inline]
    pub fn with(self, slot: usize) -> Self {
        Self(self.0 | CounterSet::only(slot).0 as u16)
    }

    #[inline]
    pub fn contains(self, slot: usize) -> bool {
        self.wide().contains(slot)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.wide().iter()
    }

    /// The number of members below `slot`, if it is one.
    #[inline]
    pub fn rank(self, slot: usize) -> Option<usize> {
        self.iter().position(|member| member == slot)
    }
}

/// A set that a CPU shares with its own interrupt handlers.
#[derive(Debug)]
pub struct SetWord(Word32);

impl SetWord {
    pub const fn new() -> Self {
        Self(Word32::new())
    }

    #[inline]
    pub fn get(&self) -> CounterSet {
        CounterSet(self.0.get())
    }

    #[inline]
    pub fn set(&self, value: CounterSet) {
        self.0.set(value.0);
    }
}
