//! What each model counts.

use barepmu::{Quality, Register, Registers};
use barepmu_sim::{Level, PowerChip, Simulator, Work};

use crate::{Cpu, PMC1, counter_of, every_chip, exact, plan, task};

/// PMC1, PMC6 and PMC5 on POWER5++ and POWER6.
const LIMITED: &str = "PM_RUN_CYC:ukh,PM_RUN_CYC:ukh,PM_RUN_INST_CMPL:ukh";

#[test]
fn every_part_counts_cycles_and_instructions() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let pmu = cpu.claim();
        let plan = plan(pmu, "cycles,instructions");
        for (cycles, instructions) in [(0, 0), (3000, 1234), (0x0fff_ff00, 7)] {
            cpu.sim().run(Work::steps(99));
            let work = || cpu.sim().run(Work::new(cycles, instructions));
            let ((), counts) = pmu.measure(&plan, work).unwrap();
            assert_eq!(exact(counts), [cycles, instructions], "{chip:?}");
        }
        // With no hook, the instructions of so many cycles could have wrapped.
        let work = || cpu.sim().run(Work::new(0xffff_ff00, 7));
        let ((), counts) = pmu.measure(&plan, work).unwrap();
        let counts = Vec::from_iter(counts.iter().map(|it| (it.raw, it.quality)));
        let expected = [(0xffff_ff00, Quality::Exact), (7, Quality::Partial)];
        assert_eq!(counts, expected, "{chip:?}");
    }
}

#[test]
fn each_of_eight_counters_serves_its_own_event() {
    const GROUP: &str = "PM_GRP_DISP_REJECT,PM_GRP_CMPL,PM_CYC,PM_1PLUS_PPC_CMPL,\
        PM_INST_CMPL,PM_STOP_COMPLETION,PM_CYC,PM_RUN_CYC";
    for chip in [PowerChip::POWER4, PowerChip::PPC970, PowerChip::PPC970MP] {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let plan = plan(pmu, GROUP);
        pmu.start(&plan).unwrap();
        for event in 0..8 {
            let code = sim.selected(counter_of(&plan, event)).unwrap();
            sim.occur(code, 10 + event as u64);
        }
        assert_eq!(exact(pmu.stop().unwrap()), Vec::from_iter(10..18));
    }
}

/// The cycles that `request` sees of 1 in user mode, 20 in the kernel and 300 in a hypervisor.
fn cycles_by_level(chip: PowerChip, request: &str) -> u64 {
    let cpu = Cpu::new(chip);
    let (pmu, sim) = (cpu.claim(), cpu.sim());
    pmu.start(&plan(pmu, request)).unwrap();
    sim.run_at(Level::User, Work::steps(1));
    sim.run(Work::steps(20));
    if sim.level() != Level::Hypervisor {
        sim.run_at(Level::Hypervisor, Work::steps(300));
    }
    exact(pmu.stop().unwrap())[0]
}

#[test]
fn a_guest_counts_the_levels_that_it_names() {
    for &chip in PowerChip::ALL {
        let counts = ["cycles", "cycles:u", "cycles:k", "cycles:h", "cycles:ukh"]
            .map(|request| cycles_by_level(chip, request));
        assert_eq!(counts, [21, 1, 20, 300, 321], "{chip:?}");
    }
}

#[test]
fn a_kernel_in_hypervisor_state_counts_itself() {
    for &chip in PowerChip::ALL {
        let counts = ["cycles", "cycles:u", "cycles:k", "cycles:h"]
            .map(|request| cycles_by_level(chip.bare_metal(), request));
        // A written `:k` keeps its hardware meaning: the kernels of guests.
        assert_eq!(counts, [21, 1, 0, 20], "{chip:?}");
    }
}

#[test]
fn limited_counters_count_only_while_started() {
    for chip in [PowerChip::POWER5_PLUS_PLUS, PowerChip::POWER6] {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let plan = plan(pmu, LIMITED);
        assert_eq!([0, 1, 2].map(|it| counter_of(&plan, it)), [0, 5, 4]);
        sim.poke(5, 0xffff_fff0);
        pmu.start(&plan).unwrap();
        sim.run(Work::new(50, 30));
        assert_eq!(exact(pmu.read().unwrap()), [50, 50, 30]);
        pmu.reset().unwrap();
        sim.run(Work::new(7, 5));
        assert_eq!(exact(pmu.stop().unwrap()), [7, 7, 5]);

        let task = task(&plan);
        for _ in 0..3 {
            sim.run(Work::steps(1000));
            cpu.switch(Some(task));
            sim.run(Work::new(1 << 31, 4));
            cpu.switch(None);
        }
        let counts = Vec::from_iter(task.counts().unwrap().iter().map(|it| it.raw));
        assert_eq!(counts, [3 << 31, 3 << 31, 12]);
    }
}

