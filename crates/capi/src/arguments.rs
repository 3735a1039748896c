//! Checks what C passes in, as far as that can be done.

use core::ffi::{c_char, c_int};
use core::ptr::NonNull;
use core::slice;

use crate::status::{BAREPMU_BAD_OPTION, BAREPMU_MISALIGNED, BAREPMU_NULL_POINTER};

/// Refuses a pointer that is null or misaligned.
#[inline(always)]
pub(crate) fn checked<T>(pointer: *const T) -> Result<NonNull<T>, c_int> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(BAREPMU_NULL_POINTER)?;
    match pointer.is_aligned() {
        true => Ok(pointer),
        false => Err(BAREPMU_MISALIGNED),
    }
}

/// Applies `check` to a pointer that may be null.
#[inline(always)]
pub(crate) fn optional<T, U>(
    pointer: *const T,
    check: impl FnOnce(*const T) -> Result<U, c_int>,
) -> Result<Option<U>, c_int> {
    (!pointer.is_null()).then(|| check(pointer)).transpose()
}

/// The settings at `pointer`, or the defaults if it is null.
///
/// # Safety
///
/// The contract.
pub(crate) unsafe fn settings<T: Default>(pointer: *const T) -> Result<T, c_int> {
    // SAFETY: the contract, and the pointer has been checked.
    let read = |pointer: NonNull<T>| unsafe { pointer.read() };
    Ok(optional(pointer, checked)?.map(read).unwrap_or_default())
}

/// Refuses what only a later version could understand.
#[inline(always)]
pub(crate) fn understood(unknown_flags: u32, reserved: &[usize]) -> Result<(), c_int> {
    match unknown_flags == 0 && reserved.iter().all(|&word| word == 0) {
        true => Ok(()),
        false => Err(BAREPMU_BAD_OPTION),
    }
}

/// The bytes of a C string, or the first `limit` of them.
///
/// # Safety
///
/// The contract.
pub(crate) unsafe fn text<'a>(start: *const c_char, limit: usize) -> Result<&'a [u8], c_int> {
    let start = checked(start)?.cast::<u8>();
    // SAFETY: nothing is read past the zero that the contract promises.
    unsafe {
        let length = (0..limit).find(|&at| start.add(at).read() == 0);
        Ok(slice::from_raw_parts(
            start.as_ptr(),
            length.unwrap_or(limit),
        ))
    }
}
