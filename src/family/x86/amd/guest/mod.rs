//! AMD's core counters, as a guest sees them.

pub mod cpuid;
mod msr;

use bitfield_struct::bitfield;

use super::cleanup::clear_selects;
use super::constraints::{self, EVEN, is_northbridge_code};
use super::counters::{CORE, LEGACY, Msrs, Unit};
use super::driver::AmdDriver;
use super::events::Tables;
use super::features::Features;
use super::model::Id;
use super::planner::AmdPlanner;
use super::registers::{COUNT_MASK, GLOBAL_CTL, GLOBAL_STATUS_CLR, PerfEvtSel};
use super::{raw, trust};
use crate::family::x86::guest_msrs::FAULT;
use crate::guest::emulation::{Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat};
use crate::guest::snapshot::{Shape, Words, filled};
use crate::guest::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers, insist};
use crate::plan::names::Names;
use crate::plan::plan_error;
use crate::plan::planner::Source;
use msr::MsrTarget;

const COUNTERS: usize = CORE.len();

/// One guest's registers.
#[derive(Clone, Copy, Debug)]
pub struct GuestMsrs {
    counters: [GuestCounter; COUNTERS],
    /// The counters whose bit of GlobalCtl is clear.
    gated: CounterSet,
    /// GlobalStatus.
    overflowed: CounterSet,
}

#[derive(Clone, Copy, Debug, Default)]
struct GuestCounter {
    select: PerfEvtSel,
    count: u64,
}

/// The count of a merged pair.
#[bitfield(u64)]
struct PairCount {
    #[bits(48)]
    even: u64,
    odd: u16,
}

/// [`Shape::features`].
#[bitfield(u8)]
struct ShapeFeatures {
    core_ext: bool,
    perfmon_v2: bool,
    #[bits(6)]
    __: u8,
}

/// The guest's counters. A model from `Pmu::ticks` lists none, but has its features.
fn counters(model: Identity) -> CounterSet {
    match model.counters & CORE {
        CounterSet::EMPTY if Features::of(model).core_ext() => CORE,
        CounterSet::EMPTY => LEGACY,
        counters => counters,
    }
}

/// The bits of a select that a guest may set. Host-only and guest-only are the hypervisor's.
fn select_bits(model: Identity) -> u64 {
    let planned = PerfEvtSel::planned_bits(Features::of(model).with_host_guest(false));
    let select = PerfEvtSel::from_bits(planned);
    select.with_interrupt(true).with_enable(true).into_bits()
}

fn is_merge(select: PerfEvtSel) -> bool {
    select.event() == PerfEvtSel::MERGE.event()
}

impl GuestMsrs {
    fn counter(&self, counter: usize) -> GuestCounter {
        self.counters.get(counter).copied().unwrap_or_default()
    }

    /// Whether the next counter is the upper half of this one.
    fn is_pair(&self, model: Identity, counter: usize) -> bool {
        let upper = self.counter(counter | 1).select;
        Features::of(model).merge() && EVEN.contains(counter) && upper.enable() && is_merge(upper)
    }

    /// A counter's value, and the mask of its width.
    fn count(&self, model: Identity, counter: usize) -> (u64, u64) {
        let count = self.counter(counter).count & COUNT_MASK;
        if !self.is_pair(model, counter) {
            return (count, COUNT_MASK);
        }
        let upper = self.counter(counter | 1).count as u16;
        (PairCount::from_bits(count).with_odd(upper).into(), u64::MAX)
    }

    fn set_count(&mut self, counter: usize, count: u64) {
        if let Some(counter) = self.counters.get_mut(counter) {
            counter.count = count & COUNT_MASK;
        }
    }

    /// The select under which the hardware counts for the guest's `counter`, and nothing else.
    fn hardware_select(&self, counter: usize, loan: &Loan) -> PerfEvtSel {
        let select = self.counter(counter).select.with_interrupt(loan.interrupts);
        match loan.seat {
            Seat::GuestMode => select.with_guest_only(Features::of(loan.host).host_guest()),
            Seat::UserMode(_) => select.with_user(true).with_kernel(false),
        }
    }
}

