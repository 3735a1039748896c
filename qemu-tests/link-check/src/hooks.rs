//! The hooks, one to a function: nothing that this module reaches may touch a floating-point or
//! vector register.
//!
//! None of this ever runs, which is why its `unsafe` calls are sound.

use barepmu::sample::{Interrupted, Sampler};
use barepmu::{Error, Overflow, PerCpu, Task};
use link_check::keep;

keep![
    overflow,
    sample,
    timer,
    timer_elapsed,
    tick,
    switch,
    cross,
    suspend,
    resume
];

fn overflow(cpu: &PerCpu) -> Overflow {
    // SAFETY: it never runs.
    unsafe { cpu.overflow() }
}

fn sample(cpu: &PerCpu, sampler: &Sampler, interrupted: &Interrupted) -> Overflow {
    // SAFETY: it never runs.
    unsafe { cpu.sample(sampler, interrupted) }
}

fn timer(sampler: &Sampler, interrupted: &Interrupted, period: u64) -> u64 {
    sampler.timer(interrupted, period);
    sampler.jitter(period)
}

fn timer_elapsed(sampler: &Sampler, interrupted: &Interrupted) {
    sampler.start_at(sampler.now());
    sampler.timer_elapsed(interrupted);
}

fn cross(cpu: &PerCpu) {
    // SAFETY: it never runs.
    unsafe {
        cpu.kernel_entry();
        cpu.kernel_exit();
    }
}

fn tick(cpu: &PerCpu) {
    // SAFETY: it never runs.
    unsafe { cpu.tick() }
}

fn switch(cpu: &PerCpu, next: Option<&'static Task>) -> Result<(), Error> {
    // SAFETY: it never runs.
    unsafe { cpu.switch(next) }
}

fn suspend(cpu: &PerCpu) -> Result<(), Error> {
    // SAFETY: it never runs.
    unsafe { cpu.suspend() }
}

fn resume(cpu: &PerCpu) -> Result<(), Error> {
    // SAFETY: it never runs.
    unsafe { cpu.resume() }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod amd {
    use barepmu::amd::IbsSample;

    use super::*;

    keep![ibs, sample_ibs];

    fn ibs(cpu: &PerCpu, each: fn(&IbsSample)) -> bool {
        // SAFETY: it never runs.
        unsafe { cpu.ibs(each) }
    }

    fn sample_ibs(cpu: &PerCpu, sampler: &Sampler, interrupted: &Interrupted) -> bool {
        // SAFETY: it never runs.
        unsafe { cpu.sample_ibs(sampler, interrupted) }
    }
}
