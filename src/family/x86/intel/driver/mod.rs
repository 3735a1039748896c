//! Intel's driver.

use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program, Range,
    Registers, Settings,
};

pub struct IntelDriver;

const NO_DRIVER: DriverError = DriverError::UnsupportedCpu {
    id: 0,
    reason: "there is no driver for this architecture",
};

const RANGE: Range = Range {
    mask: u64::MAX,
    alarm: 0,
    min_period: 1,
    max_period: 1,
};

impl Driver for IntelDriver {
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
