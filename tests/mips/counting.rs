//! Every model counts, wraps and interrupts rightly, on each of its counters.

use barepmu::mips::Mips;
use barepmu::{Counts, Options, PerCpu, Plan, Pmu, Register, Task};
use barepmu_sim::{Hooked, Level, MipsChip, MipsSim, Simulator, Work};

use crate::{chips, claim, cp0, cpu, try_claim};

const LONG: u64 = 3 * (1 << 32) + 12_345;

/// Cycles on every counter.
fn full_plan<S: Simulator<Family = Mips>>(pmu: &Pmu<'_, S>) -> Plan<Mips> {
    let model = pmu.model();
    model
        .plan(&"cycles,".repeat(model.counters().count()))
        .unwrap()
}

#[track_caller]
fn assert_all(counts: &Counts, expected: u64, chip: MipsChip) {
    assert!(!counts.is_empty());
    for count in counts.iter() {
        assert_eq!(count.value(), Some(expected), "{chip:?}");
    }
}

/// Runs `steps` and serves each interrupt. Gives the steps after which event 0's period ended.
fn run_serving<S: Simulator>(cpu: &PerCpu<S>, steps: u64) -> Vec<u64> {
    let (sim, mut done, mut fired) = (cpu.registers(), 0, Vec::new());
    while done < steps || sim.interrupt_pending() {
        done += sim.run_until_interrupt(steps - done);
        if sim.take_interrupt() {
            // SAFETY: `cpu` stays on this thread.
            let overflow = unsafe { cpu.overflow() };
            assert!(overflow.is_ours() && !sim.interrupt_pending());
            fired.extend(overflow.has_fired(0).then_some(done));
        }
    }
    fired
}

#[test]
fn cycles_and_instructions_are_told_apart() {
    for chip in chips() {
        let cpu = cpu(chip);
        let pmu = claim(&cpu);
        for (request, expected) in [("cycles", 700), ("instructions", 300)] {
            let plan = pmu.model().plan(request).unwrap();
            let work = || cpu.registers().run(Work::new(700, 300));
            assert_all(&pmu.measure(&plan, work).unwrap().1, expected, chip);
        }
    }
}

#[test]
fn every_event_reaches_the_event_field_whole() {
    for chip in chips() {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        for event in pmu.model().events() {
            let plan = pmu.model().plan(event.name()).unwrap();
            let ((), counts) = pmu.measure(&plan, || sim.occur(event.code(), 5)).unwrap();
            assert_eq!(counts.value(0), Some(5), "{event:?} on {chip:?}");
        }
    }
}

#[test]
fn each_level_counts_alone() {
    let levels = [
        Level::User,
        Level::Kernel,
        Level::Supervisor,
        Level::Exception,
    ];
    for chip in chips() {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let has = match pmu.model().id() {
            "rm7000" => 2,
            "rm9000" => 3,
            _ => 4,
        };
        let work = || (0..has).for_each(|n| sim.run_at(levels[n], Work::steps(1 << n)));
        for (n, request) in ["cycles:u", "cycles:k", "cycles:s", "cycles:e"]
            .iter()
            .enumerate()
        {
            let plan = pmu.model().plan(request);
            assert_eq!(plan.is_ok(), n < has, "{request} on {chip:?}");
            if let Ok(plan) = plan {
                assert_all(&pmu.measure(&plan, work).unwrap().1, 1 << n, chip);
            }
        }
    }
}

#[test]
fn ticks_keep_long_counts_exact_and_nothing_interrupts() {
    for chip in chips() {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = full_plan(&pmu);
        pmu.start(&plan).unwrap();
        let ticks = LONG / plan.tick_interval();
        for _ in 0..ticks {
            sim.run(Work::steps(plan.tick_interval()));
            assert!(!sim.interrupt_pending(), "{chip:?}");
            // SAFETY: `cpu` stays on this thread.
            unsafe { cpu.tick() };
        }
        assert_all(&pmu.stop().unwrap(), ticks * plan.tick_interval(), chip);
    }
}

#[test]
fn interrupts_keep_long_counts_exact_until_a_reset() {
    for chip in chips() {
        let cpu = cpu(chip);
        let pmu = try_claim(&cpu, Options::new().overflow_interrupt()).unwrap();
        pmu.start(&full_plan(&pmu)).unwrap();
        assert_eq!(run_serving(&cpu, LONG), []);
        assert_all(&pmu.read().unwrap(), LONG, chip);
        pmu.reset().unwrap();
        run_serving(&cpu, 7);
        assert_all(&pmu.stop().unwrap(), 7, chip);
    }
}

#[test]
fn periods_end_on_time_beside_plain_counts() {
    for chip in chips() {
        for period in [1, 1000, (1 << 31) - 1] {
            let cpu = cpu(chip);
            let pmu = claim(&cpu);
            pmu.start(&full_plan(&pmu).with_period(0, period).unwrap())
                .unwrap();
            let fired = run_serving(&cpu, 3 * period);
            assert_eq!(fired, [period, 2 * period, 3 * period], "{chip:?}");
            assert_all(&pmu.stop().unwrap(), 3 * period, chip);
        }
    }
}

