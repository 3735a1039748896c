//! Regions.

use std::alloc::{GlobalAlloc, Layout, System};

use barepmu::{Error, PerCpu, Pmu, Quality, Region};
use barepmu_sim::{Operation, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig, values};

on_every_family!(
    regions_nest_and_write_nothing,
    a_region_outlasts_wraps_and_adds_over_cpus,
    a_broken_entry_is_missed_not_misread,
    ticks_stand_in,
    the_net_count_leaves_the_reads_out,
    the_net_count_of_ticks_leaves_the_reads_out,
);

fn regions_nest_and_write_nothing<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (plan, outer, inner) = (
        rig.plan("cycles,instructions"),
        Region::new(),
        Region::new(),
    );
    drop(unsafe { outer.enter(&rig.cpu) });
    assert_eq!(outer.counts(&plan).unwrap().value(0), None);
    rig.pmu().start(&plan).unwrap();
    let body = || {
        rig.run(Work::steps(1000));
        let _outer = unsafe { outer.enter(&rig.cpu) };
        for _ in 0..3 {
            rig.run(Work::new(20, 10));
            let _inner = unsafe { inner.enter(&rig.cpu) };
            rig.run(Work::new(7, 5));
        }
    };
    rig.at_every_access(
        |it| assert!(matches!(it.operation, Operation::Read(_))),
        body,
    );
    assert_eq!((outer.entries(), inner.entries()), (1, 3));
    assert_eq!(values(outer.counts(&plan).unwrap().iter()), [81, 45]);
    assert_eq!(values(inner.counts(&plan).unwrap().iter()), [21, 15]);
    assert_eq!(
        inner.counts(&rig.plan("cycles")).err(),
        Some(Error::DifferentEvents)
    );
    inner.reset();
    assert_eq!(inner.entries(), 0);
}

fn a_region_outlasts_wraps_and_adds_over_cpus<S: Simulator>(sim: impl Fn() -> S) {
    let cpus = [Keeping::Tick, Keeping::Interrupt].map(|keeping| Rig::new(sim(), keeping));
    let (plan, region, steps) = (cpus[0].plan("cycles"), Region::new(), cpus[0].range() + 9);
    for rig in &cpus {
        rig.pmu().start(&plan).unwrap();
        let _inside = unsafe { region.enter(&rig.cpu) };
        rig.work(steps);
    }
    assert_eq!(region.counts(&plan).unwrap().value(0), Some(2 * steps));
}

fn a_broken_entry_is_missed_not_misread<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles"));
    let restart = |plan| pmu.stop().and_then(|_| pmu.start(plan));
    let other = rig.plan("instructions");
    let breaks: [&dyn Fn() -> Result<(), Error>; 3] =
        [&|| pmu.reset(), &|| restart(&plan), &|| restart(&other)];
    pmu.start(&plan).unwrap();
    for upset in breaks {
        let region = Region::new();
        for upset in [&|| Ok(()), upset, &|| pmu.reset()] {
            let _inside = unsafe { region.enter(&rig.cpu) };
            rig.work(100);
            upset().unwrap();
        }
        let count = region.counts(&plan).unwrap().get(0).unwrap();
        assert_eq!(
            (region.entries(), count.raw, count.quality),
            (1, 100, Quality::Partial)
        );
    }
}

fn ticks_stand_in<S: Simulator>(sim: impl Fn() -> S) {
    let (cpu, region) = (PerCpu::with_registers(sim()), Region::new());
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    cpu.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("cycles").unwrap();
    let work = || {
        let _inside = unsafe { region.enter(&cpu) };
        cpu.registers().run(Work::steps(321));
    };
    pmu.measure(&plan, work).unwrap();
    let counts = region.counts(&plan).unwrap();
    assert_eq!((counts.ticks(), counts.value(0)), (Some(321), None));
}

