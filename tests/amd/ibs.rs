//! Instruction-based sampling.

use std::collections::BTreeSet;

use barepmu::amd::{DataSource, Delivery, Ibs, IbsError, IbsSample, LocalApic, PageSize};
use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu::{Options, PlanErrorKind, Shared};
use barepmu_sim::{AmdChip, AmdFeature, Simulator, Work};

use crate::{Cpu, claim, cpu, msr, set_msr, try_claim, writes};

const FETCH_CTL: u32 = 0xc001_1030;
const OP_CTL: u32 = 0xc001_1033;

/// Whether the NMI was claimed, and its samples.
fn nmi(cpu: &Cpu) -> (bool, Vec<IbsSample>) {
    let mut samples = Vec::new();
    // SAFETY: the CPU is simulated.
    let ours = unsafe { cpu.ibs(|sample| samples.push(*sample)) };
    (ours, samples)
}

/// The steps to the next sample, and the sample.
pub fn next_sample(cpu: &Cpu) -> (u64, IbsSample) {
    let steps = cpu.registers().run_until_interrupt(1 << 30);
    assert!(cpu.registers().take_interrupt());
    match nmi(cpu) {
        (true, samples) if samples.len() == 1 => (steps, samples[0]),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_model_with_ibs_samples_and_re_arms() {
    for &chip in AmdChip::ALL {
        let cpu = cpu(chip);
        let pmu = claim(&cpu);
        cpu.registers().set_address(0x1234, None);
        for ibs in [Ibs::fetches(0x1000), Ibs::cycles(0x1000)] {
            if !pmu.model().has(barepmu::amd::Feature::Ibs) {
                assert!(matches!(pmu.start_ibs(ibs), Err(IbsError::Missing { .. })));
                continue;
            }
            pmu.start_ibs(ibs).unwrap();
            for _ in 0..3 {
                let (steps, sample) = next_sample(&cpu);
                assert_eq!(
                    (steps, sample.period()),
                    (0x1000, 0x1000),
                    "{}",
                    pmu.model()
                );
                assert_eq!(sample.address(), Some(0x1234));
            }
            pmu.stop_ibs().unwrap();
            assert_eq!(cpu.registers().run_until_interrupt(1 << 20), 1 << 20);
        }
    }
}

#[test]
fn settings_reach_the_control_registers() {
    let cpu = cpu(AmdChip::ZEN4);
    let pmu = claim(&cpu);
    let plan = pmu
        .model()
        .plan("IBSFETCH_EVENT:RANDOM,cycles,IBSOP_EVENT:UOPS")
        .unwrap();
    Ibs::in_plan(&plan, 0xf_fff0)
        .try_for_each(|ibs| pmu.start_ibs(ibs))
        .unwrap();
    assert_eq!(msr(&cpu, FETCH_CTL) & !0xffff_0000, 0x0201_0000_0000_ffff);
    assert_eq!(msr(&cpu, OP_CTL) as u32, 0xa_ffff);
    pmu.start_ibs(Ibs::cycles(0x7ff_fff0).l3_misses_only())
        .unwrap();
    assert_eq!(msr(&cpu, OP_CTL) as u32, 0x7f3_ffff);
    assert_eq!(
        Ibs::in_plan(&pmu.model().plan("cycles").unwrap(), 16).count(),
        0
    );
}

#[test]
fn what_the_hardware_cannot_do_is_refused() {
    let refusal = |chip, ibs| claim(&cpu(chip)).start_ibs(ibs).unwrap_err();
    for (chip, ibs, limit) in [
        (AmdChip::ZEN3, Ibs::fetches(0), 0xf_fff0),
        (AmdChip::ZEN3, Ibs::fetches(0x10_0000), 0xf_fff0),
        (AmdChip::ZEN3, Ibs::ops(128), 0x7ff_fff0),
        (AmdChip::FAM10H_C, Ibs::cycles(16), 0xf_fff0),
        (AmdChip::ZEN3, Ibs::ops(1000), 0x7ff_fff0),
        (AmdChip::ZEN3, Ibs::ops(0x800_0000), 0x7ff_fff0),
        (AmdChip::FAM10H_C, Ibs::ops(0x10_0000), 0xf_fff0),
    ] {
        assert!(matches!(refusal(chip, ibs), IbsError::Period { max, .. } if max == limit));
    }
    for (chip, ibs) in [
        (AmdChip::FAM10H_B, Ibs::ops(16)),
        (AmdChip::ZEN3, Ibs::ops(16).l3_misses_only()),
        (AmdChip::ZEN3.without(AmdFeature::Ibs), Ibs::cycles(16)),
    ] {
        assert!(matches!(refusal(chip, ibs), IbsError::Missing { .. }));
    }

    let cpu = cpu(AmdChip::FAM10H_C.with_x2apic().with_ibs_offset(None));
    set_msr(&cpu, OP_CTL, 0x2_1000);
    let pmu = claim(&cpu);
    // SAFETY: the APIC is simulated in that mode.
    let apic = unsafe { LocalApic::x2apic() };
    assert_eq!(
        pmu.route_ibs(apic, Delivery::Nmi),
        Err(IbsError::NoInterruptOffset)
    );
    assert_eq!(pmu.start_ibs(Ibs::cycles(16)), Err(IbsError::Busy));
    pmu.release().unwrap();
    assert_eq!(msr(&cpu, OP_CTL) as u32, 0x2_1000);
}

#[test]
fn a_random_op_period_is_what_the_sample_says() {
    let cpu = cpu(AmdChip::ZEN2);
    claim(&cpu)
        .start_ibs(Ibs::ops(0x1_0000).randomized())
        .unwrap();
    let mut periods = BTreeSet::new();
    for _ in 0..50 {
        let (steps, sample) = next_sample(&cpu);
        assert_eq!(steps, sample.period().into());
        assert!((0xe000..=0x1_0000).contains(&steps));
        periods.insert(steps);
    }
    assert!(periods.len() > 40);
}

#[test]
fn no_jitter_takes_the_op_period_below_144() {
    let (cpu, ring) = (cpu(AmdChip::ZEN4), Ring::<4096>::new());
    claim(&cpu).start_ibs(Ibs::ops(144).randomized()).unwrap();
    let sampler = Sampler::new(ring.view()).throttle_below(0);
    for round in 0..200 {
        assert!(cpu.registers().run_until_interrupt(1 << 20) >= 144);
        assert!(cpu.registers().take_interrupt());
        assert!(match round % 2 {
            0 => nmi(&cpu).0,
            // SAFETY: the CPU is simulated.
            _ => unsafe { cpu.sample_ibs(&sampler, &Interrupted::at(0)) },
        });
    }
}

#[test]
fn a_unit_that_starts_again_is_no_longer_throttled() {
    for ibs in [Ibs::fetches(160), Ibs::ops(160)] {
        let (cpu, ring) = (cpu(AmdChip::ZEN4), Ring::<4096>::new());
        let (pmu, sampler) = (claim(&cpu), Sampler::new(ring.view()));
        let next_period = || {
            let steps = cpu.registers().run_until_interrupt(1 << 20);
            assert!(cpu.registers().take_interrupt());
            // SAFETY: the CPU is simulated.
            assert!(unsafe { cpu.sample_ibs(&sampler, &Interrupted::at(0)) });
            steps
        };
        pmu.start_ibs(ibs).unwrap();
        assert!((0..160).map(|_| next_period()).max() > Some(10_000));
        pmu.start_ibs(ibs).unwrap();
        assert!((0..4).all(|_| next_period() < 200));
    }
}

#[test]
fn a_fetch_record_is_decoded() {
    let cpu = cpu(AmdChip::ZEN4);
    let sim = cpu.registers().sim();
    claim(&cpu).start_ibs(Ibs::fetches(32)).unwrap();
    sim.set_address(0xffff_8000_0000_1040, None);
    sim.set_ibs_result(FETCH_CTL, 0x24bc_0123_0000_0000);
    sim.set_ibs_result(0xc001_1032, 0x20_1040);
    sim.set_ibs_result(0xc001_103c, 77);
    let (_, IbsSample::Fetch(fetch)) = next_sample(&cpu) else {
        panic!()
    };
    assert_eq!(fetch.address, 0xffff_8000_0000_1040);
    assert_eq!(
        (fetch.physical_address, fetch.page_size),
        (Some(0x20_1040), Some(PageSize::Large))
    );
    assert_eq!(
        (fetch.data.latency(), fetch.tlb_refill_latency),
        (0x123, Some(77))
    );
    let data = fetch.data;
    assert!(
        data.completed()
            && data.cache_miss()
            && data.l1_tlb_miss()
            && data.l2_miss()
            && data.l3_miss()
    );
    assert!(!data.l2_tlb_miss() && !data.op_cache_miss());
}

#[test]
fn an_op_record_is_decoded() {
    let sample = |chip: AmdChip, data, data2| {
        let cpu = cpu(chip);
        let sim = cpu.registers().sim();
        claim(&cpu).start_ibs(Ibs::ops(160)).unwrap();
        sim.set_address(0x40_1000, Some(0x7000_0008));
        let results = [
            (0x35, data),
            (0x36, data2),
            (0x37, 0x0011_0190_0d16_0185),
            (0x39, 0x9008),
            (0x3b, 0x40_2000),
            (0x3d, 1),
        ];
        for (register, value) in results {
            sim.set_ibs_result(0xc001_1000 + register, value);
        }
        let (_, IbsSample::Op(op)) = next_sample(&cpu) else {
            panic!()
        };
        op
    };
    let op = sample(
        AmdChip::FAM15H.with_ibs_features(0x7ff),
        0x38_0020_0005,
        0x34,
    );
    assert_eq!(
        (op.address, op.branch_target, op.data4),
        (Some(0x40_1000), Some(0x40_2000), Some(1))
    );
    assert_eq!(
        (op.data.completion_to_retire(), op.data.tag_to_retire()),
        (5, 0x20)
    );
    assert!(op.data.branch() && op.data.taken() && op.data.mispredicted() && !op.data.is_return());
    assert_eq!(
        (op.source, op.remote_node, op.hit_owned),
        (Some(DataSource::RemoteCache), true, true)
    );
    assert_eq!(
        (op.data_address, op.physical_data_address),
        (Some(0x7000_0008), Some(0x9008))
    );
    let memory = op.memory;
    assert!(
        memory.load()
            && memory.l1_tlb_miss()
            && memory.cache_miss()
            && memory.misaligned()
            && memory.l2_miss()
    );
    assert!(!memory.store() && !memory.l2_tlb_miss() && !memory.locked());
    assert_eq!((memory.width(), memory.open_requests()), (Some(8), 3));
    assert_eq!(
        (memory.miss_latency(), memory.tlb_refill_latency()),
        (400, 17)
    );

    let op = sample(AmdChip::ZEN3, 1 << 38, 2);
    assert_eq!(
        (op.address, op.branch_target, op.source),
        (None, None, Some(DataSource::LocalCache))
    );
    assert_eq!(
        sample(AmdChip::ZEN4, 0, 2).source,
        Some(DataSource::NearCache)
    );
    assert_eq!(
        sample(AmdChip::ZEN4, 0, 0x44).source,
        Some(DataSource::Other(12))
    );
}

#[test]
fn a_zen_3_server_drops_fetches_at_address_zero() {
    let cpu = cpu(AmdChip::ZEN3);
    claim(&cpu).start_ibs(Ibs::fetches(16)).unwrap();
    cpu.registers().run(Work::steps(16));
    assert!(cpu.registers().take_interrupt());
    assert_eq!(nmi(&cpu), (true, vec![]));
    cpu.registers().set_address(4, None);
    let (_, sample) = next_sample(&cpu);
    assert_eq!((sample.address(), sample.period()), (Some(4), 32));
}

#[test]
fn stopping_clears_the_period_before_the_enable_bit() {
    let cpu = cpu(AmdChip::FAM10H_D);
    let pmu = claim(&cpu);
    pmu.start_ibs(Ibs::cycles(160)).unwrap();
    writes(&cpu);
    pmu.stop_ibs().unwrap();
    assert_eq!(writes(&cpu), [(OP_CTL, 1 << 17), (OP_CTL, 0)]);
}

#[test]
fn an_nmi_anywhere_in_a_stop_is_claimed_and_restarts_nothing() {
    for ibs in [Ibs::fetches(160), Ibs::cycles(160)] {
        for point in 0.. {
            let cpu = cpu(AmdChip::ZEN2);
            let (pmu, sim) = (claim(&cpu), cpu.registers());
            assert!(!nmi(&cpu).0);
            pmu.start_ibs(ibs).unwrap();
            sim.run(Work::steps(160));
            let interrupt = || assert!(sim.take_interrupt() && nmi(&cpu).0);
            let (stopped, reached) = sim.at_point(point, interrupt, || pmu.stop_ibs());
            stopped.unwrap();
            if !reached {
                interrupt();
            }
            assert_eq!([msr(&cpu, FETCH_CTL) >> 48, msr(&cpu, OP_CTL)], [0, 0]);
            assert!(!nmi(&cpu).0);
            if !reached {
                break;
            }
        }
    }
}

#[test]
fn sampling_goes_on_after_a_loss_of_power() {
    let cpu = cpu(AmdChip::ZEN4);
    claim(&cpu).start_ibs(Ibs::ops(4096)).unwrap();
    // SAFETY: the CPU is simulated.
    unsafe { cpu.suspend() }.unwrap();
    assert_eq!(cpu.registers().run_until_interrupt(1 << 20), 1 << 20);
    cpu.registers().lose_power();
    // SAFETY: as above.
    unsafe { cpu.resume() }.unwrap();
    assert_eq!(next_sample(&cpu).0, 4096);
}

#[test]
fn the_second_nmi_is_claimed_when_the_first_served_a_counter_and_a_sample() {
    for chip in [AmdChip::ZEN2, AmdChip::ZEN4] {
        let cpu = cpu(chip);
        let pmu = claim(&cpu);
        let plan = pmu.model().plan("cycles").unwrap();
        pmu.start(&plan.with_period(0, 4096).unwrap()).unwrap();
        pmu.start_ibs(Ibs::cycles(4096)).unwrap();
        cpu.registers().run(Work::steps(4096));
        // SAFETY: the CPU is simulated.
        let claims = || [unsafe { cpu.overflow() }.is_ours(), nmi(&cpu).0];
        assert_eq!(claims(), [true, true]);
        assert_eq!(claims(), [false, true]);
        assert_eq!(claims(), [false, false]);
    }
}

/// No model has a larger plan than this.
#[test]
fn all_sixteen_counters_and_both_units_run_in_one_plan() {
    static NODE: Shared = Shared::new();
    static CACHE: Shared = Shared::new();
    let cpu = cpu(AmdChip::ZEN3);
    let pmu = try_claim(&cpu, Options::new().node(&NODE).cache(&CACHE)).unwrap();
    // Bit 62 of a raw code asks for a data fabric counter, and bit 63 for an L3 counter.
    let units = [[0; 6].as_slice(), &[1 << 62; 4], &[1 << 63; 6]].concat();
    let codes = 0x80..0x90_u64;
    let raw = (codes.clone().zip(units)).map(|(code, unit)| format!("r{:x},", code | unit));
    let request = String::from_iter(raw) + "IBSFETCH_EVENT:RANDOM,IBSOP_EVENT:UOPS";
    let plan = pmu.model().plan(&request).unwrap();

    let work = || {
        Ibs::in_plan(&plan, 0x1000)
            .try_for_each(|ibs| pmu.start_ibs(ibs))
            .unwrap();
        (codes.clone()).for_each(|code| cpu.registers().occur(code, 1000 + code));
        // Zen 3's fetch samples at address 0 are dropped as phantoms.
        cpu.registers().set_address(0x1234, None);
        cpu.registers().run(Work::steps(0x1000));
        nmi(&cpu).1
    };
    let (samples, counts) = pmu.measure(&plan, work).unwrap();
    assert_eq!(samples.len(), 2);
    for (event, code) in codes.enumerate() {
        assert_eq!(counts.value(event), Some(1000 + code));
    }

    let refusal = pmu.model().plan(&format!("{request},cycles")).unwrap_err();
    assert_eq!(refusal.kind(), PlanErrorKind::TooMany);
}

#[test]
fn a_plan_that_only_samples_has_no_ticks_and_a_tick_interval() {
    let cpu = cpu(AmdChip::ZEN4);
    let pmu = claim(&cpu);
    let [plan, cycles] = ["IBSOP_EVENT:UOPS", "cycles"].map(|it| pmu.model().plan(it).unwrap());
    assert_eq!(plan.tick_interval(), cycles.tick_interval());
    let work = || cpu.registers().run(Work::steps(100));
    let ((), counts) = pmu.measure(&plan, work).unwrap();
    assert_eq!((counts.ticks(), counts.value(0)), (None, None));
    let mut scratch = [0; 4];
    let benchmark = pmu.benchmark(&plan, 3, &mut scratch, work).unwrap();
    assert_eq!((benchmark.ticks(), benchmark.get(0)), (None, None));
}