#[test]
fn the_complement_of_the_period_is_loaded() {
    for (chip, preload) in [
        (MipsChip::MIPS_24K, 0x7fff_fc18),
        (MipsChip::RM9000, 0x7fff_fc18),
        (MipsChip::VR5500, 0xffff_fc18),
        (MipsChip::SB1.with_wide_counters(), 0x7fff_ffff_ffff_fc18),
    ] {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = pmu.model().plan("cycles").unwrap();
        pmu.start(&plan.with_period(0, 1000).unwrap()).unwrap();
        assert_eq!(sim.peek(0), preload);
        sim.run(Work::steps(1005));
        run_serving(&cpu, 0);
        assert_eq!(sim.peek(0), preload + 5);
    }
}

#[test]
fn stopping_ends_the_interrupt_and_keeps_its_events() {
    for chip in chips() {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&full_plan(&pmu).with_period(0, 100).unwrap())
            .unwrap();
        // SAFETY: `cpu` stays on this thread.
        let is_ours = || unsafe { cpu.overflow() }.is_ours();
        assert!(!is_ours(), "the timer's interrupt was claimed on {chip:?}");
        sim.run(Work::steps(150));
        assert!(sim.interrupt_pending());
        assert_all(&pmu.stop().unwrap(), 150, chip);
        assert!(!sim.interrupt_pending() && !is_ours(), "{chip:?}");
        let stopped = sim.counted(0);
        sim.run(Work::steps(150));
        assert_eq!(sim.counted(0), stopped);
    }
}

#[test]
fn a_period_that_ends_during_a_switch_is_not_lost() {
    for chip in chips() {
        let (cpu, task) = (cpu(chip), Task::new());
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        task.assign(&full_plan(&pmu).with_period(0, 0x10000).unwrap())
            .unwrap();
        // SAFETY: `cpu` stays on this thread, and `task` is switched out before it is dropped.
        let switch = |next| unsafe { cpu.switch(next) }.unwrap();
        switch(Some(&task));
        sim.run(Work::steps(0x10d6e));
        switch(None);
        assert!(!sim.interrupt_pending(), "{chip:?}");
        sim.run(Work::steps(999));
        switch(Some(&task));
        assert_eq!(run_serving(&cpu, 10), [1], "{chip:?}");
        switch(None);
        assert_all(&task.counts().unwrap(), 0x10d6e + 10, chip);
    }
}

#[test]
fn counts_survive_losing_the_registers() {
    for chip in chips() {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&full_plan(&pmu).with_period(0, 100).unwrap())
            .unwrap();
        sim.run(Work::steps(60));
        // SAFETY: `cpu` stays on this thread.
        unsafe { cpu.suspend() }.unwrap();
        sim.lose_power();
        // SAFETY: as above.
        unsafe { cpu.resume() }.unwrap();
        assert_eq!(run_serving(&cpu, 60), [40], "{chip:?}");
        assert_all(&pmu.stop().unwrap(), 120, chip);
    }
}

/// A handler that lands inside another call cannot serve the counters, but must drop the line.
#[test]
fn a_handler_inside_another_call_ends_the_level() {
    for chip in chips() {
        let cpu = PerCpu::with_registers(Hooked::new(MipsSim::new(chip)));
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&full_plan(&pmu).with_period(0, 100).unwrap())
            .unwrap();
        let interrupt = || {
            sim.run(Work::steps(100));
            // SAFETY: `cpu` stays on this thread.
            assert!(unsafe { cpu.overflow() }.is_ours());
            assert!(!sim.interrupt_pending(), "{chip:?}");
        };
        // SAFETY: as above.
        assert!(sim.at_point(0, interrupt, || unsafe { cpu.tick() }).1);
        assert_eq!(run_serving(&cpu, 10), [1], "{chip:?}");
        assert_all(&pmu.stop().unwrap(), 110, chip);
    }
}

#[test]
fn a_vr_wrap_in_the_instant_of_freezing_still_interrupts() {
    for point in 0.. {
        let cpu = PerCpu::with_registers(Hooked::new(MipsSim::new(MipsChip::VR5500)));
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = full_plan(&pmu).with_period(0, 1000).unwrap();
        pmu.start(&plan.with_period(1, 999).unwrap()).unwrap();
        sim.run(Work::steps(999));
        // SAFETY: `cpu` stays on this thread.
        let serve = || unsafe { cpu.overflow() };
        let (overflow, landed) = sim.at_point(point, || sim.run(Work::steps(1)), serve);
        if !landed {
            assert!(point > 8);
            break;
        }
        let firings = usize::from(overflow.has_fired(0)) + run_serving(&cpu, 2).len();
        assert_eq!(firings, 1, "at point {point}");
    }
}

#[test]
fn each_layout_gets_its_own_control_bits() {
    for (chip, register, value) in [
        (MipsChip::MIPS_24K, cp0(25, 0), 0x8000_003a),
        (MipsChip::R12000, cp0(25, 0), 0x1fa),
        (MipsChip::VR5432, cp0(25, 0), 0x45a),
        (MipsChip::RM9000, cp0(22, 0), 0x0700_0701),
        (MipsChip::RM9000, Register::Cp0Control(20), 1 << 13),
    ] {
        let cpu = cpu(chip);
        let pmu = try_claim(&cpu, Options::new().overflow_interrupt()).unwrap();
        pmu.start(&pmu.model().plan("instructions,cycles").unwrap())
            .unwrap();
        assert_eq!(cpu.registers().inspect(register), Ok(value), "{chip:?}");
    }
}
