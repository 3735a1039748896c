//! Programs, starts and stops the counters.
//!
//! With PerfMonV2 one write to GlobalCtl starts or stops all core counters. Without it, and
//! for the shared counters always, each select's enable bit does. Both go through the
//! counters in the same order, so that each sees about the same few instructions of ours.

mod load;
mod recovery;

use super::cleanup::{clear_selects, for_all};
use super::counters::{CORE, IBS_FETCH, Msrs};
use super::features::Features;
use super::ibs::IbsUnits;
use super::model::Id;
use super::registers::{
    COUNT_MASK, GLOBAL_CTL, GLOBAL_STATUS, GLOBAL_STATUS_CLR, PerfCtr, PerfEvtSel,
};
use super::sharing::Sharing;
use super::{admission, cpuid, probe, trust};
use crate::family::x86::cpuid::tsc_rate;
use crate::family::x86::user_reads::UserReads;
use crate::family::x86::{X86Driver, advice};
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program, Range,
    Register, Registers, SetWord, Settings, insist,
};
use crate::sync::{Flag, Word32, Word64};

/// A merged pair is made to look like this too.
pub const RANGE: Range = Range {
    mask: COUNT_MASK,
    alarm: 0,
    min_period: 2,
    max_period: COUNT_MASK / 2,
    coarse: 0,
};

/// One CPU's driver.
pub struct AmdDriver {
    features: Word32,
    use_rdpmc: Flag,
    /// The L3 is that of a Zen 4 or later.
    samples_latency: Flag,
    /// The core counters that are ours to write.
    free: SetWord,
    /// GlobalCtl as `claim` found it. The bits of counters that are not ours stay so.
    found_global: SetWord,
    /// The loaded counters that GlobalCtl starts.
    global: SetWord,
    /// The loaded counters that their own enable bit starts.
    single: SetWord,
    /// The loaded counters that have the next one as their upper half.
    merged: SetWord,
    /// The loaded counters' selects, without the enable bit.
    selects: [Word64; IBS_FETCH],
    user_reads: UserReads,
    /// The counters that a fault may have left enabled, or past GlobalCtl.
    doubtful: SetWord,
    sharing: Sharing,
    pub(super) ibs: IbsUnits,
}

impl AmdDriver {
    #[inline(always)]
    fn features(&self) -> Features {
        Features::from_bits(self.features.get())
    }

    #[inline(always)]
    fn msrs(&self, counter: usize) -> Msrs {
        Msrs::of(counter, self.features().core_ext())
    }

    #[inline(always)]
    fn select<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: PerfEvtSel,
    ) -> Result<(), Fault> {
        port.write(Register::Msr(self.msrs(counter).select), select.into_bits())
    }

    #[inline(always)]
    fn loaded_select(&self, counter: usize) -> PerfEvtSel {
        PerfEvtSel::from_bits(self.selects.get(counter).map_or(0, Word64::get))
    }

    /// Sets a loaded counter's enable bit. A pair's upper half must be running first.
    #[inline(always)]
    fn enable<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<(), Fault> {
        if self.merged.get().contains(counter) {
            self.select(port, counter | 1, PerfEvtSel::MERGE.with_enable(true))?;
        }
        self.select(port, counter, self.loaded_select(counter).with_enable(true))
    }

    /// Writes `select`, which is not enabled. A pair's upper half must stop last.
    #[inline(always)]
    fn disable<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: PerfEvtSel,
    ) -> Result<(), Fault> {
        let stopped = self.select(port, counter, select);
        if self.merged.get().contains(counter) {
            return stopped.and(self.select(port, counter | 1, PerfEvtSel::new()));
        }
        stopped
    }

    /// Lets `running`, and no other counter of ours, past GlobalCtl.
    #[inline(always)]
    fn gate<R: Registers>(&self, port: &Port<R>, running: CounterSet) -> Result<(), Fault> {
        let others = self.found_global.get() - self.free.get();
        port.write(GLOBAL_CTL, (others | running).0.into())
    }
}

impl Driver for AmdDriver {
    const NEW: Self = Self {
        features: Word32::new(),
        use_rdpmc: Flag::new(),
        samples_latency: Flag::new(),
        free: SetWord::new(),
        found_global: SetWord::new(),
        global: SetWord::new(),
        single: SetWord::new(),
        merged: SetWord::new(),
        selects: [const { Word64::new() }; IBS_FETCH],
        user_reads: UserReads::new(),
        doubtful: SetWord::new(),
        sharing: Sharing::new(),
        ibs: IbsUnits::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    const LATE_INTERRUPTS: bool = true;
    const ROUTING: &'static str = advice::ROUTING;

    #[inline(always)]
    fn sample_spacing<R: Registers>(&self, _: &Port<R>) -> u32 {
        32_768
    }

    fn ticks_per_second<R: Registers>(port: &Port<R>) -> Option<u64> {
        tsc_rate(port)
    }

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        cpuid::identify(port)
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let (mut model, part) = cpuid::confirm(port, model)?;
        let core = probe::core_counters(port, model, settings)?;
        model.busy = model.busy | core.busy;
        self.features.set(model.features);
        self.use_rdpmc.set(core.rdpmc_works);
        self.samples_latency.set(Id::of(part) >= Id::Zen4);
        self.free.set(model.free() & CORE);
        self.found_global.set(core.global);
        let model = self.sharing.join(port, model, settings);
        let model = self.ibs.claim(port, model, part, settings.take_over);
        self.restore(port).inspect_err(|_| {
            // The first error is the one that explains the others.
            let _ = self.release(port);
        })?;
        Ok(model)
    }

