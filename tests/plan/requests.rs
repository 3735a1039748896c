//! The syntax of requests, labels, and the wording of errors.

use barepmu::PlanErrorKind::{Invalid, Modifier, Period, TooMany, UnknownEvent};
use barepmu::amd::Amd;
use barepmu::power::{POWER6, POWER7, POWER8, POWER9, PPC970, catalogs};
use barepmu::{Event, Levels, Model, Preset, Request};

use crate::{labels, values};

fn fam10h() -> Model<Amd> {
    Model::from_id("fam10h-d").unwrap()
}

#[test]
fn text_as_people_type_it_gives_the_same_plan() {
    let clean = POWER9.plan("cycles:u:k,PM_INST_CMPL:u:k");
    assert!(clean.is_ok());
    for text in [
        " CYCLES:UK , pm_inst_cmpl : k : u ,",
        "\u{feff}cpu-cycles:uk\r\n\r\npower9::PM_INST_CMPL:ku\r\n",
        ",,CPU-cycles:u:u:k,,PM_INST_CMPL:uk",
        "{cycles,PM_INST_CMPL}:uk",
        " { cycles:u , PM_INST_CMPL:u, } :k ,{}",
        "{cycles}:uk,{PM_INST_CMPL:uk}",
    ] {
        assert_eq!(POWER9.plan(text), clean, "{text:?}");
    }
}

#[test]
fn malformed_text_is_invalid() {
    for text in [
        "",
        " , ",
        "{}",
        ":u",
        "cycles:",
        "cycles::u",
        "cycles:x",
        "cycles:u=1",
        "{cycles",
        "cycles}",
        "{{cycles}}",
        "cycles{branches}",
        "{cycles}branches",
        "{cycles}{branches}",
    ] {
        assert_eq!(POWER9.plan(text).unwrap_err().kind(), Invalid, "{text:?}");
    }
}

#[test]
fn limits_are_stated() {
    let error = POWER9.plan(&"cycles,".repeat(33)).unwrap_err();
    assert_eq!(
        (error.kind(), &*error.to_string()),
        (TooMany, "a request may have at most 32 events")
    );
    assert_eq!(POWER9.plan_events(&[Event::raw(0x1e); 33]), Err(error));
    let braced = |levels| POWER9.plan(&format!("{{cycles}}{}", ":u".repeat(levels)));
    assert!(braced(64).is_ok());
    assert!(braced(65).unwrap_err().to_string().contains("128 bytes"));
    assert!(POWER9.plan(&format!("{:4096}", "cycles")).is_ok());
    let error = POWER9.plan(&format!("{:4097}", "cycles")).unwrap_err();
    assert_eq!(error.to_string(), "a request may have at most 4096 bytes");
}

#[test]
fn errors_name_the_event_and_the_cause() {
    let message = |text: &str| POWER7.plan(text).unwrap_err().to_string();
    let split = "; split the request into several plans";
    assert_eq!(
        message("cycles,PM_CYCLES:u"),
        "`PM_CYCLES`: this model has no such event"
    );
    assert_eq!(
        message("ref-cycles"),
        "`ref-cycles`: this model cannot count this preset"
    );
    assert_eq!(message("r0x1e"), "`r0x1e`: this model takes no raw codes");
    assert_eq!(
        message("zen3::cycles"),
        "`zen3::cycles`: the prefix does not name this model"
    );
    assert_eq!(
        message("cycles:u:x"),
        "`cycles:x`: only privilege levels may follow an event"
    );
    assert_eq!(
        message(&"cycles,".repeat(7)),
        format!("too few counters: 7 needed, 6 free{split}")
    );
    assert_eq!(
        message("cycles:u,instructions"),
        format!(
            "`cycles:u` and `instructions`: up to POWER7 all counters count at the same privilege levels{split}"
        )
    );
    assert_eq!(
        message(&"X".repeat(99)),
        format!("`{}...`: this model has no such event", "X".repeat(61))
    );
}

#[test]
fn a_conflict_names_the_two_that_clash() {
    let error = POWER9
        .plan("cycles,PM_1FLOP_CMPL,instructions,PM_2FLOP_CMPL")
        .unwrap_err();
    assert_eq!((error.event(), error.other_event()), (Some(1), Some(3)));
    assert!(error.splitting_helps());
    assert!(
        error
            .to_string()
            .starts_with("`PM_1FLOP_CMPL` and `PM_2FLOP_CMPL`: they need the same PMC")
    );

    let error = PPC970.plan("cycles,PM_BRQ_FULL_CYC").unwrap_err();
    assert_eq!((error.event(), error.other_event()), (Some(1), None));
    assert!(!error.splitting_helps());
}

