//! Intel's models, spellings, extra MSRs and placement.

use std::collections::{HashMap, HashSet};

use barepmu::PlanErrorKind::{
    self, Conflict, Invalid, MaskCombination, MaskRequired, Modifier, Period, TooMany, UnknownMask,
};
use barepmu::intel::{self, Intel, SKYLAKE, catalogs};
use barepmu::{Model, Plan, Register};
use fastrand::Rng;

use crate::{counters, labels, values};

fn planned(model: Model<Intel>, text: &str) -> Result<Vec<u64>, PlanErrorKind> {
    let plan = model.plan(text).map_err(|error| error.kind())?;
    Ok(values(&plan))
}

#[test]
fn the_signature_and_the_core_type_name_the_model() {
    for (signature, hybrid, model) in [
        (0x0_06fd, 0, Some(intel::CORE2)),
        (0x5_0654, 0, Some(intel::SKYLAKE_SP)),
        (0x5_0655, 0, Some(intel::CASCADELAKE)),
        (0x9_0672, 0, Some(intel::ALDERLAKE_CORE)),
        (0x9_0672, 0x2000_0001, Some(intel::ALDERLAKE_ATOM)),
        (0xc_0652, 0x2000_0002, Some(intel::ARROWLAKE_LOWPOWER)),
        (0xc_0652, 0x2000_0003, Some(intel::ARROWLAKE_ATOM)),
        (0xc_0652, 0, Some(intel::INTEL_ARCH)),
        (0x30_0f10, 0x4000_0005, Some(intel::NOVALAKE_CORE)),
        (0x0_0663, 0, None),
        (0x0_0f27, 0, None),
    ] {
        let found = Model::from_signature(signature, hybrid);
        assert_eq!(
            found.map(|it| it.id()),
            model.map(|it| it.id()),
            "{signature:#x}"
        );
    }
    assert_eq!(
        Model::<Intel>::from_id_register(0x5_06e3)
            .unwrap()
            .revision(),
        0x5e03
    );
    assert_eq!(Model::<Intel>::all().count(), 45);
}

#[test]
fn every_row_of_the_data_encodes_on_its_own_models_and_on_no_other() {
    let rows = |text: &'static str| {
        text.lines()
            .skip(1)
            .map(|line| line.split('\t').collect::<Vec<_>>())
    };
    let tables: Vec<_> = rows(include_str!("../../data/intel/models.tsv")).collect();
    let number = |text: &str| u64::from_str_radix(&text[2..], 16).unwrap();
    let mut wanted = HashMap::new();
    for row in rows(include_str!("../../data/intel/events.tsv")) {
        let [table, event, mask, code, bits, modifiers, extra, only] = row[..] else {
            panic!("{row:?}")
        };
        let mut select = number(code) | (number(bits) & 0xff) << 8 | number(bits) >> 8 << 40;
        for modifier in modifiers.split(',') {
            select |= match modifier {
                "-" => 0,
                "e" => 1 << 18,
                "t" => 1 << 21,
                "i" => 1 << 23,
                threshold => threshold[2..].parse::<u64>().unwrap() << 24,
            };
        }
        let text = format!("{event}.{mask}").replace(".-", "");
        for id in tables.iter().filter(|it| it[2] == table).map(|it| it[0]) {
            let entry = wanted.entry((id, text.clone())).or_insert(None);
            if only == "-" || only.split(',').any(|it| it == id) {
                *entry = Some((select, (extra != "-").then(|| number(extra))));
            }
        }
    }
    let models: HashMap<_, _> = Model::<Intel>::all().map(|it| (it.id(), it)).collect();
    for ((id, text), wanted) in wanted {
        // With the fixed counters busy, only what has no general form is left without a select.
        let model = (16..23).fold(models[id], Model::with_busy);
        match (model.plan(&text), wanted) {
            (_, Some((select, _))) if select & 0xff == 0 => {
                assert!(counters(&models[id].plan(&text).unwrap()).starts_with("fixed"));
            }
            (Ok(plan), Some((select, extra))) => {
                let placed = plan.placements(0).next().unwrap();
                let value = plan
                    .extra_register(placed.counter.number)
                    .map(|it| it.value);
                assert_eq!(
                    (placed.selector, value),
                    (Some(select | 0x3_0000), extra),
                    "{id} {text}"
                );
            }
            // Another model's mask may be spelt as one of this model's, but for its dots.
            (Ok(plan), None) => assert_ne!(labels(&plan).replacen(':', ".", 1), text, "{id}"),
            (Err(error), Some(_)) => {
                assert_eq!(
                    (id, error.kind()),
                    ("intel-arch", PlanErrorKind::Revision),
                    "{text}"
                );
            }
            (Err(_), None) => {}
        }
    }
}