    fn suspend<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.ibs.suspend(port)
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.doubt(CounterSet::EMPTY);
        self.tidy(port)?;
        self.ibs.restore(port)
    }

    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        // A guest may have had any of the core's counters.
        self.doubt(CounterSet::EMPTY);
        let mut result = self.ibs.release(port).and(insist(|| self.tidy(port)));
        if self.features().perfmon_v2() {
            let found = self.found_global.get().0.into();
            result = result.and(insist(|| port.write(GLOBAL_CTL, found)));
        }
        self.doubtful.set(CounterSet::EMPTY);
        self.sharing.give_back();
        result
    }

    #[inline]
    fn check(&self, _planned: Identity, program: &Program) -> Result<(), DriverError> {
        if !admission::is_sound(program, self.features()) {
            core::hint::cold_path();
            return Err(DriverError::WrongModel);
        }
        if self.features().untrusted() {
            trust::check(program)?;
        }
        Ok(())
    }

    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        let armed = (program.counting - program.shared_counters()).when(options.interrupts);
        let mut result = self.program(port, program, armed);
        if options.user_reads && result.is_ok() {
            let idle = self.free.get() - program.occupied;
            let count_of = |counter| Register::Msr(self.msrs(counter).count);
            result = (self.user_reads.open(port, idle, count_of)).map_err(DriverError::from);
        }
        if let Err(error) = result {
            // The first error is the one that explains the others.
            let _ = self.unload(port);
            return Err(error);
        }
        Ok(Loaded {
            armed,
            free_running: CounterSet::EMPTY,
        })
    }

    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let (global, single) = (self.global.get(), self.single.get());
        self.global.set(CounterSet::EMPTY);
        self.single.set(CounterSet::EMPTY);
        self.merged.set(CounterSet::EMPTY);
        // Selects that only GlobalCtl holds back must not stay enabled, and nor must one that
        // another core gets.
        let loaded = global | single;
        let mut result = clear_selects(port, loaded, self.features());
        if !global.is_empty() {
            result = result.and(port.write(GLOBAL_STATUS_CLR, global.0.into()));
        }
        result = result.and(self.user_reads.close(port));
        if result.is_err() {
            self.doubt(single);
        }
        if self.doubtful.get().is_empty() {
            self.sharing.give_back();
        } else if !loaded.is_empty() {
            // If this fails too, the next `load` or the `release` tries again.
            result = result.and(self.tidy(port));
        }
        result
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let single = self.single.get();
        for counter in (single - CORE).iter().chain((single & CORE).iter()) {
            self.enable(port, counter)?;
        }
        match self.global.get() {
            CounterSet::EMPTY => Ok(()),
            global => self.gate(port, global),
        }
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let gated = match self.global.get() {
            CounterSet::EMPTY => Ok(()),
            _ => self.gate(port, CounterSet::EMPTY),
        };
        let disabled = for_all(self.single.get(), |counter| {
            self.disable(port, counter, self.loaded_select(counter))
        });
        (gated.and(disabled)).inspect_err(|_| self.doubt(CounterSet::EMPTY))
    }

    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        if self.use_rdpmc.get() {
            port.read(Register::Pmc(counter as u32))
        } else {
            port.read(Register::Msr(self.msrs(counter).count))
        }
    }

    #[inline]
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        if self.merged.get().contains(counter) {
            // A pair has 64 bits. Extending the sign makes it overflow when 48 bits would.
            let upper = if PerfCtr::from_bits(value).negative() {
                0xffff
            } else {
                0
            };
            port.write(Register::Msr(self.msrs(counter | 1).count), upper)?;
        }
        port.write(Register::Msr(self.msrs(counter).count), value & COUNT_MASK)?;
        if self.global.get().contains(counter) {
            port.write(GLOBAL_STATUS_CLR, CounterSet::only(counter).0.into())?;
        }
        Ok(())
    }

    /// The time-stamp counter keeps the base frequency, and a boost can nearly treble that.
    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        3
    }

    #[inline(always)]
    fn range(&self, _: usize) -> Range {
        RANGE
    }

    #[inline]
    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault> {
        let alerted = !armed.is_empty() && !self.overflowed(port, armed)?.is_empty();
        self.ibs.beside_counters.set(alerted);
        Ok(alerted)
    }

    #[inline]
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        if self.features().perfmon_v2() {
            return Ok(CounterSet(port.read(GLOBAL_STATUS)? as u32) & armed);
        }
        armed.try_filter(|counter| Ok(!PerfCtr::from_bits(self.read(port, counter)?).negative()))
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        host: Identity,
        lent: CounterSet,
    ) -> Result<(), Fault> {
        super::guest::stop(port, host, lent).inspect_err(|_| self.doubt(CounterSet::EMPTY))
    }
}

impl X86Driver for AmdDriver {
    #[inline(always)]
    fn ibs(&self) -> Option<&IbsUnits> {
        Some(&self.ibs)
    }
}
