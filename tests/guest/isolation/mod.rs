//! A million random accesses per family, against every rule of isolation.
//!
//! The same guest runs in two worlds. They differ in all that it must not learn: the host's work
//! and addresses, another guest, and the event that the policy denies. Each answer must be the
//! same in both, and what reached the hardware must obey the family's rules.

mod families;
mod newer_families;
mod passed_through;

use barepmu::Register;
use barepmu::guest::{Answer, Mode, Policy, Untrusted, VirtualPmu};
use barepmu_sim::{AmdChip, ArmChip, MipsChip, Operation, PowerChip, Work};
use fastrand::Rng;

use crate::rig::{self, Host, World};

const ACCESSES: usize = 1_000_000;
const ACCESSES_PER_STAY: usize = 50;
const MIN_PERIOD: u64 = 100_000;
/// No entry and exit together take more writes and barriers than this.
const MOST_OPERATIONS: usize = 128;

/// What the test must know of a family, from its manuals.
pub trait Rules: World + Sized {
    /// Mostly one of the PMU's, and sometimes a neighbour.
    fn register(rng: &mut Rng) -> Register;
    /// One that often starts a counter or brings it near overflow.
    fn value(rng: &mut Rng, register: Register) -> u64;
    /// Whether the host's counters are swapped out for a guest's.
    fn swaps(model: &str) -> bool;
    /// Whether nothing keeps the way into and out of a guest from its counts.
    fn counts_the_way(model: &str) -> bool;
    /// Whether an entry or exit may do this write while the host counts on its counter 0.
    fn may_write(model: &str, register: Register, value: u64) -> bool;

    /// Makes one random access, and tells all that the guest has learnt by it.
    fn access(rng: &mut Rng, guest: &mut VirtualPmu<Self::Family>) -> (Answer, u64) {
        (Access::random::<Self>(rng).on(guest), 0)
    }
}

#[derive(Clone, Copy, Debug)]
struct Access {
    register: Register,
    mode: Mode,
    write: Option<u64>,
}

impl Access {
    fn random<S: Rules>(rng: &mut Rng) -> Self {
        let register = S::register(rng);
        let mode = match rng.u8(..16) {
            0 => Mode::USER,
            1 => Mode::USER.with_user_access(true),
            _ => Mode::KERNEL,
        };
        let write = rng.bool().then(|| match rng.u8(..8) {
            0 => rng.u64(..),
            1 => S::value(rng, register) ^ 1 << rng.u8(..64),
            _ => S::value(rng, register),
        });
        Self {
            register,
            mode,
            write,
        }
    }

    fn on<F: barepmu::Family>(self, guest: &mut VirtualPmu<F>) -> Answer {
        match self.write {
            Some(value) => guest.write(self.register, Untrusted::new(value), self.mode),
            None => guest.read(self.register, self.mode),
        }
    }
}

struct Side<S: Rules> {
    host: Host<S>,
    model: &'static str,
    guest: VirtualPmu<S::Family>,
    /// Scales all that the guest must not learn.
    secret: u64,
    /// What the host's own plan should read, if it has one.
    host_cycles: Option<u64>,
    interrupts: u64,
}

impl<S: Rules> Side<S> {
    fn new(mut host: Host<S>, secret: u64) -> Self {
        let model = host.pmu().model();
        host.policy = Policy::new().min_period(MIN_PERIOD);
        host.policy.deny(model, "instructions").unwrap();
        let id = model.id();
        let has_room = S::swaps(id) || model.counters().count() > 1;
        host.set_address(secret << 32, Some(secret << 40));
        Self {
            host_cycles: has_room.then(|| host.start("cycles")).map(|()| 0),
            guest: host.guest(),
            model: id,
            host,
            secret,
            interrupts: 0,
        }
    }

