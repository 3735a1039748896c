//! Counts that follow a thread.

use core::ffi::c_int;
use core::ptr;

use crate::counts::Counts;
use crate::error::{Error, brief, detailed, status};
use crate::plan::Plan;
use crate::status::status_of;
use crate::storage::{Kind, Slot, stored};

/// One thread's plan and sums, for `barepmu_switch`. Any CPU may use it. It must stay where
/// `barepmu_task_init` found it: a copy, as `fork` makes, needs that call again.
#[repr(C)]
pub struct Task {
    opaque: [u64; 192],
}

impl Kind for Task {
    type Value = barepmu::Task;
    const TAG: [u8; 4] = *b"bpTk";
    const STAYS_PUT: bool = true;
}

/// Room for a task's plan and sums on one more kind of core. It must stay where
/// `barepmu_task_plan_init` found it.
#[repr(C)]
pub struct TaskPlan {
    opaque: [u64; 192],
}

impl Kind for TaskPlan {
    type Value = barepmu::TaskPlan;
    const TAG: [u8; 4] = *b"bpTq";
    const STAYS_PUT: bool = true;
}

/// Prepares `task`, which must not be switched in. It counts nothing until it is given a plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_init(task: *mut Task) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::at(task)?.try_fill(|place| {
            // A constant goes straight to its place, and not through the stack.
            place.write(const { barepmu::Task::new() });
            Ok(())
        })
    })
}

/// Counts `plan` and the task's time from zero, beginning when the task is next switched in. The
/// plan is copied. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_assign(
    task: *mut Task,
    plan: *const Plan,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe { detailed(error, || Ok(stored(task)?.assign(stored(plan)?)?)) }
}

/// Prepares `room`, which no task may be using, for `barepmu_task_assign_also`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_plan_init(room: *mut TaskPlan) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::at(room)?.try_fill(|place| {
            place.write(const { barepmu::TaskPlan::new() });
            Ok(())
        })
    })
}

/// Adds a plan of the same events for another kind of core, as on big.LITTLE. The task's counts are
/// then the sum over its plans. `room` must serve no other task, and must not be freed or prepared
/// again, until this one is freed or has been successfully assigned anew or cleared. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_assign_also(
    task: *mut Task,
    plan: *const Plan,
    room: *mut TaskPlan,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract, and the promise about `room`.
    unsafe {
        detailed(error, || {
            Ok(stored(task)?.assign_also(stored(plan)?, stored(room)?)?)
        })
    }
}

/// Measures only the task's time, from zero, beginning when it is next switched in. This takes no
/// counter, but each CPU needs a claim, for which `barepmu_claim_ticks` is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_assign_clock(task: *mut Task) -> c_int {
    // SAFETY: the contract.
    status(|| brief(unsafe { stored(task) }?.assign_clock()))
}

/// Drops the task's plan, counts and time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_clear(task: *mut Task) -> c_int {
    // SAFETY: the contract.
    status(|| brief(unsafe { stored(task) }?.clear()))
}

/// Unless `allow` is 0, lets the task read its counters from user mode, from its next time slice
/// on. It has no effect on MIPS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_allow_user_reads(task: *mut Task, allow: c_int) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(task) }.map(|task| task.allow_user_reads(allow != 0)))
}

/// Gives the totals as of the task's last switch or tick. It never waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_counts(task: *mut Task, counts: *mut Counts) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::output(counts)?.try_fill(|place| {
            // A result that is moved out would take its room on RV32's stack twice.
            let result = stored(task)?.counts();
            ptr::copy_nonoverlapping(result.as_ref().map_err(status_of)?, place.as_mut_ptr(), 1);
            Ok(())
        })
    })
}

/// Adds the totals and the time of `child` to those of `task`. The two must have the same plan, or
/// both must have been given `barepmu_task_assign_clock`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_absorb(task: *mut Task, child: *mut Task) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { brief(stored(task)?.absorb(stored(child)?)) })
}
