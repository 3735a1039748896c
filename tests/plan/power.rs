//! POWER's rules, against register values worked out from the fields of the manuals.

use barepmu::PlanErrorKind::{Conflict, Invalid, Privilege, Revision};
use barepmu::power::{
    POWER4, POWER5, POWER5_PLUS_PLUS, POWER6, POWER7, POWER8, POWER9, POWER10, PPC970, Power,
};
use barepmu::{Model, Plan, PlanErrorKind, Register};

use crate::{counters, values};

fn plan(model: Model<Power>, text: &str) -> Plan<Power> {
    model.plan(text).unwrap()
}

fn refusal(model: Model<Power>, text: &str) -> PlanErrorKind {
    model.plan(text).unwrap_err().kind()
}

#[test]
fn every_model_counts_cycles_and_instructions_together() {
    for model in Model::<Power>::all() {
        assert_eq!(plan(model, "cycles,instructions").events().count(), 2);
    }
}

#[test]
fn every_group_can_be_planned_whole() {
    let mut groups = 0;
    for model in Model::<Power>::all() {
        for group in model.groups() {
            let text: String = group
                .events()
                .map(|event| format!("{}:ukh,", event.name()))
                .collect();
            assert!(model.plan(&text).is_ok(), "{model}: {group:?}");
            let first = group.events().next().unwrap();
            assert!(first.groups().any(|own| own.number() == group.number()));
            groups += 1;
        }
    }
    assert_eq!(groups, 63 + 42 + 51 + 145 + 2 * 188 + 198 + 252);
    let first = POWER7.groups().next().unwrap();
    assert_eq!(first.name(), "pm_utilization");
    assert!(first.registers().map(|it| it.value).eq([0, 0x1ef4_f202, 0]));
}

#[test]
fn unused_selectors_are_off() {
    let cycles = plan(POWER7, "PM_CYC:u");
    assert_eq!(values(&cycles), [0x4000_0001, 0x1e00_0000, 0]);
    assert_eq!(cycles.placements(0).next().unwrap().selector, Some(0x1e));
    // Off is 8 on a 970. POWER4's copy of PMC8's low bit, 0x20000 in MMCRA, goes with its selector.
    assert_eq!(
        values(&plan(PPC970, "PM_CYC:ukh")),
        [0x81e, 0x4210_8420, 0x2000]
    );
    assert_eq!(values(&plan(POWER4, "PM_CYC:ukh")), [0xe, 0, 0x2000]);
}

#[test]
fn pmc5_and_pmc6_are_frozen_when_unused() {
    assert_eq!(values(&plan(POWER5, "PM_CYC:ukh"))[0], 0x10);
    assert_eq!(values(&plan(POWER5, "PM_INST_CMPL:ukh"))[0], 0);
    assert_eq!(values(&plan(POWER9, "r0x1e"))[0], 0x10);
    assert_eq!(values(&plan(POWER10, "r0x600f4"))[0], 0x100);
}

#[test]
fn limited_counters_need_every_level() {
    for model in [POWER5_PLUS_PLUS, POWER6] {
        assert_eq!(
            refusal(model, "PM_RUN_CYC,PM_RUN_CYC,PM_CYC,PM_INST_DISP"),
            Privilege
        );
        assert_eq!(counters(&plan(model, "{PM_RUN_CYC,PM_RUN_CYC}:ukh")), "1,6");
    }
}

#[test]
fn levels_are_per_counter_from_power8() {
    assert_eq!(refusal(POWER7, "cycles:u,instructions:k"), Privilege);
    let mmcr2 = values(&plan(POWER9, "r0x1001e:u,r0x20002:kh"))[3];
    assert_eq!(mmcr2, 1 << 63 | 1 << 57 | 1 << 53);
}

#[test]
fn alternatives_make_room() {
    assert_eq!(counters(&plan(POWER9, "r0x200f2,r0x200f2")), "2,3");
    assert_eq!(refusal(POWER9, "r0x200f2,r0x200f2,r0x200f2"), Conflict);
    assert_eq!(counters(&plan(POWER9.with_busy(1), "r0x200f2")), "3");
    assert_eq!(
        POWER10.event("PM_CYC").unwrap().alternative_code(),
        Some(0x1e)
    );
}

#[test]
fn shared_fields_must_agree() {
    for (model, text) in [
        (POWER8, "r0x10101e0,r0x20201e0"),
        (POWER9, "r0x11001e,r0x22001e"),
        (POWER9, "r0x16880"),
        (POWER10, "r0x1001e,r0x2021e"),
    ] {
        assert_eq!(refusal(model, text), Conflict, "{text}");
    }
    assert_eq!(counters(&plan(POWER9, "r0x16880,r0x46880")), "1,4");
}

#[test]
fn reserved_codes_are_invalid() {
    for text in [
        "r0x5001e",
        "r0x7001e",
        "r0x300001e",
        "r0xf0000001e",
        "r0x800000000000001e",
    ] {
        assert_eq!(refusal(POWER9, text), Invalid, "{text}");
    }
}

#[test]
fn early_power9_revisions_block_events() {
    let on = |pvr| Model::from_pvr(pvr).unwrap();
    assert_eq!(refusal(on(0x004e_1201), "PM_MRK_ST_DONE_L2"), Revision);
    assert_eq!(refusal(on(0x004e_1201), "r0x10134"), Revision);
    assert!(on(0x004e_1203).plan("r0x10134").is_ok());
    assert!(
        on(0x004e_2201).plan("r0x10134").is_ok(),
        "the scale-up chip blocks none"
    );
}

#[test]
fn a_dump_with_pmcc_3_has_pmc6_counting_through_every_freeze() {
    let pmc6 = |mmcr0| {
        let decoded = POWER9.decode([(Register::Spr(795), mmcr0)]);
        decoded.selection(5).unwrap().state()
    };
    assert_eq!(pmc6(0x800c_0010), pmc6(0));
    assert_ne!(pmc6(0x8008_0010), pmc6(0));
}
