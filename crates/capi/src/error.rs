//! Turns a failure into a status, and keeps its details for printing.

use core::ffi::c_int;
use core::fmt;

use crate::arguments::optional;
use crate::status::{BAREPMU_OK, meaning, status_of};
use crate::storage::{Kind, Slot};

/// The details of a failure, such as the events that clash. A call that takes one fills it when
/// it fails, and leaves it alone otherwise. It may be copied.
#[repr(C)]
pub struct Error {
    opaque: [u64; 32],
}

impl Kind for Error {
    type Value = Failure;
    const TAG: [u8; 4] = *b"bpEr";
}

#[derive(Clone, Copy)]
pub(crate) enum Failure {
    Status(c_int),
    Library(barepmu::Error),
}

impl Failure {
    #[inline(always)]
    pub(crate) fn status(self) -> c_int {
        match self {
            Self::Status(status) => status,
            Self::Library(error) => status_of(&error),
        }
    }
}

impl From<c_int> for Failure {
    fn from(status: c_int) -> Self {
        Self::Status(status)
    }
}

impl From<barepmu::Error> for Failure {
    fn from(error: barepmu::Error) -> Self {
        Self::Library(error)
    }
}

impl From<barepmu::PlanError> for Failure {
    fn from(error: barepmu::PlanError) -> Self {
        Self::Library(error.into())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => f.write_str(meaning(*status).to_str().unwrap_or_default()),
            Self::Library(error) => error.fmt(f),
        }
    }
}

/// Drops the details of the library's error.
pub(crate) fn brief<T>(result: Result<T, barepmu::Error>) -> Result<T, c_int> {
    result.map_err(|error| status_of(&error))
}

/// The status of `call`.
#[inline(always)]
pub(crate) fn status(call: impl FnOnce() -> Result<(), c_int>) -> c_int {
    call().err().unwrap_or(BAREPMU_OK)
}

/// The status of `call`, whose failure is kept in `error` unless that is null.
///
/// # Safety
///
/// The contract.
#[inline(always)]
pub(crate) unsafe fn detailed(
    error: *mut Error,
    call: impl FnOnce() -> Result<(), Failure>,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let slot = unsafe { optional(error, |error| Slot::at(error)) }?;
        call().map_err(|failure| {
            if let Some(slot) = slot {
                // SAFETY: the contract: no other call uses storage that this one fills.
                unsafe { slot.put(failure) };
            }
            failure.status()
        })
    })
}
