//! Filters, widths, barriers and user mode.

use barepmu::{Barrier, Options, PerCpu, Quality, Register, Registers, Task};
use barepmu_sim::{ArmChip, ArmSim, Level, Operation, Recorded, Simulator, Work};

use crate::{Cpu, PMCNTENCLR, PMCNTENSET, claim, claim_with, cpu, exact, measure, plan, system};

#[test]
fn filters_part_the_levels_on_every_kind_of_counter() {
    for (chip, by_default) in [(ArmChip::FUTURE, 21), (ArmChip::FUTURE.at_el2(), 321)] {
        let cpu = cpu(chip);
        let work = || {
            for (level, steps) in [
                (Level::User, 1),
                (Level::Kernel, 20),
                (Level::Hypervisor, 300),
            ] {
                cpu.registers().run_at(level, Work::steps(steps));
            }
        };
        let pmu = claim(&cpu);
        for (levels, expected) in [
            (":u", 1),
            (":k", 20),
            (":h", 300),
            (":u:h", 301),
            ("", by_default),
        ] {
            let request = format!("cycles{levels},instructions{levels},cycles{levels}");
            assert_eq!(measure(pmu, &request, work), [expected; 3], "{levels}");
        }
    }
}

#[test]
fn long_counters_need_no_hook_and_short_ones_say_that_they_do() {
    for (chip, quality) in [
        (ArmChip::NEOVERSE_N2, Quality::Exact),
        (ArmChip::CORTEX_A76, Quality::Partial),
    ] {
        let cpu = cpu(chip);
        let (pmu, work) = (claim(&cpu), || {
            cpu.registers().run(Work::steps(5 << 32 | 7))
        });
        let (_, counts) = pmu
            .measure(&plan(pmu, "cycles,instructions"), work)
            .unwrap();
        assert_eq!(
            counts.get(0).map(|it| (it.raw, it.quality)),
            Some((5 << 32 | 7, Quality::Exact))
        );
        assert_eq!(counts.get(1).unwrap().quality, quality);
    }
}

#[test]
fn an_interrupt_that_is_masked_for_a_whole_round_leaves_a_doubt() {
    for served in [false, true] {
        let cpu = cpu(ArmChip::CORTEX_A53);
        let pmu = claim_with(&cpu, Options::new().overflow_interrupt()).unwrap();
        pmu.start(&plan(pmu, "instructions")).unwrap();
        cpu.registers().run(Work::steps((1 << 32) + 1000));
        if served {
            assert!(unsafe { cpu.overflow() }.is_ours() && !cpu.registers().interrupt_pending());
        }
        assert_eq!(
            pmu.stop().unwrap().get(0).unwrap().quality,
            Quality::Partial
        );
    }
}

#[test]
fn a_start_ends_and_a_stop_begins_with_one_write_between_barriers() {
    let cpu = PerCpu::with_registers(Recorded::new(ArmSim::new(ArmChip::CORTEX_A76)));
    let (pmu, isb) = (claim(&cpu), Operation::Barrier(Barrier::Context));
    pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
    let start: Vec<_> = cpu.registers().drain().collect();
    assert!(start.ends_with(&[isb, Operation::Write(PMCNTENSET, 1 << 31 | 1), isb]));
    pmu.stop().unwrap();
    let stop: Vec<_> = cpu.registers().drain().collect();
    assert!(stop.starts_with(&[isb, Operation::Write(PMCNTENCLR, 1 << 31 | 1), isb]));
}

#[test]
fn a_power_down_leaves_no_stray_enable_or_flag() {
    let cpu = cpu(ArmChip::CORTEX_A55.at_el2());
    let (pmu, sim) = (claim(&cpu), cpu.registers());
    pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
    sim.run(Work::steps(10));
    unsafe { cpu.suspend() }.unwrap();
    sim.lose_power();
    unsafe { cpu.resume() }.unwrap();
    sim.run(Work::steps(5));
    assert_eq!(
        (sim.interrupt_pending(), sim.inspect(PMCNTENSET)),
        (false, Ok(1 << 31 | 1))
    );
    assert_eq!(exact(&pmu.stop().unwrap()), [15, 15]);
}

fn from_user(cpu: &Cpu, register: Register) -> Option<u64> {
    cpu.registers().set_level(Level::User);
    let read = cpu.registers().read(register).ok();
    cpu.registers().set_level(Level::Kernel);
    read
}

#[test]
fn user_mode_sees_its_own_counts_and_nobody_elses() {
    let (cycles, second) = (system(3, 9, 13, 0), system(3, 14, 8, 1));
    for (chip, own) in [
        (ArmChip::CORTEX_A76, system(3, 14, 8, 0)),
        (ArmChip::FUTURE, system(3, 9, 4, 0)),
    ] {
        let (cpu, task, other) = (cpu(chip), Task::new(), Task::new());
        let pmu = claim(&cpu);
        task.assign(&plan(pmu, "instructions")).unwrap();
        task.allow_user_reads(true);
        other.assign(&plan(pmu, "cycles,cycles,cycles")).unwrap();
        let run = |task, steps| {
            unsafe { cpu.switch(Some(task)) }.unwrap();
            cpu.registers().run(Work::steps(steps));
        };
        run(&task, 0);
        let before = from_user(&cpu, own).unwrap();
        run(&other, 500);
        assert_eq!([own, cycles].map(|it| from_user(&cpu, it)), [None; 2]);
        run(&task, 30);
        assert_eq!(from_user(&cpu, own), Some(before + 30));
        assert_eq!(
            (
                from_user(&cpu, second).unwrap_or(0),
                from_user(&cpu, cycles)
            ),
            (0, None)
        );
        unsafe { cpu.switch(None) }.unwrap();
    }
}
