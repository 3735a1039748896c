//! Intel, from Core 2 to Nova Lake. Each kind of core in a hybrid part is a model.
//!
//! On other architectures than x86 this module needs the feature `intel`.

pub mod catalogs;

pub(super) mod driver;
pub(super) mod features;
pub(super) mod guest;
pub(super) mod model;
pub(super) mod planner;
mod select;
mod tables;

pub use super::apic::{Delivery, LocalApic};
pub use super::vmx::GlobalControls;
pub use tables::constants::*;

use crate::family::{Family, Sealed};

/// The family: Intel, from Core 2 to Nova Lake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Intel {}

impl Family for Intel {}

impl Sealed for Intel {
    type Planner = planner::IntelPlanner;
    type Driver = driver::IntelDriver;
    type Guest = guest::GuestMsrs;
}