fn the_net_count_leaves_the_reads_out<S: Simulator>(sim: impl Fn() -> S) {
    let (rig, region) = (Rig::new(sim(), Keeping::Tick), Region::new());
    let (pmu, plan) = (rig.pmu(), rig.plan("cycles,instructions"));
    assert_eq!(region.net(&pmu, &plan).unwrap().get(0), None);
    rig.set_access_cost(Work::new(9, 4));
    pmu.start(&plan).unwrap();
    for cycles in [20, 22, 27] {
        let _inside = unsafe { region.enter(&rig.cpu) };
        rig.run(Work::new(cycles, 10));
    }
    let gross = region.counts(&plan).unwrap().value(0).unwrap();
    let while_running = region.net(&pmu, &plan).unwrap();
    pmu.stop().unwrap();
    for net in [while_running, region.net(&pmu, &plan).unwrap()] {
        assert_eq!(values(net.counts().iter()), [69, 30]);
        let cycles = net.get(0).unwrap();
        assert_eq!((net.entries(), cycles.mean, net.ticks()), (3, 23, None));
        assert!(cycles.overhead >= 9 && 3 * cycles.overhead == gross - 69);
    }
    pmu.start(&rig.plan("cycles")).unwrap();
    assert_eq!(region.net(&pmu, &plan).err(), Some(Error::DifferentEvents));
    unsafe { rig.cpu.suspend() }.unwrap();
    assert_eq!(region.net(&pmu, &plan).err(), Some(Error::Suspended));
}

fn the_net_count_of_ticks_leaves_the_reads_out<S: Simulator>(sim: impl Fn() -> S) {
    let (cpu, region) = (PerCpu::with_registers(sim()), Region::new());
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    cpu.registers().set_access_cost(Work::steps(80));
    let plan = pmu.model().plan("cycles").unwrap();
    let through_wrapper = |region: &Region, steps: u64| {
        let _inside = unsafe { region.enter(&cpu) };
        cpu.registers().run(Work::steps(9 + steps));
    };
    let work = || (0..1000).for_each(|entry| through_wrapper(&region, 22 + entry % 2));
    pmu.measure(&plan, work).unwrap();
    let net = region.net_with(&pmu, &plan, |empty| through_wrapper(empty, 0));
    let expected = "            net      per entry       overhead
         22,500          22.50          89.00  ticks
                                <not counted>  cycles
          1,000  entries";
    assert_eq!(net.unwrap().to_string().to_lowercase(), expected);

    assert!(region.net(&pmu, &plan).unwrap().ticks().unwrap().exact);
    let spoilt = || {
        let _inside = unsafe { region.enter(&cpu) };
        pmu.reset().unwrap();
    };
    pmu.measure(&plan, spoilt).unwrap();
    let net = region.net(&pmu, &plan).unwrap();
    assert!(!net.ticks().unwrap().exact && net.to_string().contains("ticks  (at least"));
}

#[test]
fn a_region_works_inside_an_allocator() {
    static CPU: PerCpu<PowerSim> = PerCpu::with_registers(PowerSim::new(PowerChip::POWER9));
    static ALLOCATING: Region = Region::new();

    struct Counted;

    unsafe impl GlobalAlloc for Counted {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            let _inside = unsafe { ALLOCATING.enter(&CPU) };
            CPU.registers().run(Work::steps(layout.size() as u64));
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            unsafe { System.dealloc(block, layout) }
        }
    }

    let pmu = unsafe { Pmu::claim(&CPU) }.unwrap();
    CPU.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("instructions").unwrap();
    let churn = || {
        for layout in [Layout::new::<[u8; 24]>(), Layout::new::<[u8; 100]>()] {
            unsafe { Counted.dealloc(Counted.alloc(layout), layout) };
        }
    };
    pmu.measure(&plan, churn).unwrap();
    assert_eq!(ALLOCATING.entries(), 2);
    assert_eq!(ALLOCATING.counts(&plan).unwrap().value(0), Some(124));
}
