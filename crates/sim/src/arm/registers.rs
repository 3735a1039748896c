//! Which system registers a core has, which level may reach them, and what a write does.

use barepmu::Register;

use super::{ArmPmu, CYCLE, INSTRUCTION, LONG_EVENTS, present};

/// op1, CRn, CRm and op2.
type Fields = (u16, u16, u16, u16);

pub fn fields(register: Register) -> Option<Fields> {
    match register {
        Register::System(it) if it >> 14 == 3 => {
            Some((it >> 11 & 7, it >> 7 & 15, it >> 3 & 15, it & 7))
        }
        _ => None,
    }
}

/// What a register belongs to, by the counter's bit.
#[derive(Clone, Copy)]
enum Own {
    Count(usize),
    Type(usize),
}

impl ArmPmu {
    fn own(&self, fields: Fields) -> Option<Own> {
        let number = usize::from(fields.2 % 4 * 8 + fields.3);
        let own = match fields {
            (3, 14, 8..=11, _) if number < CYCLE => Own::Count(number),
            (3, 14, 12..=15, _) => Own::Type(number),
            (3, 9, 13, 0) => Own::Count(CYCLE),
            (3, 9, 4, 0) => Own::Count(INSTRUCTION),
            (3, 9, 6, 0) => Own::Type(INSTRUCTION),
            _ => return None,
        };
        let (Own::Count(bit) | Own::Type(bit)) = own;
        (present(&self.chip) >> bit & 1 != 0).then_some(own)
    }

    fn user_may_read(&self, bit: usize) -> bool {
        let allows = |bit: u32| self.user_enable >> bit & 1 != 0;
        match bit {
            _ if allows(4) => self.user_counters >> bit & 1 != 0,
            INSTRUCTION => false,
            CYCLE => allows(0) || allows(2),
            _ => allows(0) || allows(3),
        }
    }

    pub(super) fn read_system(&self, fields: Fields, level: u64) -> Option<u64> {
        let chip = &self.chip;
        match (fields, self.own(fields)) {
            ((3, 14, 0, 0), _) => return Some(1_000_000_000),
            (_, Some(Own::Count(bit))) if level == 0 && self.user_may_read(bit) => {}
            _ if level == 0 => return None,
            _ => {}
        }
        Some(match fields {
            (0, 0, 0, 0) => chip.midr.into(),
            (0, 0, 5, 0) => chip.version << 8 | 6,
            (0, 0, 5, 1) => u64::from(chip.instruction_counter) << 36,
            (0, 4, 2, 2) => level << 2,
            (4, 1, 1, 1) if level >= 2 => self.debug[0],
            (6, 1, 3, 1) if level == 3 => self.debug[1],
            _ if chip.version == 0 => return None,
            (3, 9, 12, 0) => self.control | (chip.counters as u64) << 11,
            (3, 9, 12, 1 | 2) => self.enabled,
            (3, 9, 12, 3) | (3, 9, 14, 3) => self.flags,
            (3, 9, 12, 5) => self.selected,
            (3, 9, 12, 6 | 7) => chip.declared[usize::from(fields.3 - 6)],
            (3, 9, 14, 0) => self.user_enable,
            (0, 9, 14, 1 | 2) => self.interrupting,
            (0, 9, 14, 4) if chip.version >= 9 => self.user_counters,
            (0, 9, 14, 6) if chip.version >= 5 => 8,
            _ => match self.own(fields)? {
                Own::Count(bit) => self.counts[bit].value,
                Own::Type(bit) => self.types[bit],
            },
        })
    }

    /// Writes a register that may be read.
    pub(super) fn write_system(&mut self, fields: Fields, value: u64) -> Option<()> {
        let (counters, version) = (value & present(&self.chip), self.chip.version);
        match fields {
            (4, 1, 1, 1) => self.debug[0] = value,
            (6, 1, 3, 1) => self.debug[1] = value,
            (3, 9, 12, 0) => {
                self.control = value & (0x79 | if version >= 6 { LONG_EVENTS } else { 0 });
                for (bit, count) in self.counts.iter_mut().enumerate() {
                    if bit < CYCLE && value & 2 != 0 || bit == CYCLE && value & 4 != 0 {
                        count.set(0);
                    }
                }
            }
            (3, 9, 12, 1) => self.enabled |= counters,
            (3, 9, 12, 2) => self.enabled &= !counters,
            (3, 9, 14, 3) => self.flags |= counters,
            (3, 9, 12, 3) => self.flags &= !counters,
            (3, 9, 12, 5) => self.selected = value & 31,
            (3, 9, 14, 0) => self.user_enable = value & if version >= 9 { 0x3f } else { 0xf },
            (0, 9, 14, 1) => self.interrupting |= counters,
            (0, 9, 14, 2) => self.interrupting &= !counters,
            (0, 9, 14, 4) => self.user_counters = counters,
            _ => match self.own(fields)? {
                Own::Count(bit) => self.counts[bit].set(value),
                Own::Type(bit) => {
                    self.types[bit] = value
                        & if version >= 4 {
                            0xfd00_ffff
                        } else {
                            0xfc00_03ff
                        }
                }
            },
        }
        Some(())
    }
}
