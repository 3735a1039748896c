//! Tasks' time, and the fuller table.

use barepmu::{Error, PerCpu, Pmu, Register, Task, Times};
use barepmu_sim::{Faulty, MipsChip, MipsSim, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig};

on_every_family!(
    time_is_split_and_follows_the_task,
    the_clock_stands_in_for_a_task,
    a_task_is_timed_while_the_whole_cpu_counts,
    sleep_is_not_running_time,
    a_new_assignment_starts_from_zero,
    children_add_their_time,
    hooks_that_interrupt_one_another_lose_no_time,
);

fn clock_only<F: barepmu::Family>() -> Task<F> {
    let task = Task::new();
    task.assign_clock().unwrap();
    task
}

fn with_ticks<S: Simulator>(cpu: &PerCpu<S>) -> Pmu<'_, S> {
    cpu.registers().set_access_cost(Work::NONE);
    unsafe { Pmu::ticks(cpu) }.unwrap()
}

/// One time slice, with a stay in user mode in the middle of its system time.
fn slice<S: Simulator>(cpu: &PerCpu<S>, task: &Task<S::Family>, user: u64, system: u64) {
    let run = |steps| cpu.registers().run(Work::steps(steps));
    unsafe {
        cpu.switch(Some(task)).unwrap();
        run(system / 2);
        cpu.kernel_exit();
        run(user);
        cpu.kernel_entry();
        run(system - system / 2);
    }
}

fn figures(times: Result<Times, Error>) -> (u64, Option<u64>, Option<u64>, u64) {
    let times = times.unwrap();
    assert!(times.exact);
    (times.running, times.user, times.system, times.switches)
}

fn time_is_split_and_follows_the_task<S: Simulator>(sim: impl Fn() -> S) {
    let cpus = [(); 2].map(|()| Rig::new(sim(), Keeping::Tick));
    let (task, other) = (cpus[0].task("instructions"), clock_only());
    for rig in &cpus {
        slice(&rig.cpu, &task, 700, 300);
        rig.switch(Some(&other));
        rig.work(50);
        rig.switch(None);
        rig.work(9);
    }
    assert_eq!(figures(task.times()), (2000, Some(1400), Some(600), 2));
    assert_eq!(figures(other.times()), (100, None, None, 2));
    let counts = task.counts().unwrap();
    assert_eq!((counts.value(0), counts.ticks()), (Some(2000), None));
    assert_eq!(other.counts().err(), Some(Error::NotCounting));
    assert_eq!(Task::<S::Family>::new().times(), Err(Error::NotCounting));
}

fn the_clock_stands_in_for_a_task<S: Simulator>(sim: impl Fn() -> S) {
    let (cpu, task) = (PerCpu::with_registers(sim()), Task::new());
    let pmu = with_ticks(&cpu);
    task.assign(&pmu.model().plan("cycles").unwrap()).unwrap();
    slice(&cpu, &task, 40, 20);
    unsafe { cpu.switch(Some(&task)) }.unwrap();
    assert_eq!(figures(task.times()), (60, Some(40), Some(20), 1));

    // Long enough for MIPS's clock to go round twice.
    for _ in 0..4 {
        cpu.registers().run(Work::steps(1 << 31));
        unsafe { cpu.tick() };
    }
    let counts = task.counts().unwrap();
    assert_eq!(
        (counts.ticks(), counts.value(0)),
        (Some(60 + (1 << 33)), None)
    );
    cpu.registers().run(Work::steps(5));
    pmu.release().unwrap();
    cpu.registers().run(Work::steps(1000));
    unsafe { cpu.switch(Some(&task)).and(cpu.switch(None)) }.unwrap();
    let times = task.times().unwrap();
    assert_eq!((times.running, times.exact), (65 + (1 << 33), false));
    assert!(
        task.counts()
            .unwrap()
            .to_string()
            .contains("ticks  (at least")
    );
}

fn a_task_is_timed_while_the_whole_cpu_counts<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, task) = (Rig::new(sim(), Keeping::Tick), clock_only());
    rig.pmu().start(&rig.plan("cycles")).unwrap();
    rig.work(11);
    slice(&rig.cpu, &task, 70, 30);
    rig.switch(None);
    assert_eq!(figures(task.times()), (100, Some(70), Some(30), 1));
    let counts = rig.pmu().stop().unwrap();
    assert_eq!(
        (counts.value(0), counts.elapsed(), counts.ticks()),
        (Some(111), Some(111), None)
    );
}

fn sleep_is_not_running_time<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, task) = (Rig::new(sim(), Keeping::Tick), clock_only());
    rig.switch(Some(&task));
    rig.work(10);
    unsafe { rig.cpu.suspend() }.unwrap();
    rig.work(5000);
    unsafe { rig.cpu.resume() }.unwrap();
    rig.work(20);
    rig.switch(None);
    assert_eq!(figures(task.times()), (30, None, None, 1));
    assert!(matches!(task.times().unwrap().elapsed, None | Some(5030)));
}

