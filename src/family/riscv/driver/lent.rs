//! The counters that a guest has been lent, by whichever way the host reaches them.
//!
//! They take the entries that the loaded program leaves. Over the SBI they stay configured, as a
//! program's do. One that the firmware refuses, or that the hart cannot set, is declined: a guest's
//! choice of event must not make an entry fail.

use super::route::Way;
use super::{RiscvDriver, csr, sbi};
use crate::family::riscv::features::{CYCLE, INSTRET, Scheme};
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
        let unchanged = (loan.counters.iter())
            .filter(|it| self.entry(it.host()).word.get() == select_of(it.guest()).into_bits());
        self.free_idle_counters(port, unchanged.map(|it| it.host()).collect())?;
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
            }
        }
        Ok(())
    }

    /// The counters of `loan` that the last `preload` has not set up.
    #[inline]
    pub fn declined(&self, loan: &Loan) -> CounterSet {
        let counters: CounterSet = loan.counters.iter().map(|lent| lent.host()).collect();
        counters - self.lent.get()
    }

    fn is_loaded(&self) -> bool {
        self.machine_switch.get() | self.delegated_switch.get() != 0 || self.firmware_switch.get()
    }

    /// Undoes the configurations of an unloaded program and of earlier guests, which could hold a
    /// counter or an event that is wanted now. The `unchanged` ones serve again as they are.
    fn free_idle_counters<R: Registers>(
        &self,
        port: &Port<R>,
        unchanged: CounterSet,
    ) -> Result<(), Fault> {
        match self.way() {
            Way::Reads => Ok(()),
            _ if !self.is_loaded() && !self.ready.get().is_empty() => self.vacate(port),
            Way::Sbi => self.give_up(port, self.configured.get() - self.ready.get() - unchanged),
            Way::Machine | Way::Delegated => Ok(()),
        }
    }

    fn lend_directly<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        select: Select,
        armed: bool,
    ) -> Result<(), Fault> {
        let only = CounterSet::only(counter);
        self.seize(port, only)?;
        self.read_directly(counter);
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
        if self.configured.get().contains(counter) {
            return Ok(true);
        }
        // KVM, and OpenSBI without Sscofpmf, answer with counter 0 or 2 whatever they were asked for,
        // and give it the new filter. It may be the host's, or the clock.
        let (chip, code) = (self.chip(), Some(select.code()));
        let fixed = match counter {
            CYCLE | INSTRET => Some(counter),
            _ if self.features().filters() && !self.firmware.is_kvm.get() => None,
            _ if code == chip.cycles_code() => Some(CYCLE),
            _ => (code == chip.instructions_code()).then_some(INSTRET),
        };
        let is_held = |real| {
            self.clock_counter().contains(real)
                || (self.configured.get().iter()).any(|it| self.entry(it).hardware() == Some(real))
        };
        Ok(!fixed.is_some_and(is_held) && self.acquire(port, counter, select.into_bits(), true)?)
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
            self.deselect(port, lent)?;
            self.configured.set(self.configured.get() - lent);
        }
        self.lent.set(CounterSet::EMPTY);
        self.withdraw_guests_interrupt(port)
    }

    /// Clears the pending bit, which all counters share, unless one of the host's has a claim to it.
    fn withdraw_guests_interrupt<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let scheme = self.features().scheme();
        if scheme == Scheme::None || !self.is_pending(port)? {
            return Ok(());
        }
        let armed = self.armed.get().when(self.is_loaded());
        let is_hosts = || Ok(!self.overflowed(port, armed)?.is_empty());
        let withdraw = || {
            if is_hosts()? {
                Ok(())
            } else {
                self.clear_pending(port)
            }
        };
        // One of the host's may wrap between the look and the clearing. Only Sscofpmf's bit can be set again.
        if armed.is_empty() {
            withdraw()
        } else if scheme != Scheme::Sscofpmf {
            self.freeze(port)
                .and_then(|()| withdraw())
                .and(self.thaw(port))
        } else if withdraw().and_then(|()| is_hosts())? {
            let pending = if self.way() == Way::Machine {
                csr::MIP
            } else {
                csr::SIP
            };
            port.write(Register::CsrSet(pending), scheme.bit().into())
        } else {
            Ok(())
        }
    }
}
