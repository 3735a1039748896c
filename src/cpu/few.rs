//! A short list that is `Copy`, which heapless's are not.

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};

/// Up to `N` items. The room that is not in use is never written, so a list costs what it holds.
#[derive(Clone, Copy)]
pub struct Few<T: Copy, const N: usize> {
    len: usize,
    items: [MaybeUninit<T>; N],
}

impl<T: Copy, const N: usize> Few<T, N> {
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            len: 0,
            items: [MaybeUninit::uninit(); N],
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
        unsafe { self.items.get_unchecked(..self.len).assume_init_ref() }
    }
}

impl<T: Copy, const N: usize> DerefMut for Few<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { self.items.get_unchecked_mut(..self.len).assume_init_mut() }
    }
}
