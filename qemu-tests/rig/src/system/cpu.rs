//! The CPUs. Only POWER's `smp` runs have a second.

#[cfg(target_arch = "powerpc64")]
pub use crate::machine::on_both_cpus as on_both;

/// The most CPUs that a run has.
pub const MAX: usize = 2;

/// The number of the CPU that runs the caller, from 0.
#[inline(always)]
pub fn id() -> usize {
    crate::machine::cpu_id()
}
