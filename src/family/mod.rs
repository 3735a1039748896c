//! The families of CPUs, and the seam between them and the neutral core.
//!
//! The core's folders name only [`Family`], as a bound, and [`Native`], as its default.

#[cfg(any(feature = "arm", target_arch = "aarch64"))]
pub mod arm;
pub mod mips;
pub mod power;
#[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
pub mod riscv;
#[cfg(feature = "_wide")]
#[doc(hidden)]
pub mod wide;
pub mod x86;

mod chips;
mod list;
mod native;
#[cfg(test)]
mod tests;
#[cfg(not(any(
    target_arch = "powerpc64",
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "mips",
    target_arch = "mips64",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "aarch64"
)))]
mod unsupported;

use core::fmt::Debug;

pub use native::Native;

use crate::guest::emulation::Emulation;
use crate::hal::Driver;
use crate::plan::decode::Decoder;
use crate::plan::planner::Planner;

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
