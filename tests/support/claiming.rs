//! Claiming a simulated CPU whose counters must be seen to move.

use barepmu::{Error, Options, PerCpu, Pmu};
use barepmu_sim::{Simulator, Work};

/// After the claim, accesses take no time, so that totals are the work's alone.
pub fn claim_with<S: Simulator>(
    cpu: &PerCpu<S>,
    options: Options<S::Family>,
) -> Result<Pmu<'_, S>, Error> {
    cpu.registers().set_access_cost(Work::steps(1));
    let claimed = unsafe { Pmu::claim_with(cpu, options) };
    cpu.registers().set_access_cost(Work::NONE);
    claimed
}
