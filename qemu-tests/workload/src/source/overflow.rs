//! Samples from counter overflow.

use barepmu::sample::Log;
use barepmu::{Options, PerCpu, Pmu};
use rig::{Console, interrupts};

use crate::{PERIOD, SAMPLER};

static CPU: PerCpu = PerCpu::new();

pub fn sampling(log: &mut Log<Console>, work: impl FnOnce()) {
    interrupts::on_counter(|state| {
        // SAFETY: this is the one CPU's counter interrupt.
        let _ = unsafe { CPU.sample(&SAMPLER, &rig::with_stack(state)) };
    });
    // SAFETY: the kernel is privileged, and nothing else uses the counters.
    let pmu = unsafe { Pmu::claim_with(&CPU, rig::cpu::route(Options::new())) }.unwrap();
    let plan = pmu.model().plan("cycles").unwrap();
    let plan = plan.with_period(0, PERIOD.into()).unwrap();
    log.events(&plan).unwrap();
    pmu.measure(&plan, work).unwrap();
}
