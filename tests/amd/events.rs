//! Names, unit masks, modifiers and raw codes.

use barepmu::PlanErrorKind::{self, *};
use barepmu::amd::{self, Amd, catalogs};
use barepmu::{Event, Levels, Model, Request};

use crate::selector_of;

fn encode(model: Model<Amd>, request: &str) -> Result<u64, PlanErrorKind> {
    let plan = model.plan(request).map_err(|error| error.kind())?;
    Ok(selector_of(&plan, 0))
}

#[test]
fn masks_follow_their_groups_and_defaults() {
    for (request, expected) in [
        ("HYPERTRANSPORT_LINK0:ALL", Ok(0x3_3ff6)),
        ("HYPERTRANSPORT_LINK0:ALL:SUBLINK_MASK", Ok(0x3_bff6)),
        ("HYPERTRANSPORT_LINK0:SUBLINK_MASK", Ok(0x3_bff6)),
        ("L3_CACHE_MISSES:READ_BLOCK_EXCLUSIVE", Ok(0x4_0003_f1e1)),
        (
            "DATA_CACHE_REFILLS:L2_SHARED:L2_OWNED:L2_SHARED",
            Ok(0x3_0a42),
        ),
        ("DATA_CACHE_REFILLS:0xa5", Ok(0x3_a542)),
        ("DATA_CACHE_REFILLS:ALL:L2_SHARED", Err(MaskCombination)),
        ("DATA_CACHE_REFILLS:0x1:L2_SHARED", Err(MaskCombination)),
        ("DATA_CACHE_REFILLS:0x100", Err(UnknownMask)),
        ("IBSOP_EVENT", Err(MaskRequired)),
        ("IBSOP_EVENT:0x1", Err(UnknownMask)),
    ] {
        assert_eq!(encode(amd::FAM10H_D, request), expected, "{request}");
    }
    assert_eq!(encode(amd::FAM10H_B, "IBSOP_EVENT:UOPS"), Err(Revision));
    assert_eq!(
        encode(amd::ZEN4, "UNC_L3_REQUESTS:0xff"),
        Ok(0x0300_c000_0000_ff04)
    );
}

#[test]
fn modifiers_set_their_bits_where_the_model_has_them() {
    for (model, request, expected) in [
        (amd::ZEN3, "cycles:u", Ok(0x1_0076)),
        (amd::ZEN3, "cycles:u=0", Ok(0x76)),
        (amd::ZEN3, "cycles:k:e:i:c=255", Ok(0xff86_0076)),
        (amd::ZEN3, "cycles:h", Ok(0x200_0003_0076)),
        (amd::ZEN3, "cycles:g:u", Ok(0x100_0001_0076)),
        (amd::ZEN3, "cycles:c=256", Err(Modifier)),
        (amd::ZEN3, "UNC_L3_REQUESTS:u", Err(Modifier)),
        (amd::FAM11H, "cycles:h", Err(Modifier)),
    ] {
        assert_eq!(encode(model, request), expected, "{request}");
    }
    let plan = amd::K7.plan(Request::new("cycles").default_levels(Levels::KERNEL));
    assert_eq!(selector_of(&plan.unwrap(), 0), 0x2_0076);
}

#[test]
fn text_from_libpfm_and_perf_works() {
    for (model, request, expected) in [
        (
            amd::FAM10H_B,
            "amd64_fam10h_barcelona::RETIRED_INSTRUCTIONS:k=1:u=0",
            Ok(0x2_00c0),
        ),
        (amd::FAM15H, "AMD64_FAM15H_NB::DRAM_ACCESSES:0x3", Ok(0x3e0)),
        (
            amd::ZEN3,
            "amd64_fam10h_barcelona::RETIRED_INSTRUCTIONS",
            Err(UnknownEvent),
        ),
        (amd::K8_E, "data_cache_refills.l2_shared", Ok(0x3_0242)),
        (amd::ZEN3, "r00c0", Ok(0x3_00c0)),
        (amd::ZEN3, "r20000038f:u", Ok(0x2_0001_038f)),
        (amd::ZEN3, "r0x5100c0", Ok(0x1_00c0)),
        (amd::ZEN3, "r028400c0:c=3:i=0", Ok(0x0307_00c0)),
        (amd::FAM15H, "r5301e0", Ok(0x1e0)),
        (amd::ZEN3, "r0800c0", Err(Invalid)),
        (amd::ZEN3, "rf000000ff", Err(Invalid)),
        (amd::K8_E, "r1000000c0", Err(Invalid)),
        (amd::FAM11H, "r200000000c0", Err(Invalid)),
        (amd::FAM15H, "r00a0", Err(Conflict)),
    ] {
        assert_eq!(encode(model, request), expected, "{request}");
    }
}

