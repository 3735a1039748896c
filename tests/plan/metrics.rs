//! Metrics in requests. `tests/metrics` has their values.

use std::collections::BTreeSet;

use barepmu::amd::{ZEN3, ZEN4};
use barepmu::intel::{ICELAKE, SKYLAKE};
use barepmu::power::{POWER9, POWER10};
use barepmu::{Family, Model, PlanErrorKind};

use crate::{for_each_family, labels};

for_each_family!(
    each_listed_metric_has_all_its_events,
    every_block_of_the_data_is_listed
);

/// It would also find two operands that have one key.
fn each_listed_metric_has_all_its_events<F: Family>() {
    for model in Model::<F>::all() {
        let metrics = model.metrics().filter(|it| it.set != Some("topdown-smt"));
        let metrics = Vec::from_iter(metrics.filter(|it| it.formula != "rest"));
        let operands = |formula: &'static str| {
            let words = formula.split([' ', '(', ')']);
            words.filter(|it| it.len() > 2 && *it != "SLOTS")
        };
        for (first, second) in metrics
            .iter()
            .flat_map(|a| metrics.iter().map(move |b| (a, b)))
        {
            if first.name > second.name {
                continue;
            }
            let request = format!("{},{}", first.name, second.name);
            let split = model.split(&request).expect(&request);
            let planned = Vec::from_iter(split.plans().flat_map(|it| Vec::from_iter(it.events())));
            for operand in operands(first.formula).chain(operands(second.formula)) {
                assert!(
                    planned.iter().any(|it| it.is(operand)),
                    "{model}: {operand} in {split}"
                );
            }
        }
    }
}

fn every_block_of_the_data_is_listed<F: Family>() {
    let path = format!(
        "{}/data/topdown/{}.tsv",
        env!("CARGO_MANIFEST_DIR"),
        Model::<F>::FAMILY
    );
    let table = std::fs::read_to_string(path).unwrap_or_default();
    let mut expected = BTreeSet::new();
    for row in table.lines().skip(1) {
        let [models, variant, name, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}");
        };
        let set = if variant == "smt" {
            "topdown-smt"
        } else {
            "topdown"
        };
        // Only a claim can tell whether these have the events.
        let models = models
            .split(',')
            .filter(|it| !["*", "intel-arch"].contains(it));
        expected.extend(models.map(|model| (model, set, name)));
    }
    let listed = Model::<F>::all().flat_map(|model| {
        let shares = model
            .metrics()
            .filter(|it| it.set.is_some_and(|it| it != "stat"));
        shares.map(move |it| (model.id(), it.set.unwrap(), it.name))
    });
    assert_eq!(BTreeSet::from_iter(listed), expected);
}

#[test]
fn events_are_shared_and_follow_the_named_ones() {
    let plan = ZEN3.plan("IPC, cycles, branch_miss_ratio:u, cpi").unwrap();
    assert_eq!(
        labels(&plan),
        "cycles,instructions,branch-misses:u,branches:u"
    );
    assert_eq!(ZEN4.plan("topdown").unwrap().events().count(), 6);
    assert_eq!(
        POWER10.plan("cpi").unwrap(),
        POWER10.plan("topdown").unwrap()
    );
    assert_ne!(
        ZEN3.plan("ipc").unwrap(),
        ZEN3.plan("instructions,cycles").unwrap()
    );
}

#[test]
fn a_split_keeps_each_metric_whole() {
    assert!(POWER9.plan("topdown").unwrap_err().splitting_helps());
    let split = POWER9.split("topdown").unwrap();
    assert!(
        split.len() > 1
            && split
                .plans()
                .all(|it| it.position("PM_RUN_INST_CMPL").is_some())
    );
    // These two need the same PMC.
    assert_eq!(POWER9.split("branch-miss-rate").unwrap().len(), 2);

    let split = ZEN4
        .split("{branches,ipc,branch-misses},stat,topdown")
        .unwrap();
    let plans = Vec::from_iter(split.plans());
    let has = |names: &[&str]| {
        plans
            .iter()
            .any(|plan| names.iter().all(|it| plan.position(it).is_some()))
    };
    assert!(
        has(&["branches", "branch-misses"]) && has(&["L1-dcache-loads", "L1-dcache-load-misses"])
    );
    assert!(has(&[
        "RETIRED_OPS",
        "cycles",
        "DISPATCH_STALLS_1:FE_NO_OPS",
        "DISPATCH_STALLS_1:BE_STALLS"
    ]));
}

#[test]
fn a_model_that_lacks_a_metric_says_so() {
    for request in ["topdown", "retiring", "llc-miss-rate", "topdown-smt"] {
        let error = ZEN3.plan(request).unwrap_err();
        assert_eq!(error.kind(), PlanErrorKind::UnknownEvent);
        assert!(
            error
                .to_string()
                .starts_with(&format!("`{request}`: this model lacks")),
            "{error}"
        );
    }
    assert_eq!(
        SKYLAKE.plan("topdown,topdown-smt").unwrap_err().kind(),
        PlanErrorKind::Invalid
    );
    assert_eq!(
        ZEN3.plan("ipc:s").unwrap_err().kind(),
        PlanErrorKind::Modifier
    );
}

#[test]
fn intels_event_of_the_same_name_needs_its_mask() {
    assert_eq!(
        ICELAKE.plan("TOPDOWN").unwrap(),
        ICELAKE.plan("topdown").unwrap()
    );
    assert!(labels(&ICELAKE.plan("topdown:u").unwrap()).ends_with(":u"));
    assert_eq!(
        labels(&ICELAKE.plan("topdown.slots").unwrap()),
        "TOPDOWN:SLOTS"
    );
    assert_eq!(
        ICELAKE.plan("TOPDOWN:u").unwrap_err().kind(),
        PlanErrorKind::MaskRequired
    );
}

#[test]
fn an_error_counts_metrics_among_the_items() {
    let error = POWER9
        .plan("ipc,PM_1PLUS_PPC_CMPL,PM_ICT_NOSLOT_CYC")
        .unwrap_err();
    assert_eq!((error.event(), error.other_event()), (Some(1), Some(2)));
}
