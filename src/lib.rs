//! Hardware performance counters for kernels, hypervisors and firmware, on Intel, AMD, IBM POWER,
//! MIPS, RISC-V and Arm. It needs no `std`, never allocates and never panics.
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
//! | Find out why code is slow | [`Counts::metrics`], [`Model::metrics`] |
//! | Stay exact with interrupts, tasks and sleep | the hooks of [`PerCpu`], [`Task`] |
//! | Time each process, with counters or without | [`Task::times`] |
//! | Count more events than there are counters | [`Model::split`], [`Rotation`] |
//! | Add up what one piece of code costs | [`Region`], [`Pmu::benchmark`] |
//! | Profile | [`sample`] |
//! | Find out whether this CPU and kernel work | [`Pmu::self_test`] |
//! | Give guests counters | [`guest`] |
//! | Use what only one family has | [`power`], [`amd`], [`mips`], `intel`, `riscv`, `arm` |
//!
//! The feature `defmt` implements `defmt::Format` for the public values and errors. The
//! features `intel`, `riscv` and `arm` give other architectures those modules, to plan or to simulate.

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

// Each of these imports only from those above it.
#[path = "../asm/mod.rs"]
mod asm;

mod sync;

mod hal;

mod plan;

mod error;

mod cpu;

mod count;

pub mod guest;
pub mod sample;

mod selftest;

mod family;

#[cfg(doctest)]
mod manual;

pub use count::{
    Benchmark, Cost, Count, Counting, Counts, CountsIter, Metric, Net, Options, Pmu, Quality,
    Reader, Region, RegionGuard, Rotation, Spread, Task, TaskPlan, Times,
};
pub use cpu::{Overflow, PerCpu};
pub use error::Error;
#[cfg(any(feature = "arm", target_arch = "aarch64"))]
pub use family::arm;
#[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
pub use family::riscv;
#[cfg(feature = "_wide")]
#[doc(hidden)]
pub use family::wide;
pub use family::x86::amd;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
pub use family::x86::intel;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub use family::x86::one_vendor::OneVendor;
pub use family::{Family, Native, mips, power};
pub use hal::{Barrier, Fault, Hardware, Register, Registers, Route, Shared};
pub use plan::{
    Alias, Catalog, ControlRegister, Counter, CounterState, Decoded, Description, Event, EventInfo,
    Field, Label, Levels, MaskInfo, MetricInfo, Model, Placement, Plan, PlanError, PlanErrorKind,
    Preset, Ratio, Request, Selection, Split, Summand,
};
#[doc(hidden)]
pub use plan::{Lexicon, PlanParts};
pub use selftest::SelfTest;
pub use sync::SpinLock;
