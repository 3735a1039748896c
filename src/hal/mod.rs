//! What the core and a family's driver have in common: registers, programs and sets of counters.

mod branch;
mod crc;
mod driver;
mod error;
mod few;
mod hardware;
mod identity;
pub mod low;
mod pace;
mod program;
mod range;
mod registers;
mod route;
mod set;
mod shared;
mod undo;

pub use branch::Branch;
pub use crc::Crc32;
pub use driver::{Driver, LoadOptions, Loaded, Privilege, ROLLBACK, Sampled, Settings};
pub use error::DriverError;
pub use few::{Few, in_place};
pub use hardware::Hardware;
pub use identity::Identity;
#[cfg(any(feature = "arm", target_arch = "aarch64"))]
pub use identity::Undeclared;
pub use pace::Pace;
pub use program::{MAX_EVENTS, MAX_PERIODS, MAX_SLOTS, Program, Use, events_in};
pub use range::Range;
pub use registers::{Fault, Port, Registers};
pub use route::Route;
pub use set::{CounterSet, SetWord, SlotSet};
pub use shared::{Membership, Shared};
pub use undo::{insist, insist_on_each};

pub use crate::asm::{Barrier, Register};
use crate::family::Family;

/// A family's driver.
#[expect(type_alias_bounds, reason = "the bound says whose `Driver` it is")]
pub type DriverOf<F: Family> = F::Driver;
