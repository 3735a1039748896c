//! Printing through the kernel's callback.

use core::ffi::{c_char, c_int, c_void};
use core::fmt::{self, Display, Write};

use crate::claim::{Cpu, pmu};
use crate::counts::Counts;
use crate::error::{Error, status};
use crate::plan::Plan;
use crate::status::{BAREPMU_NULL_POINTER, BAREPMU_WRITE_FAILED};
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
