//! Finding what a core has, setting it up, and proving that it counts.

use super::ArmDriver;
use super::registers::{self as reg, Control, bits, counters, version};
use crate::family::arm::features::{CPU_CYCLES, CYCLE, EVENT_COUNTERS, Features, INSTRUCTION};
use crate::family::arm::select::Select;
use crate::hal::{
    Barrier, CounterSet, Driver, DriverError, Fault, Identity, Port, Register, Registers, Settings,
    insist,
};
use crate::sync::{Word32, Word64};

const fn dead(advice: &'static str) -> DriverError {
    DriverError::DeadCounters { advice }
}

const NO_MONITOR: DriverError = dead(
    "this core has no PMUv3; under QEMU leave out `pmu=off`, and under a hypervisor ask for a virtual PMU",
);
const FORBIDDEN: DriverError = dead(
    "firmware or a hypervisor forbids counting here, as Trusted Firmware-A does in Secure state \
     (MDCR_EL3.SPME)",
);

/// No core runs faster than this, in Hz.
const FASTEST: u64 = 4_500_000_000;

/// What the claim changed, and the release puts back.
pub struct Found {
    level: Word32,
    control: Word64,
    debug_control: Word64,
    /// What PMUSERENR holds while no task reads its counters.
    pub user_enable: Word64,
}

impl Found {
    pub const fn new() -> Self {
        Self {
            level: Word32::new(),
            control: Word64::new(),
            debug_control: Word64::new(),
            user_enable: Word64::new(),
        }
    }

    /// Writes the MDCR of the kernel's level, if that has one.
    fn set_debug_control<R: Registers>(&self, port: &Port<R>, value: u64) -> Result<(), Fault> {
        match self.level.get() {
            2 => port.write(reg::MDCR_EL2, value),
            3 => port.write(reg::MDCR_EL3, value),
            _ => Ok(()),
        }
    }

    fn debug_control<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        match self.level.get() {
            2 => port.read(reg::MDCR_EL2),
            3 => port.read(reg::MDCR_EL3),
            _ => Ok(0),
        }
    }
}

impl ArmDriver {
    pub(super) fn take<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let version = port.read(reg::DEBUG_FEATURES0)? >> 8 & 0xf;
        if version == 0 || version == version::OTHER {
            return Err(NO_MONITOR);
        }
        let (found, control) = (&self.found, Control::from_bits(port.read(reg::PMCR)?));
        found
            .level
            .set((port.read(reg::CURRENT_EL)? >> 2 & 3) as u32);
        found.control.set(control.into_bits());
        found.debug_control.set(found.debug_control(port)?);

        let mut present = CounterSet::span(0, control.event_counters()) & EVENT_COUNTERS
            | CounterSet::only(CYCLE);
        if settings.instruction_counter && port.read(reg::DEBUG_FEATURES1)? >> 36 & 0xf != 0 {
            present = present | CounterSet::only(INSTRUCTION);
        }
        // All but PMCR.E is unknown at reset, so the rest means something only while that is set.
        let (running, user_enable) = match control.enable() && !settings.take_over {
            true => (
                counters(port.read(reg::PMCNTENSET)?),
                port.read(reg::PMUSERENR)?,
            ),
            false => (CounterSet::EMPTY, 0),
        };
        found.user_enable.set(user_enable);
        let busy = (running | model.busy) & present;
        self.busy.set(busy);
        self.claimed.set(present - busy);

        let mut wanted = control.with_enable(true);
        if (busy & EVENT_COUNTERS).is_empty() {
            wanted = wanted
                .with_long_events(version >= version::V3_5)
                .with_export(false)
                .with_freeze_on_overflow(false);
        }
        if !busy.contains(CYCLE) {
            wanted = wanted
                .with_long_cycles(true)
                .with_divide_cycles(false)
                .with_stop_cycles(false);
        }
        self.control.set(wanted.into_bits());

