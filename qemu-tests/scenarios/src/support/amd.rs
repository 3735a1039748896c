//! The AMD parts into which portable scenarios trap: four counters, six, and six with global control.

use barepmu::{Model, Options};
pub use barepmu_sim::{AmdChip as Chip, AmdSim as Sim};

pub const ALL: &[Chip] = &[Chip::FAM10H_C, Chip::FAM15H, Chip::ZEN4];

/// `cpuid` does not trap, so the model is named.
pub fn options(chip: Chip, options: Options) -> Options {
    options.model(Model::from_id_register(chip.signature()).expect("an AMD model"))
}
