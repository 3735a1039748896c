//! Starts, serves and stops one CPU's two IBS units.
//!
//! `serve` runs in an NMI, between any two steps of the other calls. It touches a unit only
//! while the unit's `running` flag is set, and they change a unit only while it is clear.

use core::sync::atomic::{Ordering::SeqCst, compiler_fence};

use super::config::nearest_count;
use super::errata::Errata;
use super::registers::{
    FETCH_CTL, FetchCtl, IBS_CTL, IbsCapabilities, IbsCtl, OP_CTL, OP_DATA3, OpCtl, PERIOD_STEP,
};
use super::{FetchSample, Ibs, IbsError, IbsSample, OpSample};
use crate::family::x86::amd::counters::{IBS, IBS_FETCH, IBS_OP};
use crate::family::x86::amd::features::Features;
use crate::hal::{CounterSet, Fault, Identity, Pace, Port, Register, Registers, SetWord, insist};
use crate::sync::{Flag, Word32, Word64};

pub const NO_IBS: IbsError = IbsError::Missing {
    what: "instruction-based sampling",
};

struct Unit {
    running: Flag,
    /// Its enable bit may be set, as it still is after a stop that faulted.
    enabled: Flag,
    /// It is to run again when the CPU resumes.
    suspended: Flag,
    /// The control value that arms the unit.
    control: Word64,
    /// The periods whose samples were dropped, for which the next sample stands too.
    dropped: Word32,
    pace: Pace,
}

impl Unit {
    const fn new() -> Self {
        Self {
            running: Flag::new(),
            enabled: Flag::new(),
            suspended: Flag::new(),
            control: Word64::new(),
            dropped: Word32::new(),
            pace: Pace::new(),
        }
    }

    fn set_running(&self, running: bool) {
        compiler_fence(SeqCst);
        self.running.set(running);
        compiler_fence(SeqCst);
    }

    /// Takes what the sample that ends a period of `max_count` stands for.
    fn take_period(&self, max_count: u32) -> u32 {
        let period = max_count.saturating_mul(PERIOD_STEP);
        let dropped = self.dropped.get();
        self.dropped.set(0);
        period.saturating_add(dropped)
    }
}

/// Stops a unit. Family 10h needs MaxCnt cleared before the enable bit, and others do not mind.
fn switch_off<R: Registers>(port: &Port<R>, unit: usize) -> Result<(), Fault> {
    let without_period = match unit {
        IBS_FETCH => FetchCtl::new().with_enable(true).into_bits(),
        _ => OpCtl::new().with_enable(true).into_bits(),
    };
    let register = control_register(unit);
    (port.write(register, without_period)).and(port.write(register, 0))
}

/// A control register's value, or that of an idle unit if it faults twice.
#[inline(always)]
fn read_control<R: Registers>(port: &Port<R>, register: Register) -> u64 {
    (port.read(register).or_else(|_| port.read(register))).unwrap_or(0)
}

const fn control_register(unit: usize) -> Register {
    if unit == IBS_FETCH { FETCH_CTL } else { OP_CTL }
}

pub struct IbsUnits {
    capabilities: Word32,
    present: SetWord,
    busy: SetWord,
    errata: Word32,
    fetch: Unit,
    op: Unit,
    /// The state of the generator that varies the op period, or 0 if it is fixed.
    jitter: Word32,
    /// An NMI may be on its way whose sample is gone.
    late: Flag,
    /// The counters have claimed the NMI that is being handled.
    pub(in crate::family::x86::amd) beside_counters: Flag,
}

impl IbsUnits {
    pub const fn new() -> Self {
        Self {
            capabilities: Word32::new(),
            present: SetWord::new(),
            busy: SetWord::new(),
            errata: Word32::new(),
            fetch: Unit::new(),
            op: Unit::new(),
            jitter: Word32::new(),
            late: Flag::new(),
            beside_counters: Flag::new(),
        }
    }

    fn capabilities(&self) -> IbsCapabilities {
        IbsCapabilities::from_bits(self.capabilities.get() as u16)
    }

    fn errata(&self) -> Errata {
        Errata::from_bits(self.errata.get())
    }

    fn unit(&self, unit: usize) -> &Unit {
        if unit == IBS_FETCH {
            &self.fetch
        } else {
            &self.op
        }
    }

