//! Periods and long counts, by each scheme.

use barepmu::Register::Csr;
use barepmu::{Options, Quality};
use barepmu_sim::{RiscvChip, Simulator, Work};

use crate::{Cpu, claim, claim_with, cpu, exact, plan, routes, started, work};

/// Each hart that can give cycles a period, by each route that it has.
fn interrupting() -> impl Iterator<Item = Cpu> {
    let vendors = [RiscvChip::C9XX, RiscvChip::AX45].into_iter();
    let others = vendors.flat_map(|chip| [chip, chip.under_opensbi()]);
    let firmware = [
        RiscvChip::QEMU_VIRT.under_rustsbi(),
        RiscvChip::QEMU_VIRT.under_kvm(),
    ];
    ([RiscvChip::QEMU_VIRT, RiscvChip::P650]
        .into_iter()
        .flat_map(routes))
    .chain(others.chain(firmware).map(cpu))
}

#[test]
fn a_period_ends_once_in_each_of_its_lengths() {
    for (index, cpu) in interrupting().enumerate() {
        let pmu = claim(&cpu);
        let plan = plan(pmu, "cycles,instructions")
            .with_period(0, 1000)
            .unwrap();
        for (plan, expected) in [
            (plan, 30),
            (plan.with_period(1, 2500).unwrap(), 42),
            (plan, 30),
        ] {
            let (ended, counts) = pmu.measure(&plan, || work(&cpu, 30_007)).unwrap();
            assert_eq!(
                (ended, exact(&counts)),
                (expected, vec![30_007; 2]),
                "{index}"
            );
        }
        assert_eq!(cpu.registers().exceptions(), 0);
    }
}

#[test]
fn a_period_leaves_nothing_to_interrupt_a_later_plan() {
    for (index, cpu) in interrupting().enumerate() {
        let pmu = claim(&cpu);
        let periodic = plan(pmu, "cycles").with_period(0, 1000).unwrap();
        for steps in [900, 1100] {
            pmu.measure(&periodic, || cpu.registers().run(Work::steps(steps)))
                .unwrap();
            let twin = if pmu.model().id() == "p650" {
                "r165"
            } else {
                "cycles"
            };
            pmu.start(&plan(pmu, twin)).unwrap();
            assert_eq!(
                cpu.registers().run_until_interrupt(1 << 30),
                1 << 30,
                "{index}"
            );
            assert_eq!(exact(&pmu.stop().unwrap()), [1 << 30]);
        }
    }
}

#[test]
fn a_narrow_counter_is_kept_exact_by_its_interrupt_or_by_ticks() {
    for cpu in routes(RiscvChip::P650) {
        let (pmu, steps) = (claim(&cpu), 5 << 40 | 77);
        let (_, counts) = pmu
            .measure(&plan(pmu, "r165,cycles"), || work(&cpu, steps))
            .unwrap();
        assert_eq!(exact(&counts), [steps; 2]);
    }
    for ticks in [true, false] {
        let cpu = cpu(RiscvChip::U74.under_opensbi());
        let pmu = claim_with(&cpu, Options::new()).unwrap();
        pmu.start(&plan(pmu, "r200")).unwrap();
        for _ in 0..20 {
            cpu.registers().run(Work::steps(1 << 37));
            cpu.registers().occur(0x200, 1 << 37);
            if ticks {
                unsafe { cpu.tick() };
            }
        }
        let count = pmu.stop().unwrap().get(0).unwrap();
        assert_eq!(
            (count.raw == 20 << 37, count.quality == Quality::Exact),
            (ticks, ticks)
        );
    }
}

#[test]
fn a_hart_that_cannot_interrupt_refuses_a_period_and_points_to_the_timer() {
    let plain = routes(RiscvChip::QEMU_VIRT.without_overflow());
    let others = [
        started(RiscvChip::QEMU_VIRT),
        cpu(RiscvChip::X60),
        cpu(RiscvChip::C9XX.without_time()),
    ];
    for cpu in plain.iter().chain(&others) {
        let error = plan(claim(cpu), "cycles").with_period(0, 1000).unwrap_err();
        assert!(error.to_string().contains("timer"), "{error}");
    }
}

#[test]
fn the_hook_puts_siselect_back() {
    let cpu = started(RiscvChip::P650.with_delegation());
    let pmu = claim(&cpu);
    cpu.registers().preset(Csr(0x150), 0x72).unwrap();
    pmu.start(&plan(pmu, "cycles").with_period(0, 100).unwrap())
        .unwrap();
    assert_eq!(
        (work(&cpu, 250), cpu.registers().inspect(Csr(0x150))),
        (2, Ok(0x72))
    );
}
