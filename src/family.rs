//! The seam between the neutral core and a CPU family.

use core::fmt::Debug;

use crate::driver::Driver;
use crate::guest::emulation::Emulation;
use crate::planning::decode::Decoder;
use crate::planning::planner::Planner;

/// A family of CPUs whose counters are programmed alike.
///
/// Portable code never names one: every type defaults to [`Native`](crate::Native).
/// The trait is sealed, so that it can grow with the families to come.
pub trait Family: Sealed + Copy + Debug + Eq + Send + Sync + 'static {}

/// The parts that a family supplies.
pub trait Sealed {
    /// The pure half: models, events and their placement.
    type Planner: Planner + Decoder;
    /// The half that touches registers.
    type Driver: Driver;
    /// The part that serves a hypervisor's guests.
    type Guest: Emulation<Driver = Self::Driver, Planner = Self::Planner>;
}

/// A family's pure half.
pub type PlannerOf<F> = <F as Sealed>::Planner;
