//! Sampling by overflow and by IBS, with jitter and throttling, on the simulator.

use std::collections::BTreeSet;

use barepmu::amd::Ibs;
use barepmu::sample::{Interrupted, Ring, Sampler, Source};
use barepmu::{PerCpu, Pmu};
use barepmu_sim::{AmdChip, AmdSim, MipsChip, MipsSim, PowerChip, PowerSim, Simulator, Work};

use crate::drained;

const STATE: Interrupted = Interrupted::at(0x3000);

fn claim<S: Simulator>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    // SAFETY: the CPU is simulated.
    let pmu = unsafe { Pmu::claim(cpu) }.unwrap();
    cpu.registers().set_access_cost(Work::NONE);
    pmu
}

/// Runs to each of `count` interrupts and gives it to `hook`. Returns the steps before each.
fn interrupts(sim: &impl Simulator, count: usize, hook: impl Fn() -> bool) -> Vec<u64> {
    let step = |_| {
        let steps = sim.run_until_interrupt(1 << 32);
        assert!(sim.take_interrupt() && hook());
        steps
    };
    (0..count).map(step).collect()
}

/// The periods of `count` samples of cycles, and how often they were throttled.
fn periods<S: Simulator>(
    sim: S,
    period: u64,
    count: usize,
    choose: fn(Sampler) -> Sampler,
) -> (Vec<u64>, u32) {
    let (cpu, ring) = (PerCpu::with_registers(sim), Ring::<2048>::new());
    let (pmu, sampler) = (claim(&cpu), choose(Sampler::new(ring.view())));
    let plan = pmu.model().plan("instructions,cycles").unwrap();
    pmu.start(&plan.with_period(1, period).unwrap()).unwrap();
    // SAFETY: the CPU is simulated.
    let hook = || unsafe { cpu.sample(&sampler, &STATE) }.has_fired(1);
    let steps = interrupts(cpu.registers(), count, hook);

    let mut periods = Vec::new();
    let taken = ring.view().drain(|it| {
        assert_eq!(it.source(), Source::Event(1));
        periods.push(it.period());
    });
    assert_eq!(periods, steps, "a sample's period is what really elapsed");
    let total = pmu.stop().unwrap().get(1).unwrap().value();
    assert_eq!(total, Some(steps.iter().sum()));
    (periods, taken.throttled)
}

fn on_each_family(
    period: u64,
    count: usize,
    choose: fn(Sampler) -> Sampler,
) -> [(Vec<u64>, u32); 3] {
    [
        periods(PowerSim::new(PowerChip::POWER9), period, count, choose),
        periods(AmdSim::new(AmdChip::ZEN3), period, count, choose),
        periods(MipsSim::new(MipsChip::MIPS_34K), period, count, choose),
    ]
}

#[test]
fn jitter_is_on_by_default_and_keeps_the_mean() {
    for (periods, throttled) in on_each_family(80_000, 2000, |it| it) {
        assert_eq!(throttled, 0);
        assert!(periods.iter().all(|it| (70_000..=90_000).contains(it)));
        assert!((periods.iter().sum::<u64>() / 2000).abs_diff(80_000) < 400);

        // A loop exactly as long as the period is seen in all of its ten parts.
        let (mut parts, mut now) = ([0; 10], 0);
        for period in periods {
            now += period;
            parts[(now % 80_000 / 8000) as usize] += 1;
        }
        assert!(parts.iter().all(|it| (100..300).contains(it)), "{parts:?}");
    }
}

#[test]
fn a_fixed_period_is_exact() {
    for (periods, _) in on_each_family(80_000, 40, |it| it.fixed_period()) {
        assert_eq!(periods, [80_000; 40]);
    }
}

#[test]
fn a_short_period_is_throttled_and_settles() {
    for (periods, throttled) in on_each_family(2, 600, |it| it.fixed_period()) {
        assert!(throttled > 0);
        let settled: BTreeSet<_> = periods[400..].iter().collect();
        assert_eq!(settled.len(), 1);
        assert!((4096..=65_536).contains(&periods[400]), "{settled:?}");
    }
}

#[test]
fn the_throttle_can_be_turned_off() {
    for taken in on_each_family(2, 100, |it| it.throttle_below(0)) {
        assert_eq!(taken, (vec![2; 100], 0));
    }
}

#[test]
fn the_throttle_lets_go_when_the_event_becomes_rare() {
    let (cpu, ring) = (
        PerCpu::with_registers(PowerSim::new(PowerChip::POWER9)),
        Ring::<1024>::new(),
    );
    let (pmu, sim) = (claim(&cpu), cpu.registers());
    let plan = pmu.model().plan("instructions").unwrap();
    pmu.start(&plan.with_period(0, 100).unwrap()).unwrap();
    // SAFETY: the CPU is simulated.
    let hook =
        || unsafe { cpu.sample(&Sampler::new(ring.view()).fixed_period(), &STATE) }.is_ours();
    assert!(interrupts(sim, 200, hook)[199] >= 4096);
    let stalling_hook = || {
        sim.run(Work::new(1_000_000, 0));
        hook()
    };
    assert_eq!(interrupts(sim, 200, stalling_hook)[199], 100);
}

#[test]
fn the_timer_needs_no_claim_and_offers_jitter() {
    let ring = Ring::<1>::new();
    let sampler = Sampler::new(ring.view());
    let periods: BTreeSet<_> = (0..1000).map(|_| sampler.jitter(80)).collect();
    assert!(periods.into_iter().eq(70..=90));
    assert_eq!(sampler.fixed_period().jitter(80), 80);
    assert_eq!([0, 1].map(|it| sampler.jitter(it)), [0, 1]);
    assert!(sampler.jitter(u64::MAX) >= u64::MAX - u64::MAX / 8);
}

#[test]
fn ibs_samples_enter_the_ring_with_jitter_and_throttling() {
    let units = [
        (Ibs::fetches as fn(u32) -> Ibs, Source::Fetch),
        (Ibs::cycles, Source::Op),
    ];
    for ((unit, source), period) in units.into_iter().flat_map(|it| [(it, 144), (it, 80_000)]) {
        let (cpu, ring) = (
            PerCpu::with_registers(AmdSim::new(AmdChip::ZEN3)),
            Ring::<1024>::new(),
        );
        claim(&cpu).start_ibs(unit(period)).unwrap();
        cpu.registers().set_address(0x1000, Some(0x2000));
        let sampler = Sampler::new(ring.view()).data_addresses();
        // SAFETY: the CPU is simulated.
        let steps = interrupts(cpu.registers(), 300, || unsafe {
            cpu.sample_ibs(&sampler, &STATE)
        });

        let periods = drained(ring.view(), |it| {
            let data = (source == Source::Op).then_some(0x2000);
            assert_eq!(
                (it.source(), it.address(), it.data_address()),
                (source, 0x1000, data)
            );
            it.period()
        });
        assert_eq!(periods, steps);
        assert!(periods[280..].iter().collect::<BTreeSet<_>>().len() > 10);
        assert!(
            periods[280..]
                .iter()
                .all(|it| (28_000..150_000).contains(it)),
            "{periods:?}"
        );
    }
}
