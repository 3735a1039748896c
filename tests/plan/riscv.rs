//! RISC-V's own rules.

use barepmu::PlanErrorKind::{self, *};
use barepmu::riscv::*;
use barepmu::{Event, Levels, Model, Plan, Preset, Register};

use crate::{counters, labels, values};

const MINH: u64 = 1 << 62;
const SINH: u64 = 1 << 61;
const UINH: u64 = 1 << 60;
const VSINH: u64 = 1 << 59;
const VUINH: u64 = 1 << 58;

fn selector(model: Model<Riscv>, text: &str) -> u64 {
    let plan = model.plan(text).unwrap();
    let placement = plan.placements(0).next().unwrap();
    placement.selector.unwrap()
}

fn decoded(plan: &Plan<Riscv>) -> String {
    let registers = plan.registers().map(|it| (it.address, it.value));
    plan.model().decode(registers).to_string()
}

#[test]
fn harts_are_told_apart_by_three_ids() {
    const OWN: u64 = 1 << 63;
    for (ids, model) in [
        ([0, 42, 0xa_0002], QEMU_VIRT),
        ([0x489, OWN | 7, 0], U74),
        ([0x489, OWN | 0x307, 0x0823_0101], BULLET_07),
        ([0x489, OWN | 0x307, 0x0d23_0101], BULLET_0D),
        ([0x489, OWN | 0x307, 0x0923_0101], RISCV),
        ([0x489, OWN | 0x108, 0x0923_0101], P650),
        ([0x489, 7, 0], RISCV),
        ([0x5b7, 0, 0], C9XX),
        ([0x5b7, 0, 1], RISCV),
    ] {
        let detected = |sbi| Model::from_hart_ids(ids[0], ids[1], ids[2], sbi);
        assert_eq!(detected(false), model);
        assert_eq!(detected(true), if model == RISCV { SBI } else { model });
    }
}

#[test]
fn cycles_and_instructions_keep_to_their_own_counters_where_those_serve() {
    for (model, text, expected) in [
        (P650, "branches,instructions,cycles", "3,2,0"),
        (P650, "cycles:u,cycles,cycles", "3,0,4"),
        (P650.with_busy(0), "cycles", "3"),
        (AX45, "cycles:u", "0"),
        (C906, "l1d-misses,r3", "15+17,5"),
        (U74, "FW_IPI_SENT,cycles,FW_SET_TIMER", "fw0,0,fw1"),
    ] {
        assert_eq!(counters(&model.plan(text).unwrap()), expected, "{text}");
    }
}

#[test]
fn levels_become_inhibits() {
    for (letters, inhibits) in [
        ("", MINH),
        (":u", MINH | SINH | VSINH),
        (":m", SINH | UINH | VSINH | VUINH),
        (":ukm", 0),
        (":g", MINH | SINH | UINH),
        (":k:h", MINH | UINH | VSINH | VUINH),
        (":g:h", MINH),
    ] {
        assert_eq!(
            selector(P550, &format!("r0x102{letters}")),
            inhibits | 0x102,
            "{letters}"
        );
    }
    assert_eq!(selector(X60, "r7:u"), MINH | SINH | 7);
    assert_eq!(selector(U74, "r7"), 7);
    assert_eq!(selector(SBI, "r7:ukm"), 1 << 56 | 7);
}

#[test]
fn machine_mode_is_a_level_of_this_family_alone() {
    let event = Event::preset(Preset::Cycles).levels(Levels::MACHINE);
    let plan = AX45.plan_events(&[event]).unwrap();
    assert_eq!(Ok(plan), AX45.plan("cycles:M"));
    assert_eq!(
        labels(&AX45.plan("cycles:m=0:u,r0x10:mk").unwrap()),
        "cycles:u:m=0,r0x10:k:m"
    );
    assert_eq!(plan.position("cycles:m"), Some(0));
    assert_eq!(plan.position("cycles:k"), None);
    let elsewhere = barepmu::amd::ZEN3.plan_events(&[event]);
    assert_eq!(elsewhere.unwrap_err().kind(), Modifier);
}

