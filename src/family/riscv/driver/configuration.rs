//! Setting a program's events up and undoing that, by whichever way reaches the counters.

use super::RiscvDriver;
use super::route::Way;
use crate::family::riscv::features::{FIRMWARE, Scheme};
use crate::hal::{CounterSet, DriverError, Fault, Port, Program, Registers, insist};

const NOT_PRIVATE: &str =
    "its counter cannot be set, so user mode would not read the task's own count";

impl RiscvDriver {
    /// Sets up a program that is not the one that ran last.
    #[cold]
    #[inline(never)]
    pub(super) fn configure<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        armed: CounterSet,
        user_reads: bool,
    ) -> Result<(), DriverError> {
        self.ready.set(CounterSet::EMPTY);
        let (way, scheme) = (self.way(), self.features().scheme());
        let writable = match way {
            Way::Machine | Way::Delegated => self.configure_directly(port, program, armed)?,
            Way::Sbi => self.configure_by_firmware(port, program, armed, user_reads)?,
            Way::Reads => self.configure_reads(program).map(|()| CounterSet::EMPTY)?,
        };
        if let Some(counter) = (program.counting - writable).first().filter(|_| user_reads) {
            return Err(DriverError::CannotCount {
                event: program.event_on(counter),
                reason: NOT_PRIVATE,
            });
        }
        self.writable.set(writable);
        self.armed.set(armed);
        self.rearmed
            .set(armed.when(way != Way::Sbi && scheme == Scheme::Sscofpmf));
        self.user_reads.set(user_reads);
        self.ready.set(program.counting);
        Ok(())
    }

    /// Undoes every configuration. Nothing is loaded.
    pub(super) fn vacate<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.ready.set(CounterSet::EMPTY);
        let vacated = match self.way() {
            Way::Machine | Way::Delegated => self.deselect(port, self.configured.get()),
            Way::Sbi => self.vacate_firmware(port),
            Way::Reads => Ok(()),
        };
        self.configured.set(CounterSet::EMPTY);
        vacated
    }

    /// The part of an unload that only the SBI, interrupts and user reads need.
    #[inline(never)]
    pub(super) fn tidy<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.needs_tidying.set(false);
        if self.firmware_switch.get() {
            self.firmware_switch.set(false);
            self.forget_values();
        }
        let mut result = Ok(());
        if !self.armed.get().is_empty() {
            result = insist(|| self.clear_pending(port));
        }
        if self.user_reads.get() {
            result = result.and(self.user.show(port, self.ready.get() - FIRMWARE, false));
        }
        result
    }
}
