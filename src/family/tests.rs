//! A family that leaves out what is optional.

#![allow(unsafe_code)]

use super::x86::amd::{Amd, ZEN3};
use super::{Family, Sealed};
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::guest::no_guests::NoGuests;
use crate::guest::{Answer, Mode, Policy, Untrusted, VirtualPmu};
use crate::hal::{Barrier, Fault, Register, Registers};
use crate::plan::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Guestless;

impl Family for Guestless {}

impl Sealed for Guestless {
    type Planner = <Amd as Sealed>::Planner;
    type Driver = <Amd as Sealed>::Driver;
    type Guest = NoGuests<Self::Planner, Self::Driver>;
}

impl Registers for Guestless {
    type Family = Self;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        Err(Fault(register))
    }

    unsafe fn write(&self, register: Register, _: u64) -> Result<(), Fault> {
        Err(Fault(register))
    }

    fn barrier(&self, _: Barrier) {}
}

#[test]
fn a_family_without_guests_answers_nothing_and_refuses_to_enter() {
    let mut guest = VirtualPmu::new(Model::<Guestless>::from_identity(ZEN3.identity));
    let count = Register::Msr(0xc001_0004);
    assert_eq!(guest.read(count, Mode::KERNEL), Answer::NotPmu);
    assert_eq!(
        guest.write(count, Untrusted::new(1), Mode::KERNEL),
        Answer::NotPmu
    );

    let cpu = PerCpu::with_registers(Guestless);
    // SAFETY: there are no registers.
    let (entered, left) = unsafe { (guest.enter(&cpu, &Policy::new()), guest.exit(&cpu)) };
    assert!(matches!(entered, Err(Error::UnsupportedCpu { .. })));
    assert_eq!(left, Err(Error::GuestNotRunning));
}
