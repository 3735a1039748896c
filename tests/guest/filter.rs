//! Allow and deny lists.

use barepmu::amd::{Amd, K8_F, ZEN2, ZEN3};
use barepmu::guest::{Mode, Obstacle, Policy};
use barepmu::power::POWER7;
use barepmu::{Family, Model, PlanErrorKind, Pmu};
use barepmu_sim::{AmdChip, MipsChip, PowerChip, Simulator, Work};

use crate::amd::{CYCLES, INSTRUCTIONS, count, legacy_count, legacy_select, select};
use crate::nested::Trapped;
use crate::rig::{self, Host, Kernel, World, stalled};
use crate::{mips, on_every_chip, power};

#[test]
fn no_mask_modifier_or_dropped_bit_escapes_a_deny_list() {
    let mut host = rig::amd(AmdChip::K8_F);
    host.policy.deny(K8_F, "instructions").unwrap();
    for disguise in [0, 0xff00, 1 << 18, 1 << 23 | 1 << 24, 1 << 32, 1 << 41] {
        let mut guest = host.guest();
        guest.set(legacy_select(2), INSTRUCTIONS | disguise);
        guest.set(legacy_select(3), CYCLES);
        host.run_guest(&mut guest, 10);
        assert_eq!([2, 3].map(|it| guest.get(legacy_count(it))), [0, 10]);
        assert_eq!(stalled(&guest), [(2, Obstacle::Filtered)]);
    }
}

#[test]
fn an_allow_list_compares_all_twelve_event_bits() {
    let mut host = rig::amd(AmdChip::ZEN3);
    host.policy
        .allow(ZEN3, " Cycles ,,\r\n r1000000c7\r\n")
        .unwrap();
    let mut guest = host.guest();
    for (counter, value) in (0..).zip([CYCLES, CYCLES | 1 << 32, 0x43_00c7, 0x1_0043_00c7]) {
        guest.set(select(counter), value);
    }
    host.run_guest(&mut guest, 10);
    assert_eq!(stalled(&guest), [1, 2].map(|it| (it, Obstacle::Filtered)));
}

#[test]
fn an_empty_allow_list_and_another_models_list_admit_nothing() {
    let (mut empty, mut foreign) = (Policy::new(), Policy::new());
    empty.allow(ZEN3, "").unwrap();
    foreign.deny(ZEN2, "instructions").unwrap();
    for policy in [empty, foreign] {
        let host = Host {
            policy,
            ..rig::amd(AmdChip::ZEN3)
        };
        let mut guest = host.guest();
        guest.set(select(0), CYCLES);
        host.run_guest(&mut guest, 10);
        assert_eq!(guest.get(count(0)), 0);
    }
}

#[test]
fn every_power_encoding_of_cycles_is_denied() {
    // The plain one, with the edge bit, with a stray unit, and two that have PMCs of their own.
    let encodings = [0x1e1e_1e1e, 0x1f1f_1f1f, 0x1111_0000_1e1e_1e1e, 0xf0f4_1e1e];
    for chip in [PowerChip::POWER8, PowerChip::POWER9, PowerChip::POWER10] {
        let mut host = rig::power(chip);
        let model = host.pmu().model();
        host.policy.deny(model, "cycles").unwrap();
        for mmcr1 in encodings {
            let mut guest = host.guest();
            guest.set(power::MMCR1, mmcr1);
            guest.set(power::MMCR0, 0);
            host.run_guest(&mut guest, 10);
            assert_eq!(
                stalled(&guest),
                [0, 1, 2, 3, 5].map(|it| (it, Obstacle::Filtered))
            );
            assert_eq!([5, 6].map(|it| guest.get(power::pmc(it))), [10, 0]);
        }
    }
}

#[test]
fn up_to_power7_an_allowed_selector_is_refused_under_another_events_buses() {
    let mut host = rig::power(PowerChip::POWER7);
    let model = host.pmu().model();
    host.policy.allow(model, "PM_BR_PRED").unwrap();
    let group = model.event("PM_BR_PRED").unwrap().groups().next().unwrap();
    let counter = group
        .events()
        .position(|event| event.name() == "PM_BR_PRED")
        .unwrap();
    let mmcr1 = group.registers().nth(1).unwrap().value;
    for (buses, admitted) in [(0, true), (0x1111 << 48, false)] {
        let mut guest = host.guest();
        guest.set(power::MMCR1, mmcr1 ^ buses);
        guest.set(power::MMCR0, 0);
        host.run_guest(&mut guest, 10);
        assert_eq!(
            !stalled(&guest).contains(&(counter, Obstacle::Filtered)),
            admitted
        );
    }
}

#[test]
fn a_bus_event_is_denied_under_the_selector_of_either_pair_of_pmcs() {
    for (chip, event, selectors) in [
        (PowerChip::POWER6, "PM_BR_PRED_CR", 0xa2a2_8282),
        (PowerChip::POWER5_PLUS, "PM_FPU0_FMA", 0x8282_a2a2),
        (
            PowerChip::POWER5_PLUS_PLUS,
            "PM_FPU0_FRSP_FCONV",
            0xa2a2_8282,
        ),
    ] {
        let mut host = rig::power(chip);
        let model = host.pmu().model();
        host.policy.deny(model, event).unwrap();
        // With the pairs' selectors exchanged, they are other events.
        for (mmcr1, denied) in [(selectors, 4), (selectors ^ 0x2020_2020, 0)] {
            let mut guest = host.guest();
            guest.set(power::MMCR1, mmcr1);
            guest.set(power::MMCR0, 0);
            host.run_guest(&mut guest, 10);
            let filtered = Vec::from_iter((0..denied).map(|it| (it, Obstacle::Filtered)));
            assert_eq!(stalled(&guest), filtered, "{event}");
        }
    }
}

