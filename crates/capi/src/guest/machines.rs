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

/// Gives the 4,096 bytes at one of the guest's physical addresses, or null if it may not write them.
pub type PageFn = Option<unsafe extern "C" fn(context: *mut c_void, address: u64) -> *mut c_void>;

/// # Safety
///
/// The contract, and `start` points to `N` values.
#[inline(always)]
unsafe fn array<'a, T, const N: usize>(start: *mut T) -> Result<&'a mut [T; N], c_int> {
    // SAFETY: the caller's promise, and the pointer has been checked.
    checked(start).map(|start| unsafe { start.cast().as_mut() })
}

/// On x86, changes EAX, EBX, ECX and EDX of a CPUID `leaf`, which are the four `words`, so that they
/// describe the guest's counters. `subleaf` is the guest's ECX.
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

/// Sets the intercepts of every PMU register in the 8,192 bytes of SVM's MSR permission map.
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

/// The same in the 4,096 bytes of VMX's MSR bitmap. It traps IA32_DEBUGCTL too, which is yours to serve.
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

/// `barepmu_guest_enter`, but VMX is to start and stop the guest's counters. It gives two `controls`,
/// the first for VMCS field 0x2808 and the second for 0x2c04, which entry control 13 and exit control 12
/// load. After `BAREPMU_NO_GUEST_MODE`, leave those off and use `barepmu_guest_enter`. `policy` is optional.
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

/// On Arm, carries out the mrs or msr that ESR_EL2 describes, on the guest's 31 `registers`. It answers as
/// `barepmu_guest_read` does.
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

/// On RISC-V, serves an ecall for the SBI's PMU extension, on the guest's 32 `registers`. Any other call
/// gives `BAREPMU_NOT_OURS`. `page_at` is optional, and without it the guest gets no snapshot page.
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

/// On RISC-V, carries out a trapped `instruction` if it reads a counter. `scounteren` is the guest's, and
/// takes the place of `BAREPMU_GUEST_USER_ACCESS`. It answers as `barepmu_guest_read` does.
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

/// On POWER, gives the guest's SIAR the `address` and `mode` at which its interrupt is injected.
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
