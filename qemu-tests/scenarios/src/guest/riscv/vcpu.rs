//! A kernel in S-mode under firmware, or in VS-mode under a hypervisor: the part that knows nothing of
//! counters. It runs with no translation, so it sees the host's addresses.

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use crate::guest::Stack;

global_asm!(include_str!("vcpu.s"));

#[repr(C)]
struct Trap {
    cause: isize,
    value: usize,
}

unsafe extern "C" {
    fn world_switch_m(vcpu: &mut Vcpu) -> Trap;
    fn world_switch_s(vcpu: &mut Vcpu) -> Trap;
}

/// Why a guest stopped.
pub enum Exit {
    Interrupt,
    Call,
    /// It holds the instruction, which was illegal or virtual.
    Instruction(u32),
    Finished,
}

#[repr(C)]
pub struct Vcpu<'a> {
    pub registers: [usize; 32],
    pub pc: usize,
    is_under_firmware: bool,
    borrows: PhantomData<&'a mut Stack>,
}

/// The extension by which a guest says that it has finished.
const FINISH: usize = 0x0800_0000;

extern "C" fn start(kernel: &&dyn Fn()) -> ! {
    kernel();
    // SAFETY: the host does not resume it.
    unsafe { asm!("ecall", in("a7") FINISH, options(noreturn)) }
}

impl<'a> Vcpu<'a> {
    pub fn new(stack: &'a mut Stack, kernel: &'a &'a dyn Fn()) -> Self {
        let mut registers = [0; 32];
        // SAFETY: it only reads the register, by which the rig knows its hart.
        unsafe { asm!("mv {}, tp", out(reg) registers[4]) };
        (registers[2], registers[10]) = (stack.top() as usize, core::ptr::from_ref(kernel).addr());
        Self {
            registers,
            pc: start as *const () as usize,
            is_under_firmware: rig::offers("machine"),
            borrows: PhantomData,
        }
    }

    /// Runs the guest until it exits. Every read of a counter does so.
    pub fn run(&mut self) -> Exit {
        // SAFETY: the host's interrupts are masked, and the return leaves them so.
        let trap = unsafe {
            if self.is_under_firmware {
                // MPP says S-mode, and MPIE is clear.
                asm!("csrc mstatus, {}", "csrs mstatus, {}", in(reg) 0x1880, in(reg) 0x800);
                let enabled: usize;
                asm!("csrrw {}, mcounteren, zero", out(reg) enabled);
                let trap = world_switch_m(self);
                asm!("csrw mcounteren, {}", in(reg) enabled);
                trap
            } else {
                // SPP and `hstatus.SPV` say VS-mode, and SPIE is clear. 0x606 is `hcounteren`.
                asm!("csrc sstatus, {}", "csrs sstatus, {}", in(reg) 0x20, in(reg) 0x100);
                asm!("csrs 0x600, {}", "csrw 0x606, zero", in(reg) 0x80);
                let trap = world_switch_s(self);
                asm!("csrc 0x600, {}", in(reg) 0x80);
                trap
            }
        };
        match trap.cause {
            ..0 => Exit::Interrupt,
            9 | 10 if self.registers[17] == FINISH => Exit::Finished,
            9 | 10 => Exit::Call,
            2 | 22 => Exit::Instruction(trap.value as u32),
            cause => panic!("exception {cause} at {:#x}", self.pc),
        }
    }
}
