//! MIPS's counters, as a guest sees them.
//!
//! No model has a guest mode, so the guest's kernel runs in user mode and all its accesses trap.
//! A lent counter counts in user mode alone, and only while the guest's own mode is one that
//! the guest asked for.

mod control;

use super::codes::Tables;
use super::driver::{MipsDriver, unmask_rm};
use super::model::Chip;
use super::planner::MipsPlanner;
use super::registers::{self, Layout, MAX_PAIRS, Modes, RM_CONTROL, RM7000_COUNT, Rm9000Counts};
use crate::guest::emulation::{
    Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat, until_top_bit,
};
use crate::guest::snapshot::{Shape, Words, filled};
use crate::guest::{Exception, Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Driver, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error;
use crate::plan::planner::Source;
use control::Control;

/// The number of the CP0 register that holds the counters.
const PERF_CNT: u8 = 25;

/// One guest's registers.
#[derive(Clone, Copy, Debug)]
pub struct GuestCp0 {
    /// Without their read-only bits. `Rm` has only the first.
    controls: [u32; MAX_PAIRS],
    counts: [u32; MAX_PAIRS],
}

/// A register that the guest has.
enum Cp0Target {
    Control(usize),
    Count(usize),
    /// The RM9000's two counts at once.
    Counts,
}

/// The chip that a model describes. One that no table knows gets the architecture's registers.
fn chip(model: Identity) -> Chip {
    Chip::from_id(model.id).unwrap_or(Chip::M24K)
}

/// The guest's counters. A model from `Pmu::ticks` lists none.
fn counters(model: Identity) -> CounterSet {
    match model.counters {
        CounterSet::EMPTY => chip(model).counters(),
        counters => counters & CounterSet::span(0, MAX_PAIRS),
    }
}

/// The counters that have a control register of their own.
fn controls(model: Identity) -> CounterSet {
    match chip(model).layout() {
        Layout::Rm => CounterSet::only(0),
        _ => counters(model),
    }
}

impl Cp0Target {
    fn of(model: Identity, register: Register, mode: Mode) -> Result<Self, Denial> {
        let (Register::Cp0 { number, select } | Register::Cp0Wide { number, select }) = register
        else {
            return Err(Denial::NotPmu);
        };
        let (chip, narrow) = (chip(model), Register::Cp0 { number, select });
        let target = match (chip.layout(), narrow) {
            (Layout::Rm, RM_CONTROL) => Some(Self::Control(0)),
            _ if number != PERF_CNT => return Err(Denial::NotPmu),
            (Layout::Rm, RM7000_COUNT) if chip == Chip::Rm9000 && register != narrow => {
                Some(Self::Counts)
            }
            (Layout::Rm, RM7000_COUNT) => Some(Self::Count(0)),
            (Layout::Rm, _) => None,
            _ => counters(model).iter().find_map(|counter| match narrow {
                _ if narrow == registers::control(counter) => Some(Self::Control(counter)),
                _ if narrow == registers::count(counter) => Some(Self::Count(counter)),
                _ => None,
            }),
        };
        if !mode.is_privileged() && !mode.user_access {
            return Err(Exception::CoprocessorUnusable.into());
        }
        Ok(target.ok_or(Exception::IllegalInstruction)?)
    }
}

impl GuestCp0 {
    fn control(&self, chip: Chip, counter: usize) -> Control {
        let own = if chip.layout() == Layout::Rm {
            0
        } else {
            counter
        };
        Control::new(chip, counter, self.controls[own % MAX_PAIRS])
    }

    fn count(&self, counter: usize) -> u32 {
        self.counts[counter % MAX_PAIRS]
    }

    fn top_bit(&self, counter: usize) -> bool {
        (self.count(counter) as i32) < 0
    }
}

impl Emulation for GuestCp0 {
    type Driver = MipsDriver;
    type Planner = MipsPlanner;
    type PerCounter = [u64; MAX_PAIRS];
    type Words = Words;
    const RESET: Self = Self {
        controls: [0; MAX_PAIRS],
        counts: [0; MAX_PAIRS],
    };
    const LEVEL_TRIGGERED: bool = true;

    fn counters(model: Identity) -> CounterSet {
        counters(model)
    }

    fn shape(model: Identity) -> Shape {
        Shape {
            family: 3,
            pass_through: false,
            counters: counters(model).0,
            features: 0,
            name: chip(model).name(),
        }
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        Ok(match Cp0Target::of(model, register, mode)? {
            Cp0Target::Control(counter) => {
                let more = counters(model).contains(counter.wrapping_add(1));
                let control = self.control(chip(model), counter);
                control
                    .as_read(more, [self.top_bit(0), self.top_bit(1)])
                    .into()
            }
            Cp0Target::Count(counter) => self.count(counter).into(),
            Cp0Target::Counts => Rm9000Counts::new()
                .with_counter0(self.count(0))
                .with_counter1(self.count(1))
                .into(),
        })
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        match Cp0Target::of(model, register, mode)? {
            Cp0Target::Control(counter) => {
                let bits = control::writable(chip(model), counters(model));
                self.controls[counter % MAX_PAIRS] = value.keep(bits.into()) as u32;
            }
            Cp0Target::Count(counter) => {
                self.counts[counter % MAX_PAIRS] = value.keep(u32::MAX.into()) as u32;
            }
            Cp0Target::Counts => {
                let counts = Rm9000Counts::from(value.keep(u64::MAX));
                self.counts[0] = counts.counter0();
                self.counts[1] = if counters(model).contains(1) {
                    counts.counter1()
                } else {
                    0
                };
            }
        }
        Ok(())
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let (chip, count) = (chip(model), self.count(counter));
        let control = self.control(chip, counter);
        (counters(model).contains(counter) && control.counts(seat)).then(|| Need {
            selection: EventCode {
                code: control.event().into(),
                steering: 0,
            },
            left: match chip.layout() {
                Layout::Vr => u64::from(!count) + 1,
                _ => until_top_bit(count),
            },
            ..Need::default()
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let (sum, wrapped) = self.count(counter).overflowing_add(events as u32);
        self.counts[counter % MAX_PAIRS] = sum;
        if wrapped && chip(model).layout() == Layout::Vr {
            self.controls[counter % MAX_PAIRS] = self.control(chip(model), counter).with_pending();
        }
        false
    }

    fn asserted(&self, model: Identity) -> CounterSet {
        (counters(model).iter())
            .filter(|&counter| {
                self.control(chip(model), counter)
                    .interrupts(self.top_bit(counter))
            })
            .collect()
    }

    fn encodings(
        _: &Names,
        tables: &Tables,
        model: Identity,
        source: Source,
        _: Kind,
        mut found: impl FnMut(Pattern),
    ) -> Result<(), plan_error::Refusal> {
        let codes = match source {
            Source::Row(row) => tables.row(row)?,
            Source::Raw(code) => tables.raw(chip(model), code)?,
        };
        for counter in 0..MAX_PAIRS {
            if let Some(code) = codes.on(counter) {
                found(Pattern::new(CounterSet::only(counter), code.into()));
            }
        }
        Ok(())
    }

    fn to_words(&self, _: Identity) -> Words {
        let pairs = self.controls.into_iter().zip(self.counts);
        filled(pairs.flat_map(|(control, count)| [control.into(), count.into()]))
    }

    fn from_words(model: Identity, words: &Words) -> Self {
        let mut registers = Self::RESET;
        let writable = control::writable(chip(model), counters(model));
        for (counter, &[control, count]) in words.as_chunks().0.iter().enumerate() {
            if controls(model).contains(counter) {
                registers.controls[counter % MAX_PAIRS] = control as u32 & writable;
            }
            if counters(model).contains(counter) {
                registers.counts[counter % MAX_PAIRS] = count as u32;
            }
        }
        registers
    }

    fn has_guest_mode(_: Identity) -> bool {
        false
    }

    fn is_indivisible(host: Identity) -> bool {
        chip(host).layout() == Layout::Rm
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        let own = CounterSet::only(counter);
        Ok(match chip(host) {
            _ if model.id != host.id => return Err(Obstacle::OtherModel),
            Chip::M25Kf | Chip::R12000 | Chip::Vr5432 | Chip::Vr5500 => host.counters,
            // Its counter 0 lacks most events.
            Chip::Sb1 => own | CounterSet::span(1, 3),
            // A code means one thing on even counters, and another on odd ones.
            Chip::M34K | Chip::M74K => own | CounterSet::only(counter ^ 2),
            _ => own,
        })
    }

    fn prepare<R: Registers>(
        &self,
        driver: &MipsDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        (loan.counters.iter()).try_for_each(|lent| driver.write(port, lent.host(), lent.start))
    }

    fn start<R: Registers>(
        &self,
        driver: &MipsDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        let bank = driver.bank();
        let shares_control = bank.layout() == Layout::Rm;
        if shares_control && !loan.armed().is_empty() {
            unmask_rm(port, true)?;
        }
        let mut started = 0;
        for lent in &loan.counters {
            let event = self.control(chip(loan.host), lent.guest()).event();
            let selector = bank
                .layout()
                .selector(lent.host(), event, Modes::new().with_user(true));
            let control = bank.running(lent.host(), selector.unwrap_or(0), loan.interrupts);
            started = if shares_control {
                started | control
            } else {
                control
            };
            bank.write_control(port, lent.host(), started)?;
        }
        Ok(())
    }
}
