//! The hypervisor's own costs, with no virtual PMU.

use barepmu::guest::{ExitCosts, Mode};
use barepmu::{Error, Pmu, Region};
use barepmu_sim::{AmdChip, AmdSim, MipsChip, PowerChip, Simulator, Work};

use crate::rig::{self, EFER, EFER_SVME, Host, World};

/// Plays three exits, and gives the entries and counts of each region.
fn play<S: World>(host: &Host<S>, request: &str) -> [[(u64, Vec<u64>); 2]; 3] {
    let costs = ExitCosts::<3>::new();
    host.start(request);
    for (reason, guest_steps, host_steps) in [(0, 1000, 10), (77, 500, 200), (0, 2000, 20)] {
        let run = unsafe { costs.enter(&host.cpu) };
        host.as_guest(Mode::KERNEL, |sim| sim.run(Work::steps(guest_steps)));
        let handling = run.exit(reason);
        host.run(Work::steps(host_steps));
        drop(handling);
        host.run(Work::steps(9999));
    }
    let plan = host.pmu().model().plan(request).unwrap();
    let sums = |region: &Region| {
        let counts = region.counts(&plan).unwrap();
        (
            region.entries(),
            counts.iter().filter_map(|count| count.value()).collect(),
        )
    };
    let found = [0, 1, 2].map(|reason| [costs.guest(reason), costs.host(reason)].map(sums));
    costs.reset();
    assert_eq!(costs.guest(0).entries() + costs.host(2).entries(), 0);
    found
}

#[test]
fn each_reason_gets_its_guest_and_host_counts() {
    let expected = [
        [(2, vec![3000]), (2, vec![30])],
        [(0, vec![]), (0, vec![])],
        [(1, vec![500]), (1, vec![200])],
    ];
    assert_eq!(play(&rig::amd(AmdChip::K8_F), "cycles"), expected);
    assert_eq!(play(&rig::power(PowerChip::POWER9), "cycles"), expected);
    assert_eq!(play(&rig::mips(MipsChip::MIPS_24K), "cycles"), expected);
}

#[test]
fn a_hypervisor_that_leaves_the_counters_to_its_guest_times_its_exits() {
    let (host, costs) = (
        Host::unclaimed(AmdSim::new(AmdChip::ZEN3)),
        ExitCosts::<1>::new(),
    );
    let pmu = unsafe { Pmu::ticks(&host.cpu) }.unwrap();
    host.set_access_cost(Work::NONE);
    host.record().clear();
    let plan = pmu.model().plan("cycles").unwrap();
    pmu.start(&plan).unwrap();
    let run = unsafe { costs.enter(&host.cpu) };
    host.run(Work::steps(1000));
    let handling = run.exit(0);
    host.run(Work::steps(30));
    drop(handling);
    let ticks = [costs.guest(0), costs.host(0)].map(|it| it.counts(&plan).unwrap().ticks());
    assert_eq!(ticks, [Some(1000), Some(30)]);
    assert_eq!(host.record().drain().count(), 0, "a register was written");
}

#[test]
fn a_host_only_plan_from_before_svm_is_refused_until_it_can_be_right() {
    let host = Host::new(AmdSim::new(AmdChip::ZEN3));
    let request = "cycles:h,cycles:g";
    let plan = host.pmu().model().plan(request).unwrap();
    assert!(matches!(
        host.pmu().start(&plan),
        Err(Error::CannotCount { event: 0, .. })
    ));
    host.preset(EFER, EFER_SVME).unwrap();
    let [first, ..] = play(&host, request);
    assert_eq!(first, [(2, vec![0, 3000]), (2, vec![30, 0])]);
}
