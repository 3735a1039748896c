//! Tasks on QEMU's own POWER counters.

use barepmu::{Options, Plan};
use rig::{cpu, println, scenarios};

use super::scheduler::{self, Job, WORKERS, Worker};
use crate::support::{plan, with_pmu};

scenarios![tasks_move_between_two_cpus: "counters smp"];

/// Each begins with the instructions, which the three count on different PMCs.
const REQUESTS: [&str; 3] = ["instructions", "r0x20002,cycles", "r0x500fa,r0x600f4"];
const ITERATIONS: usize = 100_000;
const SLICE_NANOSECONDS: u32 = 500_000;

/// The instructions that a worker has counted beyond its loops.
fn excess(worker: &Worker) -> u64 {
    let instructions = worker.task.counts().unwrap().value(0).unwrap();
    instructions.wrapping_sub(worker.looped(ITERATIONS))
}

fn submit(plans: &[Plan; 3], enough: fn(&Worker) -> bool) {
    for (worker, plan) in WORKERS.iter().zip(plans) {
        worker.assign(plan);
    }
    scheduler::submit(Job {
        iterations: ITERATIONS,
        enough,
    });
}

fn tasks_move_between_two_cpus() {
    // Calibration, on one CPU: a round that nothing preempts, and then a few slices.
    let (plans, per_round, per_slice) = with_pmu(Options::new(), |pmu| {
        let plans = REQUESTS.map(|request| plan(pmu, request));
        let per_round = [0, 1, 2].map(|number| {
            let worker = &WORKERS[number];
            worker.assign(&plans[number]);
            rig::timer::stop();
            worker.round(ITERATIONS);
            excess(worker)
        });
        submit(&plans, |worker| worker.preemptions() >= 3);
        scheduler::serve(SLICE_NANOSECONDS);
        let per_slice = [0, 1, 2].map(|number| {
            let worker = &WORKERS[number];
            (excess(worker) - per_round[number] * worker.rounds()) / worker.preemptions()
        });
        (plans, per_round, per_slice)
    });

    submit(&plans, |worker| worker.moves() >= 100);
    cpu::on_both(|| with_pmu(Options::new(), |_| scheduler::serve(SLICE_NANOSECONDS)));

    for ((worker, per_round), per_slice) in WORKERS.iter().zip(per_round).zip(per_slice) {
        let (rounds, slices, moves) = (worker.rounds(), worker.preemptions(), worker.moves());
        println!("{rounds} rounds at {per_round}, {slices} slices at {per_slice}, {moves} moves");
        assert!(moves >= 100 && per_round < 10_000 && per_slice < 10_000);
        assert_eq!(excess(worker), per_round * rounds + per_slice * slices);
    }
}
