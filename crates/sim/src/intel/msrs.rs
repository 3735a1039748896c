//! Which MSRs a part has, and which of their bits are reserved.

use super::{FIXED, IntelPmu};

enum Msr {
    Select(usize),
    /// A write takes 32 bits, and extends their sign.
    NarrowCount(usize),
    Count(usize),
    Extra(usize),
    Capabilities,
    FixedControl,
    Status,
    GlobalControl,
    StatusReset,
    ApicBase,
    ApicEntry,
}

impl IntelPmu {
    fn decode(&self, address: u32) -> Option<Msr> {
        let (chip, from) = (&self.chip, |base: u32| (address - base) as usize);
        let has_aliases = chip.version >= 6;
        let msr = match address {
            0x1b => Msr::ApicBase,
            0x834 if chip.x2apic => Msr::ApicEntry,
            0x345 => Msr::Capabilities,
            // Version 6 has the old addresses for only eight counters.
            0x186..0x18e => Msr::Select(from(0x186)),
            0xc1..0xc9 => Msr::NarrowCount(from(0xc1)),
            0x4c1..0x4c9 if chip.full_width => Msr::Count(from(0x4c1)),
            0x309..0x30d => Msr::Count(FIXED + from(0x309)),
            0x1900..0x1940 if has_aliases && address.is_multiple_of(4) => {
                Msr::Count(from(0x1900) / 4)
            }
            0x1900..0x1940 if has_aliases && address % 4 == 1 => Msr::Select(from(0x1900) / 4),
            0x1980..0x199c if has_aliases && address.is_multiple_of(4) => {
                Msr::Count(FIXED + from(0x1980) / 4)
            }
            _ if chip.version < 2 => return None,
            0x38d => Msr::FixedControl,
            0x38e => Msr::Status,
            0x38f => Msr::GlobalControl,
            0x390 => Msr::StatusReset,
            _ => Msr::Extra(chip.extras.iter().position(|it| it.0 == address)?),
        };
        match msr {
            Msr::Select(it) | Msr::NarrowCount(it) | Msr::Count(it) if !self.has(it) => None,
            _ => Some(msr),
        }
    }

    pub(super) fn read_msr(&self, address: u32) -> Option<u64> {
        Some(match self.decode(address)? {
            Msr::Select(counter) => self.selects[counter],
            Msr::NarrowCount(counter) | Msr::Count(counter) => self.counts[counter].value,
            Msr::Extra(index) => self.extra[index],
            Msr::Capabilities => u64::from(self.chip.full_width) << 13 | self.chip.records.0,
            Msr::FixedControl => self.fixed_control,
            Msr::Status => self.status,
            Msr::GlobalControl => self.global_control,
            Msr::StatusReset => 0,
            Msr::ApicBase => 0xfee0_0800 | u64::from(self.chip.x2apic) << 10,
            Msr::ApicEntry => self.apic_entry,
        })
    }

    pub(super) fn write_msr(&mut self, address: u32, value: u64) -> Option<()> {
        let chip = self.chip;
        let within = |bits: u64| (value & !bits == 0).then_some(value);
        let any_thread = u64::from(chip.has_any_thread());
        match self.decode(address)? {
            Msr::Select(counter) => {
                let wide = if chip.version >= 6 { 0xff10 << 32 } else { 0 };
                self.selects[counter] = within(0xffd7_ffff | any_thread << 21 | wide)?;
            }
            Msr::NarrowCount(counter) => self.counts[counter].set(i64::from(value as i32) as u64),
            Msr::Count(counter) => self.counts[counter].set(within((1 << chip.width) - 1)?),
            Msr::Extra(index) => self.extra[index] = within(chip.extras[index].1)?,
            Msr::FixedControl => {
                let counters = (0..7).filter(|number| chip.fixed >> number & 1 != 0);
                self.fixed_control =
                    within(counters.fold(0, |all, it| all | (0xb | any_thread << 2) << (4 * it)))?;
            }
            Msr::GlobalControl => self.global_control = within(self.present())?,
            Msr::StatusReset => {
                let frozen = if chip.version >= 4 { 3 << 58 } else { 0 };
                self.status &= !within(self.present() | 3 << 62 | frozen)?;
            }
            Msr::ApicEntry => self.apic_entry = within(0x1_07ff)?,
            Msr::Capabilities | Msr::Status | Msr::ApicBase => return None,
        }
        Some(())
    }
}
