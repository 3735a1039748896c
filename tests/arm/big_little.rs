//! A task that moves between kinds of core.

use barepmu::arm::Arm;
use barepmu::{Error, Pmu, Quality, Task, TaskPlan};
use barepmu_sim::{ArmChip, Simulator, Work};

use crate::{Cpu, claim, cpu, exact, plan};

const REQUEST: &str = "instructions,cycles,BR_MIS_PRED";

/// The last has an instruction counter, so its slots are in another order.
fn cores() -> [Cpu; 3] {
    [ArmChip::CORTEX_A55, ArmChip::NEOVERSE_N2, ArmChip::FUTURE].map(cpu)
}

fn assign(task: &Task<Arm>, rooms: &[TaskPlan<Arm>], cores: &[Cpu]) {
    let plan = |cpu| plan(unsafe { Pmu::of(cpu) }.unwrap(), REQUEST);
    task.assign(&plan(&cores[0])).unwrap();
    for (cpu, room) in cores.iter().zip(rooms) {
        unsafe { task.assign_also(&plan(cpu), room) }.unwrap();
    }
}

fn slice(cpu: &Cpu, task: &Task<Arm>, scale: u64) -> Result<(), Error> {
    let switched = unsafe { cpu.switch(Some(task)) };
    cpu.registers().run(Work::new(3 * scale, 2 * scale));
    cpu.registers().occur(0x10, scale);
    unsafe { cpu.switch(None) }.unwrap();
    switched
}

#[test]
fn counts_add_up_across_kinds_of_core_and_into_the_parent() {
    let (cores, [parent, child]) = (cores(), [Task::new(), Task::new()]);
    let rooms: [_; 6] = Default::default();
    cores.iter().for_each(|cpu| _ = claim(cpu));
    assign(&parent, &rooms[..3], &cores);
    assign(&child, &rooms[3..], &cores);
    assert_eq!(child.counts().unwrap().value(0), None);

    // It need not start on the kind of its first plan.
    slice(&cores[2], &child, 100).unwrap();
    assert_eq!(exact(&child.counts().unwrap()), [200, 300, 100]);
    for (cpu, scale) in cores.iter().zip([1, 10, 100]) {
        slice(cpu, &child, scale).unwrap();
    }
    assert_eq!(exact(&child.counts().unwrap()), [422, 633, 211]);

    slice(&cores[1], &parent, 1000).unwrap();
    parent.absorb(&child).unwrap();
    assert_eq!(exact(&parent.counts().unwrap()), [2422, 3633, 1211]);

    assign(&parent, &rooms[..3], &cores);
    slice(&cores[1], &parent, 1).unwrap();
    assert_eq!(exact(&parent.counts().unwrap()), [2, 3, 1]);
}

#[test]
fn a_kind_with_no_plan_or_a_wrap_on_any_kind_makes_the_count_partial() {
    let (cores, task, rooms) = (cores(), Task::new(), <[_; 2]>::default());
    cores.iter().for_each(|cpu| _ = claim(cpu));
    let qualities = || Vec::from_iter(task.counts().unwrap().iter().map(|it| it.quality));
    assign(&task, &rooms, &cores);
    slice(&cores[1], &task, 5).unwrap();
    assert_eq!(slice(&cores[2], &task, 5), Err(Error::WrongModel));
    assert_eq!(qualities(), [Quality::Partial; 3]);

    let [little, big, _] = &cores;
    task.assign(&plan(unsafe { Pmu::of(big) }.unwrap(), REQUEST))
        .unwrap();
    unsafe { task.assign_also(&plan(Pmu::of(little).unwrap(), REQUEST), &rooms[0]) }.unwrap();
    slice(little, &task, 1 << 33).unwrap();
    assert_eq!(
        qualities(),
        [Quality::Partial, Quality::Exact, Quality::Partial]
    );
}

#[test]
fn a_task_on_any_kind_is_running() {
    let (cores, task, rooms) = (cores(), Task::new(), <[_; 3]>::default());
    cores.iter().for_each(|cpu| _ = claim(cpu));
    assign(&task, &rooms, &cores);
    unsafe { cores[1].switch(Some(&task)) }.unwrap();
    assert_eq!(task.clear(), Err(Error::TaskRunning));
    for other in [0, 2] {
        assert_eq!(slice(&cores[other], &task, 1), Err(Error::TaskRunning));
    }
    unsafe { cores[1].switch(None) }.unwrap();
    task.clear().unwrap();
}

#[test]
fn plans_that_do_not_belong_together_are_refused() {
    let (cores, [task, other], room) = (cores(), [Task::new(), Task::new()], TaskPlan::new());
    let [little, big, future] = cores.each_ref().map(claim);
    let also = |pmu, request| unsafe { task.assign_also(&plan(pmu, request), &room) };
    assert_eq!(also(big, "cycles"), Err(Error::NotCounting));
    task.assign(&plan(little, "cycles")).unwrap();
    assert_eq!(also(big, "cycles:u"), Err(Error::DifferentEvents));
    assert_eq!(also(big, "cycles"), Ok(()));
    assert_eq!(also(future, "cycles"), Err(Error::RoomInUse));

    task.assign(&plan(little, "instructions")).unwrap();
    also(future, "instructions").unwrap();
    other.assign(&plan(little, "instructions")).unwrap();
    slice(&cores[0], &task, 4).unwrap();
    assert_eq!(other.absorb(&task), Err(Error::DifferentEvents));
    assert_eq!(other.counts().unwrap().value(0), None);
}

#[test]
fn every_kind_samples_the_same_events() {
    let (cores, task, room) = (cores(), Task::new(), TaskPlan::new());
    let [little, big, _] = cores.each_ref().map(|cpu| plan(claim(cpu), REQUEST));
    task.assign(&little.with_period(1, 1000).unwrap()).unwrap();
    let also = |plan| unsafe { task.assign_also(&plan, &room) };
    assert_eq!(also(big), Err(Error::DifferentEvents));
    assert_eq!(
        also(big.with_period(0, 1000).unwrap()),
        Err(Error::DifferentEvents)
    );
    assert_eq!(also(big.with_period(1, 2000).unwrap()), Ok(()));
}

#[test]
fn the_same_code_on_another_model_is_another_event() {
    let [parent, child] = [Task::new(), Task::new()];
    parent
        .assign(&barepmu::arm::CORTEX_A53.plan("EXT_MEM_REQ").unwrap())
        .unwrap();
    child
        .assign(
            &barepmu::arm::CORTEX_A55
                .plan("L3D_CACHE_REFILL_PREFETCH")
                .unwrap(),
        )
        .unwrap();
    assert_eq!(parent.absorb(&child), Err(Error::DifferentEvents));
}
