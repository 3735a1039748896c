//! QEMU's `virt` board and its Raspberry Pi 3, with 64-bit Arm cores.
//!
//! One image serves both, and stays at the exception level at which it starts. The MMU is on unless
//! the run offers `mmu_off`. The floating-point unit is not used.

/// Reads a system register, or writes it.
macro_rules! system {
    ($name:expr, $value:expr) => {{
        let value: usize = $value;
        // SAFETY: the rig sets only the mode and interrupts, and every exception has a handler.
        unsafe { core::arch::asm!(concat!("msr ", $name, ", {}"), "isb", in(reg) value, options(nostack)) }
    }};
    ($name:expr) => {{
        let value: usize;
        // SAFETY: it changes no memory.
        unsafe { core::arch::asm!(concat!("mrs {}, ", $name), out(reg) value, options(nostack)) };
        value
    }};
}

/// The same for a register that each level has, such as `own!("vbar", address)`.
macro_rules! own {
    ($name:literal $(, $value:expr)?) => {
        match $crate::machine::level() {
            1 => system!(concat!($name, "_el1") $(, $value)?),
            2 => system!(concat!($name, "_el2") $(, $value)?),
            _ => system!(concat!($name, "_el3") $(, $value)?),
        }
    };
}

mod boot;
mod controller;
mod emulation;
mod platform;
mod traps;

use core::arch::asm;

pub(crate) use boot::start_second_cpu;
pub use controller::counter_line;
pub(crate) use controller::set_counter_interrupt;
pub(crate) use platform::{arm_timer, exit, write};
pub use traps::{Interrupted, in_user_mode, is_undefined, set_vectors};
pub(crate) use traps::{drop_privilege, regain_privilege};

pub(crate) const COUNTER_INTERRUPT_IS_NMI: bool = false;
pub(crate) const SWITCH_RETURN_SLOT: usize = 11;

/// The mask of IRQs, in DAIF and in a saved state.
const MASKED: usize = 1 << 7;

/// The kernel's exception level.
#[inline(always)]
pub fn level() -> usize {
    system!("currentel") >> 2
}

#[inline(always)]
pub(crate) fn cpu_id() -> usize {
    system!("tpidr_el0")
}

#[inline(always)]
pub(crate) fn set_interrupts(enabled: bool) {
    // SAFETY: the callers unmask only outside critical sections.
    unsafe {
        match enabled {
            true => asm!("msr daifclr, #2", options(nostack)),
            false => asm!("msr daifset, #2", options(nostack)),
        }
    }
}

pub(crate) fn interrupts_enabled() -> bool {
    system!("daif") & MASKED == 0
}

/// Makes every access to the counters trap.
pub(crate) fn prepare_user_mode() {
    assert_eq!(level(), 1, "trapping needs a run at EL1");
    system!("pmuserenr_el0", 0);
}

pub(crate) fn trap_and_continue() {
    system!("daif");
}

#[inline(always)]
pub(crate) fn known_loop<const LENGTH: usize>(iterations: usize) {
    // SAFETY: it changes only its own register.
    unsafe {
        asm!(
            "2:",
            "sub {iterations}, {iterations}, 1",
            ".rept {length} - 2",
            "nop",
            ".endr",
            "cbnz {iterations}, 2b",
            iterations = inout(reg) iterations => _,
            length = const LENGTH,
            options(nostack, preserves_flags),
        );
    }
}
