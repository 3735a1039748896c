//! Detection and the probe.

use barepmu::amd::{self, Amd, Delivery, Feature, LocalApic};
use barepmu::{Error, Model, Options, PerCpu, PlanErrorKind, Preset, Register};
use barepmu_sim::{AmdChip, AmdFeature, AmdSim, Faulty, Operation, Recorded, Simulator, Work};

use crate::{claim, counter_of, cpu, msr, set_msr, try_claim, writes};

fn counter_names(model: Model<Amd>) -> String {
    let names: Vec<_> = model.counters().map(|counter| counter.name).collect();
    names.join(" ")
}

#[test]
fn every_chip_is_detected_with_the_counters_of_its_model() {
    assert_eq!(AmdChip::ALL.len(), Model::<Amd>::all().count());
    for (&chip, model) in AmdChip::ALL.iter().zip(Model::<Amd>::all()) {
        let found = claim(&cpu(chip)).model();
        assert_eq!(found.id(), model.id());
        assert_eq!(counter_names(found), counter_names(model), "{model}");
        assert_eq!(
            found.has(Feature::GlobalControl),
            model.has(Feature::GlobalControl)
        );
        let named = cpu(chip);
        try_claim(&named, Options::new().model(model)).unwrap();
    }
}

#[test]
fn feature_bits_win_over_the_signature() {
    let hidden = [
        AmdFeature::CoreExtension,
        AmdFeature::Northbridge,
        AmdFeature::LastLevelCache,
        AmdFeature::Ibs,
    ];
    let cpu = cpu(hidden.into_iter().fold(AmdChip::ZEN4, AmdChip::without));
    let pmu = claim(&cpu);
    assert_eq!(pmu.model().id(), "zen4");
    assert_eq!(counter_names(pmu.model()), "0 1 2 3");

    pmu.start(&pmu.model().plan("cycles,instructions").unwrap())
        .unwrap();
    assert_eq!(msr(&cpu, 0xc001_0001), 0x43_00c0);
    pmu.stop().unwrap();

    let five = "cycles,cycles,cycles,cycles,cycles";
    assert_eq!(
        pmu.model().plan(five).unwrap_err().kind(),
        PlanErrorKind::TooMany
    );
    assert_eq!(
        pmu.start(&amd::ZEN4.plan(five).unwrap()),
        Err(Error::WrongModel)
    );
    assert!(amd::ZEN4.without(Feature::SixCounters).plan(five).is_err());
}

#[test]
fn a_newer_part_counts_common_presets_and_raw_codes() {
    let cpu = cpu(AmdChip::FUTURE);
    let pmu = claim(&cpu);
    let presets = [
        Preset::Cycles,
        Preset::Instructions,
        Preset::Branches,
        Preset::BranchMisses,
    ];
    assert!(pmu.model().presets().eq(presets));
    let plan = pmu.model().plan("cycles,r100000729").unwrap();
    let sim = cpu.registers();
    let work = || {
        sim.run(Work::steps(50));
        sim.occur(sim.selected(1).unwrap(), 9);
    };
    let (_, counts) = pmu.measure(&plan, work).unwrap();
    assert_eq!([counts.value(0), counts.value(1)], [Some(50), Some(9)]);
}

#[test]
fn intel_is_named_in_the_error() {
    let cpu = cpu(AmdChip::INTEL);
    let error = try_claim(&cpu, Options::new()).unwrap_err();
    assert!(error.to_string().contains("Intel"), "{error}");
    assert_eq!(writes(&cpu), []);
}

#[test]
fn an_old_signature_under_a_hypervisor_is_not_trusted() {
    let chip = AmdChip::K8_G.under_hypervisor();
    let guest = cpu(chip);
    let pmu = claim(&guest);
    assert_eq!(pmu.model().id(), "k8-g");
    let common = pmu
        .model()
        .plan("cycles,instructions,branches,r00c3")
        .unwrap();
    pmu.measure(&common, || ()).unwrap();
    for request in ["DATA_CACHE_MISSES", "l1d-misses", "r0041", "r01c0"] {
        let error = pmu.model().plan(request).unwrap_err();
        assert!(error.to_string().contains("-cpu host"), "{error}");
    }
    let on_trust = amd::K8_G.plan("cycles,l1d-misses").unwrap();
    assert!(matches!(
        pmu.start(&on_trust),
        Err(Error::CannotCount { event: 1, .. })
    ));

    let named = cpu(chip);
    try_claim(&named, Options::new().model(amd::K8_G))
        .unwrap()
        .start(&on_trust)
        .unwrap();
    let zen = cpu(AmdChip::ZEN1.under_hypervisor());
    claim(&zen).model().plan("l1d-misses").unwrap();
}

#[test]
fn dead_counters_are_an_error_and_rdpmc_is_never_tried() {
    for &chip in AmdChip::ALL {
        let cpu = PerCpu::with_registers(Recorded::new(AmdSim::new(chip.dead())).with_reads());
        let error = try_claim(&cpu, Options::new()).unwrap_err();
        assert!(
            error.to_string().contains("-enable-kvm -cpu host"),
            "{error}"
        );
        let mut accesses = cpu.registers().drain();
        assert!(!accesses.any(|it| matches!(it, Operation::Read(Register::Pmc(_)))));
    }
}

