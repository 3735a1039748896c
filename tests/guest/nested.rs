//! A guest that uses the library's ordinary API, on every model, with each access trapped.

use std::cell::{Cell, RefCell};

use barepmu::guest::{Answer, Mode, Untrusted, VirtualPmu};
use barepmu::{Barrier, Error, Fault, Options, PerCpu, Pmu, Register, Registers};
use barepmu_sim::{AmdChip, AmdSim, Work};

use crate::on_every_chip;
use crate::rig::{Host, World};

/// The registers that a guest sees.
pub struct Trapped<'a, S: World> {
    host: &'a Host<S>,
    pub guest: RefCell<VirtualPmu<S::Family>>,
    /// The instructions that the guest runs before each access.
    pub access_cost: Cell<u64>,
}

impl<'a, S: World> Trapped<'a, S> {
    pub fn cpu(host: &'a Host<S>, guest: VirtualPmu<S::Family>) -> Box<PerCpu<Self>> {
        Box::new(PerCpu::with_registers(Self {
            host,
            guest: RefCell::new(guest),
            access_cost: Cell::new(1),
        }))
    }

    fn trap(&self) {
        self.host
            .run_guest(&mut self.guest.borrow_mut(), self.access_cost.get());
        self.host.run(Work::steps(500));
    }
}

impl<S: World> Registers for Trapped<'_, S> {
    type Family = S::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.trap();
        match self.guest.borrow().read(register, Mode::KERNEL) {
            Answer::Value(value) => Ok(value),
            Answer::NotPmu if register == Register::MachineState => Ok(0),
            Answer::NotPmu => self.host.disguise(&self.guest.borrow(), register),
            _ => Err(Fault(register)),
        }
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.trap();
        match (self.guest.borrow_mut()).write(register, Untrusted::new(value), Mode::KERNEL) {
            Answer::Fault(_) => Err(Fault(register)),
            _ => Ok(()),
        }
    }

    fn barrier(&self, _: Barrier) {}
}

fn claim<'a, S: World>(cpu: &'a PerCpu<Trapped<'a, S>>) -> Pmu<'a, Trapped<'a, S>> {
    let pmu = unsafe { Pmu::claim_with(cpu, Options::new().overflow_interrupt()) }.unwrap();
    cpu.registers().access_cost.set(0);
    pmu
}

#[test]
fn a_guest_counts_its_own_work_across_a_migration() {
    fn test<S: World>(host: Host<S>) {
        let cpu = Trapped::cpu(&host, host.guest());
        let (pmu, guest) = (claim(&cpu), &cpu.registers().guest);
        pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
        host.run_guest(&mut guest.borrow_mut(), 1000);

        let snapshot = guest.replace(host.guest()).save().unwrap();
        host.run(Work::steps(77));
        guest.borrow_mut().load(&snapshot).unwrap();
        host.run_guest(&mut guest.borrow_mut(), 234);
        assert_eq!(
            pmu.stop().unwrap().value(0),
            Some(1234),
            "{:?}",
            pmu.model()
        );
    }
    on_every_chip!(test);
}

#[test]
fn a_guest_takes_each_overflow_once_and_on_time() {
    fn test<S: World>(host: Host<S>) {
        const PERIOD: u64 = 25_000;
        let cpu = Trapped::cpu(&host, host.guest());
        let (pmu, guest) = (claim(&cpu), &cpu.registers().guest);
        let plan = pmu.model().plan("cycles").unwrap();
        pmu.start(&plan.with_period(0, PERIOD).unwrap()).unwrap();
        // On POWER only the hypervisor's timer gets a guest out of guest mode.
        let polled = host.guest_mode && pmu.model().id().starts_with("power");
        let slice = if polled { PERIOD } else { 1 << 20 };
        for _ in 0..3 {
            let run = |sim: &S| sim.run_until_interrupt(slice);
            let stay = host.stay(&mut guest.borrow_mut(), Mode::KERNEL, run);
            assert_eq!(stay, (PERIOD, !polled), "{:?}", pmu.model());
            assert!(guest.borrow_mut().take_interrupt());
            assert!(!guest.borrow_mut().take_interrupt());
            assert!(unsafe { cpu.overflow() }.has_fired(0));
            assert!(!guest.borrow().interrupt_asserted());
        }
        assert_eq!(pmu.stop().unwrap().value(0), Some(3 * PERIOD));
    }
    on_every_chip!(test);
}

#[test]
fn the_host_counts_on_while_a_guest_does() {
    fn test<S: World>(host: Host<S>) {
        let model = host.pmu().model();
        let name = model.id();
        let swapped = name.starts_with('p') || name.starts_with("rm");
        // On these, a guest's counter 0 can run only on the host's counter 0.
        if ["5kc", "20kc", "24k", "r10000"].contains(&name) {
            return;
        }
        let cpu = Trapped::cpu(&host, host.guest());
        let (pmu, guest) = (claim(&cpu), &cpu.registers().guest);
        pmu.start(&pmu.model().plan("cycles").unwrap()).unwrap();
        host.start("cycles");
        host.run(Work::steps(40));
        host.run_guest(&mut guest.borrow_mut(), 1000);
        host.run(Work::steps(2));
        assert_eq!(host.count(0), if swapped { 42 } else { 1042 }, "{name}");
        assert_eq!(pmu.stop().unwrap().value(0), Some(1000), "{name}");
    }
    on_every_chip!(test);
}

#[test]
fn a_guest_of_a_host_without_counters_is_told_that_they_are_dead() {
    let host = Host::unclaimed(AmdSim::new(AmdChip::ZEN3.dead()));
    let model = unsafe { Pmu::ticks(&host.cpu) }.unwrap().model();
    let cpu = Trapped::cpu(&host, VirtualPmu::new(model));
    assert!(matches!(
        unsafe { Pmu::claim(&cpu) },
        Err(Error::DeadCounters { .. })
    ));
    assert_eq!(host.record().drain().count(), 0);
}
