//! Planning for what a claim can find, which no public model has.

extern crate std;

use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use proptest::prelude::*;
use proptest::sample::select;

use crate::family::arm::features::{CYCLE, Features, INSTRUCTION};
use crate::family::arm::select::Select;
use crate::family::arm::{ARMV8, Arm, CORTEX_A53, CORTEX_A65, CORTEX_A76, NEOVERSE_V2};
use crate::hal::CounterSet;
use crate::plan::PlanErrorKind::{Conflict, Invalid, Revision, TooMany};
use crate::plan::{Levels, Model, Plan, PlanError, PlanErrorKind, Preset, Request};

fn with_features(mut model: Model<Arm>, features: Features) -> Model<Arm> {
    model.identity.features = features.into_bits();
    model
}

fn with_counters(mut model: Model<Arm>, events: usize, dedicated: &[usize]) -> Model<Arm> {
    model.identity.counters = (0..events).chain(dedicated.iter().copied()).collect();
    model
}

fn lacking(mut model: Model<Arm>, codes: &[usize]) -> Model<Arm> {
    for code in codes {
        model.identity.undeclared[code / 0x4000 * 2 + code % 0x40 / 32] |= 1 << (code % 32);
    }
    model
}

/// The counter and the word of each term, in the order of the request.
fn placed(plan: Result<Plan<Arm>, PlanError>) -> Vec<(usize, Select)> {
    let plan = plan.unwrap();
    let program = plan.program;
    assert!(program.is_consistent());
    let slots = (0..plan.events().count()).flat_map(|event| program.terms(event));
    let word = |slot: usize| Select::from_bits(program.words[slot]);
    slots
        .map(|(slot, _)| (program.uses[slot].counter.into(), word(slot)))
        .collect()
}

fn codes(model: Model<Arm>, text: &str) -> Vec<(usize, u16)> {
    let placed = placed(model.plan(text)).into_iter();
    placed
        .map(|(counter, word)| (counter, word.code()))
        .collect()
}

fn refusal(plan: Result<Plan<Arm>, PlanError>, kind: PlanErrorKind) -> String {
    let error = plan.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    error.to_string()
}

#[test]
fn an_undeclared_event_is_refused_but_for_its_raw_code() {
    let model = lacking(NEOVERSE_V2, &[0x03, 0x21, 0x4004, 0x4020]);
    for text in [
        "L1D_CACHE_REFILL",
        "l1d-misses",
        "branches",
        "ref-cycles",
        "LDST_ALIGN_LAT",
    ] {
        assert!(refusal(model.plan(text), Revision).contains("does not declare"));
    }
    refusal(model.plan_events(&[Preset::Branches.into()]), Revision);
    assert_eq!(model.events().count() + 4, NEOVERSE_V2.events().count());
    let [(_, raw), (_, named)] = placed(model.plan("r3,L1D_CACHE"))[..] else {
        panic!()
    };
    assert!(raw.raw() && raw.code() == 3 && !named.raw());
}

#[test]
fn a_preset_of_an_unknown_core_takes_its_fallback() {
    let text = "branches,branch-misses,dtlb-misses,itlb-misses";
    assert_eq!(
        codes(ARMV8, text),
        [(0, 0x21), (1, 0x22), (2, 0x34), (3, 0x35)]
    );
    let older = lacking(ARMV8, &[0x21, 0x22, 0x34, 0x35]);
    assert_eq!(
        codes(older, text),
        [(0, 0x0c), (1, 0x10), (2, 0x05), (3, 0x02)]
    );
    assert_eq!(
        older.plan("branches"),
        older.plan_events(&[Preset::Branches.into()])
    );
    refusal(older.plan("BR_RETIRED"), Revision);
    refusal(lacking(older, &[0x0c]).plan("branches"), Revision);
}

#[test]
fn dedicated_counters_count_whatever_is_declared() {
    let model = lacking(CORTEX_A53, &[0x08, 0x11]);
    refusal(model.plan("instructions"), Revision);
    assert!(refusal(model.plan("cycles,cycles"), Conflict).contains("dedicated"));
    refusal(model.with_busy(CYCLE).plan("cycles"), Conflict);
    assert_eq!(codes(model, "r11,cycles"), [(0, 0x11), (CYCLE, 0)]);
    let newer = with_counters(model, 6, &[INSTRUCTION, CYCLE]);
    assert_eq!(
        codes(newer, "cycles,instructions"),
        [(CYCLE, 0), (INSTRUCTION, 0)]
    );
    assert_eq!(codes(lacking(CORTEX_A65, &[0x11]), "cycles"), [(CYCLE, 0)]);
}

