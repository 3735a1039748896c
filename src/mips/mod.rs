//! MIPS, in both byte orders.

use crate::family::{Family, Sealed};
use crate::native::Unsupported;

/// The family: MIPS, in both byte orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Mips {}

impl Family for Mips {}

impl Sealed for Mips {
    type Planner = Unsupported;

    type Driver = Unsupported;
}
