//! Seeded random sequences of calls, with a hook or a fault at any access, against a tally that is
//! kept apart from the library's. A count is right or not `Exact`, periods add up, and a release
//! leaves nothing set.

mod calls;
mod kernel;
mod truth;

use barepmu_sim::{PowerChip, PowerSim, Simulator};

use kernel::{Kernel, Plant};

on_every_family!(random_calls_give_no_wrong_number);

const CALLS: usize = 60;

/// `BAREPMU_SEEDS` asks for a longer search.
fn seeds() -> u64 {
    let wanted = std::env::var("BAREPMU_SEEDS").map(|seeds| seeds.parse().unwrap());
    wanted.unwrap_or(if cfg!(miri) { 1 } else { 150 })
}

fn search<S: Simulator>(sim: impl Fn() -> S, plant: Option<Plant>) {
    for seed in 0..seeds() {
        let kernel = Kernel::new(&sim, seed, plant);
        (0..CALLS).for_each(|_| kernel.call_something());
        kernel.shut_down();
    }
}

fn random_calls_give_no_wrong_number<S: Simulator>(sim: impl Fn() -> S) {
    search(sim, None);
}

fn search_for(plant: Plant) {
    search(|| PowerSim::new(PowerChip::POWER9), Some(plant));
}

#[test]
#[should_panic(expected = "a wrong count")]
fn a_lost_event_is_found() {
    search_for(Plant::LostEvent);
}

#[test]
#[should_panic(expected = "periods do not add up")]
fn a_lost_period_is_found() {
    search_for(Plant::MissedPeriod);
}

#[test]
#[should_panic(expected = "left set")]
fn a_lost_write_is_found() {
    search_for(Plant::SkippedRelease);
}
