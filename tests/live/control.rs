//! Claiming, starting and stopping in and out of order, and how counts print.

use std::hash::{BuildHasher, RandomState};

use barepmu::{Error, Model, PerCpu, Pmu, Quality, power};
use barepmu_sim::{AmdChip, AmdSim, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig, counter_of, values};

on_every_family!(
    calls_out_of_order_are_refused,
    a_plan_for_another_model_is_refused,
    equal_models_hash_alike,
    counts_iterate_in_the_order_of_the_request,
    a_stale_reader_gives_nothing,
    a_stop_inside_measure_harms_no_successor,
    a_release_inside_measure_ends_its_accesses,
    a_sleep_in_the_middle_of_a_stop_leaves_nothing_running,
    ticks_measure_like_counters,
    ticks_serve_the_whole_cpu_inside_a_task,
    ticks_leave_out_sleep,
    a_stale_guard_leaves_its_successor_exact,
);

fn calls_out_of_order_are_refused<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    assert_eq!(
        unsafe { Pmu::claim(&rig.cpu) }.err(),
        Some(Error::AlreadyClaimed)
    );
    assert_eq!(pmu.stop().err(), Some(Error::NotCounting));
    assert_eq!(pmu.read().err(), Some(Error::NotCounting));
    assert_eq!(pmu.reset(), Err(Error::NotCounting));
    pmu.start(&plan).unwrap();
    assert_eq!(
        pmu.measure(&plan, || panic!()).err(),
        Some(Error::CpuCounting)
    );
    assert!(matches!(
        pmu.reader(1),
        Err(Error::NoSuchEvent { event: 1, .. })
    ));
    let reentered = rig.at_point(
        0,
        || assert_eq!(pmu.stop().err(), Some(Error::Interrupted)),
        || rig.tick(),
    );
    assert!(reentered.1);
    rig.work(5);
    assert_eq!(pmu.read().unwrap().value(0), Some(5));

    pmu.release().unwrap();
    assert_eq!(pmu.start(&plan), Err(Error::NotClaimed));
    assert_eq!(pmu.release(), Err(Error::NotClaimed));
    rig.set_access_cost(Work::steps(1));
    assert_eq!(
        unsafe { Pmu::claim(&rig.cpu) }.unwrap().model(),
        pmu.model()
    );
}

fn a_plan_for_another_model_is_refused<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let other = Model::<S::Family>::all().find(|it| it.id() != rig.pmu().model().id());
    let plan = other.unwrap().plan("cycles").unwrap();
    assert_eq!(rig.pmu().start(&plan), Err(Error::WrongModel));
}

fn equal_models_hash_alike<S: Simulator>(sim: impl Fn() -> S) {
    let [model, same] = [(); 2].map(|()| Rig::new(sim(), Keeping::Tick).pmu().model());
    let other = Model::<S::Family>::all().find(|it| it.id() != model.id());
    let state = RandomState::new();
    assert_eq!(model, same);
    assert_eq!(state.hash_one(model), state.hash_one(same));
    assert_ne!(state.hash_one(model), state.hash_one(other.unwrap()));
}

fn counts_iterate_in_the_order_of_the_request<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let plan = rig.plan("instructions,cycles");
    let work = || rig.run(Work::new(30, 20));
    let ((), counts) = rig.pmu().measure(&plan, work).unwrap();
    let mut rest = (&counts).into_iter();
    assert_eq!(rest.len(), 2);
    for (event, value) in [20, 30].into_iter().enumerate() {
        let count = rest.next().unwrap();
        assert_eq!(Some(count), counts.get(event));
        assert_eq!((count.value(), rest.len()), (Some(value), 1 - event));
    }
    assert_eq!(rest.next(), None);
}

fn a_stale_reader_gives_nothing<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    pmu.start(&plan).unwrap();
    let reader = pmu.reader(0).unwrap();
    pmu.stop().unwrap();
    assert_eq!(reader.read(), None);
    pmu.start(&plan).unwrap();
    assert_eq!(reader.read(), None);
}

fn a_stop_inside_measure_harms_no_successor<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let restart = || pmu.stop().and_then(|_| pmu.start(&plan)).unwrap();
    assert_eq!(pmu.measure(&plan, restart).err(), Some(Error::NotCounting));
    rig.work(12);
    assert_eq!(pmu.stop().unwrap().value(0), Some(12));
}

/// A stop freezes before it masks interrupts, so the scheduler can run the idle thread or a guest.
fn a_sleep_in_the_middle_of_a_stop_leaves_nothing_running<S: Simulator>(sim: impl Fn() -> S) {
    for point in 0.. {
        let rig = Rig::new(sim(), Keeping::Interrupt);
        let (pmu, plan) = (rig.pmu(), rig.plan("cycles,instructions"));
        let counted = || [0, 1].map(|event| rig.counted(counter_of(&plan, event)));
        let assert_still = || {
            let before = counted();
            rig.run(Work::steps(100));
            assert_eq!(counted(), before, "point {point}");
        };
        let sleep = || {
            if unsafe { rig.cpu.suspend() }.is_ok() {
                assert_still();
                unsafe { rig.cpu.resume() }.unwrap();
            }
        };
        pmu.start(&plan).unwrap();
        rig.work(12);
        let (counts, reached) = rig.at_point(point, sleep, || pmu.stop());
        assert_eq!(values(counts.unwrap().iter()), [12, 12]);
        assert_still();
        if !reached {
            break;
        }
    }
}

