//! A virtual CPU at EL1, for a host at EL2.

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use crate::Stack;

global_asm!(include_str!("arm.s"));

unsafe extern "C" {
    /// Says whether an interrupt has ended the stay.
    fn world_switch(vcpu: &mut Vcpu) -> bool;
}

/// HCR_EL2's RW and IMO: EL1 has 64 bits, and real interrupts come to EL2.
const GUEST: u64 = 1 << 31 | 1 << 4;
/// HCR_EL2.VI, which holds up the IRQ line of a guest that has no interrupt controller.
pub const VIRTUAL_IRQ: u64 = 1 << 7;
/// MDCR_EL2.TPM.
const TRAP_PMU: u64 = 1 << 6;
/// EL1 on its own stack, with every exception masked.
const AT_EL1: u64 = 0x3c5;
const IRQ_MASK: u64 = 1 << 7;
const HYPERCALL_CLASS: u64 = 0x16;

/// Why a guest stopped.
pub enum Exit {
    Interrupt,
    /// It holds ESR_EL2.
    Trap(u64),
    /// The guest ran `hvc`, as a closure does at its end.
    Finished,
}

/// There is one at a time, since it leaves its stack pointer and much else in EL1's registers.
#[repr(C)]
pub struct Vcpu<'a> {
    pub registers: [u64; 31],
    pub pc: u64,
    state: u64,
    /// The guest's TPIDR_EL0. The rig keeps the CPU's number in the host's.
    thread: u64,
    borrows: PhantomData<&'a mut Stack>,
}

/// Chooses whether every access to the PMU from EL1 and EL0 traps to EL2.
pub fn trap_pmu(traps: bool) {
    let control: u64;
    // SAFETY: it changes only what traps from below EL2.
    unsafe {
        asm!("mrs {}, mdcr_el2", out(reg) control);
        asm!("msr mdcr_el2, {}", in(reg) control & !TRAP_PMU | (u64::from(traps) * TRAP_PMU));
    }
}

extern "C" fn start(kernel: &&dyn Fn()) -> ! {
    kernel();
    // SAFETY: the host does not resume it.
    unsafe { asm!("hvc #0", options(noreturn)) }
}

impl<'a> Vcpu<'a> {
    /// One that starts at `entry` with `argument` in x0, its MMU off and its interrupts masked.
    ///
    /// # Safety
    ///
    /// The code there must leave the host's memory alone.
    pub unsafe fn booting(entry: u64, argument: u64) -> Self {
        // SAFETY: these are the values that EL1 reads as its own.
        unsafe {
            asm!(
                "mrs {0}, midr_el1", "msr vpidr_el2, {0}", "mrs {0}, mpidr_el1", "msr vmpidr_el2, {0}",
                out(reg) _,
            );
        }
        let mut registers = [0; 31];
        registers[0] = argument;
        Self {
            registers,
            pc: entry,
            state: AT_EL1,
            thread: 0,
            borrows: PhantomData,
        }
    }

    /// One that runs `kernel` with its MMU off, and takes its IRQs through the table `vectors`.
    ///
    /// # Safety
    ///
    /// `vectors` must be an aligned table whose handler returns to the code that it interrupts.
    pub unsafe fn new(
        stack: &'a mut Stack,
        kernel: &'a &'a dyn Fn(),
        vectors: unsafe extern "C" fn(),
    ) -> Self {
        // SAFETY: the host uses neither register, and the guest runs only safe code that it borrows
        // and the handler that the caller vouches for.
        let vcpu = unsafe {
            asm!("msr sp_el1, {}", "msr vbar_el1, {}", in(reg) stack.top(), in(reg) vectors);
            Self::booting(
                start as *const () as u64,
                core::ptr::from_ref(kernel) as u64,
            )
        };
        Self {
            state: AT_EL1 & !IRQ_MASK,
            ..vcpu
        }
    }

    /// Whether the guest was at EL0 when it stopped.
    pub fn is_in_user_mode(&self) -> bool {
        self.state & 0xc == 0
    }

    /// Runs the guest until it exits, with the further bits `configuration` set in HCR_EL2.
    ///
    /// # Safety
    ///
    /// Those bits may only add traps and virtual interrupts, and the host's interrupts must be masked.
    pub unsafe fn run(&mut self, configuration: u64) -> Exit {
        let (host, cpu, syndrome): (u64, u64, u64);
        // SAFETY: the caller's promise, and the host's registers are put back.
        let interrupted = unsafe {
            asm!("mrs {}, hcr_el2", "msr hcr_el2, {}", out(reg) host, in(reg) GUEST | configuration);
            asm!("mrs {}, tpidr_el0", "msr tpidr_el0, {}", out(reg) cpu, in(reg) self.thread);
            let interrupted = world_switch(self);
            asm!("mrs {}, tpidr_el0", "msr tpidr_el0, {}", out(reg) self.thread, in(reg) cpu);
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
