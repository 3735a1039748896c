//! What stands in for the guests' registers in a family that serves none.

use core::fmt;
use core::marker::PhantomData;

use super::emulation::{Denial, Emulation, Kind, Loan, Need, Pattern, Seat};
use super::snapshot::{Shape, Words};
use super::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Driver, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Planner, Source};

/// The `Guest` of a family with the planner `P` and the driver `D` that serves no guests.
///
/// Its `VirtualPmu` answers `NotPmu` to every access, and refuses to enter.
#[allow(dead_code, reason = "on some targets every family serves guests")]
pub struct NoGuests<P, D>(PhantomData<fn() -> (P, D)>);

// A derive would ask the same of `P` and `D`.
impl<P, D> Clone for NoGuests<P, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, D> Copy for NoGuests<P, D> {}

impl<P, D> fmt::Debug for NoGuests<P, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("NoGuests")
    }
}

impl<P: Planner, D: Driver> Emulation for NoGuests<P, D> {
    type Driver = D;
    type Planner = P;
    type PerCounter = [u64; 0];
    type Words = Words;
    const HAS_GUESTS: bool = false;
    const RESET: Self = Self(PhantomData);
    const LEVEL_TRIGGERED: bool = false;

    fn counters(_: Identity) -> CounterSet {
        CounterSet::EMPTY
    }

    fn shape(_: Identity) -> Shape {
        Shape::default()
    }

    fn read(&self, _: Identity, _: Register, _: Mode) -> Result<u64, Denial> {
        Err(Denial::NotPmu)
    }

    fn write(&mut self, _: Identity, _: Register, _: Untrusted, _: Mode) -> Result<(), Denial> {
        Err(Denial::NotPmu)
    }

    fn demand(&self, _: Identity, _: usize, _: Seat) -> Option<Need> {
        None
    }

    fn advance(&mut self, _: Identity, _: usize, _: u64) -> bool {
        false
    }

    fn encodings(
        _: &Names,
        _: &P::Tables,
        _: Identity,
        _: Source,
        _: Kind,
        _: impl FnMut(Pattern),
    ) -> Result<(), Refusal> {
        Ok(())
    }

    fn to_words(&self, _: Identity) -> Words {
        Words::default()
    }

    fn from_words(_: Identity, _: &Words) -> Self {
        Self::RESET
    }

    fn has_guest_mode(_: Identity) -> bool {
        false
    }

    fn homes(&self, _: Identity, _: usize, _: Identity) -> Result<CounterSet, Obstacle> {
        Err(Obstacle::NoCounter)
    }

    fn prepare<R: Registers>(&self, _: &D, _: &Port<R>, _: &Loan) -> Result<(), Fault> {
        Ok(())
    }

    fn start<R: Registers>(&self, _: &D, _: &Port<R>, _: &Loan) -> Result<(), Fault> {
        Ok(())
    }
}
