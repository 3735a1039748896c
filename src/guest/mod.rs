//! Counters for a hypervisor's guests.
//!
//! A [`VirtualPmu`] holds one virtual CPU's registers. It answers trapped accesses from memory
//! alone, and borrows real counters between [`enter`](VirtualPmu::enter) and
//! [`exit`](VirtualPmu::exit) as far as a [`Policy`] allows. On POWER a guest can have the
//! hardware instead: see [`PassThrough`](crate::power::PassThrough). [`ExitCosts`] measures the
//! hypervisor itself, and needs neither.

mod access;
mod costs;
pub(crate) mod emulation;
mod filter;
mod loan;
pub(crate) mod no_guests;
mod policy;
pub(crate) mod snapshot;
mod virtual_pmu;

pub(crate) use access::Level;
pub use access::{Answer, Exception, Mode, Untrusted};
pub use costs::{ExitCosts, GuestRun};
pub use loan::Obstacle;
pub use policy::Policy;
pub use snapshot::{Snapshot, SnapshotError};
pub use virtual_pmu::VirtualPmu;
