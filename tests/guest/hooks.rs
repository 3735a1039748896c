//! Interrupts and faults in the middle of a guest's stay.

use std::cell::Cell;

use barepmu::guest::{Mode, Policy, VirtualPmu};
use barepmu::{Options, PerCpu, Pmu};
use barepmu_sim::{AmdChip, MipsChip, PowerChip, PowerSim, Simulator, Work};

use crate::amd::{CYCLES, INT, TOP, count, select};
use crate::rig::{self, Host, Kernel, World};
use crate::{mips, power};

#[test]
fn an_nmi_at_any_point_of_the_exit_loses_neither_sides_overflow() {
    for chip in [AmdChip::ZEN3, AmdChip::ZEN4] {
        for point in 0.. {
            let host = rig::amd(chip);
            let plan = host.pmu().model().plan("cycles").unwrap();
            host.pmu().start(&plan.with_period(0, 90).unwrap()).unwrap();
            let mut guest = host.guest();
            guest.set(select(0), CYCLES | INT);
            guest.set(count(0), TOP - 50);
            host.enter(&mut guest, Mode::KERNEL);
            host.as_guest(Mode::KERNEL, |sim| sim.run(Work::steps(100)));
            let (_, landed) =
                (host.cpu.registers()).at_point(point, || host.serve(), || host.exit(&mut guest));
            if !landed {
                break;
            }
            assert_eq!((guest.get(count(0)), guest.take_interrupt()), (50, true));
            host.run(Work::steps(2));
            assert!(host.take_interrupt() && unsafe { host.cpu.overflow() }.has_fired(0));
            assert_eq!(host.count(0), 102);
        }
    }
}

#[test]
fn another_sources_nmi_is_not_claimed_for_a_guest() {
    for host in [AmdChip::ZEN3, AmdChip::ZEN4].map(rig::amd) {
        let mut guest = host.guest();
        guest.set(select(0), CYCLES | INT);
        let claimed = Cell::new(false);
        let nmi = |_| claimed.set(claimed.get() | unsafe { host.cpu.overflow() }.is_ours());
        host.cpu
            .registers()
            .at_every_access(nmi, || host.run_guest(&mut guest, 100));
        assert_eq!((claimed.get(), guest.get(count(0))), (false, 100));
    }
}

#[test]
fn a_handler_that_runs_before_the_exit_takes_the_level_away() {
    fn test<S: World>(host: Host<S>, mut guest: VirtualPmu<S::Family>) {
        host.enter(&mut guest, Mode::KERNEL);
        host.as_guest(Mode::KERNEL, |sim| sim.run(Work::steps(10)));
        assert!(host.interrupt_pending());
        host.serve();
        host.exit(&mut guest);
        assert!(guest.take_interrupt());
    }
    let host = Host {
        guest_mode: false,
        ..rig::power(PowerChip::POWER9)
    };
    let mut guest = host.guest();
    guest.set(power::MMCR1, power::CYCLES);
    guest.set(power::pmc(1), power::OVERFLOW - 5);
    guest.set(power::MMCR0, power::PMAE | power::PMC1CE);
    test(host, guest);

    let host = rig::mips(MipsChip::MIPS_74K);
    let mut guest = host.guest();
    guest.set(mips::count(0), (1 << 31) - 5);
    guest.set(mips::control(0), mips::KERNEL | mips::IE);
    test(host, guest);
}

#[test]
fn a_fault_at_any_access_of_an_entry_gives_the_host_its_counters_back() {
    for access in 0.. {
        let sim = barepmu_sim::Faulty::new(PowerSim::new(PowerChip::POWER9.bare_metal()));
        let cpu = PerCpu::with_registers(&sim);
        let pmu = unsafe { Pmu::claim_with(&cpu, Options::new()) }.unwrap();
        let mut guest = VirtualPmu::new(pmu.model());
        guest.set(power::MMCR0, 0);
        sim.fail_nth(access);
        let Err(error) = (unsafe { guest.enter(&cpu, &Policy::new()) }) else {
            assert!(access > 10);
            break;
        };
        assert!(matches!(error, barepmu::Error::Fault(_)));
        sim.set_access_cost(Work::NONE);
        let plan = pmu.model().plan("cycles").unwrap();
        let (_, counts) = pmu.measure(&plan, || sim.run(Work::steps(9))).unwrap();
        assert_eq!((counts.value(0), guest.reset()), (Some(9), Ok(())));
    }
}
