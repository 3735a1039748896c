//! Guests in a kernel for both vendors. Only AMD's are emulated.

use super::amd::guest::GuestMsrs;
use super::both_driver::BothDrivers;
use super::both_planner::{BothPlanners, Either};
use super::is_intel;
use crate::guest::emulation::{Denial, Emulation, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::{Shape, Words};
use crate::guest::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Planner, Source};

#[derive(Clone, Copy, Debug)]
pub struct AmdGuests(GuestMsrs);

impl Emulation for AmdGuests {
    type Driver = BothDrivers;
    type Planner = BothPlanners;
    type PerCounter = <GuestMsrs as Emulation>::PerCounter;
    const RESET: Self = Self(GuestMsrs::RESET);
    const LEVEL_TRIGGERED: bool = GuestMsrs::LEVEL_TRIGGERED;

    fn can_borrow_from(host: Identity) -> bool {
        !is_intel(host)
    }

    fn counters(model: Identity) -> CounterSet {
        if is_intel(model) {
            CounterSet::EMPTY
        } else {
            GuestMsrs::counters(model)
        }
    }

    fn shape(model: Identity) -> Shape {
        GuestMsrs::shape(model)
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        if is_intel(model) {
            Err(Denial::NotPmu)
        } else {
            self.0.read(model, register, mode)
        }
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        if is_intel(model) {
            Err(Denial::NotPmu)
        } else {
            self.0.write(model, register, value, mode)
        }
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        self.0.demand(model, counter, seat)
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        self.0.advance(model, counter, events)
    }

    fn asserted(&self, model: Identity) -> CounterSet {
        self.0.asserted(model)
    }

    fn encodings(
        names: &Names,
        tables: &<BothPlanners as Planner>::Tables,
        model: Identity,
        source: Source,
        kind: Kind,
        found: impl FnMut(Pattern),
    ) -> Result<(), Refusal> {
        match tables {
            Either::Amd(tables) => GuestMsrs::encodings(names, tables, model, source, kind, found),
            Either::Intel(_) => Ok(()),
        }
    }

    fn to_words(&self) -> Words {
        self.0.to_words()
    }

    fn from_words(model: Identity, words: &Words) -> Self {
        Self(GuestMsrs::from_words(model, words))
    }

    fn has_guest_mode(host: Identity) -> bool {
        GuestMsrs::has_guest_mode(host)
    }

    fn interrupts_reach_host(seat: Seat) -> bool {
        GuestMsrs::interrupts_reach_host(seat)
    }

    fn is_indivisible(host: Identity) -> bool {
        GuestMsrs::is_indivisible(host)
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        self.0.homes(model, counter, host)
    }

    fn prepare<R: Registers>(
        &self,
        driver: &BothDrivers,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        self.0.prepare(&driver.amd, port, loan)
    }

    fn start<R: Registers>(
        &self,
        driver: &BothDrivers,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        self.0.start(&driver.amd, port, loan)
    }
}
