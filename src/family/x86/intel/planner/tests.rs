//! Parts that are not as their model usually is, and what the driver is handed.

use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features};
use crate::family::x86::intel::model::{Ack, Lbr, period_rule, quirks};
use crate::family::x86::intel::select::Select;
use crate::family::x86::intel::{self, Intel};
use crate::hal::{CounterSet, Identity};
use crate::plan::PlanErrorKind::{self, Conflict, Invalid, Revision, TooMany};
use crate::plan::{Model, Preset};

fn with(model: Model<Intel>, change: impl FnOnce(Features) -> Features) -> Model<Intel> {
    let features = change(Features::of(model.identity)).into_bits();
    Model::from_identity(Identity {
        features,
        ..model.identity
    })
}

fn without(model: Model<Intel>, missing: CounterSet) -> Model<Intel> {
    let counters = model.identity.counters - missing;
    Model::from_identity(Identity {
        counters,
        ..model.identity
    })
}

/// The selector of the one event in `text`.
fn selector(model: Model<Intel>, text: &str) -> Result<u64, PlanErrorKind> {
    let plan = model.plan(text).map_err(|error| error.kind())?;
    Ok(plan.placements(0).next().unwrap().selector.unwrap())
}

#[test]
fn words_go_by_slot_and_extra_values_fill_the_last() {
    let text = "cycles,OCR:0x10001,FRONTEND_RETIRED.DSB_MISS,OCR:0x10002:u,OCR:0x10001:k";
    let program = intel::SAPPHIRERAPIDS.plan(text).unwrap().program;
    let slots = program.slots().iter().zip(program.words).map(|(it, word)| {
        let select = Select::from_bits(word);
        (
            it.counter,
            select.register().into_bits(),
            select.extra_msr(),
            select.extra_place(),
        )
    });
    assert!(
        slots.eq([
            (0, 0x3_012a, 0x1a6, 0),
            (1, 0x3_01c6, 0x3f7, 1),
            (2, 0x1_012b, 0x1a7, 2),
            (3, 0x2_012a, 0x1a6, 0),
            (17, 0x3_003c, 0, 0),
        ]),
        "{program:x?}"
    );
    assert_eq!(program.words[15..], [0x10002, 0x11, 0x10001]);
    assert_eq!(program.cycles, 1 << 4);
}

#[test]
fn counters_and_extra_values_share_eighteen_words() {
    let counters = CounterSet::span(0, 16) | FIXED;
    let model = Model::<Intel>::from_identity(Identity {
        counters,
        ..intel::SAPPHIRERAPIDS.identity
    });
    let mut text =
        heapless::String::<200>::try_from("OCR:0x1,OCR:0x2,FRONTEND_RETIRED.DSB_MISS").unwrap();
    (0..12).for_each(|_| text.push_str(",branches").unwrap());
    assert!(model.plan(text.as_str()).is_ok());
    text.push_str(",branches").unwrap();
    assert_eq!(model.plan(text.as_str()).unwrap_err().kind(), TooMany);
}

#[test]
fn a_guest_lacks_what_its_hypervisor_hides() {
    let hide = |it: Features| {
        it.with_extra_msrs(false)
            .with_any_thread(false)
            .with_wide_selects(false)
    };
    for (model, text) in [
        (intel::SKYLAKE, "OFFCORE_RESPONSE:0x10001"),
        (intel::SKYLAKE, "FRONTEND_RETIRED.DSB_MISS"),
        (intel::SKYLAKE, "CPU_CLK_UNHALTED.THREAD_P_ANY"),
        (intel::SKYLAKE, "r20003c"),
        (intel::SAPPHIRERAPIDS, "INT_MISC.UNKNOWN_BRANCH_CYCLES"),
        (intel::LUNARLAKE_CORE, "r100000000c4"),
        (intel::LUNARLAKE_CORE, "r10010000c4"),
    ] {
        assert!(selector(model, text).is_ok(), "{text}");
        assert_eq!(selector(with(model, hide), text), Err(Revision), "{text}");
    }
    let guest = with(intel::SAPPHIRERAPIDS, hide);
    assert!(guest.event("OCR").is_none());
    let mut masks = guest.event("INT_MISC").unwrap().masks();
    assert!(masks.all(|mask| mask.name != "UNKNOWN_BRANCH_CYCLES"));
    assert!(
        guest
            .control_registers()
            .all(|it| !it.name.starts_with("OFFCORE"))
    );
}

