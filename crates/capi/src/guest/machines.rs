//! The calls around a guest that only one architecture has. On the others they give
//! `BAREPMU_UNSUPPORTED_CPU`.

use core::ffi::{c_int, c_void};
use core::sync::atomic::AtomicU8;

use super::access::{BAREPMU_SYSTEM, mode_of, register_of};
use super::policy::{Policy, policy_of};
use super::{Guest, emulated};
use crate::architecture::only_on;
use crate::arguments::checked;
use crate::claim::Cpu;
use crate::error::status;
use crate::storage::stored;

/// Returns a pointer to the page of 4,096 bytes at the guest's physical `address`, or null if the
/// guest may not write that page.
pub type PageFn = Option<unsafe extern "C" fn(context: *mut c_void, address: u64) -> *mut c_void>;

/// # Safety
///
/// The contract, and `start` points to `N` values.
#[inline(always)]
unsafe fn array<'a, T, const N: usize>(start: *mut T) -> Result<&'a mut [T; N], c_int> {
    // SAFETY: the caller's promise, and the pointer has been checked.
    checked(start).map(|start| unsafe { start.cast().as_mut() })
}

/// On x86, changes the result of a CPUID `leaf` so that it describes the guest's counters. The four
/// `words` are EAX, EBX, ECX and EDX. `subleaf` is the ECX that the guest gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_cpuid(
    guest: *mut Guest,
    leaf: u32,
    subleaf: u32,
    words: *mut u32,
) -> c_int {
    // The counters that guests are offered look the same in every subleaf.
    let _ = subleaf;
    status(|| {
        // SAFETY: the contract.
        let (pmu, words) = unsafe { (emulated(guest)?, array::<_, 4>(words)?) };
        only_on!(x86, (pmu, leaf, words) => {
            *words = pmu.cpuid(leaf, *words);
            Ok(())
        })
    })
}

/// On x86, makes every PMU register trap under SVM, by setting its bits in `map`, the MSR
/// permission map of 8,192 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_intercept_msrs(
    guest: *mut Guest,
    map: *mut c_void,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, map) = unsafe { (emulated(guest)?, array::<u8, 8192>(map.cast())?) };
        only_on!(x86, (pmu, map) => {
            pmu.intercept_msrs(map);
            Ok(())
        })
    })
}

/// On x86, makes every PMU register trap under VMX, by setting its bits in `bitmap`, the MSR bitmap
/// of 4,096 bytes. Set RDPMC exiting as well, which is primary control 11.
///
/// It also traps IA32_DEBUGCTL, which the hypervisor must serve itself. Keep only bits 1 and 2 of
/// that register: the others start branch records or freeze the host's counters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_intercept_vmx_msrs(
    guest: *mut Guest,
    bitmap: *mut c_void,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, bitmap) = unsafe { (emulated(guest)?, array::<u8, 4096>(bitmap.cast())?) };
        only_on!(x86, (pmu, bitmap) => {
            pmu.intercept_vmx_msrs(bitmap);
            Ok(())
        })
    })
}

/// On x86, does what `barepmu_guest_enter` does, but leaves it to VMX to start and stop the guest's
/// counters, so that they count nothing of the way in or out. `policy` is optional.
///
/// It fills the two elements of `controls`. Write the first to VMCS field 0x2808 and the second to
/// field 0x2c04, and set VM-entry control 13 and VM-exit control 12, which load them. If it returns
/// `BAREPMU_NO_GUEST_MODE`, leave those two controls off and use `barepmu_guest_enter`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_enter_with_vmx(
    guest: *mut Guest,
    cpu: *mut Cpu,
    policy: *const Policy,
    controls: *mut u64,
) -> c_int {
    // SAFETY: as for `barepmu_guest_enter`.
    status(|| unsafe {
        let (pmu, hooks, policy) = (emulated(guest)?, &stored(cpu)?.hooks, policy_of(policy)?);
        let controls = array::<_, 2>(controls)?;
        only_on!(x86, (pmu, hooks, policy, controls) => {
            crate::error::brief(pmu.enter_with_vmx(hooks, policy)).map(|it| *controls = [it.guest, it.host])
        })
    })
}