fn ticks_measure_like_counters<S: Simulator>(sim: impl Fn() -> S) {
    let cpu = PerCpu::with_registers(sim());
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    cpu.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("cycles,instructions").unwrap();
    let past_32_bits = || {
        for _ in 0..5 {
            cpu.registers().run(Work::steps(1_000_000_000));
            unsafe { cpu.tick() };
        }
    };
    let ((), counts) = pmu.measure(&plan, past_32_bits).unwrap();
    let table = [
        "        5,000,000,000  ticks",
        "        <not counted>  cycles",
        "        <not counted>  instructions",
    ];
    assert_eq!(counts.to_string().to_lowercase(), table.join("\n"));
    pmu.start(&plan).unwrap();
    past_32_bits();
    pmu.reset().unwrap();
    cpu.registers().run(Work::steps(7));
    assert_eq!(pmu.read().unwrap().ticks(), Some(7));
    assert_eq!(pmu.release(), Ok(()));
    assert_eq!(pmu.start(&plan), Err(Error::NotClaimed));
}

fn ticks_serve_the_whole_cpu_inside_a_task<S: Simulator>(sim: impl Fn() -> S) {
    let (cpu, task) = (PerCpu::with_registers(sim()), barepmu::Task::new());
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    cpu.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("cycles").unwrap();
    task.assign(&plan).unwrap();
    unsafe { cpu.switch(Some(&task)) }.unwrap();
    let work = || cpu.registers().run(Work::steps(9));
    assert_eq!(pmu.measure(&plan, work).unwrap().1.ticks(), Some(9));
    assert_eq!((task.assign(&plan), task.clear()), (Ok(()), Ok(())));
    assert_eq!(pmu.release(), Ok(()));
    unsafe { cpu.switch(None) }.unwrap();
}

fn ticks_leave_out_sleep<S: Simulator>(sim: impl Fn() -> S) {
    let cpu = PerCpu::with_registers(sim());
    let (pmu, sim) = (unsafe { Pmu::ticks(&cpu) }.unwrap(), cpu.registers());
    sim.set_access_cost(Work::NONE);
    pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
    sim.run(Work::steps(30));
    unsafe { cpu.suspend() }.unwrap();
    sim.run(Work::steps(9000));
    unsafe { cpu.resume() }.unwrap();
    sim.run(Work::steps(4));
    assert_eq!(pmu.stop().unwrap().ticks(), Some(34));
}

fn a_stale_guard_leaves_its_successor_exact<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let stale = pmu.counting(&plan).unwrap();
    pmu.stop().and_then(|_| pmu.start(&plan)).unwrap();
    assert_eq!(stale.stop().err(), Some(Error::NotCounting));
    rig.work(12);
    let count = pmu.stop().unwrap().get(0).unwrap();
    assert_eq!((count.raw, count.quality), (12, Quality::Exact));
}

#[test]
fn ticks_work_on_a_cpu_that_has_no_driver() {
    let cpu = PerCpu::with_registers(AmdSim::new(AmdChip::INTEL));
    let pmu = unsafe { Pmu::claim(&cpu).or_else(|_| Pmu::ticks(&cpu)) }.unwrap();
    cpu.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("cycles").unwrap();
    let ((), counts) = pmu
        .measure(&plan, || cpu.registers().run(Work::steps(9)))
        .unwrap();
    assert_eq!(counts.ticks(), Some(9));
    assert_eq!(counts.get(0).unwrap().quality, Quality::NotCounted);
}

#[test]
fn counts_print_like_perf_stat() {
    let rig = Rig::new(PowerSim::new(PowerChip::POWER9), Keeping::Tick);
    let plan = rig.plan("cycles,instructions,PM_BR_MPRED_CMPL:k");
    let work = || rig.run(Work::new(2_000_000, 1_234_567));
    let ((), counts) = rig.pmu().measure(&plan, work).unwrap();
    let table = [
        "            2,000,000  cycles",
        "            1,234,567  instructions              # 0.62 instructions per cycle",
        "                    0  PM_BR_MPRED_CMPL:k",
    ];
    assert_eq!(counts.to_string(), table.join("\n"));
    assert_eq!(counts.find("PAPI_TOT_CYC").unwrap().raw, 2_000_000);
    assert_eq!((counts.find("branches"), counts.get(3)), (None, None));
}

#[test]
fn a_sum_is_weighted_and_stops_at_zero() {
    // PM_FPU0_FIN + PM_FPU1_FIN + PM_FPU_FMA - PM_FPU_STF
    let plan = power::PPC970.plan("fp-ops").unwrap();
    let rig = Rig::new(PowerSim::new(PowerChip::PPC970), Keeping::Tick);
    rig.pmu().start(&plan).unwrap();
    let reader = rig.pmu().reader(0).unwrap();
    for (added, taken, sum) in [(10, 4, 26), (0, 100, 0), (30, 0, 16)] {
        for placement in plan.placements(0) {
            let code = rig.selected(placement.counter.number).unwrap();
            rig.occur(
                code,
                if placement.weight == Some(1) {
                    added
                } else {
                    taken
                },
            );
        }
        assert_eq!(reader.read(), Some(sum));
        assert_eq!(rig.pmu().read().unwrap().value(0), Some(sum));
    }
}

fn a_release_inside_measure_ends_its_accesses<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Interrupt);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let released = std::cell::Cell::new(false);
    let measure = || pmu.measure(&plan, || released.set(pmu.release().is_ok()));
    let measured = rig.at_every_access(|access| assert!(!released.get(), "{access:?}"), measure);
    assert_eq!(measured.err(), Some(Error::NotCounting));
    assert!(released.get());
}
