//! The values of metrics, for work whose events the test chooses.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

mod ratios;
mod topdown;

use barepmu::{PerCpu, Pmu};
use barepmu_sim::{Simulator, Work};

/// A claimed CPU, and one round of work for it.
struct Machine<S: Simulator + 'static> {
    cpu: &'static PerCpu<S>,
    pmu: Pmu<'static, S>,
    work: Work,
    /// The simulator's code for each event, and how often it occurs.
    events: Vec<(u64, u64)>,
}

impl<S: Simulator> Machine<S> {
    fn new(sim: S, work: Work, events: &[(&str, u64)]) -> Self {
        let cpu = Box::leak(Box::new(PerCpu::with_registers(sim)));
        let pmu = unsafe { Pmu::claim(cpu) }.unwrap();
        cpu.registers().set_access_cost(Work::NONE);
        let code = |name: &str| {
            let plan = pmu.model().plan(name).unwrap();
            let counter = plan.placements(0).next().unwrap().counter.number;
            let (code, _) = pmu
                .measure(&plan, || cpu.registers().selected(counter))
                .unwrap();
            code.expect(name)
        };
        let events = events.iter().map(|&(name, count)| (code(name), count));
        Self {
            events: events.collect(),
            cpu,
            pmu,
            work,
        }
    }

    fn run(&self) {
        let sim = self.cpu.registers();
        sim.run(self.work);
        self.events
            .iter()
            .for_each(|&(code, count)| sim.occur(code, count));
    }
}
