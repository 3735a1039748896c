//! Starts, serves and stops one CPU's two IBS units.
//!
//! `serve` runs in an NMI, between any two steps of the other calls. It touches a unit only
//! while the unit's `running` flag is set, and they change a unit only while it is clear.

use core::sync::atomic::{Ordering::SeqCst, compiler_fence};

use super::config::nearest_count;
use super::registers::{
    FETCH_CTL, FetchCtl, IBS_CTL, IbsCapabilities, IbsCtl, OP_CTL, OpCtl, PERIOD_STEP,
};
use super::{FetchSample, Ibs, IbsError, IbsSample, OpSample};
use crate::family::x86::amd::counters::{IBS, IBS_FETCH, IBS_OP};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::model::Id;
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers, SetWord};
use crate::sync::{Flag, Word32, Word64};

const NO_IBS: IbsError = IbsError::Missing {
    what: "instruction-based sampling",
};

struct Unit {
    running: Flag,
    /// It is to run again when the CPU resumes.
    suspended: Flag,
    /// The control value that arms the unit.
    control: Word64,
}

impl Unit {
    const fn new() -> Self {
        Self {
            running: Flag::new(),
            suspended: Flag::new(),
            control: Word64::new(),
        }
    }

    fn set_running(&self, running: bool) {
        compiler_fence(SeqCst);
        self.running.set(running);
        compiler_fence(SeqCst);
    }
}

pub struct IbsUnits {
    capabilities: Word32,
    present: SetWord,
    busy: SetWord,
    /// Zen 3 servers can report a fetch at address 0 that never happened.
    phantom_fetches: Flag,
    /// Families 16h and 17h reset the fetch count only as the enable bit rises.
    fetch_count_sticks: Flag,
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
            phantom_fetches: Flag::new(),
            fetch_count_sticks: Flag::new(),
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

    /// Returns `model` without the units that fault, and with the running ones marked busy.
    pub fn claim<R: Registers>(&self, port: &Port<R>, mut model: Identity) -> Identity {
        for unit in (model.counters & IBS).iter() {
            let enabled = match unit {
                IBS_FETCH => port
                    .read(FETCH_CTL)
                    .map(|v| FetchCtl::from_bits(v).enable()),
                _ => port.read(OP_CTL).map(|v| OpCtl::from_bits(v).enable()),
            };
            match enabled {
                Ok(false) => {}
                Ok(true) => model.busy = model.busy | CounterSet::only(unit),
                Err(_) => model.counters = model.counters - CounterSet::only(unit),
            }
        }
        self.capabilities
            .set(Features::of(model).ibs().into_bits().into());
        self.present.set(model.counters & IBS);
        self.busy.set(model.busy);
        self.fetch_count_sticks
            .set(matches!(Id::of(model), Id::Fam16h | Id::Zen1 | Id::Zen2));
        let [model_number, _stepping] = model.revision.to_be_bytes();
        self.phantom_fetches
            .set(Id::of(model) == Id::Zen3 && model_number < 0x10);
        model
    }

