//! The RISC-V driver, on the simulator.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

mod claim;
#[path = "../support/claiming.rs"]
mod claiming;
mod counting;
mod faults;
mod firmware;
mod overflow;
mod start_up;

use barepmu::riscv::Riscv;
use barepmu::{Counts, Options, PerCpu, Plan, Pmu, Quality};
use barepmu_sim::{Level, RiscvChip, RiscvSim, Simulator};
use claiming::claim_with;

type Cpu = PerCpu<RiscvSim>;

fn cpu(chip: RiscvChip) -> Cpu {
    PerCpu::with_registers(RiscvSim::new(chip))
}

fn claim<S: Simulator>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    claim_with(cpu, Options::new().overflow_interrupt()).unwrap()
}

/// A kernel with a start-up of its own, which has just entered S-mode.
fn started(chip: RiscvChip) -> Cpu {
    let cpu = cpu(chip);
    unsafe { cpu.delegate() }.unwrap();
    cpu.registers().set_level(Level::Kernel);
    cpu
}

/// The hart in M-mode, over the SBI and by delegation.
fn routes(chip: RiscvChip) -> [Cpu; 3] {
    [
        cpu(chip),
        cpu(chip.under_opensbi()),
        started(chip.with_delegation()),
    ]
}

fn plan<S: Simulator<Family = Riscv>>(pmu: Pmu<'_, S>, request: &str) -> Plan<Riscv> {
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
            let overflow = unsafe { cpu.overflow() };
            assert!(overflow.is_ours() && !cpu.registers().interrupt_pending());
            ended += overflow.fired().count();
        }
        if steps == 0 {
            return ended;
        }
        steps -= cpu.registers().run_until_interrupt(steps);
    }
}
