//! Holds both vendors' drivers, and takes one at the claim.

use super::amd::driver::AmdDriver;
use super::amd::ibs::IbsUnits;
use super::intel::driver::IntelDriver;
use super::{Rearm, X86Driver, cpuid, is_intel};
use crate::error::Error;
use crate::hal::{
    Branch, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program,
    Range, Registers, Settings,
};
use crate::plan::Levels;
use crate::sync::Flag;

pub struct BothDrivers {
    is_intel: Flag,
    pub(super) amd: AmdDriver,
    pub intel: IntelDriver,
}

/// Forwards methods to the claimed vendor's driver.
macro_rules! forward {
    ($(fn $name:ident $(<$registers:ident>)? ($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name $(<$registers: Registers>)? (&self, $($argument: $type),*) -> $result {
            match self.is_intel.get() {
                true => self.intel.$name($($argument),*),
                false => self.amd.$name($($argument),*),
            }
        }
    )*};
}

impl Driver for BothDrivers {
    const NEW: Self = Self {
        is_intel: Flag::new(),
        amd: AmdDriver::NEW,
        intel: IntelDriver::NEW,
    };
    const TICK_MASK: u64 = u64::MAX;
    const HAS_BRANCHES: bool = true;
    const LATE_INTERRUPTS: bool = true;
    const ROUTING: &'static str = AmdDriver::ROUTING;

    fn ticks_per_second<R: Registers>(port: &Port<R>) -> Option<u64> {
        cpuid::tsc_rate(port)
    }

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        match cpuid::is_made_by(port, cpuid::INTEL)? {
            true => IntelDriver::identify(port),
            false => AmdDriver::identify(port),
        }
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        self.is_intel.set(is_intel(model));
        match is_intel(model) {
            true => self.intel.claim(port, model, settings),
            false => self.amd.claim(port, model, settings),
        }
    }

    #[inline(always)]
    fn is_foreign(&self, planned: Identity) -> bool {
        is_intel(planned) != self.is_intel.get() && !planned.ticks_only
    }

    forward! {
        fn sample_spacing<R>(port: &Port<R>) -> u32;
        fn suspend<R>(port: &Port<R>) -> Result<(), Fault>;
        fn restore<R>(port: &Port<R>) -> Result<(), Fault>;
        fn release<R>(port: &Port<R>) -> Result<(), Fault>;
        fn check(planned: Identity, program: &Program) -> Result<(), DriverError>;
        fn load<R>(port: &Port<R>, program: &Program, options: LoadOptions) -> Result<Loaded, DriverError>;
        fn range(counter: usize) -> Range;
        fn settable(counter: usize, value: u64) -> u64;
        fn unload<R>(port: &Port<R>) -> Result<(), Fault>;
        fn thaw<R>(port: &Port<R>) -> Result<(), Fault>;
        fn freeze<R>(port: &Port<R>) -> Result<(), Fault>;
        fn read<R>(port: &Port<R>, counter: usize) -> Result<u64, Fault>;
        fn write<R>(port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault>;
        fn cycles_per_tick() -> u32;
        fn sticky_alert<R>(port: &Port<R>) -> Option<bool>;
        fn enter_hook<R>(port: &Port<R>) -> Result<(), Fault>;
        fn leave_hook<R>(port: &Port<R>, served: bool) -> Result<bool, Fault>;
        fn alerted<R>(port: &Port<R>, armed: CounterSet) -> Result<bool, Fault>;
        fn overflowed<R>(port: &Port<R>, armed: CounterSet) -> Result<CounterSet, Fault>;
        fn acknowledge<R>(port: &Port<R>, served: CounterSet) -> Result<(), Fault>;
        fn branches<R>(port: &Port<R>, each: impl FnMut(Branch)) -> Result<(), Fault>;
        fn stop_lent<R>(port: &Port<R>, host: Identity, lent: CounterSet) -> Result<(), Fault>;
    }
}

impl X86Driver for BothDrivers {
    /// On Intel the IBS units are never claimed, and so answer that they are missing.
    #[inline(always)]
    fn ibs(&self) -> Option<&IbsUnits> {
        self.amd.ibs()
    }

    fn rearm(&self) -> Option<&Rearm> {
        self.intel.rearm()
    }

    forward! {
        fn start_branches<R>(port: &Port<R>, levels: Levels) -> Result<usize, Error>;
        fn stop_branches<R>(port: &Port<R>) -> Result<(), Fault>;
        fn paused_branches<R>(port: &Port<R>, each: impl FnMut(Branch)) -> Result<(), Fault>;
    }
}
