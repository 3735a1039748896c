//! The common ratios, wherever counts are kept.

use barepmu::{Levels, Metric, PerCpu, Pmu, Quality, Region, Task};
use barepmu_sim::{AmdChip, AmdSim, Level, Simulator, Work};

use crate::Machine;

fn zen3() -> Machine<AmdSim> {
    let events = [
        ("branches", 400),
        ("branch-misses", 9),
        ("L1-dcache-loads", 50),
    ];
    Machine::new(AmdSim::new(AmdChip::ZEN3), Work::new(3000, 4000), &events)
}

fn values(metrics: impl Iterator<Item = Metric>) -> Vec<(&'static str, Option<u64>)> {
    metrics
        .map(|it| (it.name, it.value.map(|it| it.millionths())))
        .collect()
}

#[test]
fn they_print_under_the_counts() {
    let zen = zen3();
    let plan = zen
        .pmu
        .model()
        .plan("ipc,branch-miss-rate,cache-miss-rate")
        .unwrap();
    let (_, counts) = zen.pmu.measure(&plan, || zen.run()).unwrap();
    let expected = "
                4,000  instructions              # 1.33 instructions per cycle
                3,000  cycles
                    9  branch-misses             # 2.25% of all branches
                  400  branches
                    0  cache-misses
                    0  cache-references

                 1.33  ipc                       # instructions per cycle
                2.25%  branch-miss-rate          # of all branches
       <zero divisor>  cache-miss-rate           # of all cache references";
    assert_eq!(format!("\n{counts}"), expected);
}

#[test]
fn tasks_regions_and_benchmarks_have_them() {
    let (zen, task, region) = (zen3(), Task::new(), Region::new());
    let plan = zen
        .pmu
        .model()
        .plan("cpu/r76,name=clocks/,branch-miss-rate,ipc")
        .unwrap();
    let expected = [("ipc", Some(1_333_333)), ("branch-miss-rate", Some(22_500))];

    task.assign(&plan).unwrap();
    unsafe { zen.cpu.switch(Some(&task)) }.unwrap();
    let inside = unsafe { region.enter(zen.cpu) };
    zen.run();
    drop(inside);
    unsafe { zen.cpu.switch(None) }.unwrap();
    let net = region.net(&zen.pmu, &plan).unwrap();
    for counts in [
        task.counts().unwrap(),
        region.counts(&plan).unwrap(),
        *net.counts(),
    ] {
        assert_eq!(values(counts.metrics()), expected);
        assert_eq!(
            (counts.len(), counts.find("clocks").unwrap().raw),
            (5, 3000)
        );
    }
    let scratch = &mut [0; 20];
    let benchmark = zen.pmu.benchmark(&plan, 3, scratch, || zen.run()).unwrap();
    assert_eq!(values(benchmark.metrics()), expected);
    for text in [net.to_string(), benchmark.to_string()] {
        assert!(
            text.ends_with("2.25%  branch-miss-rate          # of all branches"),
            "{text}"
        );
    }
}

#[test]
fn each_set_of_levels_has_its_own() {
    let zen = zen3();
    let work = || {
        zen.cpu.registers().run_at(Level::User, Work::new(100, 50));
        zen.cpu.registers().run(Work::new(100, 200));
    };
    let (_, counts) = zen
        .pmu
        .measure(&zen.pmu.model().plan("ipc:u,ipc:k").unwrap(), work)
        .unwrap();
    assert_eq!(
        values(counts.metrics()),
        [("ipc", Some(500_000)), ("ipc", Some(2_000_000))]
    );
    assert_eq!(counts.metric("IPC:k").unwrap().levels, Some(Levels::KERNEL));
    assert!(
        counts
            .to_string()
            .contains("instructions:k            # 2.00"),
        "{counts}"
    );
}

#[test]
fn a_metric_is_only_as_exact_as_its_worst_count() {
    let zen = zen3();
    let plan = zen.pmu.model().plan("ipc").unwrap();
    let past_a_wrap = || zen.cpu.registers().run(Work::steps(1 << 45));
    let (_, counts) = zen.pmu.measure(&plan, past_a_wrap).unwrap();
    let qualities = [
        counts.find("cycles").unwrap().quality,
        counts.metric("ipc").unwrap().quality,
    ];
    assert_eq!(qualities, [Quality::Exact, Quality::Partial]);
    assert!(
        counts.to_string().ends_with("only a lower bound)"),
        "{counts}"
    );

    let cpu = PerCpu::with_registers(AmdSim::new(AmdChip::ZEN4.dead()));
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    let (_, counts) = pmu
        .measure(&pmu.model().plan("stat,topdown").unwrap(), || ())
        .unwrap();
    assert!(
        counts
            .metrics()
            .all(|it| it.value.is_none() && it.quality == Quality::NotCounted)
    );
    assert!(
        counts.to_string().contains("<not counted>  retiring"),
        "{counts}"
    );
}

#[test]
fn plain_counts_print_the_usual_ratio_and_no_metric() {
    let events = [("L1-dcache-loads", 50), ("L1-dcache-load-misses", 4)];
    let zen = Machine::new(AmdSim::new(AmdChip::ZEN3), Work::NONE, &events);
    let plan = zen.pmu.model().plan("l1d-loads,l1d-load-misses").unwrap();
    let (_, counts) = zen.pmu.measure(&plan, || zen.run()).unwrap();
    assert!(
        counts
            .to_string()
            .ends_with("L1-dcache-load-misses     # 8.00% of its loads"),
        "{counts}"
    );
    assert_eq!(counts.metrics().count(), 0);
}
