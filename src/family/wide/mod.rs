//! A family that exists only in the simulator. It is outside the stable interface.
//!
//! It holds the core to what POWER, AMD and MIPS never ask of it: counters numbered up to 31,
//! of three widths, which the driver chooses as it loads. It is also the smallest whole family,
//! and so the one to copy. Beyond this folder, a family needs its module declared and exported,
//! a line in `list.rs`, and a chip in `barepmu-sim`.

mod driver;
mod events;
mod model;
mod planner;
mod registers;

use crate::family::{Family, Sealed};
use crate::guest::no_guests::NoGuests;

/// The family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Wide {}

impl Family for Wide {}

impl Sealed for Wide {
    type Planner = planner::WidePlanner;
    type Driver = driver::WideDriver;
    type Guest = NoGuests<Self::Planner, Self::Driver>;
}
