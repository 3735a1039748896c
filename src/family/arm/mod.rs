//! Arm's 64-bit cores, from the Cortex-A34 to Neoverse, at EL1, EL2 and EL3.
//!
//! On other architectures this module needs the feature `arm`.

pub mod catalogs;

mod driver;
mod features;
mod guest;
mod interrupt;
mod model;
mod planner;
mod select;
mod tables;

pub use interrupt::InterruptLine;
pub use model::{
    A64FX, ARMV8, CORTEX_A34, CORTEX_A35, CORTEX_A53, CORTEX_A55, CORTEX_A57, CORTEX_A65,
    CORTEX_A65AE, CORTEX_A72, CORTEX_A73, CORTEX_A75, CORTEX_A76, CORTEX_A76AE, CORTEX_A77,
    CORTEX_A78, CORTEX_A78C, CORTEX_A510, CORTEX_A520, CORTEX_A710, CORTEX_A715, CORTEX_A720,
    CORTEX_X1, CORTEX_X1C, CORTEX_X2, CORTEX_X3, CORTEX_X4, NEOVERSE_E1, NEOVERSE_N1, NEOVERSE_N2,
    NEOVERSE_N3, NEOVERSE_V1, NEOVERSE_V2, NEOVERSE_V3, NEOVERSE_V3AE,
};

use crate::family::{Family, Sealed};

/// The family: AArch64 with the performance monitors of PMUv3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Arm {}

impl Family for Arm {}

impl Sealed for Arm {
    type Planner = planner::ArmPlanner;
    type Driver = driver::ArmDriver;
    type Guest = guest::GuestMonitor;
}
