//! What CPUID says, what others own, and what KVM lacks.

use barepmu::Register::Msr;
use barepmu::{Error, Model, Options, PerCpu, PlanErrorKind, Task, TaskPlan, intel};
use barepmu_sim::{Faulty, IntelChip, IntelSim, Level, Simulator, Work};

use crate::{Cpu, claim, claim_with, cpu, exact, plan, work};

/// The numbers of general counters, and the fixed ones.
fn counters(cpu: &Cpu) -> (usize, Vec<usize>) {
    let numbers = claim(cpu).model().counters().map(|it| it.number);
    let (general, fixed): (Vec<_>, Vec<_>) = numbers.partition(|&it| it < 16);
    (general.len(), fixed.iter().map(|it| it - 16).collect())
}

#[test]
fn every_model_is_detected_natively_and_under_kvm() {
    let found = IntelChip::every_model().map(|chip| claim(&cpu(chip)).model().id());
    let known = Model::<intel::Intel>::all().flat_map(|model| [model.id(); 2]);
    assert_eq!(Vec::from_iter(found), Vec::from_iter(known));
}

#[test]
fn cpuid_gives_the_counters_whatever_it_hides() {
    for (chip, general, fixed) in [
        (IntelChip::CORE_DUO, 2, vec![]),
        (IntelChip::CORE2, 2, vec![0, 1, 2]),
        (IntelChip::ALDERLAKE_CORE, 8, vec![0, 1, 2, 3]),
        (IntelChip::ALDERLAKE_ATOM, 6, vec![0, 1, 2]),
        (IntelChip::LUNARLAKE_CORE, 10, vec![0, 1, 2, 3]),
        (IntelChip::LUNARLAKE_ATOM, 8, vec![0, 1, 2, 4, 5, 6]),
        (IntelChip::ICELAKE.under_kvm(), 8, vec![0, 1, 2]),
    ] {
        assert_eq!(counters(&cpu(chip)), (general, fixed), "{chip:?}");
    }
}

#[test]
fn every_counter_of_every_part_counts_and_filters_natively_and_under_kvm() {
    for chip in IntelChip::every_model().chain([IntelChip::CORE_DUO]) {
        let (general, fixed) = counters(&cpu(chip));
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let events = general + usize::from(!fixed.is_empty());
        for (request, expected) in [
            ("cycles:u", 30),
            ("instructions:k", 200),
            ("instructions", 220),
        ] {
            let work = || {
                sim.run_at(Level::User, Work::new(30, 20));
                sim.run(Work::new(300, 200));
            };
            let (_, counts) = pmu
                .measure(&plan(pmu, &vec![request; events].join(",")), work)
                .unwrap();
            assert_eq!(exact(&counts), vec![expected; events], "{chip:?}");
        }
        pmu.release().unwrap();
        assert!((0..23).all(|it| sim.selected(it).is_none()));
    }
}

#[test]
fn counters_that_are_missing_or_starved_are_an_error_that_names_the_cause() {
    for (chip, cause) in [
        (IntelChip::SKYLAKE.dead(), "QEMU"),
        (IntelChip::SKYLAKE.under_kvm().dead(), "enable_pmu"),
        (IntelChip::SKYLAKE.under_starved_kvm(0), "none free"),
    ] {
        let error = claim_with(&cpu(chip), Options::new()).unwrap_err();
        assert!(
            matches!(error, Error::DeadCounters { .. }) && error.to_string().contains(cause),
            "{error}"
        );
    }
    for (chip, busy) in [
        (IntelChip::SKYLAKE.under_starved_kvm(2), [2, 3].as_slice()),
        (IntelChip::SKYLAKE.with_tsx_counter(), &[3]),
    ] {
        let model = claim(&cpu(chip)).model();
        assert_eq!(
            Vec::from_iter((0..23).filter(|&it| model.is_busy(it))),
            busy
        );
    }
}

