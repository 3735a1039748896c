//! The overflow NMI, which can come late and land anywhere.

use barepmu::{Options, Overflow, Task};
use barepmu_sim::{Access, AmdChip, Moment, Operation, Simulator, Work};

use crate::{Cpu, ENABLE, WRAP, claim, cpu, msr, try_claim};

/// With and without a status register.
const CHIPS: [AmdChip; 2] = [AmdChip::ZEN3, AmdChip::ZEN4.with_noisy_status()];

fn nmi(cpu: &Cpu) -> Overflow {
    // SAFETY: the CPU is simulated.
    unsafe { cpu.overflow() }
}

#[test]
fn counts_stay_exact_past_48_bits() {
    for chip in CHIPS {
        let cpu = cpu(chip);
        let pmu = try_claim(&cpu, Options::new().overflow_interrupt()).unwrap();
        let sim = cpu.registers();
        pmu.start(&pmu.model().plan("cycles,instructions").unwrap())
            .unwrap();
        assert!(!nmi(&cpu).is_ours());
        let mut left = 3 * WRAP + 5;
        while left > 0 {
            left -= sim.run_until_interrupt(left);
            assert!(!sim.take_interrupt() || nmi(&cpu).is_ours());
        }
        assert!(
            pmu.stop()
                .unwrap()
                .iter()
                .all(|count| count.value() == Some(3 * WRAP + 5))
        );
    }
}

#[test]
fn a_pair_overflows_after_its_period() {
    for chip in CHIPS {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = pmu
            .model()
            .plan("rff03")
            .unwrap()
            .with_period(0, 1000)
            .unwrap();
        pmu.start(&plan).unwrap();
        let flops = sim.selected(0).unwrap();
        for _ in 0..3 {
            assert_eq!([msr(&cpu, 0xc001_0203), sim.peek(0)], [0xffff, WRAP - 1000]);
            sim.occur(flops, 999);
            assert!(!sim.interrupt_pending());
            sim.occur(flops, 1);
            assert!(sim.take_interrupt() && nmi(&cpu).has_fired(0));
        }
        assert_eq!(pmu.stop().unwrap().value(0), Some(3000));
    }
}

#[test]
fn an_nmi_just_after_the_stopping_write_does_not_restart_the_counter() {
    for chip in CHIPS {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(
            &pmu.model()
                .plan("cycles")
                .unwrap()
                .with_period(0, 100)
                .unwrap(),
        )
        .unwrap();
        sim.run(Work::steps(99));
        assert_eq!(sim.peek(0), WRAP - 1);

        let mut claimed = None;
        let interrupt = |access: Access| match (access.moment, access.operation, claimed) {
            (Moment::Before, Operation::Write(..), None) => sim.run(Work::steps(1)),
            (Moment::After, Operation::Write(..), None) => {
                claimed = Some(sim.take_interrupt() && nmi(&cpu).is_ours());
                sim.run(Work::steps(50));
            }
            _ => {}
        };
        let counts = sim.at_every_access(interrupt, || pmu.stop()).unwrap();
        assert_eq!(claimed, Some(true));
        assert_eq!(msr(&cpu, 0xc001_0200) & ENABLE, 0);
        assert_eq!(counts.value(0), Some(100));
    }
}

#[test]
fn the_nmi_that_follows_a_stop_is_absorbed_once() {
    for chip in CHIPS {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        sim.sim().set_nmi_delay(500);
        let plan = pmu
            .model()
            .plan("cycles")
            .unwrap()
            .with_period(0, 100)
            .unwrap();
        let (_, counts) = pmu.measure(&plan, || sim.run(Work::steps(101))).unwrap();
        assert_eq!(counts.value(0), Some(101));
        sim.run(Work::steps(500));
        assert!(sim.take_interrupt() && nmi(&cpu).is_ours());
        assert!(!nmi(&cpu).is_ours());
    }
}

#[test]
fn a_period_that_ends_during_a_switch_is_not_lost() {
    for chip in CHIPS {
        let cpu = cpu(chip);
        let (pmu, sim, task) = (claim(&cpu), cpu.registers(), Task::new());
        task.assign(
            &pmu.model()
                .plan("cycles")
                .unwrap()
                .with_period(0, 0x1_0000)
                .unwrap(),
        )
        .unwrap();
        // SAFETY: the CPU is simulated, and the task outlives its slices.
        let switch = |task| unsafe { cpu.switch(task) }.unwrap();
        switch(Some(&task));
        sim.run(Work::steps(0x1_0d6e));
        assert_eq!(sim.peek(0), 0xd6e);
        switch(None);
        assert!(sim.take_interrupt() && nmi(&cpu).is_ours());

        switch(Some(&task));
        let steps = sim.run_until_interrupt(WRAP);
        assert!(steps <= 0x1_0000 && nmi(&cpu).has_fired(0));
        switch(None);
        assert_eq!(task.counts().unwrap().value(0), Some(0x1_0d6e + steps));
    }
}
