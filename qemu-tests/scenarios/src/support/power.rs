//! The POWER parts into which portable scenarios trap: those that QEMU cannot count for.

use barepmu::Options;
pub use barepmu_sim::{PowerChip as Chip, PowerSim as Sim};

pub const ALL: &[Chip] = &[Chip::PPC970, Chip::POWER6, Chip::POWER7];

/// `mfpvr` traps like the rest, so the model need not be named.
pub fn options(_: Chip, options: Options) -> Options {
    options
}
