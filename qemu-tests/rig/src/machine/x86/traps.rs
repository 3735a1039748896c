//! Interrupts, and the emulation of privileged instructions.

use core::arch::asm;

use barepmu::Register;

use super::{FLAGS_IF, LONG_MODE, NMI_VECTOR, TIMER_VECTOR, apic};
use crate::system::trap;
use crate::{Emulator, interrupts, timer};

const DEBUG: u8 = 1;
const INVALID_OPCODE: u8 = 6;
const GENERAL_PROTECTION: u8 = 13;

/// The trap flag, which raises [`DEBUG`] after each instruction.
const FLAGS_TF: usize = 1 << 8;

const CPUID: [u8; 2] = [0x0f, 0xa2];
const RDTSC: [u8; 2] = [0x0f, 0x31];

// Registers, numbered as instructions encode them.
const AX: usize = 0;
const CX: usize = 1;
const DX: usize = 2;
const BX: usize = 3;
const BP: usize = 5;

unsafe extern "C" {
    safe fn enter_ring3(flags: usize);
    /// Gives ring 3's flags.
    safe fn leave_ring3() -> usize;
}

/// The state of the code that an interrupt stopped.
#[repr(C)]
pub struct Interrupted {
    gpr: [usize; 2 * size_of::<usize>()],
    vector: usize,
    error: usize,
    pc: usize,
    code_selector: usize,
    flags: usize,
    /// In protected mode the CPU pushes it only as it leaves ring 3.
    stack_pointer: usize,
}

impl Interrupted {
    pub fn pc(&self) -> usize {
        self.pc
    }

    pub fn stack_pointer(&self) -> usize {
        if LONG_MODE || self.is_user() {
            self.stack_pointer
        } else {
            (&raw const self.stack_pointer).addr()
        }
    }

    pub fn frame_pointer(&self) -> usize {
        self.gpr[BP]
    }

    pub fn link_register(&self) -> Option<usize> {
        None
    }

    pub fn is_user(&self) -> bool {
        self.code_selector & 3 != 0
    }

    fn next_opcode(&self) -> [u8; 2] {
        // SAFETY: the CPU is about to fetch from there, and data follows the last instruction.
        unsafe { (self.pc as *const [u8; 2]).read() }
    }

    pub(crate) fn believes_unmasked(&self) -> bool {
        self.flags & FLAGS_IF != 0
    }
}

pub(crate) fn drop_privilege(unmasked: bool) {
    // `pushf` cannot be trapped, so ring 3 gets the real IF, which this lets it change.
    const IOPL_3: usize = 3 << 12;
    enter_ring3(IOPL_3 | if unmasked { FLAGS_IF } else { 0 });
}

pub(crate) fn regain_privilege() -> bool {
    leave_ring3() & FLAGS_IF != 0
}

pub(crate) fn trap_and_continue() {
    // SAFETY: in ring 3 it traps, and is skipped.
    unsafe { asm!("hlt", options(nostack)) };
}

/// In trapped code, runs `body` one instruction at a time, so that the emulator also answers
/// `cpuid` and sees `rdtsc`. Neither faults in ring 3. Elsewhere it just runs `body`.
pub fn single_stepped<T>(body: impl FnOnce() -> T) -> T {
    fn flip_trap_flag() {
        // SAFETY: the push is undone, and `dispatch` serves the traps.
        unsafe {
            asm!(
                "pushf", "pop {flags}", "xor ${flag}, {flags}", "push {flags}", "popf",
                flags = out(reg) _, flag = const FLAGS_TF, options(att_syntax),
            );
        }
    }

    if !trap::is_unprivileged() {
        return body();
    }
    flip_trap_flag();
    let result = body();
    flip_trap_flag();
    result
}

pub(super) extern "C" fn dispatch(state: &mut Interrupted) {
    match state.vector as u8 {
        NMI_VECTOR => interrupts::COUNTER.call(state),
        TIMER_VECTOR => {
            apic::end_of_interrupt();
            timer::expired(state);
        }
        DEBUG if state.is_user() => {
            if matches!(state.next_opcode(), CPUID | RDTSC) {
                trap::serve(state, look_ahead);
            }
        }
        INVALID_OPCODE | GENERAL_PROTECTION if state.is_user() => trap::serve(state, emulate),
        vector => {
            trap::abandon();
            panic!("exception {vector} ({:#x}) at {:#x}", state.error, state.pc);
        }
    }
}

fn emulate(state: &mut Interrupted, pmu: &Emulator) {
    // SAFETY: the CPU has just fetched from there, and data follows the last instruction.
    let bytes = unsafe { (state.pc as *const [u8; 4]).read() };
    let (rex, opcode) = match &bytes[..] {
        [rex @ 0x40..=0x4f, rest @ ..] if LONG_MODE => (*rex, rest),
        all => (0, all),
    };
    let gpr = &mut state.gpr;
    let index = gpr[CX] as u32;
    let control = |modrm: u8| Register::Control((rex & 4) << 1 | modrm >> 3 & 7);
    let operand = |modrm: u8| usize::from((rex & 1) << 3 | modrm & 7);
    let length = match *opcode {
        [0xf4, ..] => 1,
        [0x0f, 0x30, ..] => {
            let value = (gpr[DX] as u64) << 32 | u64::from(gpr[AX] as u32);
            pmu.write(Register::Msr(index), value);
            2
        }
        [0x0f, second @ (0x32 | 0x33), ..] => {
            let value = pmu.read(match second {
                0x32 => Register::Msr(index),
                _ => Register::Pmc(index),
            });
            (gpr[DX], gpr[AX]) = ((value >> 32) as usize, value as u32 as usize);
            2
        }
        [0x0f, 0x20, modrm, ..] => {
            gpr[operand(modrm)] = pmu.read(control(modrm)) as usize;
            3
        }
        [0x0f, 0x22, modrm, ..] => {
            pmu.write(control(modrm), gpr[operand(modrm)] as u64);
            3
        }
        _ => panic!("cannot emulate {bytes:02x?} at {:#x}", state.pc),
    };
    state.pc += usize::from(rex != 0) + length;
    if state.flags & FLAGS_TF != 0 {
        // An instruction that faulted raises no debug trap.
        look_ahead(state, pmu);
    }
}

/// Emulates the `cpuid` that comes next. An `rdtsc` is shown to the emulator, and then really runs.
fn look_ahead(state: &mut Interrupted, pmu: &Emulator) {
    while state.next_opcode() == CPUID {
        let (leaf, subleaf) = (state.gpr[AX] as u32, state.gpr[CX] as u8);
        for (word, register) in (0..).zip([AX, BX, CX, DX]) {
            state.gpr[register] = pmu.read(match subleaf {
                0 => Register::Cpuid { leaf, word },
                _ => Register::CpuidSubleaf {
                    leaf,
                    subleaf,
                    word,
                },
            }) as usize;
        }
        state.pc += CPUID.len();
    }
    if state.next_opcode() == RDTSC {
        pmu.read(Register::Ticks);
    }
}
