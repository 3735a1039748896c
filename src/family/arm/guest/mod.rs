//! PMUv3, as a guest sees it.
//!
//! It is that of a core with no AArch32, on which PMCR.LC is always set and PMCR.D never is.

mod el2;
mod target;

use self::target::{Bits, Target};
use super::driver::ArmDriver;
use super::driver::registers::{Control, version};
use super::features::{
    CHAIN, CPU_CYCLES, CYCLE, EVENT_COUNTERS, Features, SW_INCR, is_common, is_undeclared,
};
use super::model::Chip;
use super::planner::ArmPlanner;
use super::planner::codes::{self, Tables, highest_code};
use super::select::Select;
use crate::guest::emulation::{Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::Shape;
use crate::guest::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Source;

/// The event counters, and in the last place the cycle counter. No more can run at once.
const PLACES: usize = 16;

/// P and U. A guest may not count at EL2, and has no Secure state.
const FILTERS: u64 = (Select::new().with_not_kernel(true).with_not_user(true)).into_bits();

/// One guest's registers.
#[derive(Clone, Copy, Debug)]
pub struct GuestMonitor {
    counts: [u64; PLACES],
    types: [u32; PLACES],
    /// The bits of PMCR that the guest has set.
    control: u8,
    selected: u8,
    user_enable: u8,
    enabled: CounterSet,
    interrupting: CounterSet,
    overflowed: CounterSet,
}

fn event_counters(model: Identity) -> CounterSet {
    CounterSet::span(0, (model.counters & EVENT_COUNTERS).len().min(PLACES - 1))
}

fn counters(model: Identity) -> CounterSet {
    event_counters(model) | CounterSet::only(CYCLE)
}

/// The oldest version of PMUv3 that has the model's features.
fn version(model: Identity) -> u64 {
    match Features::of(model) {
        features if features.long() => version::V3_5,
        features if features.slots() != 0 => version::V3_4,
        features if features.wide_codes() => version::V3_1,
        _ => version::V3_0,
    }
}

fn control_bits(model: Identity) -> u64 {
    let control = Control::new().with_enable(true).with_stop_cycles(true);
    control.with_long_events(Features::of(model).long()).into()
}

fn type_bits(model: Identity, counter: usize) -> u64 {
    match counter {
        CYCLE => FILTERS,
        _ => FILTERS | u64::from(highest_code(&model)),
    }
}

fn count_bits(model: Identity, counter: usize) -> u64 {
    Features::of(model).range(counter).mask
}

const fn place(counter: usize) -> usize {
    counter % PLACES
}

impl GuestMonitor {
    fn control(&self) -> Control {
        Control::from_bits(self.control.into())
    }

    fn select(&self, counter: usize) -> Select {
        let select = Select::from_bits(self.types[place(counter)].into());
        match counter {
            CYCLE => select.with_code(CPU_CYCLES),
            _ => select,
        }
    }

    fn bits(&mut self, bits: Bits) -> &mut CounterSet {
        match bits {
            Bits::Enabled => &mut self.enabled,
            Bits::Interrupting => &mut self.interrupting,
            Bits::Overflowed => &mut self.overflowed,
        }
    }

    fn is_running(&self, counter: usize) -> bool {
        self.control().enable() && self.enabled.contains(counter)
    }

    fn counts_in(&self, counter: usize, mode: Mode) -> bool {
        match mode.is_privileged() {
            true => !self.select(counter).not_kernel(),
            false => !self.select(counter).not_user(),
        }
    }

    /// The bits whose wrap sets the counter's flag.
    fn overflow_bits(&self, counter: usize) -> u64 {
        match counter == CYCLE || self.control().long_events() {
            true => u64::MAX,
            false => u32::MAX.into(),
        }
    }

    /// Adds to one counter, and gives the number of times that it has overflowed.
    fn add(&mut self, model: Identity, counter: usize, events: u64) -> u64 {
        let (bits, count) = (
            self.overflow_bits(counter),
            &mut self.counts[place(counter)],
        );
        let wraps = (u128::from(*count & bits) + u128::from(events)) >> bits.count_ones();
        *count = count.wrapping_add(events) & count_bits(model, counter);
        if wraps != 0 {
            self.overflowed = self.overflowed | CounterSet::only(counter);
        }
        wraps as u64
    }

    fn set_control(&mut self, model: Identity, value: Untrusted) {
        self.control = value.keep(control_bits(model)) as u8;
        let written = Control::from_bits(value.keep(u8::MAX.into()));
        let [events @ .., cycles] = &mut self.counts;
        if written.zero_events() {
            events.fill(0);
        }
        if written.zero_cycles() {
            *cycles = 0;
        }
    }

    /// The select under which the host's `home` counts for the guest's `counter`, and nothing else.
    fn hardware_select(&self, counter: usize, home: usize, seat: Seat) -> Select {
        let select = self.select(counter);
        let select = select.with_code(if home == CYCLE { 0 } else { select.code() });
        match seat {
            Seat::GuestMode => select,
            Seat::UserMode(_) => select.with_not_user(false).with_not_kernel(true),
        }
    }
}

impl Emulation for GuestMonitor {
    type Driver = ArmDriver;
    type Planner = ArmPlanner;
    type PerCounter = [u64; CYCLE + 1];
    type Words = [u64; 2 * PLACES + 6];
    const RESET: Self = Self {
        counts: [0; PLACES],
        types: [0; PLACES],
        control: 0,
        selected: 0,
        user_enable: 0,
        enabled: CounterSet::EMPTY,
        interrupting: CounterSet::EMPTY,
        overflowed: CounterSet::EMPTY,
    };
    const LEVEL_TRIGGERED: bool = true;

    fn counters(model: Identity) -> CounterSet {
        counters(model)
    }

    fn optional_counters(model: Identity) -> CounterSet {
        event_counters(model)
    }

    fn shape(model: Identity) -> Shape {
        Shape {
            family: 4,
            pass_through: false,
            counters: counters(model).0,
            features: version(model) as u32,
            name: Chip::from_id(model.id).map_or("", Chip::name),
        }
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        Ok(match self.target(model, register, mode, false)? {
            Target::Control => {
                let control = self.control().with_long_cycles(true).into_bits();
                control | (event_counters(model).len() as u64) << 11
            }
            Target::Set(bits) | Target::Clear(bits) => u64::from(match bits {
                Bits::Enabled => self.enabled.0,
                Bits::Interrupting => self.interrupting.0,
                Bits::Overflowed => self.overflowed.0,
            }),
            Target::Selector => self.selected.into(),
            Target::Declared(half) => {
                let [low, high] = [half % 2, half % 2 + 2].map(|word| !model.undeclared[word]);
                // Codes from 0x4000 do not fit the field of PMUv3.0.
                let high = if Features::of(model).wide_codes() {
                    high
                } else {
                    0
                };
                u64::from(high) << 32 | u64::from(low)
            }
            Target::Machine => Features::of(model).slots().into(),
            Target::UserEnable => self.user_enable.into(),
            Target::Count(counter) => self.counts[place(counter)],
            Target::Type(counter) => self.types[place(counter)].into(),
            Target::Increment => 0,
        })
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        let named = CounterSet(value.keep(counters(model).0.into()) as u32);
        match self.target(model, register, mode, true)? {
            Target::Control => self.set_control(model, value),
            Target::Set(bits) => self.bits(bits).0 |= named.0,
            Target::Clear(bits) => self.bits(bits).0 &= !named.0,
            Target::Increment => {
                for counter in named.iter() {
                    let is_software = self.select(counter).code() == SW_INCR;
                    if is_software && self.is_running(counter) && self.counts_in(counter, mode) {
                        self.advance(model, counter, 1);
                    }
                }
            }
            Target::Selector => self.selected = value.keep(31) as u8,
            Target::UserEnable => self.user_enable = value.keep(0xf) as u8,
            Target::Count(counter) => {
                self.counts[place(counter)] = value.keep(count_bits(model, counter))
            }
            Target::Type(counter) => {
                self.types[place(counter)] = value.keep(type_bits(model, counter)) as u32
            }
            Target::Declared(_) | Target::Machine => {}
        }
        Ok(())
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let select = self.select(counter);
        let at_level = match seat {
            Seat::GuestMode => !(select.not_kernel() && select.not_user()),
            Seat::UserMode(mode) => self.counts_in(counter, mode),
        };
        // The first two are counted in memory. On the hardware, CHAIN would see a host's counter.
        let needs_hardware = !matches!(select.code(), SW_INCR | CHAIN)
            && (counter == CYCLE || !is_undeclared(&model.undeclared, select.code()));
        let left = !self.counts[place(counter)] & self.overflow_bits(counter);
        (self.is_running(counter) && at_level && needs_hardware).then_some(Need {
            selection: EventCode {
                code: select.code(),
                steering: 0,
            },
            left: left.saturating_add(1),
            pair: false,
            free_running: false,
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let (wraps, next) = (self.add(model, counter, events), counter | 1);
        let is_chained = next != counter && self.select(next).code() == CHAIN;
        if is_chained && self.is_running(next) && !self.control().long_events() {
            self.add(model, next, wraps);
        }
        false
    }

    fn asserted(&self, _: Identity) -> CounterSet {
        match self.control().enable() {
            true => self.overflowed & self.interrupting,
            false => CounterSet::EMPTY,
        }
    }

    fn encodings(
        _: &Names,
        tables: &Tables,
        model: Identity,
        source: Source,
        _: Kind,
        mut found: impl FnMut(Pattern),
    ) -> Result<(), Refusal> {
        let code = match source {
            Source::Row(row) => tables.code(row)?,
            Source::Raw(code) => codes::raw(&model, code)?.0,
        };
        found(Pattern::new(CounterSet(u32::MAX), code));
        Ok(())
    }

    fn to_words(&self, _: Identity) -> Self::Words {
        let mut words = [0; 2 * PLACES + 6];
        let [
            pairs @ ..,
            enabled,
            interrupting,
            overflowed,
            control,
            selected,
            user_enable,
        ] = &mut words;
        for (at, pair) in (0..PLACES).zip(pairs.as_chunks_mut().0) {
            *pair = [self.types[at].into(), self.counts[at]];
        }
        [*enabled, *interrupting, *overflowed] =
            [self.enabled, self.interrupting, self.overflowed].map(|set| set.0.into());
        [*control, *selected, *user_enable] =
            [self.control, self.selected, self.user_enable].map(u64::from);
        words
    }

    fn from_words(model: Identity, words: &Self::Words) -> Self {
        let [
            ..,
            enabled,
            interrupting,
            overflowed,
            control,
            selected,
            user_enable,
        ] = *words;
        let set = |word: u64| CounterSet(word as u32) & counters(model);
        let mut registers = Self {
            control: (control & control_bits(model)) as u8,
            selected: selected as u8 % 32,
            user_enable: user_enable as u8 % 16,
            enabled: set(enabled),
            interrupting: set(interrupting),
            overflowed: set(overflowed),
            ..Self::RESET
        };
        for counter in counters(model).iter() {
            let at = place(counter);
            registers.types[at] = (words[2 * at] & type_bits(model, counter)) as u32;
            registers.counts[at] = words[2 * at + 1] & count_bits(model, counter);
        }
        registers
    }

    fn has_guest_mode(host: Identity) -> bool {
        Features::of(host).hypervisor()
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        match self.select(counter).code() {
            // The cycle counter of such a core runs on in `wfi`, and the event does not.
            CPU_CYCLES
                if counter != CYCLE && Chip::from_id(host.id).is_some_and(Chip::is_threaded) =>
            {
                Ok(EVENT_COUNTERS)
            }
            CPU_CYCLES => Ok(EVENT_COUNTERS | CounterSet::only(CYCLE)),
            code if model.id != host.id && !is_common(code) => Err(Obstacle::OtherModel),
            code if code > highest_code(&host) || is_undeclared(&host.undeclared, code) => {
                Err(Obstacle::NoCounter)
            }
            _ => Ok(EVENT_COUNTERS),
        }
    }

    fn prepare<R: Registers>(
        &self,
        driver: &ArmDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.preload(port, loan, |counter, home| {
            self.hardware_select(counter, home, loan.seat)
        })
    }

    fn start<R: Registers>(
        &self,
        driver: &ArmDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        driver.start_lent(port, loan)
    }
}
