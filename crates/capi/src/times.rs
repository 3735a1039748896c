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

/// Times flag: `user` and `system` are known, since the kernel calls `barepmu_kernel_entry`.
pub const BAREPMU_HAS_MODES: u32 = 1;
/// Times flag: `elapsed` is known, which it is not on MIPS.
pub const BAREPMU_HAS_ELAPSED: u32 = 2;

/// A task's time, in ticks of the time-stamp counter, the time base or Count. What is not known is 0.
#[repr(C)]
pub struct Times {
    /// Its time on a CPU, and the two parts of that.
    running: u64,
    user: u64,
    system: u64,
    /// The time since its first time slice began, waits included.
    elapsed: u64,
    /// The number of times that it was switched in.
    switches: u64,
    /// `BAREPMU_HAS_MODES` and `BAREPMU_HAS_ELAPSED`.
    flags: u32,
    /// `BAREPMU_EXACT` or `BAREPMU_PARTIAL`.
    quality: u32,
    reserved: [u64; 4],
}

/// Gives the task's time as of the last hook that ran in it, with counters or without. It never
/// waits.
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

/// Gives the ticks from the start of a count of the whole CPU. Other counts, and sums, give
/// `BAREPMU_NOT_COUNTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_elapsed(counts: *const Counts, ticks: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(ticks)?.write(stored(counts)?.elapsed().ok_or(BAREPMU_NOT_COUNTED)?);
        Ok(())
    })
}

/// Gives the clock's rate, or 0 if the CPU does not tell it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_ticks_per_second(cpu: *const Cpu, rate: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(rate)?.write(pmu(cpu)?.ticks_per_second().unwrap_or(0));
        Ok(())
    })
}

/// `barepmu_print_counts`, and then the elapsed time: in seconds, or in ticks if `ticks_per_second`
/// is 0.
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

/// Prints a task's counts, if it has a plan, its switches and its times, as `barepmu_print_stat`
/// does.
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
