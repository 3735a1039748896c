//! Tasks on the counters of QEMU's that count any code exactly: RISC-V's and Arm's.

use core::hint::black_box;

use barepmu::{Options, Plan};
use rig::{cpu, known_loop, scenarios};

use super::real::{Calibration, SLICE_NANOSECONDS};
use super::scheduler::{self, Job, WORKERS, count};
use crate::support::{exact, plan, with_pmu};

scenarios![
    two_tasks_keep_their_own_counts: "counters icount",
    preempted_tasks_are_exact: "counters icount",
    tasks_move_between_two_cpus: "counters smp",
];

/// Two events that count without `icount`.
const TIMELESS: &str = if cfg!(target_arch = "aarch64") {
    "cycles,cycles"
} else {
    "instructions,cycles"
};

/// Gives two tasks ten turns each at their loops, with a third loop that is nobody's between.
#[inline(never)]
fn take_turns(plan: &Plan, iterations: [usize; 3]) -> [[u64; 2]; 2] {
    let tasks = [&WORKERS[0].task, &WORKERS[1].task];
    tasks.iter().for_each(|task| task.assign(plan).unwrap());
    for _ in 0..10 {
        for (turn, iterations) in iterations.into_iter().enumerate() {
            count(tasks.get(turn).copied());
            known_loop::<4>(iterations);
        }
    }
    tasks.map(|task| exact(&task.counts().unwrap()))
}

fn two_tasks_keep_their_own_counts() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let loops = black_box([[1, 1, 1], [1, 1, 1], [101, 3001, 777]]);
        let [_, [first, second], longer] = loops.map(|it| take_turns(&plan, it));
        assert_eq!(longer[0], first.map(|count| count + 4000));
        assert_eq!(longer[1], second.map(|count| count + 120_000));
    });
}

fn preempted_tasks_are_exact() {
    let requests = ["instructions", "instructions,cycles", "instructions"];
    with_pmu(Options::new(), |pmu| {
        let calibration = Calibration::new(requests.map(|request| plan(pmu, request)));
        calibration.submit(|worker| worker.preemptions() >= 50);
        scheduler::serve(SLICE_NANOSECONDS);
        calibration.assert_exact();
    });
}

/// Without `icount` the counts are the host's ticks, so only their quality is known.
fn tasks_move_between_two_cpus() {
    let plan = with_pmu(Options::new(), |pmu| plan(pmu, TIMELESS));
    WORKERS.iter().for_each(|worker| worker.assign(&plan));
    scheduler::submit(Job {
        iterations: 100_000,
        enough: |worker| worker.moves() >= 20,
    });
    cpu::on_both(|| with_pmu(Options::new(), |_| scheduler::serve(SLICE_NANOSECONDS)));
    let [first, second] = exact(&WORKERS[1].task.counts().unwrap());
    assert!(first > 0 && second > 0);
}
