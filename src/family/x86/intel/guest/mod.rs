//! Intel's core counters, as a guest sees them.
//!
//! Like KVM's, they are of version 2 at most, with up to eight general and three fixed counters. As on the
//! hardware, a reserved bit gives #GP.

pub mod cpuid;
mod msr;

use self::msr::MsrTarget;
use super::driver::IntelDriver;
use super::driver::registers::{self as reg, FULL_WIDTH_WRITES, bits};
use super::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use super::model;
use super::planner::IntelPlanner;
use super::planner::forms::Tables;
use super::planner::rules::{Rules, first_architectural};
use super::select::Select;
use crate::family::x86::guest_msrs::FAULT;
use crate::guest::emulation::{Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::{Shape, filled};
use crate::guest::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Planner, Source};

const MOST_GENERAL: usize = 8;
const MOST_FIXED: usize = 3;
const PLACES: usize = MOST_GENERAL + MOST_FIXED;

/// The low half of a select, without pin control and AnyThread.
const SELECT_BITS: u64 = 0xffd7_ffff;
/// The two bits of the status that are no counter's. They are never set, and a guest may clear them.
const NOTICES: u64 = 3 << 62;

/// The event codes of the fixed counters. The third counts reference cycles, at a rate of its own.
const FIXED_EVENTS: [(u8, u8); MOST_FIXED] = [(0xc0, 0), (0x3c, 0), (0x00, 3)];

/// One guest's registers.
#[derive(Clone, Copy, Debug)]
pub struct GuestMsrs {
    selects: [u32; MOST_GENERAL],
    counts: [u64; PLACES],
    fixed_control: u16,
    /// The counters whose bit of the global control is set. At reset that is every general one,
    /// whether the model has it or not.
    open: CounterSet,
    overflowed: CounterSet,
}

fn version(model: Identity) -> u8 {
    Features::of(model).version().clamp(1, 2)
}

/// The guest's counters. A model from `Pmu::ticks` lists none, and stands for its usual ones.
fn counters(model: Identity) -> CounterSet {
    let usual = || model::usual(model::row(model.id) as u8).map(|it| it.counters);
    let own = Some(model.counters).filter(|it| !it.is_empty());
    let own = own.or_else(usual).unwrap_or(CounterSet::EMPTY);
    let fixed = if version(model) < 2 {
        0
    } else {
        (own & FIXED).len()
    };
    CounterSet::span(0, (own & GENERAL).len().min(MOST_GENERAL))
        | CounterSet::span(FIRST_FIXED, fixed.min(MOST_FIXED))
}

fn count_bits(model: Identity, counter: usize) -> u64 {
    Features::of(model).range(counter).mask
}

/// The bits of the fixed control that a guest may set. AnyThread is not among them.
fn fixed_bits(model: Identity) -> u64 {
    reg::fixed_fields(counters(model)) & 0xbbb
}

const fn place(counter: usize) -> usize {
    match counter {
        ..FIRST_FIXED => counter % MOST_GENERAL,
        _ => MOST_GENERAL + counter % FIRST_FIXED % MOST_FIXED,
    }
}

/// The value, unless it has a bit that is not `allowed`.
fn within(value: Untrusted, allowed: u64) -> Result<u64, Denial> {
    match value.keep(!allowed) {
        0 => Ok(value.keep(allowed)),
        _ => Err(FAULT),
    }
}

/// An event as a list knows it. Unit masks are left out, except those that name the fixed counters.
fn event_code(select: Select) -> u16 {
    let fixed = usize::from(select.unit_mask()).wrapping_sub(1);
    match (select.event(), FIXED_EVENTS.get(fixed)) {
        (0, Some(&(code @ 1.., _))) => code.into(),
        (0, _) => u16::from(select.unit_mask()) << 8,
        (code, _) => code.into(),
    }
}

