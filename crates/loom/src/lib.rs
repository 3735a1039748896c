//! Runs the library's own source for the state that CPUs share over loom's atomics, in every
//! interleaving and with every stale read that the memory model allows.
//!
//! The lock's word is taken as on a target without a driver. The instructions that POWER and
//! MIPS use in its place are tested under QEMU.

#![cfg(test)]

// No interrupts here: the critical section is this crate's `with`.
extern crate self as critical_section;

mod checks;
#[path = "../../../src/sync/latch.rs"]
mod latch;
#[allow(
    dead_code,
    reason = "the library's own ways in share their loop with the public one"
)]
#[path = "../../../src/sync/lock.rs"]
mod lock;
#[path = "../../../src/sync/token.rs"]
mod token;
#[path = "../../../src/sync/try_cell.rs"]
mod try_cell;
#[allow(dead_code, reason = "only what CPUs share is checked")]
#[path = "../../../src/sync/update.rs"]
mod update;
mod word;

use update::Update;

fn with<T>(run: impl FnOnce(()) -> T) -> T {
    run(())
}
