//! IBM POWER, from the 970 to Power11.

pub mod catalogs;
pub mod pseries;

mod driver;
mod group;
mod guest;
mod model;
mod planner;
mod registers;
mod tables;

pub use group::Group;
pub use guest::{PassThrough, Ppc64};
pub use model::{
    POWER4, POWER5, POWER5_PLUS, POWER5_PLUS_PLUS, POWER6, POWER7, POWER8, POWER9, POWER10, PPC970,
    PPC970MP,
};

use crate::family::{Family, Sealed};

/// The family: IBM POWER, from the 970 to Power11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Power {}

impl Family for Power {}

impl Sealed for Power {
    type Planner = planner::PowerPlanner;

    type Driver = driver::Monitor;

    type Guest = guest::GuestSprs;
}
