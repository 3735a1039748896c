//! The POWER parts into which portable scenarios trap: those that QEMU cannot count for.

pub use barepmu_sim::{PowerChip as Chip, PowerSim as Sim};

pub const ALL: &[Chip] = &[Chip::PPC970, Chip::POWER6, Chip::POWER7];

/// Runs a claim. `mfpvr` traps like the rest.
pub fn probing<T>(claim: impl FnOnce() -> T) -> T {
    claim()
}
