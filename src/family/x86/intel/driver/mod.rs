//! Programs, starts and stops the counters.
//!
//! From version 2, one write to the global control starts or stops them all. Version 1 has only each
//! select's enable bit.

mod branches;
mod check;
mod detect;
mod interrupt;
mod lent;
mod load;
mod probe;
pub mod registers;

use self::registers::{self as reg, GLOBAL_CONTROL, GLOBAL_STATUS, STATUS_RESET, bits};
use super::features::{FIRST_FIXED, Features};
use super::model::{self, Ack};

use super::select::Select;
use crate::error::Error;
use crate::family::x86::apic::Rearm;
use crate::family::x86::user_reads::UserReads;
use crate::family::x86::{X86Driver, advice, cpuid};
use crate::hal::{
    Branch, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program,
    Range, Registers, SetWord, Settings, insist, insist_on_each,
};
use crate::plan::Levels;
use crate::sync::{Flag, Word32, Word64};

/// One CPU's driver.
pub struct IntelDriver {
    /// The loaded counters' bits in the global control, and otherwise, on version 1, their set.
    global: Word64,
    single: SetWord,
    loaded: SetWord,
    armed: SetWord,
    /// The loaded general counters' selects, without the enable bit.
    selects: [Word64; FIRST_FIXED],
    user_reads: UserReads,
    /// A fault may have left some free counter enabled.
    doubtful: Flag,

    features: Word32,
    /// The id of the part, whose errata are the ones to heed.
    part: Word32,
    use_rdpmc: Flag,
    free: SetWord,
    /// The global control as the claim found it.
    found_global: Word64,
    /// The bits of it, and of the fixed control, that are for other owners' counters.
    others_global: Word64,
    others_fixed: Word64,

    records: branches::Records,

    rearm: Rearm,
    /// A plan has been able to interrupt since the claim or the last sleep.
    may_interrupt: Flag,
}

impl IntelDriver {
    #[inline(always)]
    fn features(&self) -> Features {
        Features::from_bits(self.features.get())
    }

    #[inline(always)]
    fn has_global(&self) -> bool {
        self.features().version() >= 2
    }

    #[inline(always)]
    fn quirks(&self) -> model::Quirks {
        model::quirks(self.part.get() as u8)
    }

    #[inline(always)]
    fn loaded_select(&self, counter: usize) -> Select {
        Select::from_bits(self.selects.get(counter).map_or(0, Word64::get))
    }

    #[inline(always)]
    fn select<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: Select,
    ) -> Result<(), Fault> {
        port.write(reg::select(self.features(), counter), select.into_bits())
    }

    /// Lets `running`, and no other counter of ours, past the global control.
    #[inline(always)]
    fn gate<R: Registers>(&self, port: &Port<R>, running: u64) -> Result<(), Fault> {
        port.write(GLOBAL_CONTROL, self.others_global.get() | running)
    }
}