#[test]
fn a_dot_in_a_mask_matches_a_colon_or_an_underscore() {
    let plan = intel::NEHALEM.plan("L2_WRITE.RFO.HIT:u").unwrap();
    assert_eq!(
        (labels(&plan).as_str(), values(&plan)),
        ("L2_WRITE:RFO.HIT:u", vec![0x1_0e27])
    );
    for text in [
        "L2_WRITE:RFO_HIT:u",
        "l2_write:u:rfo:hit",
        "L2_WRITE.RFO_HIT.RFO.HIT:u",
    ] {
        assert_eq!(intel::NEHALEM.plan(text), Ok(plan), "{text}");
        assert_eq!(plan.position(text), Some(0), "{text}");
    }
    assert_eq!(
        intel::NEHALEM.plan("nhm::L2_WRITE . RFO . HIT : u\r\n"),
        Ok(plan)
    );
    assert_eq!(plan.position("L2_WRITE.RFO.MESI:u"), None);
    assert_eq!(planned(intel::NEHALEM, "L2_WRITE.RFO"), Err(UnknownMask));
}

#[test]
fn a_letter_is_a_mask_only_until_the_event_has_one() {
    assert_eq!(
        planned(SKYLAKE, "L2_LINES_IN.ALL:e:c=1"),
        Ok(vec![0x107_1ff1])
    );
    let plan = intel::HASWELL.plan("L2_LINES_IN.E:e:c=1").unwrap();
    assert_eq!(values(&plan), [0x107_04f1]);
    assert_eq!(plan.position("L2_LINES_IN.E:c=1:e"), Some(0));
    assert_eq!(plan.position("L2_LINES_IN.E:c=1"), None);
    assert_eq!(
        planned(intel::HASWELL, "L2_LINES_IN:u:i"),
        Ok(vec![0x1_01f1])
    );
}

#[test]
fn each_fault_has_its_kind() {
    for (text, kind) in [
        ("MEM_LOAD_RETIRED:u", MaskRequired),
        ("MEM_LOAD_RETIRED.L1_MISS.L2_MISS", MaskCombination),
        ("MEM_LOAD_RETIRED.L1_MISS:0x8", MaskCombination),
        ("OFFCORE_RESPONSE:0x1:0x2", MaskCombination),
        ("MEM_LOAD_RETIRED:0x100", UnknownMask),
        ("CPU_CLK_UNHALTED:0x1", UnknownMask),
        ("OFFCORE_RESPONSE:0x0", UnknownMask),
        ("OFFCORE_RESPONSE:0x1001", UnknownMask),
        ("FRONTEND_RETIRED:0x1", Invalid),
        ("r01b7", Invalid),
        ("r8003c", Invalid),
        ("r0", Invalid),
        ("CYCLE_ACTIVITY.STALLS_TOTAL:c=3", Modifier),
        ("ref-cycles:c=1", Modifier),
        ("branches:e", Modifier),
        ("cycles:h", Modifier),
        ("branches,branches,branches,branches,branches", TooMany),
        ("INST_RETIRED.PREC_DIST,r01c0", Conflict),
        (
            "OFFCORE_RESPONSE:0x1,OFFCORE_RESPONSE:0x2,OFFCORE_RESPONSE:0x3",
            Conflict,
        ),
    ] {
        assert_eq!(planned(SKYLAKE, text), Err(kind), "{text}");
    }
    for text in [
        "cycles:p",
        "cycles:upp",
        "r00c0:P",
        "MEM_LOAD_RETIRED.L1_MISS:precise=1",
    ] {
        let error = SKYLAKE.plan(text).unwrap_err();
        assert_eq!(error.kind(), Modifier);
        assert!(
            error.to_string().ends_with("PEBS, which is not supported"),
            "{error}"
        );
    }
}

