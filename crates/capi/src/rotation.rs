//! Counting more events than there are counters.

use core::cell::UnsafeCell;
use core::ffi::{c_char, c_int, c_void};
use core::fmt::Write;
use core::mem::MaybeUninit;

use barepmu::{Quality, Split};

use crate::arguments::{checked, optional};
use crate::buffer::Buffer;
use crate::claim::{Cpu, pmu};
use crate::console::{Console, WriteFn};
use crate::counting::WorkFn;
use crate::counts::quality_of;
use crate::error::{Error, Failure, brief, detailed, status};
use crate::plan::request_of;
use crate::status::{
    BAREPMU_NAME_TOO_LONG, BAREPMU_NO_SUCH_EVENT, BAREPMU_NOT_COUNTED, BAREPMU_NULL_POINTER,
};
use crate::storage::{Kind, Slot, stored};

/// The most plans that a `barepmu_rotation_t` holds.
pub const BAREPMU_ROTATION_PLANS: usize = 16;

/// Plans that take turns on the counters, and what they have counted. It serves one CPU at a time,
/// and any CPU may read it. It must stay where `barepmu_rotation_init` found it.
#[repr(C)]
pub struct Rotation {
    opaque: [u64; 3072],
}

impl Kind for Rotation {
    type Value = RotationState;
    const TAG: [u8; 4] = *b"bpRo";
    const STAYS_PUT: bool = true;
}

/// cbindgen:ignore
type Plans = barepmu::Rotation<BAREPMU_ROTATION_PLANS>;

pub(crate) struct RotationState {
    plans: Plans,
    /// The stack has no room for it. It is used only within one call, while its request is alive.
    split: UnsafeCell<MaybeUninit<Split<'static>>>,
}

/// The count of one event of a `barepmu_rotation_t`.
#[repr(C)]
pub struct Count {
    /// With `BAREPMU_SCALED` this is the estimate for the whole run. Otherwise it equals `raw`.
    value: u64,
    /// What the counters saw.
    raw: u64,
    /// With `BAREPMU_SCALED`, the ticks for which the event was on a counter. Otherwise it is 0.
    running: u64,
    /// With `BAREPMU_SCALED`, the ticks of the whole run. Otherwise it is 0.
    elapsed: u64,
    /// `BAREPMU_EXACT`, `BAREPMU_SCALED` or `BAREPMU_PARTIAL`.
    quality: u32,
    reserved: [u32; 7],
}

/// # Safety
///
/// The contract, for all of `'a`.
#[inline(always)]
pub(crate) unsafe fn rotation_of<'a>(rotation: *const Rotation) -> Result<&'a Plans, c_int> {
    // SAFETY: the caller's promise, passed on.
    Ok(&unsafe { stored(rotation) }?.plans)
}

/// Prepares `rotation`, which must not be counting. It has no plans yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_init(rotation: *mut Rotation) -> c_int {
    // SAFETY: the contract. The split needs no value.
    status(|| unsafe {
        Slot::at(rotation)?.try_fill(|place| {
            // A constant goes straight to its place, and not through the stack.
            (&raw mut (*place.as_mut_ptr()).plans).write(const { Plans::new() });
            Ok(())
        })
    })
}

/// Divides a request such as "stat,topdown" into plans for the model that `cpu` has claimed, and
/// gives them to `rotation` in place of any that it had. Events in braces stay together. If the
/// request is refused or the rotation is counting, the rotation is as it was. Any CPU may call it,
/// but only one at a time for the same rotation. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_assign(
    rotation: *mut Rotation,
    cpu: *const Cpu,
    request: *const c_char,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract: no other call is using the split. It is read only once it has been made.
    unsafe {
        let checked = optional(error, checked)
            .and_then(|_| Ok((stored(rotation)?, pmu(cpu)?, request_of(request)?)));
        let (state, pmu, request) = match checked {
            Ok(arguments) => arguments,
            Err(status) => return refuse(status, error),
        };
        let place = &mut *state.split.get();
        match (pmu.model()).split_in(place, request, move |why| refuse(why, error)) {
            Ok(()) => take_plans(state, error),
            Err(status) => status,
        }
    }
}

/// It stays a call, since the frame above planning has no room for a failure.
///
/// # Safety
///
/// The contract.
#[cold]
#[inline(never)]
unsafe fn refuse(why: impl Into<Failure>, error: *mut Error) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { detailed(error, || Err(why.into())) }
}

/// It stays a call, as `refuse` does.
///
/// # Safety
///
/// The contract, and the split has just been made.
#[inline(never)]
unsafe fn take_plans(state: &RotationState, error: *mut Error) -> c_int {
    // SAFETY: the caller's promise.
    unsafe {
        detailed(error, || {
            Ok(state.plans.assign((*state.split.get()).assume_init_ref())?)
        })
    }
}

/// Counts the plans of `rotation` from zero, for the whole CPU, moving to the next at each
/// `barepmu_tick`. The rotation must not be freed until it is stopped. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_start_rotation(
    cpu: *mut Cpu,
    rotation: *mut Rotation,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract, and the promise about `rotation`.
    unsafe {
        detailed(error, || {
            Ok(pmu(cpu)?.start_rotation(rotation_of(rotation)?)?)
        })
    }
}

/// Ends the rotation that is running. Its counts stay in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_stop_rotation(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| brief(unsafe { pmu(cpu) }?.stop_rotation()))
}

/// Runs `work(context)` once for each plan of `rotation`, which then holds exact counts. The work
/// should do the same each time. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rerun(
    cpu: *mut Cpu,
    rotation: *mut Rotation,
    work: WorkFn,
    context: *mut c_void,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        detailed(error, || {
            // A copy, since `work` may release the counters and claim them again.
            let pmu = *pmu(cpu)?;
            let work = work.ok_or(BAREPMU_NULL_POINTER)?;
            Ok(pmu.rerun(rotation_of(rotation)?, || work(context))?)
        })
    }
}

/// Gives one event's count as of the end of the last turn, or `BAREPMU_NOT_COUNTED` if its plan has
/// not had a turn. Past the last event it returns `BAREPMU_NO_SUCH_EVENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_get(
    rotation: *const Rotation,
    event: usize,
    count: *mut Count,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let place = checked(count)?;
        let count = rotation_of(rotation)?.get(event);
        let count = count.ok_or(BAREPMU_NO_SUCH_EVENT)?;
        let (running, elapsed) = match count.quality {
            Quality::Scaled {
                running, elapsed, ..
            } => (running, elapsed),
            _ => (0, 0),
        };
        place.write(Count {
            value: count.value().ok_or(BAREPMU_NOT_COUNTED)?,
            raw: count.raw,
            running,
            elapsed,
            quality: quality_of(count.quality),
            reserved: [0; 7],
        });
        Ok(())
    })
}

/// Copies one event's name, and a zero, to the `bytes` bytes at `name`. If they do not fit, it
/// returns `BAREPMU_NAME_TOO_LONG`, and leaves as much of the name as fits before a zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_name(
    rotation: *const Rotation,
    event: usize,
    name: *mut c_char,
    bytes: usize,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let mut name = Buffer::new(name, bytes)?;
        let count = rotation_of(rotation)?.get(event);
        let count = count.as_ref().ok_or(BAREPMU_NO_SUCH_EVENT)?;
        write!(name, "{}", count.label).map_err(|_| BAREPMU_NAME_TOO_LONG)
    })
}

/// Prints a table like that of `barepmu_print_counts`, with each estimate's share of the time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_rotation(
    rotation: *const Rotation,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(rotation_of(rotation)?) })
}