#[test]
fn the_counters_are_those_that_the_core_has() {
    let none = with_counters(CORTEX_A76, 0, &[CYCLE]);
    assert_eq!(codes(none, "cycles"), [(CYCLE, 0)]);
    refusal(none.plan("branches"), TooMany);
    refusal(none.plan("cycles,cycles"), TooMany);
    let many = with_counters(CORTEX_A76, 30, &[INSTRUCTION, CYCLE]);
    assert_eq!(codes(many, &"r4,".repeat(16))[15], (15, 4));
    for count in [17, 18, 19, 32] {
        assert!(refusal(many.plan(&*"r4,".repeat(count)), TooMany).contains("at most 16"));
    }
    let plan = many.plan("instructions:u").unwrap();
    let register = plan.registers().next().unwrap();
    assert_eq!((register.name, register.value), ("PMICFILTR_EL0", 1 << 31));
    assert_eq!(register.address.to_string(), "S3_3_C9_C6_0");
    let decoded = many.decode([(register.address, register.value)]);
    assert_eq!(
        decoded.to_string(),
        "counter instruction (enabled): INST_RETIRED:u"
    );
    let last = many.counter(29).unwrap();
    assert_eq!(last.control.unwrap().to_string(), "S3_3_C14_C15_5");
}

#[test]
fn the_features_are_those_that_the_core_has() {
    let narrow = with_features(ARMV8, Features::new());
    refusal(narrow.plan("r400"), Invalid);
    refusal(narrow.plan("ref-cycles"), Revision);
    let long = with_features(
        CORTEX_A53,
        Features::new().with_long(true).with_wide_codes(true),
    );
    assert_eq!(codes(long, "r4004"), [(0, 0x4004)]);
    assert!(long.counters().all(|it| it.width == 64));
}

#[test]
fn a_kernel_at_el2_counts_itself_by_default() {
    let model = with_features(CORTEX_A53, Features::new().with_hypervisor(true));
    let flags = |request: Request| {
        let (_, word) = placed(model.plan(request))[0];
        (word.hypervisor(), word.default_levels())
    };
    assert_eq!(flags("cycles".into()), (true, true));
    assert_eq!(flags("cycles:uk".into()), (false, false));
    assert_eq!(
        flags(Request::new("cycles").default_levels(Levels::KERNEL)),
        (false, false)
    );
    let plan = model.plan("r4").unwrap();
    assert_eq!(
        plan.placements(0).next().unwrap().selector,
        Some(0x0800_0004)
    );
}

proptest! {
    #[test]
    fn queries_agree_with_planning_whatever_is_declared(
        mut model in select(Vec::from_iter(Model::<Arm>::all())),
        undeclared: [u32; 4],
    ) {
        model.identity.undeclared = undeclared;
        for preset in Preset::all() {
            let (plan, listed) = (model.plan(preset.name()), model.presets().any(|it| it == preset));
            prop_assert_eq!(plan.is_ok(), listed);
            let formula: Vec<_> = model.formula(preset).map(|it| it.event().name()).collect();
            let words = |plan: Result<Plan<Arm>, _>| plan.ok().map(|it| it.program.words);
            prop_assert_eq!(words(model.plan(&*formula.join(","))), words(plan));
        }
        for event in Model::<Arm>::from_id(model.id()).unwrap().events() {
            prop_assert_eq!(model.plan(event.name()).is_ok(), model.event(event.name()).is_some());
        }
    }

    #[test]
    fn events_fit_exactly_when_there_is_room(
        mut model in select(vec![CORTEX_A53, CORTEX_A65]),
        (counters, busy) in (any::<u32>(), any::<u32>()),
        wanted in prop::collection::vec(select(vec![0x04u16, 0x08, 0x11]), 1..=16),
    ) {
        (model.identity.counters, model.identity.busy) = (CounterSet(counters), CounterSet(busy & counters));
        let free = model.identity.free();
        let own = [(INSTRUCTION, 0x08), (CYCLE, 0x11)];
        let useless = own.iter().filter(|(counter, code)| free.contains(*counter) && !wanted.contains(code));
        let text: String = wanted.iter().map(|code| format!("r{code:x},")).collect();
        if wanted.len() > free.len() - useless.count() {
            refusal(model.plan(&*text), TooMany);
            return Ok(());
        }
        let placed = codes(model, &text);
        prop_assert_eq!(CounterSet::from_iter(placed.iter().map(|it| it.0)).len(), wanted.len());
        for ((counter, code), wanted) in placed.into_iter().zip(wanted) {
            let is_right = match counter {
                INSTRUCTION.. => code == 0 && own.contains(&(counter, wanted)),
                _ => code == wanted,
            };
            prop_assert!(free.contains(counter) && is_right);
        }
    }
}
