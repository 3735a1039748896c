//! The Arm driver, on the simulator.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

mod big_little;
mod claim;
#[path = "../support/claiming.rs"]
mod claiming;
mod counting;

use barepmu::{Counts, Options, PerCpu, Plan, Pmu, Quality, Register};
use barepmu_sim::{ArmChip, ArmSim, Simulator};
use claiming::claim_with;

type Cpu = PerCpu<ArmSim>;

const fn system(op1: u16, crn: u16, crm: u16, op2: u16) -> Register {
    Register::System(3 << 14 | op1 << 11 | crn << 7 | crm << 3 | op2)
}

const PMCR: Register = system(3, 9, 12, 0);
const PMCNTENSET: Register = system(3, 9, 12, 1);
const PMCNTENCLR: Register = system(3, 9, 12, 2);

fn cpu(chip: ArmChip) -> Cpu {
    PerCpu::with_registers(ArmSim::new(chip))
}

fn claim<S: Simulator>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    claim_with(cpu, Options::new()).unwrap()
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

/// The counts of `request` while `work` runs.
fn measure<S: Simulator>(pmu: Pmu<'_, S>, request: &str, work: impl FnOnce()) -> Vec<u64> {
    exact(&pmu.measure(&plan(pmu, request), work).unwrap().1)
}
