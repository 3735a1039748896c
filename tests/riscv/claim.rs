//! Routes, probes, and what a release leaves.

use barepmu::Register::Csr;
use barepmu::riscv::{self, Route};
use barepmu::{Error, Model, Options, Pmu};
use barepmu_sim::{Level, RiscvChip, Simulator, Work};

use crate::{Cpu, claim, claim_with, cpu, exact, plan, routes, started};

fn by(route: Route) -> Options<riscv::Riscv> {
    Options::new().route(route)
}

fn counters(cpu: &Cpu) -> Vec<usize> {
    let numbers = claim(cpu).model().counters().map(|it| it.number);
    numbers.filter(|&it| it < 19).collect()
}

#[test]
fn every_hart_is_named_and_counts_by_every_route_with_no_exception() {
    let known = Model::<riscv::Riscv>::all().skip(2);
    for (&chip, model) in RiscvChip::ALL.iter().zip(known) {
        let id = if model == riscv::C906 {
            "c9xx"
        } else {
            model.id()
        };
        let machine_only = (cpu(chip), by(Route::MachineOnly));
        let mut kernels = vec![machine_only];
        if model != riscv::CV32E40P {
            kernels.extend(routes(chip).map(|cpu| (cpu, Options::new())));
            kernels.push((started(chip), Options::new()));
        }
        for (cpu, options) in kernels {
            let pmu = claim_with(&cpu, options).unwrap();
            assert_eq!(pmu.model().id(), id);
            let work = || cpu.registers().run(Work::new(300, 200));
            let ((), counts) = pmu
                .measure(&plan(pmu, "cycles,instructions"), work)
                .unwrap();
            assert_eq!(
                (exact(&counts), counts.ticks()),
                (vec![300, 200], None),
                "{id}"
            );
            pmu.release().unwrap();
            assert_eq!(cpu.registers().exceptions(), 0, "{id}");
        }
    }
}

#[test]
fn a_wrong_route_is_an_error_that_names_the_right_one() {
    let chip = RiscvChip::QEMU_VIRT;
    let bare = cpu(chip);
    bare.registers().set_level(Level::Kernel);
    for (cpu, route, advice) in [
        (cpu(chip), Route::Sbi, "Route::Machine"),
        (cpu(chip), Route::Delegated, "Route::Machine"),
        (cpu(chip.under_opensbi()), Route::Machine, "Route::Sbi"),
        (
            cpu(chip.under_firmware_without_pmu()),
            Route::Sbi,
            "Route::Delegated",
        ),
        (started(chip), Route::Sbi, "Route::Delegated"),
        (bare, Route::Delegated, "PerCpu::delegate"),
    ] {
        let error = claim_with(&cpu, by(route)).unwrap_err();
        assert!(matches!(error, Error::WrongRoute { .. }), "{error}");
        assert!(error.to_string().contains(advice), "{error}");
        assert_eq!(cpu.registers().exceptions(), 0, "{error}");
    }
}

#[test]
fn an_unknown_hart_counts_what_its_probe_finds() {
    let chip = RiscvChip::X60
        .with_ids(7, 7, 7)
        .with_counters(1 << 4 | 1 << 9)
        .with_width(33);
    for (cpu, id) in routes(chip).iter().zip(["riscv", "sbi", "riscv"]) {
        let pmu = claim(cpu);
        assert_eq!(pmu.model().id(), id);
        assert_eq!(pmu.model().counter(9).unwrap().width, 33);
        let work = || [0x77, 0x78].map(|code| cpu.registers().occur(code, code));
        let (_, counts) = pmu.measure(&plan(pmu, "r77,r78"), work).unwrap();
        assert_eq!(exact(&counts), [0x77, 0x78]);
        assert!(pmu.model().plan("r1,r2,r3").is_err());
    }
}

#[test]
fn missing_counters_are_left_out_whether_they_trap_or_read_zero() {
    for chip in [RiscvChip::QEMU_VIRT, RiscvChip::X60] {
        for cpu in routes(chip.with_counters(1 << 5 | 1 << 18 | 1 << 25)) {
            assert_eq!(
                (counters(&cpu), cpu.registers().exceptions()),
                (vec![0, 2, 5, 18], 0)
            );
        }
    }
}

