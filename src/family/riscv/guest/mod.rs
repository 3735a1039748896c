//! RISC-V's counters, as a guest or a kernel over firmware sees them: through the SBI.
//!
//! A counter's index is its number, so index 1, which is the clock's, is a gap.

mod events;
mod server;

use bitfield_struct::bitfield;

use self::events::{Event, chip};
use super::driver::{RiscvDriver, csr};
use super::features::{CYCLE, FIRST_FIRMWARE, FIXED, Features, PROGRAMMABLE};
use super::model::Chip;
use super::planner::RiscvPlanner;
use super::planner::codes::Tables;
use super::select::{Inhibits, Select};
use crate::guest::emulation::{Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::Shape;
use crate::guest::{Exception, Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers, low};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Source;

/// The counters that the hypervisor keeps in memory.
const FIRMWARE: CounterSet = CounterSet::span(FIRST_FIRMWARE, 4);
/// One for each index but 1.
const PLACES: usize = FIRST_FIRMWARE + FIRMWARE.len() - 1;

/// No page has this address.
const NO_PAGE: u64 = 1;

const ILLEGAL: Denial = Denial::Fault(Exception::IllegalInstruction);

/// What a counter is configured for.
#[bitfield(u64)]
struct Setting {
    /// [`Event::into_bits`], or 0 while the counter is free.
    #[bits(56, into = low::u64::<56>)]
    event: u64,
    #[bits(8)]
    inhibits: Inhibits,
}

/// One guest's counters.
#[derive(Clone, Copy, Debug)]
pub struct GuestCounters {
    settings: [Setting; PLACES],
    counts: [u64; PLACES],
    started: CounterSet,
    /// Those whose OF bit is set. A start clears it.
    overflowed: CounterSet,
    /// The guest's physical address of the snapshot page.
    page: u64,
}

fn counters(model: Identity) -> CounterSet {
    FIXED | model.counters & PROGRAMMABLE | FIRMWARE
}

const fn place(counter: usize) -> usize {
    counter.saturating_sub(1) % PLACES
}

/// An event as a list knows it.
fn event_code(event: Event) -> EventCode {
    EventCode {
        code: event.into_bits() as u16,
        steering: (event.into_bits() >> 16) as u32,
    }
}

/// The modes that the hardware leaves out, where the guest has left out `asked`.
fn hardware_inhibits(asked: Inhibits, seat: Seat, host: Identity) -> Inhibits {
    let all = Inhibits::from_bits(0x1f);
    match seat {
        Seat::UserMode(_) => all.with_user(false),
        // Under firmware the guest has every mode below M to itself.
        Seat::GuestMode if Features::of(host).machine() => asked.with_machine(true),
        Seat::GuestMode => all
            .with_guest_supervisor(asked.supervisor())
            .with_guest_user(asked.user()),
    }
}

impl GuestCounters {
    fn event(&self, counter: usize) -> Option<Event> {
        Event::from_bits(self.settings[place(counter)].event())
    }

    fn inhibits(&self, counter: usize) -> Inhibits {
        self.settings[place(counter)].inhibits()
    }

    fn assign(&mut self, counter: usize, event: Option<Event>, inhibits: Inhibits) {
        let inhibits = Inhibits::from_bits(event.map_or(0, |_| inhibits.into_bits() & 0x1f));
        let event = event.map_or(0, Event::into_bits);
        self.settings[place(counter)] = Setting::new().with_event(event).with_inhibits(inhibits);
        self.overflowed = self.overflowed - CounterSet::only(counter);
    }

    fn count(&self, counter: usize) -> u64 {
        self.counts[place(counter)]
    }

    fn set_count(&mut self, model: Identity, counter: usize, value: u64) {
        self.counts[place(counter)] = value & Features::of(model).range(counter).mask;
    }

    /// The select under which the hardware counts for the guest's `counter`, and nothing else.
    fn hardware_select(&self, counter: usize, loan: &Loan) -> Select {
        let event = self.event(counter);
        Select::new()
            .with_code(event.and_then(|it| it.code(chip(loan.host))).unwrap_or(0))
            .with_raw(matches!(event, Some(Event::Vendors(_))))
            .with_inhibits(hardware_inhibits(
                self.inhibits(counter),
                loan.seat,
                loan.host,
            ))
    }
}

impl Emulation for GuestCounters {
    type Driver = RiscvDriver;
    type Planner = RiscvPlanner;
    type PerCounter = [u64; FIRST_FIRMWARE];
    type Words = [u64; 2 * PLACES + 3];
    const RESET: Self = Self {
        settings: [Setting::new(); PLACES],
        counts: [0; PLACES],
        started: CounterSet::EMPTY,
        overflowed: CounterSet::EMPTY,
        page: NO_PAGE,
    };
    const LEVEL_TRIGGERED: bool = false;

    fn counters(model: Identity) -> CounterSet {
        counters(model) - FIRMWARE
    }

    fn optional_counters(model: Identity) -> CounterSet {
        match chip(model) {
            // Each of its counters has an event that no other can count.
            Chip::C906 => CounterSet::EMPTY,
            _ => model.counters & PROGRAMMABLE,
        }
    }

    fn shape(model: Identity) -> Shape {
        let features = Features::of(model);
        Shape {
            family: 5,
            pass_through: false,
            counters: counters(model).0,
            features: u32::from_le_bytes([
                64 - features.missing_bits(),
                features.scheme() as u8,
                0,
                0,
            ]),
            name: chip(model).name(),
        }
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        let (Register::Csr(number) | Register::CsrPair(number)) = register else {
            return Err(Denial::NotPmu);
        };
        let counter = usize::from(number % 32);
        let shift = match number & !31 {
            _ if number == csr::SCOUNTOVF && mode.is_privileged() => {
                return Ok(self.overflowed.0.into());
            }
            _ if number == csr::SCOUNTOVF => return Err(ILLEGAL),
            _ if counter == 1 => return Err(Denial::NotPmu),
            0xc00 => 0,
            0xc80 if usize::BITS == 32 => 32,
            _ => return Err(Denial::NotPmu),
        };
        let may_read = mode.is_privileged() || mode.user_access;
        match may_read && (counters(model) - FIRMWARE).contains(counter) {
            true => Ok(self.count(counter) >> shift),
            false => Err(ILLEGAL),
        }
    }

    /// Every CSR that the guest has is read-only.
    fn write(
        &mut self,
        model: Identity,
        register: Register,
        _: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        self.read(model, register, mode).and(Err(ILLEGAL))
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let (event, inhibits) = (self.event(counter)?, self.inhibits(counter));
        let at_level = match seat {
            Seat::GuestMode => true,
            Seat::UserMode(mode) if mode.is_privileged() => !inhibits.supervisor(),
            Seat::UserMode(_) => !inhibits.user(),
        };
        let left = !self.count(counter) & Features::of(model).range(counter).mask;
        (self.started.contains(counter) && at_level).then_some(Need {
            selection: event_code(event),
            left: left.saturating_add(1),
            pair: false,
            free_running: false,
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let (features, count) = (Features::of(model), self.count(counter));
        self.set_count(model, counter, count.wrapping_add(events));
        let interrupts = events > !count & features.range(counter).mask
            && (features.interrupting() - self.overflowed).contains(counter);
        if interrupts {
            self.overflowed = self.overflowed | CounterSet::only(counter);
        }
        interrupts
    }

    fn encodings(
        _: &Names,
        tables: &Tables,
        model: Identity,
        source: Source,
        kind: Kind,
        mut found: impl FnMut(Pattern),
    ) -> Result<(), Refusal> {
        let event = match source {
            Source::Raw(code) => Event::raw(model, code),
            Source::Row(row) => match tables.row(row)? {
                row if row.is_firmware() => None,
                row if row.counters.contains(CYCLE) => Some(Event::Cycles),
                row if !(row.counters & FIXED).is_empty() => Some(Event::Instructions),
                row => Event::listed(model, row.code.into()),
            },
        };
        let Some(event) = event else { return Ok(()) };
        let everywhere = |code| Pattern::new(FIXED | PROGRAMMABLE, code);
        found(everywhere(event_code(event).code).steered(event_code(event).steering));
        // Where a code has a bit for each of several events, any code of its class could have this one.
        if kind == Kind::Deny
            && let Some((code, mask)) = event.code(tables.chip).zip(tables.chip.mask_bits())
        {
            found(everywhere(code as u16).ignoring(mask));
        }
        Ok(())
    }

    fn to_words(&self, _: Identity) -> Self::Words {
        let mut words = [0; 2 * PLACES + 3];
        let [pairs @ .., started, overflowed, page] = &mut words;
        for (at, pair) in (0..PLACES).zip(pairs.as_chunks_mut().0) {
            *pair = [self.settings[at].into_bits(), self.counts[at]];
        }
        (*started, *overflowed, *page) =
            (self.started.0.into(), self.overflowed.0.into(), self.page);
        words
    }

    fn from_words(model: Identity, words: &Self::Words) -> Self {
        let ([.., started, overflowed, page], mut registers) = (*words, Self::RESET);
        let mut configured = CounterSet::EMPTY;
        for counter in counters(model).iter() {
            let (at, only) = (place(counter), CounterSet::only(counter));
            let setting = Setting::from_bits(words[2 * at]);
            let event = Event::from_bits(setting.event()).filter(|&event| match event {
                Event::Firmware(_) => FIRMWARE.contains(counter),
                Event::Listed(code) if Event::listed(model, code) != Some(event) => false,
                Event::Vendors(code) if Event::raw(model, code) != Some(event) => false,
                _ => event.counters(model).contains(counter),
            });
            configured = event.map_or(configured, |_| configured | only);
            registers.assign(counter, event, setting.inhibits());
            registers.set_count(model, counter, words[2 * at + 1]);
        }
        registers.started = CounterSet(started as u32) & configured;
        registers.overflowed =
            CounterSet(overflowed as u32) & configured & Features::of(model).interrupting();
        registers.page = if page.is_multiple_of(4096) {
            page
        } else {
            NO_PAGE
        };
        registers
    }

    fn has_guest_mode(host: Identity) -> bool {
        Features::of(host).machine() || chip(host).has_guests()
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        let (event, features) = (
            self.event(counter).ok_or(Obstacle::NoCounter)?,
            Features::of(host),
        );
        if model.id != host.id && !matches!(event, Event::Cycles | Event::Instructions) {
            return Err(Obstacle::OtherModel);
        }
        let clock = CounterSet(u32::from(features.cycle_is_clock()) << CYCLE);
        let homes = event.counters(host) - clock;
        // Counters 0 and 2 seldom filter or interrupt, so they serve only where no other would do better.
        let able = homes & features.filtering() & features.interrupting();
        Ok(if able.is_empty() { homes } else { able })
    }

    fn prepare<R: Registers>(
        &self,
        driver: &RiscvDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.preload(port, loan, |counter| self.hardware_select(counter, loan))
    }

    fn declined(driver: &RiscvDriver, loan: &Loan) -> CounterSet {
        driver.declined(loan)
    }

    fn start<R: Registers>(
        &self,
        driver: &RiscvDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.start_lent(port, loan)
    }
}
