//! Runs a program on any of the four register layouts.
//!
//! MIPS has no global freeze, so a counter is frozen by clearing its control, and thawed by
//! writing the value that `load` worked out. Both go through the counters in the same order,
//! which gives each the same small share of the library's own instructions. A frozen counter has
//! its interrupt disabled as well; the level comes back with the thaw.

use super::bank::Bank;
use super::model::{self, Chip};
use super::probe;
use super::registers::{
    self, Layout, MAX_PAIRS, PerfCtl, RM_CONTROL, RM_INT_CONTROL, RmIntControl, VrControl,
};
use crate::hal::{
    Barrier, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program,
    Range, Registers, SetWord, Settings, insist, insist_on_each,
};
use crate::sync::Word32;

const TOP_BIT: u32 = 1 << 31;

/// Wider counters are made to look like this too.
pub const RANGE: Range = Range {
    mask: u32::MAX as u64,
    alarm: TOP_BIT as u64,
    min_period: 1,
    max_period: TOP_BIT as u64 - 1,
    coarse: 0,
};

/// One CPU's driver. Its sets hold a plan's counter numbers.
pub struct MipsDriver {
    bank: Word32,
    claimed: SetWord,
    loaded: SetWord,
    armed: SetWord,
    /// Each control while it counts, by the core's own numbers, and 0 if nothing is loaded there.
    /// `Rm` has only the first.
    running: [Word32; MAX_PAIRS],
    /// `Vr`: what each count was last set to.
    written: [Word32; 2],
}

impl MipsDriver {
    #[inline(always)]
    pub(super) fn bank(&self) -> Bank {
        self.bank.get().into()
    }

    /// Writes `value(running)` to each loaded control of `Mips` or `R10k`. The loop unrolls, and
    /// so needs no jump to find each instruction.
    #[inline(always)]
    fn write_controls<R: Registers>(
        &self,
        port: &Port<R>,
        value: impl Fn(u32) -> u32,
    ) -> Result<(), Fault> {
        let mut written = Ok(());
        for (pair, running) in self.running.iter().enumerate() {
            let running = running.get();
            if running != 0 {
                let write = || port.write(registers::control(pair), value(running).into());
                written = written.and(insist(write));
            }
        }
        written
    }

    fn running(&self, pair: usize) -> u32 {
        self.running.get(pair).map_or(0, Word32::get)
    }

    /// Stops `counters` and zeroes them, which also ends their interrupts.
    fn reset<R: Registers>(&self, port: &Port<R>, counters: CounterSet) -> Result<(), Fault> {
        let stopped = self.stop(port, counters);
        let zero = |counter| self.bank().write(port, counter, 0);
        stopped.and(insist_on_each(counters.iter(), zero))
    }

    /// Stops `counters`, and disables their interrupts.
    fn stop<R: Registers>(&self, port: &Port<R>, counters: CounterSet) -> Result<(), Fault> {
        let bank = self.bank();
        let clear = |counter| bank.write_control(port, counter, 0);
        let stopped = insist_on_each(counters.iter(), clear);
        match bank.layout() == Layout::Rm && !counters.is_empty() {
            true => stopped.and(insist(|| unmask_rm(port, false))),
            false => stopped,
        }
    }

    fn vr_pending<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<bool, Fault> {
        Ok(VrControl::from(self.bank().read_control(port, counter)?).pending())
    }

    /// Whether a frozen `Vr` counter has wrapped. Freezing rewrites the pending bit, and so
    /// wipes out one that rises in that instant; a count that began near the wrap still tells.
    fn vr_wrapped<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<bool, Fault> {
        match self.written.get(counter).map_or(0, Word32::get) {
            written @ TOP_BIT.. => Ok(self.bank().read(port, counter)? < written),
            _ => self.vr_pending(port, counter),
        }
    }

    #[inline(never)]
    fn vr_freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        insist_on_each(self.loaded.get().iter(), |counter| {
            let frozen = VrControl::new().with_pending(self.vr_pending(port, counter)?);
            port.write(registers::control(counter), frozen.into_bits().into())
        })
    }

    #[inline(never)]
    fn vr_thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        // The counters may be running already, and must hold still to be judged.
        self.freeze(port)?;
        let wrapped = self.overflowed(port, self.armed.get())?;
        self.loaded.get().iter().try_for_each(|counter| {
            let control = VrControl::from(self.running(counter));
            let control = control.with_pending(wrapped.contains(counter));
            port.write(registers::control(counter), control.into_bits().into())
        })
    }

    #[inline(never)]
    fn rm_freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.loaded.get().is_empty() {
            return Ok(());
        }
        insist(|| port.write(RM_CONTROL, 0)).and(self.quiet(port))
    }

    #[inline(never)]
    fn rm_thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.loaded.get().is_empty() {
            return Ok(());
        }
        if !self.armed.get().is_empty() {
            unmask_rm(port, true)?;
        }
        port.write(RM_CONTROL, self.running(0).into())
    }
}

