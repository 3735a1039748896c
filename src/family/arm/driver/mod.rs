//! The driver of PMUv3.
//!
//! PMCR.E stays set, and the enable registers are the freeze. That is one write too, and it leaves
//! alone any counter that firmware or the kernel has running.

mod check;
mod lent;
pub mod registers;
mod setup;
mod user;

use self::registers::{self as reg, bits};
use super::features::{INSTRUCTION, range_of};
use super::model;
use super::select::Select;
use crate::hal::{
    Barrier, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program,
    Range, Register, Registers, SetWord, Settings, insist,
};
use crate::sync::{Flag, Word32, Word64};

/// NSH, in a [`Select`].
const HYPERVISOR: u64 = Select::new().with_hypervisor(true).into_bits();

/// One core's driver.
pub struct ArmDriver {
    /// The loaded counters' bits, and those of them that are to interrupt.
    loaded: Word64,
    interrupting: Word64,
    user_reads: Flag,

    claimed: SetWord,
    busy: SetWord,
    features: Word32,
    undeclared: [Word32; 4],
    event_mask: Word64,
    /// The filter bit that the default levels need, for the kernel to count itself.
    own_level: Word64,
    cycles_per_tick: Word32,
    /// What PMCR holds while the counters are claimed.
    control: Word64,
    found: setup::Found,
}

/// Writes an enable register. The barriers keep other instructions from passing it either way.
#[inline(always)]
fn enable<R: Registers>(port: &Port<R>, register: Register, bits: u64) -> Result<(), Fault> {
    port.barrier(Barrier::Context);
    port.write(register, bits)?;
    port.barrier(Barrier::Context);
    Ok(())
}

impl ArmDriver {
    #[inline(always)]
    fn select<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        value: u64,
    ) -> Result<(), Fault> {
        match counter {
            INSTRUCTION => port.write(reg::PMICFILTR, value),
            _ => port.write(reg::event_type(counter), value),
        }
    }

    #[inline(always)]
    fn set_count<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        value: u64,
    ) -> Result<(), Fault> {
        match counter {
            ..INSTRUCTION => port.write(reg::event_count(counter), value),
            INSTRUCTION => port.write(reg::PMICNTR, value),
            _ => port.write(reg::PMCCNTR, value),
        }
    }

    /// The counters among `armed` whose flag is set.
    #[inline(always)]
    fn flagged<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        Ok(reg::counters(port.read(reg::PMOVSCLR)?) & armed)
    }
}

