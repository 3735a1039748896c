//! The driver, which reaches the counters in one of four [ways](Way).
//!
//! Counters stay configured while they are unloaded, since most loads are of the plan that ran last.
//! A load compares, and only another plan, a sleep or the release rewrites the event registers.

mod check;
mod configuration;
pub mod csr;
mod direct;
mod entry;
mod firmware;
mod interrupt;
mod lent;
mod probe;
mod route;
pub mod sbi;
mod start_up;
mod user;

use self::entry::Entry;
use self::route::Way;
use super::features::{FIRMWARE, Features, PROGRAMMABLE, range_of};
use super::model::Chip;

use crate::hal::Register::{CsrClear, CsrSet};
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program, Range,
    Registers, SetWord, Settings, insist,
};
use crate::sync::{Flag, Word, Word32};

/// One hart's driver. Its sets hold the planner's counters, unless they say otherwise.
pub struct RiscvDriver {
    /// The loaded counters that M-mode freezes, or that delegation does. Each has a word of its own,
    /// so that an edge is one load and one branch from its write.
    machine_switch: Word,
    delegated_switch: Word,
    /// The firmware has the loaded counters.
    firmware_switch: Flag,
    /// An unload has more to do than to clear the two switches.
    needs_tidying: Flag,

    // What the claim found.
    way: Word32,
    clock: Word32,
    /// The route that the last claim named.
    asked: Word32,
    chip: Word32,
    features: Word32,
    interrupt_bit: Word32,
    claimed: SetWord,
    /// The counters that can be frozen, and so written.
    stoppable: SetWord,
    /// The counters whose event register has the inhibit bits.
    wide_events: SetWord,
    /// The counters that can interrupt, and that a long count would wrap.
    narrow: SetWord,

    // The configuration.
    /// The counters whose events are set, or may be.
    configured: SetWord,
    /// The counters of the program that is wholly configured, and otherwise none.
    ready: SetWord,
    armed: SetWord,
    /// The armed counters whose OF bit the driver clears itself.
    rearmed: SetWord,
    writable: SetWord,
    user_reads: Flag,
    /// The counters that a guest has been lent, and that could be set up for it.
    lent: SetWord,
    /// Which of the hart's counters 0 and 2 the driver has stopped, and which counters ran before.
    borrowed: SetWord,
    were_running: SetWord,

    entries: [Entry; 32],
    firmware: firmware::Firmware,
    start_up: start_up::StartUp,
    user: user::UserReads,
}

impl RiscvDriver {
    #[inline(always)]
    fn entry(&self, counter: usize) -> &Entry {
        &self.entries[counter % 32]
    }

    fn chip(&self) -> Chip {
        Chip::from_id(self.chip.get() as u8).unwrap_or(Chip::Riscv)
    }

    #[inline(always)]
    fn features(&self) -> Features {
        Features::from_bits(self.features.get())
    }

    fn set_features(&self, features: Features) {
        self.features.set(features.into_bits());
        self.interrupt_bit.set(features.scheme().bit());
        self.narrow.set(match features.missing_bits() {
            0 => CounterSet::EMPTY,
            _ => features.interrupting() & PROGRAMMABLE,
        });
    }
}

impl Driver for RiscvDriver {
    const NEW: Self = Self {
        machine_switch: Word::new(),
        delegated_switch: Word::new(),
        firmware_switch: Flag::new(),
        needs_tidying: Flag::new(),
        way: Word32::new(),
        clock: Word32::new(),
        asked: Word32::new(),
        chip: Word32::new(),
        features: Word32::new(),
        interrupt_bit: Word32::new(),
        claimed: SetWord::new(),
        stoppable: SetWord::new(),
        wide_events: SetWord::new(),
        narrow: SetWord::new(),
        configured: SetWord::new(),
        ready: SetWord::new(),
        armed: SetWord::new(),
        rearmed: SetWord::new(),
        writable: SetWord::new(),
        user_reads: Flag::new(),
        lent: SetWord::new(),
        borrowed: SetWord::new(),
        were_running: SetWord::new(),
        entries: [const { Entry::new() }; 32],
        firmware: firmware::Firmware::new(),
        start_up: start_up::StartUp::new(),
        user: user::UserReads::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    /// An interrupt that is late stays pending, so the hook can always tell that it is the
    /// counters'.
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str =
        "unmask interrupt 13 in `sie` or `mie`, or T-Head's 17 or Andes's 18";

    #[inline(always)]
    fn clock<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        self.read_clock(port)
    }

    /// Time bases run at 1 to 50 MHz, and most at 4 to 24.
    #[inline(always)]
    fn sample_spacing<R: Registers>(&self, port: &Port<R>) -> u32 {
        if self.clock_is_time() && port.cycles_per_tick().is_none() {
            40
        } else {
            4096
        }
    }

    fn cycles_per_tick(&self) -> u32 {
        if self.clock_is_time() { 4096 } else { 1 }
    }

