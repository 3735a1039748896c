//! Guests in a kernel for both vendors. The guest's model says whose registers it has.

use super::amd::guest::GuestMsrs as AmdMsrs;
use super::both_driver::BothDrivers;
use super::both_planner::{BothPlanners, Either};
use super::intel::guest::GuestMsrs as IntelMsrs;
use super::is_intel;
use crate::guest::emulation::{Denial, Emulation, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::{Shape, filled};
use crate::guest::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Planner, Source};

/// It holds the registers of both vendors, since the state at reset must be a constant.
#[derive(Clone, Copy, Debug)]
pub struct BothGuests {
    amd: AmdMsrs,
    intel: IntelMsrs,
}

/// Calls the same method of the vendor of `$model`.
macro_rules! by_vendor {
    ($model:expr, $this:ident . $method:ident $arguments:tt) => {
        match is_intel($model) {
            true => $this.intel.$method $arguments,
            false => $this.amd.$method $arguments,
        }
    };
    ($model:expr, $function:ident $arguments:tt) => {
        match is_intel($model) {
            true => IntelMsrs::$function $arguments,
            false => AmdMsrs::$function $arguments,
        }
    };
}

impl Emulation for BothGuests {
    type Driver = BothDrivers;
    type Planner = BothPlanners;
    // Intel's are the longer.
    type PerCounter = <IntelMsrs as Emulation>::PerCounter;
    type Words = <IntelMsrs as Emulation>::Words;
    const RESET: Self = Self {
        amd: AmdMsrs::RESET,
        intel: IntelMsrs::RESET,
    };
    const LEVEL_TRIGGERED: bool = false;

    fn can_borrow_from(model: Identity, host: Identity) -> bool {
        is_intel(model) == is_intel(host)
    }

    fn counters(model: Identity) -> CounterSet {
        by_vendor!(model, counters(model))
    }

    fn optional_counters(model: Identity) -> CounterSet {
        by_vendor!(model, optional_counters(model))
    }

    fn shape(model: Identity) -> Shape {
        by_vendor!(model, shape(model))
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        by_vendor!(model, self.read(model, register, mode))
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        by_vendor!(model, self.write(model, register, value, mode))
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        by_vendor!(model, self.demand(model, counter, seat))
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        by_vendor!(model, self.advance(model, counter, events))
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
            Either::Amd(tables) => AmdMsrs::encodings(names, tables, model, source, kind, found),
            Either::Intel(tables) => {
                IntelMsrs::encodings(names, tables, model, source, kind, found)
            }
        }
    }

    fn to_words(&self, model: Identity) -> Self::Words {
        match is_intel(model) {
            true => self.intel.to_words(model),
            false => filled(self.amd.to_words(model)),
        }
    }

    fn from_words(model: Identity, words: &Self::Words) -> Self {
        let mut registers = Self::RESET;
        match is_intel(model) {
            true => registers.intel = IntelMsrs::from_words(model, words),
            false => registers.amd = AmdMsrs::from_words(model, &filled(words.iter().copied())),
        }
        registers
    }

    fn has_guest_mode(host: Identity) -> bool {
        by_vendor!(host, has_guest_mode(host))
    }

    fn is_indivisible(host: Identity) -> bool {
        by_vendor!(host, is_indivisible(host))
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        by_vendor!(model, self.homes(model, counter, host))
    }

    fn prepare<R: Registers>(
        &self,
        driver: &BothDrivers,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        match is_intel(loan.host) {
            true => self.intel.prepare(&driver.intel, port, loan),
            false => self.amd.prepare(&driver.amd, port, loan),
        }
    }

    fn start<R: Registers>(
        &self,
        driver: &BothDrivers,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        match is_intel(loan.host) {
            true => self.intel.start(&driver.intel, port, loan),
            false => self.amd.start(&driver.amd, port, loan),
        }
    }
}
