//! QEMU's PC.

use core::arch::{asm, global_asm};

global_asm!(include_str!("x86_64.s"), main = sym crate::main, options(att_syntax));

/// Writes to the serial port. QEMU's needs no setup, and is never busy.
pub fn put(byte: u8) {
    const COM1: u16 = 0x3f8;
    write_port(COM1, byte);
}

/// Ends QEMU.
pub fn exit(success: bool) -> ! {
    const DEBUG_EXIT: u16 = 0xf4;
    loop {
        // QEMU's status is twice this, plus one.
        write_port(DEBUG_EXIT, if success { 16 } else { 17 });
    }
}

/// Runs a loop of `length` instructions, rounded up to a whole turn.
pub fn spin(length: u64) {
    let turns = length.div_ceil(2).max(1);
    // SAFETY: it changes only its own register and the flags.
    unsafe { asm!("2: dec {0}", "jnz 2b", inout(reg) turns => _, options(nostack)) };
}

pub fn write_port(port: u16, byte: u8) {
    // SAFETY: none of the ports that this kernel uses reaches memory.
    unsafe { asm!("out dx, al", in("dx") port, in("al") byte, options(nostack)) };
}
