//! Counts that follow tasks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use barepmu::{Error, PerCpu, Quality, Task};
use barepmu_sim::{AmdChip, AmdSim, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig, counter_of, values};

on_every_family!(
    each_task_counts_its_own_slices_on_any_cpu,
    switching_idle_tasks_touches_no_register,
    a_tick_publishes_the_running_slice,
    a_period_keeps_its_phase,
    a_period_that_ends_during_a_switch_is_not_lost,
    children_and_cpus_add_up,
    task_and_whole_cpu_exclude_each_other,
    a_task_runs_on_one_cpu_at_a_time,
    counts_survive_sleep,
);

fn each_task_counts_its_own_slices_on_any_cpu<S: Simulator>(sim: impl Fn() -> S) {
    let cpus = [Keeping::Tick, Keeping::Interrupt].map(|keeping| Rig::new(sim(), keeping));
    let tasks = ["cycles", "instructions,cycles", "instructions"].map(|it| cpus[0].task(it));
    assert_eq!(tasks[0].counts().unwrap().value(0), None);
    let mut truth = [0; 3];
    for slice in 0..if cfg!(miri) { 6 } else { 60 } {
        let (cpu, task) = (&cpus[slice / 2 % 2], slice % 3);
        let steps = cpu.range() / 7 * (slice as u64 % 9) + 11;
        cpu.switch(Some(&tasks[task]));
        cpu.work(steps);
        truth[task] += steps;
        if slice % 2 == 1 {
            cpu.switch(None);
            cpu.work(999);
        }
    }
    for (task, truth) in tasks.iter().zip(truth) {
        let counts = task.counts().unwrap();
        assert!(
            counts
                .iter()
                .all(|it| (it.raw, it.quality) == (truth, Quality::Exact))
        );
    }
}

fn switching_idle_tasks_touches_no_register<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let idle = Task::new();
    let switches = || [Some(&idle), None].map(|next| rig.switch(next));
    rig.at_every_access(|access| panic!("{access:?}"), switches);
    assert_eq!(idle.counts().err(), Some(Error::NotCounting));

    let (unclaimed, task) = (PerCpu::with_registers(sim()), rig.task("cycles"));
    assert_eq!(unsafe { unclaimed.switch(Some(&task)) }, Ok(()));
    assert_eq!(unclaimed.registers().ticks(), 0);
}

fn a_tick_publishes_the_running_slice<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let task = rig.task("cycles");
    rig.switch(Some(&task));
    rig.work(700);
    assert_eq!(task.counts().unwrap().value(0), Some(0));
    rig.tick();
    rig.work(50);
    assert_eq!(task.counts().unwrap().value(0), Some(700));
    rig.switch(None);
    assert_eq!(task.counts().unwrap().value(0), Some(750));
    task.assign(&rig.plan("instructions")).unwrap();
    rig.switch(Some(&task));
    rig.work(3);
    rig.switch(None);
    assert_eq!(task.counts().unwrap().value(0), Some(3));
}

fn periodic<S: Simulator>(rig: &Rig<S>, period: u64) -> Task<S::Family> {
    let task = Task::new();
    task.assign(&rig.plan("cycles").with_period(0, period).unwrap())
        .unwrap();
    task
}

fn a_period_keeps_its_phase<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let (task, other) = (periodic(&rig, 1000), rig.task("cycles"));
    rig.switch(Some(&task));
    rig.work(600);
    rig.switch(Some(&other));
    assert_eq!(rig.work(5000), []);
    rig.switch(Some(&task));
    assert_eq!(rig.run_until_interrupt(5000), 400);
    rig.switch(None);
}

fn a_period_that_ends_during_a_switch_is_not_lost<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let task = periodic(&rig, 0x1_0000);
    rig.switch(Some(&task));
    rig.run(Work::steps(0x1_0d6e));
    rig.switch(None);
    assert_eq!(rig.drain(), []);
    rig.switch(Some(&task));
    let soon = crate::rig::shortest_period(&rig, 2);
    assert_eq!(rig.work(soon), [0]);
    rig.switch(None);
    assert_eq!(task.counts().unwrap().value(0), Some(0x1_0d6e + soon));
}

fn children_and_cpus_add_up<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let [parent, child, stranger] = ["cycles", "cycles", "instructions"].map(|it| rig.task(it));
    rig.switch(Some(&child));
    rig.work(30);
    rig.switch(Some(&parent));
    rig.work(400);
    rig.tick();
    parent.absorb(&child).unwrap();
    assert_eq!(parent.counts().unwrap().value(0), Some(430));
    assert_eq!(parent.absorb(&stranger), Err(Error::DifferentEvents));
    assert_eq!(parent.absorb(&Task::new()), Err(Error::NotCounting));
    rig.work(5);
    rig.switch(None);
    assert_eq!(parent.counts().unwrap().value(0), Some(435));

    let measure = |request, steps| {
        let rig = Rig::new(sim(), Keeping::Tick);
        rig.pmu()
            .measure(&rig.plan(request), || rig.work(steps))
            .unwrap()
            .1
    };
    let mut system = measure("cycles,instructions", 100);
    system.add(&measure("cycles,instructions", 23)).unwrap();
    assert_eq!(
        system.add(&measure("cycles", 1)),
        Err(Error::DifferentEvents)
    );
    assert_eq!(values(system.iter()), [123, 123]);
}

