//! The family of architectures that have no driver, where the library only plans for others.

use crate::family::Sealed;
use crate::guest::no_guests::NoGuests;
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program, Range,
    Registers, Settings,
};
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::Fields;
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Unplaced};
use crate::plan::{ControlRegister, Counter};

/// It has no models, and cannot be claimed.
pub struct Unsupported;

const NO_DRIVER: DriverError = DriverError::UnsupportedCpu {
    id: 0,
    reason: "there is no driver for this architecture",
};

const RANGE: Range = Range {
    mask: u64::MAX,
    alarm: 0,
    min_period: 1,
    max_period: 1,
    coarse: 0,
};

impl Sealed for Unsupported {
    type Planner = Self;
    type Driver = Self;
    type Guest = NoGuests<Self, Self>;
}

impl Decoder for Unsupported {
    fn fields(_: Identity, _: usize) -> Option<Fields> {
        None
    }

    fn setting(_: Identity, _: &Dump, _: usize) -> Option<Setting> {
        None
    }

    fn spellings(_: &Self::Tables, _: Identity, _: &Dump, _: usize, _: usize) -> Option<Spellings> {
        None
    }
}

impl Planner for Unsupported {
    const NAME: &'static str = "unsupported";
    const ID_REGISTER: &'static str = "id";
    const LEVELS: Letters = Letters::ALL;

    type Tables = ();
    type Event = ();

    fn model(_: u8) -> Option<Identity> {
        None
    }

    fn detect(_: u32) -> Option<Identity> {
        None
    }

    fn id(_: Identity) -> Option<&'static str> {
        None
    }

    fn display_name(_: Identity) -> Option<&'static str> {
        None
    }

    fn counter(_: Identity, _: usize) -> Option<Counter> {
        None
    }

    fn range(_: Identity, _: usize) -> Range {
        RANGE
    }

    fn catalog(_: Identity) -> Option<(Names, ())> {
        None
    }

    fn preset_tables(_: Identity) -> Option<()> {
        None
    }

    fn describes(_: &(), _: Identity) -> bool {
        false
    }

    fn presets(_: &(), _: Identity) -> &'static [Term] {
        &[]
    }

    fn exists(_: &(), _: Identity, _: usize) -> Result<(), Refusal> {
        Err(Refusal::UNKNOWN_EVENT)
    }

    fn facts(_: &(), _: Identity, _: usize) -> Facts {
        Facts::default()
    }

    fn modifiers(_: &(), _: Identity, _: Source) -> Letters {
        Letters::NONE
    }

    fn resolve(_: &(), _: Identity, _: &Item) -> Result<(), Refusal> {
        Err(Refusal::UNKNOWN_EVENT)
    }

    fn place(_: &(), _: Identity, _: &[Unplaced<()>], _: &mut Program) -> Result<(), Refusal> {
        Err(Refusal::CONFLICT)
    }

    fn selector(_: Identity, _: &Program, _: usize) -> Option<u64> {
        None
    }

    fn register(_: Identity, _: &Program, _: usize) -> Option<ControlRegister> {
        None
    }
}

impl Driver for Unsupported {
    const NEW: Self = Self;
    const TICK_MASK: u64 = u64::MAX;
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str = "";

    fn identify<R: Registers>(_: &Port<R>) -> Result<Identity, DriverError> {
        Err(NO_DRIVER)
    }

    fn claim<R: Registers>(
        &self,
        _: &Port<R>,
        _: Identity,
        _: &Settings,
    ) -> Result<Identity, DriverError> {
        Err(NO_DRIVER)
    }

    fn restore<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn release<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn load<R: Registers>(
        &self,
        _: &Port<R>,
        _: &Program,
        _: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        Err(NO_DRIVER)
    }

    fn unload<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn thaw<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn freeze<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn read<R: Registers>(&self, _: &Port<R>, _: usize) -> Result<u64, Fault> {
        Ok(0)
    }

    fn write<R: Registers>(&self, _: &Port<R>, _: usize, _: u64) -> Result<(), Fault> {
        Ok(())
    }

    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        1
    }

    fn range(&self, _: usize) -> Range {
        RANGE
    }

    fn alerted<R: Registers>(&self, _: &Port<R>, _: CounterSet) -> Result<bool, Fault> {
        Ok(false)
    }

    fn overflowed<R: Registers>(&self, _: &Port<R>, _: CounterSet) -> Result<CounterSet, Fault> {
        Ok(CounterSet::EMPTY)
    }
}
