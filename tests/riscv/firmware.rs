//! What only the SBI's route has: firmware events, the firmware's choices, and the cost of calls.

use barepmu::{Error, PerCpu};
use barepmu_sim::{Hooked, Operation, Recorded, RiscvChip, RiscvSim, Simulator, Work};

use crate::{claim, cpu, exact, plan, work};

const CONFIGURE: u8 = 2;
const START: u8 = 3;
const STOP: u8 = 4;
const READ: u8 = 5;

fn calls(sim: &Recorded<RiscvSim>, work: impl FnOnce()) -> Vec<u8> {
    sim.clear();
    work();
    let function = |operation| match operation {
        Operation::Sbi { function, .. } => Some(function),
        _ => None,
    };
    sim.drain().filter_map(function).collect()
}

#[test]
fn no_call_is_made_that_the_work_does_not_need() {
    let cpu = PerCpu::with_registers(Recorded::new(RiscvSim::new(
        RiscvChip::X60.with_ids(0, 0, 0).under_opensbi(),
    )));
    let (pmu, sim) = (claim(&cpu), cpu.registers());
    let measure = |request| calls(sim, || _ = pmu.measure(&plan(pmu, request), || ()).unwrap());
    assert_eq!(measure("r1,r2"), [CONFIGURE, CONFIGURE, START, STOP]);
    assert_eq!(measure("r1,r2"), [START, STOP]);
    assert_eq!(measure("r1,r3"), [STOP, CONFIGURE, START, STOP]);
    measure("FW_SET_TIMER");
    assert_eq!(measure("FW_SET_TIMER"), [START, STOP, READ]);

    pmu.start(&plan(pmu, "r1").with_period(0, 10).unwrap())
        .unwrap();
    assert_eq!(calls(sim, || _ = pmu.read().unwrap()), []);
    assert_eq!(calls(sim, || _ = pmu.reader(0).unwrap().read()), []);
    sim.occur(1, 10);
    assert_eq!(calls(sim, || assert_eq!(work(&cpu, 0), 1)), [STOP, START]);
}

#[test]
fn firmware_events_count_beside_the_hardware_and_need_the_sbi() {
    for chip in [
        RiscvChip::U74.under_opensbi(),
        RiscvChip::U74.under_rustsbi(),
    ] {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        for _ in 0..40 {
            for request in [
                "FW_SET_TIMER,cycles,FW_IPI_SENT",
                "FW_IPI_SENT,r200,FW_SET_TIMER",
            ] {
                sim.occur(0xf_0005, 1000);
                let work = || {
                    sim.run(Work::steps(9));
                    [(0x200, 9), (0xf_0005, 3), (0xf_0006, 3)]
                        .map(|(code, count)| sim.occur(code, count))
                };
                assert_eq!(
                    exact(&pmu.measure(&plan(pmu, request), work).unwrap().1),
                    [3, 9, 3]
                );
            }
        }
    }
    let error = claim(&cpu(RiscvChip::U74))
        .model()
        .plan("FW_SET_TIMER")
        .unwrap_err();
    assert!(error.to_string().contains("SBI"), "{error}");
}

#[test]
fn a_counter_that_is_given_out_twice_is_refused() {
    let cpu = cpu(RiscvChip::QEMU_VIRT.without_overflow().under_opensbi());
    let pmu = claim(&cpu);
    let error = pmu.start(&plan(pmu, "cycles,cycles")).unwrap_err();
    assert!(
        matches!(error, Error::CannotCount { event: 1, .. }),
        "{error}"
    );
    let (_, counts) = pmu.measure(&plan(pmu, "cycles"), || work(&cpu, 8)).unwrap();
    assert_eq!(exact(&counts), [8]);
}

#[test]
fn an_event_that_the_firmware_does_not_map_is_named() {
    let cpu = cpu(RiscvChip::X60.with_ids(0, 0, 0).under_opensbi());
    let pmu = claim(&cpu);
    let error = pmu.start(&plan(pmu, "cycles,branch-misses")).unwrap_err();
    assert!(
        matches!(error, Error::CannotCount { event: 1, .. }),
        "{error}"
    );
    assert!(error.to_string().contains("device tree"), "{error}");
}

#[test]
fn a_filter_that_the_firmware_ignores_is_refused() {
    let cpu = cpu(RiscvChip::P650.under_rustsbi());
    assert!(claim(&cpu).model().plan("r200:u").is_err());
}

#[test]
fn a_release_leaves_no_period_to_end() {
    for chip in [RiscvChip::C9XX, RiscvChip::AX45] {
        let cpu = cpu(chip.under_opensbi());
        let pmu = claim(&cpu);
        let plan = plan(pmu, "cycles").with_period(0, 1000).unwrap();
        pmu.measure(&plan, || work(&cpu, 1500)).unwrap();
        pmu.release().unwrap();
        assert_eq!(cpu.registers().run_until_interrupt(1 << 40), 1 << 40);
    }
}

#[test]
fn a_kvm_whose_reads_add_up_is_refused() {
    let cpu = PerCpu::with_registers(Hooked::new(RiscvSim::new(RiscvChip::QEMU_VIRT.under_kvm())));
    let sim = cpu.registers();
    let add_up = |_| sim.poke(0, sim.peek(0) + 1);
    let error = sim
        .at_every_access(add_up, || crate::claim_with(&cpu, barepmu::Options::new()))
        .unwrap_err();
    assert!(error.to_string().contains("KVM"), "{error}");
}

#[test]
fn machine_mode_is_refused_even_where_no_filter_is_known() {
    let cpu = cpu(RiscvChip::U74.under_opensbi());
    assert!(claim(&cpu).model().plan("cycles:u:k:m").is_err());
}
