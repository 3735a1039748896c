//! A guest's registers as bytes, for migration.

use core::ffi::{c_int, c_void};
use core::{ptr, slice};

use barepmu::guest::SnapshotError;

use super::{Guest, either, give};
use crate::arguments::checked;
use crate::error::status;
use crate::status::{
    BAREPMU_BAD_SNAPSHOT, BAREPMU_BUFFER_TOO_SMALL, BAREPMU_GUEST_RUNNING, BAREPMU_NEWER_SNAPSHOT,
    BAREPMU_WRONG_MODEL,
};
use crate::storage::{stored, stored_mut};

/// Memory of this many bytes holds any snapshot, also of a later version.
pub const BAREPMU_SNAPSHOT_BYTES: usize = 4096;

fn status_of(error: SnapshotError) -> c_int {
    match error {
        SnapshotError::GuestRunning => BAREPMU_GUEST_RUNNING,
        SnapshotError::UnknownVersion { .. } => BAREPMU_NEWER_SNAPSHOT,
        SnapshotError::WrongModel => BAREPMU_WRONG_MODEL,
        _ => BAREPMU_BAD_SNAPSHOT,
    }
}

/// Writes a snapshot of the guest's registers to `bytes`, which has room for `size` bytes, and sets
/// `length` to the number written. A snapshot means the same on every host, and every later version
/// will load it. The guest must not be entered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_save(
    guest: *const Guest,
    bytes: *mut c_void,
    size: usize,
    length: *mut usize,
) -> c_int {
    // SAFETY: the contract, and no more than `size` bytes are written.
    unsafe {
        give(length, || {
            let place = checked(bytes.cast::<u8>())?;
            match &either!(stored(guest)?, it => it.save()) {
                Ok(snapshot) if snapshot.len() > size => Err(BAREPMU_BUFFER_TOO_SMALL),
                Ok(snapshot) => {
                    ptr::copy_nonoverlapping(snapshot.as_ptr(), place.as_ptr(), snapshot.len());
                    Ok(snapshot.len())
                }
                Err(error) => Err(status_of(*error)),
            }
        })
    }
}

/// Restores the guest's registers from the `length` bytes of a snapshot that `barepmu_guest_save`
/// wrote. If it fails, the guest is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_load(
    guest: *mut Guest,
    bytes: *const c_void,
    length: usize,
) -> c_int {
    // SAFETY: the contract. A length past that of any snapshot is refused just as one byte too many is.
    status(|| unsafe {
        let start = checked(bytes.cast::<u8>())?.as_ptr();
        let bytes = slice::from_raw_parts(start, length.min(BAREPMU_SNAPSHOT_BYTES + 1));
        either!(stored_mut(guest)?, it => it.load(bytes)).map_err(status_of)
    })
}
