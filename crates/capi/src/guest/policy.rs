//! What a hypervisor lets its guests have.

use core::ffi::{c_char, c_int};

use barepmu::{Model, PlanError};

use super::{Guest, either};
use crate::arguments::optional;
use crate::error::{Error, detailed, status};
use crate::plan::request_of;
use crate::storage::{Kind, Slot, stored, stored_mut};

/// The `min_period` of a guest that is entered with no policy.
pub const BAREPMU_MIN_PERIOD: u64 = 10000;

/// The limits on guests' counters. One can serve many virtual CPUs at once, and it may be copied.
#[repr(C)]
pub struct Policy {
    opaque: [u64; 256],
}

/// cbindgen:ignore
type Limits = barepmu::guest::Policy;

impl Kind for Policy {
    type Value = Limits;
    const TAG: [u8; 4] = *b"bpPo";
}

/// The policy, or the default if it is null.
///
/// # Safety
///
/// The contract, for all of `'a`.
#[inline(always)]
pub(crate) unsafe fn policy_of<'a>(policy: *const Policy) -> Result<&'a Limits, c_int> {
    static DEFAULT: Limits = Limits::new().min_period(BAREPMU_MIN_PERIOD);

    // SAFETY: the caller's promise, passed on.
    Ok(optional(policy, |it| unsafe { stored(it) })?.unwrap_or(&DEFAULT))
}

/// Prepares a policy that lets guests count any event. The host's first `host_keeps` counters are
/// never lent to a guest. Each of a guest's counters interrupts the host at most once in
/// `min_period` events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_policy_init(
    policy: *mut Policy,
    host_keeps: usize,
    min_period: u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::at(policy)?.put(Limits::new().host_keeps(host_keeps).min_period(min_period));
        Ok(())
    })
}

/// Adds `events` to the policy's allow list, for guests of the same model as `guest`. Once there is
/// such a list, guests can count nothing that is not on it. Each name, preset or raw code stands
/// for the whole event. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_policy_allow(
    policy: *mut Policy,
    guest: *const Guest,
    events: *const c_char,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe { extend(policy, guest, events, error, Limits::allow) }
}

/// Adds `events` to the policy's deny list, so that guests of the same model as `guest` cannot
/// count them. A policy cannot have both an allow list and a deny list. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_policy_deny(
    policy: *mut Policy,
    guest: *const Guest,
    events: *const c_char,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe { extend(policy, guest, events, error, Limits::deny) }
}

/// # Safety
///
/// The contract.
#[inline(always)]
unsafe fn extend(
    policy: *mut Policy,
    guest: *const Guest,
    events: *const c_char,
    error: *mut Error,
    add: impl FnOnce(&mut Limits, Model, &str) -> Result<(), PlanError>,
) -> c_int {
    // SAFETY: the caller's promise, passed on.
    unsafe {
        detailed(error, || {
            let model = either!(stored(guest)?, it => it.model());
            Ok(add(stored_mut(policy)?, model, request_of(events)?)?)
        })
    }
}