#[test]
fn a_general_counter_stands_in_for_a_missing_fixed_one() {
    let slots = FIRST_FIXED + 3;
    let guest = without(intel::ICELAKE, CounterSet::only(slots));
    assert_eq!(selector(intel::ICELAKE, "TOPDOWN.SLOTS"), Ok(3));
    assert_eq!(selector(guest, "TOPDOWN.SLOTS"), Ok(0x3_01a4));
    assert_eq!(
        selector(intel::ICELAKE.with_busy(slots), "TOPDOWN.SLOTS"),
        Ok(0x3_01a4)
    );

    // Version 1 has none at all. Until Alder Lake no general event runs at the TSC's rate.
    let first = without(intel::INTEL_ARCH, FIXED);
    assert_eq!(selector(first, "cycles"), Ok(0x3_003c));
    assert_eq!(selector(first, "r0100"), Ok(0x3_00c0));
    assert_eq!(selector(first, "ref-cycles"), Err(Revision));
    assert!(first.presets().all(|preset| preset != Preset::RefCycles));
    let later = without(intel::ALDERLAKE_CORE, FIXED);
    assert_eq!(selector(later, "CPU_CLK_UNHALTED.REF_TSC"), Ok(0x3_013c));
    let busy = intel::SKYLAKE.with_busy(FIRST_FIXED + 2);
    assert_eq!(selector(busy, "ref-cycles"), Err(Conflict));
    assert_eq!(selector(intel::SKYLAKE, "r0400"), Err(Invalid));
}

#[test]
fn cpuid_takes_architectural_events_away() {
    let no_misses = |model| with(model, |it| it.with_absent(1 << 4));
    for model in [intel::INTEL_ARCH, intel::SKYLAKE] {
        for text in ["cache-misses", "LONGEST_LAT_CACHE.MISS", "r412e"] {
            assert_eq!(selector(no_misses(model), text), Err(Revision), "{text}");
        }
        assert_eq!(selector(no_misses(model), "cache-references"), Ok(0x3_4f2e));
    }
    // The later ones concern only a part that has no table.
    assert_eq!(
        selector(intel::INTEL_ARCH, "TOPDOWN.SLOTS_P"),
        Err(Revision)
    );
    assert_eq!(
        selector(no_misses(intel::INTEL_ARCH), "TOPDOWN.SLOTS_P"),
        Ok(0x3_01a4)
    );
    let icelake = with(intel::ICELAKE, |it| it.with_absent(0x1f80));
    assert_eq!(selector(icelake, "TOPDOWN.SLOTS_P"), Ok(0x3_01a4));
}

#[test]
fn a_nehalem_that_disowns_branch_misses_counts_executed_ones() {
    let disown = |model| with(model, |it| it.with_absent(1 << 6));
    assert_eq!(selector(intel::NEHALEM, "branch-misses"), Ok(0x3_00c5));
    for model in [intel::NEHALEM, intel::NEHALEM_EX].map(disown) {
        assert_eq!(selector(model, "branch-misses"), Ok(0x3_7f89));
        assert_eq!(
            model.plan_events(&[Preset::BranchMisses.into()]),
            model.plan("branch-misses")
        );
        assert_eq!(selector(model, "branches"), Ok(0x3_00c4));
    }
    assert_eq!(
        selector(disown(intel::WESTMERE), "branch-misses"),
        Err(Revision)
    );
}

#[test]
fn a_known_part_without_counters_takes_its_own_names() {
    let model = Model::<Intel>::from_identity(Identity {
        ticks_only: true,
        counters: CounterSet::EMPTY,
        features: 0,
        ..intel::SKYLAKE.identity
    });
    let plan = model.plan("cycles,OFFCORE_RESPONSE:0x10001,MEM_LOAD_RETIRED.L1_MISS:u");
    assert_eq!(plan.unwrap().events().count(), 3);
}

#[test]
fn the_driver_learns_each_models_quirks() {
    let of = |model: Model<Intel>| quirks(model.identity.id);
    let legacy = |depth, short_addresses, filter| Lbr::Legacy {
        depth,
        short_addresses,
        filter,
    };
    for (model, ack, lbr, min_period) in [
        (intel::INTEL_ARCH, Ack::Early, Lbr::None, 2),
        (intel::CORE2, Ack::Early, legacy(4, true, false), 2),
        (intel::NEHALEM, Ack::Early, legacy(16, false, true), 32),
        (intel::SILVERMONT, Ack::Early, legacy(8, true, true), 2),
        (intel::HASWELL_EP, Ack::Late, legacy(16, false, true), 32),
        (intel::ALDERLAKE_ATOM, Ack::Mid, Lbr::Architectural, 2),
    ] {
        let it = of(model);
        assert_eq!(
            (it.ack, it.lbr, it.min_period),
            (ack, lbr, min_period),
            "{model}"
        );
    }
    let hybrid = Model::all().filter(|&it| of(it).hybrid_core);
    assert!(hybrid.eq([intel::ALDERLAKE_CORE, intel::METEORLAKE_CORE]));
    assert!(
        of(intel::WESTMERE).primes && of(intel::IVYBRIDGE).leaks && !of(intel::BROADWELL).leaks
    );
    assert!(of(intel::CASCADELAKE).tsx_counter && of(intel::CORE2).hides_fixed);
    assert!(of(intel::NEHALEM).has_extra_msrs && !of(intel::CORE2).has_extra_msrs);
    let precise = |model: Model<Intel>| period_rule(model.identity.id, Select::from_bits(0x01c0));
    let rules = [intel::HASWELL, intel::BROADWELL, intel::SKYLAKE].map(precise);
    assert_eq!(rules, [(128, 1), (128, 64), (2, 1)]);
}
