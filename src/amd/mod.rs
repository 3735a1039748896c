//! AMD, from K7 to Zen 6.

use crate::family::{Family, Sealed};
use crate::native::Unsupported;

/// The family: AMD, from K7 to Zen 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Amd {}

impl Family for Amd {}

impl Sealed for Amd {
    type Planner = Unsupported;

    type Driver = Unsupported;
}
