//! QEMU's `virt` board, with harts of either width.
//!
//! One image serves each kind of kernel. Loaded as firmware it runs in M-mode, until [`start_up`]
//! takes it down to S-mode in a run that asks for that. Loaded as a kernel it runs over OpenSBI.
//! The floating-point unit stays off.

/// Runs one CSR instruction, such as `csr!("csrs mie", bits)`.
macro_rules! csr {
    ($instruction:literal, $value:expr) => {{
        let value: usize = $value;
        // SAFETY: the rig sets only the mode and interrupts, and every trap has a handler.
        unsafe { core::arch::asm!(concat!($instruction, ", {}"), in(reg) value, options(nostack)) }
    }};
    ($name:literal) => {{
        let value: usize;
        // SAFETY: reading these registers has no effect.
        unsafe { core::arch::asm!(concat!("csrr {}, ", $name), out(reg) value, options(nostack)) };
        value
    }};
}

mod boot;
mod emulation;
mod masking;
mod platform;
mod traps;

use core::arch::asm;

pub(crate) use boot::start_second_cpu;
pub use boot::{route, start_up};
pub(crate) use masking::{interrupts_enabled, set_interrupts};
pub(crate) use platform::{arm_timer, exit, write};
pub use traps::{Interrupted, in_user_mode, set_vector};
pub(crate) use traps::{drop_privilege, regain_privilege};

pub(crate) const COUNTER_INTERRUPT_IS_NMI: bool = false;
pub(crate) const SWITCH_RETURN_SLOT: usize = 12;

/// Sscofpmf's interrupt.
const OVERFLOW: usize = 13;

/// Where a hart runs the kernel.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(usize)]
enum Mode {
    Machine,
    OverSbi,
    WithoutSbi,
}

#[inline(always)]
fn mode() -> Mode {
    let mode: usize;
    // SAFETY: it copies a register, in which the boot code puts nothing but a `Mode`.
    unsafe {
        asm!("mv {}, gp", out(reg) mode, options(nostack));
        core::mem::transmute::<usize, Mode>(mode)
    }
}

#[inline(always)]
pub(crate) fn cpu_id() -> usize {
    let id;
    // SAFETY: it copies a register.
    unsafe { asm!("mv {}, tp", out(reg) id, options(nostack)) };
    id
}

pub(crate) fn set_counter_interrupt(raised: bool) {
    match (mode(), raised) {
        (Mode::Machine, true) => csr!("csrs mip", 1 << OVERFLOW),
        (Mode::Machine, false) => csr!("csrc mip", 1 << OVERFLOW),
        (_, true) => csr!("csrs sip", 1 << OVERFLOW),
        (_, false) => csr!("csrc sip", 1 << OVERFLOW),
    }
}

/// Makes reads of the counters trap too.
pub(crate) fn prepare_user_mode() {
    assert!(mode() == Mode::Machine, "trapping needs a run in M-mode");
    csr!("csrw mcounteren", 0);
}

pub(crate) fn trap_and_continue() {
    csr!("mstatus");
}

#[inline(always)]
pub(crate) fn known_loop<const LENGTH: usize>(iterations: usize) {
    // SAFETY: it changes only its own register.
    unsafe {
        asm!(
            "2:",
            "addi {iterations}, {iterations}, -1",
            ".rept {length} - 2",
            "nop",
            ".endr",
            "bnez {iterations}, 2b",
            iterations = inout(reg) iterations => _,
            length = const LENGTH,
            options(nostack),
        );
    }
}
