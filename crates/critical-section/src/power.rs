//! `MSR[EE]`.

use core::arch::asm;

const EE: u64 = 1 << 15;

/// Masks interrupts, and says whether they were unmasked.
pub fn mask() -> bool {
    let msr = read_msr();
    // SAFETY: masking interrupts breaks no promise.
    unsafe { write_ee(msr & !EE) };
    msr & EE != 0
}

/// # Safety
///
/// No critical section may be open.
pub unsafe fn unmask() {
    // SAFETY: the caller's promise.
    unsafe { write_ee(read_msr() | EE) }
}

fn read_msr() -> u64 {
    let msr;
    // SAFETY: reading the MSR has no effect.
    unsafe { asm!("mfmsr {}", out(reg) msr, options(nostack, preserves_flags)) };
    msr
}

/// Takes EE and RI from `msr`, and nothing else.
unsafe fn write_ee(msr: u64) {
    // SAFETY: the callers keep RI as it is, and answer for EE.
    unsafe { asm!("mtmsrd {}, 1", in(reg) msr, options(nostack, preserves_flags)) }
}
