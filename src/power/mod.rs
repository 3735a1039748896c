//! IBM POWER, from the 970 to Power11.

use crate::family::{Family, Sealed};
use crate::native::Unsupported;

/// The family: IBM POWER, from the 970 to Power11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Power {}

impl Family for Power {}

impl Sealed for Power {
    type Planner = Unsupported;

    type Driver = Unsupported;
}
