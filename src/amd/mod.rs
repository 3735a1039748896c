//! AMD, from K7 to Zen 6.

mod apic;
mod calls;
mod counters;
mod cpuid;
mod driver;
mod features;
mod ibs;
mod model;
mod probe;
mod registers;
mod sharing;
mod trust;

pub use apic::{Delivery, LocalApic};
pub use calls::X86;
pub use features::Feature;
pub use ibs::{
    DataSource, FetchData, FetchSample, Ibs, IbsError, IbsSample, MemoryData, OpData, OpSample,
    PageSize,
};
pub use model::constants::*;

use crate::family::{Family, Sealed};
use crate::native::Unsupported;

/// The family: AMD, from K7 to Zen 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Amd {}

impl Family for Amd {}

impl Sealed for Amd {
    type Planner = Unsupported;

    type Driver = driver::AmdDriver;
}