#[test]
fn a_watchdogs_counters_run_on_unless_they_are_taken_over() {
    let cpu = cpu(IntelChip::SKYLAKE);
    let sim = cpu.registers();
    let found = [(0x186, 0x43_003c), (0x38d, 0xb0), (0x38f, 1 << 33 | 0xf)];
    found
        .iter()
        .for_each(|&(msr, value)| sim.preset(Msr(msr), value).unwrap());
    let pmu = claim(&cpu);
    let before = [0, 17].map(|it| sim.peek(it));
    let (_, counts) = pmu
        .measure(&plan(pmu, "cycles,instructions"), || work(&cpu, 50))
        .unwrap();
    sim.run(Work::steps(7));
    assert_eq!(
        (exact(&counts), [0, 17].map(|it| sim.peek(it))),
        (vec![50, 50], before.map(|it| it + 57))
    );
    pmu.release().unwrap();
    assert!(
        found
            .iter()
            .all(|&(msr, value)| sim.inspect(Msr(msr)) == Ok(value))
    );
    assert!(
        !claim_with(&cpu, Options::new().take_over())
            .unwrap()
            .model()
            .is_busy(17)
    );
}

#[test]
fn an_extra_msr_is_written_natively_and_refused_under_kvm() {
    const REQUEST: &str = "OFFCORE_RESPONSE:0x10001";
    let (native, guest) = (cpu(IntelChip::SKYLAKE), cpu(IntelChip::SKYLAKE.under_kvm()));
    let usual = intel::SKYLAKE.plan(REQUEST).unwrap();
    claim(&native).start(&usual).unwrap();
    assert_eq!(native.registers().inspect(Msr(0x1a6)), Ok(0x1_0001));
    let pmu = claim(&guest);
    assert_eq!(
        pmu.model().plan(REQUEST).unwrap_err().kind(),
        PlanErrorKind::Revision
    );
    assert!(matches!(
        pmu.start(&usual),
        Err(Error::CannotCount { event: 0, .. })
    ));
}

#[test]
fn nehalem_counts_branch_misses_by_its_stand_in() {
    let cpu = cpu(IntelChip::NEHALEM);
    let pmu = claim(&cpu);
    let (_, counts) = pmu
        .measure(&plan(pmu, "branch-misses"), || {
            cpu.registers().occur(0x7f89, 4)
        })
        .unwrap();
    assert_eq!(exact(&counts), [4]);
}

#[test]
fn a_task_keeps_counting_across_the_kinds_of_a_hybrid_part() {
    let cores = [IntelChip::ALDERLAKE_CORE, IntelChip::ALDERLAKE_ATOM].map(cpu);
    let [big, little] = cores
        .each_ref()
        .map(|cpu| plan(claim(cpu), "cycles,instructions,branches"));
    let (task, room) = (Task::new(), TaskPlan::new());
    task.assign(&big).unwrap();
    unsafe { task.assign_also(&little, &room) }.unwrap();
    for (cpu, steps) in cores.iter().cycle().zip([1, 20, 300]) {
        unsafe { cpu.switch(Some(&task)) }.unwrap();
        work(cpu, steps);
        cpu.registers().occur(0xc4, 2);
        unsafe { cpu.switch(None) }.unwrap();
    }
    assert_eq!(exact(&task.counts().unwrap()), [321, 321, 6]);
}

#[test]
fn every_event_that_needs_an_extra_msr_loads_without_a_fault() {
    let mut loaded = 0;
    for &chip in IntelChip::MODELS {
        let cpu = cpu(chip);
        let pmu = claim(&cpu);
        for event in pmu.model().events() {
            for mask in event.masks() {
                let name = format!("{}.{}", event.name(), mask.name);
                if let Ok(plan) = pmu.model().plan(&name)
                    && (0..16).any(|it| plan.extra_register(it).is_some())
                {
                    exact(&pmu.measure(&plan, || ()).expect(&name).1);
                    loaded += 1;
                }
            }
        }
    }
    assert!(loaded > 500, "{loaded}");
}

#[test]
fn user_reads_that_a_fault_left_open_are_closed_by_the_release() {
    let cr4 = barepmu::Register::Control(4);
    let cpu = PerCpu::with_registers(Faulty::new(IntelSim::new(IntelChip::SKYLAKE)));
    let (pmu, task) = (claim(&cpu), Task::new());
    task.assign(&plan(pmu, "cycles")).unwrap();
    task.allow_user_reads(true);
    unsafe { cpu.switch(Some(&task)) }.unwrap();
    cpu.registers().fail_register(cr4);
    unsafe { cpu.switch(None) }.unwrap();
    cpu.registers().heal();
    assert_eq!(cpu.registers().inspect(cr4), Ok(1 << 8));
    let _ = pmu.release();
    assert_eq!(cpu.registers().inspect(cr4), Ok(0));
}
