//! Starting, reading and stopping.

use barepmu::amd::{self, Amd, Feature};
use barepmu::{Error, Model, Options, Register, Registers, Shared, Task};
use barepmu_sim::{AmdChip, AmdSim, Level, Simulator, Work};

use crate::{ENABLE, WRAP, claim, cpu, msr, set_msr, try_claim, writes};

const EFER: u32 = 0xc000_0080;
const SVME: u64 = 1 << 12;

#[test]
fn every_model_counts_cycles_and_instructions() {
    for &chip in AmdChip::ALL {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = pmu
            .model()
            .plan("cycles,instructions,instructions:u")
            .unwrap();
        let work = || {
            sim.run(Work::new(5_000_000_000, 200));
            sim.run_at(Level::User, Work::new(40, 30));
        };
        let (_, counts) = pmu.measure(&plan, work).unwrap();
        let values: Vec<_> = counts.iter().map(|count| count.value().unwrap()).collect();
        assert_eq!(values, [5_000_000_040, 230, 30], "{}", pmu.model());
    }
}

#[test]
fn every_event_of_every_model_counts() {
    static SHARED: Shared = Shared::new();
    for &chip in AmdChip::ALL {
        let cpu = cpu(chip);
        let pmu = try_claim(&cpu, Options::new().node(&SHARED).cache(&SHARED)).unwrap();
        let sim = cpu.registers();
        for event in pmu
            .model()
            .events()
            .filter(|event| !event.name().starts_with("IBS"))
        {
            let plan = pmu.model().plan(&format!("{}:0x01", event.name())).unwrap();
            let counter = match crate::counter_of(&plan, 0) {
                number @ 10.. => AmdSim::CACHE + number - 10,
                number @ 6.. => AmdSim::NORTHBRIDGE + number - 6,
                number => number,
            };
            let (_, counts) = pmu
                .measure(&plan, || sim.occur(sim.selected(counter).unwrap(), 11))
                .unwrap();
            assert_eq!(counts.value(0), Some(11), "{event:?} on {}", pmu.model());
            sim.inner().clear();
        }
    }
}

