//! Every simulated chip passes.

use barepmu_sim::{
    AmdChip, AmdSim, ArmChip, ArmSim, IntelChip, IntelSim, MipsChip, MipsSim, PowerChip, PowerSim,
    RiscvChip, RiscvSim, Simulator,
};

use crate::machine::{Flaw, Machine, Outcome};

/// Tests a chip in a kernel without the overflow interrupt, and then in one with it.
fn passes<S: Simulator>(sim: impl Fn() -> S) -> Outcome {
    let [_, outcome] = [false, true].map(|takes_overflow| {
        let machine = Machine::new(sim(), takes_overflow);
        let outcome = machine.test();
        outcome.expect_failures(&[]);
        outcome.expect("clock", "passed");
        outcome.expect("cycles", "passed");
        assert!(outcome.summary.tick_hook, "{}", outcome.text);
        assert!(!machine.chip().sim.interrupt_pending());
        machine.pmu().release().unwrap();
        outcome
    });
    println!("{}", outcome.text);
    outcome
}

/// The same, with no check skipped but those of counters that have none of the loop's events.
fn passes_in_full<S: Simulator>(sim: impl Fn() -> S) {
    let outcome = passes(sim);
    let mut skipped = outcome.with_verdict("skipped");
    skipped.retain(|&name| name != "other counters");
    assert!(skipped.is_empty(), "{}", outcome.text);
    assert!(outcome.summary.overflow_hook);
}

#[test]
fn power() {
    for &chip in PowerChip::ALL {
        passes_in_full(|| PowerSim::new(chip));
        passes_in_full(|| PowerSim::new(chip.bare_metal()));
    }
}

#[test]
fn amd() {
    for &chip in AmdChip::ALL {
        passes_in_full(|| AmdSim::new(chip));
    }
    passes_in_full(|| AmdSim::new(AmdChip::ZEN4.under_kvm()));
}

#[test]
fn intel() {
    for &chip in IntelChip::MODELS {
        passes_in_full(|| IntelSim::new(chip));
    }
    passes_in_full(|| IntelSim::new(IntelChip::SKYLAKE.under_kvm()));
}

#[test]
fn mips() {
    for &chip in MipsChip::ALL {
        passes_in_full(|| MipsSim::new(chip));
    }
}

#[test]
fn arm() {
    for &chip in ArmChip::ALL {
        for chip in [chip, chip.at_el2(), chip.at_el3()] {
            passes_in_full(|| ArmSim::new(chip));
        }
    }
}

#[test]
fn riscv() {
    for &chip in RiscvChip::ALL {
        passes(|| RiscvSim::new(chip)).expect("instructions", "passed");
    }
    let hart = RiscvChip::P650;
    for chip in [hart, hart.with_delegation().under_firmware_without_pmu()] {
        passes_in_full(|| RiscvSim::new(chip));
    }
    passes(|| RiscvSim::new(hart.under_opensbi())).expect("interrupt", "passed");
}

#[test]
fn each_counter_has_its_own_line() {
    let outcome = passes(|| AmdSim::new(AmdChip::K8_F));
    let passed = outcome.with_verdict("passed");
    assert!(passed.ends_with(&["counter 0", "counter 1", "counter 2", "counter 3"]));
}

#[test]
fn the_ways_of_real_silicon_pass() {
    for flaw in [
        Flaw::Instructions(998),
        Flaw::Instructions(1005),
        Flaw::Cycles(100),
        Flaw::Skid(50_000),
        Flaw::Disturbed(4),
    ] {
        let machine = Machine::new(AmdSim::new(AmdChip::ZEN4), true).with(flaw);
        machine.test().expect_failures(&[]);
    }
}
