//! Work of a known length.

use super::trap;
use crate::machine;

/// How many iterations an emulated PMU is told of at once. Interrupts land between such steps.
const STEP: usize = 100;

/// Runs `iterations` of a loop of exactly `LENGTH` instructions (3 to 64), which has no call
/// and lies within one page. Entering and leaving it adds a constant.
///
/// Under [`Emulator::run`](crate::Emulator::run), exactly `LENGTH * iterations` instructions
/// are reported to the emulated PMU.
#[inline(always)]
pub fn known_loop<const LENGTH: usize>(iterations: usize) {
    const { assert!(3 <= LENGTH && LENGTH <= 64) };
    if trap::is_unprivileged() {
        emulated_loop::<LENGTH>(iterations);
    } else if iterations != 0 {
        machine::known_loop::<LENGTH>(iterations);
    }
}

#[cold]
#[inline(never)]
fn emulated_loop<const LENGTH: usize>(mut iterations: usize) {
    while iterations != 0 {
        let step = iterations.min(STEP);
        machine::known_loop::<LENGTH>(step);
        trap::retire((step * LENGTH) as u64);
        iterations -= step;
    }
}
