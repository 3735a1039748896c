//! The CPUs. Only the `smp` runs of POWER, RISC-V and AArch64 have a second.

#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "aarch64"
))]
pub use super::second_cpu::on_both;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
pub use crate::machine::{route, start_up};

/// The most CPUs that a run has.
pub const MAX: usize = 2;

/// Only RISC-V has a mode to leave before the kernel starts.
#[cfg(not(any(target_arch = "riscv32", target_arch = "riscv64")))]
pub fn start_up(_: &'static [barepmu::PerCpu; MAX]) {}

/// Only RISC-V has several routes to its counters.
#[cfg(not(any(target_arch = "riscv32", target_arch = "riscv64")))]
pub fn route(options: barepmu::Options) -> barepmu::Options {
    options
}

/// The number of the CPU that runs the caller, from 0.
#[inline(always)]
pub fn id() -> usize {
    crate::machine::cpu_id()
}
