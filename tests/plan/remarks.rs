//! On AMD, `h` and `e` are no levels, so they miss nothing.

use barepmu::{PerCpu, Pmu};
use barepmu_sim::{AmdChip, AmdSim};

#[test]
fn only_letters_that_are_levels_can_miss_the_kernel() {
    let cpu = PerCpu::with_registers(AmdSim::new(AmdChip::ZEN3));
    // SAFETY: the registers are simulated.
    let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
    let plan = pmu
        .model()
        .plan("cycles:u=0,cycles:e,cycles:u:g,fp-ops")
        .unwrap();
    let text = pmu.measure(&plan, || ()).unwrap().1.to_string();
    let remarks = text.lines().map(|line| line.split_once('(').map(|it| it.1));
    assert!(
        remarks.eq([Some("misses the kernel: add :k)"), None, None, None]),
        "{text}"
    );
}
