//! Virtual counters, through the public API and over the simulator.

#![expect(
    clippy::undocumented_unsafe_blocks,
    reason = "the registers are simulated"
)]

mod amd;
mod arm;
mod costs;
mod filter;
mod hidden;
mod hooks;
mod intel;
mod isolation;
mod mips;
mod nested;
mod pass_through;
mod power;
mod rig;
mod riscv;
mod snapshots;
