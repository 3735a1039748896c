//! The counters that a guest has been lent, by whichever way the host reaches them.
//!
//! They take the entries that the loaded program leaves, and stay configured as a program's do. One
//! that the firmware refuses, or that the hart cannot set, stands still: a guest's choice of event
//! must not make an entry fail.

use super::entry::Source;
use super::route::Way;
use super::{RiscvDriver, csr, sbi};
use crate::family::riscv::features::{FIXED, Scheme};
use crate::family::riscv::select::Select;
use crate::guest::emulation::Loan;
use crate::hal::{CounterSet, Driver, Fault, Port, Register, Registers};

impl RiscvDriver {
    /// Gives each lent counter its start, and the select of the guest's counter that it serves.
    pub fn preload<R: Registers>(
        &self,
        port: &Port<R>,
        loan: &Loan,
        select_of: impl Fn(usize) -> Select,
    ) -> Result<(), Fault> {
        // These are counters of a program that is not loaded, whose next load must configure them again.
        if !(self.ready.get() & loan.taken()).is_empty() {
            self.vacate(port)?;
        }
        let settable = self.stoppable.get() - self.clock_counter();
        let armed = loan.armed() & self.features().interrupting();
        self.lent.set(CounterSet::EMPTY);
        for lent in &loan.counters {
            let (counter, select) = (lent.host(), select_of(lent.guest()));
            let is_set_up = match self.way() {
                _ if !settable.contains(counter) => false,
                Way::Reads => false,
                Way::Sbi => self.lend_by_firmware(port, counter, select)?,
                Way::Machine | Way::Delegated => {
                    self.lend_directly(port, counter, select, armed.contains(counter))?;
                    self.write_count(port, counter, lent.start)?;
                    true
                }
            };
            if is_set_up {
                self.lent.set(self.lent.get() | CounterSet::only(counter));
            } else {
                self.entry(counter).hold(lent.start);
            }
        }
        Ok(())
    }

    fn lend_directly<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: Select,
        armed: bool,
    ) -> Result<(), Fault> {
        let only = CounterSet::only(counter);
        self.configured.set(self.configured.get() | only);
        self.borrowed.set(self.borrowed.get() | (only & FIXED));
        self.inhibit(port, only, true)?;
        self.entry(counter).set_source(match self.way() {
            Way::Machine => Source::Machine(counter),
            _ => Source::Shadow(counter),
        });
        self.select(port, counter, (select.code(), select.inhibits()), armed)?;
        self.enable_vendor_interrupts(port, only, armed)
    }

    /// Says whether the firmware has given the entry a counter of its own.
    fn lend_by_firmware<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: Select,
    ) -> Result<bool, Fault> {
        let (only, entry) = (CounterSet::only(counter), self.entry(counter));
        if self.configured.get().contains(counter) && entry.word.get() == select.into_bits() {
            return Ok(true);
        }
        self.give_up(port, self.configured.get() & only)?;
        if !self.acquire(port, counter, select.into_bits(), true)? {
            return Ok(false);
        }
        // Firmware can answer with counter 0 or 2 whatever it was asked for, and those may be the host's.
        let others = self.configured.get() - only;
        let is_shared = others.iter().any(|it| self.entry(it).bit() == entry.bit());
        if is_shared {
            self.configured.set(others);
        }
        Ok(!is_shared)
    }

    pub fn start_lent<R: Registers>(&self, port: &Port<R>, loan: &Loan) -> Result<(), Fault> {
        if self.way() != Way::Sbi {
            return self.inhibit(port, self.lent.get(), false);
        }
        let mut lent = loan
            .counters
            .iter()
            .filter(|it| self.lent.get().contains(it.host()));
        lent.try_for_each(|it| sbi::start(port, self.entry(it.host()).bit(), Some(it.start)))
    }

    pub(super) fn take_back<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let lent = self.lent.get();
        if lent.is_empty() {
            return Ok(());
        } else if self.way() == Way::Sbi {
            sbi::stop(
                port,
                lent.iter().fold(0, |set, it| set | self.entry(it).bit()),
            )?;
        } else {
            self.inhibit(port, lent, true)?;
            self.enable_vendor_interrupts(port, lent, false)?;
        }
        self.lent.set(CounterSet::EMPTY);
        self.withdraw_guests_interrupt(port)
    }

    /// Clears the pending bit, which all counters share, unless one of the host's has a claim to it.
    fn withdraw_guests_interrupt<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let is_loaded = self.machine_switch.get() | self.delegated_switch.get() != 0
            || self.firmware_switch.get();
        let armed = if is_loaded {
            self.armed.get()
        } else {
            CounterSet::EMPTY
        };
        let is_hosts = || Ok(!self.overflowed(port, armed)?.is_empty());
        if self.features().scheme() == Scheme::None || !self.is_pending(port)? || is_hosts()? {
            return Ok(());
        }
        self.clear_pending(port)?;
        // The host's counters are running, and one may have wrapped since they were looked at.
        if self.features().scheme() == Scheme::Sscofpmf && is_hosts()? {
            let pending = if self.way() == Way::Machine {
                csr::MIP
            } else {
                csr::SIP
            };
            port.write(Register::CsrSet(pending), Scheme::Sscofpmf.bit().into())?;
        }
        Ok(())
    }
}
