//! Runs a program on other counters at each load, as firmware that hands them out might.

use super::model::{self, STRIDE};
use super::registers::{self, CONTROL, Control, ID, WRAPPED};
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program, Range,
    Registers, SetWord, Settings, insist,
};
use crate::sync::Word32;

const COUNTERS: u32 = 32;

/// One CPU's driver. Its sets hold the counters that really count, and not the planner's.
pub struct WideDriver {
    claimed: SetWord,
    loaded: SetWord,
    armed: SetWord,
    /// How far above the planner's counters the last load went, round from 31 to 0.
    shift: Word32,
}

impl WideDriver {
    /// Moves on to the next shift that keeps to the claimed counters, and gives those it takes.
    /// Whole strides leave each slot the range for which it was planned.
    fn place(&self, planned: CounterSet) -> CounterSet {
        let shifted = |shift| CounterSet(planned.0.rotate_left(shift));
        let shift = (1..=COUNTERS / STRIDE)
            .map(|strides| (self.shift.get() + strides * STRIDE) % COUNTERS)
            .find(|&shift| shift != 0 && (shifted(shift) - self.claimed.get()).is_empty());
        // The core has checked that the planner's own choice is free.
        self.shift.set(shift.unwrap_or(0));
        shifted(self.shift.get())
    }

    fn control<R: Registers>(&self, port: &Port<R>, control: Control) -> Result<(), Fault> {
        if self.loaded.get().is_empty() {
            return Ok(());
        }
        port.write(CONTROL, control.into())
    }
}

impl Driver for WideDriver {
    const NEW: Self = Self {
        claimed: SetWord::new(),
        loaded: SetWord::new(),
        armed: SetWord::new(),
        shift: Word32::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str = "take the simulator's interrupt";

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        let id = port.read(ID)?;
        model::identity(id).ok_or(DriverError::UnsupportedCpu {
            id: id as u32,
            reason: "the family has no such model",
        })
    }

    /// A driver for real hardware also proves here that the counters count.
    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        _: &Settings,
    ) -> Result<Identity, DriverError> {
        self.restore(port)?;
        self.claimed.set(model.free());
        Ok(model)
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        port.write(CONTROL, 0)
    }

    fn release<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        let counters = self.place(program.counting);
        for (slot, (planned, &select)) in program.slots().iter().zip(&program.words).enumerate() {
            let counter = self.counter_of(slot, planned.counter.into());
            port.write(registers::select(counter), select)?;
        }
        let armed = counters.when(options.interrupts);
        self.armed.set(armed);
        self.loaded.set(counters);
        Ok(Loaded {
            armed,
            free_running: CounterSet::EMPTY,
        })
    }

    fn counter_of(&self, _: usize, planned: usize) -> usize {
        (planned + self.shift.get() as usize) % COUNTERS as usize
    }

    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        1
    }

    fn range(&self, counter: usize) -> Range {
        model::range(counter)
    }

    /// The freeze has already withdrawn the interrupt.
    fn unload<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        self.loaded.set(CounterSet::EMPTY);
        Ok(())
    }

    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let running = Control::new().with_running(self.loaded.get().0);
        self.control(port, running.with_interrupting(self.armed.get().0))
    }

    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        insist(|| self.control(port, Control::new()))
    }

    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        port.read(registers::count(counter))
    }

    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        port.write(registers::count(counter), value)
    }

    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault> {
        Ok(!self.overflowed(port, armed)?.is_empty())
    }

    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        Ok(CounterSet(port.read(WRAPPED)? as u32) & armed)
    }

    fn quiet<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let control = Control::from(port.read(CONTROL)?);
        self.control(port, control.with_interrupting(0))
    }
}