impl GuestMsrs {
    /// A counter's select, or what its field of the fixed control amounts to.
    fn select(&self, counter: usize) -> Select {
        if counter < FIRST_FIXED {
            return Select::from_bits(self.selects[counter % MOST_GENERAL].into());
        }
        let number = counter % FIRST_FIXED % MOST_FIXED;
        let ((code, mask), field) = (FIXED_EVENTS[number], self.fixed_control >> (4 * number));
        Select::new()
            .with_event(code)
            .with_unit_mask(mask)
            .with_kernel(field & 1 != 0)
            .with_user(field & 2 != 0)
            .with_interrupt(field & 8 != 0)
            .with_enable(true)
    }

    /// The select under which the hardware counts for the guest's `counter`.
    fn hardware_select(&self, counter: usize, loan: &Loan) -> Select {
        let select = self.select(counter).with_interrupt(loan.interrupts);
        match loan.seat {
            Seat::GuestMode => select,
            Seat::UserMode(_) => select.with_user(true).with_kernel(false),
        }
    }
}

impl Emulation for GuestMsrs {
    type Driver = IntelDriver;
    type Planner = IntelPlanner;
    type PerCounter = [u64; FIRST_FIXED + MOST_FIXED];
    type Words = [u64; MOST_GENERAL + PLACES + 3];
    const RESET: Self = Self {
        selects: [0; MOST_GENERAL],
        counts: [0; PLACES],
        fixed_control: 0,
        open: GENERAL,
        overflowed: CounterSet::EMPTY,
    };
    const LEVEL_TRIGGERED: bool = false;

    fn counters(model: Identity) -> CounterSet {
        counters(model)
    }

    fn optional_counters(model: Identity) -> CounterSet {
        // Linux's driver refuses a PMU with fewer than two, and primes four without asking.
        let needed = if model::quirks(model.id).primes { 4 } else { 2 };
        (counters(model) & GENERAL) - CounterSet::span(0, needed)
    }

