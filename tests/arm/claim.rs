//! Detection, what the core's registers overrule, and what a release leaves.

use barepmu::{Error, Options, PlanErrorKind, Pmu, arm};
use barepmu_sim::{ArmChip, Simulator, Work};

use crate::{PMCNTENCLR, PMCNTENSET, PMCR, claim, claim_with, cpu, measure, plan, system};

#[test]
fn every_core_is_named_and_counts_itself_at_every_level() {
    let ids = "cortex-a53 cortex-a55 cortex-a65 cortex-a72 cortex-a76 cortex-a710 neoverse-v1 neoverse-n2 a64fx armv8";
    for (chip, id) in ArmChip::ALL.iter().zip(ids.split(' ')) {
        for cpu in [*chip, chip.at_el2(), chip.at_el3()].map(cpu) {
            let (pmu, work) = (claim(&cpu), || cpu.registers().run(Work::new(300, 200)));
            assert_eq!(pmu.model().id(), id);
            assert!(!cpu.registers().interrupt_pending());
            let request = "cycles,instructions,cycles,instructions";
            assert_eq!(measure(pmu, request, work), [300, 200, 300, 200], "{id}");
        }
    }
}

#[test]
fn a_plan_that_was_made_for_el1_counts_a_kernel_at_el2() {
    let cpu = cpu(ArmChip::CORTEX_A53.at_el2());
    let plan = arm::CORTEX_A53
        .plan("cycles,instructions,cycles:k")
        .unwrap();
    let (_, counts) = claim(&cpu)
        .measure(&plan, || cpu.registers().run(Work::steps(9)))
        .unwrap();
    assert_eq!(crate::exact(&counts), [9, 9, 0]);
    assert!(counts.to_string().contains("misses the kernel"), "{counts}");
}

#[test]
fn no_monitor_and_forbidden_counting_are_errors_and_the_clock_stands_in() {
    for (chip, cause) in [
        (ArmChip::CORTEX_A76.without_pmu(), "no PMUv3"),
        (ArmChip::CORTEX_A76.forbidden(), "forbids"),
    ] {
        let cpu = cpu(chip);
        let error = claim_with(&cpu, Options::new()).unwrap_err();
        assert!(
            matches!(error, Error::DeadCounters { .. }) && error.to_string().contains(cause),
            "{error}"
        );
        let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
        let (_, counts) = pmu
            .measure(&plan(pmu, "cycles"), || {
                cpu.registers().run(Work::steps(77))
            })
            .unwrap();
        assert_eq!(
            (counts.ticks(), pmu.ticks_per_second()),
            (Some(77), Some(1_000_000_000))
        );
    }
}

#[test]
fn the_number_of_counters_is_the_cores() {
    for (counters, fitting) in [(0, 0), (2, 2), (31, 15)] {
        let cpu = cpu(ArmChip::CORTEX_A76.with_counters(counters));
        let pmu = claim(&cpu);
        let request = |events| format!("cycles{}", ",r3".repeat(events));
        let counts = measure(pmu, &request(fitting), || cpu.registers().occur(3, 5));
        assert_eq!(counts[1..], vec![5; fitting]);
        assert_eq!(
            pmu.model().plan(&*request(fitting + 1)).unwrap_err().kind(),
            PlanErrorKind::TooMany
        );
    }
}

#[test]
fn an_undeclared_event_is_refused_however_it_was_planned() {
    for (code, name) in [
        (0x03, "L1D_CACHE_REFILL"),
        (0x23, "STALL_FRONTEND"),
        (0x4005, "STALL_BACKEND_MEM"),
        (0x4020, "LDST_ALIGN_LAT"),
    ] {
        let (whole, lacking) = (
            cpu(ArmChip::NEOVERSE_N2),
            cpu(ArmChip::NEOVERSE_N2.without_event(code)),
        );
        let usual = arm::NEOVERSE_N2.plan(name).unwrap();
        claim(&whole).start(&usual).unwrap();
        let pmu = claim(&lacking);
        assert_eq!(
            pmu.model().plan(name).unwrap_err().kind(),
            PlanErrorKind::Revision
        );
        assert!(matches!(
            pmu.start(&usual),
            Err(Error::CannotCount { event: 0, .. })
        ));
        assert_eq!(measure(pmu, &format!("r{code:x}"), || ()), [0]);
    }
}

#[test]
fn running_counters_are_left_alone_unless_they_are_taken_over() {
    let cpu = cpu(ArmChip::NEOVERSE_N2);
    let sim = cpu.registers();
    for (register, value) in [
        (PMCNTENCLR, u64::MAX),
        (PMCNTENSET, 1 << 31 | 1),
        (PMCR, 0x41),
    ] {
        sim.preset(register, value).unwrap();
    }
    let pmu = claim(&cpu);
    let before = [0, 31].map(|it| sim.peek(it));
    assert_eq!(measure(pmu, "cycles", || sim.run(Work::steps(40))), [40]);
    assert_eq!([0, 31].map(|it| sim.peek(it)), before.map(|it| it + 40));
    // The other counter's owner expects it to overflow at 32 bits.
    assert_eq!(pmu.model().counter(1).unwrap().width, 32);
    pmu.release().unwrap();
    assert_eq!(sim.inspect(PMCNTENSET), Ok(1 << 31 | 1));

    let model = claim_with(&cpu, Options::new().take_over())
        .unwrap()
        .model();
    assert_eq!(
        (model.is_busy(31), model.counter(1).unwrap().width),
        (false, 64)
    );
}

#[test]
fn a_release_forbids_again_what_was_forbidden() {
    let (cpu, mdcr) = (cpu(ArmChip::CORTEX_A76.at_el2()), system(4, 1, 1, 1));
    let before = [mdcr, PMCR].map(|it| cpu.registers().inspect(it));
    let pmu = claim(&cpu);
    assert_eq!(cpu.registers().inspect(mdcr), Ok(6));
    pmu.release().unwrap();
    assert_eq!([mdcr, PMCR].map(|it| cpu.registers().inspect(it)), before);
}

#[test]
fn a_release_keeps_the_traps_that_were_set_meanwhile() {
    let (cpu, mdcr) = (cpu(ArmChip::CORTEX_A76.at_el2()), system(4, 1, 1, 1));
    let (before, pmu) = (cpu.registers().inspect(mdcr).unwrap(), claim(&cpu));
    cpu.registers().preset(mdcr, 0x346).unwrap();
    pmu.release().unwrap();
    assert_eq!(cpu.registers().inspect(mdcr), Ok(before | 0x340));
}

#[test]
fn an_instruction_counter_that_traps_can_be_avoided() {
    let cpu = barepmu::PerCpu::with_registers(barepmu_sim::Faulty::new(barepmu_sim::ArmSim::new(
        ArmChip::FUTURE,
    )));
    cpu.registers().fail_register(system(3, 9, 6, 0));
    assert!(matches!(
        claim_with(&cpu, Options::new()),
        Err(Error::Fault(_))
    ));
    let pmu = claim_with(&cpu, Options::new().forbid_instruction_counter()).unwrap();
    assert_eq!(
        measure(pmu, "instructions", || cpu.registers().run(Work::steps(6))),
        [6]
    );
}
