//! A guest's trapped reads and writes.

use core::ffi::c_int;

use barepmu::Register;
use barepmu::guest::{Answer, Exception, Mode, Untrusted};

use super::{Guest, emulated, give};
use crate::error::status;
use crate::status::{
    BAREPMU_BAD_OPTION, BAREPMU_INJECT_COPROCESSOR_UNUSABLE, BAREPMU_INJECT_FACILITY_UNAVAILABLE,
    BAREPMU_INJECT_GENERAL_PROTECTION, BAREPMU_INJECT_ILLEGAL, BAREPMU_INJECT_PRIVILEGED,
    BAREPMU_INJECT_SYSTEM_REGISTER_TRAP, BAREPMU_NOT_OURS, BAREPMU_OTHER,
};

/// Guest mode: the guest believes that it is in kernel mode.
pub const BAREPMU_GUEST_KERNEL: u32 = 0;
/// Guest mode: the guest is in user mode.
pub const BAREPMU_GUEST_USER: u32 = 1;
/// Guest mode: a MIPS guest is in supervisor mode. Other families take it for user mode.
pub const BAREPMU_GUEST_SUPERVISOR: u32 = 2;
/// Guest mode: a MIPS guest has Status.EXL set. Other families take it for kernel mode.
pub const BAREPMU_GUEST_EXCEPTION: u32 = 3;
/// Guest mode: a MIPS guest has Status.ERL set. Other families take it for kernel mode.
pub const BAREPMU_GUEST_ERROR: u32 = 4;
/// Add this to a guest mode if the guest lets its user mode reach the counters: by CR4.PCE on x86,
/// by Status.CU0 on MIPS, or by the counter's bit in scounteren on RISC-V.
pub const BAREPMU_GUEST_USER_ACCESS: u32 = 256;

/// Kind of register: an x86 MSR. `address` is the MSR's own.
pub const BAREPMU_MSR: u32 = 1;
/// Kind of register: an x86 counter that rdpmc reads. `address` is the index in ECX.
pub const BAREPMU_RDPMC: u32 = 2;
/// Kind of register: one of POWER's SPRs. `address` is its number.
pub const BAREPMU_SPR: u32 = 3;
/// Kind of register: a MIPS CP0 register, as mfc0 and mtc0 reach it. `address` is 8 times its
/// number, plus its select.
pub const BAREPMU_CP0: u32 = 4;
/// Kind of register: a MIPS CP0 register, as dmfc0 and dmtc0 reach it. `address` is as for
/// `BAREPMU_CP0`.
pub const BAREPMU_CP0_WIDE: u32 = 5;
/// Kind of register: a RISC-V CSR. `address` is its number.
pub const BAREPMU_CSR: u32 = 6;
/// Kind of register: an AArch64 system register. The 16 bits of `address` are op0, op1, CRn, CRm
/// and op2, from the top down.
pub const BAREPMU_SYSTEM: u32 = 7;

pub(crate) fn mode_of(mode: u32) -> Result<Mode, c_int> {
    let level = match mode & !BAREPMU_GUEST_USER_ACCESS {
        BAREPMU_GUEST_KERNEL => Mode::KERNEL,
        BAREPMU_GUEST_USER => Mode::USER,
        BAREPMU_GUEST_SUPERVISOR => Mode::SUPERVISOR,
        BAREPMU_GUEST_EXCEPTION => Mode::EXCEPTION,
        BAREPMU_GUEST_ERROR => Mode::ERROR,
        _ => return Err(BAREPMU_BAD_OPTION),
    };
    Ok(level.with_user_access(mode & BAREPMU_GUEST_USER_ACCESS != 0))
}

pub(crate) fn register_of(kind: u32, address: u32) -> Result<Register, c_int> {
    let short = u16::try_from(address).map_err(|_| BAREPMU_BAD_OPTION);
    let (number, select) = ((address / 8) as u8, address as u8 % 8);
    Ok(match kind {
        BAREPMU_MSR => Register::Msr(address),
        BAREPMU_RDPMC => Register::Pmc(address),
        BAREPMU_SPR => Register::Spr(short?),
        BAREPMU_CP0 if address < 256 => Register::Cp0 { number, select },
        BAREPMU_CP0_WIDE if address < 256 => Register::Cp0Wide { number, select },
        BAREPMU_CSR => Register::Csr(short?),
        BAREPMU_SYSTEM => Register::System(short?),
        _ => return Err(BAREPMU_BAD_OPTION),
    })
}

/// The value that was read, or 0 after a write.
pub(crate) fn outcome(answer: Answer) -> Result<u64, c_int> {
    Err(match answer {
        Answer::Value(value) => return Ok(value),
        Answer::Done => return Ok(0),
        Answer::NotPmu => BAREPMU_NOT_OURS,
        Answer::Fault(Exception::GeneralProtection) => BAREPMU_INJECT_GENERAL_PROTECTION,
        Answer::Fault(Exception::PrivilegedInstruction) => BAREPMU_INJECT_PRIVILEGED,
        Answer::Fault(Exception::IllegalInstruction) => BAREPMU_INJECT_ILLEGAL,
        Answer::Fault(Exception::FacilityUnavailable) => BAREPMU_INJECT_FACILITY_UNAVAILABLE,
        Answer::Fault(Exception::CoprocessorUnusable) => BAREPMU_INJECT_COPROCESSOR_UNUSABLE,
        Answer::Fault(Exception::SystemRegisterTrap) => BAREPMU_INJECT_SYSTEM_REGISTER_TRAP,
        Answer::Fault(_) => BAREPMU_OTHER,
    })
}

/// Answers a guest's trapped read of the register at `address`. `kind` is a kind of register, such
/// as `BAREPMU_MSR`, and `mode` is a guest mode, such as `BAREPMU_GUEST_KERNEL`.
///
/// After `BAREPMU_OK`, give the guest `value` and step past the instruction. `BAREPMU_NOT_OURS`
/// means that the register is no part of the PMU. After a status such as `BAREPMU_INJECT_ILLEGAL`,
/// inject that exception into the guest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_read(
    guest: *mut Guest,
    kind: u32,
    address: u32,
    mode: u32,
    value: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        give(value, || {
            outcome(emulated(guest)?.read(register_of(kind, address)?, mode_of(mode)?))
        })
    }
}

/// Carries out a guest's trapped write of `value`. The other arguments and the statuses are those
/// of `barepmu_guest_read`. Any value is safe to pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_write(
    guest: *mut Guest,
    kind: u32,
    address: u32,
    mode: u32,
    value: u64,
) -> c_int {
    status(|| {
        // SAFETY: the contract.
        let pmu = unsafe { emulated(guest) }?;
        outcome(pmu.write(
            register_of(kind, address)?,
            Untrusted::new(value),
            mode_of(mode)?,
        ))
        .map(drop)
    })
}
