//! Which CSRs a hart has, which mode may reach them, and which of their bits are writable.

use barepmu::Register;

use super::chip::{Firmware, Overflow};
use super::{CODE, DELEGATE, INHIBITS, OF, RiscvPmu, interrupt_of};
use crate::Level;
use crate::work::Context;

/// Bits 62 to 58.
const ALL_INHIBITS: u64 = 0x1f << 58;

pub fn number(register: Register) -> Option<u16> {
    match register {
        Register::Ticks => Some(0xc01),
        Register::Csr(csr)
        | Register::CsrPair(csr)
        | Register::CsrSet(csr)
        | Register::CsrClear(csr)
        | Register::Probed { csr, .. } => Some(csr),
        _ => None,
    }
}

/// The counter whose event register this is. `mcyclecfg` stands where counter 1's would.
fn counter_of_event(csr: u16) -> usize {
    if csr == 0x321 {
        0
    } else {
        usize::from(csr % 32)
    }
}

impl RiscvPmu {
    /// A missing counter reads zero, except under QEMU.
    fn is_decoded(&self, counter: usize) -> bool {
        counter != 1 && (self.has(counter) || !self.chip.emulated)
    }

    fn has_event(&self, counter: usize) -> bool {
        self.is_decoded(counter) && (counter > 2 || self.chip.delegation)
    }

    fn delegated(&self) -> Option<u32> {
        (self.menvcfg & DELEGATE != 0).then_some(self.machine_enable & self.present())
    }

    /// The delegated counter that `siselect` names.
    fn indirect(&self) -> Option<usize> {
        let counter = self.siselect.checked_sub(0x40).filter(|&it| it < 32)?;
        (self.delegated()? >> counter & 1 != 0).then_some(counter as usize)
    }

    pub(super) fn read_csr(&self, csr: u16, context: &Context) -> Option<u64> {
        // Bits 9 and 8 of a CSR's number are the least mode that may reach it.
        let (mode, readable) = match context.level {
            Level::Hypervisor => (3, u32::MAX),
            Level::User => (0, self.machine_enable & self.supervisor_enable),
            _ if self.chip.firmware == Some(Firmware::Kvm) => (1, self.firmware.asked | 1 << 1),
            _ => (1, self.machine_enable),
        };
        let needs = csr >> 8 & 3;
        if needs > mode || needs == 1 && !self.chip.supervisor {
            return None;
        }
        let (chip, counter) = (&self.chip, usize::from(csr % 32));
        let indirect_allowed = chip.delegation && (mode == 3 || self.mstateen0 & DELEGATE != 0);
        let (thead, andes) = (
            chip.overflow == Overflow::THead,
            chip.overflow == Overflow::Andes,
        );
        Some(match csr {
            0xc00..=0xc1f if readable >> counter & 1 == 0 => return None,
            0xc01 if chip.time || chip.firmware.is_some() => context.ticks,
            0xb00..=0xb1f | 0xc00..=0xc1f if self.is_decoded(counter) => self.counts[counter].value,
            0x320 if chip.inhibit => self.inhibited.into(),
            0x321..=0x33f if self.has_event(counter_of_event(csr)) => {
                self.events[counter_of_event(csr)]
            }
            0x300 => 0,
            0x303 if chip.supervisor => self.delegated_interrupts,
            0x306 if chip.supervisor => self.machine_enable.into(),
            0x30a if chip.delegation => self.menvcfg,
            0x30c if chip.delegation => self.mstateen0,
            0x344 => self.mip(),
            0xf11..=0xf13 => chip.ids[usize::from(csr - 0xf11)],

            0x104 | 0x144 if andes => 0,
            0x104 => self.supervisor_interrupts,
            0x144 => self.mip() & self.delegated_interrupts,
            0x106 => self.supervisor_enable.into(),
            0x120 => (self.inhibited & self.delegated()?).into(),
            0x150 if indirect_allowed => self.siselect,
            0x151 if indirect_allowed => self.counts[self.indirect()?].value,
            0x152 if indirect_allowed => self.events[self.indirect()?] & !INHIBITS[0],
            0xda0 if chip.overflow == Overflow::Sscofpmf => {
                let overflowed = (3..32).filter(|&it| self.events[it] & OF != 0);
                overflowed.fold(0, |set, it| set | 1 << it) & u64::from(readable)
            }

            0x7ca if thead => self.vendor_enable.into(),
            0x7cb if thead => self.vendor_status.into(),
            0x7cf if andes => self.vendor_enable.into(),
            0x7d1..=0x7d3 if andes => self.masks[usize::from(csr - 0x7d1)].into(),
            0x7d4 if andes => self.vendor_status.into(),
            0x9c4 if andes => self.supervisor_interrupts,
            0x9c5 if andes => self.mip() & self.delegated_interrupts,
            0xfc2 if andes => 1 << 15,
            _ => return None,
        })
    }

    /// Keeps the bits that the counter's event register has.
    pub(super) fn set_event(&mut self, counter: usize, value: u64) {
        let bits = match counter {
            _ if !self.has(counter) => 0,
            0 | 2 => ALL_INHIBITS,
            _ if self.chip.overflow == Overflow::Sscofpmf => OF | ALL_INHIBITS | CODE,
            _ => CODE,
        };
        self.events[counter] = value & bits;
    }

    /// Writes a CSR that `level` may read.
    pub(super) fn write_csr(&mut self, csr: u16, value: u64) -> Option<()> {
        let (counters, interrupt) = (
            value as u32 & self.present(),
            interrupt_of(self.chip.overflow),
        );
        let andes = self.chip.overflow == Overflow::Andes;
        match csr {
            0xb00..=0xb1f if self.has(usize::from(csr % 32)) => {
                self.counts[usize::from(csr % 32)].set(value)
            }
            0xb00..=0xb1f | 0x300 => {}
            0x320 => self.inhibited = counters,
            0x321..=0x33f => self.set_event(counter_of_event(csr), value),
            0x303 if andes => {}
            0x303 => self.delegated_interrupts = value & interrupt,
            0x306 => self.machine_enable = value as u32,
            0x30a => self.menvcfg = value,
            0x30c => self.mstateen0 = value,
            // Software may also raise Sscofpmf's interrupt.
            0x344 if self.chip.overflow == Overflow::Sscofpmf => {
                self.pending = value & interrupt_of(Overflow::Sscofpmf)
            }
            0x344 => self.pending &= value,

            0x104 | 0x144 if andes => {}
            0x104 | 0x9c4 => self.supervisor_interrupts = value & self.delegated_interrupts,
            0x144 if self.chip.overflow == Overflow::Sscofpmf => {
                self.pending = self.pending & !self.delegated_interrupts
                    | value & self.delegated_interrupts & interrupt_of(Overflow::Sscofpmf)
            }
            0x144 | 0x9c5 => self.pending &= value | !self.delegated_interrupts,
            0x106 => self.supervisor_enable = value as u32,
            0x120 => {
                self.inhibited =
                    self.inhibited & !self.delegated()? | counters & self.delegated()?
            }
            0x150 => self.siselect = value,
            0x151 => self.counts[self.indirect()?].set(value),
            0x152 => {
                let counter = self.indirect()?;
                self.set_event(
                    counter,
                    value & !INHIBITS[0] | self.events[counter] & INHIBITS[0],
                );
            }

            0x7ca | 0x7cf => self.vendor_enable = counters,
            0x7cb | 0x7d4 => self.vendor_status = counters,
            0x7d1..=0x7d3 => self.masks[usize::from(csr - 0x7d1)] = counters,
            _ => return None,
        }
        Some(())
    }
}
