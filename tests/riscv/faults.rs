//! A kernel's own accessors, or the firmware, can fail at any call. No count is then wrong in silence.

use barepmu::{Error, Options, PerCpu, Quality};
use barepmu_sim::{Faulty, RiscvChip, RiscvSim, Simulator, Work};

use crate::{claim_with, plan};

#[test]
fn each_access_may_fail_once_and_the_next_count_is_right() {
    let chips = [
        RiscvChip::P650,
        RiscvChip::P650.under_opensbi(),
        RiscvChip::C9XX,
        RiscvChip::AX45.under_opensbi(),
    ];
    for chip in chips {
        for access in 0.. {
            let cpu = PerCpu::with_registers(Faulty::new(RiscvSim::new(chip)));
            let (pmu, sim) = (claim_with(&cpu, Options::new()).unwrap(), cpu.registers());
            let plan = plan(pmu, "cycles,instructions")
                .with_period(0, 1000)
                .unwrap();
            let work = || {
                for _ in 0..3 {
                    sim.run(Work::steps(700));
                    let _ = unsafe { cpu.overflow() };
                }
            };
            sim.fail_nth(access);
            let first = pmu.measure(&plan, work);
            let failed = sim.heal() > 0;
            match first {
                Ok(((), counts)) => assert!(
                    counts
                        .iter()
                        .all(|it| it.raw == 2100 || failed && it.quality != Quality::Exact),
                    "{access}: {counts}"
                ),
                Err(error) => assert!(
                    failed && matches!(error, Error::Fault(_)),
                    "{access}: {error}"
                ),
            }
            let ((), counts) = pmu.measure(&plan, work).unwrap();
            assert_eq!(crate::exact(&counts), [2100; 2], "{access}");
            if !failed {
                break;
            }
        }
    }
}