#[test]
fn counters_tell_their_addresses() {
    let addresses = |model: Model<Amd>, name| {
        let counter = model
            .counters()
            .find(|counter| counter.name == name)
            .unwrap();
        match (counter.control, counter.count, counter.rdpmc) {
            (Some(Register::Msr(select)), Some(Register::Msr(count)), Some(index)) => {
                (select, count, index)
            }
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(addresses(amd::K7, "0"), (0xc001_0000, 0xc001_0004, 0));
    assert_eq!(addresses(amd::FAM16H, "3"), (0xc001_0003, 0xc001_0007, 3));
    assert_eq!(addresses(amd::FAM15H, "0"), (0xc001_0200, 0xc001_0201, 0));
    assert_eq!(addresses(amd::ZEN3, "5"), (0xc001_020a, 0xc001_020b, 5));
    assert_eq!(addresses(amd::FAM15H, "nb3"), (0xc001_0246, 0xc001_0247, 9));
    assert_eq!(addresses(amd::ZEN3, "llc0"), (0xc001_0230, 0xc001_0231, 10));
    assert_eq!(addresses(amd::ZEN3, "llc5"), (0xc001_023a, 0xc001_023b, 15));
    let legacy = amd::ZEN3.without(Feature::SixCounters);
    assert_eq!(addresses(legacy, "1"), (0xc001_0001, 0xc001_0005, 1));

    let plan = amd::ZEN3
        .plan("IBSOP_EVENT:UOPS,IBSFETCH_EVENT:RANDOM")
        .unwrap();
    let registers: Vec<_> = plan
        .registers()
        .map(|it| (it.name, it.address, it.value))
        .collect();
    let fetch = ("IbsFetchCtl", Register::Msr(0xc001_1030), 1 << 57);
    assert_eq!(
        registers,
        [fetch, ("IbsOpCtl", Register::Msr(0xc001_1033), 1 << 19)]
    );
}

#[test]
fn one_global_write_starts_and_stops_all_core_counters() {
    let cpu = cpu(AmdChip::ZEN4);
    let pmu = claim(&cpu);
    let plan = pmu.model().plan("cycles,instructions,cycles").unwrap();
    let (starting, _) = pmu.measure(&plan, || writes(&cpu)).unwrap();
    assert_eq!(starting.last(), Some(&(0xc000_0301, 0b111)));
    assert_eq!(writes(&cpu).first(), Some(&(0xc000_0301, 0)));
}

#[test]
fn without_global_control_each_counter_sees_the_same_few_accesses() {
    let cpu = cpu(AmdChip::ZEN3);
    let pmu = claim(&cpu);
    cpu.registers().set_access_cost(Work::steps(1));
    let plan = pmu.model().plan("cycles,cycles,cycles,cycles").unwrap();
    let (_, counts) = pmu.measure(&plan, || ()).unwrap();
    assert!(
        counts.iter().all(|count| count.value() == Some(4)),
        "{counts}"
    );
}

#[test]
fn a_pair_starts_from_its_upper_half_and_stops_from_its_lower() {
    for chip in [AmdChip::ZEN2, AmdChip::ZEN4] {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        let plan = pmu.model().plan("rff03").unwrap();
        let selects = || {
            let mut all = writes(&cpu);
            all.retain(|(address, _)| matches!(address, 0xc001_0200 | 0xc001_0202));
            all
        };
        selects();
        pmu.start(&plan).unwrap();
        assert_eq!(
            selects(),
            [(0xc001_0202, 0xf_0040_00ff), (0xc001_0200, 0x43_ff03)]
        );
        sim.occur(sim.selected(0).unwrap(), 1 << 40);
        assert_eq!(pmu.stop().unwrap().value(0), Some(1 << 40));
        let stopping = selects();
        assert_eq!((stopping[0].0, stopping[0].1 & ENABLE), (0xc001_0200, 0));
        assert_eq!(stopping[1], (0xc001_0202, 0));
    }
}

#[test]
fn reset_leaves_nothing_of_a_long_count() {
    let cpu = cpu(AmdChip::FAM10H_C);
    let pmu = claim(&cpu);
    pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
    cpu.registers().run(Work::steps((1 << 32) + 5));
    pmu.reset().unwrap();
    cpu.registers().run(Work::steps(7));
    assert_eq!(pmu.stop().unwrap().value(0), Some(7));
}

#[test]
fn a_wrap_inside_a_time_slice_is_counted() {
    let cpu = cpu(AmdChip::ZEN1);
    let (pmu, sim, task) = (claim(&cpu), cpu.registers(), Task::new());
    task.assign(&pmu.model().plan("cycles").unwrap()).unwrap();
    let slice = |steps: &dyn Fn() -> u64| {
        // SAFETY: the CPU is simulated, and the task outlives its slice.
        unsafe { cpu.switch(Some(&task)) }.unwrap();
        let first = sim.peek(0);
        sim.run(Work::steps(steps()));
        let last = sim.peek(0);
        // SAFETY: as above.
        unsafe { cpu.switch(None) }.unwrap();
        (first, last, task.counts().unwrap().value(0).unwrap())
    };
    let (.., before) = slice(&|| WRAP - 0x10 - sim.peek(0));
    assert_eq!(slice(&|| 0x20), (0xffff_ffff_fff0, 0x10, before + 0x20));
}

#[test]
fn a_host_only_plan_waits_for_svm_and_then_leaves_guests_out() {
    let cpu = cpu(AmdChip::ZEN3);
    let (pmu, sim) = (claim(&cpu), cpu.registers());
    let plan = pmu.model().plan("cycles:g,cycles:h,cycles:h:g").unwrap();
    let error = pmu.start(&plan).unwrap_err();
    assert!(matches!(error, Error::CannotCount { event: 1, .. }));
    assert!(error.to_string().contains("EFER.SVME"), "{error}");

    set_msr(&cpu, EFER, SVME);
    let work = || {
        sim.run(Work::steps(100));
        sim.sim().set_guest(true);
        sim.run(Work::steps(7));
        sim.sim().set_guest(false);
    };
    let (_, counts) = pmu.measure(&plan, work).unwrap();
    assert!(
        counts
            .iter()
            .map(|count| count.value().unwrap())
            .eq([7, 100, 107])
    );
}

#[test]
fn without_svm_host_only_counts_everything() {
    let cpu = cpu(AmdChip::ZEN3);
    let pmu = try_claim(&cpu, Options::new().model(amd::ZEN3.without(Feature::Svm))).unwrap();
    pmu.start(&pmu.model().plan("cycles:h,cycles:h:g").unwrap())
        .unwrap();
    assert_eq!(msr(&cpu, 0xc001_0200), 0x43_0076);
    cpu.registers().run(Work::steps(9));
    assert!(
        pmu.stop()
            .unwrap()
            .iter()
            .all(|count| count.value() == Some(9))
    );
}

#[test]
fn user_mode_reads_its_own_counters_only_while_its_task_runs() {
    let cpu = cpu(AmdChip::ZEN2);
    let (pmu, sim, task) = (claim(&cpu), cpu.registers(), Task::new());
    let from_user_mode = |index| {
        sim.set_level(Level::User);
        let value = sim.read(Register::Pmc(index)).ok();
        sim.set_level(Level::Kernel);
        value
    };
    let secret = pmu.model().plan("cycles,instructions").unwrap();
    pmu.measure(&secret, || sim.run(Work::steps(1234))).unwrap();
    task.assign(&pmu.model().plan("cycles").unwrap()).unwrap();
    task.allow_user_reads(true);

    // SAFETY: the CPU is simulated, and the task outlives its slice.
    unsafe { cpu.switch(Some(&task)) }.unwrap();
    let first = from_user_mode(0).unwrap();
    sim.run(Work::steps(25));
    assert_eq!(from_user_mode(0), Some(first + 25));
    assert_eq!(from_user_mode(1), Some(0));
    // SAFETY: as above.
    unsafe { cpu.switch(None) }.unwrap();
    assert_eq!(from_user_mode(0), None);
}

#[test]
fn counts_survive_a_loss_of_power() {
    for chip in [AmdChip::K8_F, AmdChip::ZEN4] {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
        sim.run(Work::steps(30));
        // SAFETY: the CPU is simulated.
        unsafe { cpu.suspend() }.unwrap();
        sim.lose_power();
        sim.run(Work::steps(1000));
        // SAFETY: as above.
        unsafe { cpu.resume() }.unwrap();
        sim.run(Work::steps(12));
        assert_eq!(pmu.stop().unwrap().value(0), Some(42));
    }
}
