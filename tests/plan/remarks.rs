//! What is printed beside counts.

use barepmu::{PerCpu, Pmu};
use barepmu_sim::{AmdChip, AmdSim, ArmChip, ArmSim};

/// On AMD, `h` and `e` are no levels, so they miss nothing.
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

#[test]
fn an_early_neoverse_n2_at_el2_has_both_remarks() {
    let chip = ArmChip::NEOVERSE_N2.with_midr(0x410f_d490).at_el2();
    let cpu = PerCpu::with_registers(ArmSim::new(chip));
    // SAFETY: the registers are simulated.
    let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
    let plan = pmu.model().plan("STALL_SLOT,r3e:k,r3d:h").unwrap();
    let text = pmu.measure(&plan, || ()).unwrap().1.to_string();
    let remarks = text
        .lines()
        .map(|line| ["add :h)", "one extra"].map(|it| line.contains(it)));
    assert!(
        remarks.eq([[false, true], [true, true], [false, false]]),
        "{text}"
    );
}
