//! A kernel's own accessors can fail at any access. No count is then wrong in silence.

use barepmu::{Count, Error, Options, PerCpu, Pmu, Quality, Region, Task};
use barepmu_sim::{Faulty, Simulator, Work};

on_every_family!(whole_cpu, task, running_task, region);

const SLICE: u64 = 700;

/// Fails each access of `scenario` in turn. It gives its count of three slices of work.
fn fail_each_access<S: Simulator>(
    sim: impl Fn() -> S,
    scenario: impl Fn(&PerCpu<Faulty<S>>, Pmu<'_, Faulty<S>>) -> Result<Count, Error>,
) {
    for access in (0..).step_by(if cfg!(miri) { 11 } else { 1 }) {
        let cpu = PerCpu::with_registers(Faulty::new(sim()));
        let pmu = unsafe { Pmu::claim_with(&cpu, Options::new().overflow_interrupt()) }.unwrap();
        cpu.registers().set_access_cost(Work::NONE);
        cpu.registers().fail_nth(access);
        let result = scenario(&cpu, pmu);
        let failed = cpu.registers().heal() > 0;
        match result {
            Ok(count) if count.quality == Quality::Exact => {
                assert_eq!(count.raw, 3 * SLICE, "{access}")
            }
            Ok(count) => assert!(failed && count.raw <= 3 * SLICE, "{access}: {count:?}"),
            Err(error) => assert!(
                failed && matches!(error, Error::Fault(_)),
                "{access}: {error}"
            ),
        }
        if !failed {
            return assert!(access > 0);
        }
    }
}

fn slice<S: Simulator>(cpu: &PerCpu<Faulty<S>>) {
    cpu.registers().run(Work::steps(SLICE));
    let _ = unsafe { cpu.overflow() };
    unsafe { cpu.tick() };
}

fn whole_cpu<S: Simulator>(sim: impl Fn() -> S) {
    fail_each_access(sim, |cpu, pmu| {
        pmu.start(
            &pmu.model()
                .plan("cycles,instructions")?
                .with_period(0, 1000)?,
        )?;
        slice(cpu);
        slice(cpu);
        unsafe { cpu.suspend().and_then(|()| cpu.resume()) }?;
        slice(cpu);
        Ok(pmu.stop()?.get(0).unwrap())
    });
}

fn task<S: Simulator>(sim: impl Fn() -> S) {
    fail_each_access(sim, |cpu, pmu| {
        let task = Task::new();
        task.assign(
            &pmu.model()
                .plan("cycles,instructions")?
                .with_period(0, 1000)?,
        )?;
        for _ in 0..3 {
            // A scheduler cannot act on an error, so the counts must tell.
            let _ = unsafe { cpu.switch(Some(&task)) };
            slice(cpu);
        }
        unsafe { cpu.switch(None) }?;
        Ok(task.counts()?.get(0).unwrap())
    });
}

/// Its totals are those of the last tick.
fn running_task<S: Simulator>(sim: impl Fn() -> S) {
    fail_each_access(sim, |cpu, pmu| {
        let task = Task::new();
        task.assign(&pmu.model().plan("cycles")?)?;
        let _ = unsafe { cpu.switch(Some(&task)) };
        (0..3).for_each(|_| slice(cpu));
        let counts = task.counts();
        unsafe { cpu.switch(None) }?;
        Ok(counts?.get(0).unwrap())
    });
}

fn region<S: Simulator>(sim: impl Fn() -> S) {
    fail_each_access(sim, |cpu, pmu| {
        let plan = pmu.model().plan("cycles")?.with_period(0, 1000)?;
        let region = Region::new();
        pmu.start(&plan)?;
        for _ in 0..3 {
            let _inside = unsafe { region.enter(cpu) };
            slice(cpu);
        }
        Ok(region.counts(&plan)?.get(0).unwrap())
    });
}
