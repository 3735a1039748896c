//! Counting the whole CPU.

use core::ffi::{c_int, c_void};

use crate::arguments::checked;
use crate::claim::{Cpu, pmu};
use crate::counts::Counts;
use crate::error::{Error, brief, detailed, status};
use crate::plan::Plan;
use crate::status::{BAREPMU_NOT_COUNTING, BAREPMU_NULL_POINTER};
use crate::storage::{Slot, stored};

/// The code that `barepmu_measure` counts. It must return, and must leave the plan as it is.
pub type WorkFn = Option<unsafe extern "C" fn(context: *mut c_void)>;

/// Counts what `work(context)` does, with any interrupts that arrive meanwhile. `context` is
/// only passed on. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_measure(
    cpu: *mut Cpu,
    plan: *const Plan,
    work: WorkFn,
    context: *mut c_void,
    counts: *mut Counts,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        detailed(error, || {
            let slot = Slot::output(counts)?;
            // A copy, since `work` may release the counters and claim them again.
            let pmu = *pmu(cpu)?;
            let work = work.ok_or(BAREPMU_NULL_POINTER)?;
            match &pmu.measure(stored(plan)?, || work(context)) {
                Ok(((), counts)) => slot.put(*counts),
                Err(error) => return Err((*error).into()),
            }
            Ok(())
        })
    }
}

/// Starts counting `plan` from zero, for the whole CPU. The plan is copied. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_start(
    cpu: *mut Cpu,
    plan: *const Plan,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe { detailed(error, || Ok(pmu(cpu)?.start(stored(plan)?)?)) }
}

/// Stops counting, and gives the final counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_stop(cpu: *mut Cpu, counts: *mut Counts) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::output(counts)?.put(brief(pmu(cpu)?.stop())?);
        Ok(())
    })
}

/// Gives the counts so far. It never waits, so it works in an NMI handler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_read(cpu: *const Cpu, counts: *mut Counts) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::output(counts)?.put(brief(pmu(cpu)?.read())?);
        Ok(())
    })
}

/// Gives one event's count so far. It is quicker than `barepmu_read`, but does not tell the count's
/// quality.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_read_event(
    cpu: *const Cpu,
    event: usize,
    value: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let value = checked(value)?;
        let reader = brief(pmu(cpu)?.reader(event))?;
        value.write(reader.read().ok_or(BAREPMU_NOT_COUNTING)?);
        Ok(())
    })
}

/// Counts from zero again. Periods start over too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_reset(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| brief(unsafe { pmu(cpu) }?.reset()))
}