    /// Returns `model` without the units that fault. Those that run are marked busy, unless it is
    /// to take them over. `part` is what the CPU really is.
    pub fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        mut model: Identity,
        part: Identity,
        take_over: bool,
    ) -> Identity {
        for unit in (model.free() & IBS).iter() {
            let enabled = port.read(control_register(unit)).map(|control| match unit {
                IBS_FETCH => FetchCtl::from_bits(control).enable(),
                _ => OpCtl::from_bits(control).enable(),
            });
            let busy = match enabled {
                Ok(true) if take_over => {
                    self.late.set(true);
                    insist(|| switch_off(port, unit)).map(|()| false)
                }
                _ => enabled,
            };
            match busy {
                Ok(false) => {}
                Ok(true) => model.busy = model.busy | CounterSet::only(unit),
                Err(_) => model.counters = model.counters - CounterSet::only(unit),
            }
        }
        self.capabilities
            .set(Features::of(model).ibs().into_bits().into());
        self.present.set(model.counters & IBS);
        self.busy.set(model.busy);
        self.errata.set(Errata::of(part).into_bits());
        model
    }

    /// Stops both units, and forgets them until the next `claim`.
    pub fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.present.set(CounterSet::EMPTY);
        let stopped = self.stop(port);
        self.fetch.enabled.set(false);
        self.op.enabled.set(false);
        stopped
    }

    /// Which extended entry of the local APIC the units interrupt through.
    pub fn interrupt_offset<R: Registers>(&self, port: &Port<R>) -> Result<u8, IbsError> {
        if self.present.get().is_empty() {
            return Err(NO_IBS);
        }
        let control = IbsCtl::from_bits(port.read(IBS_CTL)?);
        let offset = control.offset_valid().then_some(control.offset());
        offset.ok_or(IbsError::NoInterruptOffset)
    }

    /// Starts a unit, or starts it again with new settings.
    pub fn start<R: Registers>(&self, port: &Port<R>, ibs: Ibs) -> Result<(), IbsError> {
        if !self.present.get().contains(ibs.unit()) {
            return Err(NO_IBS);
        }
        if self.busy.get().contains(ibs.unit()) {
            return Err(IbsError::Busy);
        }
        let control = ibs.control(self.capabilities())?;
        self.stop_unit(port, ibs.unit())?;
        if ibs.unit() == IBS_OP {
            self.jitter
                .set(if ibs.randomized { 0x9e37_79b9 } else { 0 });
        }
        // A sample that an earlier owner left must not be served as ours.
        port.write(control_register(ibs.unit()), 0)?;
        let unit = self.unit(ibs.unit());
        unit.control.set(control);
        unit.dropped.set(0);
        unit.pace.restart();
        Ok(self.run(port, ibs.unit())?)
    }

    /// Sets a stopped unit running.
    fn run<R: Registers>(&self, port: &Port<R>, number: usize) -> Result<(), Fault> {
        let unit = self.unit(number);
        if number == IBS_OP {
            self.wipe_memory_data(port)?;
        }
        unit.enabled.set(true);
        unit.set_running(true);
        (port.write(control_register(number), unit.control.get()))
            .inspect_err(|_| unit.set_running(false))
    }

    fn wipe_memory_data<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        match self.errata().memory_data_sticks() {
            true => port.write(OP_DATA3, 0),
            false => Ok(()),
        }
    }

    /// Stops the units, and remembers which ran.
    pub fn suspend<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let ran = [&self.fetch, &self.op].map(|unit| (unit, unit.running.get()));
        let stopped = self.stop(port);
        for (unit, running) in ran {
            unit.suspended.set(running);
        }
        stopped
    }

    /// Starts the units that `suspend` stopped.
    pub fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        for number in IBS.iter() {
            if self.unit(number).suspended.get() {
                self.run(port, number)?;
                self.unit(number).suspended.set(false);
            }
        }
        Ok(())
    }

    pub fn stop<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        (self.stop_unit(port, IBS_FETCH)).and(self.stop_unit(port, IBS_OP))
    }

    fn stop_unit<R: Registers>(&self, port: &Port<R>, number: usize) -> Result<(), Fault> {
        let unit = self.unit(number);
        unit.suspended.set(false);
        if !unit.enabled.get() {
            return Ok(());
        }
        self.late.set(true);
        unit.set_running(false);
        insist(|| switch_off(port, number).map(|()| unit.enabled.set(false)))
    }

    /// Hands over the waiting samples, re-arms their units, and says whether the NMI was ours.
    /// `each` also gets the unit's pace and the period that it was started with, and may choose
    /// the next.
    ///
    /// A unit waits until it is re-armed, so a fault must not end this early.
    #[inline]
    pub fn serve<R: Registers>(
        &self,
        port: &Port<R>,
        mut each: impl FnMut(&IbsSample, &Pace, u32) -> Option<u64>,
    ) -> bool {
        let fetch = self.fetch.running.get() && self.serve_fetch(port, &mut each);
        let op = self.op.running.get() && self.serve_op(port, &mut each);
        let counters = self.beside_counters.get();
        self.beside_counters.set(false);
        if fetch && op || counters && (fetch || op) {
            // Each source raised an NMI, and the second will find nothing.
            self.late.set(true);
        }
        if fetch || op {
            return true;
        }
        let late = self.late.get();
        self.late.set(false);
        late
    }

    #[inline]
    fn serve_fetch<R: Registers>(
        &self,
        port: &Port<R>,
        each: &mut impl FnMut(&IbsSample, &Pace, u32) -> Option<u64>,
    ) -> bool {
        let found = FetchCtl::from_bits(read_control(port, FETCH_CTL));
        if !found.valid() {
            return false;
        }
        let (unit, has, errata) = (&self.fetch, self.capabilities(), self.errata());
        let armed = FetchCtl::from_bits(unit.control.get());
        let period = unit.take_period(found.max_count().into());
        let mut next = armed;
        match FetchSample::read(port, has, errata, found.into_bits(), period) {
            Ok(sample) if sample.address != 0 || !errata.early_zen3() => {
                let nominal = u32::from(armed.max_count()) * PERIOD_STEP;
                if let Some(period) = each(&IbsSample::Fetch(sample), &unit.pace, nominal) {
                    next.set_max_count(nearest_count(period, IBS_FETCH, has) as u16);
                }
            }
            _ => unit.dropped.set(period),
        }
        // `each` may have stopped the unit, or started it afresh.
        if unit.running.get() && unit.control.get() == armed.into_bits() {
            let _ = insist(|| {
                if errata.fetch_count_sticks() {
                    port.write(FETCH_CTL, armed.with_enable(false).into_bits())?;
                }
                port.write(FETCH_CTL, next.into_bits())
            });
        }
        true
    }

    #[inline]
    fn serve_op<R: Registers>(
        &self,
        port: &Port<R>,
        each: &mut impl FnMut(&IbsSample, &Pace, u32) -> Option<u64>,
    ) -> bool {
        let found = OpCtl::from_bits(read_control(port, OP_CTL));
        if !found.valid() {
            return false;
        }
        let (unit, has) = (&self.op, self.capabilities());
        let armed = OpCtl::from_bits(unit.control.get());
        let nominal = armed.max_count() * PERIOD_STEP;
        let period = unit.take_period(found.max_count());
        let mut next = None;
        match OpSample::read(port, has, self.errata(), period) {
            Ok(sample) => next = each(&IbsSample::Op(sample), &unit.pace, nominal),
            Err(_) => unit.dropped.set(period),
        }
        // As for the fetch unit.
        if unit.running.get() && unit.control.get() == armed.into_bits() {
            let next = next.unwrap_or_else(|| {
                u64::from(self.shorten(armed.max_count())) * u64::from(PERIOD_STEP)
            });
            let control = armed.with_max_count(nearest_count(next, IBS_OP, has));
            let _ = insist(|| {
                self.wipe_memory_data(port)?;
                port.write(OP_CTL, control.into_bits())
            });
        }
        true
    }

    /// Takes a random part, of at most an eighth, off `count`. A generator at 0 stays there.
    fn shorten(&self, count: u32) -> u32 {
        let mut random = self.jitter.get();
        random ^= random << 13;
        random ^= random >> 17;
        random ^= random << 5;
        self.jitter.set(random);
        let part = (u64::from(count / 8 + 1) * u64::from(random)) >> 32;
        count.saturating_sub(part as u32)
    }
}
