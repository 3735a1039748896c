//! Counts that follow threads.

#[cfg(target_arch = "powerpc64")]
mod power;
#[cfg(real_counters)]
mod real;
mod scheduler;
#[cfg(exact_counters)]
mod turns;

use barepmu::{Error, Options};
use barepmu_sim::Simulator;
use rig::{interrupts, known_loop, privileged, scenarios};

use self::scheduler::{Job, WORKERS, count};
use crate::support::{cycles_and, exact, on_each_chip, plan, this_cpu};

scenarios![
    trapped_tasks_are_preempted: "trap",
    trapped_switches_keep_tasks_apart: "trap",
    trapped_task_survives_sleep: "trap",
];

fn trapped_tasks_are_preempted() {
    const ITERATIONS: usize = 5000;
    on_each_chip(Options::new(), |cpu| {
        let requests = ["instructions", "cycles,instructions", "cycles"];
        for (worker, request) in WORKERS.iter().zip(requests) {
            worker.assign(&plan(cpu.pmu, request));
        }
        scheduler::submit(Job {
            iterations: ITERATIONS,
            enough: |worker| worker.preemptions() >= 100,
        });
        scheduler::serve(if cfg!(debug_assertions) {
            5_000_000
        } else {
            100_000
        });
        let [first, second, third] = WORKERS.each_ref().map(|it| it.task.counts().unwrap());
        let expected = |worker: usize| cycles_and(WORKERS[worker].looped(ITERATIONS));
        assert_eq!(exact(&first), [expected(0)[1]]);
        assert_eq!(exact(&second), expected(1));
        assert_eq!(exact(&third), [expected(2)[0]]);
    });
}

fn trapped_switches_keep_tasks_apart() {
    on_each_chip(Options::new(), |cpu| {
        let [parent, child, _] = WORKERS.each_ref().map(|worker| &worker.task);
        let plan = plan(cpu.pmu, "cycles,instructions");
        parent.assign(&plan).unwrap();
        child.assign(&plan).unwrap();
        interrupts::disable();
        // Slices this long take 32-bit counters through several wraps.
        for _ in 0..9 {
            count(Some(parent));
            cpu.retire(1 << 29);
            count(Some(child));
            assert_eq!(cpu.pmu.start(&plan), Err(Error::TaskCounting));
            known_loop::<5>(20);
            count(None);
            known_loop::<5>(33);
        }
        assert_eq!(exact(&parent.counts().unwrap()), cycles_and(9 << 29));
        assert_eq!(exact(&child.counts().unwrap()), cycles_and(900));
        parent.absorb(child).unwrap();
        let both = cycles_and((9 << 29) + 900);
        assert_eq!(exact(&parent.counts().unwrap()), both);
    });
}

fn trapped_task_survives_sleep() {
    on_each_chip(Options::new(), |cpu| {
        let task = &WORKERS[0].task;
        task.assign(&plan(cpu.pmu, "cycles,instructions")).unwrap();
        interrupts::disable();
        count(Some(task));
        known_loop::<5>(100);
        // SAFETY: the state is this CPU's, and interrupts are masked.
        unsafe { this_cpu().suspend() }.unwrap();
        known_loop::<5>(33);
        privileged(|| cpu.sim.lose_power());
        // SAFETY: as for `suspend`.
        unsafe { this_cpu().resume() }.unwrap();
        known_loop::<5>(20);
        count(None);
        assert_eq!(exact(&task.counts().unwrap()), cycles_and(600));
    });
}
