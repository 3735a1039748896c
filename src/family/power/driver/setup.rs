//! Switching the monitor on and off, and proving that it counts.

use super::controls::{read_mmcr0, settle};
use super::{Monitor, sample};
use crate::family::power::model::{self, Chip};
use crate::family::power::registers::{
    Ctrl, Hfscr, Hid0, MMCRS_FREEZE, Mmcr0, Mmcr1Selectors, Mmcra, Msr, Spr, pmc,
};
use crate::hal::{
    Barrier, DriverError, Fault, Identity, Port, Register, Registers, Settings, insist,
};
use crate::sync::Flag;

/// The counter that the probe uses, because every model can count cycles on it.
const PMC6: usize = 5;

/// The selectors of `PM_CYC`, for the models on which PMC6 has one.
const POWER4_CYCLES: u8 = 0x7;
const PPC970_CYCLES: u8 = 0xf;

impl Monitor {
    /// Takes the monitor, unless it is in use or does not count.
    #[inline(always)]
    pub(super) fn take<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        let chip = Chip::from_id(model.id).ok_or(DriverError::WrongModel)?;
        let found = read_mmcr0(port)?;
        if found.pmae() && !found.fc() && !settings.take_over {
            return Err(DriverError::MonitorBusy);
        }
        let state = Msr::from_bits(port.read(Register::MachineState)?);
        let model = model::in_state(model, state.hv());
        self.chip.set(chip as u32);
        self.features.set(model.features);
        self.hypervisor.set(state.hv());
        self.obedient.set(chip.counters() - chip.limited());
        // User mode is shut out as far as the model can do that.
        let idle = const { Mmcr0::new() }
            .with_fc(true)
            .with_pmcc((chip >= Chip::Power8).into())
            .with_pmccext(chip >= Chip::Power10);
        self.idle.set(idle.into_bits() as u32);

