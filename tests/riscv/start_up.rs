//! A kernel that boots in M-mode, and runs in S-mode with no firmware.

use barepmu::Error;
use barepmu_sim::{Level, RiscvChip, Simulator, Work};

use crate::{claim, cpu, exact, plan, started};

#[test]
fn without_delegation_the_chosen_events_run_for_good() {
    for chip in [RiscvChip::U74, RiscvChip::P650] {
        let cpu = cpu(chip);
        unsafe { cpu.delegate_with("cycles, r200, r400") }.unwrap();
        let sim = cpu.registers();
        sim.set_level(Level::Kernel);
        let pmu = claim(&cpu);
        let work = || {
            sim.run(Work::new(30, 20));
            sim.occur(0x200, 2);
            sim.occur(0x400, 4);
        };
        for (request, expected) in [
            ("r400,instructions", vec![4, 20]),
            ("r400,r200,cycles", vec![4, 2, 30]),
        ] {
            work();
            assert_eq!(
                exact(&pmu.measure(&plan(pmu, request), work).unwrap().1),
                expected
            );
        }
        let error = pmu.start(&plan(pmu, "cycles,r100")).unwrap_err();
        assert!(
            matches!(error, Error::CannotCount { event: 1, .. }),
            "{error}"
        );
        assert!(error.to_string().contains("delegate_with"), "{error}");
        assert_eq!(sim.exceptions(), 0);
    }
}

#[test]
fn with_delegation_no_counter_is_tied_down() {
    let cpu = cpu(RiscvChip::P650.with_delegation());
    unsafe { cpu.delegate_with("r200") }.unwrap();
    cpu.registers().set_level(Level::Kernel);
    let pmu = claim(&cpu);
    pmu.start(&plan(pmu, "r100,r400,r800,r1000")).unwrap();
}

#[test]
fn a_bad_request_still_leaves_cycles_and_instructions() {
    let cpu = cpu(RiscvChip::U74);
    assert!(matches!(
        unsafe { cpu.delegate_with("no_such_event") },
        Err(Error::Plan(_))
    ));
    cpu.registers().set_level(Level::Kernel);
    assert_eq!(claim(&cpu).model().counters().count(), 2);
}

#[test]
fn it_is_an_error_in_supervisor_mode() {
    let cpu = started(RiscvChip::U74);
    assert!(matches!(
        unsafe { cpu.delegate() },
        Err(Error::WrongRoute { .. })
    ));
    assert_eq!(cpu.registers().exceptions(), 0);
}
