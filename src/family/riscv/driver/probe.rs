//! Finding what a hart has. No register lists its extensions, and a table knows only the usual build.

use super::csr::{self, probe};
use super::direct::selecting;
use super::route::{NEEDS_SBI, OUT_OF_REACH, Way};
use super::{RiscvDriver, sbi};
use crate::family::riscv::features::{
    CYCLE, FIRMWARE, FIXED, Features, INSTRET, PROGRAMMABLE, Scheme,
};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::Register::{Csr, CsrPair};
use crate::hal::{
    CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Port, Program, Registers,
    Settings,
};

const DEAD: DriverError = DriverError::DeadCounters {
    advice: "neither cycles nor instructions advance: the core may have been built without counters, \
             or the level above may have inhibited them",
};

const UNSTEADY: DriverError = DriverError::DeadCounters {
    advice: "this KVM adds a counter's total to itself at every read, so its counts would be wrong",
};

/// The counters that a hart has.
struct Survey {
    counters: CounterSet,
    busy: CounterSet,
    /// The bits of the narrowest programmable one.
    mask: u64,
}

impl RiscvDriver {
    /// Finds the way to the counters and what the hart has, and proves that it counts.
    #[inline(always)]
    pub(super) fn take<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let way = self.find_way(port, settings.route)?;
        let unknown = if way == Way::Sbi {
            Chip::Sbi
        } else {
            Chip::Riscv
        };
        let chip = Chip::from_id(model.id).or_else(|| self.detect(port, way == Way::Machine));
        let found = self.survey(
            port,
            chip.unwrap_or(unknown),
            settings.take_over,
            model.busy,
        )?;
        self.user.survey(port, way == Way::Machine);
        let proved = self.prove(port, found);
        // The trials' counters are given back until a plan needs them.
        let released = self.release(port);
        proved.and_then(|model| Ok(released.map(|()| model)?))
    }

    /// The model that the hart's ids name. Below M-mode they come from the start-up or the firmware.
    pub(super) fn detect<R: Registers>(&self, port: &Port<R>, machine: bool) -> Option<Chip> {
        let [vendor, design, release] = if machine {
            csr::IDS.map(|id| port.read(Csr(id)).unwrap_or(0))
        } else if self.start_up.is_done() {
            return self.start_up.chip();
        } else {
            sbi::ids(port)?
        };
        let design = match csr::RV32 {
            true => design >> 31 << 63 | design & 0x7fff_ffff,
            false => design,
        };
        Chip::detect(vendor, design, release)
    }

    /// Finds the features and the counters of a hart that is reached by `self.way()`, and leaves the
    /// free programmable counters frozen. The `reserved` ones are not touched.
    pub(super) fn survey<R: Registers>(
        &self,
        port: &Port<R>,
        chip: Chip,
        take_over: bool,
        reserved: CounterSet,
    ) -> Result<Identity, DriverError> {
        if chip == Chip::Sbi && self.way() != Way::Sbi {
            return Err(NEEDS_SBI);
        }
        self.chip.set(chip as u32);
        let features = self.find_features(port, chip)?;
        self.set_features(features);
        let Survey {
            counters,
            busy,
            mask,
        } = match self.way() {
            Way::Machine | Way::Delegated => self.survey_directly(port, take_over, reserved)?,
            Way::Sbi => {
                let (counters, mask) = self.firmware.survey(port);
                Survey {
                    counters,
                    busy: CounterSet::EMPTY,
                    mask,
                }
            }
            Way::Reads => {
                let (standing, mask) = self.start_up.standing();
                let is_readable =
                    |&counter: &usize| probe(port, csr::shadow(counter), false).is_some();
                let counters = (FIXED | standing).iter().filter(is_readable).collect();
                Survey {
                    counters,
                    busy: CounterSet::EMPTY,
                    mask,
                }
            }
        };
        if counters.is_empty() {
            return Err(if features.machine() {
                DEAD
            } else {
                OUT_OF_REACH
            });
        }
        let features = features.with_missing_bits(mask.leading_zeros() as u8 % 64);
        self.set_features(features);
        let busy = busy | (reserved & counters);
        self.claimed.set(counters - busy);
        for (counter, entry) in self.entries.iter().enumerate() {
            entry.mask.set(features.range(counter).mask);
        }
        Ok(Identity {
            counters,
            busy,
            features: features.into_bits(),
            ..chip.identity()
        })
    }

    fn find_features<R: Registers>(&self, port: &Port<R>, chip: Chip) -> Result<Features, Fault> {
        let (way, usual) = (self.way(), Features::of(chip.identity()));
        let machine = way == Way::Machine;
        let has = |csr| probe(port, csr, machine).is_some();
        let sscofpmf = has(csr::SCOUNTOVF);
        let scheme = match (way, usual.scheme()) {
            (Way::Reads, _) => Scheme::None,
            _ if sscofpmf => Scheme::Sscofpmf,
            (Way::Machine, Scheme::THead) if has(csr::THEAD_ENABLE) => Scheme::THead,
            (Way::Machine, Scheme::Andes)
                if probe(port, csr::ANDES_CONFIG, true)
                    .is_some_and(|it| it & csr::ANDES_MONITOR != 0) =>
            {
                Scheme::Andes
            }
            (Way::Sbi, vendor @ (Scheme::THead | Scheme::Andes))
                if vendor.reaches_supervisor(port)? =>
            {
                vendor
            }
            _ => Scheme::None,
        };
        let smcntrpmf = match way {
            Way::Machine => has(csr::event(INSTRET)),
            Way::Delegated => selecting(port, INSTRET, || Ok(has(csr::SIREG2)))?,
            // The firmware does not tell, and a filter that it ignored would give a wrong count.
            Way::Sbi | Way::Reads => false,
        };
        let inhibits = match way {
            Way::Machine => probe(port, csr::MCOUNTINHIBIT, true),
            Way::Delegated => Some(port.read(Csr(csr::SCOUNTINHIBIT))?),
            Way::Sbi => Some(u64::MAX),
            Way::Reads => None,
        };
        let clock = self.clock_counter();

        self.stoppable
            .set((FIXED | PROGRAMMABLE).when(inhibits.is_some()) - clock);
        self.were_running
            .set(CounterSet(!inhibits.unwrap_or(0) as u32));
        self.wide_events
            .set(PROGRAMMABLE.when(sscofpmf) | FIXED.when(smcntrpmf && clock.is_empty()));

        // A period needs a counter that stands still while it is written.
        let interrupts = inhibits.is_some() && (machine || scheme.reaches_supervisor(port)?);
        let andes = scheme == Scheme::Andes;
        Ok(Features::new()
            .with_scheme(if interrupts { scheme } else { Scheme::None })
            .with_filters(sscofpmf || andes && interrupts)
            .with_fixed_filters((smcntrpmf || andes && interrupts) && clock.is_empty())
            .with_cycle_is_clock(!clock.is_empty())
            .with_machine(machine)
            .with_below_machine(!machine)
            // With no code to try, an unknown hart may be QEMU's.
            .with_single_use(chip == Chip::Riscv))
    }

    /// A counter that is missing traps or reads zero, and gaps are legal.
    fn survey_directly<R: Registers>(
        &self,
        port: &Port<R>,
        take_over: bool,
        reserved: CounterSet,
    ) -> Result<Survey, Fault> {
        let machine = self.way() == Way::Machine;
        let mut survey = Survey {
            counters: CounterSet::EMPTY,
            busy: CounterSet::EMPTY,
            mask: u64::MAX,
        };
        for counter in (FIXED | PROGRAMMABLE).iter() {
            let only = CounterSet::only(counter);
            let count = if machine {
                csr::count(counter)
            } else {
                csr::shadow(counter)
            };
            if probe(port, count, machine).is_none() {
                continue;
            }
            if FIXED.contains(counter) {
                survey.counters = survey.counters | only;
                continue;
            }
            let event = match machine {
                true => probe(port, csr::event(counter), true),
                false => selecting(port, counter, || Ok(probe(port, csr::SIREG2, false)))?,
            };
            let Some(event) = event.map(Select::from_bits) else {
                continue;
            };
            let is_running = event.code() != 0 && self.were_running.get().contains(counter);
            if is_running && !take_over || reserved.contains(counter) {
                (survey.counters, survey.busy) = (survey.counters | only, survey.busy | only);
                continue;
            }
            self.inhibit(port, only, true)?;
            self.deselect(port, only)?;
            self.write_count(port, counter, u64::MAX)?;
            let mask = port.read(CsrPair(count));
            self.write_count(port, counter, 0)?;
            if mask? != 0 {
                (survey.counters, survey.mask) = (survey.counters | only, survey.mask & mask?);
            }
        }
        Ok(survey)
    }

    /// Counts one event on each of up to two counters for a moment, and gives those that moved.
    fn trial<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
        select: Select,
    ) -> Result<CounterSet, DriverError> {
        let mut program = Program::EMPTY;
        let mut before = [0; 2];
        program.fill_for_trial(counters.iter().take(before.len()), select.into_bits());
        self.load(port, &program, LoadOptions::PLAIN)?;
        let mut run = || {
            for (counter, value) in program.counting.iter().zip(&mut before) {
                *value = self.read(port, counter)?;
            }
            self.thaw(port)?;
            (0..8).try_for_each(|_| self.read_clock(port).map(drop))
        };
        let ran = run().and(self.freeze(port));
        let (mut moved, mut steady) = (CounterSet::EMPTY, true);
        let read = program
            .counting
            .iter()
            .zip(before)
            .try_for_each(|(counter, before)| {
                let after = self.read(port, counter)?;
                steady &= self.read(port, counter)? == after;
                if after != before {
                    moved = moved | CounterSet::only(counter);
                }
                Ok(())
            });
        ran.and(read).and(self.unload(port))?;
        match steady || !self.firmware.is_kvm.get() {
            true => Ok(moved),
            false => Err(UNSTEADY),
        }
    }

    /// Takes from `model` what turns out not to count or not to filter.
    fn prove<R: Registers>(
        &self,
        port: &Port<R>,
        mut model: Identity,
    ) -> Result<Identity, DriverError> {
        // `None` says that the firmware would not set the trial up.
        let trial = |counters, select| match self.trial(port, counters, select) {
            Err(DriverError::CannotCount { .. }) => Ok(None),
            moved => moved.map(Some),
        };
        let everywhere = Select::new().with_default_levels(true);
        for counter in [CYCLE, INSTRET].map(CounterSet::only) {
            if !(counter & model.free()).is_empty() && trial(counter, everywhere)? != Some(counter)
            {
                model.counters = model.counters - counter;
            }
        }
        if (model.counters & FIXED).is_empty() {
            return Err(DEAD);
        }

        let (mut features, programmable) = (self.features(), model.free() - FIXED - FIRMWARE);
        if let Some((code, first)) = self.chip().cycles_code().zip(programmable.first())
            && self.way() != Way::Reads
        {
            let (cycles, first) = (everywhere.with_code(code), CounterSet::only(first));
            // Under QEMU a counter keeps every event it has had while MINH is set, as firmware
            // leaves it. S-mode can neither see that bit nor clear it.
            if trial(first, cycles)? == Some(CounterSet::EMPTY)
                || self.way() == Way::Delegated && trial(first, everywhere)? == Some(first)
            {
                model.counters = model.counters - programmable;
            } else {
                features.set_single_use(
                    programmable != first
                        && trial(programmable, cycles)?.is_some_and(|it| it.len() < 2),
                );
                // To firmware the inhibits are hints, and RustSBI ignores them.
                if self.way() == Way::Sbi && features.filters() {
                    let nowhere = Select::new()
                        .with_code(code)
                        .with_inhibits(Inhibits::from_bits(0x1f));
                    let filters = trial(first, nowhere)? == Some(CounterSet::EMPTY);
                    features = features
                        .with_filters(filters)
                        .with_fixed_filters(filters && features.fixed_filters());
                }
            }
        }
        self.set_features(features);
        self.claimed.set(model.free());
        Ok(Identity {
            features: features.into_bits(),
            ..model
        })
    }
}
