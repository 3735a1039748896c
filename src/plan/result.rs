//! Building a large result where the caller wants it.

use core::mem::MaybeUninit;

/// The value that `start` makes, after `finish` has changed it.
///
/// A local that is changed through a reference and then returned is on the stack twice, which
/// would take planning over its limit. One that a single call writes from nothing is not, since
/// the optimiser hands that call the caller's result. So `build` has to stay a call, and this
/// function beside it, where the optimiser sees that the reference returned is to `place`.
#[inline(never)]
pub fn build_result<T: Copy>(start: impl FnOnce() -> T, finish: impl FnOnce(&mut T)) -> T {
    #[inline(never)]
    fn build<T>(
        place: &mut MaybeUninit<T>,
        start: impl FnOnce() -> T,
        finish: impl FnOnce(&mut T),
    ) -> &T {
        let value = place.write(start());
        finish(value);
        value
    }

    *build(&mut MaybeUninit::uninit(), start, finish)
}

/// Replaces a result with an error. The new result passes through this frame, not the caller's.
#[cold]
#[inline(never)]
pub fn refuse<T, E: Copy>(result: &mut Result<T, E>, error: &E) {
    *result = Err(*error);
}