#[test]
fn a_mips_event_is_denied_under_its_code_on_each_counter() {
    let mut host = rig::mips(MipsChip::MIPS_5KC);
    let model = host.pmu().model();
    host.policy.deny(model, "INSNS_EXECED").unwrap();
    for code in 0..1024 {
        let mut guest = host.guest();
        (0..2).for_each(|counter| guest.set(mips::control(counter), mips::KERNEL | code << 5));
        host.stay(&mut guest, Mode::KERNEL, |sim| sim.run(Work::new(10, 7)));
        let expected = if code % 16 == 0 { 10 } else { 0 };
        assert_eq!(
            [0, 1].map(|it| guest.get(mips::count(it))),
            [expected; 2],
            "{code:#x}"
        );
    }
}

#[test]
fn on_every_model_a_list_decides_on_each_preset_as_a_guest_plans_it() {
    fn test<S: World>(mut host: Host<S>) {
        let model = host.pmu().model();
        let states: Vec<_> = (model.presets())
            .filter_map(|preset| {
                let cpu = Trapped::cpu(&host, host.guest());
                let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
                let plan = pmu.model().plan(preset.name()).ok()?;
                let placed: Vec<usize> = plan
                    .placements(0)
                    .filter_map(|it| it.weight.and(Some(it.counter.number)))
                    .collect();
                let in_core =
                    |it: barepmu::Placement| it.counter.rdpmc.is_none_or(|index| index < 6);
                plan.placements(0)
                    .all(in_core)
                    .then(|| pmu.start(&plan).unwrap())?;
                Some((
                    preset.name(),
                    placed,
                    cpu.registers().guest.borrow().clone(),
                ))
            })
            .collect();
        assert!(!states.is_empty());
        for (name, placed, mut guest) in states {
            for allowed in [true, false] {
                let edit = if allowed { Policy::allow } else { Policy::deny };
                host.policy = Policy::new();
                edit(&mut host.policy, model, name)
                    .unwrap_or_else(|error| panic!("{model:?}: {error}"));
                host.run_guest(&mut guest, 1);
                let filtered =
                    |&counter: &usize| stalled(&guest).contains(&(counter, Obstacle::Filtered));
                assert!(
                    placed.iter().all(|it| filtered(it) != allowed),
                    "{model:?} {name} {allowed}"
                );
            }
        }
    }
    on_every_chip!(test);
}

#[test]
fn a_name_of_perfs_denies_the_event_that_a_plan_counts_for_it() {
    let mut host = rig::amd(AmdChip::ZEN3);
    host.policy.deny(ZEN3, "ex_ret_instr").unwrap();
    let mut guest = host.guest();
    guest.set(select(0), INSTRUCTIONS);
    guest.set(select(1), CYCLES);
    host.run_guest(&mut guest, 10);
    assert_eq!(stalled(&guest), [(0, Obstacle::Filtered)]);
}

/// What an allow list of `events` holds, or why there is no such list.
fn list_of<F: Family>(model: Model<F>, events: &str) -> Result<String, PlanErrorKind> {
    let mut policy = Policy::new();
    policy.allow(model, events).map_err(|it| it.kind())?;
    Ok(format!("{policy:?}"))
}

#[test]
fn a_list_takes_each_spelling_that_a_request_does() {
    for (written, meant) in [
        ("PAPI_TOT_CYC", "PM_RUN_CYC"),
        ("cpu-cycles", "cycles"),
        ("l1d-read-miss", "L1-dcache-load-misses"),
    ] {
        assert_eq!(
            list_of(POWER7, written),
            Ok(list_of(POWER7, meant).unwrap()),
            "{written}"
        );
    }
}

#[test]
fn on_every_model_a_list_takes_an_alias_for_the_events_that_it_adds_up() {
    fn test<F: Family>() -> usize {
        let mut listed = 0;
        for model in Model::<F>::all() {
            for alias in model.aliases() {
                let name = alias.label().to_string();
                if name.contains('.') || model.event(&name).is_some() {
                    continue;
                }
                let terms: Vec<_> = alias.terms().map(|(_, event)| event).collect();
                let list = list_of(model, &name);
                assert_eq!(list, list_of(model, &terms.join(",")), "{model} {name}");
                listed += usize::from(list.is_ok());
            }
        }
        listed
    }
    assert!(!barepmu::map_families!(F => test::<F>()).contains(&0));
}

#[test]
fn a_bad_list_names_its_fault_and_changes_nothing() {
    let mut policy = Policy::<Amd>::new();
    policy.allow(ZEN3, "cycles").unwrap();
    let before = format!("{policy:?}");
    let many: String = (0..100).map(|code| format!("r{code:x},")).collect();
    let cases = [
        (
            "instructions,nonsense",
            PlanErrorKind::UnknownEvent,
            "nonsense",
        ),
        (
            "instructions,cycles:u",
            PlanErrorKind::Invalid,
            "whole events",
        ),
        (
            "UNC_L3_REQUESTS",
            PlanErrorKind::UnknownEvent,
            "no guest's counter",
        ),
        (&many, PlanErrorKind::TooMany, "64 encodings"),
        (&",".repeat(5000), PlanErrorKind::Invalid, "4096 bytes"),
    ];
    for (events, kind, words) in cases {
        let error = policy.allow(ZEN3, events).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().contains(words),
            "{error}"
        );
    }
    assert!(policy.deny(ZEN3, "branches").is_err() && policy.allow(ZEN2, "branches").is_err());
    assert_eq!(format!("{policy:?}"), before);
}