    fn claim_clock<R: Registers>(
        &self,
        port: &Port<R>,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let machine = self.find_clock_by(port, settings.route)?;
        Ok(self.detect(port, machine).unwrap_or(Chip::Riscv).identity())
    }

    fn identify<R: Registers>(_: &Port<R>) -> Result<Identity, DriverError> {
        Ok(Identity {
            ticks_only: false,
            ..Identity::UNKNOWN
        })
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        self.take(port, model, settings)
    }

    /// A hart that sleeps can lose its events, and its firmware may not know.
    fn suspend<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.vacate(port)
    }

    /// The next load configures its counters afresh.
    fn restore<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    /// Counters 0 and 2 run again if they did before, since `rdcycle` is everyone's.
    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let vacated = self.vacate(port);
        let returned = match self.way() {
            Way::Sbi => self.return_to_firmware(port),
            _ => self.inhibit(port, self.borrowed.get() & self.were_running.get(), false),
        };
        self.borrowed.set(CounterSet::EMPTY);
        vacated.and(returned)
    }

    #[inline(always)]
    fn check(&self, planned: Identity, program: &Program) -> Result<(), DriverError> {
        match planned.features == self.features.get() {
            true => Ok(()),
            false => self.check_slots(program),
        }
    }

    #[inline(always)]
    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        // A counter of 64 bits never wraps, so only a period arms it.
        let mut armed = if options.interrupts {
            program.counting & self.narrow.get()
        } else {
            CounterSet::EMPTY
        };
        let (mut periodic, mut differences) = (u32::from(program.periodic.0), 0);
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            differences |= self.entry(slot.counter.into()).word.get() ^ word;
            armed.0 |= (periodic & 1) << (slot.counter % 32);
            periodic >>= 1;
        }
        let wanted = (program.counting, armed, options.user_reads);
        if differences != 0 || wanted != (self.ready.get(), self.armed.get(), self.user_reads.get())
        {
            self.configure(port, program, armed, options.user_reads)?;
        }
        let (way, writable) = (self.way(), self.writable.get());
        self.needs_tidying
            .set(!armed.is_empty() || options.user_reads || way == Way::Sbi);
        if options.user_reads {
            core::hint::cold_path();
            let shown = self.user.show(port, program.counting - FIRMWARE, true);
            shown.inspect_err(|_| _ = self.tidy(port))?;
        }
        match way {
            Way::Machine => self.machine_switch.set(writable.0 as usize),
            Way::Delegated => self.delegated_switch.set(writable.0 as usize),
            Way::Sbi => self.firmware_switch.set(true),
            Way::Reads => {}
        }
        Ok(Loaded {
            armed,
            free_running: program.counting - writable,
        })
    }

    #[inline(always)]
    fn range(&self, counter: usize) -> Range {
        range_of(self.entry(counter).mask.get())
    }

    #[inline(always)]
    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.machine_switch.set(0);
        self.delegated_switch.set(0);
        if self.needs_tidying.get() {
            self.tidy(port)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if let counters @ 1.. = self.machine_switch.get() {
            port.write(CsrClear(csr::MCOUNTINHIBIT), counters as u64)
        } else if let counters @ 1.. = self.delegated_switch.get() {
            port.write(CsrClear(csr::SCOUNTINHIBIT), counters as u64)
        } else if self.firmware_switch.get() {
            self.start_all(port)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if let counters @ 1.. = self.machine_switch.get() {
            insist(|| port.write(CsrSet(csr::MCOUNTINHIBIT), counters as u64))
        } else if let counters @ 1.. = self.delegated_switch.get() {
            insist(|| port.write(CsrSet(csr::SCOUNTINHIBIT), counters as u64))
        } else if self.firmware_switch.get() {
            self.stop_all(port)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        self.entry(counter).read(port)
    }

    #[inline(always)]
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        let counter = counter % 32;
        if self.rearmed.get().contains(counter) {
            self.rearm(port, counter, value)
        } else if !self.writable.get().contains(counter) {
            Ok(())
        } else if self.way() == Way::Sbi {
            self.hold_for_start(counter, value);
            Ok(())
        } else {
            self.write_count(port, counter, value)
        }
    }

    #[inline(always)]
    fn alerted<R: Registers>(&self, port: &Port<R>, _: CounterSet) -> Result<bool, Fault> {
        self.is_pending(port)
    }

    #[inline(always)]
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        armed.try_filter(
            #[inline(always)]
            |counter| {
                let range = self.range(counter);
                Ok(range.left_at(self.read(port, counter)?).wrapping_sub(1) >= range.max_period)
            },
        )
    }

    #[inline(always)]
    fn acknowledge<R: Registers>(&self, port: &Port<R>, served: CounterSet) -> Result<(), Fault> {
        self.clear_pending(port)?;
        if served.is_empty() {
            self.clear_every_status(port)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn kernel_is_hypervisor(&self) -> bool {
        self.features().machine()
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        _: Identity,
        _: CounterSet,
    ) -> Result<(), Fault> {
        insist(|| self.take_back(port))
    }

    fn quiet<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.clear_pending(port)
    }
}
