//! The Arm cores into which portable scenarios trap. QEMU has none with an instruction counter.

pub use barepmu_sim::{ArmChip as Chip, ArmSim as Sim};

pub const ALL: &[Chip] = &[Chip::CORTEX_A53, Chip::FUTURE.with_counters(6)];

/// Runs a claim. Each of its instructions traps.
pub fn probing<T>(claim: impl FnOnce() -> T) -> T {
    claim()
}