        let counts = self.set_up(port).and_then(|()| self.probe(port));
        if counts == Ok(true) {
            return Ok(model);
        }
        counts.and(self.tear_down(port))?;
        Err(DriverError::DeadCounters {
            advice: "a hypervisor may withhold them; on pseries, call H_PERFMON first",
        })
    }

    /// Leaves the counters frozen, with nothing selected, and able to count.
    #[inline]
    pub(super) fn set_up<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.make_idle(port)?;
        settle(port);
        if self.hypervisor.get() {
            if self.since(Chip::Power8) {
                port.write(Spr::Mmcrc.register(), 0)?;
            }
            if self.is(Chip::Power8) {
                port.write(Spr::Mmcrh.register(), 0)?;
            }
            // Where there is a hypervisor below the kernel, HID0 is its business.
            if !self.since(Chip::Power5) {
                set_hid0(port, true, &self.set_hid0)?;
            }
        }
        if self.is(Chip::Power8) {
            // A guest's exit leaves SPMC1 and SPMC2 frozen, and they stay so.
            let frozen = port.read(Spr::Mmcrs.register())? & MMCRS_FREEZE;
            port.write(Spr::Mmcrs.register(), frozen)?;
        }
        if !self.since(Chip::Power8) {
            // User mode can always read them here.
            sample::forget(port)?;
        }
        set_run_latch(port, true, &self.set_run_latch)?;
        if self.is(Chip::Power9) {
            let restart = const { Mmcra::new().with_restart(true) };
            port.write(Spr::Mmcra.register(), restart.into())?;
        }
        self.write_controls(port, 0, self.idle_mmcra(), 0, 0)
    }

    #[inline(always)]
    fn idle_mmcra(&self) -> Mmcra {
        const { Mmcra::new() }.with_bhrb_disable(self.since(Chip::Power10))
    }

    /// Stops whatever a fault has left running, and puts back what was changed outside the monitor.
    #[inline]
    pub(super) fn tear_down<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let mut undone = self.make_idle(port);
        let mmcra = self.idle_mmcra().into();
        undone = undone.and(insist(|| port.write(Spr::Mmcra.register(), mmcra)));
        undone = undone.and(self.close_to_user(port));
        if self.set_run_latch.get() {
            undone = undone.and(insist(|| set_run_latch(port, false, &self.set_run_latch)));
        }
        if self.set_hid0.get() {
            undone = undone.and(insist(|| set_hid0(port, false, &self.set_hid0)));
        }
        undone
    }

    /// Does what user reads need besides MMCR0\[PMCC\]. After a fault, nothing is open.
    #[inline(never)]
    pub(super) fn open_to_user<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        sample::forget(port)?;
        self.set_facility(port, true)?;
        self.user_reads.set(true);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn close_to_user<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.user_reads.set(false);
        self.restore_facility(port)
    }

    /// Decides whether guests and user mode reach the monitor or trap to the hypervisor.
    pub(in crate::family::power) fn set_facility<R: Registers>(
        &self,
        port: &Port<R>,
        open: bool,
    ) -> Result<(), Fault> {
        if self.since(Chip::Power8) && self.hypervisor.get() {
            let found = swap_facility(port, open)?;
            // After a fault, an earlier change may still be waiting to be put back.
            if !self.set_facility.get() {
                self.found_facility.set(found);
                self.set_facility.set(found != open);
            }
        }
        Ok(())
    }

    /// Left open, the host's monitor would be within reach of the next guest that is not given one.
    #[inline]
    pub(super) fn restore_facility<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        insist(|| {
            if self.set_facility.get() {
                swap_facility(port, self.found_facility.get())?;
                self.set_facility.set(false);
            }
            Ok(())
        })
    }

    /// Whether cycles are counted. It compares two readings, as a limited PMC6 cannot be cleared.
    #[inline]
    fn probe<R: Registers>(&self, port: &Port<R>) -> Result<bool, Fault> {
        if !self.since(Chip::Power5) {
            let cycles = match self.is(Chip::Power4) {
                true => POWER4_CYCLES,
                false => PPC970_CYCLES,
            };
            let mmcr1 = const { Mmcr1Selectors::new() }.with_selector(PMC6, cycles);
            port.write(Spr::Mmcr1.register(), mmcr1.into())?;
        }
        let idle = Mmcr0::from_bits(self.idle.get().into());
        let before = port.read(pmc(PMC6))?;
        for mmcr0 in [idle.with_fc(false), idle] {
            port.barrier(Barrier::Complete);
            port.write(Spr::Mmcr0.register(), mmcr0.into())?;
            settle(port);
        }
        Ok(port.read(pmc(PMC6))? != before)
    }
}

/// Sets the run latch to `run`. `ours` follows whether it is set only because of the driver.
#[inline]
fn set_run_latch<R: Registers>(port: &Port<R>, run: bool, ours: &Flag) -> Result<(), Fault> {
    let ctrl = Ctrl::from_bits(port.read(Spr::CtrlRead.register())?);
    port.write(Spr::CtrlWrite.register(), ctrl.with_run(run).into())?;
    ours.set(run && (ours.get() || !ctrl.run()));
    Ok(())
}

/// Sets the monitor's bit in HFSCR to `open`, and returns what it was.
fn swap_facility<R: Registers>(port: &Port<R>, open: bool) -> Result<bool, Fault> {
    let hfscr = Hfscr::from_bits(port.read(Spr::Hfscr.register())?);
    let wanted = hfscr.with_performance_monitor(open);
    port.write(Spr::Hfscr.register(), wanted.into())?;
    Ok(hfscr.performance_monitor())
}

/// Switches the monitor of a POWER4 or 970 on or off, with `ours` as for the run latch.
#[cold]
fn set_hid0<R: Registers>(port: &Port<R>, on: bool, ours: &Flag) -> Result<(), Fault> {
    let hid0 = Hid0::from_bits(port.read(Spr::Hid0.register())?);
    port.barrier(Barrier::Complete);
    port.write(
        Spr::Hid0.register(),
        hid0.with_performance_monitor(on).into(),
    )?;
    ours.set(on && (ours.get() || !hid0.performance_monitor()));
    // These parts need six reads for a write to HID0 to take hold.
    for _ in 0..6 {
        port.read(Spr::Hid0.register())?;
    }
    port.barrier(Barrier::Context);
    Ok(())
}