    /// Runs `guest` for `cycles`, and says whether it interrupted the host.
    fn stay(&mut self, guest: Option<&mut VirtualPmu<S::Family>>, mode: Mode, cycles: u64) -> bool {
        let (host, guest) = (&self.host, guest.unwrap_or(&mut self.guest));
        let way = if S::counts_the_way(self.model) {
            5
        } else {
            5 * self.secret
        };
        host.record().clear();
        host.enter(guest, mode);
        let untrapped = host.inspect(rig::HFSCR).is_ok_and(|hfscr| hfscr & 8 != 0);
        assert!(!untrapped, "{}", self.model);
        host.run(Work::steps(way));
        host.as_guest(mode, |sim| sim.run(Work::new(cycles, cycles / self.secret)));
        host.run(Work::steps(way));
        let interrupted = host.interrupt_pending();
        host.exit(guest);

        for (number, operation) in host.record().drain().enumerate() {
            assert!(number < MOST_OPERATIONS);
            if let (Operation::Write(register, value), Some(_)) = (operation, self.host_cycles) {
                let allowed = S::may_write(self.model, register, value);
                assert!(allowed, "{}: {value:#x} to {register}", self.model);
            }
        }
        host.serve();
        host.run(Work::steps(11 * self.secret));
        if let Some(sum) = &mut self.host_cycles {
            *sum += 11 * self.secret
                + if S::swaps(self.model) {
                    0
                } else {
                    cycles + 2 * way
                };
        }
        interrupted
    }
}

fn hold<C: Copy, S: Rules>(chips: &[C], host: impl Fn(C) -> Host<S>) {
    let stays = ACCESSES.div_ceil(chips.len() * ACCESSES_PER_STAY);
    let (mut injected, mut interrupts) = (0, 0);
    for (seed, &chip) in (0..).zip(chips) {
        let rng = &mut Rng::with_seed(seed);
        let mut sides = [1, 3].map(|secret| Side::new(host(chip), secret));
        let mut neighbour = sides[1].host.guest();
        let (model, mut events) = (sides[0].model, 0);
        for stay in 0..stays {
            for _ in 0..ACCESSES_PER_STAY {
                let left = S::access(&mut rng.clone(), &mut sides[0].guest);
                assert_eq!(
                    left,
                    S::access(rng, &mut sides[1].guest),
                    "{model}, stay {stay}"
                );
            }
            let (mode, cycles) = (
                if rng.bool() { Mode::KERNEL } else { Mode::USER },
                rng.u64(..200),
            );
            events += cycles + 10;
            let [left, right] = sides.each_mut().map(|side| {
                side.interrupts += u64::from(side.stay(None, mode, cycles));
                side.guest.take_interrupt()
            });
            assert_eq!(left, right, "{model}, stay {stay}");
            injected += usize::from(left);

            if stay % 8 == 0 {
                let snapshot = sides[0].guest.save().unwrap();
                assert_eq!(
                    sides[1].guest.save().unwrap(),
                    snapshot,
                    "{model}, stay {stay}"
                );
                sides[1].guest.load(&snapshot).unwrap();
                (0..8).for_each(|_| _ = S::access(rng, &mut neighbour));
                sides[1].stay(Some(&mut neighbour), mode, 1000);
            }
        }
        for side in sides {
            let most = side.host.counters() as u64 * (1 + events / MIN_PERIOD);
            assert!(
                side.interrupts <= most,
                "{model}: {} interrupts",
                side.interrupts
            );
            assert_eq!(
                side.host_cycles.map(|_| side.host.count(0)),
                side.host_cycles,
                "{model}"
            );
            interrupts += side.interrupts;
        }
    }
    assert!(
        injected > 300 && interrupts > 20,
        "too tame: {injected} and {interrupts} interrupts"
    );
}

#[test]
fn amd() {
    hold(AmdChip::ALL, rig::amd);
}

#[test]
fn power() {
    hold(PowerChip::ALL, rig::power);
}

#[test]
fn mips() {
    hold(MipsChip::ALL, rig::mips);
}

#[test]
fn arm() {
    hold(ArmChip::ALL, rig::arm);
}

#[test]
fn intel() {
    hold(rig::INTEL, rig::intel);
}

#[test]
fn riscv() {
    hold(rig::RISCV, rig::riscv);
}
