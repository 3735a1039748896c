//! `mstatus.MIE` if `MACHINE`, and otherwise `sstatus.SIE`.

use core::arch::asm;

const MIE: usize = 1 << 3;
const SIE: usize = 1 << 1;

/// Masks interrupts, and says whether they were unmasked.
#[inline(always)]
pub fn mask<const MACHINE: bool>() -> bool {
    let status: usize;
    // SAFETY: masking interrupts breaks no promise.
    unsafe {
        if MACHINE {
            asm!("csrrci {}, mstatus, {}", out(reg) status, const MIE, options(nostack));
            status & MIE != 0
        } else {
            asm!("csrrci {}, sstatus, {}", out(reg) status, const SIE, options(nostack));
            status & SIE != 0
        }
    }
}

/// # Safety
///
/// No critical section may be open.
#[inline(always)]
pub unsafe fn unmask<const MACHINE: bool>() {
    // SAFETY: the caller's promise.
    unsafe {
        if MACHINE {
            asm!("csrsi mstatus, {}", const MIE, options(nostack));
        } else {
            asm!("csrsi sstatus, {}", const SIE, options(nostack));
        }
    }
}
