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
    /// Thousands of ticks in a second of the clock that stamps the samples, if that is known.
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
    /// The page that holds its lowest segment or, for a relocatable object, its .text.
    start: u64,
    /// They must cover its code.
    bytes: u64,
    /// When it was put there, by `barepmu_sampler_now`. Stamped samples from before then keep the
    /// image that it replaces. Without this, drain the rings first.
    since: u64,
    /// Where `code` runs.
    code_address: u64,
    /// The name by which the report finds its file.
    name: *const c_char,
    /// Code to take a check value of, so that another build is noticed. The loader's copy will do.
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
        let name = name_at(name)?;
        written(Log::new(Console::new(write, context)?).task(task, name))
    })
}

/// Says that `task` now runs `program`, and has no other image. Call it at each exec, and for the
/// child of a fork.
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

/// Says where an image is for every task, as a kernel module is. It replaces those that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_log_map(
    image: *const Mapping,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { written(Log::new(Console::new(write, context)?).map(&mapping(image)?)) })
}

/// Says where one more image is for one task, as a shared library is.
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
