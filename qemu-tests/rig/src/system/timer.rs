//! A periodic timer on each CPU.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::interrupts::{Handler, Slot};
use super::{cpu, trap};
use crate::{Interrupted, machine, privileged};

pub(crate) static HANDLER: Slot = Slot::new();
/// Zero while a CPU's timer is stopped.
static PERIODS: [AtomicU32; cpu::MAX] = [const { AtomicU32::new(0) }; cpu::MAX];

/// Calls `handler` on this CPU about every `nanoseconds`, while interrupts are unmasked.
/// Under `icount` a nanosecond is an instruction. The CPUs share one handler, which may call
/// this again to vary the period.
pub fn start(nanoseconds: u32, handler: Handler) {
    HANDLER.set(handler);
    set_period(nanoseconds);
}

/// Stops this CPU's timer.
pub fn stop() {
    set_period(0);
}

fn set_period(nanoseconds: u32) {
    PERIODS[cpu::id()].store(nanoseconds, Relaxed);
    privileged(|| machine::arm_timer(nanoseconds));
}

pub(crate) fn is_running() -> bool {
    PERIODS[cpu::id()].load(Relaxed) != 0
}

/// The machine's timer interrupt.
pub(crate) fn expired(state: &mut Interrupted) {
    // Before the handler, which may switch to another context.
    machine::arm_timer(PERIODS[cpu::id()].load(Relaxed));
    if state.is_user() && trap::is_unprivileged() {
        trap::timer_expired(state);
    } else if is_running() {
        HANDLER.call(state);
    }
}
