//! The guard that stops the counters however its scope is left.

use barepmu::{Error, Plan, Quality};
use barepmu_sim::{Simulator, Work};

use crate::rig::{Keeping, Rig, counter_of, values};

on_every_family!(
    a_guard_counts_from_zero_and_past_a_wrap,
    a_guard_stops_when_it_is_dropped,
    a_guard_stops_on_an_early_return,
    a_refused_guard_leaves_the_first_running,
    a_stale_guard_harms_no_successor,
);

/// Asks the simulator too, since the library could forget a plan and leave it running.
fn assert_stopped<S: Simulator>(rig: &Rig<S>, plan: &Plan<S::Family>) {
    let before = rig.counted(counter_of(plan, 0));
    rig.run(Work::steps(100));
    assert_eq!(rig.counted(counter_of(plan, 0)), before);
    assert_eq!(rig.pmu().read().err(), Some(Error::NotCounting));
}

fn a_guard_counts_from_zero_and_past_a_wrap<S: Simulator>(sim: impl Fn() -> S) {
    for keeping in [Keeping::Tick, Keeping::Interrupt] {
        let rig = Rig::new(sim(), keeping);
        let (pmu, plan) = (rig.pmu(), rig.plan("cycles,instructions"));
        for steps in [rig.range() + 77, 5] {
            let counting = pmu.counting(&plan).unwrap();
            rig.run(Work::new(30, 20));
            assert_eq!(values(pmu.read().unwrap().iter()), [30, 20]);
            rig.work(steps);
            let counts = counting.stop().unwrap();
            assert_eq!(values(counts.iter()), [steps + 30, steps + 20]);
            assert!(counts.iter().all(|count| count.quality == Quality::Exact));
            assert_stopped(&rig, &plan);
        }
    }
}

fn a_guard_stops_when_it_is_dropped<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let counting = pmu.counting(&plan).unwrap();
    rig.work(12);
    drop(counting);
    assert_stopped(&rig, &plan);
    let (_, counts) = pmu.measure(&plan, || rig.work(5)).unwrap();
    assert_eq!(counts.value(0), Some(5));
}

fn a_guard_stops_on_an_early_return<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let count = |event| {
        let counting = pmu.counting(&plan)?;
        rig.work(12);
        pmu.reader(event)?;
        counting.stop()
    };
    assert!(matches!(count(1), Err(Error::NoSuchEvent { .. })));
    assert_stopped(&rig, &plan);
    assert_eq!(count(0).unwrap().value(0), Some(12));
}

fn a_refused_guard_leaves_the_first_running<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let counting = pmu.counting(&plan).unwrap();
    assert_eq!(pmu.counting(&plan).err(), Some(Error::CpuCounting));
    rig.work(12);
    assert_eq!(counting.stop().unwrap().value(0), Some(12));
}

fn a_stale_guard_harms_no_successor<S: Simulator>(sim: impl Fn() -> S) {
    for dropped in [true, false] {
        let rig = Rig::new(sim(), Keeping::Tick);
        let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
        let stale = pmu.counting(&plan).unwrap();
        pmu.stop().unwrap();
        let successor = pmu.counting(&plan).unwrap();
        match dropped {
            true => drop(stale),
            false => assert_eq!(stale.stop().err(), Some(Error::NotCounting)),
        }
        rig.work(12);
        assert_eq!(successor.stop().unwrap().value(0), Some(12));
    }
}
