//! Counts in a live kernel, on the simulator: overflow, tasks, rotation, regions, benchmarks.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

#[macro_use]
mod rig;

mod benchmark;
mod control;
mod counting;
mod faults;
mod interrupted;
mod model;
mod overflow;
mod periods;
mod region;
mod rotation;
mod task;
mod times;
mod wide;
mod wraps;
