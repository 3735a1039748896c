//! The PC's interval timer, through the 8259 interrupt controller.

use core::arch::{asm, naked_asm};

use barepmu::sample::{Interrupted, Stack};

use crate::machine::write_port;

const VECTOR: u8 = 32;
const PIC_COMMAND: u16 = 0x20;
const PIC_DATA: u16 = 0x21;
const PIT_COUNT: u16 = 0x40;
const PIT_MODE: u16 = 0x43;

type Gates = [u128; VECTOR as usize + 1];
static mut GATES: Gates = [0; _];

/// Interrupts a thousand times a second.
pub fn start() {
    #[repr(C, packed)]
    struct Table(u16, *const Gates);

    let entry = entry as *const () as u128;
    let table = Table(size_of::<Gates>() as u16 - 1, &raw const GATES);
    // SAFETY: interrupts are off, and the gate leads to `entry` in the kernel's code segment.
    unsafe {
        GATES[usize::from(VECTOR)] = entry & 0xffff | 8 << 16 | 0x8e << 40 | entry >> 16 << 48;
        asm!("lidt [{}]", in(reg) &table, options(nostack));
    }
    // IRQ 0 goes to `VECTOR`, and the others are masked.
    write_port(PIC_COMMAND, 0x11);
    for byte in [VECTOR, 1 << 2, 1, 0xfe] {
        write_port(PIC_DATA, byte);
    }
    // The timer counts at 1,193 kHz.
    write_port(PIT_MODE, 0x34);
    for byte in 1193_u16.to_le_bytes() {
        write_port(PIT_COUNT, byte);
    }
    // SAFETY: the one interrupt that can come has its gate.
    unsafe { asm!("sti", options(nostack)) };
}

pub fn stop() {
    // SAFETY: it only masks interrupts.
    unsafe { asm!("cli", options(nostack)) };
}

/// Saves the registers that a call may change. The CPU has pushed RIP, CS, RFLAGS, RSP and SS.
#[unsafe(naked)]
extern "C" fn entry() {
    naked_asm!(
        ".irp register, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11",
        r"push \register",
        ".endr",
        "mov rdi, [rsp + 72]",
        "mov rsi, rbp",
        "mov rdx, [rsp + 96]",
        "call {handler}",
        ".irp register, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax",
        r"pop \register",
        ".endr",
        "iretq",
        handler = sym handler,
    );
}

extern "C" fn handler(rip: u64, rbp: usize, rsp: usize) {
    // SAFETY: all of the stack is mapped.
    let stack = unsafe { Stack::frame_pointers(rbp, rsp, super::stack_bounds()) };
    super::on_timer(&Interrupted::at(rip).stack(stack));
    // The end of the interrupt.
    write_port(PIC_COMMAND, 0x20);
}
