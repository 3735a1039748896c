//! What every model answers about itself.

use std::collections::HashSet;

use barepmu::amd::{Amd, K8_B, K8_D, K8_F, K8_G};
use barepmu::mips::MIPS_5KC;
use barepmu::power::{POWER4, POWER7, POWER9, PPC970};
use barepmu::{Error, Family, Model, Plan, PlanError, Preset};

use crate::for_each_family;

for_each_family!(
    models_are_found_by_id,
    models_are_keys,
    every_event_resolves_by_name_and_index,
    every_preset_plans_alone,
    an_event_has_a_code_on_just_its_own_counters,
);

fn models_are_found_by_id<F: Family>() {
    assert!(Model::<F>::all().count() >= 11);
    for model in Model::<F>::all() {
        assert_eq!(Model::from_id(&model.id().to_uppercase()), Some(model));
    }
    assert_eq!(Model::<F>::from_id("pentium"), None);
}

fn models_are_keys<F: Family>() {
    let models: HashSet<_> = Model::<F>::all().chain(Model::all()).collect();
    assert_eq!(models.len(), Model::<F>::all().count());
    for model in Model::<F>::all() {
        assert!(models.contains(&model));
        let first = model.counters().next().unwrap().number;
        assert!(!models.contains(&model.with_busy(first)));
    }
}

fn every_event_resolves_by_name_and_index<F: Family>() {
    for model in Model::<F>::all() {
        // The bare RISC-V architecture has only cycles and instructions.
        assert!(
            model.events().count() > 10 || model.id() == "riscv",
            "{model}"
        );
        for event in model.events() {
            let by_name = model.event(&event.name().to_lowercase()).unwrap();
            assert_eq!(by_name.index(), event.index());
            assert_eq!(model.event_at(event.index()).unwrap().name(), event.name());
            assert!(model.event(&format!("{}_?", event.name())).is_none());
            if let Ok(plan) = model.plan(event.name()) {
                let counter = plan.placements(0).next().unwrap().counter;
                assert!(
                    event.counters().any(|legal| legal == counter),
                    "{model} {event:?}"
                );
            }
        }
        assert!(model.event_at(usize::MAX).is_none());
    }
}

fn every_preset_plans_alone<F: Family>() {
    for model in Model::<F>::all() {
        assert!(model.cycle_event().is_some() && model.instruction_event().is_some());
        for preset in Preset::all() {
            let has_it = model.presets().any(|own| own == preset);
            assert_eq!(
                model.plan_events(&[preset.into()]).is_ok(),
                has_it,
                "{model} {preset}"
            );
            assert_eq!(model.formula(preset).count() > 0, has_it);
            for alias in preset.aliases() {
                let plan = model.plan(alias);
                let is_found = plan.is_ok_and(|plan| plan.position(preset.name()) == Some(0));
                let is_own = model.aliases().any(|it| it.label().to_string() == alias);
                assert_eq!(is_found, has_it || is_own, "{model} {alias}");
            }
        }
    }
}

fn an_event_has_a_code_on_just_its_own_counters<F: Family>() {
    for model in Model::<F>::all() {
        for event in model.events() {
            let coded = model
                .counters()
                .filter(|it| event.code_on(it.number).is_some());
            assert!(coded.eq(event.counters()), "{model} {event:?}");
            assert_eq!([32, usize::MAX].map(|it| event.code_on(it)), [None; 2]);
        }
    }
}

#[test]
fn a_code_can_depend_on_the_counter() {
    let event = MIPS_5KC.event("INSNS_EXECED").unwrap();
    assert_eq!(
        [0, 1, 2].map(|it| event.code_on(it)),
        [Some(0xf), Some(1), None]
    );
    let event = POWER9.event("PM_RUN_CYC").unwrap();
    assert_eq!(
        [0, 1, 5].map(|it| event.code_on(it)),
        [None, Some(0x200f4), Some(0x600f4)]
    );
}

#[test]
fn an_event_knows_its_first_and_last_revision() {
    let revisions = |name| {
        let event = K8_F.event(name).unwrap();
        [event.first_revision(), event.last_revision()]
    };
    assert_eq!(revisions("SIZED_BLOCKS"), [K8_D, K8_G]);
    assert_eq!(revisions("SIZED_COMMANDS"), [K8_B, K8_G]);
    let event = POWER7.event("PM_CYC").unwrap();
    assert_eq!([event.first_revision(), event.last_revision()], [POWER7; 2]);
}

#[test]
fn a_formula_has_signs_and_factors() {
    let terms = PPC970
        .formula(Preset::FpOps)
        .map(|it| format!("{} {}", it.weight(), it.label()));
    let terms: Vec<_> = terms.collect();
    assert_eq!(
        terms,
        [
            "1 PM_FPU0_FIN",
            "1 PM_FPU1_FIN",
            "1 PM_FPU_FMA",
            "-1 PM_FPU_STF"
        ]
    );
}

#[test]
fn descriptions_expand_names() {
    let described = |name| POWER7.event(name).unwrap().description().to_string();
    assert_eq!(described("PM_CYC"), "processor clock cycles");
    assert_eq!(described("PM_LSU_FLUSH"), "load/store unit, flush");
    assert_eq!(
        described("PM_LSU0_FLUSH_ULD"),
        "load/store unit 0, flush, unaligned load"
    );
    assert_eq!(
        described("PM_MRK_DATA_FROM_LMEM"),
        "marked, data from local memory"
    );

    let event = Model::<Amd>::from_id("fam10h-d")
        .unwrap()
        .event("L2_CACHE_MISS")
        .unwrap();
    let mask = event
        .masks()
        .find(|mask| mask.name == "HW_PREFETCH_FROM_DC")
        .unwrap();
    assert_eq!(
        event.mask_description(&mask).to_string(),
        "hardware prefetch from data cache"
    );
}

#[test]
fn counters_and_registers_have_names_and_widths() {
    assert!(POWER4.counters().map(|counter| counter.width).eq([32; 8]));
    let registers = POWER9
        .control_registers()
        .map(|register| (register.name, register.width));
    assert!(registers.eq([("MMCR0", 32), ("MMCR1", 64), ("MMCRA", 64), ("MMCR2", 64)]));
    assert_eq!(POWER9.counter(6), None);
}

#[test]
fn values_fit_a_small_stack() {
    // Here, as on AArch64, 16 bytes are for the events that an Arm core does not declare.
    assert!(size_of::<Plan>() <= 528 + 16, "{}", size_of::<Plan>());
    assert!(size_of::<PlanError>() <= 88 && size_of::<Error>() <= 88);
}

#[test]
fn parts_that_contradict_each_other_make_no_plan() {
    use barepmu::Plan;
    use barepmu::amd::{Amd, ZEN3};

    let plan = ZEN3.plan("cycles,instructions").unwrap();
    let parts = plan.to_parts(&mut String::new()).unwrap();
    assert!(Plan::<Amd>::from_parts(parts, "").is_some());
    let forgeries: [fn(&mut barepmu::PlanParts); 5] = [
        |parts| parts.uses[0].0 = 9,
        |parts| parts.uses[1].0 = 200,
        |parts| parts.counters[2] |= 1 << 9,
        |parts| parts.counters[3] = 0,
        |parts| parts.slots[0] = 1 << 5,
    ];
    for forge in forgeries {
        let mut parts = parts;
        forge(&mut parts);
        assert!(Plan::<Amd>::from_parts(parts, "").is_none(), "{parts:?}");
    }
}
