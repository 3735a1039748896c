//! Placing a request's events on the counters.

use core::ffi::{c_char, c_int};

use barepmu::Request;

use crate::arguments::{checked, text};
use crate::claim::{Cpu, pmu};
use crate::error::{Error, detailed, status};
use crate::status::BAREPMU_INVALID_REQUEST;
use crate::storage::{Kind, Slot, stored};

/// Each event's counter and the register values, for one model. It may be copied.
#[repr(C)]
pub struct Plan {
    opaque: [u64; 128],
}

impl Kind for Plan {
    type Value = barepmu::Plan;
    const TAG: [u8; 4] = *b"bpPn";
}

/// # Safety
///
/// The contract.
#[inline(always)]
pub(crate) unsafe fn request_of<'a>(request: *const c_char) -> Result<&'a str, c_int> {
    // SAFETY: the caller's promise. One byte too many is enough for the planner to refuse it.
    let request = unsafe { text(request, <Request>::MAX_BYTES + 1) }?;
    str::from_utf8(request).map_err(|_| BAREPMU_INVALID_REQUEST)
}

/// Plans a request such as "cycles,instructions:u" for the model that `cpu` has claimed. Any CPU
/// may call it. If it fails, `plan` holds nothing. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_plan(
    cpu: *const Cpu,
    request: *const c_char,
    plan: *mut Plan,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract, and `plan_in` writes the plan if it succeeds.
    unsafe {
        detailed(error, || {
            let slot = Slot::output(plan)?;
            let model = pmu(cpu)?.model();
            let request = request_of(request)?;
            Ok(slot.try_fill(|place| model.plan_in(place, request))?)
        })
    }
}

/// Makes `event` interrupt each time that it has occurred `period` times. If it fails, the plan
/// is as it was. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_plan_set_period(
    plan: *mut Plan,
    event: usize,
    period: u64,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        detailed(error, || {
            match &stored(plan)?.with_period(event, period) {
                Ok(periodic) => Slot::at(plan)?.put(*periodic),
                Err(error) => return Err((*error).into()),
            }
            Ok(())
        })
    }
}

/// Gives the most CPU cycles that may pass between two calls of `barepmu_tick`, if counts are to
/// stay exact without the overflow interrupt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_plan_tick_interval(plan: *const Plan, cycles: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(cycles)?.write(stored(plan)?.tick_interval());
        Ok(())
    })
}
