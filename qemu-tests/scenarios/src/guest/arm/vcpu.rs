//! A virtual CPU at EL1: the part of a hypervisor that knows nothing of counters.
//!
//! Its guest runs with the MMU off and with no second stage, so it sees the host's addresses.

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use crate::guest::Stack;

global_asm!(include_str!("vcpu.s"), interrupt = sym super::guest_interrupt);

unsafe extern "C" {
    /// Says whether an interrupt has ended the stay.
    fn world_switch(vcpu: &mut Vcpu) -> bool;
    fn guest_vectors();
}

/// HCR_EL2's RW and IMO: EL1 has 64 bits, and real interrupts come to EL2.
const GUEST: u64 = 1 << 31 | 1 << 4;
const VIRTUAL_IRQ: u64 = 1 << 7;
/// EL1 on its own stack, with IRQs open.
const AT_EL1: u64 = 0x345;
const HYPERCALL_CLASS: u64 = 0x16;

/// Why a guest stopped.
pub enum Exit {
    Interrupt,
    /// It holds ESR_EL2.
    Trap(u64),
    Finished,
}

#[repr(C)]
pub struct Vcpu<'a> {
    pub registers: [u64; 31],
    pub pc: u64,
    state: u64,
    borrows: PhantomData<&'a mut Stack>,
}

extern "C" fn start(kernel: &&dyn Fn()) -> ! {
    kernel();
    // SAFETY: the host does not resume it.
    unsafe { asm!("hvc #0", options(noreturn)) }
}

impl<'a> Vcpu<'a> {
    /// There is one at a time, since it leaves its stack pointer and vectors in EL1's registers.
    pub fn new(stack: &'a mut Stack, kernel: &'a &'a dyn Fn()) -> Self {
        // SAFETY: the host runs at EL2, and uses none of these.
        unsafe {
            asm!(
                "msr sp_el1, {}", "msr vbar_el1, {}", "mrs {id}, midr_el1", "msr vpidr_el2, {id}",
                in(reg) stack.top(), in(reg) guest_vectors as *const (), id = out(reg) _,
            );
        }
        let mut registers = [0; 31];
        registers[0] = core::ptr::from_ref(kernel) as u64;
        Self {
            registers,
            pc: start as *const () as u64,
            state: AT_EL1,
            borrows: PhantomData,
        }
    }

    /// Runs the guest until it exits, with its interrupt line as given.
    pub fn run(&mut self, line: bool) -> Exit {
        let (host, syndrome): (u64, u64);
        // SAFETY: the host's interrupts are masked, and its configuration is put back.
        let interrupted = unsafe {
            let guest = GUEST | (u64::from(line) * VIRTUAL_IRQ);
            asm!("mrs {}, hcr_el2", "msr hcr_el2, {}", out(reg) host, in(reg) guest);
            let interrupted = world_switch(self);
            asm!("msr hcr_el2, {}", "isb", "mrs {}, esr_el2", in(reg) host, out(reg) syndrome);
            interrupted
        };
        match syndrome >> 26 {
            _ if interrupted => Exit::Interrupt,
            HYPERCALL_CLASS => Exit::Finished,
            _ => Exit::Trap(syndrome),
        }
    }
}
