//! What only the test-only family can show: full plans, high counters and mixed widths.

use std::collections::BTreeSet;

use barepmu::wide::Wide;
use barepmu::{Model, Plan, PlanErrorKind, Region};
use barepmu_sim::{Simulator, WideSim, Work};

use crate::rig::{Keeping, Rig, counter_of, values};

/// No work causes the events from this code up.
const FIRST_CODE: u64 = 0x10;

fn full() -> Model<Wide> {
    Model::from_id("full").unwrap()
}

/// A request for this many different events.
fn request(events: u64) -> String {
    Vec::from_iter((0..events).map(|event| format!("r{:x}", FIRST_CODE + event))).join(",")
}

/// Sixteen different counts, so that no two slots can be mixed up unseen.
fn shares(unit: u64) -> Vec<u64> {
    (1..=16).map(|share| share * unit).collect()
}

fn cause_shares(rig: &Rig<WideSim>, unit: u64) {
    (FIRST_CODE..)
        .zip(shares(unit))
        .for_each(|(code, count)| rig.occur(code, count));
}

/// The counters that really count `cycles` at this moment.
fn counting_cycles(rig: &Rig<WideSim>) -> Vec<usize> {
    let before = Vec::from_iter((0..32).map(|counter| rig.peek(counter)));
    rig.run(Work::steps(1));
    (0..32).filter(|&it| rig.peek(it) != before[it]).collect()
}

/// A plan for `cycles` on the counter of this number.
fn cycles_on(counter: usize) -> Plan<Wide> {
    let model = (0..counter).fold(full(), Model::with_busy);
    model.plan("cycles").unwrap()
}

#[test]
fn sixteen_events_outlast_wraps_however_they_are_read() {
    for keeping in [Keeping::Tick, Keeping::Interrupt] {
        let (rig, region) = (Rig::new(WideSim::full(), keeping), Region::new());
        let (pmu, plan) = (rig.pmu(), rig.plan(&request(16)));
        pmu.start(&plan).unwrap();
        cause_shares(&rig, 1);
        let inside = unsafe { region.enter(&rig.cpu) };
        for _ in 0..128 {
            cause_shares(&rig, 1 << 26);
            match keeping {
                Keeping::Tick => rig.tick(),
                Keeping::Interrupt => assert_eq!(rig.drain(), []),
            }
        }
        drop(inside);
        assert_eq!(
            values(region.counts(&plan).unwrap().iter()),
            shares(1 << 33)
        );

        let totals = shares((1 << 33) + 1);
        let read = |event| pmu.reader(event).unwrap().read().unwrap();
        assert_eq!(Vec::from_iter((0..16).map(read)), totals);
        assert_eq!(values(pmu.read().unwrap().iter()), totals);
        assert_eq!(values(pmu.stop().unwrap().iter()), totals);
    }
}

#[test]
fn sixteen_events_and_their_periods_follow_a_task_from_counter_to_counter() {
    let rig = Rig::new(WideSim::full(), Keeping::Interrupt);
    let (task, other) = (barepmu::Task::new(), rig.task(&request(16)));
    // Each of the last eight events ends a period in every third slice.
    let with_period = |plan: Plan<Wide>, event| plan.with_period(event, shares(300)[event]);
    let plan = (8..16).try_fold(rig.plan(&request(16)), with_period);
    task.assign(&plan.unwrap()).unwrap();
    for slice in 1..=12 {
        rig.switch(Some(&task));
        cause_shares(&rig, 100);
        assert_eq!(
            rig.drain(),
            Vec::from_iter((8..16).filter(|_| slice % 3 == 0))
        );
        rig.switch(Some(&other));
        cause_shares(&rig, 7);
    }
    rig.switch(None);
    assert_eq!(values(task.counts().unwrap().iter()), shares(12 * 100));
    assert_eq!(values(other.counts().unwrap().iter()), shares(12 * 7));
}

#[test]
fn each_load_takes_other_counters_and_all_32_serve() {
    let rig = Rig::new(WideSim::full(), Keeping::Tick);
    let plan = rig.plan(&["cycles"; 16].join(","));
    let planned = Vec::from_iter((0..16).map(|event| counter_of(&plan, event)));
    let (mut last, mut seen) = (Vec::new(), BTreeSet::new());
    for _ in 0..10 {
        let (used, counts) = rig.pmu().measure(&plan, || counting_cycles(&rig)).unwrap();
        assert_eq!((used.len(), values(counts.iter())), (16, vec![1; 16]));
        assert!(used != planned && used != last, "{used:?}");
        seen.extend(used.clone());
        last = used;
    }
    assert_eq!(seen, BTreeSet::from_iter(0..32));
}

#[test]
fn each_width_wraps_at_its_own_end() {
    for (planned, width) in [(0, 32), (1, 48), (31, 64)] {
        for keeping in [Keeping::Tick, Keeping::Interrupt] {
            let (rig, top) = (Rig::new(WideSim::full(), keeping), u64::MAX >> (64 - width));
            let plan = cycles_on(planned);
            assert_eq!(plan.tick_interval(), top >> 5);
            rig.pmu().start(&plan).unwrap();
            let counter = counting_cycles(&rig)[0];
            let lead = top - rig.peek(counter);
            rig.run(Work::steps(lead));
            assert_eq!((rig.peek(counter), rig.interrupt_pending()), (top, false));
            rig.tick();
            rig.run(Work::steps(5));
            assert_eq!(rig.peek(counter), 4);
            assert_eq!(rig.interrupt_pending(), keeping == Keeping::Interrupt);
            rig.work(10);
            assert_eq!(rig.pmu().stop().unwrap().value(0), Some(1 + lead + 15));
        }
    }
}

#[test]
fn each_width_has_its_own_periods() {
    let limits = [(0, 1, (1 << 31) - 1), (1, 4, 1 << 46), (31, 16, 1 << 60)];
    for (planned, shortest, longest) in limits {
        let plan = cycles_on(planned);
        for period in [shortest - 1, longest + 1] {
            let refusal = plan.with_period(0, period).unwrap_err();
            assert_eq!(refusal.kind(), PlanErrorKind::Period);
        }
        for period in [shortest, longest] {
            let rig = Rig::new(WideSim::full(), Keeping::Interrupt);
            let plan = plan.with_period(0, period).unwrap();
            let (fired, counts) = rig.pmu().measure(&plan, || rig.work(2 * period)).unwrap();
            assert_eq!((fired, counts.value(0)), (vec![0, 0], Some(2 * period)));
        }
    }
}

#[test]
fn a_seventeenth_counter_is_refused_with_the_limit() {
    for events in 17..=32 {
        let refusal = full().plan(&request(events)).unwrap_err();
        assert_eq!(refusal.kind(), PlanErrorKind::TooMany);
        assert_eq!(
            refusal.to_string(),
            "a plan uses at most 16 counters; split the request into several plans"
        );
        assert_eq!(full().split(&request(events)).unwrap().len(), 2);
    }
}

#[test]
fn every_event_is_found_by_its_name() {
    let code = |name| full().event(name).unwrap().code();
    assert_eq!(["CYCLES", "INSTRUCTIONS", "BRANCHES"].map(code), [1, 2, 3]);
}
