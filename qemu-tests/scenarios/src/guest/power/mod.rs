//! Two guests that the hypervisor's timer preempts, and that share QEMU's counters with the host.

mod vcpu;

use core::cell::Cell;
use core::hint::black_box;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use barepmu::power::PassThrough;
use barepmu::{Options, PerCpu, Pmu};
use rig::{Interrupted, cpu, interrupts, known_loop, println, scenarios};

use super::Stack;
use crate::support::{exact, plan, this_cpu, with_pmu};
use vcpu::{Exit, SLICE, Vcpu, pause, with_partition};

scenarios![
    each_sees_its_own_loop: "hv counters icount",
    alerts_outlast_preemption_and_snapshots: "hv counters icount",
];

/// Each guest's own state, by [`cpu::id`].
static GUEST_CPUS: [PerCpu; 2] = [const { PerCpu::new() }; 2];

struct Guest<'a> {
    vcpu: Vcpu<'a>,
    monitor: PassThrough,
    preemptions: u64,
}

impl Guest<'_> {
    /// All that a hypervisor does to give a guest the counters.
    #[inline(never)]
    fn run(&mut self) -> Exit {
        // SAFETY: the state is the host's on this CPU, whose interrupts stay masked.
        unsafe {
            self.monitor.enter(this_cpu()).unwrap();
            let exit = self.vcpu.run();
            self.monitor.exit(this_cpu()).unwrap();
            exit
        }
    }
}

/// What two events counted, and the preemptions that fell in the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Share {
    counts: [u64; 2],
    exits: u64,
}

/// Runs `program` in two guests. From their one pause on they take turns, while the host counts,
/// and calls `after` at each exit. Gives the shares of both guests and of the host.
#[inline(never)]
fn share(program: impl Fn(Pmu) -> [u64; 2], mut after: impl FnMut(&mut PassThrough)) -> [Share; 3] {
    let counted = [const { Cell::new([0; 2]) }; 2];
    let kernel = || {
        // SAFETY: a guest is privileged, and the state is its own.
        let pmu = unsafe { Pmu::claim(&GUEST_CPUS[cpu::id()]) }.unwrap();
        counted[cpu::id()].set(program(pmu));
        pmu.release().unwrap();
    };
    let mut stacks = (Stack::new(), Stack::new());
    with_pmu(Options::new(), |pmu| {
        let mut guests = [(0, &mut stacks.0), (1, &mut stacks.1)].map(|(id, stack)| Guest {
            vcpu: Vcpu::new(id, stack, &kernel),
            monitor: PassThrough::new(pmu.model()),
            preemptions: 0,
        });
        let plan = plan(pmu, "cycles,instructions");
        let ((), counts) = with_partition(|| {
            for guest in &mut guests {
                while guest.run() != Exit::Paused {}
            }
            let work = || take_turns(&mut guests, &mut after);
            pmu.measure(&plan, work).unwrap()
        });
        let [first, second] = [0, 1].map(|id| Share {
            counts: counted[id].get(),
            exits: guests[id].preemptions,
        });
        let host = Share {
            counts: exact(&counts),
            exits: first.exits + second.exits,
        };
        [first, second, host]
    })
}

/// Every preemption takes the same path, also once one guest has finished.
#[inline(never)]
fn take_turns(guests: &mut [Guest; 2], mut after: impl FnMut(&mut PassThrough)) {
    let (mut current, mut others) = (0, 1);
    loop {
        let guest = &mut guests[current];
        let exit = guest.run();
        after(&mut guest.monitor);
        match exit {
            Exit::Preempted => {
                guest.preemptions += 1;
                current ^= black_box(others);
            }
            _ if others == 1 => (current, others) = (current ^ 1, 0),
            _ => return,
        }
    }
}

/// Each share, less the loop behind it. The guests' loops have the given lengths, and the host
/// runs its own at each exit.
fn beyond_the_loops(lengths: [u64; 3]) -> [Share; 3] {
    let iterations = black_box(lengths.map(|length| length as usize / 5));
    let program = |pmu: Pmu| {
        // The guests differ in what each PMC counts.
        let plan = plan(
            pmu,
            ["cycles,instructions", "instructions,cycles"][cpu::id()],
        );
        pause();
        let work = || known_loop::<5>(iterations[cpu::id()]);
        exact(&pmu.measure(&plan, work).unwrap().1)
    };
    let mut shares = share(program, |_| known_loop::<5>(iterations[2]));
    // Each guest also exits as it finishes.
    let repeats = [1, 1, shares[2].exits + 2];
    for ((share, length), repeats) in shares.iter_mut().zip(lengths).zip(repeats) {
        share.counts = share.counts.map(|count| count - length * repeats);
    }
    shares
}

