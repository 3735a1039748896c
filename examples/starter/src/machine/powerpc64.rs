//! A partition of QEMU's pseries.

use core::arch::{asm, global_asm};

global_asm!(include_str!("powerpc64.s"), main = sym crate::main);

/// Writes to the hypervisor's console.
pub fn put(byte: u8) {
    const H_PUT_TERM_CHAR: u64 = 0x58;
    hypercall(H_PUT_TERM_CHAR, [0, 1, u64::from(byte) << 56]);
}

/// Ends QEMU.
pub fn exit(success: bool) -> ! {
    const H_RTAS: u64 = 0xf000;
    // QEMU's own numbers. Real firmware publishes them in the device tree.
    const POWER_OFF: u32 = 0x2003;
    const OS_TERM: u32 = 0x201f;

    // The service, its numbers of inputs and of results, the inputs, and room for the result.
    let mut call = if success {
        [POWER_OFF, 2, 1, 0, 0, 0]
    } else {
        [OS_TERM, 1, 1, c"failed".as_ptr() as u32, 0, 0]
    };
    loop {
        hypercall(H_RTAS, [call.as_mut_ptr() as u64, 0, 0]);
    }
}

/// Runs a loop of `length` instructions, rounded up to a whole turn.
pub fn spin(length: u64) {
    let turns = length.div_ceil(2).max(1);
    // SAFETY: it changes only the count register.
    unsafe {
        asm!(
            "mtctr {turns}",
            // QEMU counts a loop exactly only if it and the next instruction lie within one page.
            ".balign 16",
            "2: nop",
            "bdnz 2b",
            turns = in(reg) turns,
            out("ctr") _,
            options(nostack),
        );
    }
}

fn hypercall(number: u64, arguments: [u64; 3]) {
    // SAFETY: this module's calls touch only the memory that they are given, and QEMU
    // changes no other register for them.
    unsafe {
        asm!(
            "sc 1",
            inout("r3") number => _,
            inout("r4") arguments[0] => _,
            inout("r5") arguments[1] => _,
            inout("r6") arguments[2] => _,
            options(nostack),
        );
    }
}