fn a_new_assignment_starts_from_zero<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, task) = (Rig::new(sim(), Keeping::Tick), clock_only());
    slice(&rig.cpu, &task, 70, 30);
    task.assign_clock().unwrap();
    rig.work(500);
    assert_eq!(figures(task.times()), (0, None, None, 0));
    rig.switch(Some(&task));
    rig.work(8);
    rig.switch(None);
    assert_eq!(figures(task.times()), (8, None, None, 1));
    task.clear().unwrap();
    assert_eq!(task.times(), Err(Error::NotCounting));
}

fn children_add_their_time<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (parent, child) = (clock_only(), clock_only());
    slice(&rig.cpu, &child, 700, 300);
    slice(&rig.cpu, &parent, 7, 3);
    parent.absorb(&child).unwrap();
    rig.switch(None);
    assert_eq!(figures(parent.times()), (1010, Some(707), Some(303), 2));
    assert!(matches!(parent.times().unwrap().elapsed, None | Some(10)));
    assert_eq!(
        parent.absorb(&rig.task("cycles")),
        Err(Error::DifferentEvents)
    );
}

fn hooks_that_interrupt_one_another_lose_no_time<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, task) = (Rig::new(sim(), Keeping::Tick), clock_only());
    let nmis = std::cell::Cell::new(0);
    rig.switch(Some(&task));
    let nmi = |_| {
        rig.run(Work::steps(1000));
        rig.tick();
        assert_eq!(unsafe { rig.cpu.switch(None) }, Err(Error::Interrupted));
        nmis.set(nmis.get() + 1);
    };
    rig.at_every_access(nmi, || slice(&rig.cpu, &task, 70, 30));
    rig.switch(None);
    assert!(nmis.get() >= 3);
    assert_eq!(task.times().unwrap().running, 100 + 1000 * nmis.get());
}

#[test]
fn a_clock_that_faults_makes_the_time_a_lower_bound() {
    let cpu = PerCpu::with_registers(Faulty::new(PowerSim::new(PowerChip::POWER9)));
    let (_pmu, task) = (with_ticks(&cpu), clock_only());
    slice(&cpu, &task, 70, 30);
    cpu.registers().fail_register(Register::Ticks);
    unsafe { cpu.switch(None) }.unwrap();
    let times = task.times().unwrap();
    assert_eq!((times.exact, times.user), (false, Some(70)));
    assert!(times.to_string().contains("(at least"));
}

#[test]
fn stat_prints_seconds_where_the_rate_is_known() {
    let (cpu, task) = (
        PerCpu::with_registers(PowerSim::new(PowerChip::POWER9)),
        Task::new(),
    );
    let pmu = with_ticks(&cpu);
    let plan = pmu.model().plan("cycles").unwrap();
    task.assign(&plan).unwrap();
    for wait in [512_000_000, 77] {
        slice(&cpu, &task, 256_000_000, 512);
        unsafe { cpu.switch(None) }.unwrap();
        cpu.registers().run(Work::steps(wait));
    }
    let expected = "          512,001,024  ticks
        <not counted>  cycles
                    2  switches

          2.000002000  seconds elapsed
          1.000002000  seconds running
          1.000000000  seconds user
          0.000002000  seconds system";
    assert_eq!(
        task.stat(pmu.ticks_per_second()).unwrap().to_string(),
        expected
    );
    let in_ticks = task.stat(None).unwrap().to_string();
    assert!(
        in_ticks.ends_with("\n                1,024  ticks system"),
        "{in_ticks}"
    );

    let ((), mut counts) = (pmu.measure(&plan, || cpu.registers().run(Work::steps(1500)))).unwrap();
    let expected = format!("{counts}\n\n          1.500000000  seconds elapsed");
    assert_eq!(counts.stat(1000).to_string(), expected);
    assert!(counts.stat(0).to_string().ends_with("1,500  ticks elapsed"));
    counts.add(&counts.clone()).unwrap();
    assert_eq!(counts.stat(1000).to_string(), counts.to_string());
}

#[test]
fn what_mips_cannot_know_is_left_out() {
    let cpu = PerCpu::with_registers(MipsSim::new(MipsChip::MIPS_24K));
    let (pmu, task) = (with_ticks(&cpu), clock_only());
    slice(&cpu, &task, 70, 30);
    unsafe { cpu.switch(None) }.unwrap();
    assert_eq!(
        (pmu.ticks_per_second(), task.times().unwrap().elapsed),
        (None, None)
    );
}
