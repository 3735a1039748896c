//! Long counts, periods, and whose interrupt it is.

use barepmu::{PerCpu, Register::Msr};
use barepmu_sim::{AmdChip, AmdSim, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig, counter_of, values};

on_every_family!(
    long_runs_are_exact,
    periods_fire_beside_plain_counts,
    an_overrun_belongs_to_the_next_period,
    several_counters_share_one_interrupt,
    other_interrupts_are_not_ours,
    a_stop_keeps_an_overflow_that_is_pending,
    reset_leaves_nothing,
);

fn long_runs_are_exact<S: Simulator>(sim: impl Fn() -> S) {
    for keeping in [Keeping::Tick, Keeping::Interrupt] {
        let rig = Rig::new(sim(), keeping);
        let steps = 2 * rig.range() + 12_345;
        let plan = rig.plan("cycles,instructions");
        let (fired, counts) = rig.pmu().measure(&plan, || rig.work(steps)).unwrap();
        assert_eq!(values(counts.iter()), [steps; 2], "{keeping:?}");
        assert_eq!(fired, []);
    }
}

fn periods_fire_beside_plain_counts<S: Simulator>(sim: impl Fn() -> S) {
    for periodic in [0, 1] {
        let rig = Rig::new(sim(), Keeping::Interrupt);
        let period = rig.range() / 5;
        let plan = rig
            .plan("cycles,instructions")
            .with_period(periodic, period)
            .unwrap();
        let steps = 7 * period + 3;
        let (fired, counts) = rig.pmu().measure(&plan, || rig.work(steps)).unwrap();
        assert_eq!(fired, [periodic; 7]);
        assert_eq!(values(counts.iter()), [steps; 2]);
    }
}

fn an_overrun_belongs_to_the_next_period<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    rig.pmu()
        .start(&rig.plan("cycles").with_period(0, 1000).unwrap())
        .unwrap();
    rig.run(Work::steps(1005));
    assert_eq!(rig.drain(), [0]);
    assert_eq!(rig.run_until_interrupt(5000), 995);
    // An overrun of more than a period must not load a value that has overflowed already.
    rig.run(Work::steps(2500));
    assert_eq!(rig.drain(), [0]);
    assert_eq!(rig.run_until_interrupt(5000), 1000);
}

fn several_counters_share_one_interrupt<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let plan = rig.plan("cycles,instructions").with_period(0, 500).unwrap();
    rig.pmu().start(&plan.with_period(1, 500).unwrap()).unwrap();
    assert_eq!(rig.run_until_interrupt(900), 500);
    let overflow = rig.overflow();
    assert!(overflow.is_ours() && overflow.has_fired(0) && overflow.has_fired(1));
    assert!(!overflow.has_fired(2) && !overflow.has_fired(usize::MAX));
}

fn other_interrupts_are_not_ours<S: Simulator>(sim: impl Fn() -> S) {
    let unclaimed = PerCpu::with_registers(sim());
    assert!(!unsafe { unclaimed.overflow() }.is_ours());
    unsafe { unclaimed.tick() };
    assert_eq!(
        unclaimed.registers().ticks(),
        0,
        "a hook touched a register"
    );

    let rig = Rig::new(sim(), Keeping::Interrupt);
    assert!(!rig.overflow().is_ours());
    rig.pmu()
        .start(&rig.plan("cycles").with_period(0, 1000).unwrap())
        .unwrap();
    assert_eq!(rig.work(1500), [0]);
    assert!(!rig.overflow().is_ours());
}

fn a_stop_keeps_an_overflow_that_is_pending<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let plan = rig.plan("cycles").with_period(0, 1000).unwrap();
    let ((), counts) = rig
        .pmu()
        .measure(&plan, || rig.run(Work::steps(1200)))
        .unwrap();
    assert_eq!(counts.value(0), Some(1200));
    let counted = rig.counted(counter_of(&plan, 0));
    rig.work(5000);
    assert_eq!(rig.counted(counter_of(&plan, 0)), counted);
}

fn reset_leaves_nothing<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let pmu = rig.pmu();
    pmu.start(&rig.plan("cycles")).unwrap();
    let reader = pmu.reader(0).unwrap();
    rig.work((1 << 32) + 5);
    assert_eq!(reader.read(), Some((1 << 32) + 5));
    pmu.reset().unwrap();
    rig.work(7);
    assert_eq!(reader.read(), Some(7));
    assert_eq!(pmu.stop().unwrap().value(0), Some(7));
}

#[test]
fn one_late_nmi_is_absorbed_and_restarts_nothing() {
    let rig = Rig::new(AmdSim::new(AmdChip::ZEN3), Keeping::Interrupt);
    rig.sim().set_nmi_delay(50);
    let plan = rig.plan("cycles").with_period(0, 1000).unwrap();
    rig.pmu()
        .measure(&plan, || rig.run(Work::steps(1001)))
        .unwrap();
    assert!(!rig.interrupt_pending());
    rig.run(Work::steps(60));
    assert!(rig.take_interrupt() && rig.overflow().is_ours());
    let select = Msr(0xc001_0200 + 2 * counter_of(&plan, 0) as u32);
    assert_eq!(rig.inspect(select).unwrap() & 1 << 22, 0);
    assert!(!rig.overflow().is_ours(), "it swallowed a second NMI");
}

#[test]
fn a_late_nmi_is_not_awaited_for_ever() {
    let rig = Rig::new(AmdSim::new(AmdChip::ZEN3), Keeping::Interrupt);
    let plan = rig.plan("cycles").with_period(0, 1000).unwrap();
    rig.pmu()
        .measure(&plan, || rig.run(Work::steps(1001)))
        .unwrap();
    rig.run(Work::steps(1 << 30));
    assert!(!rig.overflow().is_ours());
}

#[test]
fn power7_never_steps_back() {
    for tick_between in [false, true] {
        let rig = Rig::new(PowerSim::new(PowerChip::POWER7), Keeping::Tick);
        let plan = rig.plan("cycles");
        rig.pmu().start(&plan).unwrap();
        let reader = rig.pmu().reader(0).unwrap();
        rig.run(Work::steps(1000));
        assert_eq!(reader.read(), Some(1000));
        if tick_between {
            rig.tick();
        }
        rig.sim().roll_back(counter_of(&plan, 0), 100);
        assert_eq!(reader.read(), Some(1000));
        rig.tick();
        rig.run(Work::steps(150));
        assert_eq!(reader.read(), Some(1050));
        rig.sim().roll_back(counter_of(&plan, 0), 255);
        assert_eq!(rig.pmu().stop().unwrap().value(0), Some(1050));
    }
}
