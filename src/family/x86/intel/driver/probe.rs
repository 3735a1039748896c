//! Finds out which counters are free, and whether they count.
//!
//! KVM backs each counter with one of its host's, if one is free. If not, the counter still holds its
//! value, and still counts the instructions that KVM itself emulates. So each must see some that do
//! not trap.

use super::registers::{self as reg, FIXED_CONTROL, GLOBAL_CONTROL, bits};
use super::{IntelDriver, detect};
use crate::family::x86::advice;

use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, MAX_SLOTS, Port, Program,
    Register, Registers, Settings,
};

/// How many instructions a counter must see. Fewer trap while it runs.
const UNTRAPPED: u64 = 64;

/// Fixed counters 0 to 2, of instructions and of two kinds of cycles. The later ones count slots, of
/// which a short loop may have none.
const PROVABLE: CounterSet = CounterSet(GENERAL.0 | CounterSet::span(FIRST_FIXED, 3).0);

impl IntelDriver {
    /// Takes the counters that CPUID announces and that nobody else uses, and proves that they count.
    #[inline(always)]
    pub(super) fn take<R: Registers>(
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

    /// Notes the global registers as they are, and gives the counters that others have enabled.
    fn find_owners<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
    ) -> Result<CounterSet, Fault> {
        let enabled = (model.counters & GENERAL).try_filter(|counter| {
            let select = port.read(reg::select(self.features(), counter));
            select.map(|select| Select::from_bits(select).enable())
        })?;
        let has_fixed = !(model.counters & FIXED).is_empty();
        self.found_global.set(if self.has_global() {
            port.read(GLOBAL_CONTROL)?
        } else {
            0
        });
        self.others_fixed.set(if has_fixed {
            port.read(FIXED_CONTROL)?
        } else {
            0
        });
        let counts = |&counter: &usize| self.others_fixed.get() >> (counter % 16 * 4) & 3 != 0;
        Ok(enabled | (model.counters & FIXED).iter().filter(counts).collect())
    }

    /// Gives the free counters that do not count. It leaves nothing loaded.
    fn find_dead<R: Registers>(
        &self,
        port: &Port<R>,
        try_rdpmc: bool,
    ) -> Result<CounterSet, DriverError> {
        let instructions_are_absent = self.features().absent() & 2 != 0;
        let event = if instructions_are_absent { 0x3c } else { 0xc0 };
        let mut program = Program::EMPTY;
        let select = Select::new()
            .with_event(event)
            .with_user(true)
            .with_kernel(true);
        let counters = (self.free.get() & PROVABLE).iter().take(MAX_SLOTS);
        program.fill_for_trial(counters, select.into_bits());
        self.use_rdpmc.set(false);
        self.load(port, &program, LoadOptions::PLAIN)?;
        let run = || {
            program
                .counting
                .iter()
                .try_for_each(|counter| self.write(port, counter, 0))?;
            self.thaw(port)?;
            // KVM lets `rdtsc` run, and a simulator sees it as it sees any access.
            (0..UNTRAPPED).try_for_each(|_| port.read(Register::Ticks).map(drop))
        };
        let ran = run().and(self.freeze(port));
        let (mut dead, mut rdpmc_works) = (CounterSet::EMPTY, try_rdpmc);
        let read = program.counting.iter().try_for_each(|counter| {
            let count = self.read(port, counter)?;
            if count < UNTRAPPED {
                dead = dead | CounterSet::only(counter);
            } else if rdpmc_works {
                rdpmc_works = port.read(reg::rdpmc(counter)) == Ok(count);
            }
            Ok(())
        });
        ran.and(read).and(self.unload(port))?;
        self.use_rdpmc.set(rdpmc_works);
        Ok(dead)
    }
}
