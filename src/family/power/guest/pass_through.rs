//! Handing the whole monitor to a guest while it runs.

#![allow(unsafe_code)]

use super::sprs::{self, GuestSprs, SavedSpr};
use super::{Ppc64, swap};
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::family::power::model::Features;
use crate::family::power::registers::Spr;
use crate::family::{Family, Native};
use crate::guest::{Snapshot, SnapshotError};
use crate::hal::{CounterSet, Fault, Identity, Registers};
use crate::plan::Model;

/// The saved monitor of a virtual CPU that owns the hardware while it runs.
///
/// The guest's accesses do not trap and its interrupts go straight to it, so it costs nothing
/// between exits, and no [`Policy`](crate::guest::Policy) applies. Each entry sets MMCR0\[FCH\],
/// which keeps the hypervisor out of the guest's counts and samples.
#[derive(Clone, Debug)]
pub struct PassThrough<F: Family = Native> {
    model: Model<F>,
    sprs: GuestSprs,
    running: bool,
}

impl<F: Ppc64> PassThrough<F> {
    /// A monitor just out of reset. `model` must be the host's.
    pub const fn new(model: Model<F>) -> Self {
        Self {
            model,
            sprs: GuestSprs::FROZEN,
            running: false,
        }
    }

    /// The model that it was made with.
    pub const fn model(&self) -> Model<F> {
        self.model
    }

    /// Suspends the host's counters, loads the guest's and sets the monitor's bit in HFSCR
    /// until the exit. Call it last before the entry.
    ///
    /// # Errors
    ///
    /// The counters are not claimed, are another model's or are suspended; the caller is not in
    /// hypervisor state; or this is a POWER5++ or POWER6. After an error, the guest must not run
    /// with access to the counters.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns `cpu`. The hypervisor must keep its own interrupts off from
    /// now until it has called [`exit`](Self::exit) with the same `cpu`.
    pub unsafe fn enter<R: Registers<Family = F>>(&mut self, cpu: &PerCpu<R>) -> Result<(), Error> {
        if self.running {
            return Err(Error::GuestRunning);
        }
        let needs_all = |host: Identity| match host {
            _ if host.id != self.model.identity.id => Err(Error::WrongModel),
            _ if !Features::of(host).hypervisor() => Err(Error::NoGuestMode),
            _ if !sprs::chip(host).limited().is_empty() => Err(Error::CannotPassThrough),
            _ => Ok(true),
        };
        // SAFETY: the caller's promise, passed on.
        let host = unsafe { cpu.lend(CounterSet::EMPTY, needs_all) }?.ok_or(Error::NotClaimed)?;
        self.running = true;
        self.restore(cpu, host.model).map_err(|fault| {
            self.running = false;
            // The first error is the one that explains the others.
            let _ = swap::freeze(cpu.port());
            // SAFETY: as above.
            let _ = unsafe { cpu.take_back() };
            fault.into()
        })
    }

    fn restore<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        host: Identity,
    ) -> Result<(), Fault> {
        let (port, chip) = (cpu.port(), sprs::chip(host));
        // Left to the hardware, the alert would come now, and sample the hypervisor.
        self.sprs.alert_if_due(chip);
        let mmcr0 = self.sprs.mmcr0().with_fch(true);
        cpu.driver().set_facility(port, true)?;
        if mmcr0.pmao() && Features::of(host).silent_alert() {
            swap::provoke_alert(port, chip)?;
        }
        swap::load(port, chip, &self.sprs)?;
        port.write(Spr::CtrlWrite.register(), self.sprs[SavedSpr::Ctrl])?;
        swap::thaw(port, mmcr0, self.sprs[SavedSpr::Mmcra].into())
    }

    /// Saves the guest's counters, with any alert that it has yet to take, and resumes the
    /// host's. Call it first after the exit.
    ///
    /// # Errors
    ///
    /// The guest was not entered, or a register access faulted. The guest is out all the same.
    ///
    /// # Safety
    ///
    /// `cpu` is the one that was entered, and this runs on it, with interrupts still off.
    pub unsafe fn exit<R: Registers<Family = F>>(&mut self, cpu: &PerCpu<R>) -> Result<(), Error> {
        if !self.running {
            return Err(Error::GuestNotRunning);
        }
        let chip = sprs::chip(self.model.identity);
        let saved = swap::save(cpu.port(), chip).map(|mut sprs| {
            // A guest that clears FCH can have the first instructions of the exit sampled.
            if sprs.sampled_hypervisor(chip).unwrap_or(!sprs.mmcr0().fch()) {
                sprs.forget_sample();
            }
            // An alert between the read of MMCR0 and the freeze shows only in its PMC.
            sprs.alert_if_due(chip);
            self.sprs = sprs;
        });
        self.running = false;
        // SAFETY: the caller's promise, and `running` showed that the counters were lent.
        let returned = unsafe { cpu.take_back() };
        saved.map_err(Error::from).and(returned)
    }

    /// Whether the guest left with an alert that it has yet to take. The next entry raises it
    /// again, so this only tells you to wake a guest that is idle.
    pub fn interrupt_asserted(&self) -> bool {
        self.sprs.mmcr0().pmao()
    }

    /// Puts the registers back as at power-on, and withdraws the interrupt.
    ///
    /// # Errors
    ///
    /// The guest is running.
    pub fn reset(&mut self) -> Result<(), Error> {
        if self.running {
            return Err(Error::GuestRunning);
        }
        self.sprs = GuestSprs::FROZEN;
        Ok(())
    }

    /// The registers as the guest left them.
    ///
    /// # Errors
    ///
    /// The guest is running.
    pub fn save(&self) -> Result<Snapshot, SnapshotError> {
        if self.running {
            return Err(SnapshotError::GuestRunning);
        }
        let shape = sprs::shape(self.model.identity, true);
        Ok(Snapshot::new(&shape, &self.sprs.0, false))
    }

    /// Takes on the state that [`save`](Self::save) gave, on this host or another.
    ///
    /// # Errors
    ///
    /// The bytes are damaged, cut or another model's, or the guest is running.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        if self.running {
            return Err(SnapshotError::GuestRunning);
        }
        let model = self.model.identity;
        let (words, pending) = Snapshot::parse(&sprs::shape(model, true), bytes)?;
        let sprs = GuestSprs::cut_to(sprs::chip(model), &words);
        if sprs.0 != words || pending {
            return Err(SnapshotError::Damaged);
        }
        self.sprs = sprs;
        Ok(())
    }
}
