//! The overflow interrupt, by Sscofpmf and by T-Head's and Andes's older schemes.
//!
//! Which counter has overflowed is told by its value, and not by a status CSR, since those are masked
//! by the level above in ways that differ between the schemes, QEMU and KVM.

use super::route::Way;
use super::{RiscvDriver, csr};
use crate::family::riscv::features::Scheme;
use crate::hal::Register::{Csr, CsrClear, CsrSet};
use crate::hal::{CounterSet, Fault, Port, Registers};

impl Scheme {
    /// Its bit in the CSRs that enable interrupts and hold them pending.
    pub(super) const fn bit(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Sscofpmf => 1 << 13,
            Self::THead => 1 << 17,
            Self::Andes => 1 << 18,
        }
    }

    /// Whether M-mode hands its interrupt to S-mode, which makes the enable bit writable there.
    pub(super) fn reaches_supervisor<R: Registers>(self, port: &Port<R>) -> Result<bool, Fault> {
        let enable = if self == Self::Andes {
            csr::ANDES_SLIE
        } else {
            csr::SIE
        };
        let bit = self.bit().into();
        let Some(before) = csr::probe(port, enable, false) else {
            return Ok(false);
        };
        port.write(CsrSet(enable), bit)?;
        let after = port.read(Csr(enable));
        port.write(CsrClear(enable), bit & !before)?;
        Ok(after? & bit != 0)
    }
}

impl RiscvDriver {
    #[inline(always)]
    pub(super) fn is_pending<R: Registers>(&self, port: &Port<R>) -> Result<bool, Fault> {
        let bit = self.interrupt_bit.get();
        let pending = match self.way() {
            Way::Machine => port.read(Csr(csr::MIP))?,
            _ if bit == Scheme::Andes.bit() => port.read(Csr(csr::ANDES_SLIP))?,
            _ => port.read(Csr(csr::SIP))?,
        };
        Ok(pending as u32 & bit != 0)
    }

    /// Withdraws the interrupt. Over the SBI this must come before the start, which clears a counter's
    /// status only while nothing is pending.
    #[inline(always)]
    pub(super) fn clear_pending<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let bit = self.interrupt_bit.get();
        if bit != Scheme::Sscofpmf.bit() {
            return self.clear_vendor_interrupt(port);
        }
        match self.way() {
            Way::Machine => port.write(CsrClear(csr::MIP), bit.into()),
            _ => port.write(CsrClear(csr::SIP), bit.into()),
        }
    }

    /// T-Head's interrupt is a level, which lasts while an enabled counter's status is set. Below
    /// M-mode, the firmware's stop disables the counter.
    #[cold]
    #[inline(never)]
    fn clear_vendor_interrupt<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let (ours, bit) = (self.configured.get(), self.interrupt_bit.get().into());
        match (self.features().scheme(), self.way()) {
            (Scheme::THead, Way::Machine) => {
                csr::put(port, csr::THEAD_STATUS, ours, false)?;
                port.write(CsrClear(csr::MIP), bit)
            }
            (Scheme::Andes, Way::Machine) => {
                csr::put(port, csr::ANDES_STATUS, ours, false)?;
                port.write(CsrClear(csr::MIP), bit)
            }
            (Scheme::THead, _) => port.write(CsrClear(csr::SIP), bit),
            (Scheme::Andes, _) => port.write(CsrClear(csr::ANDES_SLIP), bit),
            _ => Ok(()),
        }
    }

    /// The vendors' schemes have an enable bit for each counter, which only M-mode reaches.
    pub(super) fn enable_vendor_interrupts<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
        on: bool,
    ) -> Result<(), Fault> {
        match self.features().scheme() {
            Scheme::THead => {
                csr::put(port, csr::THEAD_STATUS, counters, false)?;
                csr::put(port, csr::THEAD_ENABLE, counters, on)
            }
            Scheme::Andes => {
                csr::put(port, csr::ANDES_STATUS, counters, false)?;
                csr::put(port, csr::ANDES_ENABLE, counters, on)
            }
            _ => Ok(()),
        }
    }

    /// Clears OF on every armed counter, after an interrupt that none of their values explains.
    #[cold]
    #[inline(never)]
    pub(super) fn clear_every_status<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        (self.rearmed.get().iter()).try_for_each(|counter| {
            self.write_event(port, counter, self.entry(counter).value.get())
        })
    }
}
