//! What an overflow's interrupt leaves to be undone: the APIC's masked entry, and frozen branch
//! records.

use super::IntelDriver;
use super::registers::{self as reg, GLOBAL_STATUS, STATUS_RESET};
use crate::family::x86::intel::model::Ack;
use crate::hal::{Driver, Fault, Port, Registers};

impl IntelDriver {
    /// Undoes what an interrupt has frozen besides the counts.
    #[inline]
    pub(super) fn thaw_records<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.has_global()
            && let notices @ 1.. = port.read(GLOBAL_STATUS)? & reg::NOTICES
        {
            port.write(STATUS_RESET, notices)?;
        }
        match self.records.are_running() && self.features().version() < 4 {
            true => self.records.switch(port, true),
            false => Ok(()),
        }
    }

    /// Unmasks the APIC's entry, if this is the moment at which the model wants that.
    #[inline(always)]
    pub(super) fn unmask_at<R: Registers>(&self, port: &Port<R>, moment: Ack) -> Result<(), Fault> {
        match self.may_interrupt.get() && self.quirks().ack == moment {
            true => self.rearm.unmask(port),
            false => Ok(()),
        }
    }

    /// Ends the hook, and says whether an overflow may have lost its interrupt. A model that unmasks
    /// before the thaw does so here too, if the interrupt had nothing to serve.
    #[inline(always)]
    pub(super) fn finish_interrupt<R: Registers>(
        &self,
        port: &Port<R>,
        served: bool,
    ) -> Result<bool, Fault> {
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
}
