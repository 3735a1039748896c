//! QEMU's PC, in long mode or in 32-bit protected mode, with memory mapped onto itself.

mod apic;
mod descriptors;
mod traps;

use core::arch::{asm, global_asm};

pub use apic::{APIC_BASE, end_of_interrupt};
pub(crate) use apic::{arm_timer, set_counter_interrupt};
pub use descriptors::{NMI_VECTOR, TIMER_VECTOR, reset_vectors, set_vector};
pub use traps::{Interrupted, single_stepped};
pub(crate) use traps::{drop_privilege, regain_privilege, trap_and_continue};

const LONG_MODE: bool = cfg!(target_arch = "x86_64");
pub(crate) const COUNTER_INTERRUPT_IS_NMI: bool = true;
pub(crate) const SWITCH_RETURN_SLOT: usize = if LONG_MODE { 6 } else { 4 };

const FLAGS_IF: usize = 1 << 9;

macro_rules! assemble {
    ($mode:literal, $code_descriptor:literal) => {
        global_asm!(
            include_str!("common.s"),
            include_str!($mode),
            code = const $code_descriptor,
            vectors = const descriptors::STUBS,
            gate = const descriptors::GATE_VECTOR,
            boot = sym boot,
            dispatch = sym traps::dispatch,
            options(att_syntax),
        );
    };
}

#[cfg(target_arch = "x86_64")]
assemble!("long_mode.s", 0x00af_9a00_0000_ffff_u64);
#[cfg(target_arch = "x86")]
assemble!("protected_mode.s", 0x00cf_9a00_0000_ffff_u64);

extern "C" fn boot() -> ! {
    const PIC_MASKS: [u16; 2] = [0x21, 0xa1];
    for port in PIC_MASKS {
        write_port(port, 0xff);
    }
    descriptors::init();
    apic::init();
    crate::start()
}

pub(crate) fn write(bytes: &[u8]) {
    const UART: u16 = 0x3f8;
    for &byte in bytes {
        write_port(UART, byte);
    }
}

pub(crate) fn exit(success: bool) -> ! {
    const DEBUG_EXIT: u16 = 0xf4;
    loop {
        // QEMU's status is twice this, plus one.
        write_port(DEBUG_EXIT, if success { 16 } else { 17 });
    }
}

fn write_port(port: u16, byte: u8) {
    // SAFETY: none of this module's ports reaches memory.
    unsafe { asm!("out dx, al", in("dx") port, in("al") byte, options(nostack)) };
}

pub(crate) fn interrupts_enabled() -> bool {
    let flags: usize;
    // SAFETY: the push is undone.
    unsafe { asm!("pushf", "pop {}", out(reg) flags, options(att_syntax)) };
    flags & FLAGS_IF != 0
}

pub(crate) fn set_interrupts(enabled: bool) {
    // SAFETY: every vector that can arrive has a handler.
    unsafe {
        if enabled {
            // `sti` takes effect after the next instruction.
            asm!("sti", "nop", options(nostack));
        } else {
            asm!("cli", options(nostack));
        }
    }
}

/// The boot code has opened all memory to ring 3.
pub(crate) fn prepare_user_mode() {}

pub(crate) fn cpu_id() -> usize {
    0
}

#[inline(always)]
pub(crate) fn known_loop<const LENGTH: usize>(iterations: usize) {
    // SAFETY: it changes only its own register and the flags.
    unsafe {
        asm!(
            "jmp 2f",
            ".balign {alignment}",
            "2:",
            ".rept {length} - 2",
            "nop",
            ".endr",
            "dec {iterations}",
            "jnz 2b",
            iterations = inout(reg) iterations => _,
            length = const LENGTH,
            alignment = const (LENGTH + 8).next_power_of_two(),
            options(nostack),
        );
    }
}