fn task_and_whole_cpu_exclude_each_other<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan, task) = (rig.pmu(), rig.plan("cycles"), rig.task("cycles"));
    rig.switch(Some(&task));
    assert_eq!(pmu.start(&plan), Err(Error::TaskCounting));
    assert_eq!(pmu.stop().err(), Some(Error::TaskCounting));
    assert_eq!(pmu.release(), Err(Error::TaskCounting));
    rig.work(10);
    rig.switch(None);

    pmu.start(&plan).unwrap();
    assert_eq!(
        unsafe { rig.cpu.switch(Some(&task)) },
        Err(Error::CpuCounting)
    );
    rig.work(20);
    rig.switch(None);
    assert_eq!(pmu.stop().unwrap().value(0), Some(20));
    let count = task.counts().unwrap().get(0).unwrap();
    assert_eq!((count.raw, count.quality), (10, Quality::Partial));
}

fn a_task_runs_on_one_cpu_at_a_time<S: Simulator>(sim: impl Fn() -> S) {
    let cpus = [(); 2].map(|()| Rig::new(sim(), Keeping::Tick));
    let task = cpus[0].task("cycles");
    cpus[0].switch(Some(&task));
    assert_eq!(
        unsafe { cpus[1].cpu.switch(Some(&task)) },
        Err(Error::TaskRunning)
    );
    assert_eq!(task.clear(), Err(Error::TaskRunning));
    cpus[0].switch(None);
    assert_eq!(task.clear(), Ok(()));
    assert_eq!(task.counts().err(), Some(Error::NotCounting));
}

fn counts_survive_sleep<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let task = periodic(&rig, 1000);
    rig.switch(Some(&task));
    rig.work(300);
    unsafe { rig.cpu.suspend() }.unwrap();
    rig.lose_power();
    let hooks = || (rig.tick(), rig.overflow(), rig.run(Work::steps(9000)));
    let _ = rig.at_every_access(|access| panic!("{access:?} while asleep"), hooks);
    unsafe { rig.cpu.resume() }.unwrap();
    assert_eq!(rig.run_until_interrupt(5000), 700);
    assert_eq!(rig.drain(), [0]);

    unsafe { rig.cpu.suspend() }.unwrap();
    rig.switch(None);
    assert_eq!(rig.pmu().start(&rig.plan("cycles")), Err(Error::Suspended));
    unsafe { rig.cpu.resume() }.unwrap();
    rig.work(50);
    assert_eq!(task.counts().unwrap().value(0), Some(1000));
}

#[test]
fn a_counter_wraps_inside_a_time_slice() {
    let rig = Rig::new(AmdSim::new(AmdChip::ZEN3), Keeping::Tick);
    let (task, counter) = (rig.task("cycles"), counter_of(&rig.plan("cycles"), 0));
    rig.switch(Some(&task));
    let lead = 0xffff_ffff_fff0 - rig.peek(counter);
    rig.run(Work::steps(lead));
    rig.switch(Some(&task));
    assert_eq!(rig.peek(counter), 0xffff_ffff_fff0);
    rig.run(Work::steps(0x20));
    assert_eq!(rig.peek(counter), 0x10);
    rig.switch(None);
    assert_eq!(task.counts().unwrap().value(0), Some(lead + 0x20));
}

#[test]
fn user_mode_reads_only_when_allowed() {
    use barepmu::{Register::Pmc, Registers};
    let rig = Rig::new(AmdSim::new(AmdChip::ZEN3), Keeping::Tick);
    let (trusted, other) = (rig.task("cycles"), rig.task("cycles"));
    trusted.allow_user_reads(true);
    let read_as = |task| {
        rig.switch(Some(task));
        rig.run(Work::steps(40));
        rig.set_level(barepmu_sim::Level::User);
        let value = rig.read(Pmc(counter_of(&rig.plan("cycles"), 0) as u32));
        rig.set_level(barepmu_sim::Level::Kernel);
        value
    };
    let first = read_as(&trusted).unwrap();
    assert!(read_as(&other).is_err());
    assert_eq!(read_as(&trusted), Ok(first + 40));
    rig.switch(None);
}

#[test]
fn a_shared_event_cannot_follow_a_task() {
    let plan = barepmu::amd::FAM15H.plan("cycles,DRAM_ACCESSES").unwrap();
    let refusal = Task::new().assign(&plan);
    assert!(matches!(refusal, Err(Error::SharedEvent { event: 1, .. })));
}

#[test]
fn another_thread_sees_all_totals_from_one_moment() {
    let rig = Rig::new(PowerSim::new(PowerChip::POWER9), Keeping::Tick);
    let (task, done) = (rig.task("cycles,instructions"), AtomicBool::new(false));
    rig.switch(Some(&task));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut last = 0;
            while !done.load(Relaxed) {
                let counts = values(task.counts().unwrap().iter());
                assert!(counts[0] == counts[1] && counts[0] >= last, "{counts:?}");
                last = counts[0];
            }
        });
        for _ in 0..if cfg!(miri) { 10 } else { 5000 } {
            rig.run(Work::steps(0x7654_3210));
            rig.switch(Some(&task));
        }
        done.store(true, Relaxed);
    });
    rig.switch(None);
}
