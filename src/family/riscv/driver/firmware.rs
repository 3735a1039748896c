//! Controlling counters through the SBI.
//!
//! A call takes hundreds of instructions, so counters stay configured from one load to the next, and
//! all start and stop together. Only one that needs a particular value takes a start of its own. Of
//! the others the core takes differences.

use super::entry::{Entry, Source};
use super::sbi::{self, Event};
use super::{RiscvDriver, csr};
use crate::family::riscv::features::{
    CYCLE, FIRMWARE, FIXED, INSTRET, PROGRAMMABLE, Scheme, range_of,
};
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::{
    CounterSet, DriverError, Fault, Port, Program, Register, Registers, SetWord, insist,
    insist_on_each,
};
use crate::sync::{Flag, Word32, Word64};

const REFUSED: &str = "the firmware has no free counter for it; its device tree may not map the \
                       event, or raw codes, to one";
const MISPLACED: &str = "the firmware put it on counter 0 or 2, which cannot filter or interrupt";
const REPEATED: &str = "the firmware gave it the same counter as another event";
const MOVED: &str = "the firmware put it on another counter than the one that user mode would read";

pub struct Firmware {
    /// The index of each hardware counter.
    homes: [Word32; 32],
    /// The indices of the counters that the firmware keeps in memory.
    soft: Word64,
    /// It is KVM, whose counters 0 and 2 are as virtual, and as able, as the others.
    pub is_kvm: Flag,
    /// The indices that start and stop.
    switched: Word64,
    /// The planner's counters that have a value for their next start.
    waiting: SetWord,
    /// Which of the hart's counters 0 and 2 are known to stand still. A sleep may restart them.
    stopped: SetWord,
    /// Errors cannot tell which counters of a set were running, so the driver keeps track.
    running: Flag,
}

impl Firmware {
    pub const fn new() -> Self {
        Self {
            homes: [const { Word32::new() }; 32],
            soft: Word64::new(),
            is_kvm: Flag::new(),
            switched: Word64::new(),
            waiting: SetWord::new(),
            stopped: SetWord::new(),
            running: Flag::new(),
        }
    }

    fn home(&self, counter: usize) -> u32 {
        self.homes[counter % 32].get()
    }

    fn indices(&self, counters: CounterSet) -> u64 {
        (counters.iter()).fold(0, |set, it| set | 1u64.unbounded_shl(self.home(it)))
    }

    /// Lists the counters. Gives those that the kernel can use, and the narrowest one's bits.
    pub fn survey<R: Registers>(&self, port: &Port<R>) -> (CounterSet, u64) {
        let (mut found, mut mask, mut soft) = (CounterSet::EMPTY, u64::MAX, 0);
        let mut unnamed = FIRMWARE.iter();
        // KVM lets a guest read only the counters that it has configured.
        self.is_kvm.set(sbi::is_kvm(port));
        let is_readable = |csr| self.is_kvm.get() || csr::probe(port, csr, false).is_some();
        for (index, counter) in sbi::counters(port) {
            match counter {
                sbi::Counter::Firmware => {
                    soft |= 1u64.unbounded_shl(index);
                    found = found | unnamed.next().into_iter().collect();
                }
                sbi::Counter::Hardware { csr, width } => {
                    let number = usize::from(csr.wrapping_sub(csr::shadow(0)));
                    if (FIXED | PROGRAMMABLE).contains(number) && is_readable(csr) {
                        self.homes[number % 32].set(index);
                        found = found | CounterSet::only(number);
                        if PROGRAMMABLE.contains(number) {
                            mask &= u64::MAX.unbounded_shr(64 - width);
                        }
                    }
                }
            }
        }
        self.soft.set(soft);
        (found, mask)
    }
}

/// Whether an earlier period has left a counter close enough to its wrap to raise an interrupt.
fn is_near_wrap(mask: u64, value: u64) -> bool {
    let range = range_of(mask);
    (1..range.max_period / 2).contains(&range.left_at(value))
}

impl RiscvDriver {
    /// The SBI's events for `select`, best first. Device trees often map the generic events wrongly,
    /// so a vendor's code goes first, and only cycles and instructions have a second choice.
    fn events(&self, counter: usize, select: Select) -> [Option<Event>; 2] {
        let (chip, code) = (self.chip(), select.code());
        let generic = if counter == CYCLE || chip.cycles_code() == Some(code) {
            Some(sbi::CYCLES)
        } else {
            (counter == INSTRET || chip.instructions_code() == Some(code))
                .then_some(sbi::INSTRUCTIONS)
        };
        if FIXED.contains(counter) {
            [generic, None]
        } else if FIRMWARE.contains(counter) || chip.codes_are_sbi_events() && !select.raw() {
            [Some(Event::standard(code)), None]
        } else {
            [Some(Event::raw(code)), generic.filter(|_| !select.raw())]
        }
    }

