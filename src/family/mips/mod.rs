//! MIPS, 32-bit and 64-bit, in both byte orders.

pub mod catalogs;

mod bank;
mod driver;
mod guest;
mod interrupt;
mod model;
mod planner;
mod probe;
mod registers;
mod tables;

pub use interrupt::InterruptLine;
pub use model::{
    MIPS_5KC, MIPS_20KC, MIPS_24K, MIPS_25KF, MIPS_34K, MIPS_74K, R10000, R12000, RM7000, RM9000,
    SB1, VR5432, VR5500,
};

use self::planner::codes;
use crate::family::{Family, Sealed};

/// The family: MIPS, 32-bit and 64-bit, in both byte orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Mips {}

impl Family for Mips {}

impl Sealed for Mips {
    type Planner = planner::MipsPlanner;
    type Driver = driver::MipsDriver;

    type Guest = guest::GuestCp0;
}
