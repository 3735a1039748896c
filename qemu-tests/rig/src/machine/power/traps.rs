//! Interrupt vectors, and the emulation of privileged instructions.

use core::arch::{asm, global_asm};

use barepmu::Register;

use super::MSR_EE;
use crate::system::trap;
use crate::{Emulator, interrupts, timer};

const MSR_SF: u64 = 1 << 63;
const MSR_PR: u64 = 1 << 14;
/// Problem state forces `MSR[EE]` on, so what trapped code believes of it is kept in `MSR[RI]`,
/// which interrupts save and restore with the rest.
const BELIEVED_EE: u64 = 1 << 1;

global_asm!(
    include_str!("traps.s"),
    counter = sym counter,
    decrementer = sym decrementer,
    program = sym program,
    unexpected = sym unexpected,
);

unsafe extern "C" {
    pub(crate) safe fn drop_privilege(unmasked: bool);
    pub(crate) safe fn regain_privilege() -> bool;
    fn counter_entry();
    fn decrementer_entry();
    fn program_entry();
    fn system_call_entry();
    fn unexpected_entry();
}

/// The state of the code that an interrupt stopped.
#[repr(C)]
pub struct Interrupted {
    back_chain: usize,
    linkage: [usize; 3],
    gpr: [core::mem::MaybeUninit<u64>; 32],
    pc: usize,
    msr: u64,
    link: usize,
}

impl Interrupted {
    pub fn pc(&self) -> usize {
        self.pc
    }

    pub fn stack_pointer(&self) -> usize {
        self.back_chain
    }

    /// Where a stack walk starts: the back chain is at the stack pointer.
    pub fn frame_pointer(&self) -> usize {
        self.back_chain
    }

    pub fn link_register(&self) -> Option<usize> {
        Some(self.link)
    }

    pub fn is_user(&self) -> bool {
        self.msr & MSR_PR != 0
    }

    pub(crate) fn believes_unmasked(&self) -> bool {
        self.msr & BELIEVED_EE != 0
    }
}

pub(super) fn init() {
    const LINK: u32 = 1;
    // SAFETY: each entry is written for its vector, and the last never returns.
    unsafe {
        for vector in (0x100..0x1000).step_by(0x20) {
            write_branch(vector, unexpected_entry, LINK);
        }
        set_vector(0x700, program_entry);
        set_vector(0x900, decrementer_entry);
        set_vector(0xc00, system_call_entry);
        set_vector(0xf00, counter_entry);
    }
}

/// Makes the interrupt at `vector` branch to `entry`, with no register changed.
///
/// # Safety
///
/// `entry` must be assembly that handles that interrupt.
pub unsafe fn set_vector(vector: usize, entry: unsafe extern "C" fn()) {
    // SAFETY: the caller's promise.
    unsafe { write_branch(vector, entry, 0) }
}

unsafe fn write_branch(vector: usize, entry: unsafe extern "C" fn(), link: u32) {
    const BRANCH_ABSOLUTE: u32 = 0x4800_0002;
    let branch = BRANCH_ABSOLUTE | entry as usize as u32 | link;
    // SAFETY: the vectors lie below the image, in memory that nothing else uses.
    unsafe {
        (vector as *mut u32).write_volatile(branch);
        asm!("dcbst 0, {0}", "sync", "icbi 0, {0}", "isync", in(reg) vector, options(nostack));
    }
}

extern "C" fn counter(state: &Interrupted) {
    interrupts::COUNTER.call(state);
}

extern "C" fn decrementer(state: &mut Interrupted) {
    timer::expired(state);
}

extern "C" fn unexpected(after_vector: usize, pc: usize) -> ! {
    trap::abandon();
    panic!("interrupt {:#x} at {pc:#x}", after_vector - 4)
}

extern "C" fn program(state: &mut Interrupted) {
    assert!(state.is_user(), "program interrupt at {:#x}", state.pc);
    trap::serve(state, emulate);
}

fn emulate(state: &mut Interrupted, pmu: &Emulator) {
    const MFMSR: (u32, u32) = (31, 83);
    const MTMSRD: (u32, u32) = (31, 178);
    const MFSPR: (u32, u32) = (31, 339);
    const MTSPR: (u32, u32) = (31, 467);

    // SAFETY: the CPU has just fetched this instruction.
    let instruction = unsafe { (state.pc as *const u32).read() };
    let field = |low: u32, bits: u32| instruction >> low & ((1 << bits) - 1);
    let spr = Register::Spr((field(11, 5) << 5 | field(16, 5)) as u16);
    let believed_ee = if state.believes_unmasked() { MSR_EE } else { 0 };
    let gpr = &mut state.gpr[field(21, 5) as usize];
    match (field(26, 6), field(1, 10)) {
        MFSPR => _ = gpr.write(pmu.read(spr)),
        // SAFETY: this entry saves every register that the compiler gives to an `asm!`.
        MTSPR => pmu.write(spr, unsafe { gpr.assume_init() }),
        MFMSR => {
            let msr = pmu.try_read(Register::MachineState).unwrap_or(MSR_SF);
            gpr.write(msr & !MSR_EE | believed_ee);
        }
        MTMSRD => {
            // SAFETY: as for `mtspr`.
            let unmask = unsafe { gpr.assume_init() } & MSR_EE != 0;
            state.msr = state.msr & !BELIEVED_EE | if unmask { BELIEVED_EE } else { 0 };
        }
        _ => panic!("cannot emulate {instruction:#010x} at {:#x}", state.pc),
    }
    state.pc += 4;
}
