//! Programs, starts and stops the counters.
//!
//! From version 2, one write to the global control starts or stops them all. Version 1 has only each
//! select's enable bit.

mod branches;
mod detect;
mod lent;
mod probe;
pub mod registers;

use self::registers::{
    self as reg, FIXED_CONTROL, GLOBAL_CONTROL, GLOBAL_STATUS, STATUS_RESET, bits,
};
use super::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use super::model::{self, Ack};
use super::planner::rules;
use super::select::Select;
use crate::error::Error;
use crate::family::x86::apic::Rearm;
use crate::family::x86::user_reads::UserReads;
use crate::family::x86::{X86Driver, advice, cpuid};
use crate::hal::{
    Branch, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port, Program,
    Range, Register, Registers, SetWord, Settings, insist, insist_on_each,
};
use crate::plan::Levels;
use crate::sync::{Flag, Word32, Word64};

const NO_EXTRA_MSR: &str = "it needs an extra MSR, and hypervisors give their guests none";
const NO_ANY_THREAD: &str = "it counts both threads of the core, which this CPU does not allow";
const NO_WIDE_SELECT: &str = "its code needs UMask2 or EQ, which this CPU's selects lack";
const ABSENT: &str = "CPUID says that this CPU lacks it";
const LONG_PERIOD: &str = "its period is too long for this CPU's counters";

