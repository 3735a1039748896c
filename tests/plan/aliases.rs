//! The names of perf's and PAPI's.

use barepmu::amd::{ZEN3, ZEN5};
use barepmu::power::POWER9;
use barepmu::{Family, Model, Plan, PlanErrorKind, arm, intel};

use crate::{for_each_family, labels, values};

for_each_family!(
    each_counts_its_formula_in_the_data,
    each_listed_is_found_by_its_label
);

/// Each counter in use, with its weight times that of its event.
fn weighted<F: Family>(plan: &Plan<F>, factors: &[i8]) -> Vec<(usize, i8)> {
    let mut all = Vec::new();
    for (event, factor) in factors.iter().enumerate() {
        let placements = plan.placements(event);
        all.extend(placements.filter_map(|it| Some((it.counter.number, it.weight? * factor))));
    }
    all.sort();
    all
}

fn each_counts_its_formula_in_the_data<F: Family>() {
    let path = format!(
        "{}/data/aliases/{}.tsv",
        env!("CARGO_MANIFEST_DIR"),
        Model::<F>::FAMILY
    );
    let Ok(table) = std::fs::read_to_string(path) else {
        return assert!(Model::<F>::all().all(|model| model.aliases().next().is_none()));
    };
    let mut planned = 0;
    for row in table.lines().skip(1) {
        let [name, formula, models, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}");
        };
        let signed = formula.replace(" - ", " + -1 * ");
        let terms = signed
            .split(" + ")
            .map(|term| match term.split_once(" * ") {
                Some((factor, event)) => (factor.parse::<i8>().unwrap(), event),
                None => (1, term),
            });
        let (factors, events): (Vec<_>, Vec<_>) = terms.unzip();
        for model in models.split(',').map(|id| Model::<F>::from_id(id).unwrap()) {
            let outcome = |request: &str, factors: &[i8]| {
                let plan = model.plan(request).map_err(|error| error.kind())?;
                Ok::<_, PlanErrorKind>((values(&plan), weighted(&plan, factors)))
            };
            let own = outcome(name, &[1]);
            assert_eq!(
                own,
                outcome(&events.join(","), &factors),
                "{name} on {model}"
            );
            planned += usize::from(own.is_ok());
        }
    }
    assert!(planned >= 20, "{planned}");
}

fn each_listed_is_found_by_its_label<F: Family>() {
    for model in Model::<F>::all() {
        for name in model.aliases().map(|alias| alias.label().to_string()) {
            match model.split(&name.to_uppercase()) {
                Ok(split) => assert_eq!(split.plan(0).unwrap().position(&name), Some(0), "{name}"),
                Err(error) => assert_eq!(error.kind(), PlanErrorKind::Conflict, "{model}: {error}"),
            }
        }
    }
}

#[test]
fn every_spelling_of_a_cache_event_is_the_usual_one() {
    for (written, usual) in [
        ("l1d-read-miss", "L1-dcache-load-misses"),
        ("L1-data-misses-loads", "L1-dcache-load-misses"),
        ("L1-dcache", "L1-dcache-loads"),
        (
            "l1-d-speculative-load-Reference:u",
            "L1-dcache-prefetches:u",
        ),
        ("Instruction-TLB-access", "iTLB-loads"),
        ("bpu-miss", "branch-load-misses"),
    ] {
        let plan = ZEN3.plan(written).unwrap();
        assert_eq!(
            (labels(&plan), plan.position(written)),
            (usual.into(), Some(0))
        );
    }
    for written in [
        "L2",
        "l1d-loads-loads",
        "l1d-",
        "l1d-lods",
        "LLC-loads",
        "task-clock",
    ] {
        assert_eq!(
            ZEN3.plan(written).unwrap_err().kind(),
            PlanErrorKind::UnknownEvent
        );
    }
}

#[test]
fn a_preset_keeps_its_meaning_and_an_old_alias_still_finds_either() {
    let [ours, papis] = ["l1d-misses", "PAPI_L1_DCM"].map(|it| POWER9.plan(it).unwrap());
    assert_eq!([&ours, &papis].map(|it| it.placements(0).count()), [1, 2]);
    for name in ["l1d-misses", "papi_l1_dcm", "L1-dcache-load-misses"] {
        assert_eq!([&ours, &papis].map(|it| it.position(name)), [Some(0); 2]);
    }
    assert_eq!(papis.position("l1i-misses"), None);

    let names = [
        "L1-dcache-load-misses",
        "PAPI_L1_ICM",
        "l1d-misses",
        "L1-icache-load-misses",
        "l1i-misses",
    ];
    let plan = ZEN5.plan(&names.join(",")).unwrap();
    let found = ["l1d-read-miss", "l1d-misses", "l1i-load-miss"].map(|it| plan.position(it));
    assert_eq!(found, [Some(0), Some(2), Some(3)]);
}

#[test]
fn a_dotted_name_is_tried_whole_where_the_native_event_lacks_the_mask() {
    let plan = ZEN5
        .plan("ls_dispatch.all:uH,ls_dispatch.ld_dispatch")
        .unwrap();
    assert_eq!(labels(&plan), "ls_dispatch.all:u:h,LS_DISPATCH:LD_DISPATCH");
    assert_eq!(values(&plan), [0x200_0001_0729, 0x3_0129]);
    assert_eq!(plan.position("ls_dispatch.all:h:u"), Some(0));
}

#[test]
fn on_the_newer_families_the_spellings_reach_the_presets() {
    let request = "d-tlb-read-miss,PAPI_TOT_INS,branch-loads";
    let presets = "dtlb-misses,instructions,branches";
    let [ours, theirs] = [presets, request].map(|it| values(&intel::SKYLAKE.plan(it).unwrap()));
    assert_eq!(ours, theirs);
    let [ours, theirs] = [presets, request].map(|it| values(&arm::CORTEX_A76.plan(it).unwrap()));
    assert_eq!(ours, theirs);
}
