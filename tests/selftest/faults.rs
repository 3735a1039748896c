//! A planted fault of each kind fails its check.

use barepmu::Register;
use barepmu_sim::{
    AmdChip, AmdSim, ArmChip, ArmSim, IntelChip, IntelSim, MipsChip, MipsSim, PowerChip, PowerSim,
    RiscvChip, RiscvSim, Simulator,
};

use crate::machine::{Flaw, Machine, Outcome};

fn test(sim: impl Simulator, flaw: Flaw) -> Outcome {
    Machine::new(sim, true).with(flaw).test()
}

/// A chip of each family, with a flaw that is given the counter on which it counts instructions.
fn on_every_family(flaw: impl Fn(usize) -> Flaw) -> Vec<Outcome> {
    fn on(sim: impl Simulator, flaw: impl Fn(usize) -> Flaw) -> Outcome {
        let machine = Machine::new(sim, true);
        let plan = machine.pmu().model().plan("instructions").unwrap();
        let counter = plan.placements(0).next().unwrap().counter.number;
        machine.with(flaw(counter)).test()
    }
    vec![
        on(PowerSim::new(PowerChip::POWER9), &flaw),
        on(AmdSim::new(AmdChip::ZEN4), &flaw),
        on(IntelSim::new(IntelChip::SKYLAKE), &flaw),
        on(MipsSim::new(MipsChip::MIPS_74K), &flaw),
        on(ArmSim::new(ArmChip::CORTEX_A53), &flaw),
        on(RiscvSim::new(RiscvChip::P650), &flaw),
    ]
}

#[track_caller]
fn fails(flaw: Flaw, check: &str) {
    for outcome in on_every_family(|_| flaw) {
        outcome.expect(check, "FAILED");
    }
}

#[track_caller]
fn fails_only(flaw: Flaw, check: &str) {
    for outcome in on_every_family(|_| flaw) {
        outcome.expect_failures(&[check]);
    }
}

#[test]
fn too_few_or_too_many_instructions() {
    for share in [0, 500, 990, 1020, 2000] {
        fails(Flaw::Instructions(share), "instructions");
    }
    let outcome = test(AmdSim::new(AmdChip::ZEN4), Flaw::Instructions(500));
    outcome.expect_text("FAILED    50000");
    outcome.expect_text("instructions, not 995000 to 1012000");
    outcome.expect("cycles", "passed");
}

#[test]
fn cycles_that_stand_or_race() {
    fails(Flaw::Cycles(0), "cycles");
    fails(Flaw::Cycles(1000), "cycles");
}

#[test]
fn calls_that_are_not_counted() {
    let mut outcomes = on_every_family(|_| Flaw::DropsReturns).into_iter();
    let power = outcomes.next().unwrap();
    power.expect("calls", "skipped");
    power.expect_text("on silicon it is a fault");
    outcomes.for_each(|outcome| outcome.expect_failures(&["calls"]));
}

#[test]
fn a_counter_that_does_not_freeze() {
    for outcome in on_every_family(Flaw::NeverStops) {
        outcome.expect("freezing", "FAILED");
        outcome.expect("instructions", "passed");
    }
}

#[test]
fn filters_that_leak_or_are_swapped() {
    fails_only(Flaw::LeaksIntoUser, "user filter");
    fails(Flaw::SwapsLevels, "kernel filter");
}

#[test]
fn only_a_power_that_drops_returns_is_excused_its_filters() {
    let outcome = test(PowerSim::new(PowerChip::POWER9), Flaw::LikeQemu);
    outcome.expect_failures(&[]);
    outcome.expect("user filter", "skipped");
    let outcome = test(ArmSim::new(ArmChip::CORTEX_A53), Flaw::LikeQemu);
    outcome.expect_failures(&["calls", "user filter"]);
}

#[test]
fn a_counter_that_does_not_carry() {
    fails(Flaw::Saturates, "overflow flag");
}

#[test]
fn an_overflow_flag_that_is_stuck() {
    const GLOBAL_STATUS: Register = Register::Msr(0xc000_0300);
    for (bits, words) in [(0, "no flag after"), (1, "set before the overflow")] {
        let machine = Machine::new(AmdSim::new(AmdChip::ZEN4), false);
        let outcome = machine.with(Flaw::Bits(GLOBAL_STATUS, 1, bits)).test();
        outcome.expect_failures(&["overflow flag", "counter 0"]);
        outcome.expect_text(words);
    }
}

#[test]
fn interrupts_that_never_come_come_once_or_come_late() {
    for flaw in [
        Flaw::Interrupts(0),
        Flaw::Interrupts(1),
        Flaw::Skid(1_500_000),
    ] {
        fails_only(flaw, "interrupt");
    }
    let outcome = test(PowerSim::new(PowerChip::POWER9), Flaw::Interrupts(0));
    outcome.expect_text("install vector 0xf00");
    assert!(!outcome.summary.overflow_hook);
}

#[test]
fn any_one_counter_that_is_stuck() {
    for counter in 1..6 {
        let outcome = test(AmdSim::new(AmdChip::ZEN4), Flaw::Stuck(counter));
        outcome.expect_failures(&[&format!("counter {counter}")]);
        let outcome = test(ArmSim::new(ArmChip::CORTEX_A53), Flaw::NeverStops(counter));
        outcome.expect_failures(&[&format!("counter {counter}")]);
    }
}

#[test]
fn a_clock_that_stands_still() {
    let machine = Machine::new(AmdSim::new(AmdChip::ZEN4), true).with(Flaw::StoppedClock);
    machine.chip().has_timer.set(false);
    machine.test().expect_failures(&["clock"]);
    assert!(machine.chip().instructions.get() < 320_000_000);
}

#[test]
fn registers_that_begin_to_fault_at_any_point() {
    for loops in 0..12 {
        for outcome in on_every_family(|_| Flaw::FaultsAfter(loops)) {
            assert!(outcome.summary.failed > 0, "{}", outcome.text);
            outcome.expect_text("faulted");
        }
    }
}