#[test]
fn limited_counters_stay_exact_by_tick_and_take_no_period() {
    let cpu = Cpu::new(PowerChip::POWER6);
    let pmu = cpu.claim();
    let plan = plan(pmu, LIMITED);
    assert!(plan.with_period(1, 1000).is_err());
    pmu.start(&plan).unwrap();
    for _ in 0..5 {
        cpu.sim().run(Work::steps(1 << 31));
        cpu.tick();
    }
    assert_eq!(exact(pmu.stop().unwrap()), [5 << 31; 3]);
}

#[test]
fn reset_forgets_the_upper_half_too() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let pmu = cpu.claim();
    pmu.start(&plan(pmu, "cycles")).unwrap();
    for cycles in [1 << 31, 1 << 31, 5] {
        cpu.sim().run(Work::steps(cycles));
        cpu.tick();
    }
    assert_eq!(exact(pmu.read().unwrap()), [(1 << 32) + 5]);
    pmu.reset().unwrap();
    cpu.sim().run(Work::steps(7));
    assert_eq!(exact(pmu.stop().unwrap()), [7]);
}

#[test]
fn a_counter_may_wrap_inside_a_time_slice() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let plan = plan(cpu.claim(), "cycles");
    let (task, counter) = (task(&plan), counter_of(&plan, 0));
    for (cycles, reading) in [(0xffff_fff0, 0xffff_fff0), (0x20, 0x10)] {
        cpu.switch(Some(task));
        cpu.sim().run(Work::steps(cycles));
        assert_eq!(cpu.sim().peek(counter), reading);
        cpu.switch(None);
    }
    assert_eq!(exact(task.counts().unwrap()), [0x1_0000_0010]);
}

#[test]
fn a_power7_counter_that_steps_back_adds_nothing() {
    for chip in [PowerChip::POWER7, PowerChip::POWER7_PLUS] {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let plan = plan(pmu, "instructions");
        pmu.start(&plan).unwrap();
        let reader = pmu.reader(0).unwrap();
        sim.run(Work::steps(1000));
        cpu.tick();
        assert_eq!(reader.read(), Some(1000));
        sim.roll_back(counter_of(&plan, 0), 100);
        assert_eq!(reader.read(), Some(1000));
        cpu.tick();
        sim.run(Work::steps(150));
        assert_eq!(exact(pmu.stop().unwrap()), [1050]);
    }
}

#[test]
fn user_mode_reads_counters_only_when_its_task_may() {
    let (user_pmc1, user_siar) = (Register::Spr(771), Register::Spr(780));
    for chip in [PowerChip::POWER8, PowerChip::POWER9, PowerChip::POWER10] {
        let cpu = Cpu::new(chip);
        let (task, sim) = (task(&plan(cpu.claim(), "r0x1001e")), cpu.sim());
        let user_reads = |register| {
            sim.set_level(Level::User);
            let value = sim.read(register).ok();
            sim.set_level(Level::Kernel);
            value
        };
        cpu.switch(Some(task));
        sim.run(Work::steps(5));
        assert_eq!(user_reads(user_pmc1), None);
        task.allow_user_reads(true);
        cpu.switch(Some(task));
        assert_eq!(user_reads(user_pmc1), Some(5));
        assert_eq!(user_reads(user_siar).is_none(), chip == PowerChip::POWER10);
        cpu.switch(None);
        assert_eq!(user_reads(user_pmc1), None);
    }
}

#[test]
fn a_read_that_faults_leaves_the_count_partial() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let pmu = cpu.claim();
    pmu.start(&plan(pmu, "r0x1001e")).unwrap();
    cpu.0.registers().inner().fail_register(PMC1);
    let count = pmu.stop().unwrap().get(0).unwrap();
    assert_eq!(count.quality, Quality::Partial);
}
