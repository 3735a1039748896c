//! What the test says of the kernel that calls it.

use std::fmt;

use barepmu::{Pmu, Register, Task};
use barepmu_sim::{AmdChip, AmdSim, PowerChip, PowerSim, Simulator};

use crate::machine::Machine;

fn power9(takes_overflow: bool) -> Machine<PowerSim> {
    Machine::new(PowerSim::new(PowerChip::POWER9), takes_overflow)
}

#[test]
fn the_header_names_the_library_and_the_cpu() {
    let outcome = power9(true).test();
    outcome.expect_text(concat!("barepmu ", env!("CARGO_PKG_VERSION")));
    outcome.expect_text("(power9), revision 0x");
    outcome.expect_text("1 2 3 4 5 6: 32 bits");
    outcome.expect_text("512000000 ticks a second");
}

#[test]
fn a_kernel_without_hooks_passes_and_is_told() {
    let machine = power9(false);
    machine.chip().has_timer.set(false);
    let outcome = machine.test();
    outcome.expect_failures(&[]);
    outcome.expect("interrupt", "skipped");
    outcome.expect("overflow flag", "passed");
    assert_eq!(outcome.with_verdict("not seen").len(), 4);
    assert!(!outcome.summary.overflow_hook && !outcome.summary.tick_hook);
}

#[test]
fn each_hook_is_seen() {
    let (machine, task) = (power9(true), Task::new());
    assert_eq!(
        machine.test().with_verdict("wired"),
        ["overflow hook", "tick hook"]
    );
    task.assign_clock().unwrap();
    unsafe { machine.0.switch(Some(&task)) }.unwrap();
    machine.test().expect("switch hook", "wired");
    machine.test().expect("entry and exit", "not seen");
    unsafe { machine.0.kernel_entry() };
    machine.test().expect("entry and exit", "wired");
    unsafe { machine.0.switch(None) }.unwrap();
}

#[test]
fn after_ticks_it_says_why_the_claim_failed() {
    let outcome = Machine::new(AmdSim::new(AmdChip::ZEN4.dead()), true).test();
    assert_eq!(outcome.with_verdict("passed"), ["clock"]);
    outcome.expect("counters", "skipped");
    outcome.expect_text("the counters do not count");
    assert!(outcome.summary.tick_hook && outcome.summary.failed == 0);
}

#[test]
fn ticks_with_no_claim_before_are_named() {
    let machine = Machine::unclaimed(AmdSim::new(AmdChip::ZEN4), false);
    unsafe { Pmu::ticks(&machine.0) }.unwrap();
    machine.test().expect_text("try `Pmu::claim` first");
}

#[test]
fn a_running_count_is_left_alone() {
    let machine = power9(true);
    let pmu = machine.pmu();
    pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
    let outcome = machine.test();
    outcome.expect_text("the whole CPU is being counted");
    assert_eq!((outcome.summary.passed, machine.chip().loops.get()), (0, 0));
    assert!(pmu.stop().is_ok());
}

#[test]
fn a_watchdog_s_counter_is_left_alone() {
    const SELECT: Register = Register::Msr(0xc001_0202);
    let sim = AmdSim::new(AmdChip::ZEN3);
    sim.preset(SELECT, 0x43_0076).unwrap();
    let machine = Machine::new(sim, true);
    let outcome = machine.test();
    outcome.expect_failures(&[]);
    outcome.expect_text("0 1(busy) 2");
    assert!(!outcome.text.contains("counter 1 "));
    assert_eq!(machine.chip().sim.inspect(SELECT), Ok(0x43_0076));
}

#[test]
fn a_console_that_fails_gives_its_error_and_leaves_the_counters_free() {
    struct Full(usize);

    impl fmt::Write for Full {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
            Ok(())
        }
    }

    let machine = power9(true);
    for room in [0, 300, 700] {
        assert_eq!(machine.pmu().self_test(&mut Full(room)), Err(fmt::Error));
    }
    machine.test().expect("instructions", "passed");
}
