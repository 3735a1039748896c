//! POWER's decrementer.

use core::arch::{asm, global_asm};

use barepmu::sample::{Interrupted, Stack};

const VECTOR: usize = 0x900;
/// The time base counts at 512 MHz.
const MILLISECOND: u64 = 512_000;
const MSR_EE: u64 = 0x8000;

// Saves the registers that a call may change, below the 512 bytes that the ABI lets a leaf use.
global_asm!(
    ".text",
    "timer_entry:",
    "stdu 1, -704(1)",
    ".irp n, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12",
    r"std \n, 32 + 8 * \n(1)",
    ".endr",
    "mflr 4; mfctr 6; mfcr 7; mfxer 8",
    "std 4, 136(1); std 6, 144(1); std 7, 152(1); std 8, 160(1)",
    "mfsrr0 3",
    "addi 5, 1, 704",
    "bl {handler}",
    "nop",
    "ld 4, 136(1); ld 6, 144(1); ld 7, 152(1); ld 8, 160(1)",
    "mtlr 4; mtctr 6; mtcr 7; mtxer 8",
    ".irp n, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12",
    r"ld \n, 32 + 8 * \n(1)",
    ".endr",
    "addi 1, 1, 704",
    "rfid",
    ".globl timer_entry",
    handler = sym handler,
);

/// Interrupts a thousand times a second.
pub fn start() {
    const BRANCH_ABSOLUTE: u32 = 0x4800_0002;
    unsafe extern "C" {
        fn timer_entry();
    }
    // SAFETY: translation is off, and nothing uses the firmware that lay under the vector.
    unsafe {
        (VECTOR as *mut u32).write_volatile(BRANCH_ABSOLUTE | timer_entry as *const () as u32);
        asm!("dcbst 0, {0}; sync; icbi 0, {0}; isync", in(reg) VECTOR, options(nostack));
    }
    reload();
    set_interrupts(MSR_EE);
}

pub fn stop() {
    set_interrupts(0);
}

fn set_interrupts(bits: u64) {
    // SAFETY: this form changes only MSR[EE] and MSR[RI], and the decrementer has its vector.
    unsafe { asm!("mtmsrd {}, 1", in(reg) bits, options(nostack)) };
}

fn reload() {
    // SAFETY: nothing else uses the decrementer.
    unsafe { asm!("mtdec {}", in(reg) MILLISECOND, options(nostack)) };
}

extern "C" fn handler(srr0: u64, link: u64, r1: usize) {
    // SAFETY: all of the stack is readable.
    let stack = unsafe { Stack::back_chain(r1, super::stack_bounds()) };
    super::on_timer(&Interrupted::at(srr0).link(link).stack(stack));
    reload();
}
