//! What a task counts beside its own loops, on counters that really count.

use barepmu::Plan;
use rig::println;

use super::scheduler::{self, Job, WORKERS, Worker};

const ITERATIONS: usize = 100_000;
pub const SLICE_NANOSECONDS: u32 = 500_000;

/// The instructions that a worker has counted beyond its loops. They are its first event.
fn excess(worker: &Worker) -> u64 {
    let instructions = worker.task.counts().unwrap().value(0).unwrap();
    instructions.wrapping_sub(worker.looped(ITERATIONS))
}

/// Each worker's plan, and what a round and a preemption add to its count.
pub struct Calibration {
    plans: [Plan; 3],
    per_round: [u64; 3],
    per_slice: [u64; 3],
}

impl Calibration {
    /// Runs a round that nothing preempts, and then a few slices, on this CPU.
    pub fn new(plans: [Plan; 3]) -> Self {
        let per_round = [0, 1, 2].map(|number| {
            let worker = &WORKERS[number];
            worker.assign(&plans[number]);
            rig::timer::stop();
            worker.round(ITERATIONS);
            excess(worker)
        });
        let mut this = Self {
            plans,
            per_round,
            per_slice: [0; 3],
        };
        this.submit(|worker| worker.preemptions() >= 3);
        scheduler::serve(SLICE_NANOSECONDS);
        this.per_slice = [0, 1, 2].map(|number| {
            let worker = &WORKERS[number];
            (excess(worker) - per_round[number] * worker.rounds()) / worker.preemptions()
        });
        this
    }

    pub fn submit(&self, enough: fn(&Worker) -> bool) {
        for (worker, plan) in WORKERS.iter().zip(&self.plans) {
            worker.assign(plan);
        }
        scheduler::submit(Job {
            iterations: ITERATIONS,
            enough,
        });
    }

    /// Requires each worker to have counted its loops and those constants, and nothing else.
    pub fn assert_exact(&self) {
        for (number, worker) in WORKERS.iter().enumerate() {
            let (per_round, per_slice) = (self.per_round[number], self.per_slice[number]);
            let (rounds, slices) = (worker.rounds(), worker.preemptions());
            println!("{rounds} rounds at {per_round}, {slices} slices at {per_slice}");
            assert!(per_round < 10_000 && per_slice < 10_000);
            assert_eq!(excess(worker), per_round * rounds + per_slice * slices);
        }
    }
}
