//! Seeded properties of the parser and the planners.

use barepmu::{Event, Family, Model, Plan, PlanErrorKind, Preset};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{for_each_family, labels, values};

for_each_family!(
    no_text_panics,
    no_raw_code_panics,
    order_does_not_decide,
    typed_presets_equal_their_text,
    parts_rebuild_the_plan,
);

fn check<S: Strategy>(strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases: 600,
        rng_seed: RngSeed::Fixed(0x706d75),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap();
}

fn models<F: Family>() -> impl Strategy<Value = Model<F>> {
    select(Model::all().collect::<Vec<_>>())
}

/// A model, and a few of its presets and native events, some with a mask or a level.
fn requests<F: Family>() -> impl Strategy<Value = (Model<F>, Vec<String>)> {
    let with_names = Model::<F>::all().map(|model| {
        let native = model.events().map(|event| match event.masks().last() {
            Some(mask) => format!("{}:{}", event.name(), mask.name),
            None => event.name().to_owned(),
        });
        let presets = model.presets().map(|preset| preset.to_string());
        let names = prop_oneof![
            select(native.collect::<Vec<_>>()),
            select(presets.collect::<Vec<_>>())
        ];
        let event = (names, select(&["", "", "", "", ":u:k", ":u", ":m"]));
        let event = event.prop_map(|(name, levels)| name + levels);
        (Just(model), prop::collection::vec(event, 1..6))
    });
    prop::strategy::Union::new(with_names)
}

fn no_text_panics<F: Family>() {
    let syntax = [
        ",",
        ",",
        ":",
        ":",
        "::",
        ".",
        "{",
        "}",
        "=",
        " ",
        "\r\n",
        "u",
        "k",
        "m",
        "c",
        "0x",
        "1",
        "ff",
        "r",
        "cycles",
        "fp-ops",
        "PM_CYC",
        "L2_CACHE_MISS",
        "ALL",
        "é",
        "\u{1b}",
        "\0",
    ];
    let piece = prop_oneof![9 => select(syntax.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    check(
        (models::<F>(), prop::collection::vec(piece, 0..40)),
        |(model, pieces)| match model.plan(&pieces.concat()) {
            Ok(plan) => assert_eq!(model.plan(&labels(&plan)), Ok(plan)),
            Err(error) => assert!(
                error
                    .to_string()
                    .bytes()
                    .all(|byte| matches!(byte, b' '..=b'~'))
            ),
        },
    );
}

fn no_raw_code_panics<F: Family>() {
    let code = (any::<u64>(), 0..64u32).prop_map(|(code, shift)| code >> shift);
    check(
        (models::<F>(), prop::collection::vec(code, 1..4)),
        |(model, codes)| {
            let text: String = codes.iter().map(|code| format!("r{code:x},")).collect();
            let events: Vec<_> = codes.into_iter().map(Event::raw).collect();
            let kind = |error: barepmu::PlanError| error.kind();
            assert_eq!(
                model.plan_events(&events).map_err(kind),
                model.plan(&text).map_err(kind)
            );
        },
    );
}

fn order_does_not_decide<F: Family>() {
    check(
        (requests::<F>(), any::<[Index; 4]>()),
        |((model, mut events), swaps)| {
            let verdict = |events: &[String]| model.plan(&events.join(",")).is_ok();
            let (first, count) = (verdict(&events), events.len());
            for swap in swaps {
                events.swap(0, swap.index(count));
                assert_eq!(verdict(&events), first, "{model}: {events:?}");
            }
        },
    );
}

/// Typed events are planned with tables that are cut down to the presets.
fn typed_presets_equal_their_text<F: Family>() {
    let presets = prop::collection::vec(select(Preset::all().collect::<Vec<_>>()), 1..5);
    check(
        (models::<F>(), presets, 0..12usize),
        |(model, presets, busy)| {
            let model = model.with_busy(busy);
            // A native event of the same name would win in the text.
            if presets
                .iter()
                .any(|preset| model.event(preset.name()).is_some())
            {
                return;
            }
            let text: String = presets.iter().map(|preset| format!("{preset},")).collect();
            let events: Vec<_> = presets.into_iter().map(Event::preset).collect();
            let kind = |error: barepmu::PlanError| -> PlanErrorKind { error.kind() };
            assert_eq!(
                model.plan_events(&events).map_err(kind),
                model.plan(&text).map_err(kind)
            );
        },
    );
}

fn parts_rebuild_the_plan<F: Family>() {
    check(requests::<F>(), |(model, events)| {
        let Ok(plan) = model.plan(&events.join(",")) else {
            return;
        };
        let mut names = String::new();
        let parts = plan.to_parts(&mut names).unwrap();
        assert!(names.len() <= labels(&plan).len() + 1);
        let rebuilt = Plan::<F>::from_parts(parts, names.leak()).unwrap();
        assert_eq!(
            (labels(&rebuilt), values(&rebuilt)),
            (labels(&plan), values(&plan))
        );
        assert_eq!(rebuilt, plan);
    });
}
