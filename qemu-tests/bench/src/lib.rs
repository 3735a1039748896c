//! What the measuring kernels share. They print one `key value` line for each figure.

#![no_std]

use barepmu::{Options, PerCpu, Pmu};

pub static CPUS: [PerCpu; rig::cpu::MAX] = [const { PerCpu::new() }; rig::cpu::MAX];
/// The only one that runs.
pub const CPU: &PerCpu = &CPUS[0];

/// Claims the counters for the length of `work`.
pub fn with_pmu<T>(options: Options, work: impl FnOnce(Pmu<'static>) -> T) -> T {
    // SAFETY: the kernel is privileged, and has one CPU.
    let pmu =
        unsafe { Pmu::claim_with(CPU, rig::cpu::route(options)) }.expect("the counters count");
    let result = work(pmu);
    pmu.release().expect("no task is switched in");
    result
}

/// What the cycle event counts in an empty `measure`.
#[inline(never)]
pub fn region(pmu: Pmu) -> u64 {
    let plan = pmu.model().plan(core::hint::black_box("cycles"));
    let ((), counts) = pmu.measure(&plan.expect("a plan"), || ()).expect("counts");
    counts.value(0).expect("a count")
}
