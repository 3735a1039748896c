//! `DAIF.I`, which is the same register at every exception level.

use core::arch::asm;

const I: u64 = 1 << 7;

/// Masks interrupts, and says whether they were unmasked.
pub fn mask() -> bool {
    let masks: u64;
    // SAFETY: masking interrupts breaks no promise.
    unsafe {
        asm!("mrs {}, daif", "msr daifset, #2", out(reg) masks, options(nostack, preserves_flags));
    }
    masks & I == 0
}

/// # Safety
///
/// No critical section may be open.
pub unsafe fn unmask() {
    // SAFETY: the caller's promise.
    unsafe { asm!("msr daifclr, #2", options(nostack, preserves_flags)) }
}
