//! The MIPS family, through the public API and on the simulator.

mod claim;
mod counting;
mod faults;
mod planning;
mod remarks;
mod vpe;

use barepmu::mips::Mips;
use barepmu::{Error, Options, PerCpu, Pmu, Register};
use barepmu_sim::{MipsChip, MipsSim, Simulator, Work};

const fn cp0(number: u8, select: u8) -> Register {
    Register::Cp0 { number, select }
}

/// Every model, and the builds with 64-bit counters.
fn chips() -> impl Iterator<Item = MipsChip> {
    let wide = [MipsChip::MIPS_5KC, MipsChip::SB1].map(MipsChip::with_wide_counters);
    MipsChip::ALL.iter().copied().chain(wide)
}

fn cpu(chip: MipsChip) -> PerCpu<MipsSim> {
    PerCpu::with_registers(MipsSim::new(chip))
}

/// Claims the counters. From then on register accesses take no time, so counts are exact.
fn try_claim<S: Simulator<Family = Mips>>(
    cpu: &PerCpu<S>,
    options: Options<Mips>,
) -> Result<Pmu<'_, S>, Error> {
    cpu.registers().set_access_cost(Work::steps(1));
    // SAFETY: the registers are simulated, and `cpu` stays on this thread.
    let pmu = unsafe { Pmu::claim_with(cpu, options) };
    cpu.registers().set_access_cost(Work::NONE);
    pmu
}

fn claim<S: Simulator<Family = Mips>>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    try_claim(cpu, Options::new()).unwrap()
}
