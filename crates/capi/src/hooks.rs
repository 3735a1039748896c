//! What the kernel calls from its interrupt handlers, scheduler and power management.

use core::ffi::c_int;

use barepmu::Overflow;

use crate::arguments::{checked, optional};
use crate::claim::Cpu;
use crate::error::{brief, status};
use crate::status::BAREPMU_NOT_OURS;
use crate::storage::stored;
use crate::task::Task;

/// Tells C what an overflow hook found.
///
/// # Safety
///
/// The contract.
#[inline(always)]
pub(crate) unsafe fn report(overflow: Overflow, fired: *mut u32) -> Result<(), c_int> {
    if let Some(fired) = optional(fired, checked)? {
        let bits = overflow
            .fired()
            .map(|event| 1_u32.wrapping_shl(event as u32));
        // SAFETY: the contract, and the pointer has been checked.
        unsafe { fired.write(bits.fold(0, |set, bit| set | bit)) };
    }
    overflow.is_ours().then_some(()).ok_or(BAREPMU_NOT_OURS)
}

/// Hook for the counter interrupt or NMI. `BAREPMU_NOT_OURS` means that another source raised it.
/// Bit n of the optional `fired` says whether the period of event n ended. It never waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_overflow(cpu: *mut Cpu, fired: *mut u32) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { report(stored(cpu)?.hooks.overflow(), fired) })
}

/// Hook for the timer, with interrupts off. It keeps long counts exact, and brings the running
/// task's totals up to date. It never waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_tick(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(cpu).map(|cpu| cpu.hooks.tick()) })
}

/// Hook for the scheduler, with interrupts off. It saves the counts of the task that ran, and
/// starts those of the optional `next`, which must stay alive until the next switch has returned.
/// If `next` cannot be counted, the old task is out all the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_switch(cpu: *mut Cpu, next: *mut Task) -> c_int {
    // SAFETY: the contract, and the promise above.
    status(|| unsafe {
        let cpu = stored(cpu)?;
        let next = optional(next, |next| stored(next));
        brief(cpu.hooks.switch(next.unwrap_or(None)))?;
        next.map(drop)
    })
}

/// Hook for the start of each system call, fault or interrupt that comes from user mode, with
/// interrupts off. Do not call it for those that come from the kernel. Together with
/// `barepmu_kernel_exit`, it splits the running task's time into user and system time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_kernel_entry(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(cpu).map(|cpu| cpu.hooks.kernel_entry()) })
}

/// Hook for each return to user mode, a new process's first included, with interrupts off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_kernel_exit(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(cpu).map(|cpu| cpu.hooks.kernel_exit()) })
}

/// Hook for before a sleep that loses the registers, with interrupts off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_suspend(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { brief(stored(cpu)?.hooks.suspend()) })
}

/// Hook for waking from the sleep that `barepmu_suspend` prepared, with interrupts off. Counting
/// carries on where it stopped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_resume(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { brief(stored(cpu)?.hooks.resume()) })
}
