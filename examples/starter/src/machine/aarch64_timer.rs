//! The virtual timer, through the board's GICv2.

use core::arch::{asm, global_asm};

use barepmu::sample::{Interrupted, Stack};

const GICD_CTLR: *mut u32 = 0x0800_0000 as _;
const GICD_ISENABLER: *mut u32 = 0x0800_0100 as _;
const GICC_CTLR: *mut u32 = 0x0801_0000 as _;
const GICC_PMR: *mut u32 = 0x0801_0004 as _;
const GICC_IAR: *mut u32 = 0x0801_000c as _;
const GICC_EOIR: *mut u32 = 0x0801_0010 as _;
const TIMER_INTID: u32 = 27;

// Saves the integer registers that a call may change. The target has no floating point.
global_asm!(
    ".macro each_volatile op",
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 30",
    r"\op x\n, [sp, 8 * \n]",
    ".endr",
    ".endm",
    ".section .text.vectors, \"ax\"",
    ".balign 2048",
    ".globl vectors",
    "vectors:",
    // The only entry is that of an IRQ from the kernel itself.
    ".skip 0x280",
    "sub sp, sp, 256",
    "each_volatile str",
    "mrs x0, elr_el1",
    "mov x1, x30",
    "mov x2, x29",
    "bl {handler}",
    "each_volatile ldr",
    "add sp, sp, 256",
    "eret",
    handler = sym handler,
);

/// Interrupts a thousand times a second.
pub fn start() {
    reload();
    // SAFETY: the board's GIC is there, and the vectors are set before the interrupt is unmasked.
    unsafe {
        GICD_CTLR.write_volatile(1);
        GICD_ISENABLER.write_volatile(1 << TIMER_INTID);
        GICC_PMR.write_volatile(0xff);
        GICC_CTLR.write_volatile(1);
        asm!(
            "adr {0}, vectors",
            "msr vbar_el1, {0}",
            "mov {0}, 1",
            "msr cntv_ctl_el0, {0}",
            "isb",
            "msr daifclr, 2",
            out(reg) _,
        );
    }
}

pub fn stop() {
    // SAFETY: masking interrupts breaks no promise.
    unsafe { asm!("msr daifset, 2", options(nostack)) };
}

fn reload() {
    // SAFETY: it sets only the timer.
    unsafe {
        let rate: u64;
        asm!("mrs {}, cntfrq_el0", out(reg) rate, options(nostack));
        asm!("msr cntv_tval_el0, {}", "isb", in(reg) rate / 1000, options(nostack));
    }
}

extern "C" fn handler(elr: u64, x30: u64, x29: usize) {
    // SAFETY: the board's GIC is there, and all of the stack is readable.
    unsafe {
        let intid = GICC_IAR.read_volatile();
        let stack = Stack::frame_records(x29, super::stack_bounds());
        super::on_timer(&Interrupted::at(elr).link(x30).stack(stack));
        reload();
        GICC_EOIR.write_volatile(intid);
    }
}