impl Driver for IntelDriver {
    const NEW: Self = Self {
        global: Word64::new(),
        single: SetWord::new(),
        loaded: SetWord::new(),
        armed: SetWord::new(),
        selects: [const { Word64::new() }; FIRST_FIXED],
        user_reads: UserReads::new(),
        doubtful: Flag::new(),
        features: Word32::new(),
        part: Word32::new(),
        use_rdpmc: Flag::new(),
        free: SetWord::new(),
        found_global: Word64::new(),
        others_global: Word64::new(),
        others_fixed: Word64::new(),
        records: branches::Records::new(),

        rearm: Rearm::new(),
        may_interrupt: Flag::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    const HAS_BRANCHES: bool = true;
    const LATE_INTERRUPTS: bool = true;
    const ROUTING: &'static str = advice::ROUTING;

    #[inline(always)]
    fn sample_spacing<R: Registers>(&self, _: &Port<R>) -> u32 {
        32_768
    }

    fn ticks_per_second<R: Registers>(port: &Port<R>) -> Option<u64> {
        cpuid::tsc_rate(port)
    }

    /// The time-stamp counter keeps the base frequency, and a laptop's boost can be five times that.
    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        5
    }

    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        detect::part(port)
    }

    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        self.take(port, model, settings)
    }

    fn suspend<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        self.may_interrupt.set(false);
        Ok(())
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.doubtful.set(true);
        if self.has_global() {
            insist(|| self.gate(port, 0))?;
        }
        self.clear(port, self.free.get())?;
        self.doubtful.set(false);
        self.records.restore(port)
    }

    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.may_interrupt.set(false);
        let cleared = self
            .clear(port, self.free.get())
            .and(self.records.stop(port))
            .and(self.user_reads.close(port));
        match self.has_global() {
            true => cleared.and(insist(|| {
                port.write(GLOBAL_CONTROL, self.found_global.get())
            })),
            false => cleared,
        }
    }

    #[inline]
    fn check(&self, planned: Identity, program: &Program) -> Result<(), DriverError> {
        match planned.features == self.features.get() {
            true => Ok(()),
            false => self.check_slots(program),
        }
    }

    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        if self.doubtful.get() {
            self.restore(port)?;
        }
        if self.quirks().primes && self.has_global() {
            self.prime(port).inspect_err(|_| self.doubtful.set(true))?;
        }
        self.loaded.set(program.counting);
        let mut result = self.program(port, program, options.interrupts);
        if options.user_reads && result.is_ok() {
            let idle = self.free.get() - program.counting;
            let count_of = |counter| reg::count(self.features(), counter);
            result = self.user_reads.open(port, idle, count_of);
        }
        // An interrupt that came during a sleep, or after a release, has left the entry masked.
        if options.interrupts && !self.may_interrupt.get() && result.is_ok() {
            result = self.rearm.unmask_if_reachable(port);
        }
        // The first error is the one that explains the others.
        result.inspect_err(|_| _ = self.unload(port))?;
        let armed = program.counting.when(options.interrupts);
        self.armed.set(armed);
        self.may_interrupt
            .set(self.may_interrupt.get() || options.interrupts);
        match self.has_global() {
            true => self.global.set(bits(program.counting)),
            false => self.single.set(program.counting),
        }
        Ok(Loaded {
            armed,
            free_running: CounterSet::EMPTY,
        })
    }

    #[inline(always)]
    fn range(&self, counter: usize) -> Range {
        let (min_period, step) =
            model::period_rule(self.part.get() as u8, self.loaded_select(counter));
        Range {
            min_period,
            coarse: step.wrapping_sub(1),
            ..self.features().range(counter)
        }
    }

    #[inline(always)]
    fn settable(&self, counter: usize, value: u64) -> u64 {
        let features = self.features();
        match counter >= FIRST_FIXED || features.full_width_writes() {
            true => value,
            false => i64::from(value as i32) as u64 & features.range(counter).mask,
        }
    }

    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let loaded = self.loaded.get();
        self.global.set(0);
        self.single.set(CounterSet::EMPTY);
        self.armed.set(CounterSet::EMPTY);
        self.loaded.set(CounterSet::EMPTY);
        let cleared = self
            .clear(port, loaded)
            .inspect_err(|_| self.doubtful.set(true));
        cleared.and(insist(|| self.user_reads.close(port)))
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        match self.global.get() {
            0 => (self.single.get().iter())
                .try_for_each(|it| self.select(port, it, self.loaded_select(it).with_enable(true))),
            running => self.gate(port, running),
        }
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let frozen = match self.global.get() {
            0 => insist_on_each(self.single.get().iter(), |it| {
                self.select(port, it, self.loaded_select(it))
            }),
            _ => insist(|| self.gate(port, 0)),
        };
        frozen.inspect_err(|_| self.doubtful.set(true))
    }

    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        match self.use_rdpmc.get() {
            true => port.read(reg::rdpmc(counter)),
            false => port.read(reg::count(self.features(), counter)),
        }
    }

    #[inline]
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        let features = self.features();
        port.write(
            reg::count(features, counter),
            value & features.range(counter).mask,
        )?;
        match self.has_global() && self.armed.get().contains(counter) {
            true => port.write(STATUS_RESET, bits(CounterSet::only(counter))),
            false => Ok(()),
        }
    }

    #[inline(always)]
    fn enter_hook<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.unmask_at(port, Ack::Early)
    }

    #[inline(always)]
    fn leave_hook<R: Registers>(&self, port: &Port<R>, served: bool) -> Result<bool, Fault> {
        self.finish_interrupt(port, served)
    }

    #[inline]
    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault> {
        Ok(!armed.is_empty() && !self.overflowed(port, armed)?.is_empty())
    }

    #[inline]
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        if self.has_global() {
            return Ok(reg::counters(port.read(GLOBAL_STATUS)?) & armed);
        }
        armed.try_filter(|counter| {
            let range = self.features().range(counter);
            Ok(range.has_run_out(range.left_at(self.read(port, counter)?)))
        })
    }

    #[inline]
    fn acknowledge<R: Registers>(&self, port: &Port<R>, _: CounterSet) -> Result<(), Fault> {
        self.thaw_records(port)?;
        self.unmask_at(port, Ack::Mid)
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        _: Identity,
        lent: CounterSet,
    ) -> Result<(), Fault> {
        insist(|| self.take_back(port, lent))
    }

    fn branches<R: Registers>(
        &self,
        port: &Port<R>,
        each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        self.records.read(port, each)
    }
}

impl X86Driver for IntelDriver {
    fn rearm(&self) -> Option<&Rearm> {
        Some(&self.rearm)
    }

    fn start_branches<R: Registers>(&self, port: &Port<R>, levels: Levels) -> Result<usize, Error> {
        self.records.start(port, self.quirks().lbr, levels)
    }

    fn stop_branches<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.records.stop(port)
    }

    #[inline(always)]
    fn paused_branches<R: Registers>(
        &self,
        port: &Port<R>,
        each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        self.records.read_paused(port, each)
    }
}