#[test]
fn counters_that_hold_a_value_but_stand_still_are_dead() {
    let cpu = cpu(AmdChip::ZEN4);
    cpu.registers().set_access_cost(Work::NONE);
    let error = try_claim(&cpu, Options::new()).unwrap_err();
    assert!(matches!(error, Error::DeadCounters { .. }));
    assert_eq!(msr(&cpu, 0xc001_0200), 0);
}

#[test]
fn a_fault_at_any_access_of_the_claim_gives_an_error_or_working_counters() {
    for chip in [AmdChip::K8_E, AmdChip::ZEN4] {
        for access in 0.. {
            let cpu = PerCpu::with_registers(Faulty::new(AmdSim::new(chip)));
            cpu.registers().fail_nth(access);
            let claimed = try_claim(&cpu, Options::new());
            if cpu.registers().heal() == 0 {
                assert!(access > 10 && claimed.is_ok());
                break;
            }
            if let Ok(pmu) = claimed {
                let plan = pmu.model().plan("cycles").unwrap();
                let (_, counts) = pmu
                    .measure(&plan, || cpu.registers().run(Work::steps(7)))
                    .unwrap();
                assert_eq!(counts.value(0), Some(7));
            }
        }
    }
}

#[test]
fn rdpmc_can_be_forbidden() {
    let uses_rdpmc = |options| {
        let cpu = PerCpu::with_registers(Recorded::new(AmdSim::new(AmdChip::ZEN2)).with_reads());
        let pmu = try_claim(&cpu, options).unwrap();
        let plan = pmu.model().plan("cycles").unwrap();
        let (_, counts) = pmu
            .measure(&plan, || cpu.registers().run(Work::steps(7)))
            .unwrap();
        assert_eq!(counts.value(0), Some(7));
        let mut accesses = cpu.registers().drain();
        accesses.any(|it| matches!(it, Operation::Read(Register::Pmc(_))))
    };
    assert!(uses_rdpmc(Options::new()));
    assert!(!uses_rdpmc(Options::new().forbid_rdpmc()));
}

#[test]
fn a_counter_that_firmware_uses_is_busy_and_never_written() {
    for chip in [AmdChip::FAM15H, AmdChip::ZEN4] {
        let cpu = cpu(chip);
        set_msr(&cpu, 0xc001_0200, 0x53_0076);
        let pmu = claim(&cpu);
        assert!(pmu.model().is_busy(0) && !pmu.model().is_busy(1));

        let plan = pmu.model().plan("cycles").unwrap();
        assert_eq!(counter_of(&plan, 0), 1);
        let before = cpu.registers().counted(0);
        pmu.measure(&plan, || ()).unwrap();
        let naive = Model::<Amd>::from_id(pmu.model().id())
            .unwrap()
            .plan("cycles")
            .unwrap();
        assert!(matches!(
            pmu.start(&naive),
            Err(Error::CounterBusy { event: 0, .. })
        ));
        cpu.registers().run(Work::steps(5));
        pmu.release().unwrap();
        cpu.registers().run(Work::steps(5));
        assert_eq!(cpu.registers().counted(0) - before, 10);

        for (address, value) in writes(&cpu) {
            match address {
                0xc001_0000 | 0xc001_0004 | 0xc001_0200 | 0xc001_0201 => {
                    panic!("wrote {address:#x}")
                }
                0xc000_0301 => assert_eq!(value & 1, 1),
                0xc000_0302 => assert_eq!(value & 1, 0),
                _ => {}
            }
        }
    }
}

#[test]
fn release_gives_global_control_back_as_it_was() {
    let cpu = cpu(AmdChip::ZEN5);
    set_msr(&cpu, 0xc000_0301, 0b10_1010);
    let pmu = claim(&cpu);
    pmu.start(&pmu.model().plan("cycles,fp-ops").unwrap())
        .unwrap();
    pmu.release().unwrap();
    assert_eq!(msr(&cpu, 0xc000_0301), 0b10_1010);
    assert!((0..6).all(|n| msr(&cpu, 0xc001_0200 + 2 * n) == 0));
}

#[test]
fn the_apic_entry_is_written_in_both_forms() {
    let cpu = cpu(AmdChip::ZEN3.with_x2apic());
    let pmu = claim(&cpu);
    let mut page = [0u32; 1024];
    // SAFETY: the APIC is simulated in x2APIC mode, and `page` outlives its stand-in.
    let apics = unsafe {
        [
            LocalApic::x2apic(),
            LocalApic::xapic(std::ptr::NonNull::from(&mut page).cast()),
        ]
    };
    let entries = [
        (Delivery::Nmi, 0x400),
        (Delivery::Masked, 0x1_0000),
        (Delivery::Vector(0xf0), 0xf0),
    ];
    for (delivery, entry) in entries {
        pmu.route_overflow(apics[0], delivery).unwrap();
        assert_eq!(msr(&cpu, 0x834), entry);
    }
    for apic in apics {
        pmu.route_overflow(apic, Delivery::Vector(0xee)).unwrap();
        assert_eq!(pmu.route_ibs(apic, Delivery::Nmi), Ok(1));
        let refused = pmu.route_overflow(apic, Delivery::Vector(14));
        assert!(matches!(
            refused,
            Err(Error::ReservedVector { vector: 14, .. })
        ));
    }
    assert_eq!([msr(&cpu, 0x834), msr(&cpu, 0x851)], [0xee, 0x400]);
    assert_eq!([page[0x340 / 4], page[0x510 / 4]], [0xee, 0x400]);
    assert_eq!(page.iter().filter(|&&word| word != 0).count(), 2);
}
