//! Hardware performance counters for kernels, hypervisors and firmware.

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

pub mod amd;

pub mod mips;

pub mod power;

mod counter_set;
mod driver;
mod error;
mod family;
mod matcher;
mod native;
mod options;
mod program;
mod registers;
mod word;

mod label;
mod model;
mod plan;
mod planner;

pub use error::Error;
pub use family::Family;
pub use native::{Hardware, Native};
pub use options::Options;
pub use registers::{Barrier, Fault, Register, Registers};

pub use label::Label;
pub use model::Model;
pub use plan::Plan;
