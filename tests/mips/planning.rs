//! Selectors and placement.

use barepmu::PlanErrorKind::{
    self, Conflict, Invalid, Modifier, TooMany, UnknownEvent, UnknownMask,
};
use barepmu::mips::{self, Mips, catalogs};
use barepmu::{Event, Model};

/// Each event's counter and selector.
fn placed(model: Model<Mips>, request: &str) -> Result<Vec<(usize, u64)>, PlanErrorKind> {
    let plan = model.plan(request).map_err(|error| error.kind())?;
    let placements = (0..plan.events().count()).flat_map(|event| plan.placements(event));
    Ok(placements
        .map(|it| (it.counter.number, it.selector.unwrap()))
        .collect())
}

#[test]
fn events_get_their_models_code_and_layout() {
    for (model, request, counter, selector) in [
        (mips::MIPS_74K, "WBB_FULL_STALLS", 0, 0x20 << 5 | 0xa),
        (mips::MIPS_74K, "WBB_25_50_FULL:e", 1, 0x4c << 5 | 0x1),
        (mips::MIPS_34K, "MDU_STALLS", 0, 0x52a),
        (mips::MIPS_34K, "FPU_STALLS:s", 1, 0x524),
        (mips::MIPS_24K, "JTLB_DATA_ACCESSES:u=0", 0, 0x100),
        (mips::R12000, "DCACHE_MISSES:k", 0, 0x322),
        (mips::RM7000, "INSTRUCTIONS_ISSUED", 0, 0x301),
        (
            mips::RM9000.with_busy(0),
            "INSTRUCTIONS_ISSUED:s",
            1,
            0x81_0000,
        ),
        (mips::SB1, "DCACHE_READ_MISS", 1, 0x18a),
        (mips::VR5500, "INSTRUCTIONS_EXECUTED", 0, 0x4a),
    ] {
        assert_eq!(
            placed(model, request),
            Ok(vec![(counter, selector)]),
            "{request}"
        );
    }
}

#[test]
fn an_event_that_is_moved_takes_its_code_for_the_new_counter() {
    let moved = placed(mips::MIPS_5KC, "INSNS_EXECED,ITLB_MISSES");
    assert_eq!(moved, Ok(vec![(1, 0x2a), (0, 0xea)]));
    assert_eq!(placed(mips::MIPS_5KC, "INSNS_EXECED"), Ok(vec![(0, 0x1ea)]));
}

#[test]
fn refusals_have_their_kind() {
    for (model, request, kind) in [
        (mips::MIPS_24K, "DTLB_ACCESSES,ITLB_ACCESSES", Conflict),
        (mips::MIPS_24K, "CYCLES,CYCLES,CYCLES", TooMany),
        (
            mips::MIPS_74K,
            "CYCLES,CYCLES,CYCLES,CYCLES,CYCLES",
            TooMany,
        ),
        (mips::MIPS_24K, "CYCLES:ALL", UnknownMask),
        (mips::MIPS_24K, "CYCLES:h", Modifier),
        (mips::MIPS_24K, "WBB_FULL_STALLS", UnknownEvent),
        (mips::RM7000, "CYCLES:s", Modifier),
    ] {
        assert_eq!(placed(model, request), Err(kind), "{request}");
    }
}

#[test]
fn a_clash_of_three_names_them_and_no_bystander() {
    let request = "ITLB_MISSES,cycles,ICACHE_MISSES,DCACHE_MISSES";
    let error = mips::MIPS_74K.plan(request).unwrap_err();
    let names = "`ITLB_MISSES`, `ICACHE_MISSES` and `DCACHE_MISSES`: ";
    assert!(error.to_string().starts_with(names), "{error}");
    assert_eq!((error.event(), error.other_event()), (Some(0), Some(3)));
}

#[test]
fn raw_codes_are_taken_where_they_mean_one_event() {
    for (model, request, expected) in [
        (mips::MIPS_25KF, "r3f", Ok(vec![(0, 0x7ea)])),
        (mips::MIPS_25KF, "r40", Err(Invalid)),
        (mips::VR5432, "r10", Err(Invalid)),
        (mips::MIPS_24K, "r0b", Ok(vec![(0, 0x16a)])),
        (mips::MIPS_24K, "r02", Err(Invalid)),
        (mips::SB1, "r10,r03", Ok(vec![(0, 0x20a), (1, 0x6a)])),
        (mips::SB1, "r03", Ok(vec![(1, 0x6a)])),
    ] {
        assert_eq!(placed(model, request), expected, "{request} on {model}");
    }
}

#[test]
fn presets_plan_alike_from_text_and_from_values() {
    for model in Model::<Mips>::all() {
        assert!(model.presets().count() >= 5, "{model}");
        for preset in model.presets() {
            let text = model.plan(preset.name()).unwrap();
            let typed = model.plan_events(&[Event::preset(preset)][..]).unwrap();
            assert!(
                text.registers().eq(typed.registers()),
                "{preset} on {model}"
            );
        }
    }
}

#[test]
fn a_catalog_serves_only_its_own_models() {
    let served: Vec<_> = Model::<Mips>::all()
        .filter(|model| model.plan_with(catalogs::vr54xx(), "CYCLES").is_ok())
        .collect();
    assert_eq!(served, [mips::VR5432, mips::VR5500]);
}