    /// Has the firmware choose a counter for an entry, and says whether it found one.
    pub(super) fn acquire<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        word: u64,
        anywhere: bool,
    ) -> Result<bool, Fault> {
        let (firmware, select, entry) =
            (&self.firmware, Select::from_bits(word), self.entry(counter));
        let hardware = self.claimed.get() - FIRMWARE;
        let (set, inhibits) = match FIRMWARE.contains(counter) {
            true => (firmware.soft.get(), Inhibits::new()),
            false if anywhere && PROGRAMMABLE.contains(counter) => {
                (firmware.indices(hardware - FIXED), self.inhibits(select))
            }
            false => (
                firmware.indices(CounterSet::only(counter)),
                self.inhibits(select),
            ),
        };
        // Counter 0 may be the clock, which no filter must stop.
        let inhibits = if self.clock_counter().contains(counter) {
            Inhibits::new()
        } else {
            inhibits
        };
        for event in self.events(counter, select).into_iter().flatten() {
            let index = match sbi::configure(port, set, event, inhibits)? {
                Some(index) => index,
                // RustSBI holds counters 0 and 2 from its boot, and so never finds them free.
                None if FIXED.contains(counter) && sbi::adopt(port, set, event)? => {
                    firmware.home(counter)
                }
                None => continue,
            };
            // KVM, and OpenSBI without Sscofpmf, answer 0 or 2 whatever the set.
            let hardware = hardware.iter().find(|&it| firmware.home(it) == index);
            entry.set_source(Source::Firmware { index, hardware });
            if hardware.is_none() && !FIRMWARE.contains(counter) {
                return sbi::release(port, entry.bit()).map(|()| false);
            }
            self.borrow(port, entry)?;
            entry.word.set(word);
            self.configured
                .set(self.configured.get() | CounterSet::only(counter));
            return Ok(true);
        }
        Ok(false)
    }

    /// OpenSBI leaves counters 0 and 2 running, and a counter must be stopped to be started.
    fn borrow<R: Registers>(&self, port: &Port<R>, entry: &Entry) -> Result<(), Fault> {
        let real: CounterSet = entry.hardware().into_iter().collect();
        let stopped = &self.firmware.stopped;
        let new = (real & FIXED) - self.clock_counter() - stopped.get();
        if !new.is_empty() {
            if sbi::stop(port, entry.bit())? {
                self.were_running.set(self.were_running.get() | new);
            }
            stopped.set(stopped.get() | new);
            self.borrowed.set(self.borrowed.get() | new);
        }
        Ok(())
    }

    /// Gives entries' counters back. Counters 0 and 2 are kept, as only a configured one can restart.
    pub(super) fn give_up<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
    ) -> Result<(), Fault> {
        self.configured.set(self.configured.get() - counters);
        insist_on_each(counters.iter(), |counter| {
            match self.entry(counter).hardware() {
                Some(CYCLE | INSTRET) => Ok(()),
                // RustSBI releases one of its own only while it runs.
                None => {
                    let bit = self.entry(counter).bit();
                    _ = sbi::start(port, bit, None);
                    sbi::release(port, bit)
                }
                _ => sbi::release(port, self.entry(counter).bit()),
            }
        })
    }

    /// Why the counter that the firmware chose will not do.
    fn objection(&self, counter: usize, armed: bool, user_reads: bool) -> Option<&'static str> {
        let (entry, features) = (self.entry(counter), self.features());
        let real = entry.hardware()?;
        let unable = armed && !features.interrupting().contains(real)
            || Select::from_bits(entry.word.get()).needs_filter()
                && !features.filtering().contains(real);
        if unable && !self.firmware.is_kvm.get() {
            Some(MISPLACED)
        } else {
            (user_reads && real != counter).then_some(MOVED)
        }
    }

    /// Starting a counter arms it. If QEMU's RV32 arms one that is over 2^63 from its wrap, the
    /// counter's next period ends late by as long as the hart has run.
    fn needs_parking(&self, real: usize) -> bool {
        csr::RV32
            && PROGRAMMABLE.contains(real)
            && self.features().scheme() == Scheme::Sscofpmf
            && self.features().missing_bits() == 0
            && self.chip().codes_are_sbi_events()
    }

    /// Leaves a counter without a period neither near its wrap nor too far from it.
    fn park<R: Registers>(&self, port: &Port<R>, entry: &Entry) -> Result<(), Fault> {
        let range = range_of(entry.mask.get());
        if !(range.max_period / 2..=range.max_period).contains(&range.left_at(entry.read(port)?)) {
            sbi::start(port, entry.bit(), Some(range.value_with(range.max_period)))?;
            sbi::stop(port, entry.bit())?;
        }
        Ok(())
    }

    /// Sets the counters of `program` up, and gives those that are to start from a value.
    pub(super) fn configure_by_firmware<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        armed: CounterSet,
        user_reads: bool,
    ) -> Result<CounterSet, DriverError> {
        let slots = || program.slots().iter().zip(&program.words);
        let unchanged = slots()
            .filter(|&(slot, &word)| {
                !user_reads && self.entry(slot.counter.into()).word.get() == word
            })
            .map(|(slot, _)| slot.counter.into());
        self.give_up(port, self.configured.get() - unchanged.collect())?;

        let (mut taken, mut switched, mut valued) = (0, 0, CounterSet::EMPTY);
        for (slot, &word) in slots() {
            let refuse = |reason| DriverError::CannotCount {
                event: slot.event,
                reason,
            };
            let counter = slot.counter.into();
            if !self.configured.get().contains(counter)
                && !self.acquire(port, counter, word, !user_reads)?
            {
                return Err(refuse(REFUSED));
            }
            let entry = self.entry(counter);
            let repeated = (taken & entry.bit() != 0).then_some(REPEATED);
            if let Some(reason) =
                repeated.or(self.objection(counter, armed.contains(counter), user_reads))
            {
                // The answer may have changed the filter of a counter that another entry holds.
                self.give_up(port, self.configured.get())?;
                return Err(refuse(reason));
            }
            taken |= entry.bit();
            match entry.hardware() {
                Some(real) if self.clock_counter().contains(real) => continue,
                Some(real)
                    if self.needs_parking(real) && !armed.contains(counter) && !user_reads =>
                {
                    self.park(port, entry)?;
                }
                Some(_)
                    if !armed.contains(counter)
                        && !user_reads
                        && !is_near_wrap(entry.mask.get(), entry.read(port)?) => {}
                // For a firmware counter, a difference would take one more call than a value does.
                _ => valued = valued | CounterSet::only(counter),
            }
            switched |= entry.bit();
        }
        self.firmware.switched.set(switched);
        Ok(valued & (self.stoppable.get() | FIRMWARE))
    }

    pub(super) fn vacate_firmware<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.firmware.stopped.set(CounterSet::EMPTY);
        self.give_up(port, self.configured.get())
    }

    /// Lets counters 0 and 2 run again, unfiltered, if they did.
    pub(super) fn return_to_firmware<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        insist_on_each(self.borrowed.get().iter(), |counter| {
            let set = self.firmware.indices(CounterSet::only(counter));
            let event = if counter == CYCLE {
                sbi::CYCLES
            } else {
                sbi::INSTRUCTIONS
            };
            if !self.were_running.get().contains(counter) {
                return sbi::release(port, set);
            }
            sbi::configure(port, set, event, Inhibits::new())?;
            // A sleep may have restarted it, and only a stopped counter can be started.
            sbi::stop(port, set)?;
            // A start also enables a vendor's interrupt, which nobody would serve.
            let value = port.read(Register::CsrPair(csr::shadow(counter)))?;
            sbi::start(port, set, is_near_wrap(u64::MAX, value).then_some(0))
        })
    }

    #[inline(always)]
    pub(super) fn hold_for_start(&self, counter: usize, value: u64) {
        let waiting = &self.firmware.waiting;
        waiting.set(waiting.get() | CounterSet::only(counter));
        self.entry(counter).hold(value);
    }

    /// Forgets the values that no start has loaded.
    pub(super) fn forget_values(&self) {
        (self.firmware.waiting.get().iter()).for_each(|counter| self.entry(counter).follow());
        self.firmware.waiting.set(CounterSet::EMPTY);
    }

    /// A short period can end before the last call, and its hook must find the records whole, so
    /// interrupts are masked.
    #[inline(never)]
    pub(super) fn start_all<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let firmware = &self.firmware;
        critical_section::with(|_| {
            if firmware.running.get() {
                return Ok(());
            }
            firmware.running.set(true);
            let mut rest = firmware.switched.get();
            for counter in firmware.waiting.get().iter() {
                let entry = self.entry(counter);
                rest &= !entry.bit();
                sbi::start(port, entry.bit(), Some(entry.value.get()))?;
                entry.follow();
                firmware
                    .waiting
                    .set(firmware.waiting.get() - CounterSet::only(counter));
            }
            if rest == 0 {
                Ok(())
            } else {
                sbi::start(port, rest, None)
            }
        })
    }

    #[inline(never)]
    pub(super) fn stop_all<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let firmware = &self.firmware;
        critical_section::with(|_| {
            let switched = firmware.switched.get();
            if !firmware.running.get() {
                return Ok(());
            }
            firmware.running.set(false);
            if switched == 0 {
                Ok(())
            } else {
                insist(|| sbi::stop(port, switched).map(drop))
            }
        })
    }
}
