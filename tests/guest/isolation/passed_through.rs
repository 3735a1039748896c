//! The same two worlds for a guest that writes POWER's real registers.

use barepmu::Register::Spr;
use barepmu::Registers;
use barepmu_sim::{PowerChip, PowerSim, Simulator, Work};
use fastrand::Rng;

use super::{ACCESSES_PER_STAY, Access};
use crate::pass_through::{guest, stay};
use crate::rig;

/// Plays `seed`'s accesses, and gives all that the guest saw.
fn play(sim: &PowerSim, seed: u64, secret: u64) -> Vec<Option<u64>> {
    let rng = &mut Rng::with_seed(seed);
    sim.set_address(seed, Some(seed));
    let accesses = (0..ACCESSES_PER_STAY).map(|_| Access::random::<PowerSim>(rng));
    // The time base is the hypervisor's to offset.
    let mut seen: Vec<_> = (accesses.filter(|access| access.register != Spr(268)))
        .map(|access| match access.write {
            Some(value) => unsafe { sim.write(access.register, value) }
                .ok()
                .map(|()| 0),
            None => sim.read(access.register).ok(),
        })
        .collect();
    sim.run(Work::steps(rng.u64(..200)));
    seen.push(Some(sim.interrupt_pending().into()));
    sim.set_address(secret << 32, Some(secret << 40));
    seen
}

#[test]
fn a_guest_learns_nothing_and_leaves_the_host_alone() {
    const STAYS: u64 = 100;
    let limited = [PowerChip::POWER5_PLUS_PLUS, PowerChip::POWER6];
    for &chip in PowerChip::ALL.iter().filter(|chip| !limited.contains(chip)) {
        let [left, right] = [1, 3].map(|secret| {
            let host = rig::power(chip);
            host.start("cycles");
            let (mut own, mut neighbour) = (guest(&host), guest(&host));
            let seen: Vec<_> = (0..STAYS)
                .map(|seed| {
                    stay(&host, &mut neighbour, 20, |sim| {
                        play(sim, secret << 20 | seed, secret)
                    });
                    host.run(Work::steps(secret));
                    let seen = stay(&host, &mut own, 20, |sim| play(sim, seed, secret));
                    assert!(!host.interrupt_pending());
                    seen
                })
                .collect();
            assert_eq!(host.count(0), STAYS * secret);
            seen
        });
        let difference = left
            .iter()
            .zip(&right)
            .position(|(left, right)| left != right);
        assert_eq!(difference, None, "{chip:?}");
    }
}
