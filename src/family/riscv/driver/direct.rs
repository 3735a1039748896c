//! Controlling counters by their CSRs: the machine's own, or those delegated to S-mode.

use super::entry::Source;
use super::route::Way;
use super::{RiscvDriver, csr};
use crate::family::riscv::features::{FIXED, PROGRAMMABLE, Scheme};
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::Register::{Csr, CsrPair};
use crate::hal::{CounterSet, Fault, Port, Program, Register, Registers, insist_on_each};

/// Runs `access` with `siselect` naming a delegated counter. The interrupted code may be using it too.
#[inline(always)]
pub fn selecting<R: Registers, T>(
    port: &Port<R>,
    counter: usize,
    access: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, Fault> {
    let before = port.read(Csr(csr::SISELECT))?;
    port.write(Csr(csr::SISELECT), csr::indirect(counter))?;
    let result = access();
    port.write(Csr(csr::SISELECT), before).and(result)
}

impl RiscvDriver {
    #[inline(always)]
    pub(super) fn write_count<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        value: u64,
    ) -> Result<(), Fault> {
        match self.way() {
            Way::Machine => port.write(CsrPair(csr::count(counter)), value),
            _ => selecting(port, counter, || port.write(CsrPair(csr::SIREG), value)),
        }
    }

    /// On RV32 an event register has a high half only where that holds the inhibit bits.
    #[inline(always)]
    pub(super) fn event_register(&self, counter: usize, csr: u16) -> Register {
        match csr::RV32 && !self.wide_events.get().contains(counter) {
            true => Csr(csr),
            false => CsrPair(csr),
        }
    }

    #[inline(never)]
    pub(super) fn write_event<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        value: u64,
    ) -> Result<(), Fault> {
        match self.way() {
            Way::Machine => port.write(self.event_register(counter, csr::event(counter)), value),
            _ => selecting(port, counter, || {
                port.write(self.event_register(counter, csr::SIREG2), value)
            }),
        }
    }

    /// Sets an armed counter of Sscofpmf, and clears the OF bit that keeps it from interrupting.
    #[inline(always)]
    pub(super) fn rearm<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        value: u64,
    ) -> Result<(), Fault> {
        let event = self.entry(counter).value.get();
        match self.way() {
            Way::Machine => {
                port.write(CsrPair(csr::count(counter)), value)?;
                port.write(CsrPair(csr::event(counter)), event)
            }
            _ => selecting(port, counter, || {
                port.write(CsrPair(csr::SIREG), value)?;
                port.write(CsrPair(csr::SIREG2), event)
            }),
        }
    }

    /// Freezes or thaws counters outside a session, on a hart that can.
    pub(super) fn inhibit<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
        on: bool,
    ) -> Result<(), Fault> {
        let counters = counters & self.stoppable.get();
        match self.way() {
            _ if counters.is_empty() => Ok(()),
            Way::Machine => csr::put(port, csr::MCOUNTINHIBIT, counters, on),
            _ => csr::put(port, csr::SCOUNTINHIBIT, counters, on),
        }
    }

    /// The modes to leave out. A kernel in M-mode counts itself by default, and one below it cannot.
    pub(super) fn inhibits(&self, select: Select) -> Inhibits {
        match self.features().machine() {
            true if select.default_levels() => select.inhibits().with_machine(false),
            true => select.inhibits(),
            false => select.inhibits().with_machine(true),
        }
    }

    /// Makes a counter select `code`, in all modes but `inhibits`. Unless it is `armed`, OF is set,
    /// so that it never interrupts.
    pub(super) fn select<R: Registers>(
        &self,
        port: &Port<R>,
        counter: usize,
        (code, inhibits): (u64, Inhibits),
        armed: bool,
    ) -> Result<(), Fault> {
        let (only, programmable) = (CounterSet::only(counter), PROGRAMMABLE.contains(counter));
        if self.features().scheme() == Scheme::Andes
            && self.features().filtering().contains(counter)
        {
            csr::put(port, csr::ANDES_MASK_M, only, inhibits.machine())?;
            csr::put(port, csr::ANDES_MASK_S, only, inhibits.supervisor())?;
            csr::put(port, csr::ANDES_MASK_U, only, inhibits.user())?;
        }
        let mut event = if programmable { code } else { 0 };
        if self.wide_events.get().contains(counter) {
            event |= Select::new().with_inhibits(inhibits).into_bits();
            if programmable && !armed {
                event |= csr::OVERFLOWED;
            }
        } else if !programmable {
            return Ok(());
        }
        self.entry(counter).value.set(event);
        self.write_event(port, counter, event)
    }

    /// Leaves `counters` selecting nothing. QEMU would otherwise go on counting the old event, and
    /// count it on no other counter.
    pub(super) fn deselect<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
    ) -> Result<(), Fault> {
        let disabled = self.enable_vendor_interrupts(port, counters, false);
        disabled.and(insist_on_each(counters.iter(), |counter| {
            self.select(port, counter, (0, Inhibits::new()), true)
        }))
    }

    /// Freezes `counters` and notes them as configured, before a program or a guest selects events.
    pub(super) fn seize<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
    ) -> Result<(), Fault> {
        self.configured.set(self.configured.get() | counters);
        self.borrowed.set(self.borrowed.get() | (counters & FIXED));
        self.inhibit(port, counters, true)
    }

    /// Has reads of `counter` go to the CSR that this mode can reach.
    pub(super) fn read_directly(&self, counter: usize) {
        self.entry(counter).set_source(match self.way() {
            Way::Machine => Source::Machine(counter),
            _ => Source::Shadow(counter),
        });
    }

    /// Sets the counters of `program` up, and gives those that will freeze and take writes.
    pub(super) fn configure_directly<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        self.deselect(port, self.configured.get())?;
        self.configured.set(CounterSet::EMPTY);
        self.seize(port, program.counting)?;
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let (counter, select) = (slot.counter.into(), Select::from_bits(word));
            self.entry(counter).word.set(word);
            self.read_directly(counter);
            let event = (select.code(), self.inhibits(select));
            self.select(port, counter, event, armed.contains(counter))?;
        }
        self.enable_vendor_interrupts(port, armed, true)?;
        Ok(program.counting & self.stoppable.get())
    }
}
