//! A counter that may have gone round with no hook to see it is not `Exact`, and others are.

use barepmu::{Count, Quality, Region, Rotation};
use barepmu_sim::{PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig};

on_every_family!(
    short_runs_stay_exact,
    only_the_event_that_can_have_wrapped_is_doubted,
    one_overdue_counter_speaks_for_the_others,
    every_kind_of_count_says_so,
    the_planned_interval_is_enough,
    a_rare_event_may_take_for_ever_to_interrupt,
);

fn qualities(counts: impl IntoIterator<Item = Count>) -> Vec<Quality> {
    counts.into_iter().map(|count| count.quality).collect()
}

/// Most of the range in cycles, and more than all of it in instructions.
fn burst<S: Simulator>(rig: &Rig<S>) {
    let range = rig.range();
    rig.run(Work::new(range / 4 * 3, range + 5));
}

fn short_runs_stay_exact<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let plan = rig.plan("cycles,instructions");
    // The time between two runs is no part of either.
    for _ in 0..2 {
        burst(&rig);
        let work = || rig.run(Work::steps(200_000_000));
        let ((), counts) = rig.pmu().measure(&plan, work).unwrap();
        assert_eq!(qualities(&counts), [Quality::Exact; 2]);
    }
}

fn only_the_event_that_can_have_wrapped_is_doubted<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let plan = rig.plan("cycles,instructions");
    let ((), counts) = rig.pmu().measure(&plan, || burst(&rig)).unwrap();
    assert_eq!(counts.get(0).unwrap().quality, Quality::Exact);
    let count = counts.get(1).unwrap();
    // A wider counter is out of reach, and right.
    if count.raw == 5 {
        assert_eq!(count.quality, Quality::Partial);
        assert!(counts.to_string().contains("may have wrapped"));
    }
}

fn one_overdue_counter_speaks_for_the_others<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let plan = rig.plan("cycles,instructions");
    let ((), counts) = rig.pmu().measure(&plan, || burst(&rig)).unwrap();
    let count = counts.get(1).unwrap();
    assert!(count.quality == Quality::Partial || count.raw > 1 << 32);
}

fn every_kind_of_count_says_so<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("instructions"));
    let check = |count: Option<Count>| {
        let count = count.unwrap();
        assert!(count.quality == Quality::Partial || count.raw > 1 << 32);
    };

    let region = Region::new();
    pmu.start(&plan).unwrap();
    let inside = unsafe { region.enter(&rig.cpu) };
    burst(&rig);
    drop(inside);
    check(region.counts(&plan).unwrap().get(0));
    check(pmu.read().unwrap().get(0));
    // A hook that comes too late mends nothing.
    rig.tick();
    check(pmu.read().unwrap().get(0));
    pmu.reset().unwrap();
    assert_eq!(qualities(&pmu.stop().unwrap()), [Quality::Exact]);

    let (parent, child) = (rig.task("instructions"), rig.task("instructions"));
    rig.switch(Some(&child));
    burst(&rig);
    rig.switch(None);
    parent.absorb(&child).unwrap();
    let mut sum = pmu.measure(&plan, || ()).unwrap().1;
    sum.add(&parent.counts().unwrap()).unwrap();
    check(sum.get(0));

    let rotation = Rotation::<1, _>::new();
    (rotation.assign(&pmu.model().split("instructions").unwrap())).unwrap();
    pmu.rerun(&rotation, || burst(&rig)).unwrap();
    check(rotation.get(0));

    let mut scratch = [0; 2];
    let benchmark = pmu.benchmark(&plan, 1, &mut scratch, || burst(&rig));
    let spread = benchmark.unwrap().get(0).unwrap();
    assert!(!spread.exact || spread.min > 1 << 32);
}

fn the_planned_interval_is_enough<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let plan = rig.plan("instructions");
    let (cycles, pmu) = (plan.tick_interval().min(1 << 50), rig.pmu());
    pmu.start(&plan).unwrap();
    for _ in 0..5 {
        rig.run(Work::new(cycles, 16 * cycles));
        rig.tick();
    }
    let count = pmu.stop().unwrap().get(0).unwrap();
    assert_eq!((count.raw, count.quality), (80 * cycles, Quality::Exact));
}

fn a_rare_event_may_take_for_ever_to_interrupt<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let plan = rig.plan("instructions");
    let idle = || rig.run(Work::new(u64::MAX >> 8, 7));
    let ((), counts) = rig.pmu().measure(&plan, idle).unwrap();
    let count = counts.get(0).unwrap();
    assert_eq!((count.raw, count.quality), (7, Quality::Exact));
}

#[test]
fn an_interrupt_that_is_never_served_or_too_late_is_no_hook() {
    // The counter ends up before its alarm, and far past it.
    for cycles in [40_000_000_000, 42_000_000_000] {
        for served in [false, true] {
            let rig = Rig::new(PowerSim::new(PowerChip::POWER9), Keeping::Interrupt);
            let pmu = rig.pmu();
            pmu.start(&rig.plan("cycles")).unwrap();
            rig.run(Work::steps(cycles));
            assert_eq!(qualities(&pmu.read().unwrap()), [Quality::Partial]);
            if served {
                rig.drain();
            }
            assert_eq!(qualities(&pmu.stop().unwrap()), [Quality::Partial]);
        }
    }
}
