//! A value that many read and one replaces, where nobody ever waits.

#![allow(unsafe_code)]

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::word::AtomicU32;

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

    /// Runs `read` unless the cell is empty or being written.
    #[inline]
    pub fn read<U>(&self, read: impl FnOnce(&T) -> U) -> Option<U> {
        let filled = self.state.fetch_add(READER, Acquire) & FILLED != 0;
        // SAFETY: it is filled, and `clear` fails while we are counted as a reader.
        let result = filled.then(|| read(unsafe { self.get() }));
        self.state.fetch_sub(READER, Release);
        result
    }

    /// Empties the cell, unless it is being read.
    #[inline]
    pub fn clear(&self) -> bool {
        match self.state.compare_exchange(FILLED, 0, Acquire, Relaxed) {
            Ok(_) => true,
            Err(state) => state & FILLED == 0,
        }
    }

    /// # Safety
    ///
    /// `clear` has succeeded, and no other writer has run since or runs now.
    #[inline]
    pub unsafe fn fill(&self, value: &T) {
        // SAFETY: readers leave an empty cell alone, and the caller is the only writer.
        unsafe {
            self.value
                .get()
                .cast::<T>()
                .copy_from_nonoverlapping(value, 1)
        };
        self.state.fetch_or(FILLED, Release);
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
        self.state.fetch_or(FILLED, Release);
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