/// On Nehalem and Westmere a newly programmed counter can miscount, unless these have just run.
const PRIMERS: [u64; 4] = [0x43_00b5, 0x43_00d2, 0x43_00b1, 0x43_00b1];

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
    /// The kernel has paused them for a read, so a hook must not start them again.
    reading_records: Flag,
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

    /// Leaves `counters` disabled, with no status.
    fn clear<R: Registers>(&self, port: &Port<R>, counters: CounterSet) -> Result<(), Fault> {
        let mut result = insist_on_each((counters & GENERAL).iter(), |it| {
            self.select(port, it, Select::new())
        });
        if !(counters & FIXED).is_empty() {
            result = result.and(insist(|| {
                port.write(FIXED_CONTROL, self.others_fixed.get())
            }));
        }
        if self.has_global() && !counters.is_empty() {
            result = result.and(insist(|| port.write(STATUS_RESET, bits(counters))));
        }
        result
    }

    #[cold]
    fn prime<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let counters = self.free.get() & CounterSet::span(0, PRIMERS.len());
        for (counter, primer) in (0..).zip(PRIMERS).filter(|&(it, _)| counters.contains(it)) {
            self.select(port, counter, Select::from_bits(primer))?;
            port.write(reg::count(self.features(), counter), 0)?;
        }
        self.gate(port, bits(counters))?;
        self.gate(port, 0)?;
        self.clear(port, counters)
    }

    /// The part of `load` that `unload` undoes if it fails.
    fn program<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        interrupts: bool,
    ) -> Result<(), Fault> {
        let mut fixed = 0;
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let (counter, planned) = (usize::from(slot.counter), Select::from_bits(word));
            let select = planned.register().with_interrupt(interrupts);
            let Some(kept) = self.selects.get(counter) else {
                fixed |= reg::fixed_field(counter, select);
                continue;
            };
            if planned.extra_msr() != 0 {
                let value = program.words.iter().nth_back(planned.extra_place().into());
                let value = value.copied().unwrap_or(0);
                port.write(Register::Msr(planned.extra_msr().into()), value)?;
            }
            kept.set(select.into_bits());
            self.select(port, counter, select.with_enable(self.has_global()))?;
        }
        if !(program.counting & FIXED).is_empty() {
            port.write(FIXED_CONTROL, self.others_fixed.get() | fixed)?;
        }
        Ok(())
    }

    /// Lets user mode run `rdpmc`. That opens every counter, so the idle ones are wiped.
    #[cold]
    fn open_to_user<R: Registers>(&self, port: &Port<R>, used: CounterSet) -> Result<(), Fault> {
        for counter in (self.free.get() - used).iter() {
            port.write(reg::count(self.features(), counter), 0)?;
        }
        self.user_reads.open(port)
    }

    /// Checks each event of a program that was planned for a part with other features.
    #[inline(never)]
    fn check_slots(&self, program: &Program) -> Result<(), DriverError> {
        let features = self.features();
        program.check_slots(|slot, counter, word| {
            let select = Select::from_bits(word);
            let architectural = rules::first_architectural(select);
            Some(if select.extra_msr() != 0 && !features.extra_msrs() {
                NO_EXTRA_MSR
            } else if select.any_thread() && !features.any_thread() {
                NO_ANY_THREAD
            } else if (select.unit_mask2() != 0 || select.equal()) && !features.wide_selects() {
                NO_WIDE_SELECT
            } else if GENERAL.contains(counter)
                && architectural.is_some_and(|it| features.absent() >> it & 1 != 0)
            {
                ABSENT
            } else if program.period_of(slot) > Some(features.range(counter).max_period) {
                LONG_PERIOD
            } else {
                return None;
            })
        })
    }

    /// Undoes what an interrupt has frozen besides the counts.
    #[inline]
    fn thaw_records<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.has_global()
            && let notices @ 1.. = port.read(GLOBAL_STATUS)? & reg::NOTICES
        {
            port.write(STATUS_RESET, notices)?;
        }
        match self.records.are_on() && !self.reading_records.get() && self.features().version() < 4
        {
            true => self.records.switch(port, true),
            false => Ok(()),
        }
    }

    /// Unmasks the APIC's entry, if this is the moment at which the model wants that.
    #[inline(always)]
    fn unmask_at<R: Registers>(&self, port: &Port<R>, moment: Ack) -> Result<(), Fault> {
        match self.may_interrupt.get() && self.quirks().ack == moment {
            true => self.rearm.unmask(port),
            false => Ok(()),
        }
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
        reading_records: Flag::new(),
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
        let part = detect::part(port)?;
        let mut model = detect::announced(port, model, part)?;
        if model.counters.is_empty() {
            return Err(advice::dead(port, advice::KVM_HAS_NONE));
        }
        self.features.set(model.features);
        self.part.set(part.id.into());
        let enabled = self.find_owners(port, model)?;
        if !settings.take_over {
            model.busy = model.busy | enabled;
        }
        if model.free().is_empty() {
            return Err(advice::ALL_BUSY);
        }
        self.free.set(model.free());
        self.others_global
            .set(self.found_global.get() & !bits(model.free()));
        self.others_fixed
            .set(self.others_fixed.get() & !reg::fixed_fields(model.free()));

        let dead = match self.restore(port) {
            Ok(()) => self.find_dead(port, settings.rdpmc),
            Err(fault) => Err(fault.into()),
        };
        let proved = dead.and_then(|dead| {
            match (model.free() - dead - FIXED).is_empty() && !dead.is_empty() {
                true => Err(advice::dead(port, advice::KVM_IS_STARVED)),
                false => Ok(Identity {
                    busy: model.busy | dead,
                    ..model
                }),
            }
        });
        // The first error is the one that explains the others.
        proved.inspect_err(|_| _ = self.release(port))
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
            .and(self.records.stop(port));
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
            result = self.open_to_user(port, program.counting);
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

    /// Where the moment is before the thaw, an interrupt that had nothing to serve is left for here.
    #[inline(always)]
    fn leave_hook<R: Registers>(&self, port: &Port<R>, served: bool) -> Result<bool, Fault> {
        if !self.may_interrupt.get() {
            return Ok(false);
        }
        if !served {
            self.thaw_records(port)?;
        }
        match self.quirks().ack {
            Ack::Early => Ok(false),
            Ack::Mid if served => Ok(false),
            // The counters have run behind the masked entry, which drops an interrupt.
            Ack::Mid | Ack::Late => {
                self.rearm.unmask(port)?;
                self.alerted(port, self.armed.get())
            }
        }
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
        if !self.records.are_on() {
            return Ok(());
        }
        let nested = self.reading_records.get();
        self.reading_records.set(true);
        let read = (self.records.switch(port, false)).and_then(|()| self.records.read(port, each));
        self.reading_records.set(nested);
        read.and(self.records.switch(port, !nested))
    }
}
