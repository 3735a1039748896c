//! Building a large result where the caller wants it.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;

/// The value that `start` makes, after `finish` has changed it.
///
/// A local that is changed through a reference and then returned is on the stack twice. One that
/// a single call writes from nothing is not: the optimiser hands that call the caller's result.
#[inline(always)]
pub fn in_place<T>(start: impl FnOnce() -> T, finish: impl FnOnce(&mut T)) -> T {
    #[inline(never)]
    fn build<T>(
        place: &mut MaybeUninit<T>,
        start: impl FnOnce() -> T,
        finish: impl FnOnce(&mut T),
    ) {
        finish(place.write(start()));
    }

    let mut place = MaybeUninit::uninit();
    build(&mut place, start, finish);
    // SAFETY: `build` has written it, and `finish` could only put another `T` there.
    unsafe { place.assume_init() }
}

/// Replaces a result with an error. The new result passes through this frame, not the caller's.
#[cold]
#[inline(never)]
pub fn refuse<T, E: Copy>(result: &mut Result<T, E>, error: &E) {
    *result = Err(*error);
}