/// On Arm, carries out a trapped mrs or msr. `syndrome` is the value of ESR_EL2, and `registers`
/// holds the guest's x0 to x30. `mode` and the statuses are those of `barepmu_guest_read`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_serve_trap(
    guest: *mut Guest,
    syndrome: u64,
    registers: *mut u64,
    mode: u32,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, registers, mode) =
            unsafe { (emulated(guest)?, array::<_, 31>(registers)?, mode_of(mode)?) };
        only_on!(arm, (pmu, syndrome, registers, mode) => {
            super::access::outcome(pmu.serve_trap(syndrome, registers, mode)).map(drop)
        })
    })
}

/// On Arm, changes the `value` of an id register so that it describes the guest's counters. `address` is
/// as for `BAREPMU_SYSTEM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_id_register(
    guest: *mut Guest,
    address: u32,
    value: *mut u64,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, [value]) = unsafe { (emulated(guest)?, array(value)?) };
        let register = register_of(BAREPMU_SYSTEM, address)?;
        only_on!(arm, (pmu, register, value) => {
            *value = pmu.id_register(register, *value);
            Ok(())
        })
    })
}

/// On RISC-V, serves an ecall of the SBI's PMU extension. `registers` holds the guest's x0 to x31.
/// For any other extension it returns `BAREPMU_NOT_OURS`. `page_at` is optional, and without it the
/// guest gets no snapshot page. `context` is only passed on to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_serve_call(
    guest: *mut Guest,
    registers: *mut usize,
    page_at: PageFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract, and that of the callback.
    status(|| unsafe {
        let (pmu, registers) = (emulated(guest)?, array::<_, 32>(registers)?);
        let page_at = |address: u64| {
            page_at?(context, address)
                .cast::<[AtomicU8; 4096]>()
                .as_ref()
        };
        only_on!(riscv, (pmu, registers, page_at) => {
            super::access::outcome(pmu.serve_call(registers, page_at)).map(drop)
        })
    })
}

/// On RISC-V, carries out a trapped `instruction` if it reads a counter. `registers` holds the
/// guest's x0 to x31. `scounteren` is the guest's own, and takes the place of
/// `BAREPMU_GUEST_USER_ACCESS`. `mode` and the statuses are those of `barepmu_guest_read`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_serve_read(
    guest: *mut Guest,
    instruction: u32,
    registers: *mut usize,
    mode: u32,
    scounteren: u32,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, registers, mode) =
            unsafe { (emulated(guest)?, array::<_, 32>(registers)?, mode_of(mode)?) };
        only_on!(riscv, (pmu, instruction, registers, mode, scounteren) => {
            super::access::outcome(pmu.serve_read(instruction, registers, mode, scounteren)).map(drop)
        })
    })
}

/// On RISC-V, counts one occurrence of the SBI's firmware event with this `code`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_count_firmware_event(guest: *mut Guest, code: u32) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let pmu = unsafe { emulated(guest) }?;
        let code = u16::try_from(code).map_err(|_| crate::status::BAREPMU_BAD_OPTION)?;
        only_on!(riscv, (pmu, code) => {
            pmu.count_firmware_event(code);
            Ok(())
        })
    })
}

/// On POWER, tells the guest where it was when its counter interrupt came: `address` goes to its
/// SIAR, and `mode` to its SIER or MMCRA. Call it when you inject that interrupt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_set_sample(
    guest: *mut Guest,
    address: u64,
    mode: u32,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let (pmu, mode) = (unsafe { emulated(guest) }?, mode_of(mode)?);
        only_on!(power, (pmu, address, mode) => {
            pmu.set_sample(address, mode);
            Ok(())
        })
    })
}
