//! QEMU's Malta board, with a 32-bit or 64-bit MIPS CPU of either byte order.

mod branch;
mod traps;

use core::arch::{asm, global_asm};

use volatile_register::WO;

pub use traps::Interrupted;
pub(crate) use traps::{drop_privilege, regain_privilege};

pub(crate) const COUNTER_INTERRUPT_IS_NMI: bool = false;
pub(crate) const SWITCH_RETURN_SLOT: usize = 10;

const COUNT: u8 = 9;
const COMPARE: u8 = 11;
const STATUS: u8 = 12;
const CAUSE: u8 = 13;

const STATUS_IE: u32 = 1;
/// No counter of QEMU's interrupts, so software interrupt 0 stands in.
const CAUSE_COUNTER: u32 = 1 << 8;

global_asm!(
    include_str!("entry.s"),
    word = const size_of::<usize>(),
    boot = sym boot,
    dispatch = sym traps::dispatch,
);

extern "C" fn boot() -> ! {
    traps::init();
    arm_timer(0);
    crate::start()
}

/// A kernel segment's address, as both widths spell it.
const fn sign_extended(address: u32) -> usize {
    address as i32 as usize
}

fn read_cp0<const NUMBER: u8>() -> u32 {
    let value;
    // SAFETY: reading these registers has no effect.
    unsafe { asm!(".set noat", "mfc0 {}, ${}", out(reg) value, const NUMBER, options(nostack)) };
    value
}

fn write_cp0<const NUMBER: u8>(value: u32) {
    // SAFETY: this module changes only the timer and interrupts, which all have handlers.
    unsafe { asm!(".set noat", "mtc0 {}, ${}", in(reg) value, const NUMBER, options(nostack)) };
}

pub(crate) fn write(bytes: &[u8]) {
    const UART: *const WO<u8> = sign_extended(0xb800_03f8) as _;
    for &byte in bytes {
        // SAFETY: the board's UART is there.
        unsafe { (*UART).write(byte) };
    }
}

pub(crate) fn exit(success: bool) -> ! {
    const UHI_EXIT: usize = 1;
    // SAFETY: `sdbbp 1` is the semihosting call, and this one does not return.
    unsafe {
        asm!(".word 0x7000007f", in("$25") UHI_EXIT, in("$4") usize::from(!success), options(noreturn))
    }
}

pub(crate) fn interrupts_enabled() -> bool {
    read_cp0::<STATUS>() & STATUS_IE != 0
}

pub(crate) fn set_interrupts(enabled: bool) {
    write_cp0::<STATUS>(read_cp0::<STATUS>() & !STATUS_IE | u32::from(enabled));
}

pub(crate) fn trap_and_continue() {
    read_cp0::<STATUS>();
}

/// Sets Compare; Count runs at 160 MHz on most of the CPUs. It cannot be stopped, only put off.
pub(crate) fn arm_timer(nanoseconds: u32) {
    let ticks = match nanoseconds {
        0 => u32::MAX,
        _ => nanoseconds.div_ceil(25) * 4,
    };
    write_cp0::<COMPARE>(read_cp0::<COUNT>().wrapping_add(ticks));
}

pub(crate) fn set_counter_interrupt(raised: bool) {
    write_cp0::<CAUSE>(if raised { CAUSE_COUNTER } else { 0 });
}

/// The boot code has mapped the image for both modes.
pub(crate) fn prepare_user_mode() {}

pub(crate) fn cpu_id() -> usize {
    0
}

#[inline(always)]
pub(crate) fn known_loop<const LENGTH: usize>(iterations: usize) {
    // SAFETY: it changes only its own register.
    unsafe {
        asm!(
            ".set push",
            ".set noreorder",
            ".set noat",
            "b 2f",
            "nop",
            ".balign {alignment}",
            "2:",
            "addiu {iterations}, {iterations}, -1",
            ".rept {length} - 3",
            "nop",
            ".endr",
            "bnez {iterations}, 2b",
            "nop",
            ".set pop",
            iterations = inout(reg) iterations => _,
            length = const LENGTH,
            alignment = const (4 * LENGTH).next_power_of_two(),
            options(nostack),
        );
    }
}