#[test]
fn fixed_counters_are_taken_first_unless_the_event_is_filtered() {
    let plan = SKYLAKE.plan("cycles:u,instructions:k,ref-cycles,cycles,instructions:c=2");
    let plan = plan.unwrap();
    assert_eq!(counters(&plan), "fixed1,fixed0,fixed2,0,1");
    assert_eq!(values(&plan), [0x3_003c, 0x203_00c0, 0x321]);
    let fixed = intel::LUNARLAKE_ATOM
        .counters()
        .filter_map(|it| it.name.strip_prefix("fixed"));
    assert!(fixed.eq(["0", "1", "2", "4", "5", "6"]));
}

#[test]
fn a_sum_has_up_to_five_weighted_terms() {
    let plan = intel::ICELAKE.plan("fp-ops").unwrap();
    let weights = plan.placements(0).map(|it| it.weight.unwrap());
    assert!(weights.eq([1, 2, 4, 8, 16]));
}

#[test]
fn equal_values_share_an_extra_msr_and_others_take_the_next() {
    let text = "OCR:0xff00000000001,OCR:0x10002:u,OCR:0xff00000000001:k";
    let plan = intel::TREMONT.plan_with(catalogs::tremont(), text).unwrap();
    assert_eq!(
        values(&plan),
        [0x3_01b7, 0x1_02b7, 0x2_01b7, 0xf_f000_0000_0001, 0x1_0002]
    );
    assert_eq!(
        plan.extra_register(1).unwrap().address,
        Register::Msr(0x1a7)
    );
    assert_eq!(labels(&plan), text);
    assert_eq!(plan.position("ocr:u:0x010002"), Some(1));
    assert_eq!(plan.position("OCR:0x10003:u"), None);
    assert_eq!(plan.position("OCR:u"), None);

    let mut names = String::new();
    let parts = plan.to_parts(&mut names).unwrap();
    assert_eq!(Plan::from_parts(parts, names.leak()), Some(plan));
    let decoded = intel::TREMONT.decode(plan.registers().map(|it| (it.address, it.value)));
    assert_eq!(
        decoded.selection(2).unwrap().to_string(),
        "OCR:0xff00000000001:k"
    );

    let split = intel::TREMONT.split("OCR:0x1,OCR:0x2,OCR:0x3").unwrap();
    let plans: Vec<_> = split.plans().map(|plan| labels(&plan)).collect();
    assert_eq!(plans, ["OCR:0x1,OCR:0x2", "OCR:0x3"]);
}

#[test]
fn decoding_takes_either_address_and_the_fixed_counters_control() {
    let text =
        |model: Model<Intel>, msr, value| model.decode([(Register::Msr(msr), value)]).to_string();
    for msr in [0x187, 0x1905] {
        assert_eq!(
            text(intel::LUNARLAKE_CORE, msr, 0x41_00fe),
            "counter 1 (enabled): r0xfe:u"
        );
    }
    assert_eq!(
        text(SKYLAKE, 0x186, 0x2_77d1),
        "counter 0 (stopped): MEM_LOAD_RETIRED:0x77:k"
    );
    let fixed = text(SKYLAKE, 0x38d, 0x0a0);
    assert!(
        fixed.contains("fixed0 (unused)") && fixed.contains("UNHALTED_CORE_CYCLES:u"),
        "{fixed}"
    );
}

#[test]
fn some_models_take_no_short_periods() {
    for (model, text, refused, taken) in [
        (SKYLAKE, "INST_RETIRED.PREC_DIST", 1, 2),
        (intel::NEHALEM, "cycles", 31, 32),
        (intel::HASWELL, "INST_RETIRED.PREC_DIST", 127, 129),
        (intel::BROADWELL, "r01c0", 64, 128),
        (intel::BROADWELL, "r01c0", 100_000, 100_032),
        // A write to these counters takes 32 bits.
        (intel::WESTMERE, "branches", 1 << 31, (1 << 31) - 1),
    ] {
        let plan = model.plan(text).unwrap();
        assert_eq!(
            plan.with_period(0, refused).unwrap_err().kind(),
            Period,
            "{model}"
        );
        assert!(plan.with_period(0, taken).is_ok(), "{model}");
    }
}

