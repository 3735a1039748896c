//! 64-bit POWER, in real mode: as a partition of `pseries`, or as the firmware of `powernv`.

mod platform;
mod traps;

use core::arch::{asm, global_asm};

pub(crate) use platform::{exit, prepare_user_mode, start_second_cpu, write};
pub use traps::{Interrupted, set_vector};
pub(crate) use traps::{drop_privilege, regain_privilege};

pub(crate) const COUNTER_INTERRUPT_IS_NMI: bool = false;
pub(crate) const SWITCH_RETURN_SLOT: usize = 2;

const MSR_HV: u64 = 1 << 60;
const MSR_EE: u64 = 1 << 15;

global_asm!(
    include_str!("boot.s"),
    little_endian = const cfg!(target_endian = "little") as u8,
    boot = sym boot,
    second_cpu = sym crate::system::second_cpu::serve,
);

extern "C" fn boot() -> ! {
    platform::init();
    traps::init();
    crate::start()
}

fn msr() -> u64 {
    let msr;
    // SAFETY: reading the MSR has no effect.
    unsafe { asm!("mfmsr {}", out(reg) msr, options(nostack)) };
    msr
}

pub(crate) fn interrupts_enabled() -> bool {
    msr() & MSR_EE != 0
}

pub(crate) fn set_interrupts(enabled: bool) {
    let msr = if enabled { MSR_EE } else { 0 };
    // SAFETY: this form writes only EE and RI, and every vector has a handler.
    unsafe { asm!("mtmsrd {}, 1", in(reg) msr, options(nostack)) };
}

pub(crate) fn trap_and_continue() {
    msr();
}

/// Sets the decrementer, which runs at 512 MHz. It cannot be stopped, only put off.
pub(crate) fn arm_timer(nanoseconds: u32) {
    let ticks = match nanoseconds {
        0 => u64::MAX,
        _ => u64::from(nanoseconds) * 512 / 1000,
    };
    // SAFETY: the decrementer is the rig's.
    unsafe { asm!("mtdec {}", in(reg) ticks.min(0x7fff_ffff), options(nostack)) };
}

pub(crate) fn set_counter_interrupt(raised: bool) {
    const FC: u64 = 1 << 31;
    const PMAO: u64 = 1 << 7;
    let mmcr0 = if raised { FC | PMAO } else { FC };
    // SAFETY: MMCR0 controls only the counters.
    unsafe { asm!("mtspr 795, {}", in(reg) mmcr0, options(nostack)) };
}

#[inline(always)]
pub(crate) fn cpu_id() -> usize {
    let id;
    // SAFETY: it copies a register.
    unsafe { asm!("mr {}, 13", out(reg) id, options(nostack, preserves_flags)) };
    id
}

/// QEMU does not count a block that leaves its page. The instruction after the loop must share the
/// page too, or the last iteration is lost whenever the linker happens to end a page there.
#[inline(always)]
pub(crate) fn known_loop<const LENGTH: usize>(iterations: usize) {
    // SAFETY: it changes only the count register.
    unsafe {
        asm!(
            "mtctr {iterations}",
            "b 2f",
            ".balign {alignment}",
            "2:",
            ".rept {length} - 1",
            "nop",
            ".endr",
            "bdnz 2b",
            iterations = in(reg) iterations,
            length = const LENGTH,
            alignment = const (4 * (LENGTH + 1)).next_power_of_two(),
            out("ctr") _,
            options(nostack),
        );
    }
}
