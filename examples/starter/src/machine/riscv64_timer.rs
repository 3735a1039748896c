//! The supervisor's timer, set through the firmware.

use core::arch::{asm, global_asm};

use barepmu::sample::{Interrupted, Stack};

/// The board's clock counts at 10 MHz.
const MILLISECOND: u64 = 10_000;
const SIE_TIMER: usize = 1 << 5;

// Saves the integer registers that a call may change. The floating-point unit is not used.
global_asm!(
    ".macro each_volatile op",
    ".irp n, 1, 5, 6, 7, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29, 30, 31",
    r"\op x\n, 8 * \n(sp)",
    ".endr",
    ".endm",
    ".text",
    ".balign 4",
    ".globl timer_entry",
    "timer_entry:",
    "addi sp, sp, -256",
    "each_volatile sd",
    "csrr a0, sepc",
    "mv a1, ra",
    "mv a2, s0",
    "call {handler}",
    "each_volatile ld",
    "addi sp, sp, 256",
    "sret",
    handler = sym handler,
);

/// Interrupts a thousand times a second.
pub fn start() {
    reload();
    // SAFETY: the vector is set before the interrupt is unmasked.
    unsafe {
        asm!(
            "la t0, timer_entry",
            "csrw stvec, t0",
            "csrs sie, {}",
            "csrsi sstatus, 2",
            in(reg) SIE_TIMER,
            out("t0") _,
        );
    }
}

pub fn stop() {
    // SAFETY: masking interrupts breaks no promise.
    unsafe { asm!("csrci sstatus, 2", options(nostack)) };
}

fn reload() {
    const TIMER_EXTENSION: usize = 0x5449_4d45;
    // SAFETY: `set_timer` touches no memory, and changes only a0 and a1.
    unsafe {
        asm!(
            "rdtime a0",
            "add a0, a0, a1",
            "ecall",
            out("a0") _,
            inout("a1") MILLISECOND => _,
            in("a6") 0,
            in("a7") TIMER_EXTENSION,
            options(nostack),
        );
    }
}

extern "C" fn handler(sepc: u64, ra: u64, s0: usize) {
    // SAFETY: all of the stack is readable.
    let stack = unsafe { Stack::riscv_frame_pointers(s0, super::stack_bounds()) };
    super::on_timer(&Interrupted::at(sepc).link(ra).stack(stack));
    reload();
}
