//! Northbridge and L3 counters, which cores share.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use barepmu::amd::{cache_event, northbridge_event};
use barepmu::{Error, Options, Region, Shared};
use barepmu_sim::{AmdChip, AmdSim, Simulator, Uncore, Work};

use crate::{claim, counter_of, cpu, msr, set_msr, try_claim, writes};

#[test]
fn two_cores_cannot_take_the_same_counter() {
    let cases = [
        (AmdChip::FAM10H_C, "DRAM_ACCESSES_PAGE"),
        (AmdChip::FAM15H, "DRAM_ACCESSES"),
        (AmdChip::ZEN3, "UNC_L3_REQUESTS"),
    ];
    for (chip, event) in cases {
        let uncore: &Uncore = Box::leak(Box::default());
        let shared: &Shared = Box::leak(Box::default());
        let options = Options::new().node(shared).cache(shared);
        let [one, other] = [(); 2].map(|()| cpu(chip.sharing(uncore)));
        let first = try_claim(&one, options).unwrap();
        let plan = first.model().plan(&format!("{event}:0xff")).unwrap();
        first.start(&plan).unwrap();

        let second = try_claim(&other, options).unwrap();
        writes(&other);
        assert!(matches!(
            second.start(&plan),
            Err(Error::CounterBusy { event: 0, .. })
        ));
        assert_eq!(writes(&other), []);
        let beside = second
            .model()
            .beside(shared)
            .plan(&format!("{event}:0xff"))
            .unwrap();
        assert_eq!(counter_of(&beside, 0), counter_of(&plan, 0) + 1);
        second.measure(&beside, || ()).unwrap();

        first.stop().unwrap();
        second.start(&plan).unwrap();
        second.release().unwrap();
        first.start(&plan).unwrap();
        assert_eq!(uncore.clashes(), 0);
    }
}

#[test]
fn racing_cores_hold_a_counter_one_at_a_time() {
    static UNCORE: Uncore = Uncore::new();
    static NODE: Shared = Shared::new();
    static HOLDERS: AtomicU32 = AtomicU32::new(0);
    let core = || {
        let cpu = cpu(AmdChip::FAM15H.sharing(&UNCORE));
        let pmu = try_claim(&cpu, Options::new().node(&NODE)).unwrap();
        let plan = pmu
            .model()
            .plan_events(&[northbridge_event(0xe0, 1)])
            .unwrap();
        let hold = || {
            assert_eq!(HOLDERS.fetch_add(1, SeqCst), 0);
            std::thread::yield_now();
            HOLDERS.fetch_sub(1, SeqCst);
        };
        for _ in 0..if cfg!(miri) { 3 } else { 100 } {
            while let Err(error) = pmu.measure(&plan, hold) {
                assert!(matches!(error, Error::CounterBusy { .. }));
                std::thread::yield_now();
            }
            cpu.registers().inner().clear();
        }
    };
    std::thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(core))));
}

#[test]
fn a_refused_plan_holds_nothing_and_caches_are_apart() {
    static NODE: Shared = Shared::new();
    static CACHES: [Shared; 2] = [const { Shared::new() }; 2];
    let cpus = [(); 3].map(|()| cpu(AmdChip::ZEN2));
    let [first, neighbour, far] = [0, 1, 2].map(|core| {
        try_claim(
            &cpus[core],
            Options::new().node(&NODE).cache(&CACHES[core / 2]),
        )
        .unwrap()
    });
    let (fabric, cache) = (northbridge_event(0x07, 0x38), cache_event(0x04, 0xff));
    first
        .start(&first.model().plan_events(&[cache]).unwrap())
        .unwrap();
    assert_eq!(msr(&cpus[0], 0xc001_0230), 0xff0f_0000_0040_ff04);

    let both = first.model().plan_events(&[fabric, cache]).unwrap();
    assert!(matches!(
        neighbour.start(&both),
        Err(Error::CounterBusy { event: 1, .. })
    ));
    far.start(&both).unwrap();
    assert_eq!(msr(&cpus[2], 0xc001_0240), 0x40_3807);
    let sim = cpus[2].registers();
    sim.occur(sim.selected(AmdSim::NORTHBRIDGE).unwrap(), 5);
    sim.occur(sim.selected(AmdSim::CACHE).unwrap(), 8);
    assert!(
        far.stop()
            .unwrap()
            .iter()
            .map(|count| count.value().unwrap())
            .eq([5, 8])
    );
}

#[test]
fn without_a_record_the_error_says_which_to_give() {
    let cpu = cpu(AmdChip::ZEN3);
    let pmu = claim(&cpu);
    for (event, option) in [
        (northbridge_event(7, 1), "Options::node"),
        (cache_event(4, 1), "Options::cache"),
    ] {
        let error = pmu
            .start(&pmu.model().plan_events(&[event]).unwrap())
            .unwrap_err();
        assert!(error.to_string().contains(option), "{error}");
    }
}

#[test]
fn firmware_keeps_its_shared_counters() {
    static NODE: Shared = Shared::new();
    let cpu = cpu(AmdChip::FAM15H);
    set_msr(&cpu, 0xc001_0240, 0x40_01e0);
    let pmu = try_claim(&cpu, Options::new().node(&NODE)).unwrap();
    let plan = pmu.model().plan("r01e0").unwrap();
    assert_eq!(counter_of(&plan, 0), 7);

    set_msr(&cpu, 0xc001_0242, 0x40_02e0);
    assert!(matches!(pmu.start(&plan), Err(Error::CounterBusy { .. })));
    assert_eq!(
        [msr(&cpu, 0xc001_0240), msr(&cpu, 0xc001_0242)],
        [0x40_01e0, 0x40_02e0]
    );
}

#[test]
fn a_region_leaves_out_every_shared_counter() {
    static NODE: Shared = Shared::new();
    let (cpu, region) = (cpu(AmdChip::FAM15H), Region::new());
    let pmu = try_claim(&cpu, Options::new().node(&NODE)).unwrap();
    let plan = pmu.model().plan("cycles,r01e0,r02e0,r04e0").unwrap();
    let work = || {
        // SAFETY: the CPU is simulated.
        let _inside = unsafe { region.enter(&cpu) };
        cpu.registers().run(Work::steps(9));
    };
    pmu.measure(&plan, work).unwrap();
    let counts = region.counts(&plan).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|event| counts.value(event)),
        [Some(9), None, None, None]
    );
}

#[test]
fn wide_fabric_codes_and_the_sampled_latency_count() {
    static SHARED: Shared = Shared::new();
    for chip in [AmdChip::ZEN4, AmdChip::ZEN5, AmdChip::ZEN6] {
        let cpu = cpu(chip);
        let pmu = try_claim(&cpu, Options::new().node(&SHARED).cache(&SHARED)).unwrap();
        let plan = pmu.model().plan("r400000000700fe1f,r8000000000003fac");
        let work = || {
            for (code, count) in [(0x700_fe1f, 5), (0xfe1f, 100), (0x3fac, 8)] {
                cpu.registers().occur(code, count);
            }
        };
        let (_, counts) = pmu.measure(&plan.unwrap(), work).unwrap();
        assert_eq!([counts.value(0), counts.value(1)], [Some(5), Some(8)]);
    }
}
