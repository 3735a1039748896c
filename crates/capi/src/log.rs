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
    /// Some of the kernel's code, usually all of .text. The log records a check value of it, so
    /// that the report notices a file from another build.
    code: *const c_void,
    code_bytes: usize,
    /// The rate in kHz of the clock that stamps the samples, or 0 if it is not known.
    clock_khz: usize,
    reserved: [usize; 7],
}

impl Default for Image {
    fn default() -> Self {
        Self {
            load_offset: 0,
            code: ptr::null(),
            code_bytes: 0,
            clock_khz: 0,
            reserved: [0; 7],
        }
    }
}

/// A program, shared library or module in memory. Only `start`, `bytes` and `name` are needed.
#[repr(C)]
pub struct Mapping {
    /// The address of the page that holds its lowest segment or, for a relocatable object, its
    /// .text.
    start: u64,
    /// The length of the mapping from `start`, which must cover all of its code.
    bytes: u64,
    /// The time at which it was mapped, from `barepmu_sampler_now`. Samples that were stamped
    /// before then are still attributed to the image that it replaces. If you leave this 0, drain
    /// the rings before you log the mapping.
    since: u64,
    /// The address at which the bytes of `code` run.
    code_address: u64,
    /// The name by which the report finds its file.
    name: *const c_char,
    /// Some of its code, of which the log records a check value so that the report notices a file
    /// from another build. It may point to the loader's copy.
    code: *const c_void,
    code_bytes: usize,
    reserved: [usize; 5],
}

/// # Safety
///
/// The contract, which covers the code's bytes.
unsafe fn mapping<'a>(given: *const Mapping) -> Result<sample::Mapping<'a>, c_int> {
    // SAFETY: the caller's promise, and each pointer is checked.
    unsafe {
        let given = checked(given)?.as_ref();
        understood(0, &given.reserved)?;
        let end = given.start.saturating_add(given.bytes);
        let mut mapping = sample::Mapping::new(name_at(given.name)?, given.start..end);
        if given.code_bytes != 0 {
            mapping = mapping.code(given.code_address, bytes(given.code, given.code_bytes)?);
        }
        Ok(match given.since {
            0 => mapping,
            time => mapping.since(time),
        })
    }
}

/// A name ends after 255 bytes, or where it stops being UTF-8.
///
/// # Safety
///
/// The contract.
unsafe fn name_at<'a>(name: *const c_char) -> Result<&'a str, c_int> {
    // SAFETY: the caller's promise, passed on.
    let first = unsafe { text(name, 255) }?.utf8_chunks().next();
    Ok(first.map_or("", |chunk| chunk.valid()))
}

/// # Safety
///
/// Unless `start` is null, `length` bytes can be read there.
unsafe fn bytes<'a>(start: *const c_void, length: usize) -> Result<&'a [u8], c_int> {
    // SAFETY: the caller's promise, and the pointer has been checked.
    Ok(unsafe { slice::from_raw_parts(checked(start.cast::<u8>())?.as_ptr(), length) })
}

/// What one drain took out of a ring.
#[repr(C)]
pub struct Drained {
    samples: usize,
    /// The samples dropped since the last drain, nearly always because the ring was full.
    lost: u32,
    /// How often since the last drain a period was lengthened, because its samples came too close
    /// together.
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
        let rate = (given.clock_khz as u64).saturating_mul(1000);
        let mut image = sample::Image::new().ticks_per_second(rate);
        if given.load_offset != 0 {
            image = image.load_offset(given.load_offset);
        }
        if given.code_bytes != 0 {
            image = image.code(bytes(given.code, given.code_bytes)?);
        }
        written(Log::new(Console::new(write, context)?).boot(&image))
    })
}

/// Logs the names of the events of `plan`, which the samples that follow are of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_events(
    plan: *const Plan,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { written(Log::new(Console::new(write, context)?).events(stored(plan)?)) })
}

/// Logs the names of the events of one task's `plan`. Use it where tasks run different plans.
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
        let name = name_at(name)?;
        written(Log::new(Console::new(write, context)?).task(task, name))
    })
}

/// Logs that `task` now runs `program`, and that its earlier images are gone. Call it at each exec,
/// and for the child of a fork.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_exec(
    task: u32,
    program: *const Mapping,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        written(Log::new(Console::new(write, context)?).exec(task, &mapping(program)?))
    })
}

/// Logs where an image lies that all tasks share, such as a kernel module. It replaces the images
/// that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_map(
    image: *const Mapping,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { written(Log::new(Console::new(write, context)?).map(&mapping(image)?)) })
}

/// Logs where a further image of one task lies, such as a shared library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_task_map(
    task: u32,
    image: *const Mapping,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        written(Log::new(Console::new(write, context)?).task_map(task, &mapping(image)?))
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
        let (ring, drained) = (stored(sampler)?.ring, optional(drained, checked)?);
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
