//! The RISC-V harts into which portable scenarios trap: each scheme of overflow, in M-mode.

pub use barepmu_sim::{RiscvChip as Chip, RiscvSim as Sim};

pub const ALL: &[Chip] = &[Chip::C9XX, Chip::AX45, Chip::P650];

/// Runs a claim. The rig passes the exceptions of its probe on to it.
pub fn probing<T>(claim: impl FnOnce() -> T) -> T {
    claim()
}
