//! MIPS, 32-bit and 64-bit, in both byte orders.

mod bank;
mod driver;
mod interrupt;
mod model;
mod probe;
mod registers;

pub use interrupt::InterruptLine;
pub use model::{
    MIPS_5KC, MIPS_20KC, MIPS_24K, MIPS_25KF, MIPS_34K, MIPS_74K, R10000, R12000, RM7000, RM9000,
    SB1, VR5432, VR5500,
};

use crate::family::{Family, Sealed};
use crate::native::Unsupported;

/// The family: MIPS, 32-bit and 64-bit, in both byte orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Mips {}

impl Family for Mips {}

impl Sealed for Mips {
    type Planner = Unsupported;

    type Driver = driver::MipsDriver;
}