/// `Rm` counters have no interrupt enable, but a line of their own, whose mask serves as one.
pub(super) fn unmask_rm<R: Registers>(port: &Port<R>, unmasked: bool) -> Result<(), Fault> {
    let control = RmIntControl::from(port.read(RM_INT_CONTROL)? as u32).with_counters(unmasked);
    port.write(RM_INT_CONTROL, control.into_bits().into())?;
    port.barrier(Barrier::Context);
    Ok(())
}

impl Driver for MipsDriver {
    const NEW: Self = Self {
        bank: Word32::new(),
        claimed: SetWord::new(),
        loaded: SetWord::new(),
        armed: SetWord::new(),
        running: [const { Word32::new() }; MAX_PAIRS],
        written: [const { Word32::new() }; 2],
    };
    const TICK_MASK: u64 = u32::MAX as u64;
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str = "unmask the line that `mips::InterruptLine` names in Status[IM]";

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        model::identify(port)
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let chip = Chip::from_id(model.id).ok_or(DriverError::WrongModel)?;
        probe::present(port, chip, model.counters)?;
        let bank = Bank::find(port, chip, model.features)?;
        let busy = match settings.take_over {
            true => model.busy,
            false => model.busy | probe::busy(port, bank, model.counters)?,
        };
        let model = Identity { busy, ..model };
        for counter in model.free().iter() {
            probe::prove(port, bank, chip, counter)?;
        }
        self.bank.set(bank.into());
        self.claimed.set(model.free());
        self.restore(port)?;
        Ok(model)
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.reset(port, self.claimed.get())
    }

    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        // A freeze that faulted may have left a counter running.
        self.reset(port, self.claimed.get())?;
        self.claimed.set(CounterSet::EMPTY);
        Ok(())
    }

    fn load<R: Registers>(
        &self,
        _: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        let bank = self.bank();
        let shared_control = bank.layout() == Layout::Rm;
        let armed = program.counting.when(options.interrupts);

        self.running.iter().for_each(|running| running.set(0));
        for (counter, &selector) in program.words.iter().take(MAX_PAIRS).enumerate() {
            let pair = if shared_control {
                0
            } else {
                bank.pair(counter)
            };
            if let (true, Some(running)) =
                (program.counting.contains(counter), self.running.get(pair))
            {
                let control = bank.running(counter, selector as u32, armed.contains(counter));
                running.set(running.get() | control);
            }
        }
        self.armed.set(armed);
        self.loaded.set(program.counting);
        Ok(Loaded {
            armed,
            free_running: CounterSet::EMPTY,
        })
    }

    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let loaded = self.loaded.get();
        self.running.iter().for_each(|running| running.set(0));
        self.loaded.set(CounterSet::EMPTY);
        self.armed.set(CounterSet::EMPTY);
        match self.bank().layout() {
            // Freezing cleared their controls, and the interrupt enables with them.
            Layout::Mips | Layout::R10k => Ok(()),
            Layout::Vr | Layout::Rm => self.reset(port, loaded),
        }
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        match self.bank().layout() {
            Layout::Mips | Layout::R10k => self.write_controls(port, |running| running),
            Layout::Vr => self.vr_thaw(port),
            Layout::Rm => self.rm_thaw(port),
        }?;
        port.barrier(Barrier::Context);
        Ok(())
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let frozen = match self.bank().layout() {
            Layout::Mips | Layout::R10k => self.write_controls(port, |_| 0),
            Layout::Vr => self.vr_freeze(port),
            Layout::Rm => self.rm_freeze(port),
        };
        port.barrier(Barrier::Context);
        frozen
    }

    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        self.bank().read(port, counter).map(u64::from)
    }

    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        let bank = self.bank();
        if let (Layout::Vr, Some(written)) = (bank.layout(), self.written.get(counter)) {
            written.set(value as u32);
            bank.write_control(port, counter, 0)?;
        }
        bank.write(port, counter, value as u32)
    }

    /// Count runs at the pipeline's clock or at half of it.
    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        2
    }

    #[inline(always)]
    fn range(&self, _: usize) -> Range {
        match self.bank().layout() {
            Layout::Vr => Range { alarm: 0, ..RANGE },
            _ => RANGE,
        }
    }

    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault> {
        let bank = self.bank();
        let asking = armed.try_filter(|counter| match bank.layout() {
            Layout::Vr => self.vr_pending(port, counter),
            _ => bank.top_bit(port, counter),
        })?;
        Ok(!asking.is_empty())
    }

    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        let bank = self.bank();
        armed.try_filter(|counter| match bank.layout() {
            Layout::Vr => self.vr_wrapped(port, counter),
            _ => bank.top_bit(port, counter),
        })
    }

    fn quiet<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let (bank, armed) = (self.bank(), self.armed.get());
        if bank.layout() == Layout::Rm && !armed.is_empty() {
            return insist(|| unmask_rm(port, false));
        }
        // The other three layouts agree on the place of this bit.
        insist_on_each(armed.iter(), |counter| {
            let control = PerfCtl::from(bank.read_control(port, counter)?);
            bank.write_control(port, counter, control.with_interrupt_enable(false).into())
        })
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        _: Identity,
        lent: CounterSet,
    ) -> Result<(), Fault> {
        self.stop(port, lent)
    }
}
