//! The Intel driver, on the simulator, which faults on every reserved bit and absent register.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod both_vendors;
mod branches;
mod claim;
mod overflow;

use barepmu::{Counts, Error, Options, PerCpu, Plan, Pmu, Quality};
use barepmu_sim::{IntelChip, IntelSim, Simulator, Work};

type Cpu = PerCpu<IntelSim>;

fn cpu(chip: IntelChip) -> Cpu {
    PerCpu::with_registers(IntelSim::new(chip))
}

/// After the claim, accesses take no time, so that totals are the work's alone.
fn claim_with<S: Simulator>(
    cpu: &PerCpu<S>,
    options: Options<S::Family>,
) -> Result<Pmu<'_, S>, Error> {
    cpu.registers().set_access_cost(Work::steps(1));
    let claimed = unsafe { Pmu::claim_with(cpu, options) };
    cpu.registers().set_access_cost(Work::NONE);
    claimed
}

fn claim<S: Simulator>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    claim_with(cpu, Options::new().overflow_interrupt()).unwrap()
}

fn plan<S: Simulator>(pmu: Pmu<'_, S>, request: &str) -> Plan<S::Family> {
    pmu.model().plan(request).unwrap()
}

#[track_caller]
fn exact(counts: &Counts) -> Vec<u64> {
    assert!(
        counts.iter().all(|it| it.quality == Quality::Exact),
        "{counts}"
    );
    counts.iter().map(|it| it.raw).collect()
}

/// Runs `steps` with the overflow hook, and gives the number of periods that ended.
fn work<S: Simulator>(cpu: &PerCpu<S>, mut steps: u64) -> usize {
    let mut ended = 0;
    loop {
        if cpu.registers().take_interrupt() {
            ended += unsafe { cpu.overflow() }.fired().count();
        }
        if steps == 0 {
            return ended;
        }
        steps -= cpu.registers().run_until_interrupt(steps);
    }
}
