//! Switching the monitor on and off, and proving that it counts.

use super::{Monitor, settle};
use crate::family::power::model::Chip;
use crate::family::power::registers::{Ctrl, Hfscr, Hid0, Mmcr0, Mmcr1Selectors, Mmcra, Spr, pmc};
use crate::hal::{Barrier, Fault, Port, Registers};

/// The counter that the probe uses, because every model can count cycles on it.
const PMC6: usize = 5;

/// The selectors of `PM_CYC`, for the models on which PMC6 has one.
const POWER4_CYCLES: u8 = 0x7;
const PPC970_CYCLES: u8 = 0xf;

impl Monitor {
    /// Leaves the counters frozen, with nothing selected, and able to count.
    #[inline]
    pub(super) fn set_up<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.make_idle(port)?;
        settle(port);
        if self.features().hypervisor() {
            if self.since(Chip::Power8) {
                port.write(Spr::Mmcrc.register(), 0)?;
            }
            if self.is(Chip::Power8) {
                port.write(Spr::Mmcrh.register(), 0)?;
            }
            // Where there is a hypervisor below the kernel, HID0 is its business.
            if !self.since(Chip::Power5) && !swap_hid0(port, true)? {
                self.set_hid0.set(true);
            }
        }
        if self.is(Chip::Power8) {
            port.write(Spr::Mmcrs.register(), 0)?;
        }
        if !swap_run_latch(port, true)? {
            self.set_run_latch.set(true);
        }
        let mmcra = const { Mmcra::new() }.with_bhrb_disable(self.since(Chip::Power10));
        self.write_controls(port, 0, mmcra, 0, 0)
    }

    /// Puts back what `set_up` changed outside the monitor.
    #[inline]
    pub(super) fn tear_down<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.set_run_latch.get() {
            self.set_run_latch.set(false);
            swap_run_latch(port, false)?;
        }
        if self.set_hid0.get() {
            self.set_hid0.set(false);
            swap_hid0(port, false)?;
        }
        Ok(())
    }

    /// Decides whether a guest reaches the monitor or traps to the hypervisor, until `restore`.
    pub(in crate::family::power) fn set_facility<R: Registers>(
        &self,
        port: &Port<R>,
        open: bool,
    ) -> Result<(), Fault> {
        if self.since(Chip::Power8) && self.features().hypervisor() {
            self.found_facility.set(swap_facility(port, open)?);
            self.set_facility.set(self.found_facility.get() != open);
        }
        Ok(())
    }

    /// Left open, the host's monitor would be within reach of the next guest that is not given
    /// one. Left shut, the host's own user mode could not read it.
    #[inline]
    pub(super) fn restore_facility<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.set_facility.get() {
            swap_facility(port, self.found_facility.get())?;
            self.set_facility.set(false);
        }
        Ok(())
    }

    /// Whether cycles are counted. It compares two readings, as a limited PMC6 cannot be cleared.
    #[inline]
    pub(super) fn probe<R: Registers>(&self, port: &Port<R>) -> Result<bool, Fault> {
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

/// Sets the run latch to `run`, and returns what it was.
#[inline]
fn swap_run_latch<R: Registers>(port: &Port<R>, run: bool) -> Result<bool, Fault> {
    let ctrl = Ctrl::from_bits(port.read(Spr::CtrlRead.register())?);
    port.write(Spr::CtrlWrite.register(), ctrl.with_run(run).into())?;
    Ok(ctrl.run())
}

/// Sets the monitor's bit in HFSCR to `open`, and returns what it was.
fn swap_facility<R: Registers>(port: &Port<R>, open: bool) -> Result<bool, Fault> {
    let hfscr = Hfscr::from_bits(port.read(Spr::Hfscr.register())?);
    let wanted = hfscr.with_performance_monitor(open);
    port.write(Spr::Hfscr.register(), wanted.into())?;
    Ok(hfscr.performance_monitor())
}

/// Switches the monitor of a POWER4 or 970 on or off, and returns whether it was on.
#[cold]
fn swap_hid0<R: Registers>(port: &Port<R>, on: bool) -> Result<bool, Fault> {
    let hid0 = Hid0::from_bits(port.read(Spr::Hid0.register())?);
    port.barrier(Barrier::Complete);
    port.write(
        Spr::Hid0.register(),
        hid0.with_performance_monitor(on).into(),
    )?;
    // These parts need six reads for a write to HID0 to take hold.
    for _ in 0..6 {
        port.read(Spr::Hid0.register())?;
    }
    port.barrier(Barrier::Context);
    Ok(hid0.performance_monitor())
}
