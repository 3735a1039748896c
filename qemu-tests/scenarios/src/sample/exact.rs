//! Samples at an exact period, on RISC-V and Arm.

use core::hint::black_box;

use barepmu::Options;
use barepmu::sample::{Interrupted, Sampler};
use rig::machine::in_user_mode;
use rig::{interrupts, known_loop, println, scenarios};

use super::{RING, drain, in_code};
use crate::support::{exact, plan, this_cpu, with_pmu};

scenarios![every_period_gives_one: "periods icount"];
#[cfg(not(target_arch = "aarch64"))]
scenarios![three_million_give_300: "periods filters icount"];
#[cfg(target_arch = "aarch64")]
scenarios![three_million_give_300: "periods icount !el3"];

/// On Arm, QEMU is late with the overflow of every counter but the cycle counter.
const EVENTS: &[&str] = if cfg!(target_arch = "aarch64") {
    &["cycles"]
} else {
    &["instructions", "cycles"]
};

const PERIOD: u64 = 10_000;
const STEADY: Sampler = Sampler::new(RING.view()).fixed_period();

fn spin() {
    known_loop::<50>(black_box(60_000));
}

/// Gives the count of `request` over `work`, and the number of its samples.
fn profile(request: &str, work: fn()) -> (u64, u64) {
    interrupts::on_counter(|state| {
        // SAFETY: in a handler, on the CPU that owns the state.
        let overflow = unsafe { this_cpu().sample(&STEADY, &Interrupted::at(state.pc() as u64)) };
        assert!(overflow.is_ours());
    });
    let [count] = with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, request).with_period(0, PERIOD).unwrap();
        interrupts::enable();
        exact(&pmu.measure(&plan, work).unwrap().1)
    });
    let taken = drain(|it| assert!(in_code(it.address()) && it.period() == PERIOD, "{it:?}"));
    assert_eq!((taken.lost, taken.throttled), (0, 0));
    println!("{} samples in {count} {request}", taken.samples);
    (count, taken.samples as u64)
}

/// In user mode, so that the count leaves the handler out.
fn three_million_give_300() {
    for event in EVENTS {
        let request: heapless::String<16> = heapless::format!("{event}:u").unwrap();
        let (count, samples) = profile(&request, || in_user_mode(spin));
        assert!((3_000_000..3_000_020).contains(&count));
        assert_eq!(samples, 300);
    }
}

/// In the kernel, whose count has the way into each interrupt and out of it too.
fn every_period_gives_one() {
    let (count, samples) = profile(EVENTS[0], spin);
    assert_eq!(samples, count / PERIOD);
    let most = if rig::offers("sbi") { 350 } else { 315 };
    assert!((300..=most).contains(&samples));
}
