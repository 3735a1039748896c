//! A profile from the timer, which needs no counters. Nothing in this file depends on the machine.

#[cfg_attr(target_arch = "aarch64", path = "machine/aarch64_timer.rs")]
#[cfg_attr(target_arch = "powerpc64", path = "machine/powerpc64_timer.rs")]
#[cfg_attr(target_arch = "riscv64", path = "machine/riscv64_timer.rs")]
#[cfg_attr(target_arch = "x86_64", path = "machine/x86_64_timer.rs")]
mod timer;

use core::fmt;
use core::hint::black_box;
use core::ops::Range;

use barepmu::sample::{Image, Interrupted, Log, Ring, Sampler};

use crate::{Console, machine};

/// A second of samples at 1 kHz, with up to 13 callers each.
static RING: Ring<8192> = Ring::new();
const SAMPLER: Sampler = Sampler::new(RING.view());

/// Samples the work, and prints the lines that `barepmu report` reads.
pub fn run() -> fmt::Result {
    let mut log = Log::new(Console);
    log.boot(&Image::new())?;
    SAMPLER.start_at(SAMPLER.now());
    timer::start();
    work();
    timer::stop();
    log.drain(RING.view()).map(drop)
}

/// The timer's handler calls this, a thousand times a second.
fn on_timer(interrupted: &Interrupted) {
    SAMPLER.timer_elapsed(interrupted);
}

/// The only stack, from the linker script.
fn stack_bounds() -> Range<usize> {
    unsafe extern "C" {
        static stack_bottom: u8;
        static stack_top: u8;
    }
    (&raw const stack_bottom).addr()..(&raw const stack_top).addr()
}

/// Put your own work here. This takes 75% in `hot` and 25% in `cold`.
#[inline(never)]
fn work() {
    for _ in 0..black_box(10) {
        hot();
        cold();
    }
}

#[inline(never)]
fn hot() {
    machine::spin(30_000_000);
}

#[inline(never)]
fn cold() {
    machine::spin(10_000_000);
}
