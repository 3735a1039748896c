//! The events. For a real family, `cargo xtask tables` writes these from `data/`.

use crate::plan::Preset;
use crate::plan::names::Names;
use crate::plan::planner::{Masks, Term};

pub const NAMES: Names = Names {
    text: "CYCLES\nINSTRUCTIONS\nBRANCHES\n",
    starts: &[0, 7, 20],
    slots: &[2, 0, 3, 0, 0, 0, 1, 0],
};

/// The code of each row of [`NAMES`].
pub const CODES: [u8; 3] = [1, 2, 3];

pub static PRESETS: [Term; 3] = [
    Term::new(Preset::Cycles, 1, 0, Masks::NONE),
    Term::new(Preset::Instructions, 1, 1, Masks::NONE),
    Term::new(Preset::Branches, 1, 2, Masks::NONE),
];
