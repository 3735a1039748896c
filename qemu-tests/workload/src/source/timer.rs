//! Samples from the timer, in a handler that is given the saved registers.

use barepmu::sample::Log;
use rig::{Console, timer};

use crate::{PERIOD, SAMPLER};

pub fn sampling(_: &mut Log<Console>, work: impl FnOnce()) {
    timer::start(PERIOD, tick);
    work();
    timer::stop();
}

fn tick(state: &rig::Interrupted) {
    SAMPLER.timer_elapsed(&rig::with_stack(state));
    timer::start(SAMPLER.jitter(PERIOD.into()) as u32, tick);
}
