//! `Status.IE`, without the `di` and `ei` that CPUs before Release 2 lack.
//!
//! An interrupt can land between the read and the write, so a handler must leave the rest of
//! Status as it found it.

use core::arch::asm;

const IE: u32 = 1;

/// Masks interrupts, and says whether they were unmasked.
pub fn mask() -> bool {
    let status = read_status();
    // SAFETY: masking interrupts breaks no promise.
    unsafe { write_status(status & !IE) };
    status & IE != 0
}

/// # Safety
///
/// No critical section may be open.
pub unsafe fn unmask() {
    // SAFETY: the caller's promise.
    unsafe { write_status(read_status() | IE) }
}

fn read_status() -> u32 {
    let status;
    // SAFETY: reading Status has no effect.
    unsafe { asm!(".set noat", "mfc0 {}, $12", out(reg) status, options(nostack)) };
    status
}

unsafe fn write_status(status: u32) {
    // SAFETY: the callers change only IE, and answer for it.
    unsafe {
        asm!(
            ".set noat",
            "mtc0 {}, $12",
            // Three `ssnop` clear the hazard on older CPUs, and `ehb` on newer ones.
            "sll $0, $0, 1",
            "sll $0, $0, 1",
            "sll $0, $0, 1",
            "sll $0, $0, 3",
            in(reg) status,
            options(nostack),
        );
    }
}
