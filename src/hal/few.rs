//! Large results that cost only what they hold.
//!
//! Counts have room for every event, and most plans have two. In a kernel, clearing or moving that
//! room is a call of `memset` or `memcpy`, which takes longer than reading the counters.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};

/// The value that `write` makes, in the place where the caller wants it.
///
/// A local that is changed through a reference and then returned is moved. One that a single call
/// writes from nothing is not, since the optimiser hands that call its destination.
///
/// # Safety
///
/// `write` initialises its argument.
#[inline(always)]
pub unsafe fn in_place<T>(write: impl FnOnce(&mut MaybeUninit<T>)) -> T {
    let mut place = MaybeUninit::uninit();
    write(&mut place);
    // SAFETY: the caller's promise.
    unsafe { place.assume_init() }
}

/// Up to `N` items, in room that is written only as it is used. Unlike heapless's lists, it is `Copy`.
#[derive(Clone, Copy)]
pub struct Few<T: Copy, const N: usize> {
    len: usize,
    items: [MaybeUninit<T>; N],
}

impl<T: Copy, const N: usize> Few<T, N> {
    #[inline(always)]
    pub fn new() -> Self {
        // A constant would be written whole.
        let mut few = MaybeUninit::<Self>::uninit();
        // SAFETY: the length is written, and the items need not be.
        unsafe {
            (&raw mut (*few.as_mut_ptr()).len).write(0);
            few.assume_init()
        }
    }

    /// Replaces the list with what `make` gives for each of `sources`, as far as there is room.
    #[inline(always)]
    pub fn refill<S>(&mut self, sources: &[S], mut make: impl FnMut(usize, &S) -> T) {
        for (index, (item, source)) in self.items.iter_mut().zip(sources).enumerate() {
            item.write(make(index, source));
        }
        self.len = sources.len().min(N);
    }
}

impl<T: Copy, const N: usize> Deref for Few<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `refill` has written the first `len` items, and there are that many.
        unsafe {
            core::hint::assert_unchecked(self.len <= N);
            self.items.get_unchecked(..self.len).assume_init_ref()
        }
    }
}

impl<T: Copy, const N: usize> DerefMut for Few<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { self.items.get_unchecked_mut(..self.len).assume_init_mut() }
    }
}