impl Driver for ArmDriver {
    const NEW: Self = Self {
        loaded: Word64::new(),
        interrupting: Word64::new(),
        user_reads: Flag::new(),
        claimed: SetWord::new(),
        busy: SetWord::new(),
        features: Word32::new(),
        undeclared: [const { Word32::new() }; 4],
        event_mask: Word64::new(),
        own_level: Word64::new(),
        cycles_per_tick: Word32::new(),
        control: Word64::new(),
        found: setup::Found::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str =
        "enable the counters' line, usually INTID 23, as `arm::InterruptLine` does";

    fn ticks_per_second<R: Registers>(port: &Port<R>) -> Option<u64> {
        port.read(reg::CNTFRQ)
            .ok()
            .map(|rate| rate & u64::from(u32::MAX))
            .filter(|&rate| rate != 0)
    }

    /// The ticks in 8 µs.
    #[inline(always)]
    fn sample_spacing<R: Registers>(&self, port: &Port<R>) -> u32 {
        port.read(reg::CNTFRQ)
            .map_or(0, |rate| rate as u32 / 125_000)
    }

    fn cycles_per_tick(&self) -> u32 {
        self.cycles_per_tick.get()
    }

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        Ok(model::detect(port.read(reg::MIDR)? as u32))
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        self.take(port, model, settings)
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.set_up(port)
    }

    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.put_back(port)
    }

    #[inline(always)]
    fn check(&self, planned: Identity, program: &Program) -> Result<(), DriverError> {
        let words = self.undeclared.iter().zip(planned.undeclared);
        match words.fold(
            planned.features ^ self.features.get(),
            |all, (ours, theirs)| all | ours.get() ^ theirs,
        ) {
            0 => Ok(()),
            _ => self.check_slots(program),
        }
    }

    #[inline(always)]
    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        let own_level = self.own_level.get();
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let word = match Select::from_bits(word).default_levels() {
                true => word & !HYPERVISOR | own_level,
                false => word,
            };
            self.select(port, slot.counter.into(), word & u64::from(u32::MAX))?;
        }
        if options.user_reads {
            self.show_to_user(port, program)?;
        }
        let armed = program.counting.when(options.interrupts);
        self.interrupting.set(bits(armed));
        self.loaded.set(bits(program.counting));
        Ok(Loaded {
            armed,
            free_running: CounterSet::EMPTY,
        })
    }

    #[inline(always)]
    fn range(&self, counter: usize) -> Range {
        range_of(if counter < INSTRUCTION {
            self.event_mask.get()
        } else {
            u64::MAX
        })
    }

    #[inline(always)]
    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let (interrupting, mut result) = (self.interrupting.get(), Ok(()));
        self.loaded.set(0);
        if interrupting != 0 {
            self.interrupting.set(0);
            result = insist(|| port.write(reg::PMINTENCLR, interrupting));
            port.barrier(Barrier::Context);
        }
        if self.user_reads.get() {
            core::hint::cold_path();
            self.user_reads.set(false);
            result = result.and(insist(|| {
                port.write(reg::PMUSERENR, self.found.user_enable.get())
            }));
        }
        result
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if let interrupting @ 1.. = self.interrupting.get() {
            port.write(reg::PMINTENSET, interrupting)?;
        }
        match self.loaded.get() {
            0 => Ok(()),
            loaded => enable(port, reg::PMCNTENSET, loaded),
        }
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        match self.loaded.get() {
            0 => Ok(()),
            loaded => insist(|| enable(port, reg::PMCNTENCLR, loaded)),
        }
    }

    /// Without the barrier, the read could pass work that it is to count.
    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        port.barrier(Barrier::Context);
        match counter {
            ..INSTRUCTION => port.read(reg::event_count(counter)),
            INSTRUCTION => port.read(reg::PMICNTR),
            _ => port.read(reg::PMCCNTR),
        }
    }

    #[inline(always)]
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        self.set_count(port, counter, value)?;
        match self.interrupting.get() {
            0 => Ok(()),
            _ => port.write(
                reg::PMOVSCLR,
                1 << if counter == INSTRUCTION {
                    32
                } else {
                    counter % 32
                },
            ),
        }
    }

    #[inline(always)]
    fn sticky_alert<R: Registers>(&self, port: &Port<R>) -> Option<bool> {
        Some(port.read(reg::PMOVSCLR).ok()? & self.interrupting.get() != 0)
    }

    #[inline(always)]
    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault> {
        let asking = match armed.is_empty() {
            true => reg::counters(port.read(reg::PMINTENSET)?) & self.claimed.get(),
            false => armed,
        };
        Ok(!self.flagged(port, asking)?.is_empty())
    }

    /// A flagged counter that looks short of its wrap has gone most of the way round again. It is left
    /// out, so that the core sees an alert with no cause, and doubts the count.
    #[inline(always)]
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        let mut overflowed = self.flagged(port, armed)?;
        for counter in overflowed.iter() {
            let range = self.range(counter);
            if !range.has_run_out(range.left_at(self.read(port, counter)?)) {
                overflowed = overflowed - CounterSet::only(counter);
            }
        }
        Ok(overflowed)
    }

    /// The line must be low before the kernel ends the interrupt.
    #[inline(always)]
    fn acknowledge<R: Registers>(&self, port: &Port<R>, served: CounterSet) -> Result<(), Fault> {
        if served.is_empty() {
            port.write(reg::PMOVSCLR, self.interrupting.get())?;
        }
        port.barrier(Barrier::Context);
        Ok(())
    }

    fn quiet<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        port.write(reg::PMINTENCLR, bits(self.claimed.get()))?;
        port.barrier(Barrier::Context);
        Ok(())
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        _: Identity,
        lent: CounterSet,
    ) -> Result<(), Fault> {
        insist(|| lent::stop(port, lent))
    }

    #[inline(always)]
    fn kernel_is_hypervisor(&self) -> bool {
        self.own_level.get() != 0
    }
}