/// What an event needs, as the planner says when it has nothing else to place.
struct Need {
    text: String,
    legal: Vec<usize>,
    /// The first extra MSR of its kind, and its value.
    extra: Option<(Register, u64)>,
}

fn need(model: Model<Intel>, text: String) -> Option<Need> {
    let numbers = model.counters().map(|it| it.number);
    let plan = model.plan(&text).ok()?;
    let extra = plan.extra_register(plan.placements(0).next()?.counter.number);
    let own = |number| {
        let others = numbers.clone().filter(|&it| it != number);
        others.fold(model, Model::with_busy).plan(&text).is_ok()
    };
    // Where its counter is busy, this one becomes another event.
    let only_fixed = text == "r0300";
    let legal = numbers
        .clone()
        .filter(|&it| own(it) && (it >= 16 || !only_fixed))
        .collect();
    let extra = extra.map(|it| (it.address, it.value));
    Some(Need { text, legal, extra })
}

/// Tries every way to give each of `needs` a counter that is not `taken`.
fn can_place(needs: &[&Need], taken: u32, failed: &mut HashSet<u32>) -> bool {
    let [first, rest @ ..] = needs else {
        return true;
    };
    let mut vacant = first.legal.iter().filter(|&it| taken >> it & 1 == 0);
    failed.insert(taken) && vacant.any(|it| can_place(rest, taken | 1 << it, failed))
}

fn has_enough_msrs(model: Model<Intel>, needs: &[&Need]) -> bool {
    let distinct: HashSet<_> = needs.iter().filter_map(|it| it.extra).collect();
    distinct.iter().all(|&(first, _)| {
        let msrs = match first {
            Register::Msr(0x1a6) if !model.id().starts_with("nehalem") => 2,
            Register::Msr(0x3e0) => 4,
            _ => 1,
        };
        distinct.iter().filter(|it| it.0 == first).count() <= msrs
    })
}

#[test]
fn the_scheduler_equals_brute_force() {
    let (mut rng, mut verdicts) = (Rng::with_seed(17), [0; 2]);
    for model in Model::<Intel>::all() {
        let forms = model.events().flat_map(|event| {
            let masks = event.masks().filter(|mask| mask.code & 0xff != 0);
            masks.map(move |mask| format!("{}.{}", event.name(), mask.name))
        });
        // One of each kind is enough, and makes clashes likely.
        let mut kinds = HashSet::new();
        let needs: Vec<_> = (forms.chain(["r0300".into(), "cycles".into(), "instructions".into()]))
            .filter_map(|text| need(model, text))
            .filter(|it| {
                kinds.insert((
                    it.legal.clone(),
                    it.extra.map(|(msr, value)| (msr, value % 7)),
                ))
            })
            .collect();
        let general: Vec<_> = model
            .counters()
            .map(|it| it.number)
            .filter(|&it| it < 16)
            .collect();
        for _ in 0..300 {
            let busy: Vec<_> = (0..rng.usize(..3))
                .map(|_| general[rng.usize(..general.len())])
                .collect();
            let length = rng.usize(2..=general.len() + 3);
            let chosen: Vec<_> = (0..length)
                .map(|_| &needs[rng.usize(..needs.len())])
                .collect();
            let text: String = chosen.iter().map(|it| format!("{},", it.text)).collect();
            let taken = busy.iter().fold(0, |all, it| all | 1 << it);
            let fits =
                has_enough_msrs(model, &chosen) && can_place(&chosen, taken, &mut HashSet::new());
            let plan = busy.into_iter().fold(model, Model::with_busy).plan(&text);
            assert_eq!(plan.is_ok(), fits, "{model}, busy {taken:#x}: {text}");
            verdicts[usize::from(fits)] += 1;
            let Ok(plan) = plan else { continue };
            let mut taken = taken;
            for (event, need) in chosen.iter().enumerate() {
                let number = plan.placements(event).next().unwrap().counter.number;
                assert!(
                    need.legal.contains(&number) && taken >> number & 1 == 0,
                    "{model}: {text}"
                );
                let value = plan.extra_register(number).map(|it| it.value);
                assert_eq!(value, need.extra.map(|it| it.1), "{model}: {text}");
                taken |= 1 << number;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 3000), "{verdicts:?}");
}
