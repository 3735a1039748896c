//! A chosen mix of stalls gives the chosen shares, in one plan and under rotation.

use barepmu::{Metric, PlanErrorKind, Quality, Rotation};
use barepmu_sim::{
    AmdChip, AmdSim, ArmChip, ArmSim, IntelChip, IntelSim, PowerChip, PowerSim, Simulator, Work,
};

use crate::Machine;

/// Each round has a thousand cycles.
fn machine<S: Simulator>(sim: S, events: &[(&str, u64)]) -> Machine<S> {
    Machine::new(sim, Work::new(1000, 500), events)
}

/// In percent, which must add up.
#[track_caller]
fn assert_shares(metrics: impl Iterator<Item = Metric>, expected: &[u64]) {
    let shares = Vec::from_iter(metrics.filter_map(|it| Some(it.share?.millionths())));
    assert_eq!(
        shares,
        Vec::from_iter(expected.iter().map(|it| it * 10_000))
    );
    assert_eq!(expected.iter().sum::<u64>(), 100);
}

#[track_caller]
fn check<S: Simulator>(machine: &Machine<S>, set: &str, expected: &[u64], last_line: &str) {
    let (pmu, model) = (machine.pmu, machine.pmu.model());
    if let Ok(plan) = model.plan(set) {
        let (_, counts) = pmu.measure(&plan, || machine.run()).unwrap();
        assert_shares(counts.metrics(), expected);
        assert!(counts.metrics().all(|it| it.quality == Quality::Exact));
        assert_eq!(
            counts.to_string().lines().last(),
            Some(last_line),
            "{counts}"
        );
    }

    // Beside enough other events it must take turns.
    let request = format!("{set},stat{}", ",branches".repeat(6));
    let (split, rotation) = (
        model.split(&request).unwrap(),
        Box::leak(Box::new(Rotation::<16, _>::new())),
    );
    rotation.assign(&split).unwrap();
    pmu.start_rotation(rotation).unwrap();
    for _ in 0..3 * split.len() + 1 {
        machine.run();
        unsafe { machine.cpu.tick() };
    }
    pmu.stop_rotation().unwrap();
    assert!(
        rotation
            .metrics()
            .all(|it| matches!(it.quality, Quality::Scaled { .. }))
    );
    let shares = rotation
        .metrics()
        .filter_map(|it| Some(it.share?.millionths()));
    let errors = Vec::from_iter(
        shares
            .zip(expected)
            .map(|(own, it)| own.abs_diff(it * 10_000)),
    );
    assert!(
        errors.len() == expected.len() && errors.iter().all(|&it| it <= 500),
        "{rotation}"
    );
    assert!(
        rotation
            .to_string()
            .contains("(an estimate: its events took turns)")
    );

    pmu.rerun(rotation, || machine.run()).unwrap();
    assert_shares(rotation.metrics(), expected);
    assert_eq!(
        rotation.to_string().lines().last(),
        Some(last_line),
        "{rotation}"
    );
}

#[test]
fn skylake() {
    let events = [
        ("IDQ_UOPS_NOT_DELIVERED.CORE", 400),
        ("UOPS_ISSUED.ANY", 1800),
        ("UOPS_RETIRED.RETIRE_SLOTS", 1200),
        ("INT_MISC.RECOVERY_CYCLES", 50),
    ];
    let last = "the largest share is backend-bound, at 40.00%; look next at l1d-misses,cache-misses,dtlb-misses";
    for chip in [IntelChip::SKYLAKE, IntelChip::SKYLAKE.under_kvm()] {
        check(
            &machine(IntelSim::new(chip), &events),
            "topdown",
            &[10, 20, 40, 30],
            last,
        );
    }
    let busy = machine(
        IntelSim::new(IntelChip::SKYLAKE),
        &[
            ("IDQ_UOPS_NOT_DELIVERED.CORE", 1200),
            ("UOPS_ISSUED.ANY", 100),
        ],
    );
    let last = "the largest share is frontend-bound, at 60.00%; look next at l1i-misses,itlb-misses,branch-misses";
    check(&busy, "topdown-smt", &[60, 5, 35, 0], last);
}

#[test]
fn both_kinds_of_alder_lake() {
    let core = [
        ("TOPDOWN.SLOTS", 6000),
        ("IDQ_BUBBLES.CORE", 660),
        ("INT_MISC.UOP_DROPPING", 60),
        ("TOPDOWN.BACKEND_BOUND_SLOTS", 1200),
        ("UOPS_RETIRED.SLOTS", 1800),
    ];
    let atom = [
        ("TOPDOWN_FE_BOUND.ALL", 500),
        ("TOPDOWN_BE_BOUND.ALL", 1000),
        ("TOPDOWN_RETIRING.ALL", 1500),
    ];
    let last =
        "the largest share is bad-speculation, at 40.00%; look next at branch-misses,branches";
    for (chip, events) in [
        (IntelChip::ALDERLAKE_CORE, &core[..]),
        (IntelChip::ALDERLAKE_ATOM, &atom),
    ] {
        check(
            &machine(IntelSim::new(chip), events),
            "topdown",
            &[10, 40, 20, 30],
            last,
        );
    }
}

