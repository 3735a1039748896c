//! Time stamps, and samples that are weighed by time.

use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu::{PerCpu, Pmu};
use barepmu_sim::{MipsChip, MipsSim, Simulator, Work};

use crate::drained;

const STATE: Interrupted = Interrupted::at(0x3000);

#[test]
fn a_sample_weighs_the_time_since_the_last_even_if_that_was_dropped() {
    let ring = Ring::<4>::new();
    let sampler = Sampler::new(ring.view());
    let take = |times: &[u64]| {
        (times.iter()).for_each(|&time| sampler.timer_elapsed(&STATE.time(time)));
        drained(ring.view(), |it| (it.time().unwrap(), it.period()))
    };
    assert_eq!(take(&[1000, 2000, 6400]), [(1000, 0), (2000, 1000)]);
    assert_eq!(take(&[7000]), [(7000, 600)]);
    sampler.start_at(90_000);
    assert_eq!(take(&[90_300, 5]), [(90_300, 300), (5, 0)]);
}

#[test]
fn a_plain_timer_sample_has_no_stamp_and_takes_one_slot() {
    let ring = Ring::<4>::new();
    Sampler::new(ring.view()).timer(&STATE, 1);
    assert_eq!(ring.view().len(), 1);
    assert_eq!(drained(ring.view(), |it| it.time()), [None]);
}

#[test]
#[cfg(all(target_arch = "x86_64", not(miri)))]
fn stamps_come_from_the_clock_that_now_reads() {
    let ring = Ring::<4>::new();
    let sampler = Sampler::new(ring.view());
    let before = sampler.now();
    sampler.start_at(before);
    sampler.timer_elapsed(&STATE);
    sampler.timestamps().timer(&STATE, 7);
    let samples = drained(ring.view(), |it| (it.time().unwrap(), it.period()));
    let [(first, weight), (second, 7)] = samples[..] else {
        panic!("{samples:?}")
    };
    assert!(before > 0 && [before, first, second, sampler.now()].is_sorted());
    assert_eq!(weight, first - before);
}

#[test]
fn overflow_samples_are_stamped_past_the_wrap_of_a_narrow_clock() {
    const PERIOD: u64 = 1 << 30;
    let cpu = PerCpu::with_registers(MipsSim::new(MipsChip::MIPS_24K));
    let (sim, ring) = (cpu.registers(), Ring::<32>::new());
    let sampler = Sampler::new(ring.view()).fixed_period().timestamps();
    // SAFETY: the CPU is simulated.
    let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
    sim.set_access_cost(Work::NONE);
    let plan = pmu.model().plan("cycles").unwrap();
    pmu.start(&plan.with_period(0, PERIOD).unwrap()).unwrap();
    for _ in 0..10 {
        sim.run_until_interrupt(2 * PERIOD);
        // SAFETY: as above.
        assert!(sim.take_interrupt() && unsafe { cpu.sample(&sampler, &STATE) }.has_fired(0));
    }
    let times = drained(ring.view(), |it| it.time().unwrap());
    let gaps: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps, [PERIOD; 9]);
}