#[test]
fn counters_that_do_not_count_are_an_error_and_the_clock_stands_in() {
    for cpu in routes(RiscvChip::X60.dead()) {
        let error = claim_with(&cpu, Options::new()).unwrap_err();
        assert!(matches!(error, Error::DeadCounters { .. }), "{error}");
        cpu.registers().set_access_cost(Work::NONE);
        let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
        let work = || cpu.registers().run(Work::steps(900));
        assert_eq!(
            pmu.measure(&plan(pmu, "cycles"), work).unwrap().1.ticks(),
            Some(900)
        );
    }
    // These programmable counters do not know the model's code for cycles.
    assert_eq!(counters(&cpu(RiscvChip::X60.with_ids(0, 42, 0))), [0, 2]);
}

#[test]
fn without_time_the_clock_is_counter_0() {
    for (cpu, options) in [
        (cpu(RiscvChip::CV32E40P), by(Route::MachineOnly)),
        (started(RiscvChip::U74), Options::new()),
    ] {
        // The CV32E40P comes out of reset with every counter frozen.
        if cpu.registers().level() == Level::Hypervisor {
            cpu.registers().preset(Csr(0x320), u64::MAX).unwrap();
        }
        cpu.registers().set_access_cost(Work::NONE);
        let pmu = unsafe { Pmu::ticks_with(&cpu, options) }.unwrap();
        let work = || cpu.registers().run(Work::new(900, 5));
        assert_eq!(
            pmu.measure(&plan(pmu, "cycles"), work).unwrap().1.ticks(),
            Some(900)
        );
        assert_eq!(cpu.registers().exceptions(), 0);
    }
}

#[test]
fn a_running_counter_is_left_to_its_owner_unless_it_is_taken_over() {
    let cpu = cpu(RiscvChip::U74);
    cpu.registers().preset(Csr(0x323), 0x200).unwrap();
    cpu.registers().poke(3, 555);
    let pmu = claim(&cpu);
    assert!(pmu.model().is_busy(3) && pmu.model().plan("r100,r400").is_err());
    pmu.measure(&plan(pmu, "r100"), || cpu.registers().occur(0x200, 5))
        .unwrap();
    pmu.release().unwrap();
    assert_eq!(cpu.registers().peek(3), 560);
    let pmu = claim_with(&cpu, Options::new().take_over()).unwrap();
    assert!(!pmu.model().is_busy(3));
}

#[test]
fn a_release_clears_the_events_and_lets_cycles_and_instructions_run_again() {
    for cpu in routes(RiscvChip::P650) {
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&plan(pmu, "cycles,instructions:u,r200")).unwrap();
        pmu.release().unwrap();
        let before = [0, 2].map(|it| sim.peek(it));
        sim.run(Work::steps(70));
        assert_eq!([0, 2].map(|it| sim.peek(it)), before.map(|it| it + 70));
        assert!((3..7).all(|it| sim.selected(it).is_none()));
    }
}

#[test]
fn a_plan_for_the_usual_build_is_checked_against_the_hart() {
    let refusal = |chip, plan| {
        let cpu = cpu(chip);
        match claim(&cpu).start(&plan) {
            Err(error @ Error::CannotCount { .. }) => error.to_string(),
            other => panic!("{other:?}"),
        }
    };
    let usual = |request| riscv::P650.plan(request).unwrap();
    let plain = RiscvChip::P650.without_overflow();
    assert!(refusal(plain, usual("r200:u")).contains("privilege modes"));
    assert!(refusal(plain, usual("cycles").with_period(0, 100).unwrap()).contains("timer"));
    let long = usual("cycles").with_period(0, 1 << 33).unwrap();
    assert!(refusal(RiscvChip::P650.with_width(32), long).contains("too long"));
    assert!(refusal(RiscvChip::P650.under_opensbi(), usual("r200:m")).contains("M-mode"));
    let emulated = RiscvChip::QEMU_VIRT.with_ids(1, 1, 1).under_opensbi();
    let twice = riscv::SBI.plan("cycles:u,cycles:k").unwrap();
    assert!(refusal(emulated, twice).contains("one programmable counter"));
}
