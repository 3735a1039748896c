//! The kernel of `cargo xtask demo`.

#![no_std]
#![no_main]

#[cfg_attr(target_arch = "powerpc64", path = "known_loop.rs")]
#[cfg_attr(not(target_arch = "powerpc64"), path = "calls.rs")]
mod work;

use barepmu::{Error, Options, PerCpu, Pmu};
use rig::println;

static CPU: PerCpu = PerCpu::new();

rig::main!(main);

fn main() {
    if let Err(error) = count() {
        println!("{error}");
        rig::exit(false);
    }
}

fn count() -> Result<(), Error> {
    // SAFETY: this is the only CPU, in privileged mode, and nothing else uses its counters.
    let pmu = unsafe { Pmu::claim_with(&CPU, rig::cpu::route(Options::new())) }?;
    let plan = pmu.model().plan("cycles,instructions")?;
    println!("{}, emulated at one cycle an instruction.", pmu.model());
    work::show(pmu, &plan)
}
