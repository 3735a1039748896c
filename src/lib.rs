//! Hardware performance counters for kernels, hypervisors and firmware, on IBM POWER, AMD and
//! MIPS. It needs no `std`, never allocates and never panics.
//!
//! ```no_run
//! use barepmu::{Error, PerCpu, Pmu};
//!
//! static CPU: PerCpu = PerCpu::new(); // one for each CPU
//!
//! # fn count(work: fn()) -> Result<(), Error> {
//! // SAFETY: this is privileged code, and `CPU` belongs to the CPU that runs it.
//! let pmu = unsafe { Pmu::claim(&CPU) }?;
//! let plan = pmu.model().plan("cycles,instructions")?;
//! let (result, counts) = pmu.measure(&plan, work)?;
//! println!("{counts}");
//! # Ok(())
//! # }
//! ```
//!
//! The kernel links one implementation of [`critical_section`], which need only mask interrupts.
//!
//! | To | Start at |
//! |---|---|
//! | Name events, on any host | [`Model`], [`Request`], [`Plan`] |
//! | Count | [`Pmu`], [`Counts`] |
//! | Stay exact with interrupts, tasks and sleep | the hooks of [`PerCpu`], [`Task`] |
//! | Count more events than there are counters | [`Model::split`], [`Rotation`] |
//! | Add up what one piece of code costs | [`Region`], [`Pmu::benchmark`] |
//! | Profile | [`sample`] |
//! | Give guests counters | [`guest`] |
//! | Use what only one family has | [`power`], [`amd`], [`mips`] |
//!
//! The feature `defmt` implements `defmt::Format` for the public values and errors.

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

pub mod amd;
pub mod guest;
pub mod mips;
pub mod power;
pub mod sample;

mod benchmark;
mod counter_set;
mod counts;
mod cpu;
mod driver;
mod error;
mod family;
mod latch;
mod lock;
#[cfg(doctest)]
mod manual;
mod native;
mod options;
mod planning;
mod pmu;
mod program;
mod reader;
mod region;
mod registers;
mod rotation;
mod shared;
mod task;
mod try_cell;
mod word;

pub use benchmark::{Benchmark, Spread};
pub use counts::{Count, Counts, Quality};
pub use cpu::{Overflow, PerCpu};
pub use error::Error;
pub use family::Family;
pub use lock::SpinLock;
pub use native::{Hardware, Native};
pub use options::Options;
pub use planning::catalog::{Catalog, EventInfo, MaskInfo, Summand};
pub use planning::counter::{ControlRegister, Counter};
pub use planning::decode::{CounterState, Decoded, Selection};
pub use planning::description::Description;
pub use planning::fields::Field;
pub use planning::label::Label;
pub use planning::model::Model;
pub use planning::modifiers::Levels;
pub use planning::plan::{Placement, Plan};
pub use planning::plan_error::{PlanError, PlanErrorKind};
#[doc(hidden)]
pub use planning::plan_parts::PlanParts;
pub use planning::preset::Preset;
pub use planning::request::{Event, Request};
pub use planning::split::Split;
pub use pmu::Pmu;
pub use reader::Reader;
pub use region::{Region, RegionGuard};
pub use registers::{Barrier, Fault, Register, Registers};
pub use rotation::Rotation;
pub use shared::Shared;
pub use task::Task;
