//! The models against literal addresses and values, with no driver between.

mod amd;
mod mips;
mod power;
mod wrappers;

use barepmu::{Fault, Register, Registers};
use barepmu_sim::{Simulator, Work};

/// Makes accesses free, so that counts are the test's work alone.
fn free<S: Simulator>(sim: S) -> S {
    sim.set_access_cost(Work::NONE);
    sim
}

fn write(sim: &impl Simulator, register: Register, value: u64) -> Result<(), Fault> {
    // SAFETY: the registers are simulated.
    unsafe { Registers::write(sim, register, value) }
}

#[track_caller]
fn set<const N: usize>(sim: &impl Simulator, writes: [(Register, u64); N]) {
    for (register, value) in writes {
        write(sim, register, value).unwrap();
    }
}

fn counts<const N: usize>(sim: &impl Simulator) -> [u64; N] {
    std::array::from_fn(|counter| sim.peek(counter))
}