#[test]
fn positions_survive_splitting() {
    let error = POWER9
        .split("cycles,branches,{PM_1FLOP_CMPL,PM_2FLOP_CMPL}")
        .err()
        .unwrap();
    assert_eq!((error.event(), error.other_event()), (Some(2), Some(3)));
}

#[test]
fn labels_print_as_requests_and_pad() {
    let plan = POWER9.plan("CPU-CYCLES:U,pm_inst_cmpl,R400F6:hk").unwrap();
    assert_eq!(labels(&plan), "cycles:u,PM_INST_CMPL,r0x400f6:k:h");
    let label = plan.events().next().unwrap();
    assert_eq!(
        format!("{label:10}|{label:>10}|{label:*^11}"),
        "cycles:u  |  cycles:u|*cycles:u**"
    );

    let plan = fam10h()
        .plan("l2_cache_miss.data:instructions:c=0x10:u=0,L2_CACHE_MISS:0x3")
        .unwrap();
    assert_eq!(
        labels(&plan),
        "L2_CACHE_MISS:INSTRUCTIONS:DATA:u=0:c=16,L2_CACHE_MISS:0x3"
    );
}

#[test]
fn attributes_tell_like_events_apart() {
    let plan = POWER9.plan("cycles:u,cycles:k:u,r0x400f6").unwrap();
    let found = ["cpu-cycles", "cycles:uk", "r400F6", "cycles:k", "branches"]
        .map(|name| plan.position(name));
    assert_eq!(found, [Some(0), Some(1), Some(2), None, None]);

    let plan = fam10h()
        .plan("L2_CACHE_MISS:DATA:INSTRUCTIONS,L2_CACHE_MISS:DATA")
        .unwrap();
    assert_eq!(plan.position("l2_cache_miss:data"), Some(1));
}

#[test]
fn default_levels_apply_to_events_that_name_none() {
    let request =
        Request::new("cycles,instructions:k").default_levels(Levels::USER | Levels::EXCEPTION);
    let written = POWER9.plan("cycles:u,instructions:k").unwrap();
    assert_eq!(values(&POWER9.plan(request).unwrap()), values(&written));
    assert!(
        POWER9
            .plan(Request::new("cycles").default_levels(Levels::SUPERVISOR))
            .is_err()
    );

    // On AMD the letter of this level means an edge.
    let event = Event::preset(Preset::Cycles).levels(Levels::EXCEPTION);
    assert_eq!(fam10h().plan_events(&[event]).unwrap_err().kind(), Modifier);
}

#[test]
fn a_chosen_catalog_must_be_the_model_s() {
    assert_eq!(
        POWER9.plan_with(catalogs::power9(), "PM_CYC"),
        POWER9.plan("PM_CYC")
    );
    assert_eq!(
        POWER8
            .plan_with(catalogs::power9(), "PM_CYC")
            .unwrap_err()
            .kind(),
        Invalid
    );
    assert_eq!(
        POWER7.plan("PM_0INST_CLB_CYC").unwrap_err().kind(),
        UnknownEvent
    );
}

#[test]
fn periods_are_checked() {
    let plan = POWER9.plan("cycles,instructions").unwrap();
    let sampled = plan.with_period(1, 1 << 31).unwrap();
    let period = |event| sampled.placements(event).next().unwrap().period;
    assert_eq!([period(0), period(1)], [None, Some(1 << 31)]);

    let sum = PPC970.plan("fp-ops").unwrap();
    let limited = POWER6.plan("PM_RUN_CYC:ukh,PM_RUN_CYC:ukh").unwrap();
    for (plan, event, period) in [
        (plan, 0, 0),
        (plan, 0, (1 << 31) + 1),
        (plan, 2, 9),
        (sum, 0, 9),
        (limited, 1, 9),
    ] {
        assert_eq!(plan.with_period(event, period).unwrap_err().kind(), Period);
    }
    let shared = fam10h().plan("DRAM_ACCESSES_PAGE").unwrap();
    assert!(
        shared
            .with_period(0, 9)
            .unwrap_err()
            .to_string()
            .contains("share")
    );
}
