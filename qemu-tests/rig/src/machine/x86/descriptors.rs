//! The interrupt table and the task state.

use core::arch::asm;

/// The vector of the counter interrupt.
pub const NMI_VECTOR: u8 = 2;
/// The vector of the timer.
pub const TIMER_VECTOR: u8 = 32;
/// The vectors below this go to `dispatch`.
pub(super) const STUBS: u8 = TIMER_VECTOR + 1;
/// The one vector that ring 3 may raise.
pub(super) const GATE_VECTOR: u8 = STUBS;

const CODE_SELECTOR: u64 = 0x08;
const DATA_SELECTOR: u32 = 0x10;
const TASK_SELECTOR: u16 = 0x28;

/// Eight bytes in protected mode, sixteen in long mode. Our addresses all fit the first eight.
type Gate = [u64; size_of::<usize>() / 4];

static mut IDT: [Gate; 256] = [[0; size_of::<usize>() / 4]; 256];
static mut TASK_STATE: [u32; 26] = [0; 26];
/// Holds the frame of a trap from ring 3, until `trap_entry` has moved it.
static mut LANDING: [u128; 256] = [0; 256];

unsafe extern "C" {
    static mut gdt: [u64; 7];
    fn trap_stubs();
    fn gate_entry();
}

#[repr(C, packed)]
struct TablePointer {
    limit: u16,
    base: usize,
}

pub(super) fn init() {
    const AVAILABLE_TASK: u64 = 0x89;
    let task = &raw const TASK_STATE as u64;
    let idt = TablePointer {
        limit: size_of::<[Gate; 256]>() as u16 - 1,
        base: &raw const IDT as usize,
    };
    reset_vectors();
    // SAFETY: nothing else runs yet, and the tables are whole before the CPU is told of them.
    unsafe {
        write_gate(GATE_VECTOR, gate_entry as *const () as usize, 3);
        TASK_STATE[1] = (&raw const LANDING).add(1) as u32;
        // In long mode, this word is the upper half of the stack pointer.
        TASK_STATE[2] = if super::LONG_MODE { 0 } else { DATA_SELECTOR };
        gdt[usize::from(TASK_SELECTOR / 8)] =
            task >> 24 << 56 | AVAILABLE_TASK << 40 | (task & 0xff_ffff) << 16 | 103;
        asm!("ltr {:x}", in(reg) TASK_SELECTOR, options(nostack));
        asm!("lidt [{}]", in(reg) &raw const idt, options(nostack));
    }
}

/// Gives the exceptions and the timer back to the rig.
pub fn reset_vectors() {
    for vector in 0..STUBS {
        let stub = trap_stubs as *const () as usize + 16 * usize::from(vector);
        // SAFETY: it is that vector's stub.
        unsafe { set_vector(vector, stub) };
    }
}

/// Makes `vector` enter at `address`, in ring 0 with interrupts masked.
///
/// # Safety
///
/// The code there must handle that interrupt, as an `extern "x86-interrupt"` function can.
pub unsafe fn set_vector(vector: u8, address: usize) {
    // SAFETY: the caller's promise.
    unsafe { write_gate(vector, address, 0) }
}

unsafe fn write_gate(vector: u8, address: usize, ring: u64) {
    const INTERRUPT_GATE: u64 = 0x8e;
    let address = address as u64;
    let attributes = INTERRUPT_GATE | ring << 5;
    let gate = address >> 16 << 48 | attributes << 40 | CODE_SELECTOR << 16 | address & 0xffff;
    // SAFETY: there is one CPU, and no reference to the table.
    unsafe { (&raw mut IDT[usize::from(vector)][0]).write_volatile(gate) };
}