impl Emulation for GuestMsrs {
    type Driver = AmdDriver;
    type Planner = AmdPlanner;
    type PerCounter = [u64; COUNTERS];
    type Words = Words;
    const RESET: Self = Self {
        counters: [GuestCounter {
            select: PerfEvtSel::new(),
            count: 0,
        }; COUNTERS],
        gated: CounterSet::EMPTY,
        overflowed: CounterSet::EMPTY,
    };
    const LEVEL_TRIGGERED: bool = false;

    fn counters(model: Identity) -> CounterSet {
        counters(model)
    }

    fn optional_counters(model: Identity) -> CounterSet {
        match Features::of(model).perfmon_v2() {
            // One pair stays, so that the guest can still merge two counters.
            true => counters(model) - CounterSet::span(0, 2),
            false => CounterSet::EMPTY,
        }
    }

    fn shape(model: Identity) -> Shape {
        let features = Features::of(model);
        let features = ShapeFeatures::new()
            .with_core_ext(features.core_ext())
            .with_perfmon_v2(features.perfmon_v2());
        Shape {
            family: 2,
            pass_through: false,
            counters: counters(model).0,
            features: features.into_bits().into(),
            name: Id::of(model).name(),
        }
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        Ok(match MsrTarget::of(model, register, mode)? {
            MsrTarget::Select(counter) => self.counter(counter).select.into_bits(),
            MsrTarget::Count(counter) | MsrTarget::Rdpmc(counter) => self.count(model, counter).0,
            MsrTarget::GlobalStatus => self.overflowed.0.into(),
            MsrTarget::GlobalCtl => (counters(model) - self.gated).0.into(),
            MsrTarget::StatusClear | MsrTarget::StatusSet => 0,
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
        match MsrTarget::of(model, register, mode)? {
            MsrTarget::Select(counter) => {
                if let Some(counter) = self.counters.get_mut(counter) {
                    counter.select = value.keep(select_bits(model)).into();
                }
            }
            MsrTarget::Count(counter) => self.set_count(counter, value.keep(COUNT_MASK)),
            MsrTarget::Rdpmc(_) => return Err(FAULT),
            MsrTarget::GlobalStatus => {}
            MsrTarget::GlobalCtl => self.gated = counters(model) - named,
            MsrTarget::StatusClear => self.overflowed = self.overflowed - named,
            MsrTarget::StatusSet => self.overflowed = self.overflowed | named,
        }
        Ok(())
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let select = self.counter(counter).select;
        let at_level = match seat {
            Seat::GuestMode => select.user() || select.kernel(),
            Seat::UserMode(mode) if mode.is_privileged() => select.kernel(),
            Seat::UserMode(_) => select.user(),
        };
        // On its own, Merge would join whatever the host has on the counter below.
        if !select.enable() || !at_level || self.gated.contains(counter) || is_merge(select) {
            return None;
        }
        let (count, mask) = self.count(model, counter);
        Some(Need {
            selection: EventCode {
                code: select.event(),
                steering: 0,
            },
            left: mask.wrapping_sub(count).saturating_add(1),
            pair: self.is_pair(model, counter),
            free_running: false,
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let (count, mask) = self.count(model, counter);
        let sum = count.wrapping_add(events) & mask;
        self.set_count(counter, sum);
        if self.is_pair(model, counter) {
            self.set_count(counter | 1, PairCount::from_bits(sum).odd().into());
        }
        let wrapped = sum < count;
        if wrapped && Features::of(model).perfmon_v2() {
            self.overflowed = self.overflowed | CounterSet::only(counter);
        }
        wrapped && self.counter(counter).select.interrupt()
    }

    fn encodings(
        _: &Names,
        tables: &Tables,
        model: Identity,
        source: Source,
        _: Kind,
        mut found: impl FnMut(Pattern),
    ) -> Result<(), plan_error::Refusal> {
        let (unit, code) = match source {
            Source::Row(row) => tables
                .event(Id::of(model), row)
                .map(|event| (event.unit, event.code))?,
            Source::Raw(code) => (raw::unit(model, code), raw::select(model, code)?.event()),
        };
        if unit == Unit::Core {
            found(Pattern::new(CORE, code));
        }
        Ok(())
    }

    fn to_words(&self, _: Identity) -> Words {
        let counters = self.counters.iter();
        let pairs = counters.flat_map(|counter| [counter.select.into_bits(), counter.count]);
        filled(pairs.chain([self.gated.0.into(), self.overflowed.0.into()]))
    }

    fn from_words(model: Identity, words: &Words) -> Self {
        let mut registers = Self::RESET;
        let pairs = registers.counters.iter_mut().zip(words.as_chunks().0);
        for (number, (counter, &[select, count])) in pairs.enumerate() {
            if counters(model).contains(number) {
                counter.select = (select & select_bits(model)).into();
                counter.count = count & COUNT_MASK;
            }
        }
        if Features::of(model).perfmon_v2() {
            let set = |word: u64| CounterSet(word as u32) & counters(model);
            registers.gated = set(words[2 * COUNTERS]);
            registers.overflowed = set(words[2 * COUNTERS + 1]);
        }
        registers
    }

    fn has_guest_mode(host: Identity) -> bool {
        Features::of(host).svm()
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        let (select, pair) = (self.counter(counter).select, self.is_pair(model, counter));
        let foreign = model.id != host.id || Features::of(host).untrusted();
        if Id::of(model) < Id::Zen1 && is_northbridge_code(select.event()) {
            Err(Obstacle::SharedEvent)
        } else if foreign && (pair || !trust::is_universal(Unit::Core, select)) {
            Err(Obstacle::OtherModel)
        } else if Id::of(host) == Id::Fam15h {
            Ok(constraints::demand(host, Unit::Core, select).legal)
        } else {
            Ok(if pair { EVEN } else { CORE })
        }
    }

    fn prepare<R: Registers>(
        &self,
        _: &AmdDriver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        let count = |counter| Register::Msr(msrs(loan.host, counter).count);
        for lent in &loan.counters {
            if lent.pair {
                // The preload is negative, in 64 bits as in 48.
                port.write(count(lent.host() | 1), u16::MAX.into())?;
            }
            port.write(count(lent.host()), lent.start)?;
        }
        let taken = u64::from(loan.taken().0);
        if Features::of(loan.host).perfmon_v2() && taken != 0 {
            port.write(GLOBAL_STATUS_CLR, taken)?;
        }
        Ok(())
    }

    fn start<R: Registers>(&self, _: &AmdDriver, port: &Port<R>, loan: &Loan) -> Result<(), Fault> {
        let select = |counter| Register::Msr(msrs(loan.host, counter).select);
        for lent in &loan.counters {
            if lent.pair {
                let merge = PerfEvtSel::MERGE.with_enable(true);
                port.write(select(lent.host() | 1), merge.into_bits())?;
            }
            let counting = self.hardware_select(lent.guest(), loan);
            port.write(select(lent.host()), counting.into_bits())?;
        }
        gate(port, loan.host, loan.taken(), true)
    }
}

/// Stops the counters that a guest has been lent.
pub fn stop<R: Registers>(port: &Port<R>, host: Identity, lent: CounterSet) -> Result<(), Fault> {
    insist(|| clear_selects(port, lent, Features::of(host)).and(gate(port, host, lent, false)))
}

fn msrs(host: Identity, counter: usize) -> Msrs {
    Msrs::of(counter, Features::of(host).core_ext())
}

/// Opens or closes GlobalCtl for `lent`, and leaves the host's bits as they are.
fn gate<R: Registers>(
    port: &Port<R>,
    host: Identity,
    lent: CounterSet,
    open: bool,
) -> Result<(), Fault> {
    if !Features::of(host).perfmon_v2() || lent.is_empty() {
        return Ok(());
    }
    let found = CounterSet(port.read(GLOBAL_CTL)? as u32);
    let running = if open { found | lent } else { found - lent };
    port.write(GLOBAL_CTL, running.0.into())
}