#[test]
fn each_refusal_names_its_cause() {
    let firmware = "FW_IPI_SENT,".repeat(14);
    let cases: [(_, _, PlanErrorKind, _); 11] = [
        (U74, "cycles:u", Privilege, "can leave a mode out"),
        (U74, "r0", Invalid, "counts nothing"),
        (U74, "r4000000", Invalid, "does not fit"),
        (C906, "r8", Invalid, "no event with this code"),
        (QEMU_VIRT, "rf0005", Invalid, "no event with this code"),
        (RISCV, "r1", Invalid, "needs a programmable counter"),
        (RISCV, "FW_SET_TIMER", UnknownEvent, "through the SBI"),
        (U74, "FW_SET_TIMER:k", Modifier, "does not take"),
        (U74, "r1,r2,r3,r4,r5", TooMany, "counters: 5 needed, 4 free"),
        (
            U74,
            firmware.as_str(),
            TooMany,
            "firmware counters: 14 needed, 13 free",
        ),
        (
            QEMU_VIRT,
            "cycles:u,cycles:k",
            Conflict,
            "`cycles:u` and `cycles:k`: this hart",
        ),
    ];
    for (model, text, kind, cause) in cases {
        let error = model.plan(text).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().contains(cause),
            "{text}: {error:?}"
        );
    }
}

#[test]
fn a_period_moves_an_event_only_if_its_counter_cannot_interrupt() {
    let sampled = |model: Model<Riscv>| {
        let plan = model.plan("cycles,instructions,branches").unwrap();
        plan.with_period(0, 10_000).unwrap()
    };
    assert_eq!(counters(&sampled(C9XX)), "0,2,3");
    assert_eq!(counters(&sampled(AX45)), "0,2,3");
    let plan = sampled(P650).with_period(1, 500).unwrap();
    assert_eq!(
        (counters(&plan), labels(&plan)),
        ("4,5,3".into(), "cycles,instructions,branches".into())
    );
    assert_eq!(
        values(&plan),
        [0x4000, 0x165, 0x265].map(|code| MINH | code)
    );
    let periods = (0..3).map(|event| plan.placements(event).next().unwrap().period);
    assert!(periods.eq([Some(10_000), Some(500), None]));
}

#[test]
fn a_period_that_cannot_interrupt_is_refused_with_a_way_out() {
    for (model, text, way_out) in [
        (RISCV, "cycles", "lacks Sscofpmf; use the timer profiler"),
        (U74, "branches", "lacks Sscofpmf; use the timer profiler"),
        (
            P550,
            "cycles",
            "no code for it on one that can; use the timer profiler",
        ),
        (
            SBI,
            "FW_SET_TIMER",
            "never interrupt; use the timer profiler",
        ),
        (BULLET_07, "cycles,r1,r2", "leave an event out"),
        (QEMU_VIRT, "cycles,cycles:u", "the repeat"),
    ] {
        let error = model.plan(text).unwrap().with_period(0, 1000).unwrap_err();
        assert!(
            error.kind() == Period && error.to_string().contains(way_out),
            "{error:?}"
        );
    }
}

#[test]
fn registers_decode_to_their_events_and_levels() {
    assert_eq!(
        decoded(&P550.plan("DTLB_MISS:k:g,r0x777:u:m,ITLB_MISS:u=0").unwrap()),
        "counter 3 (enabled): DTLB_MISS:k:g\ncounter 4 (enabled): r0x777:u:m\n\
         counter 5 (stopped): ITLB_MISS:u=0:k=0:m=0"
    );
    let idle = U74.decode([(Register::Csr(0x323), 0), (Register::Csr(0x324), 0x102)]);
    assert_eq!(
        idle.to_string(),
        "counter 3 (unused): nothing\ncounter 4 (enabled): ICACHE_MISS"
    );
}

#[test]
fn andes_keeps_the_levels_in_three_masks() {
    let plan = AX45.plan("instructions:u,icache_miss:km").unwrap();
    let registers = plan.registers().map(|it| (it.name, it.value));
    assert!(registers.eq([
        ("mhpmevent3", 0x31),
        ("mcountermask_m", 1 << 2),
        ("mcountermask_s", 1 << 2),
        ("mcountermask_u", 1 << 3),
    ]));
    assert!(
        decoded(&plan)
            .ends_with("INSTRUCTIONS:u or inst_count:u\ncounter 3 (enabled): icache_miss:k:m")
    );
}

#[test]
fn a_catalog_serves_its_own_model() {
    let text = "cache-misses,INST_FP";
    assert_eq!(
        C920V2.plan_with(catalogs::c920v2(), text),
        C920V2.plan(text)
    );
    assert_eq!(C9XX.plan(text).unwrap_err().kind(), UnknownEvent);
    assert_eq!(
        C9XX.plan_with(catalogs::u74(), "cycles")
            .unwrap_err()
            .kind(),
        Invalid
    );
}

#[test]
fn the_narrowest_counter_sets_the_interval_of_ticks() {
    let interval = |text| U74.plan(text).unwrap().tick_interval();
    assert_eq!(interval("cycles") >> 24, interval("cycles,branches"));
}