#[test]
fn the_data_fabric_has_wider_codes_on_zen() {
    for (model, request, expected) in [
        (amd::ZEN4, "r400000000700fe1f", Ok(0x700_fe1f)),
        (amd::ZEN5, "r4000003f0f00ffff", Ok(0x3f_0f00_ffff)),
        (amd::ZEN4, "r5800000000000007", Err(Invalid)),
        (amd::ZEN4, "r400000001000fe1f", Err(Invalid)),
        (amd::ZEN1, "r5800000100003807", Ok(0x1800_0001_0000_3807)),
        (amd::ZEN3, "r400000000700fe1f", Err(Invalid)),
        (amd::ZEN3, "r4000001000000007", Err(Invalid)),
        (amd::FAM16H, "r4800000000000007", Err(Invalid)),
    ] {
        assert_eq!(encode(model, request), expected, "{request}");
    }
    let typed = |model: Model<Amd>, code| {
        let plan = model.plan_events(&[amd::northbridge_event(code, 1)]);
        plan.ok().map(|plan| selector_of(&plan, 0))
    };
    assert_eq!(typed(amd::ZEN2, 0x2107), Some(0x1000_0001_0000_0107));
    assert_eq!(typed(amd::ZEN4, 0x2107), Some(0x21_0000_0107));
    assert_eq!(
        [typed(amd::ZEN4, 0x4000), typed(amd::FAM16H, 0x1000)],
        [None; 2]
    );
}

#[test]
fn the_l3_counts_all_that_a_code_does_not_narrow() {
    for (model, request, expected) in [
        (amd::ZEN4, "r8000000000003fac", Ok(0x0303_c000_0000_3fac)),
        (amd::ZEN5, "r8000000000003fad", Ok(0x0303_c000_0000_3fad)),
        (amd::ZEN4, "r8003000000003fac", Ok(0x0303_c000_0000_3fac)),
        (amd::ZEN4, "r8303c00000003fac", Ok(0x0303_c000_0000_3fac)),
        (amd::ZEN3, "r8000000000003fac", Ok(0x0300_c000_0000_3fac)),
        (amd::ZEN3, "r810208000000ff04", Ok(0x0102_0800_0000_ff04)),
        (amd::ZEN3, "r800008000000ff04", Ok(0x0300_4800_0000_ff04)),
        (amd::ZEN2, "r800100000000ff04", Ok(0xff01_0000_0000_ff04)),
        (amd::ZEN4, "r800800000000ff04", Err(Invalid)),
        (amd::FAM16H, "r800300000000017d", Err(Invalid)),
    ] {
        assert_eq!(encode(model, request), expected, "{request}");
    }
}

#[test]
fn typed_codes_are_checked_like_text() {
    let plan = |model: Model<Amd>, event| {
        let plan = model.plan_events(&[event]).map_err(|error| error.kind());
        plan.map(|plan| selector_of(&plan, 0))
    };
    assert_eq!(
        plan(amd::ZEN3, amd::core_event(0x1c7, 2)),
        Ok(0x1_0003_02c7)
    );
    assert_eq!(plan(amd::ZEN3, amd::core_event(0x1000, 0)), Err(Invalid));
    assert_eq!(plan(amd::FAM16H, amd::cache_event(0x7d, 1)), Ok(0x17d));
    assert_eq!(plan(amd::FAM15H, amd::cache_event(0x7d, 1)), Err(TooMany));
}

#[test]
fn a_preset_is_the_same_typed_by_name_and_by_formula() {
    for model in Model::<Amd>::all() {
        assert!(model.presets().count() >= 8);
        for preset in model.presets() {
            let formula: Vec<_> = model
                .formula(preset)
                .map(|term| term.label().to_string())
                .collect();
            let native = model.plan(&formula.join(",")).unwrap();
            let typed = model.plan_events(&[Event::preset(preset)]).unwrap();
            assert!(
                typed.registers().eq(native.registers()),
                "{preset} on {model}"
            );
            assert!(
                model
                    .plan(preset.name())
                    .unwrap()
                    .registers()
                    .eq(native.registers())
            );
        }
    }
}

#[test]
fn every_mask_that_a_query_lists_gives_its_bits() {
    for model in Model::<Amd>::all() {
        for event in model.events() {
            let shift = if event.name().starts_with("IBS") {
                0
            } else {
                8
            };
            for mask in event.masks() {
                let request = format!("{}:{}", event.name(), mask.name);
                match encode(model, &request) {
                    Ok(selector) => {
                        assert_eq!(selector >> shift & mask.code, mask.code, "{request}")
                    }
                    Err(kind) => {
                        assert_eq!(kind, MaskRequired, "{request}");
                        assert!(event.masks().any(|other| other.group != mask.group));
                    }
                }
            }
        }
    }
}

#[test]
fn a_catalog_serves_its_own_revisions_only() {
    assert!(amd::K8_G.plan_with(catalogs::k8(), "cycles").is_ok());
    assert!(amd::K7.plan_with(catalogs::k8(), "cycles").is_err());
    assert!(amd::FAM10H_B.plan_with(catalogs::k8(), "cycles").is_err());
    assert!(amd::K8_B.events().count() < amd::K8_G.events().count());
}
