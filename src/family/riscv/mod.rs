//! RISC-V, 32-bit and 64-bit, in machine mode and in supervisor mode.
//!
//! On other architectures this module needs the feature `riscv`.

pub mod catalogs;

mod driver;
mod features;
mod guest;
mod model;
mod planner;
mod select;
mod tables;

pub use crate::hal::Route;
pub use model::{
    AX45, BULLET_0D, BULLET_07, C9XX, C906, C920V2, CV32E40P, CVA6, DUBHE, P550, P650, QEMU_VIRT,
    RISCV, SBI, U74, X60,
};

use self::planner::codes;
use crate::family::{Family, Sealed};

/// The family: RISC-V, 32-bit and 64-bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Riscv {}

impl Family for Riscv {}

impl Sealed for Riscv {
    type Planner = planner::RiscvPlanner;
    type Driver = driver::RiscvDriver;
    type Guest = guest::GuestCounters;
}
