//! The AMD family through the public API: planning, and the driver on the simulator.

mod claim;
mod counting;
mod events;
mod faults;
mod ibs;
mod ibs_records;
mod kvm;
mod overflow;
mod schedule;
mod shared;
mod take_over;

use barepmu::amd::Amd;
use barepmu::{Error, Options, PerCpu, Plan, Pmu, Register, Registers};
use barepmu_sim::{AmdChip, AmdSim, Hooked, Operation, Recorded, Simulator, Work};

type Cpu = PerCpu<Hooked<Recorded<AmdSim>>>;

const WRAP: u64 = 1 << 48;
const ENABLE: u64 = 1 << 22;

fn cpu(chip: AmdChip) -> Cpu {
    PerCpu::with_registers(Hooked::new(Recorded::new(AmdSim::new(chip))))
}

/// Claims the counters. From then on accesses take no time, so that counts are exact.
fn try_claim<R>(cpu: &PerCpu<R>, options: Options<Amd>) -> Result<Pmu<'_, R>, Error>
where
    R: Simulator + Registers<Family = Amd>,
{
    // SAFETY: the registers are simulated, and each test keeps its CPU to one thread.
    let pmu = unsafe { Pmu::claim_with(cpu, options) }?;
    cpu.registers().set_access_cost(Work::NONE);
    Ok(pmu)
}

fn claim<R: Simulator + Registers<Family = Amd>>(cpu: &PerCpu<R>) -> Pmu<'_, R> {
    try_claim(cpu, Options::new()).unwrap()
}

fn msr(cpu: &Cpu, address: u32) -> u64 {
    cpu.registers().inspect(Register::Msr(address)).unwrap()
}

fn set_msr(cpu: &Cpu, address: u32, value: u64) {
    cpu.registers()
        .preset(Register::Msr(address), value)
        .unwrap();
}

/// The MSR writes since the last call, as addresses and values.
fn writes(cpu: &Cpu) -> Vec<(u32, u64)> {
    let write = |operation| match operation {
        Operation::Write(Register::Msr(address), value) => Some((address, value)),
        _ => None,
    };
    cpu.registers().inner().drain().filter_map(write).collect()
}

/// The number of the first counter of an event.
fn counter_of(plan: &Plan<Amd>, event: usize) -> usize {
    plan.placements(event).next().unwrap().counter.number
}

fn selector_of(plan: &Plan<Amd>, event: usize) -> u64 {
    plan.placements(event).next().unwrap().selector.unwrap()
}
