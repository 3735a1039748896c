//! The time that a task or a count took.

use core::ffi::{c_int, c_void};

use crate::arguments::checked;
use crate::claim::{Cpu, pmu};
use crate::console::{Console, WriteFn};
use crate::counts::{Counts, quality};
use crate::error::{brief, status};
use crate::status::BAREPMU_NOT_COUNTED;
use crate::storage::stored;
use crate::task::Task;

/// Times flag: `user` and `system` are known, because the kernel calls `barepmu_kernel_entry`.
pub const BAREPMU_HAS_MODES: u32 = 1;
/// Times flag: `elapsed` is known. It never is on MIPS, whose clock wraps too soon.
pub const BAREPMU_HAS_ELAPSED: u32 = 2;

/// A task's times, in ticks. A field that is not known is 0.
#[repr(C)]
pub struct Times {
    /// The time for which it has been on a CPU.
    running: u64,
    /// The part of `running` that it spent in user mode.
    user: u64,
    /// The part of `running` that it spent in the kernel.
    system: u64,
    /// The time since its first time slice began, waits included.
    elapsed: u64,
    /// The number of times that it was switched in.
    switches: u64,
    /// `BAREPMU_HAS_MODES` and `BAREPMU_HAS_ELAPSED`.
    flags: u32,
    /// `BAREPMU_EXACT`, or `BAREPMU_PARTIAL` if some of its time went uncounted, as on a CPU with
    /// no claim.
    quality: u32,
    reserved: [u64; 4],
}

/// Gives the task's times as of the last hook that ran in it, whether or not it has a plan. It
/// never waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_task_times(task: *mut Task, times: *mut Times) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (place, times) = (checked(times)?, brief(stored(task)?.times())?);
        place.write(Times {
            running: times.running,
            user: times.user.unwrap_or(0),
            system: times.system.unwrap_or(0),
            elapsed: times.elapsed.unwrap_or(0),
            switches: times.switches,
            flags: times.user.map_or(0, |_| BAREPMU_HAS_MODES)
                | times.elapsed.map_or(0, |_| BAREPMU_HAS_ELAPSED),
            quality: quality(times.exact),
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Gives the ticks that had passed since counting began, for counts of the whole CPU. For those of
/// a task or a region, and for sums, it returns `BAREPMU_NOT_COUNTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_elapsed(counts: *const Counts, ticks: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(ticks)?.write(stored(counts)?.elapsed().ok_or(BAREPMU_NOT_COUNTED)?);
        Ok(())
    })
}

/// Sets `rate` to the number of ticks in a second, or to 0 if the CPU does not tell it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_ticks_per_second(cpu: *const Cpu, rate: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(rate)?.write(pmu(cpu)?.ticks_per_second().unwrap_or(0));
        Ok(())
    })
}

/// Prints what `barepmu_print_counts` does, and then the elapsed time. That is in seconds, or in
/// ticks if `ticks_per_second` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_stat(
    counts: *const Counts,
    ticks_per_second: u64,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Console::new(write, context)?.line(&stored(counts)?.stat(ticks_per_second))
    })
}

/// Prints a task's counts if it has a plan, how often it was switched in, and its times. Those are
/// in seconds, or in ticks if `ticks_per_second` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_task_stat(
    task: *mut Task,
    ticks_per_second: u64,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        // In two steps, since `Task::stat` would take too much stack beneath the callback's frames.
        let task = stored(task)?;
        let times = brief(task.times())?;
        if let Ok(counts) = &task.counts() {
            Console::new(write, context)?.line(counts)?;
        }
        Console::new(write, context)?.line(&times.stat(ticks_per_second))
    })
}
