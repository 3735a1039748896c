//! Interrupts, CPUs, contexts and traps, above what each machine supplies.

pub mod context;
pub mod cpu;
pub mod interrupts;
mod sample;
#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "aarch64"
))]
pub(crate) mod second_cpu;
pub mod timer;
pub(crate) mod trap;
mod workload;

#[cfg(not(any(target_arch = "riscv32", target_arch = "riscv64")))]
use barepmu_critical_section as _;

pub use crate::machine::Interrupted;
pub use sample::with_stack;
pub use trap::{Emulator, privileged, trapped};
pub use workload::known_loop;

/// Undoes what a scenario may have left running.
pub(crate) fn quiesce() {
    interrupts::disable();
    timer::stop();
    interrupts::COUNTER.clear();
}

/// The addresses of the stack on which the first CPU starts.
pub fn boot_stack() -> core::ops::Range<usize> {
    unsafe extern "C" {
        static __stack_bottom: u8;
        static __stack_top: u8;
    }
    (&raw const __stack_bottom).addr()..(&raw const __stack_top).addr()
}

/// The addresses of the kernel's code.
pub fn code() -> core::ops::Range<usize> {
    unsafe extern "C" {
        static _start: u8;
        static __code_end: u8;
    }
    (&raw const _start).addr()..(&raw const __code_end).addr()
}
