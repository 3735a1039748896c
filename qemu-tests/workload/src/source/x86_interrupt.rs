//! Samples from the timer, in an `x86-interrupt` handler, which is not given the frame pointer.

use barepmu::sample::{Interrupted, Log, Stack, interrupted_frame_pointer};
use rig::{Console, machine, timer};

use crate::{PERIOD, SAMPLER};

#[repr(C)]
struct InterruptFrame {
    rip: u64,
    cs: u64,
    rflags: u64,
    rsp: usize,
    ss: u64,
}

pub fn sampling(_: &mut Log<Console>, work: impl FnOnce()) {
    // SAFETY: `tick` handles the timer's interrupt.
    unsafe { machine::set_vector(machine::TIMER_VECTOR, tick as *const () as usize) };
    arm_timer();
    work();
    timer::stop();
}

extern "x86-interrupt" fn tick(frame: InterruptFrame) {
    // SAFETY: this is the handler's own body, built with frame pointers, and all of the boot
    // stack is mapped.
    let stack =
        unsafe { Stack::frame_pointers(interrupted_frame_pointer(), frame.rsp, rig::boot_stack()) };
    SAMPLER.timer_elapsed(&Interrupted::at(frame.rip).stack(stack));
    machine::end_of_interrupt();
    arm_timer();
}

fn arm_timer() {
    let period = SAMPLER.jitter(PERIOD.into()) as u32;
    timer::start(period, |_| unreachable!("`tick` has the vector"));
}
