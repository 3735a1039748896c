//! Printing the lines that `barepmu report` reads.

use core::ffi::{c_char, c_int, c_void};
use core::{ptr, slice};

use barepmu::sample::{self, Log};

use crate::arguments::{checked, optional, settings, text, understood};
use crate::console::{Console, WriteFn, written};
use crate::error::status;
use crate::plan::Plan;
use crate::sampling::Sampler;
use crate::storage::stored;

/// What the report needs to match the running kernel with its file. Zero is the default of every
/// field.
#[repr(C)]
pub struct Image {
    /// How far above its link address the kernel runs. The report finds whole pages by itself.
    load_offset: u64,
    /// Code to take a check value of, usually all of .text, so that another build is noticed.
    code: *const c_void,
    code_bytes: usize,
    reserved: [usize; 8],
}

impl Default for Image {
    fn default() -> Self {
        Self {
            load_offset: 0,
            code: ptr::null(),
            code_bytes: 0,
            reserved: [0; 8],
        }
    }
}

/// What one drain took out of a ring.
#[repr(C)]
pub struct Drained {
    samples: usize,
    /// The samples dropped since the last drain, nearly always because the ring was full.
    lost: u32,
    /// How often since the last drain a period was found too short.
    throttled: u32,
    reserved: [usize; 4],
}

/// Marks the start of a boot. Call it once, before the log's other calls. `image` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_boot(
    image: *const Image,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract, which covers the code's bytes.
    status(|| unsafe {
        let given = settings(image)?;
        understood(0, &given.reserved)?;
        let mut image = sample::Image::new();
        if given.load_offset != 0 {
            image = image.load_offset(given.load_offset);
        }
        if given.code_bytes != 0 {
            let code = checked(given.code.cast::<u8>())?;
            image = image.code(slice::from_raw_parts(code.as_ptr(), given.code_bytes));
        }
        written(Log::new(Console::new(write, context)?).boot(&image))
    })
}

/// Names the events of the samples that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_events(
    plan: *const Plan,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { written(Log::new(Console::new(write, context)?).events(stored(plan)?)) })
}

/// Names the events of one task, where tasks run different plans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_task_events(
    task: u32,
    plan: *const Plan,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        written(Log::new(Console::new(write, context)?).task_events(task, stored(plan)?))
    })
}

/// Names a task. The name ends after 255 bytes, or where it stops being UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_task(
    task: u32,
    name: *const c_char,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let name = text(name, 255)?.utf8_chunks().next();
        let name = name.map_or("", |chunk| chunk.valid());
        written(Log::new(Console::new(write, context)?).task(task, name))
    })
}

/// Prints and frees the samples that wait. Any CPU may call it, while samples arrive. If `write`
/// fails, the rest stay in the ring. `drained` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_drain(
    sampler: *mut Sampler,
    drained: *mut Drained,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (&(_, ring), drained) = (stored(sampler)?, optional(drained, checked)?);
        let taken = written(Log::new(Console::new(write, context)?).drain(ring))?;
        if let Some(drained) = drained {
            drained.write(Drained {
                samples: taken.samples,
                lost: taken.lost,
                throttled: taken.throttled,
                reserved: [0; 4],
            });
        }
        Ok(())
    })
}
