//! AMD, from K7 to Zen 6.

pub mod catalogs;

mod admission;
mod calls;
mod cleanup;
mod counters;
mod cpuid;
pub(super) mod driver;
mod events;
mod features;
pub(super) mod guest;
pub(super) mod ibs;
mod model;
pub(super) mod planner;
mod probe;
mod raw;
mod registers;
mod sharing;
mod tables;
mod trust;
mod uncore;

pub use super::apic::{Delivery, LocalApic};
pub use calls::X86;
pub use features::Feature;
pub use ibs::{
    DataSource, FetchData, FetchSample, Ibs, IbsError, IbsSample, MemoryData, OpData, OpSample,
    PageSize,
};
pub use model::constants::*;
pub use raw::{cache_event, core_event, northbridge_event};

use self::planner::constraints;
use crate::family::{Family, Sealed};

/// The family: AMD, from K7 to Zen 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Amd {}

impl Family for Amd {}

impl Sealed for Amd {
    type Planner = planner::AmdPlanner;

    type Driver = driver::AmdDriver;

    type Guest = guest::GuestMsrs;
}

#[cfg(all(doctest, target_arch = "x86_64"))]
#[doc = include_str!("../../../../docs/x86.md")]
#[doc = include_str!("../../../../docs/amd.md")]
#[doc = include_str!("../../../../docs/intel.md")]
struct Manual;
