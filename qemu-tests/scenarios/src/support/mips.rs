//! The MIPS parts into which portable scenarios trap: each layout, and each way to reach a count.

pub use barepmu_sim::{MipsChip as Chip, MipsSim as Sim};

pub const ALL: &[Chip] = &[
    Chip::MIPS_5KC,
    Chip::MIPS_34K.with_two_vpes(),
    Chip::R12000,
    Chip::VR5432,
    // `dmfc0` is no instruction on a 32-bit CPU.
    #[cfg(target_arch = "mips64")]
    Chip::RM9000,
    #[cfg(target_arch = "mips64")]
    Chip::SB1.with_wide_counters(),
];

/// Runs a claim. Reading PRId traps like the rest.
pub fn probing<T>(claim: impl FnOnce() -> T) -> T {
    claim()
}
