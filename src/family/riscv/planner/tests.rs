//! Planning for what a claim can find, which no public model has.

extern crate std;

use std::string::{String, ToString};
use std::vec::Vec;

use super::word_of;
use crate::family::riscv::features::{FIRMWARE, FIXED, Features, Scheme};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::Select;
use crate::family::riscv::{QEMU_VIRT, RISCV, Riscv, SBI, U74};
use crate::hal::CounterSet;
use crate::plan::PlanErrorKind::{Conflict, Period, Privilege, TooMany, UnknownEvent};
use crate::plan::{Levels, Model, Plan, PlanError, PlanErrorKind, Preset, Request};

fn probed(mut model: Model<Riscv>, change: impl Fn(Features) -> Features) -> Model<Riscv> {
    model.identity.features = change(Features::of(model.identity)).into_bits();
    model
}

fn with_counters(mut model: Model<Riscv>, counters: CounterSet) -> Model<Riscv> {
    model.identity.counters = counters;
    model
}

/// The counter and the word of the first event.
fn first(plan: Result<Plan<Riscv>, PlanError>) -> (usize, Select) {
    let program = plan.unwrap().program;
    let (slot, _) = program.terms(0).next().unwrap();
    (program.uses[slot].counter.into(), word_of(&program, slot))
}

fn refusal(plan: Result<Plan<Riscv>, PlanError>, kind: PlanErrorKind) -> String {
    let error = plan.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    error.to_string()
}

#[test]
fn the_codes_of_cycles_and_instructions_are_those_of_the_tables() {
    for (&chip, model) in Chip::ALL.iter().zip(Model::<Riscv>::all()) {
        let codes = [model.cycle_event(), model.instruction_event()];
        let codes = codes.map(|event| Some(event.unwrap().code()).filter(|&code| code != 0));
        assert_eq!(
            codes,
            [chip.cycles_code(), chip.instructions_code()],
            "{model}"
        );
    }
}

#[test]
fn an_event_with_a_presets_name_is_that_preset() {
    for model in Model::<Riscv>::all() {
        for event in model.events() {
            let Some(preset) = Preset::from_name(event.name()) else {
                continue;
            };
            let terms: Vec<_> = model.formula(preset).map(|it| it.event().code()).collect();
            assert_eq!(terms, [event.code()], "{model} {event:?}");
        }
    }
}

#[test]
fn the_word_says_whether_the_levels_are_the_drivers_to_choose() {
    let (counter, plain) = first(QEMU_VIRT.plan("cycles"));
    assert_eq!((counter, plain.code()), (0, 0));
    assert!(plain.default_levels() && plain.inhibits().machine());
    let levels = Levels::USER | Levels::KERNEL;
    for request in [
        "cycles:uk".into(),
        "cycles:g".into(),
        Request::new("cycles").default_levels(levels),
    ] {
        let (counter, word) = first(QEMU_VIRT.plan(request));
        assert_eq!((counter, word.default_levels()), (3, false));
    }
}

#[test]
fn a_kernel_in_machine_mode_counts_itself_by_default() {
    let model = probed(QEMU_VIRT, |it| it.with_machine(true));
    let inhibits = |text| first(model.plan(text)).1.inhibits();
    assert_eq!(inhibits("ITLB_READ_MISS").into_bits(), 0);
    assert!(inhibits("ITLB_READ_MISS:uk").machine());
}

#[test]
fn a_kernel_below_machine_mode_cannot_name_it() {
    let model = probed(QEMU_VIRT, |it| it.with_below_machine(true));
    for text in ["cycles:m", "cycles:km", "cycles:ukm", "ITLB_READ_MISS:ukm"] {
        assert!(refusal(model.plan(text), Privilege).contains("leave `m` out"));
    }

    let kernel = Request::new("cycles").default_levels(Levels::KERNEL | Levels::MACHINE);
    assert_eq!(first(model.plan(kernel)), first(model.plan("cycles:k")));
}

#[test]
fn filters_are_those_that_the_probe_found() {
    let fixed = probed(QEMU_VIRT, |it| it.with_fixed_filters(true));
    let plan = fixed.plan("cycles:u,instructions:k").unwrap();
    let registers: Vec<_> = plan
        .registers()
        .map(|it| (it.name, it.value >> 58))
        .collect();
    assert_eq!(
        registers,
        [("mcyclecfg", 0b11010), ("minstretcfg", 0b10101)]
    );
    let decoded = fixed.decode(plan.registers().map(|it| (it.address, it.value)));
    assert_eq!(decoded.selection(2).unwrap().to_string(), "INSTRUCTIONS:k");

    let none = probed(QEMU_VIRT, |it| it.with_filters(false));
    refusal(none.plan("ITLB_READ_MISS:u"), Privilege);
}

#[test]
fn an_unknown_hart_takes_raw_codes_on_the_counters_that_it_has() {
    let model = with_counters(RISCV, FIXED | CounterSet::only(7));
    let (counter, word) = first(model.plan("r0xff00000000001"));
    assert_eq!(
        (counter, word.code(), word.raw()),
        (7, 0xf_f000_0000_0001, false)
    );
    refusal(model.plan("r1,r2"), Conflict);
    refusal(model.plan("r1,r2,cycles,instructions"), TooMany);

    let interrupting = probed(model, |it| it.with_scheme(Scheme::Sscofpmf));
    let sampled = |text| interrupting.plan(text).unwrap().with_period(0, 1000);
    assert_eq!(first(sampled("r1")).0, 7);
    assert!(refusal(sampled("cycles"), Period).contains("timer profiler"));
}

#[test]
fn firmware_events_need_firmware_counters() {
    let model = with_counters(U74, U74.identity.counters - FIRMWARE);
    assert!(refusal(model.plan("FW_SET_TIMER"), UnknownEvent).contains("SBI"));
    assert!(model.events().all(|event| !event.name().starts_with("FW_")));
}

#[test]
fn a_raw_code_is_no_repeat_of_the_sbi_event_with_its_number() {
    let model = probed(SBI, |it| it.with_single_use(true));
    assert!(model.plan("branches,r5").is_ok());
    refusal(model.plan("branches,branches:u"), Conflict);
}

#[test]
fn a_period_leaves_the_program_as_if_it_had_been_planned_there() {
    let text = "cycles,instructions,ITLB_READ_MISS,FW_SET_TIMER";
    let before = QEMU_VIRT.plan(text).unwrap();
    let moved = before
        .with_period(2, 30)
        .unwrap()
        .with_period(0, 10)
        .unwrap();
    let program = moved.program;
    let slots: Vec<_> = program
        .slots()
        .iter()
        .map(|it| (it.counter, it.event))
        .collect();
    assert_eq!(slots, [(2, 1), (3, 2), (4, 0), (19, 3)]);
    assert!(program.is_consistent());
    assert!(program.periods().eq([(1, 30), (2, 10)]));
    assert!(
        (0..4)
            .map(|slot| word_of(&program, slot).code())
            .eq([0, 0x10021, 1, 0xf0005])
    );
    assert_eq!(program.cycles, 1 << 2);

    let there = QEMU_VIRT
        .with_busy(0)
        .plan("ITLB_READ_MISS,cycles")
        .unwrap();
    let here = QEMU_VIRT.plan("ITLB_READ_MISS,cycles").unwrap();
    assert_eq!(
        here.with_period(1, 10).unwrap().program,
        there.with_period(1, 10).unwrap().program
    );
}
