//! The call in a RISC-V kernel's M-mode start-up.

use core::ffi::{c_char, c_int};

use crate::architecture::only_on;
use crate::claim::Cpu;
use crate::error::{Error, Failure, detailed};
use crate::plan::request_of;
use crate::storage::stored;

/// Gives the counters to a RISC-V kernel that boots in M-mode and runs in S-mode with no SBI, as xv6
/// does. Call it in M-mode on each hart, with interrupts off, after `barepmu_cpu_init` and after the
/// kernel's own writes of mcounteren, menvcfg and mideleg. It does not call
/// `barepmu_mask_interrupts`. A plain `barepmu_claim` then works in S-mode.
///
/// With Smcdeleg, S-mode gets full control. On any other hart, the counters of cycles and
/// instructions are left running, and S-mode can only read them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_delegate(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    unsafe { detailed(core::ptr::null_mut(), || delegate(cpu, None)) }
}

/// Does what `barepmu_delegate` does. On a hart without Smcdeleg it also starts the events of
/// `request` and leaves them running, so that S-mode can read them. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_delegate_with(
    cpu: *mut Cpu,
    request: *const c_char,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract.
    unsafe { detailed(error, || delegate(cpu, Some(request_of(request)?))) }
}

/// # Safety
///
/// The contract, and that of `barepmu_delegate`.
#[inline(always)]
unsafe fn delegate(cpu: *mut Cpu, request: Option<&str>) -> Result<(), Failure> {
    // SAFETY: the caller's promise, passed on.
    let hooks = &unsafe { stored(cpu) }?.hooks;
    Ok(only_on!(riscv, (hooks, request) => {
        // SAFETY: likewise.
        unsafe { request.map_or_else(|| hooks.delegate(), |it| hooks.delegate_with(it)) }
    })?)
}
