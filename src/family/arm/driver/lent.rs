//! The counters that a guest has been lent. They have bits of their own in every shared register, so
//! the host's run on.

use super::registers::{self as reg, bits};
use super::{ArmDriver, enable};
use crate::family::arm::select::Select;
use crate::guest::emulation::Loan;
use crate::hal::{Barrier, CounterSet, Fault, Port, Registers};

impl ArmDriver {
    /// Gives each lent counter its start, and the select of the guest's counter that it serves.
    pub fn preload<R: Registers>(
        &self,
        port: &Port<R>,
        loan: &Loan,
        select_of: impl Fn(usize, usize) -> Select,
    ) -> Result<(), Fault> {
        for lent in &loan.counters {
            let select = select_of(lent.guest(), lent.host());
            self.select(port, lent.host(), select.into_bits())?;
            self.set_count(port, lent.host(), lent.start)?;
        }
        port.write(reg::PMOVSCLR, bits(loan.taken()))
    }

    pub fn start_lent<R: Registers>(&self, port: &Port<R>, loan: &Loan) -> Result<(), Fault> {
        port.write(reg::PMINTENSET, bits(loan.armed()))?;
        enable(port, reg::PMCNTENSET, bits(loan.taken()))
    }
}

pub fn stop<R: Registers>(port: &Port<R>, lent: CounterSet) -> Result<(), Fault> {
    enable(port, reg::PMCNTENCLR, bits(lent))?;
    port.write(reg::PMINTENCLR, bits(lent))?;
    port.write(reg::PMOVSCLR, bits(lent))?;
    port.barrier(Barrier::Context);
    Ok(())
}
