//! More events than counters.

use barepmu::{Error, Family, Model, PlanErrorKind, Preset, Quality, Rotation, amd};
use barepmu_sim::{Simulator, Work};

use crate::rig::{Keeping, Rig, values};

on_every_family!(
    rotation_scales_by_the_share_of_time,
    rerunning_is_exact,
    reset_restarts_the_times,
    sleep_is_no_part_of_a_turn,
    misuse_is_refused,
    unwinding_out_of_a_rerun_frees_everything,
);

/// More than the 16 counters that a plan can use, whatever the model.
const EIGHTEEN: &str = "cycles,instructions,cycles,instructions,cycles,instructions,\
                        cycles,instructions,cycles,instructions,cycles,instructions,\
                        cycles,instructions,cycles,instructions,cycles,instructions";

fn assigned<S: Simulator>(rig: &Rig<S>) -> (&'static Rotation<9, S::Family>, u64) {
    let rotation: &Rotation<9, _> = Box::leak(Box::default());
    let split = rig.pmu().model().split(EIGHTEEN).unwrap();
    assert!(split.len() > 1);
    rotation.assign(&split).unwrap();
    (rotation, split.len() as u64)
}

fn slices<S: Simulator>(rig: &Rig<S>, count: u64) {
    for _ in 0..count {
        rig.run(Work::new(3000, 1000));
        rig.tick();
    }
}

fn rotation_scales_by_the_share_of_time<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (rotation, plans) = assigned(&rig);
    rig.pmu().start_rotation(rotation).unwrap();
    slices(&rig, 1);
    assert_eq!(rotation.get(17).unwrap().quality, Quality::NotCounted);
    slices(&rig, 2 * plans - 1);
    rig.pmu().stop_rotation().unwrap();
    assert_eq!(
        values(rotation.iter()),
        [6000 * plans, 2000 * plans].repeat(9)
    );
    let count = rotation.get(17).unwrap();
    assert_eq!((count.raw, count.label.is("instructions")), (2000, true));
    assert!(matches!(
        count.quality,
        Quality::Scaled { running: 6000, elapsed, .. } if elapsed == 6000 * plans
    ));
    let share = format!(
        "(scaled from 2,000 in {:.2}% of the time)",
        100.0 / plans as f64
    );
    assert!(rotation.to_string().ends_with(&share), "{rotation}");
}

fn rerunning_is_exact<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let ((rotation, plans), mut runs) = (assigned(&rig), 0);
    let work = || {
        runs += 1;
        slices(&rig, 3);
    };
    rig.pmu().rerun(rotation, work).unwrap();
    assert_eq!(runs, plans);
    assert_eq!(values(rotation.iter()), [9000, 3000].repeat(9));
    assert!(rotation.iter().all(|count| count.quality == Quality::Exact));
}

fn reset_restarts_the_times<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (rotation, _) = assigned(&rig);
    rig.pmu().start_rotation(rotation).unwrap();
    slices(&rig, 5);
    rig.pmu().reset().unwrap();
    rig.run(Work::steps(7));
    rig.pmu().stop_rotation().unwrap();
    let count = rotation.get(0).unwrap();
    assert_eq!((count.raw, count.quality), (7, Quality::Exact));
    assert_eq!(rotation.get(17).unwrap().value(), None);
}

fn sleep_is_no_part_of_a_turn<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (rotation, plans) = assigned(&rig);
    rig.pmu().start_rotation(rotation).unwrap();
    rig.run(Work::new(3000, 1000));
    unsafe { rig.cpu.suspend() }.unwrap();
    rig.lose_power();
    slices(&rig, 50);
    unsafe { rig.cpu.resume() }.unwrap();
    slices(&rig, plans);
    rig.pmu().release().unwrap();
    let slices = plans + 1;
    assert_eq!(
        values(rotation.iter()),
        [3000 * slices, 1000 * slices].repeat(9)
    );
}