    fn shape(model: Identity) -> Shape {
        let width = |counter| count_bits(model, counter).count_ones() as u8;
        let is_full_width = Features::of(model).full_width_writes().into();
        Shape {
            family: 6,
            pass_through: false,
            counters: counters(model).0,
            features: u32::from_le_bytes([
                version(model),
                width(0),
                width(FIRST_FIXED),
                is_full_width,
            ]),
            name: IntelPlanner::id(model).unwrap_or_default(),
        }
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        Ok(match MsrTarget::of(model, register, mode)? {
            MsrTarget::Select(counter) => self.select(counter).into_bits(),
            MsrTarget::NarrowCount(counter)
            | MsrTarget::Count(counter)
            | MsrTarget::Rdpmc(counter) => self.counts[place(counter)],
            MsrTarget::Capabilities if Features::of(model).full_width_writes() => FULL_WIDTH_WRITES,
            MsrTarget::Capabilities | MsrTarget::StatusReset => 0,
            MsrTarget::FixedControl => self.fixed_control.into(),
            MsrTarget::GlobalStatus => bits(self.overflowed),
            MsrTarget::GlobalControl => bits(self.open & counters(model)),
        })
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        let named = |others| within(value, bits(counters(model)) | others).map(reg::counters);
        match MsrTarget::of(model, register, mode)? {
            MsrTarget::Select(counter) => {
                self.selects[counter % MOST_GENERAL] = within(value, SELECT_BITS)? as u32
            }
            MsrTarget::NarrowCount(counter) => {
                let extended = i64::from(value.keep(u32::MAX.into()) as i32) as u64;
                self.counts[place(counter)] = extended & count_bits(model, counter);
            }
            MsrTarget::Count(counter) => {
                self.counts[place(counter)] = within(value, count_bits(model, counter))?
            }
            MsrTarget::FixedControl => {
                self.fixed_control = within(value, fixed_bits(model))? as u16
            }
            MsrTarget::GlobalControl => self.open = named(0)?,
            MsrTarget::StatusReset => self.overflowed = self.overflowed - named(NOTICES)?,
            MsrTarget::Rdpmc(_) | MsrTarget::Capabilities | MsrTarget::GlobalStatus => {
                return Err(FAULT);
            }
        }
        Ok(())
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let select = self.select(counter);
        let at_level = match seat {
            Seat::GuestMode => select.user() || select.kernel(),
            Seat::UserMode(mode) if mode.is_privileged() => select.kernel(),
            Seat::UserMode(_) => select.user(),
        };
        // In a select, code 0 counts nothing.
        let has_event = select.event() != 0 || counter >= FIRST_FIXED;
        let left = !self.counts[place(counter)] & count_bits(model, counter);
        (select.enable() && at_level && has_event && self.open.contains(counter)).then_some(Need {
            selection: EventCode {
                code: event_code(select),
                steering: 0,
            },
            left: left.saturating_add(1),
            pair: false,
            free_running: false,
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let (mask, count) = (count_bits(model, counter), &mut self.counts[place(counter)]);
        let wrapped = events > !*count & mask;
        *count = count.wrapping_add(events) & mask;
        if wrapped && version(model) >= 2 {
            self.overflowed = self.overflowed | CounterSet::only(counter);
        }
        wrapped && self.select(counter).interrupt()
    }

    fn encodings(
        _: &Names,
        tables: &Tables,
        model: Identity,
        source: Source,
        _: Kind,
        mut found: impl FnMut(Pattern),
    ) -> Result<(), Refusal> {
        let mut add = |select| found(Pattern::new(GENERAL | FIXED, event_code(select)));
        match source {
            Source::Row(row) => tables
                .forms(model, row)
                .for_each(|(_, form)| add(form.select())),
            Source::Raw(code) => add(Select::from_bits(code)),
        }
        Ok(())
    }

    fn to_words(&self, model: Identity) -> Self::Words {
        let selects = self.selects.iter().map(|&select| select.into());
        let shared = [
            self.fixed_control.into(),
            bits(self.open & counters(model)),
            bits(self.overflowed),
        ];
        filled(selects.chain(self.counts).chain(shared))
    }

    fn from_words(model: Identity, words: &Self::Words) -> Self {
        let ([.., fixed_control, open, overflowed], mut registers) = (*words, Self::RESET);
        for counter in counters(model).iter() {
            let at = place(counter);
            if let Some(select) = registers.selects.get_mut(at) {
                *select = (words[at] & SELECT_BITS) as u32;
            }
            registers.counts[at] = words[MOST_GENERAL + at] & count_bits(model, counter);
        }
        if version(model) >= 2 {
            registers.fixed_control = (fixed_control & fixed_bits(model)) as u16;
            registers.open = reg::counters(open) & counters(model);
            registers.overflowed = reg::counters(overflowed) & counters(model);
        }
        registers
    }

    /// A select has no bit for it, so it rests on the global control: see `enter_with_vmx`.
    fn has_guest_mode(_: Identity) -> bool {
        true
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        let (select, rules) = (self.select(counter), Rules::of(host));
        let own = CounterSet::only(counter) & FIXED;
        let leaks = model::quirks(host.id).leaks && Features::of(host).smt();
        // A guest could give such an event any period, and some raise false interrupts.
        let has_period_rule =
            model::period_rule(host.id, select) != model::period_rule(host.id, Select::new());
        if select.event() == 0 {
            Ok(own)
        } else if model.id != host.id && first_architectural(select).is_none() {
            Err(Obstacle::OtherModel)
        } else if rules.extra(select).is_some() {
            Err(Obstacle::SharedEvent)
        } else if has_period_rule || leaks && matches!(select.event(), 0xd0..=0xd3) {
            Err(Obstacle::Erratum)
        } else {
            Ok(own | rules.legal(select))
        }
    }

    fn prepare<R: Registers>(
        &self,
        driver: &IntelDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.preload(port, loan, |counter| self.hardware_select(counter, loan))
    }

    fn start<R: Registers>(
        &self,
        driver: &IntelDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.start_lent(port, loan.taken())
    }
}