    /// Stops both units, and forgets them until the next `claim`.
    pub fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.present.set(CounterSet::EMPTY);
        self.stop(port)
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
        let (unit, register) = if ibs.unit() == IBS_OP {
            self.stop_op(port)?;
            self.jitter
                .set(if ibs.randomized { 0x9e37_79b9 } else { 0 });
            (&self.op, OP_CTL)
        } else {
            self.stop_fetch(port)?;
            (&self.fetch, FETCH_CTL)
        };
        // A sample that an earlier owner left must not be served as ours.
        port.write(register, 0)?;
        unit.control.set(control);
        unit.set_running(true);
        Ok(port.write(register, control)?)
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
        for (unit, register) in [(&self.fetch, FETCH_CTL), (&self.op, OP_CTL)] {
            if unit.suspended.get() {
                unit.suspended.set(false);
                unit.set_running(true);
                port.write(register, unit.control.get())?;
            }
        }
        Ok(())
    }

    pub fn stop<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.stop_fetch(port).and(self.stop_op(port))
    }

    fn stop_fetch<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let idle = FetchCtl::new().with_enable(true).into_bits();
        self.stop_unit(port, &self.fetch, FETCH_CTL, idle)
    }

    fn stop_op<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let idle = OpCtl::new().with_enable(true).into_bits();
        self.stop_unit(port, &self.op, OP_CTL, idle)
    }

    fn stop_unit<R: Registers>(
        &self,
        port: &Port<R>,
        unit: &Unit,
        register: Register,
        without_period: u64,
    ) -> Result<(), Fault> {
        unit.suspended.set(false);
        if !unit.running.get() {
            return Ok(());
        }
        self.late.set(true);
        unit.set_running(false);
        // Family 10h needs MaxCnt cleared before the enable bit, and the others do not mind.
        port.write(register, without_period)?;
        port.write(register, 0)
    }

    /// Hands over the waiting samples, re-arms their units, and says whether the NMI was ours.
    /// `each` is also given the period that the unit was started with, and may choose the next.
    #[inline]
    pub fn serve<R: Registers>(
        &self,
        port: &Port<R>,
        mut each: impl FnMut(&IbsSample, u32) -> Option<u64>,
    ) -> Result<bool, Fault> {
        let fetch = self.fetch.running.get() && self.serve_fetch(port, &mut each)?;
        let op = self.op.running.get() && self.serve_op(port, &mut each)?;
        let counters = self.beside_counters.get();
        self.beside_counters.set(false);
        if fetch && op || counters && (fetch || op) {
            // Each source raised an NMI, and the second will find nothing.
            self.late.set(true);
        }
        if fetch || op {
            return Ok(true);
        }
        let late = self.late.get();
        self.late.set(false);
        Ok(late)
    }

    #[inline]
    fn serve_fetch<R: Registers>(
        &self,
        port: &Port<R>,
        each: &mut impl FnMut(&IbsSample, u32) -> Option<u64>,
    ) -> Result<bool, Fault> {
        let found = FetchCtl::from_bits(port.read(FETCH_CTL)?);
        if !found.valid() {
            return Ok(false);
        }
        let armed = FetchCtl::from_bits(self.fetch.control.get());
        let period = u32::from(found.max_count()) * PERIOD_STEP;
        let sample = FetchSample::read(port, self.capabilities(), found.into_bits(), period)?;
        let mut next = armed;
        if (sample.address != 0 || !self.phantom_fetches.get())
            && let Some(period) = each(
                &IbsSample::Fetch(sample),
                u32::from(armed.max_count()) * PERIOD_STEP,
            )
        {
            next.set_max_count(nearest_count(period, false) as u16);
        }
        // `each` may have stopped the unit.
        if self.fetch.running.get() {
            if self.fetch_count_sticks.get() {
                port.write(FETCH_CTL, armed.with_enable(false).into_bits())?;
            }
            // It may also have started the unit afresh.
            let control = self.fetch.control.get();
            let unchanged = control == armed.into_bits();
            port.write(
                FETCH_CTL,
                if unchanged { next.into_bits() } else { control },
            )?;
        }
        Ok(true)
    }

    #[inline]
    fn serve_op<R: Registers>(
        &self,
        port: &Port<R>,
        each: &mut impl FnMut(&IbsSample, u32) -> Option<u64>,
    ) -> Result<bool, Fault> {
        let found = OpCtl::from_bits(port.read(OP_CTL)?);
        if !found.valid() {
            return Ok(false);
        }
        let period = found.max_count() * PERIOD_STEP;
        let sample = OpSample::read(port, self.capabilities(), period)?;
        let nominal = OpCtl::from_bits(self.op.control.get()).max_count() * PERIOD_STEP;
        let next = each(&IbsSample::Op(sample), nominal);
        if self.op.running.get() {
            let armed = OpCtl::from_bits(self.op.control.get());
            let max_count = match next {
                Some(period) => nearest_count(period, self.capabilities().wide_period()),
                None => self.shorten(armed.max_count()),
            };
            port.write(OP_CTL, armed.with_max_count(max_count).into_bits())?;
        }
        Ok(true)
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