        let model = Identity {
            counters: present,
            busy,
            ..model
        };
        let probed = match self.set_up(port) {
            Ok(()) => self.probe(port, version, model),
            Err(fault) => Err(fault.into()),
        };
        probed.inspect_err(|_| _ = self.put_back(port))
    }

    /// Leaves the monitor enabled, and every claimed counter stopped and quiet.
    pub(super) fn set_up<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let (found, control) = (&self.found, Control::from_bits(self.control.get()));
        let debug = found.debug_control(port)?;
        found.set_debug_control(
            port,
            match found.level.get() {
                2 => debug & !(reg::HPMN | reg::FORBID_EL2) | control.event_counters() as u64,
                _ => debug & !reg::FORBID_EL3 | reg::ALLOW_EL3,
            },
        )?;
        // While the monitor is off, as after a power-down, nobody's enables mean anything.
        let stale = match Control::from_bits(port.read(reg::PMCR)?).enable() {
            true => bits(self.claimed.get()),
            false => bits(self.claimed.get()) | u64::from(u32::MAX),
        };
        port.write(reg::PMCNTENCLR, stale)?;
        port.write(reg::PMINTENCLR, stale)?;
        port.write(reg::PMOVSCLR, stale)?;
        port.write(reg::PMUSERENR, found.user_enable.get())?;
        if (self.busy.get() & EVENT_COUNTERS).is_empty() {
            // At 31, a guest's PMXEVCNTR could fault where it should trap.
            port.write(reg::PMSELR, 0)?;
        }
        port.barrier(Barrier::Context);
        port.write(reg::PMCR, control.into_bits())?;
        port.barrier(Barrier::Context);
        Ok(())
    }

    pub(super) fn put_back<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let found = &self.found;
        let control = insist(|| port.write(reg::PMCR, found.control.get()));
        // The kernel may have changed the register's other bits, such as its traps.
        let ours = match found.level.get() {
            2 => reg::HPMN | reg::FORBID_EL2,
            _ => reg::ALLOW_EL3 | reg::FORBID_EL3,
        };
        let debug = insist(|| {
            let theirs = found.debug_control(port)? & !ours;
            found.set_debug_control(port, theirs | found.debug_control.get() & ours)
        });
        port.barrier(Barrier::Context);
        control.and(debug)
    }

    /// Gives `model` the features that the registers tell of, and takes away what does not count.
    fn probe<R: Registers>(
        &self,
        port: &Port<R>,
        version: u64,
        mut model: Identity,
    ) -> Result<Identity, DriverError> {
        let offered = model.free();
        for counter in offered.iter() {
            if !self.moves(port, counter)? {
                model.counters = model.counters - CounterSet::only(counter);
            }
        }
        // The cycle counter runs even where events are forbidden, so it proves nothing about them.
        if !(offered & EVENT_COUNTERS).is_empty() && (model.free() & EVENT_COUNTERS).is_empty() {
            return Err(FORBIDDEN);
        }
        if model.free().is_empty() {
            return Err(if model.busy.is_empty() {
                FORBIDDEN
            } else {
                DriverError::CounterBusy { event: 0 }
            });
        }

        let slots = if version >= version::V3_4 {
            port.read(reg::PMMIR)? as u8
        } else {
            0
        };
        let features = Features::of(model)
            .with_long(
                version >= version::V3_5 && Control::from_bits(port.read(reg::PMCR)?).long_events(),
            )
            .with_wide_codes(version >= version::V3_1)
            .with_hypervisor(self.found.level.get() == 2)
            .with_slots(slots);
        let (low, high) = (!port.read(reg::PMCEID[0])?, !port.read(reg::PMCEID[1])?);
        model.undeclared = [low, high, low >> 32, high >> 32].map(|word| word as u32);
        model.features = features.into_bits();

        self.features.set(model.features);
        (self.undeclared.iter().zip(model.undeclared)).for_each(|(word, bits)| word.set(bits));
        self.event_mask.set(features.range(0).mask);
        self.own_level.set(
            Select::new()
                .with_hypervisor(features.hypervisor())
                .into_bits(),
        );
        // Firmware that leaves the rate unset has a clock of at least 1 MHz all the same.
        let rate = port.read(reg::CNTFRQ)? as u32;
        self.cycles_per_tick
            .set(FASTEST.div_ceil(rate.max(1_000_000).into()) as u32);
        Ok(model)
    }

    /// Whether `counter` sees cycles, or its own event, at every level.
    fn moves<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<bool, Fault> {
        let code = if EVENT_COUNTERS.contains(counter) {
            CPU_CYCLES
        } else {
            0
        };
        let bit = bits(CounterSet::only(counter));
        self.select(
            port,
            counter,
            Select::new()
                .with_code(code)
                .with_hypervisor(true)
                .into_bits(),
        )?;
        self.set_count(port, counter, 0)?;
        let ran = super::enable(port, reg::PMCNTENSET, bit)
            .and_then(|()| (0..16).try_for_each(|_| port.read(Register::Ticks).map(drop)));
        ran.and(insist(|| super::enable(port, reg::PMCNTENCLR, bit)))?;
        Ok(self.read(port, counter)? != 0)
    }
}
