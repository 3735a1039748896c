//! Printing through the kernel's callback, or into its memory.

use core::ffi::{c_char, c_int, c_void};
use core::fmt::{self, Display, Write};

use crate::arguments::checked;
use crate::claim::{Cpu, pmu};
use crate::counts::Counts;
use crate::error::{Error, status};
use crate::plan::Plan;
use crate::status::{BAREPMU_NAME_TOO_LONG, BAREPMU_NULL_POINTER, BAREPMU_WRITE_FAILED};
use crate::storage::stored;

/// Prints `length` bytes, which do not end with a zero, and returns 0. Any other result ends the
/// printing with `BAREPMU_WRITE_FAILED`. `context` is only passed on.
pub type WriteFn = Option<
    unsafe extern "C" fn(context: *mut c_void, bytes: *const c_char, length: usize) -> c_int,
>;

pub(crate) struct Console {
    write: unsafe extern "C" fn(*mut c_void, *const c_char, usize) -> c_int,
    context: *mut c_void,
}

impl Console {
    /// # Safety
    ///
    /// The contract.
    pub(crate) unsafe fn new(write: WriteFn, context: *mut c_void) -> Result<Self, c_int> {
        let write = write.ok_or(BAREPMU_NULL_POINTER)?;
        Ok(Self { write, context })
    }

    pub(crate) fn line(mut self, value: &impl Display) -> Result<(), c_int> {
        written(writeln!(self, "{value}"))
    }
}

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: `new` was promised a callback that takes this context.
        let result = unsafe { (self.write)(self.context, text.as_ptr().cast(), text.len()) };
        (result == 0).then_some(()).ok_or(fmt::Error)
    }
}

/// Text in the kernel's memory, which always ends with a zero.
pub(crate) struct Buffer {
    /// Where the zero is.
    end: *mut u8,
    /// The bytes after it.
    room: usize,
}

impl Buffer {
    /// # Safety
    ///
    /// The contract, for `bytes` bytes and for as long as the result is used.
    pub(crate) unsafe fn new(start: *mut c_char, bytes: usize) -> Result<Self, c_int> {
        let end = checked(start)?.as_ptr().cast::<u8>();
        let room = bytes.checked_sub(1).ok_or(BAREPMU_NAME_TOO_LONG)?;
        // SAFETY: there is at least one byte.
        unsafe { end.write(0) };
        Ok(Self { end, room })
    }
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let length = text.len().min(self.room);
        // SAFETY: `new` was promised the byte at `end`, and `room` more.
        unsafe {
            self.end.copy_from_nonoverlapping(text.as_ptr(), length);
            self.end = self.end.add(length);
            self.end.write(0);
        }
        self.room -= length;
        (length == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

pub(crate) fn written<T>(result: Result<T, fmt::Error>) -> Result<T, c_int> {
    result.map_err(|_| BAREPMU_WRITE_FAILED)
}

/// Prints a table like that of `perf stat`. Like all that is printed, it ends with a newline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_counts(
    counts: *const Counts,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(stored(counts)?) })
}

/// Prints what went wrong, in one line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_error(
    error: *const Error,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(stored(error)?) })
}

/// Prints each event's counter, and the register values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_plan(
    plan: *const Plan,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(stored(plan)?) })
}

/// Prints the name of the model that `cpu` has claimed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_model(
    cpu: *const Cpu,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(&pmu(cpu)?.model()) })
}
