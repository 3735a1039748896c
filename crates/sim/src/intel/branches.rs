//! The last branch records.

use super::IntelPmu;
use crate::{IntelSim, Level};

/// The architectural records have no format number.
pub const ARCHITECTURAL: u64 = 0x3f;

const FROZEN: u64 = 1 << 58;
const FREEZE_AT_OVERFLOW: u64 = 1 << 11;

#[derive(Clone)]
pub struct Records {
    /// The source, target and info of each.
    entries: [[u64; 3]; 32],
    newest: u64,
    debug_control: u64,
    filter: u64,
    control: u64,
}

impl Records {
    /// What reset leaves in them is unknown.
    pub const NEW: Self = Self {
        entries: [[0xbad; 3]; 32],
        newest: 0,
        debug_control: 0,
        filter: 0,
        control: 0,
    };
}

impl IntelSim {
    /// Records a taken branch at the current level, if the last branch records are on for it.
    /// `cycles` is recorded as the time since the branch before, but no time passes.
    pub fn branch(&self, from: u64, to: u64, mispredicted: bool, cycles: u16) {
        let cpu = &mut *self.cpu();
        let (pmu, user) = (&mut cpu.pmu, cpu.context.level == Level::User);
        let (records, (format, depth)) = (&mut pmu.records, pmu.chip.records);
        let (wrong, cycles) = (u64::from(mispredicted) << 63, u64::from(cycles));
        let is_recording = match format {
            ARCHITECTURAL => {
                records.control & 1 != 0 && records.control >> (1 + u32::from(user)) & 1 != 0
            }
            _ => records.debug_control & 1 != 0 && records.filter >> u32::from(user) & 1 == 0,
        };
        if !is_recording || pmu.status & FROZEN != 0 {
            return;
        }
        if format == ARCHITECTURAL {
            records.entries.rotate_right(1);
        } else {
            records.newest = (records.newest + 1) % u64::from(depth);
        }
        records.entries[records.newest as usize] = match format {
            3 => [from & u64::MAX >> 1 | wrong, to, 0],
            4 => [from & u64::MAX >> 3 | wrong, to, 0],
            6 => [
                from & u64::MAX >> 1 | wrong,
                to & u64::MAX >> 16 | cycles << 48,
                0,
            ],
            ARCHITECTURAL => [from, to, wrong | 1 << 60 | cycles],
            _ => [from, to, wrong | cycles],
        };
    }
}

impl IntelPmu {
    /// What an overflow's interrupt does to them.
    pub(super) fn freeze_records(&mut self) {
        if self.records.debug_control & FREEZE_AT_OVERFLOW != 0 {
            match self.chip.version {
                4.. => self.status |= FROZEN,
                _ => self.records.debug_control &= !1,
            }
        }
    }

    /// The record at `address`, and which of its words that is.
    fn record_at(&self, address: u32) -> Option<(usize, usize)> {
        let (format, depth) = self.chip.records;
        let bases: &[u32] = match (format, depth) {
            (ARCHITECTURAL, _) => &[0x1500, 0x1600, 0x1200],
            (_, ..16) => &[0x40, 0x60],
            (5 | 7, _) => &[0x680, 0x6c0, 0xdc0],
            _ => &[0x680, 0x6c0],
        };
        let word = bases
            .iter()
            .position(|&base| (base..base + depth).contains(&address))?;
        Some(((address - bases[word]) as usize, word))
    }

    pub(super) fn read_record(&self, address: u32) -> Option<u64> {
        let (records, (format, depth)) = (&self.records, self.chip.records);
        Some(match (address, format) {
            (0x1d9, _) => records.debug_control,
            (0x1c8, 3..=7) => records.filter,
            (0x1c9, 1..=7) => records.newest,
            (0x14ce, ARCHITECTURAL) => records.control,
            (0x14cf, ARCHITECTURAL) => depth.into(),
            _ => self
                .record_at(address)
                .map(|(index, word)| records.entries[index][word])?,
        })
    }

    pub(super) fn write_record(&mut self, address: u32, value: u64) -> Option<()> {
        self.read_record(address)?;
        let within = |bits: u64| (value & !bits == 0).then_some(value);
        match address {
            0x1d9 => self.records.debug_control = within(1 | FREEZE_AT_OVERFLOW | 1 << 14)?,
            0x1c8 => self.records.filter = within(0x1ff)?,
            0x14ce => self.records.control = within(0x7f_0007)?,
            0x14cf if value == self.chip.records.1.into() => self.records.entries = [[0; 3]; 32],
            _ => self
                .record_at(address)
                .map(|(index, word)| self.records.entries[index][word] = value)?,
        }
        Some(())
    }
}
