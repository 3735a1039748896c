//! The 34K's counters, shared between its two VPEs.

use barepmu::mips::{MIPS_34K, MIPS_74K};
use barepmu::{Error, Options, PerCpu};
use barepmu_sim::{MipsChip, MipsSim, Simulator, Work};

use crate::{claim, cpu, try_claim};

const CHIP: MipsChip = MipsChip::MIPS_34K.with_two_vpes();

#[test]
fn each_vpe_counts_its_own_threads_with_the_same_plan() {
    let core = MipsSim::new(CHIP);
    let cpus = [&core; 2].map(PerCpu::with_registers);
    let plan = MIPS_34K
        .on_vpe(0)
        .unwrap()
        .plan("instructions,ITLB_MISSES")
        .unwrap();
    let pmus = [0, 1].map(|vpe| {
        core.set_thread(vpe, vpe);
        let pmu = claim(&cpus[usize::from(vpe)]);
        assert_eq!(Some(pmu.model()), MIPS_34K.on_vpe(vpe));
        pmu.start(&plan).unwrap();
        pmu
    });
    for (vpe, steps) in [(0, 100), (1, 7)] {
        core.set_thread(vpe, vpe);
        core.run(Work::steps(steps));
        core.occur(5, steps + 1);
    }
    let values = pmus.map(|pmu| pmu.stop().map(|counts| [counts.value(0), counts.value(1)]));
    assert_eq!(values, [Ok([Some(100), Some(101)]), Ok([Some(7), Some(8)])]);
}

#[test]
fn all_four_are_taken_where_nothing_is_shared() {
    let counters = |chip, options| {
        try_claim(&cpu(chip), options)
            .unwrap()
            .model()
            .counters()
            .count()
    };
    assert_eq!(counters(CHIP, Options::new()), 2);
    assert_eq!(counters(CHIP.with_per_thread_counters(), Options::new()), 4);
    assert_eq!(counters(CHIP, Options::new().model(MIPS_34K)), 4);
}

#[test]
fn counters_of_its_own_still_leave_out_the_other_vpe() {
    for own in [0, 1] {
        let cpu = cpu(CHIP.with_per_thread_counters());
        let core = cpu.registers();
        core.set_thread(own, own);
        let pmu = claim(&cpu);
        let plan = pmu.model().plan(&"instructions,".repeat(4)).unwrap();
        pmu.start(&plan).unwrap();
        for (vpe, steps) in [(1 - own, 100), (own, 7)] {
            core.set_thread(vpe, vpe);
            core.run(Work::steps(steps));
        }
        let counts = pmu.stop().unwrap();
        assert_eq!([0, 1, 2, 3].map(|event| counts.value(event)), [Some(7); 4]);
    }
}

#[test]
fn a_vpe_with_no_share_is_told_so() {
    let cpu = cpu(CHIP.with_counters(2));
    cpu.registers().set_thread(1, 1);
    let error = try_claim(&cpu, Options::new()).unwrap_err();
    assert!(matches!(error, Error::DeadCounters { advice, .. } if advice.contains("VPE")));
    assert_eq!((MIPS_34K.on_vpe(2), MIPS_74K.on_vpe(0)), (None, None));
}
