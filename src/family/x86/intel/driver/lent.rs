//! The counters that a guest has been lent. The host's run on, so their bits in the shared registers
//! are read and written back.

use super::IntelDriver;
use super::registers::{self as reg, FIXED_CONTROL, GLOBAL_CONTROL, STATUS_RESET, bits};
use crate::family::x86::intel::features::{FIXED, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::guest::emulation::Loan;
use crate::hal::{CounterSet, Fault, Port, Register, Registers};

fn replace<R: Registers>(
    port: &Port<R>,
    register: Register,
    old: u64,
    new: u64,
) -> Result<(), Fault> {
    port.write(register, port.read(register)? & !old | new)
}

impl IntelDriver {
    /// Gives each lent counter its start, and the select of the guest's counter that it serves. From
    /// version 2 they then wait only for the global control.
    pub fn preload<R: Registers>(
        &self,
        port: &Port<R>,
        loan: &Loan,
        select_of: impl Fn(usize) -> Select,
    ) -> Result<(), Fault> {
        // As in `load`, an interrupt that nobody expected may have left the APIC's entry masked.
        if loan.interrupts && !self.may_interrupt.get() {
            self.rearm.unmask_if_reachable(port)?;
            self.may_interrupt.set(true);
        }
        let (features, mut fixed) = (self.features(), 0);
        for lent in &loan.counters {
            let (home, select) = (lent.host(), select_of(lent.guest()));
            port.write(reg::count(features, home), lent.start)?;
            if let Some(kept) = self.selects.get(home) {
                kept.set(select.into_bits());
                self.select(port, home, select.with_enable(self.has_global()))?;
            } else {
                fixed |= reg::fixed_field(home, select);
            }
        }
        match fixed {
            0 => Ok(()),
            _ => replace(port, FIXED_CONTROL, reg::fixed_fields(loan.taken()), fixed),
        }
    }

    pub fn start_lent<R: Registers>(&self, port: &Port<R>, lent: CounterSet) -> Result<(), Fault> {
        match self.has_global() {
            true => replace(port, GLOBAL_CONTROL, 0, bits(lent)),
            false => (lent.iter())
                .try_for_each(|it| self.select(port, it, self.loaded_select(it).with_enable(true))),
        }
    }

    pub(super) fn take_back<R: Registers>(
        &self,
        port: &Port<R>,
        lent: CounterSet,
    ) -> Result<(), Fault> {
        if self.has_global() {
            replace(port, GLOBAL_CONTROL, bits(lent), 0)?;
            port.write(STATUS_RESET, bits(lent))?;
        }
        if !(lent & FIXED).is_empty() {
            replace(port, FIXED_CONTROL, reg::fixed_fields(lent), 0)?;
        }
        (lent & GENERAL)
            .iter()
            .try_for_each(|it| self.select(port, it, Select::new()))
    }
}
