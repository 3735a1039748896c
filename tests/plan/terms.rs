//! perf's terms and modifiers.

use barepmu::PlanErrorKind::*;
use barepmu::amd::{ZEN2, ZEN3, ZEN4};
use barepmu::intel::SKYLAKE;
use barepmu::mips::MIPS_74K;
use barepmu::power::{POWER7, POWER9};
use barepmu::{Family, Model, arm, riscv};

use crate::{counters, labels, values};

#[track_caller]
fn same<F: Family>(model: Model<F>, pairs: &[(&str, &str)]) {
    for (terms, plain) in pairs {
        let [terms, plain] = [terms, plain].map(|it| values(&model.plan(it).unwrap()));
        assert_eq!(terms, plain);
    }
}

#[test]
fn terms_make_the_code_that_perf_would() {
    same(
        ZEN3,
        &[
            (
                "cpu/event=0x1c0,umask=2,cmask=1,inv,edge=0/uH",
                "r1000002c0:u:h:i:c=1",
            ),
            (
                " CPU/ Event = 192 , /k:e, cycles",
                "instructions:k:e,cycles",
            ),
            ("cpu/ex_ret_cond,cmask=2/", "rd1:c=2"),
            ("cpu/ls_dispatch.ld_dispatch,umask=2/u", "r329:u"),
            (
                "{cpu/r76/,instructions/name=i/}:u",
                "cycles:u,instructions:u",
            ),
            ("ibs_op/cnt_ctl/", "IBSOP_EVENT:UOPS"),
        ],
    );
    same(POWER9, &[("cpu/pmc=4,pmcxsel=0xf6/kh", "r400f6:kh")]);
    same(POWER7, &[("cpu/cycles/u", "cycles:u")]);
    same(
        SKYLAKE,
        &[
            ("cpu/event=0xd1,umask=0x08/u", "MEM_LOAD_RETIRED.L1_MISS:u"),
            ("cpu/event=0x3c,any=1/", "CPU_CLK_UNHALTED.THREAD_ANY"),
            (
                "cpu/event=0xb7,umask=1,offcore_rsp=0x10001/",
                "OFFCORE_RESPONSE:0x10001",
            ),
        ],
    );
    same(arm::CORTEX_A53, &[("armv8_pmuv3_0/event=0x10/u", "r10:u")]);
    same(riscv::U74, &[("cpu/event=0x200/", "r200")]);
}

#[test]
fn another_kind_of_cores_pmu_is_refused() {
    let alder_lake = |text| {
        barepmu::intel::ALDERLAKE_CORE
            .plan(text)
            .map_err(|it| it.kind())
            .err()
    };
    assert_eq!(
        ["cpu_core/r3c/", "cpu_atom/r3c/"].map(alder_lake),
        [None, Some(UnknownEvent)]
    );
    let a53 = |text| arm::CORTEX_A53.plan(text).map_err(|it| it.kind()).err();
    let texts = [
        "armv8_cortex_a53/r11/h",
        "armv8_cortex_a72/r11/",
        "cpu/r11/H",
    ];
    assert_eq!(texts.map(a53), [None, Some(UnknownEvent), Some(Modifier)]);
}

#[test]
fn shared_counters_take_their_own_fields() {
    let selector = |model: Model<_>, text| values(&model.plan(text).unwrap())[0];
    assert_eq!(
        selector(ZEN2, "amd_l3/event=4,umask=1/"),
        0xff0f_0000_0000_0104
    );
    assert_eq!(
        selector(ZEN2, "amd_l3/event=4,threadmask=0xc0,slicemask=1/"),
        0xc001_0000_0000_0004
    );
    assert_eq!(
        selector(ZEN4, "amd_df/event=0x101f,umask=0x7fe/"),
        0x10_0700_fe1f
    );
}

#[test]
fn on_mips_bit_7_picks_the_odd_counters() {
    let plan = MIPS_74K.plan("cpu/config=0x97/u,cpu/config=0x17/").unwrap();
    assert_eq!(
        (counters(&plan), labels(&plan)),
        ("1,0".into(), "r0xe97:u,r0xe17".into())
    );
}

#[test]
fn a_name_is_the_label_and_a_period_is_set() {
    let long = "a_name_of_thirty_one_characters";
    let request = format!("ipc,cpu/event=0xc2,name='a.b',period=5000/u,cycles/name={long}/");
    let plan = ZEN3.plan(&request).unwrap();
    assert_eq!(labels(&plan), format!("a.b,{long},instructions,cycles"));
    assert_eq!(
        (plan.position("A.B"), plan.position(long)),
        (Some(0), Some(1))
    );
    let periods = [0, 1].map(|it| plan.placements(it).next().unwrap().period);
    assert_eq!(periods, [Some(5000), None]);
}

#[test]
fn names_survive_a_split_that_leaves_them_room() {
    let names = Vec::from_iter((0..9).map(|it| format!("the_long_name_of_event_number_{it}")));
    let request = Vec::from_iter(names.iter().map(|it| format!("cpu/r76,name={it}/")));
    assert_eq!(
        ZEN3.plan(&request[..5].join(",")).unwrap_err().kind(),
        TooMany
    );
    let request = request.join(",");
    let plans = Vec::from_iter(ZEN3.split(&request).unwrap().plans().map(|it| labels(&it)));
    assert_eq!((plans.len(), plans.join(",")), (3, names.join(",")));
}

#[test]
fn a_refusal_gives_the_reason_and_the_nearest_thing() {
    for (request, kind, words) in [
        ("cpu/event=0xc0", Invalid, "second slash"),
        ("cpu/event=0xc0,umask=0x100/", Invalid, "too wide"),
        ("cpu/event=0xc0,freq=99/", Invalid, "give `period`"),
        ("cpu/event=0xc0,bogus=1/", Invalid, "no such term"),
        ("cpu/name=x/", Invalid, "no event"),
        ("cpu/cycles,instructions/", Invalid, "two events"),
        ("cpu/r76,name=two words/", Invalid, "printable"),
        ("cpu/PAPI_BR_NTK,umask=1/", Invalid, "no single code"),
        ("cpu/event=0xc0,period=0/", Period, "shorter"),
        ("uncore_imc/event=1/", UnknownEvent, "no such PMU"),
        ("cpu/bogus/", UnknownEvent, "`bogus`"),
        ("cycles:upp", Modifier, "use IBS"),
        ("LS_DISPATCH:LD_DISPATCH:pp", Modifier, "use IBS"),
        ("cpu/event=0xc0/I", Modifier, "count a `Task`"),
        ("cycles:uD", Modifier, "braces"),
        ("ex_ret_cond:S", Modifier, "Linux"),
        ("amd_l3/event=4/u", Modifier, "does not take"),
        ("LS_DISPATCH:DP", UnknownMask, "no such unit mask"),
    ] {
        let error = ZEN3.plan(&format!("ipc,{request}")).unwrap_err();
        assert_eq!((error.kind(), error.event()), (kind, Some(1)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    let error = POWER9.plan("cycles:G").unwrap_err();
    assert!(error.kind() == Invalid && error.to_string().contains("VirtualPmu"));
    assert_eq!(
        POWER7.plan("cpu/event=0x1e/").unwrap_err().kind(),
        UnknownEvent
    );
}
