//! The AMD parts into which portable scenarios trap: four counters, six, and six with global control.

pub use barepmu_sim::{AmdChip as Chip, AmdSim as Sim};

pub const ALL: &[Chip] = &[Chip::FAM10H_C, Chip::FAM15H, Chip::ZEN4];

/// Runs a claim, whose `cpuid` and `rdtsc` reach the simulator only while it is single-stepped.
pub fn probing<T>(claim: impl FnOnce() -> T) -> T {
    rig::machine::single_stepped(claim)
}
