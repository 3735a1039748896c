//! A value that many read and one replaces, where nobody ever waits.

#![allow(unsafe_code)]

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::ops::Deref;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::Update;
use super::word::AtomicU32;

const FILLED: u32 = 1;
const READER: u32 = 2;

/// Holds a plan for interrupt handlers and other CPUs to read. Whoever comes second fails.
///
/// Writers must exclude one another. It is all zeros while empty.
pub struct TryCell<T> {
    /// `FILLED`, plus `READER` for each reader.
    state: AtomicU32,
    value: UnsafeCell<MaybeUninit<T>>,
}

// SAFETY: `state` keeps readers and the writer apart.
unsafe impl<T: Send + Sync> Sync for TryCell<T> {}

impl<T: Copy> TryCell<T> {
    pub const fn new() -> Self {
        Self {
            state: AtomicU32::new(0),
            value: UnsafeCell::new(MaybeUninit::uninit()),
        }
    }

    /// The value, unless the cell is empty or being written. It stays until this is dropped.
    #[inline]
    pub fn borrow(&self) -> Option<Borrowed<'_, T>> {
        let filled = self.state.add(READER, Acquire) & FILLED != 0;
        let reader = Borrowed(self);
        filled.then_some(reader)
    }

    /// Runs `read` unless the cell is empty or being written.
    #[inline]
    pub fn read<U>(&self, read: impl FnOnce(&T) -> U) -> Option<U> {
        self.borrow().map(|value| read(&value))
    }

    /// Whether it has a value at this moment.
    #[inline]
    pub fn is_filled(&self) -> bool {
        self.state.load(Relaxed) & FILLED != 0
    }

    /// Empties the cell, unless it is being read.
    #[inline]
    pub fn clear(&self) -> bool {
        match self.state.replace_if(FILLED, 0, Acquire) {
            Ok(_) => true,
            Err(state) => state & FILLED == 0,
        }
    }

    /// # Safety
    ///
    /// `clear` has succeeded, and no other writer has run since or runs now.
    #[inline]
    pub unsafe fn fill(&self, value: &T) {
        // A larger move is a call of the kernel's `memcpy`, which takes twice as long at best. AArch64's
        // bare-metal targets, whose accesses must be aligned, make the call sooner.
        const WORDS: usize = if cfg!(target_arch = "aarch64") { 4 } else { 8 };
        type Piece = MaybeUninit<[usize; WORDS]>;
        const { assert!(align_of::<T>() >= align_of::<Piece>() || size_of::<T>() < size_of::<Piece>()) };
        let (pieces, rest) = (
            size_of::<T>() / size_of::<Piece>(),
            size_of::<T>() % size_of::<Piece>(),
        );
        let (from, to) = (
            core::ptr::from_ref(value).cast::<Piece>(),
            self.value.get().cast::<Piece>(),
        );
        // SAFETY: readers leave an empty cell alone, and the caller is the only writer. The pieces
        // and the rest make up one `T` on either side.
        unsafe {
            for piece in 0..pieces {
                to.add(piece).write(from.add(piece).read());
                // Without this, the optimiser makes one move of them again.
                super::word::in_order();
            }
            (to.add(pieces).cast::<u8>()).copy_from_nonoverlapping(from.add(pieces).cast(), rest);
        }
        self.state.add(FILLED, Release);
    }

    /// Fills it with what `finish` makes of `start`, without a copy on the stack. If `finish`
    /// fails, it stays empty.
    ///
    /// # Safety
    ///
    /// As for [`fill`](Self::fill).
    #[inline(always)]
    pub unsafe fn build(&self, start: &T, finish: impl FnOnce(&mut T) -> Option<()>) -> Option<()> {
        // SAFETY: readers leave an empty cell alone, and the caller is the only writer.
        let place = unsafe { &mut *self.value.get() };
        finish(place.write(*start))?;
        self.state.add(FILLED, Release);
        Some(())
    }

    /// # Safety
    ///
    /// The cell is filled, and no writer runs while the reference lives.
    #[inline(always)]
    pub unsafe fn get(&self) -> &T {
        // SAFETY: the caller's promise.
        unsafe { (*self.value.get()).assume_init_ref() }
    }
}

/// One reader of a filled [`TryCell`].
pub struct Borrowed<'a, T>(&'a TryCell<T>);

impl<T: Copy> Deref for Borrowed<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: it was filled, and `clear` fails while this reader is counted.
        unsafe { self.0.get() }
    }
}

impl<T> Drop for Borrowed<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.state.add(READER.wrapping_neg(), Release);
    }
}
