//! QEMU's virt board, in S-mode over OpenSBI.

use core::arch::{asm, global_asm};

global_asm!(
    ".section .text.boot, \"ax\"",
    ".globl _start",
    "_start:",
    "la sp, stack_top",
    // A null frame pointer ends the call stack.
    "li s0, 0",
    "call {main}",
    main = sym crate::main,
);

/// Writes to the UART.
pub fn put(byte: u8) {
    // SAFETY: the board's UART is there, and translation is off.
    unsafe { (0x1000_0000 as *mut u8).write_volatile(byte) };
}

/// Ends QEMU. The firmware's own call for that cannot report a failure.
pub fn exit(success: bool) -> ! {
    let command = if success { 0x5555 } else { 0x1_3333 };
    loop {
        // SAFETY: the board's test device is there.
        unsafe { (0x10_0000 as *mut u32).write_volatile(command) };
    }
}

/// Runs a loop of `length` instructions, rounded up to a whole turn.
pub fn spin(length: u64) {
    let turns = length.div_ceil(2).max(1);
    // SAFETY: it changes only its own register.
    unsafe {
        asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) turns => _, options(nostack))
    };
}
