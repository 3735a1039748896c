//! Register-level models of performance counters, for testing without the hardware.
//!
//! Each model implements [`barepmu::Registers`], so it stands in for the CPU, and
//! [`Simulator`], through which a test runs work on it and learns what was really counted.
//!
//! ```
//! use barepmu::{Register::Spr, Registers};
//! use barepmu_sim::{PowerChip, PowerSim, Simulator, Work};
//!
//! let sim = PowerSim::new(PowerChip::POWER9);
//! sim.set_access_cost(Work::NONE);
//! // SAFETY: the registers are simulated.
//! unsafe {
//!     sim.write(Spr(798), 0x1e02_0000)?; // MMCR1: cycles on PMC1, instructions on PMC2
//!     sim.write(Spr(795), 0)?; // MMCR0: thaw
//! }
//! sim.run(Work::new(300, 200));
//! assert_eq!(sim.read(Spr(787))?, 300);
//! assert_eq!(sim.counted(1), 200);
//! # Ok::<(), barepmu::Fault>(())
//! ```
//!
//! [`Hooked`], [`Faulty`] and [`Recorded`] wrap any `Registers`, to interrupt, fail and list
//! its accesses. Nothing here allocates, so the models also run in a kernel's trap handler.

#![no_std]

mod amd;
mod arm;
mod counter;
mod intel;
mod mips;
mod power;
mod riscv;
mod sim;
mod simulator;
#[cfg(feature = "_wide")]
mod wide;
mod work;
mod wrappers;

pub use amd::{AmdChip, AmdFeature, AmdSim, Uncore};
pub use arm::{ArmChip, ArmSim};
pub use intel::{IntelChip, IntelSim};
pub use mips::{MipsChip, MipsSim};
pub use power::{PowerChip, PowerSim};
pub use riscv::{RiscvChip, RiscvSim};
pub use sim::Sim;
pub use simulator::Simulator;
#[cfg(feature = "_wide")]
#[doc(hidden)]
pub use wide::WideSim;
pub use work::{Level, Work};
pub use wrappers::{Access, Faulty, Hooked, Moment, Operation, Recorded};

// `cargo package` moves the page into the package, and changes this variable to match.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
