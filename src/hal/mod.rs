//! What the core and a family's driver have in common: registers, programs and sets of counters.

mod driver;
mod hardware;
mod identity;
mod program;
mod registers;
mod set;
mod shared;

pub use driver::{Driver, LoadOptions, Loaded, Privilege, Sampled, Settings};
pub use hardware::Hardware;
pub use identity::Identity;
pub use program::Program;
pub use registers::{Fault, Port, Registers};
pub use set::{CounterSet, MAX_CORE_COUNTERS, MAX_COUNTERS, MAX_TALLIES, SetWord};
pub use shared::{Membership, Shared};

pub use crate::asm::{Barrier, Register};
use crate::family::Family;

/// A family's driver.
#[expect(type_alias_bounds, reason = "the bound says whose `Driver` it is")]
pub type DriverOf<F: Family> = F::Driver;