fn misuse_is_refused<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, other) = (
        Rig::new(sim(), Keeping::Tick),
        Rig::new(sim(), Keeping::Tick),
    );
    let (pmu, (rotation, _)) = (rig.pmu(), assigned(&rig));
    let split = pmu.model().split(EIGHTEEN).unwrap();
    let refusal = Rotation::<1, _>::new().assign(&split);
    assert!(
        matches!(refusal, Err(Error::TooManyPlans { room: 1, needed, .. }) if needed == split.len())
    );
    assert_eq!(pmu.stop_rotation(), Err(Error::NotCounting));
    assert_eq!(
        pmu.rerun(&Rotation::<1, _>::new(), || ()),
        Err(Error::NotCounting)
    );
    pmu.start_rotation(rotation).unwrap();
    assert_eq!(rotation.assign(&split), Err(Error::RotationInUse));
    assert_eq!(
        other.pmu().start_rotation(rotation),
        Err(Error::RotationInUse)
    );
    assert_eq!(pmu.start(&rig.plan("cycles")), Err(Error::CpuCounting));
    assert_eq!(pmu.stop().err(), Some(Error::RotationInUse));
    assert_eq!(pmu.stop_rotation(), Ok(()));
}

fn splits_all_its_presets<F: Family>(model: Model<F>) {
    let presets = Preset::all().map(Preset::name);
    let names: Vec<_> = presets.filter(|name| model.plan(*name).is_ok()).collect();
    let request = names.join(",");
    let split = model.split(&request).unwrap();
    let mut seen = Vec::new();
    for (index, plan) in split.plans().enumerate() {
        let wanted: Vec<_> = split.positions(index).map(|at| names[at]).collect();
        assert_eq!(plan, model.plan(&wanted.join(",")).unwrap());
        // No later plan could have been merged into this one.
        for later in index + 1..split.len() {
            let both = wanted
                .iter()
                .copied()
                .chain(split.positions(later).map(|at| names[at]));
            assert!(
                model.plan(&both.collect::<Vec<_>>().join(",")).is_err(),
                "{model}"
            );
        }
        seen.extend(split.positions(index));
    }
    seen.sort_unstable();
    assert_eq!(seen, Vec::from_iter(0..names.len()), "{model}");
}

#[test]
#[cfg_attr(miri, ignore = "slow, and safe code only")]
fn every_model_splits_all_its_presets() {
    barepmu::map_families!(F => Model::<F>::all().for_each(splits_all_its_presets));
}

#[test]
fn braces_keep_events_together() {
    let split = |request| amd::K7.split(request).map(|split| split.to_string());
    assert_eq!(
        split("branches,branches,branches,{cycles,instructions},branches"),
        Ok("branches,branches,cycles,instructions\nbranches,branches".into())
    );
    assert_eq!(
        split(" Cycles , {instructions}:u,\r\n"),
        Ok("cycles,instructions:u".into())
    );
    let kind = |request| split(request).unwrap_err().kind();
    assert_eq!(
        kind("{cycles,cycles,cycles,cycles,cycles}"),
        PlanErrorKind::TooMany
    );
    assert_eq!(kind("{cycles"), PlanErrorKind::Invalid);
    assert_eq!(kind(""), PlanErrorKind::Invalid);
    assert_eq!(
        split("cycles,cycles,cycles,cycles,cycles,nope")
            .unwrap_err()
            .event(),
        Some(5)
    );
    assert_eq!(amd::K7.split(&"cycles,".repeat(32)).unwrap().len(), 8);
    let too_long = "cycles,".repeat(33);
    assert_eq!(
        amd::K7.split(&too_long).unwrap_err().kind(),
        PlanErrorKind::TooMany
    );
}

fn unwinding_out_of_a_rerun_frees_everything<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let ((rotation, _), pmu) = (assigned(&rig), rig.pmu());
    let rerun = || pmu.rerun(rotation, || std::panic::resume_unwind(Box::new(())));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(rerun)).is_err());
    pmu.rerun(rotation, || rig.run(Work::steps(9))).unwrap();
    assert!(rotation.iter().all(|count| count.raw == 9));
}