#[test]
fn zen_4_and_5() {
    for (chip, slots) in [(AmdChip::ZEN4, 60), (AmdChip::ZEN5, 80)] {
        let events = [
            ("DISPATCH_STALLS_1:FE_NO_OPS", 10 * slots),
            ("OPS_SOURCE_DISPATCHED_FROM_DECODER:0x07", 55 * slots),
            ("DISPATCH_STALLS_1:BE_STALLS", 20 * slots),
            ("DISPATCH_STALLS_1:SMT_CONTENTION", 15 * slots),
            ("RETIRED_OPS", 50 * slots),
        ];
        let last =
            "the largest share is retiring, at 50.00%; look next at instructions,branches,fp-ops";
        check(
            &machine(AmdSim::new(chip), &events),
            "topdown",
            &[10, 5, 20, 15, 50],
            last,
        );
    }
}

#[test]
fn arm() {
    let last = "the largest share is backend-bound, at 40.00%; look next at l1d-misses,cache-misses,dtlb-misses";
    // The slots of a percent, the stalls that an erratum adds, and the mispredicted branches.
    for (chip, slots, extra, misses) in [
        (ArmChip::CORTEX_A710, 80, 0, 0),
        (ArmChip::NEOVERSE_N2, 50, 0, 10),
        (ArmChip::NEOVERSE_N2.with_midr(0x410f_d492), 50, 1000, 10),
    ] {
        // A miss moves one part from the front end, and three from the back end, to bad speculation.
        let moved = misses / 10;
        let events = [
            ("STALL_SLOT_FRONTEND", (10 + moved) * slots + extra),
            ("STALL_SLOT_BACKEND", (40 + 3 * moved) * slots),
            ("STALL_SLOT", (50 + 4 * moved) * slots + extra),
            ("OP_SPEC", (50 - 4 * moved) * 10),
            ("OP_RETIRED", 300),
            ("BR_MIS_PRED", misses),
        ];
        check(
            &machine(ArmSim::new(chip), &events),
            "topdown",
            &[10, 20, 40, 30],
            last,
        );
    }
    let hidden = machine(ArmSim::new(ArmChip::NEOVERSE_N2.without_event(0x3f)), &[]);
    assert_eq!(
        hidden.pmu.model().plan("topdown").unwrap_err().kind(),
        PlanErrorKind::Revision
    );
}

#[test]
fn power() {
    let last = |name| {
        format!(
            "the largest share is {name}, at 50.00%; look next at l1d-misses,cache-misses,dtlb-misses"
        )
    };
    let events = [
        ("PM_GRP_CMPL", 300),
        ("PM_GCT_NOSLOT_CYC", 200),
        ("PM_CMPLU_STALL", 500),
    ];
    check(
        &machine(PowerSim::new(PowerChip::POWER7), &events),
        "topdown",
        &[30, 20, 50],
        &last("stalled"),
    );
    let events = [
        ("PM_GRP_CMPL", 200),
        ("PM_GCT_NOSLOT_CYC", 100),
        ("PM_CMPLU_STALL", 500),
        ("PM_NTCG_ALL_FIN", 30),
        ("PM_CMPLU_STALL_THRD", 70),
    ];
    check(
        &machine(PowerSim::new(PowerChip::POWER8), &events),
        "topdown",
        &[20, 10, 50, 3, 7, 10],
        &last("stalled"),
    );
    let events = [
        ("PM_1PLUS_PPC_CMPL", 200),
        ("PM_ICT_NOSLOT_CYC", 100),
        ("PM_CMPLU_STALL", 500),
        ("PM_CMPLU_STALL_THRD", 50),
    ];
    check(
        &machine(PowerSim::new(PowerChip::POWER9), &events),
        "topdown",
        &[20, 10, 50, 5, 15],
        &last("stalled"),
    );
    let events = [
        ("PM_DISP_STALL_CYC", 100),
        ("PM_ISSUE_STALL", 150),
        ("PM_EXEC_STALL", 500),
        ("PM_CMPL_STALL", 250),
    ];
    let power10 = machine(PowerSim::new(PowerChip::POWER10), &events);
    check(&power10, "cpi", &[10, 15, 50, 25], &last("execution-stall"));
    let plan = power10.pmu.model().plan("cpi").unwrap();
    let (_, counts) = power10.pmu.measure(&plan, || power10.run()).unwrap();
    assert_eq!(
        counts.metric("cpi").unwrap().value.unwrap().millionths(),
        2_000_000
    );
    let plan = power10.pmu.model().plan("execution-stall").unwrap();
    let (_, counts) = power10.pmu.measure(&plan, || power10.run()).unwrap();
    assert!(
        counts
            .to_string()
            .ends_with("1.00  execution-stall           # cycles per instruction, 50.00%"),
        "{counts}"
    );
}

#[test]
fn formulas_of_one_core_are_not_applied_to_anothers_counts() {
    let [mended, early, other] = [0x410f_d493, 0x410f_d490, 0x410f_d4f0]
        .map(|midr| machine(ArmSim::new(ArmChip::NEOVERSE_N2.with_midr(midr)), &[]).pmu);
    let named = barepmu::arm::NEOVERSE_N2.plan("topdown").unwrap();
    assert!(mended.measure(&named, || ()).is_ok());
    assert_eq!(early.start(&named), Err(barepmu::Error::WrongModel));

    let [mut sum, same, different] = [mended, mended, other].map(|pmu| {
        let plan = pmu.model().plan("topdown").unwrap();
        pmu.measure(&plan, || ()).unwrap().1
    });
    assert_eq!(
        (sum.add(&same), sum.add(&different)),
        (Ok(()), Err(barepmu::Error::DifferentEvents))
    );
}
