//! `EFLAGS.IF`.

use core::arch::asm;

const IF: usize = 1 << 9;

/// Masks interrupts, and says whether they were unmasked.
pub fn mask() -> bool {
    let flags: usize;
    // SAFETY: the push is undone, and masking interrupts breaks no promise. In AT&T syntax
    // `pushf` takes the width of the mode.
    unsafe { asm!("pushf", "pop {}", "cli", out(reg) flags, options(att_syntax)) };
    flags & IF != 0
}

/// # Safety
///
/// No critical section may be open.
pub unsafe fn unmask() {
    // SAFETY: the caller's promise.
    unsafe { asm!("sti", options(nostack)) }
}
