//! QEMU's Intel CPUs, whose counters are dead, and the simulator's behind the real instructions.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::intel::{Delivery, LocalApic};
use barepmu::{Error, Options, Pmu, Task, TaskPlan};
use barepmu_sim::{AmdChip, AmdSim, IntelChip, IntelSim, Simulator, Work};
use rig::{Interrupted, interrupts, known_loop, println, scenarios};

use crate::support::{cycles_and, exact, on_sim, plan, this_cpu};

scenarios![
    claim_fails_without_a_fault: "intel",
    trapped_loops_are_exact: "trap",
    trapped_long_count_by_interrupt: "trap",
    trapped_periods_rearm_the_apic: "trap",
    trapped_switches_keep_tasks_apart: "trap",
    trapped_task_moves_between_kinds_of_core: "trap",
    trapped_one_image_counts_on_both_vendors: "trap",
];

const CHIPS: [(IntelChip, &str); 4] = [
    (IntelChip::CORE2, "core2"),
    (IntelChip::SKYLAKE, "skylake"),
    (IntelChip::ALDERLAKE_CORE, "alderlake-core"),
    (IntelChip::ALDERLAKE_ATOM, "alderlake-atom"),
];

/// The periods of the second event that have ended.
static FIRED: AtomicU32 = AtomicU32::new(0);

fn on_overflow(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    let overflow = unsafe { this_cpu().overflow() };
    assert!(overflow.is_ours());
    FIRED.fetch_add(overflow.has_fired(1).into(), Relaxed);
}

/// Runs `test` on each chip, with the overflow routed to the NMI through an entry that delivery masks.
fn on_each_chip(options: Options, test: &dyn Fn(Pmu, &IntelSim)) {
    for (chip, id) in CHIPS {
        let sim = &IntelSim::new(chip.with_x2apic());
        on_sim(sim, options, |pmu| {
            assert_eq!(pmu.model().id(), id);
            interrupts::on_counter(on_overflow);
            // SAFETY: the simulated APIC is in that mode, and the NMI has its handler.
            let apic = unsafe { LocalApic::x2apic() };
            pmu.route_overflow(apic, Delivery::Nmi).unwrap();
            test(pmu, sim);
        });
    }
}

/// The rig panics on any exception, so returning shows that the probe raised none.
fn claim_fails_without_a_fault() {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let error = unsafe { Pmu::claim(this_cpu()) }.expect_err("a claim that fails");
    println!("{error}");
    assert!(matches!(
        error,
        Error::DeadCounters { .. } | Error::UnsupportedCpu { .. }
    ));
}

fn count_loops(pmu: Pmu) {
    // The repeat takes a general counter.
    let plan = plan(pmu, "cycles,instructions,instructions");
    for iterations in [0, 1, 1234] {
        let ((), counts) = pmu.measure(&plan, || known_loop::<7>(iterations)).unwrap();
        let [cycles, instructions] = cycles_and(7 * iterations as u64);
        assert_eq!(exact(&counts), [cycles, instructions, instructions]);
    }
}

fn trapped_loops_are_exact() {
    for options in [Options::new(), Options::new().forbid_rdpmc()] {
        on_each_chip(options, &|pmu, _| count_loops(pmu));
    }
}

fn trapped_long_count_by_interrupt() {
    on_each_chip(Options::new().overflow_interrupt(), &|pmu, sim| {
        let plan = plan(pmu, "cycles,instructions");
        // It takes each counter several times past its longest period.
        let (step, steps) = (plan.tick_interval(), 100);
        let work = || (0..steps).for_each(|_| rig::privileged(|| sim.run(Work::steps(step))));
        let ((), counts) = pmu.measure(&plan, work).unwrap();
        assert_eq!(exact(&counts), [steps * step; 2]);
    });
}

fn trapped_periods_rearm_the_apic() {
    on_each_chip(Options::new(), &|pmu, _| {
        let plan = plan(pmu, "cycles,instructions")
            .with_period(1, 1000)
            .unwrap();
        FIRED.store(0, Relaxed);
        let ((), counts) = pmu.measure(&plan, || known_loop::<3>(10_100)).unwrap();
        assert_eq!(exact(&counts), cycles_and(30_300));
        assert_eq!(FIRED.load(Relaxed), 30);
    });
}

fn run_as(task: Option<&'static Task>, iterations: usize) {
    interrupts::disable();
    // SAFETY: the state is this CPU's, interrupts are masked, and the task is static.
    unsafe { this_cpu().switch(task) }.unwrap();
    known_loop::<5>(iterations);
}

fn trapped_switches_keep_tasks_apart() {
    static TASKS: [Task; 2] = [const { Task::new() }; 2];
    on_each_chip(Options::new(), &|pmu, _| {
        let [first, second] = &TASKS;
        first.assign(&plan(pmu, "cycles,instructions")).unwrap();
        second
            .assign(&plan(pmu, "instructions,instructions"))
            .unwrap();
        for _ in 0..3 {
            run_as(Some(first), 100);
            run_as(Some(second), 7);
            run_as(None, 50);
        }
        assert_eq!(exact(&first.counts().unwrap()), cycles_and(1500));
        assert_eq!(exact(&second.counts().unwrap()), [105; 2]);
    });
}

fn trapped_task_moves_between_kinds_of_core() {
    static TASK: Task = Task::new();
    static ROOM: TaskPlan = TaskPlan::new();
    let (big, small) = (IntelChip::ALDERLAKE_CORE, IntelChip::ALDERLAKE_ATOM);
    for (turn, chip) in [big, small, big, small].into_iter().enumerate() {
        on_sim(&IntelSim::new(chip), Options::new(), |pmu| {
            let plan = plan(pmu, "cycles,instructions");
            match turn {
                0 => TASK.assign(&plan).unwrap(),
                // SAFETY: the room is static, and this task's alone.
                1 => unsafe { TASK.assign_also(&plan, &ROOM) }.unwrap(),
                _ => {}
            }
            run_as(Some(&TASK), 100 << turn);
            run_as(None, 50);
        });
    }
    assert_eq!(exact(&TASK.counts().unwrap()), cycles_and(5 * 1500));
}

fn trapped_one_image_counts_on_both_vendors() {
    for _ in 0..2 {
        on_sim(&AmdSim::new(AmdChip::ZEN4), Options::new(), count_loops);
        on_sim(
            &IntelSim::new(IntelChip::SKYLAKE.under_kvm()),
            Options::new(),
            count_loops,
        );
    }
}
