//! Exceptions, and the way to EL0 and back.

use core::arch::{asm, global_asm};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::controller::{self, Source};
use super::{MASKED, emulation, level};
use crate::system::trap;
use crate::{interrupts, timer};

global_asm!(include_str!("entry.s"), dispatch = sym dispatch);

/// Set while `is_undefined` waits for its exception.
static EXPECTING_UNDEFINED: AtomicBool = AtomicBool::new(false);

/// The state of the code that an interrupt stopped.
#[repr(C)]
pub struct Interrupted {
    /// The last is the stack pointer.
    pub(super) gpr: [usize; 32],
    pub(super) pc: usize,
    pub(super) status: usize,
}

impl Interrupted {
    pub fn pc(&self) -> usize {
        self.pc
    }

    pub fn stack_pointer(&self) -> usize {
        self.gpr[31]
    }

    pub fn frame_pointer(&self) -> usize {
        self.gpr[29]
    }

    pub fn link_register(&self) -> Option<usize> {
        Some(self.gpr[30])
    }

    pub fn is_user(&self) -> bool {
        self.status & 0xf == 0
    }

    pub(crate) fn believes_unmasked(&self) -> bool {
        self.status & MASKED == 0
    }
}

/// Makes every exception of the kernel's level go to `table`.
///
/// # Safety
///
/// `table` must be aligned assembly that handles the exceptions that will come.
pub unsafe fn set_vectors(table: unsafe extern "C" fn()) {
    own!("vbar", table as usize);
}

/// `kind` is the vector's place among its four.
extern "C" fn dispatch(state: &mut Interrupted, kind: usize, syndrome: usize) {
    const SYNCHRONOUS: usize = 0;
    const IRQ: usize = 1;
    const UNDEFINED: usize = 0;
    const SUPERVISOR_CALL: usize = 0x15;
    const SYSTEM_REGISTER: usize = 0x18;

    match (kind, syndrome >> 26 & 0x3f) {
        (IRQ, _) => match controller::take() {
            Some(Source::Counter) => interrupts::COUNTER.call(state),
            Some(Source::Timer) => timer::expired(state),
            None => {}
        },
        (SYNCHRONOUS, UNDEFINED | SYSTEM_REGISTER) if state.is_user() => {
            trap::serve(state, emulation::emulate);
        }
        (SYNCHRONOUS, UNDEFINED) if EXPECTING_UNDEFINED.load(Relaxed) => {
            EXPECTING_UNDEFINED.store(false, Relaxed);
            state.pc += 4;
        }
        (SYNCHRONOUS, SUPERVISOR_CALL) => {
            state.gpr[0] = state.believes_unmasked().into();
            state.status |= MASKED | level() << 2 | 1;
        }
        _ => {
            trap::abandon();
            panic!(
                "exception {kind}, syndrome {syndrome:#x}, at {:#x}",
                state.pc
            );
        }
    }
}

/// Whether `work` runs an undefined instruction. The first is skipped, and a second is a fault.
pub fn is_undefined(work: impl FnOnce()) -> bool {
    EXPECTING_UNDEFINED.store(true, Relaxed);
    work();
    let came = !EXPECTING_UNDEFINED.load(Relaxed);
    EXPECTING_UNDEFINED.store(false, Relaxed);
    came
}

/// Runs `work` at EL0 with interrupts unmasked, where the real counters go on counting. The kernel
/// must be at EL1, or at EL2 of `virt`. It comes back with interrupts masked.
#[inline(always)]
pub fn in_user_mode(work: impl FnOnce()) {
    interrupts::disable();
    drop_privilege(true);
    work();
    regain_privilege();
}

/// Interrupts must be masked.
#[inline(always)]
pub(crate) fn drop_privilege(unmasked: bool) {
    macro_rules! leave {
        ($level:literal) => {
            asm!(
                concat!("msr spsr_", $level, ", {0}"),
                "mov {0}, sp",
                "msr sp_el0, {0}",
                "adr {0}, 2f",
                concat!("msr elr_", $level, ", {0}"),
                "eret",
                "2:",
                inout(reg) usize::from(!unmasked) * MASKED => _,
            )
        };
    }
    // SAFETY: the code goes on at the next instruction, with the same memory.
    unsafe {
        if level() == 1 {
            leave!("el1");
        } else {
            leave!("el2");
        }
    }
}

#[inline(always)]
pub(crate) fn regain_privilege() -> bool {
    let unmasked: usize;
    // SAFETY: `dispatch` changes only the level, the mask and x0.
    unsafe { asm!("svc #0", out("x0") unmasked) };
    unmasked != 0
}
