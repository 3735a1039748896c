//! Alerts, periods and the errata around them.

use barepmu::Options;
use barepmu_sim::{Operation, PowerChip, Simulator, Work};

use crate::{Cpu, FC, MMCR0, PMAE, PMAO, counter_of, every_chip, exact, plan, task};

#[test]
fn every_part_counts_past_32_bits_by_interrupt() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let pmu = cpu.claim_with(Options::new().overflow_interrupt());
        pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
        for _ in 0..3 {
            cpu.sim().run(Work::steps((1 << 31) + 9));
            assert_eq!(cpu.serve().fired().count(), 0);
        }
        assert_eq!(exact(pmu.stop().unwrap()), [(3 << 31) + 27; 2], "{chip:?}");
    }
}

#[test]
fn nothing_interrupts_unless_asked_to() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let pmu = cpu.claim();
        pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
        cpu.sim().run(Work::steps(3 << 30));
        assert!(!cpu.sim().interrupt_pending());
        // SAFETY: this thread is the CPU.
        assert!(!unsafe { cpu.0.overflow() }.is_ours());
    }
}

#[test]
fn a_period_is_loaded_as_its_complement() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let plan = plan(pmu, "instructions").with_period(0, 1000).unwrap();
        let counter = counter_of(&plan, 0);
        pmu.start(&plan).unwrap();
        assert_eq!(sim.peek(counter), 0x7fff_fc18);
        sim.run(Work::steps(1005));
        assert!(cpu.serve().has_fired(0));
        assert_eq!(sim.peek(counter), 0x7fff_fc1d);
        assert_eq!(sim.run_until_interrupt(5000), 995);
        assert_eq!(exact(pmu.stop().unwrap()), [2000], "{chip:?}");
    }
}

#[test]
fn a_period_on_one_counter_keeps_the_others_exact() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let pmu = cpu.claim();
    // PMC2's period enables the alerts of PMC3 as well.
    let plan = plan(pmu, "r0x20002,r0x3001e");
    pmu.start(&plan.with_period(0, 1000).unwrap()).unwrap();
    cpu.sim().run(Work::new(1 << 31, 10));
    assert_eq!(cpu.serve().fired().count(), 0);
    cpu.sim().run(Work::new(1 << 31, 990));
    assert_eq!(Vec::from_iter(cpu.serve().fired()), [0]);
    assert_eq!(exact(pmu.stop().unwrap()), [1000, 1 << 32]);
}

#[test]
fn stopping_withdraws_the_alert_and_keeps_its_events() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let pmu = cpu.claim();
    let plan = plan(pmu, "cycles").with_period(0, 1000).unwrap();
    pmu.start(&plan).unwrap();
    cpu.sim().run(Work::steps(1500));
    assert_ne!(cpu.register(MMCR0) & PMAO, 0);
    cpu.operations();
    assert_eq!(exact(pmu.stop().unwrap()), [1500]);
    let operations = cpu.operations();
    assert_eq!(operations[0], Operation::Read(MMCR0));
    let first = operations[1];
    assert!(matches!(first, Operation::Write(MMCR0, value) if value & (FC | PMAE | PMAO) == FC));
    assert!(!cpu.sim().interrupt_pending());
}

/// POWER8 alerts only as bit 31 rises, and POWER8E ignores an alert that is written.
#[test]
fn a_period_that_ends_as_its_task_leaves_fires_when_it_returns() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let task = task(&plan(cpu.claim(), "cycles").with_period(0, 1000).unwrap());
        cpu.switch(Some(task));
        cpu.sim().run(Work::steps(1005));
        cpu.switch(None);
        assert!(!cpu.sim().interrupt_pending());
        cpu.switch(Some(task));
        assert_eq!(cpu.sim().run_until_interrupt(5000), 1, "{chip:?}");
        assert!(cpu.serve().has_fired(0));
        cpu.switch(None);
        assert_eq!(exact(task.counts().unwrap()), [1006]);
    }
}

#[test]
fn an_alert_with_no_overflow_is_claimed_and_rearmed() {
    // Only the first POWER7 takes a counter that is nearly there to have overflowed.
    for (chip, fires, next) in [
        (PowerChip::POWER7, true, 1000),
        (PowerChip::POWER7_PLUS, false, 0x80),
        (PowerChip::POWER9, false, 0x80),
    ] {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let plan = plan(pmu, "instructions").with_period(0, 1000).unwrap();
        pmu.start(&plan).unwrap();
        sim.run(Work::steps(1000 - 0x80));
        assert_eq!(sim.peek(counter_of(&plan, 0)), 0x7fff_ff80);
        assert!(sim.interrupt_early());
        assert_eq!(cpu.serve().has_fired(0), fires);
        assert_eq!(sim.run_until_interrupt(5000), next);
        assert_eq!(exact(pmu.stop().unwrap()), [1000 - 0x80 + next]);
    }
}

#[test]
fn what_an_earlier_user_left_in_a_counter_raises_no_alert() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let (pmu, sim) = (
            cpu.claim_with(Options::new().overflow_interrupt()),
            cpu.sim(),
        );
        (0..sim.counters()).for_each(|counter| sim.poke(counter, 0x8000_0001));
        pmu.start(&plan(pmu, "cycles,instructions")).unwrap();
        assert_eq!(sim.run_until_interrupt(5000), 5000, "{chip:?}");
    }
}

/// FC56 cannot freeze PMC6 alone.
#[test]
fn an_unused_fixed_counter_never_gets_to_its_overflow() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let (pmu, sim) = (cpu.claim(), cpu.sim());
    let plan = plan(pmu, "r0x500fa").with_period(0, 1000).unwrap();
    pmu.start(&plan).unwrap();
    for _ in 0..5 {
        sim.run(Work::new(1 << 30, 999));
        assert!(!sim.interrupt_pending());
        sim.run(Work::steps(1));
        assert!(cpu.serve().has_fired(0));
    }
    // Unless no period ends for that long. Then it interrupts once, and no count suffers.
    sim.run(Work::new(1 << 31, 0));
    assert_eq!(cpu.serve().fired().count(), 0);
    assert_eq!(exact(pmu.stop().unwrap()), [5000]);
}
