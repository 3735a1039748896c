//! The periods of samples add up to the count, and the throttle belongs to one task and plan.

use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu::{Plan, Task};
use barepmu_sim::{Simulator, Work};

use crate::rig::{Keeping, Rig};

on_every_family!(
    throttled_tasks_weigh_what_they_ran,
    a_throttle_holds_back_no_other_task_or_plan,
    masked_work_goes_to_the_next_sample,
    a_period_that_no_hook_serves_is_reported,
);

fn sampling<S: Simulator>(rig: &Rig<S>, period: u64) -> Plan<S::Family> {
    rig.plan("cycles").with_period(0, period).unwrap()
}

/// Runs `steps`, and gives the period of each sample.
fn periods<S: Simulator>(rig: &Rig<S>, ring: &Ring<4>, mut steps: u64) -> Vec<u64> {
    let mut periods = Vec::new();
    let sampler = Sampler::new(ring.view()).fixed_period();
    while steps > 0 {
        steps -= rig.run_until_interrupt(steps);
        if rig.take_interrupt() {
            let _ = unsafe { rig.cpu.sample(&sampler, &Interrupted::at(0)) };
            ring.view().drain(|sample| periods.push(sample.period()));
        }
    }
    periods
}

fn throttled_tasks_weigh_what_they_ran<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, ring) = (Rig::new(sim(), Keeping::Interrupt), Ring::new());
    let (tasks, mut weights) = ([Task::new(), Task::new()], [0; 2]);
    (tasks.iter()).for_each(|task| task.assign(&sampling(&rig, 500)).unwrap());
    for slice in 0..200 {
        rig.switch(Some(&tasks[slice % 2]));
        weights[slice % 2] += periods(&rig, &ring, 15_000).iter().sum::<u64>();
    }
    rig.switch(None);
    for weight in weights {
        assert!((1_430_000..=1_500_000).contains(&weight), "{weights:?}");
    }
}

fn a_throttle_holds_back_no_other_task_or_plan<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, ring) = (Rig::new(sim(), Keeping::Interrupt), Ring::new());
    let (stormy, other) = (Task::new(), Task::new());
    stormy
        .assign(&sampling(&rig, crate::rig::shortest_period(&rig, 10)))
        .unwrap();
    rig.switch(Some(&stormy));
    assert!(periods(&rig, &ring, 300_000).last() > Some(&1000));
    for task in [&other, &stormy] {
        task.assign(&sampling(&rig, 100)).unwrap();
        rig.switch(Some(task));
        let first = periods(&rig, &ring, 300);
        // The throttle may look at the clock at any sample, and then doubles the period.
        assert!(first[0] == 100 && first[1] <= 200, "{first:?}");
    }
    rig.switch(None);
}

fn masked_work_goes_to_the_next_sample<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, ring) = (Rig::new(sim(), Keeping::Interrupt), Ring::new());
    rig.pmu().start(&sampling(&rig, 100_000)).unwrap();
    rig.run(Work::steps(750_000));
    assert_eq!(periods(&rig, &ring, 100_000), [750_000, 100_000]);
}

fn a_period_that_no_hook_serves_is_reported<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let (pmu, plan) = (
        rig.pmu(),
        rig.plan("cycles").with_period(0, 50_000).unwrap(),
    );
    let served = pmu.measure(&plan, || rig.work(200_000)).unwrap().1;
    let just_ended = pmu
        .measure(&plan, || rig.run(Work::steps(50_100)))
        .unwrap()
        .1;
    for counts in [served, just_ended] {
        assert!(!counts.lacks_hook() && !counts.to_string().contains("hook"));
    }

    let task = Task::new();
    task.assign(&plan).unwrap();
    rig.switch(Some(&task));
    rig.run(Work::steps(200_000));
    rig.switch(None);
    pmu.start(&plan).unwrap();
    rig.run(Work::steps(200_000));
    for counts in [task.counts(), pmu.read(), pmu.stop()].map(Result::unwrap) {
        assert_eq!(
            (counts.lacks_hook(), counts.value(0)),
            (true, Some(200_000))
        );
        let table = counts.to_string();
        assert!(
            table.contains("\na period ended and no interrupt hook came: "),
            "{table}"
        );
    }
}
