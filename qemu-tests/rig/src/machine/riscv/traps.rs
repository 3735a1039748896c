//! Traps, and the way to user mode and back.

use core::arch::asm;

use super::{Mode, OVERFLOW, emulation, mode};
use crate::system::trap;
use crate::{interrupts, timer};

pub(super) const SIE: usize = 1 << 1;
pub(super) const MIE: usize = 1 << 3;
const SPIE: usize = 1 << 5;
const MPIE: usize = 1 << 7;
const SPP: usize = 1 << 8;
pub(super) const MPP: usize = 3 << 11;
pub(super) const MPP_SUPERVISOR: usize = 1 << 11;
/// User mode always takes interrupts, so what trapped code believes of `MIE` is kept in `SIE`. A
/// kernel in M-mode has no use for that, and traps save and restore it with the rest.
pub(super) const BELIEVED_MIE: usize = SIE;

const A0: usize = 10;

/// The state of the code that an interrupt stopped.
#[repr(C)]
pub struct Interrupted {
    pub(super) gpr: [usize; 32],
    pub(super) pc: usize,
    pub(super) status: usize,
    cause: usize,
}

impl Interrupted {
    pub fn pc(&self) -> usize {
        self.pc
    }

    pub fn stack_pointer(&self) -> usize {
        self.gpr[2]
    }

    pub fn frame_pointer(&self) -> usize {
        self.gpr[8]
    }

    pub fn link_register(&self) -> Option<usize> {
        Some(self.gpr[1])
    }

    pub fn is_user(&self) -> bool {
        self.status & previous_privilege() == 0
    }

    pub(crate) fn believes_unmasked(&self) -> bool {
        self.status & BELIEVED_MIE != 0
    }
}

/// The field of the status that is all ones after a trap from the kernel.
fn previous_privilege() -> usize {
    if mode() == Mode::Machine { MPP } else { SPP }
}

/// Makes every trap of the kernel's mode go to `entry`.
///
/// # Safety
///
/// `entry` must be assembly that handles the traps that will come.
pub unsafe fn set_vector(entry: unsafe extern "C" fn()) {
    match mode() {
        Mode::Machine => csr!("csrw mtvec", entry as usize),
        _ => csr!("csrw stvec", entry as usize),
    }
}

pub(super) extern "C" fn dispatch(state: &mut Interrupted) {
    const INTERRUPT: usize = 1 << (usize::BITS - 1);
    const ILLEGAL_INSTRUCTION: usize = 2;
    const USER_CALL: usize = 8;

    match (state.cause & INTERRUPT != 0, state.cause & !INTERRUPT) {
        (true, OVERFLOW) => interrupts::COUNTER.call(state),
        (true, _) => timer::expired(state),
        (false, ILLEGAL_INSTRUCTION) if state.is_user() => trap::serve(state, emulation::emulate),
        (false, USER_CALL) => {
            state.gpr[A0] = state.believes_unmasked().into();
            state.status = state.status & !(MPIE | SPIE) | previous_privilege();
            state.pc += 4;
        }
        (false, code) => {
            trap::abandon();
            panic!("exception {code} at {:#x}", state.pc);
        }
    }
}

/// Runs `work` in user mode, where the real counters go on counting. The timer must be stopped.
/// It comes back with interrupts masked.
#[inline(always)]
pub fn in_user_mode(work: impl FnOnce()) {
    interrupts::disable();
    drop_privilege(false);
    work();
    regain_privilege();
}

/// Interrupts must be masked.
#[inline(always)]
pub(crate) fn drop_privilege(unmasked: bool) {
    // SAFETY: the code goes on at the next instruction, with the same memory.
    unsafe {
        if mode() == Mode::Machine {
            asm!(
                "csrc mstatus, {}",
                "csrs mstatus, {}",
                "la t0, 2f",
                "csrw mepc, t0",
                "mret",
                "2:",
                in(reg) MPP | BELIEVED_MIE,
                in(reg) usize::from(unmasked) * BELIEVED_MIE,
                out("t0") _,
            );
        } else {
            asm!(
                "csrc sstatus, {}",
                "la t0, 2f",
                "csrw sepc, t0",
                "sret",
                "2:",
                in(reg) SPP,
                out("t0") _,
            );
        }
    }
}

#[inline(always)]
pub(crate) fn regain_privilege() -> bool {
    let unmasked: usize;
    // SAFETY: `dispatch` changes only the mode and a0.
    unsafe { asm!("ecall", out("a0") unmasked) };
    unmasked != 0
}
