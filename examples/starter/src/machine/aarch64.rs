//! QEMU's virt board, at EL1 with the MMU off.

use core::arch::{asm, global_asm};

global_asm!(
    ".section .text.boot, \"ax\"",
    ".globl _start",
    "_start:",
    "ldr x0, =stack_top",
    "mov sp, x0",
    // A null frame pointer ends the call stack.
    "mov x29, 0",
    "bl {main}",
    main = sym crate::main,
);

/// Writes to the UART.
pub fn put(byte: u8) {
    // SAFETY: the board's UART is there, and translation is off.
    unsafe { (0x0900_0000 as *mut u32).write_volatile(byte.into()) };
}

/// Ends QEMU, by semihosting.
pub fn exit(success: bool) -> ! {
    const SYS_EXIT: usize = 0x18;
    const APPLICATION_EXIT: u64 = 0x2_0026;

    let block = [APPLICATION_EXIT, u64::from(!success)];
    // SAFETY: the call only reads the block.
    unsafe { asm!("hlt #0xf000", in("x0") SYS_EXIT, in("x1") &block, options(noreturn)) }
}

/// Runs a loop of `length` instructions, rounded up to a whole turn.
pub fn spin(length: u64) {
    let turns = length.div_ceil(2).max(1);
    // SAFETY: it changes only its own register.
    unsafe { asm!("2: sub {0}, {0}, 1", "cbnz {0}, 2b", inout(reg) turns => _, options(nostack)) };
}