fn each_sees_its_own_loop() {
    const NAMES: [&str; 3] = ["guest 0", "guest 1", "the host"];
    // Loops end well inside a slice, so that no preemption falls just outside a count.
    const LENGTHS: [u64; 3] = [SLICE * 123 / 10, SLICE * 203 / 10, 7000];

    let quiet = beyond_the_loops([5; 3]);
    let single = beyond_the_loops([SLICE * 3 / 2, SLICE * 3 / 2, 5]);
    assert_eq!(quiet.map(|share| share.exits), [0; 3]);
    assert_eq!(single.map(|share| share.exits), [1, 1, 2]);
    let each: [[u64; 2]; 3] = core::array::from_fn(|party| {
        let (base, Share { counts, exits }) = (quiet[party].counts, single[party]);
        let each = [0, 1].map(|event| (counts[event] - base[event]) / exits);
        println!(
            "{}: its loop plus {base:?}, and {each:?} for each exit",
            NAMES[party]
        );
        let limit = if cfg!(debug_assertions) { 20_000 } else { 1000 };
        assert!(base.iter().chain(&each).all(|&excess| excess < limit));
        each
    });
    let run = |lengths| {
        let shares = beyond_the_loops(lengths);
        for (party, Share { counts, exits }) in shares.into_iter().enumerate() {
            let expected = [0, 1].map(|it| quiet[party].counts[it] + each[party][it] * exits);
            assert_eq!(counts, expected, "{} among {lengths:?}", NAMES[party]);
        }
        shares
    };

    let usual = run(LENGTHS);
    assert_eq!(usual.map(|share| share.exits), [12, 20, 32]);
    for party in 0..3 {
        let mut lengths = LENGTHS.map(|length| 2 * length);
        lengths[party] = LENGTHS[party];
        let share = run(lengths)[party];
        match party {
            2 => assert_eq!(share.exits, 24 + 40),
            _ => assert_eq!(share, usual[party], "{}", NAMES[party]),
        }
    }
}

/// The periods that have ended in each guest.
static FIRED: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];

fn on_alert(_: &Interrupted) {
    // SAFETY: in a handler of the guest that owns the state.
    let overflow = unsafe { GUEST_CPUS[cpu::id()].overflow() };
    assert!(overflow.is_ours() && overflow.fired().eq([0]));
    FIRED[cpu::id()].fetch_add(1, Relaxed);
}

/// Guest 0 takes its alerts as they come. Guest 1 has its one masked while it is preempted twice.
fn alerts_outlast_preemption_and_snapshots() {
    const PERIODS: [u64; 2] = [30_011, SLICE * 5 / 2];
    const LENGTHS: [u64; 2] = [SLICE * 20, SLICE * 9 / 2];

    let program = |pmu: Pmu| {
        let id = cpu::id();
        let plan = plan(pmu, "cycles,instructions");
        let plan = plan.with_period(0, PERIODS[id]).unwrap();
        pause();
        let work = || {
            if id == 0 {
                interrupts::enable();
            }
            known_loop::<5>(LENGTHS[id] as usize / 5);
            interrupts::enable();
            known_loop::<5>(1);
        };
        exact(&pmu.measure(&plan, work).unwrap().1)
    };
    let mut pending = 0;
    let migrate = |monitor: &mut PassThrough| {
        let snapshot = monitor.save().unwrap();
        *monitor = PassThrough::new(monitor.model());
        monitor.load(&snapshot).unwrap();
        pending += u32::from(monitor.interrupt_asserted());
    };
    interrupts::on_counter(on_alert);
    let shares = share(program, migrate);

    let fired = FIRED.each_ref().map(|fired| fired.swap(0, Relaxed));
    println!("{fired:?} alerts; {pending} exits left one pending");
    for id in 0..2 {
        let [cycles, _] = shares[id].counts;
        assert!(cycles >= LENGTHS[id], "{cycles} cycles");
        assert_eq!(fired[id], cycles / PERIODS[id]);
    }
    assert!(fired[1] == 1 && pending >= 2);
}
