//! Instruction-based sampling.

use super::AmdChip;
use super::fields::{FetchControl, OpControl};
use crate::Work;
use crate::work::Context;

pub const FIRST: u32 = 0xc001_1030;
pub const LAST: u32 = 0xc001_103d;
const REGISTERS: usize = (LAST - FIRST + 1) as usize;

// Distances from `FIRST`.
const FETCH_CONTROL: usize = 0;
const FETCH_LINEAR: usize = 1;
const FETCH_PHYSICAL: usize = 2;
const OP_CONTROL: usize = 3;
const OP_RIP: usize = 4;
const OP_DATA3: usize = 7;
const DATA_LINEAR: usize = 8;
const DATA_PHYSICAL: usize = 9;
const CONTROL: usize = 10;
const BRANCH_TARGET: usize = 11;
const FETCH_EXTENSION: usize = 12;
const OP_DATA4: usize = 13;

const LOAD_OR_STORE: u64 = 0b11;
const LOAD: u64 = 1;
const LINEAR_VALID: u64 = 1 << 17;
/// The bits of IbsOpData3 that erratum 718 never clears.
const STICKY: u64 = 1 << 3 | 1 << 6 | 1 << 19;
const OFFSET_VALID: u64 = 1 << 8;

#[derive(Clone)]
pub struct Ibs {
    fetch: FetchControl,
    /// The control register shows this without its low four bits.
    fetches: u64,
    op: OpControl,
    data: [u64; REGISTERS],
    /// What samples put in each register.
    pub results: [u64; REGISTERS],
    seed: u32,
}

impl Ibs {
    pub const NEW: Self = Self {
        fetch: FetchControl::new(),
        fetches: 0,
        op: OpControl::new(),
        data: [0; REGISTERS],
        results: [0; REGISTERS],
        seed: 1,
    };

    pub fn reset(&mut self) {
        *self = Self {
            results: self.results,
            ..Self::NEW
        };
    }

    pub fn read(&self, chip: &AmdChip, index: usize) -> Option<u64> {
        exists(chip, index).then(|| match index {
            FETCH_CONTROL => self.fetch.with_count((self.fetches / 16) as u16).into(),
            OP_CONTROL if chip.ibs_features().current_count() => self.op.into(),
            OP_CONTROL => self.op.with_count(0).into(),
            CONTROL => chip
                .ibs_offset
                .map_or(0, |offset| OFFSET_VALID | u64::from(offset)),
            _ => self.data[index],
        })
    }

    /// Returns whether the write raises a stray interrupt, or `None` for a fault.
    pub fn write(&mut self, chip: &AmdChip, index: usize, value: u64) -> Option<bool> {
        let stopped_abruptly = match index {
            _ if index == CONTROL || !exists(chip, index) => return None,
            FETCH_CONTROL => self.write_fetch(chip, value.into())?,
            OP_CONTROL => self.write_op(chip, value.into())?,
            _ => {
                self.data[index] = value;
                false
            }
        };
        Some(stopped_abruptly && chip.family() == 0x10)
    }

    /// Returns whether it cleared En before MaxCnt.
    fn write_fetch(&mut self, chip: &AmdChip, new: FetchControl) -> Option<bool> {
        if new.reserved() != 0 || (new.zen4() != 0 && !chip.ibs_features().zen4()) {
            return None;
        }
        let old = core::mem::replace(&mut self.fetch, new);
        if !matches!(chip.family(), 0x16 | 0x17) || (new.enable() && !old.enable()) {
            let head_start = if new.randomize() {
                self.random_nibble()
            } else {
                0
            };
            self.fetches = u64::from(new.count()) * 16 + head_start;
        }
        Some(old.enable() && !new.enable() && old.max_count() != 0)
    }

    /// Returns whether it cleared En before MaxCnt.
    fn write_op(&mut self, chip: &AmdChip, new: OpControl) -> Option<bool> {
        let features = chip.ibs_features();
        let reserved = new.reserved_low() != 0
            || new.reserved_high() != 0
            || (new.l3_miss_only() && !features.zen4())
            || (new.count_ops() && !features.count_control())
            || (new.max_count_high() != 0 && !features.wide_count())
            || (new.count() != 0 && !features.current_count());
        if reserved {
            return None;
        }
        let old = core::mem::replace(&mut self.op, new);
        Some(old.enable() && !new.enable() && old.max_count() != 0)
    }

    fn random_nibble(&mut self) -> u64 {
        self.seed = self
            .seed
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        u64::from(self.seed >> 28)
    }

    /// Returns whether either unit took a sample.
    pub fn run(&mut self, chip: &AmdChip, work: Work, context: &Context) -> bool {
        let stuck = self.data[OP_DATA3] & STICKY;
        let sampled = self.run_fetch(work, context) | self.run_op(work, context);
        if chip.family() == 0x15 && chip.model() < 0x20 {
            self.data[OP_DATA3] |= stuck;
        }
        sampled
    }

    fn run_fetch(&mut self, work: Work, context: &Context) -> bool {
        let period = u64::from(self.fetch.max_count()) * 16;
        if !self.fetch.enable() || self.fetch.valid() || period == 0 || work.instructions == 0 {
            return false;
        }
        self.fetches = self.fetches.saturating_add(work.instructions).min(period);
        if self.fetches < period {
            return false;
        }
        let result = self.results[FETCH_CONTROL] & FetchControl::RESULT;
        let control = self.fetch.with_valid(true).into_bits() & !FetchControl::RESULT;
        self.fetch = (control | result).into();
        self.copy_results([FETCH_PHYSICAL, FETCH_EXTENSION]);
        self.data[FETCH_LINEAR] = context.address;
        true
    }

    fn run_op(&mut self, work: Work, context: &Context) -> bool {
        let op = self.op;
        let period = (u64::from(op.max_count_high()) * 0x1_0000 + u64::from(op.max_count())) * 16;
        let events = if op.count_ops() {
            work.instructions
        } else {
            work.cycles
        };
        if !op.enable() || op.valid() || period == 0 || events == 0 {
            return false;
        }
        let count = op.count().saturating_add(events);
        if count < period {
            self.op.set_count(count);
            return false;
        }
        self.op = op.with_count(0).with_valid(true);
        self.copy_results((OP_RIP..=DATA_PHYSICAL).chain([BRANCH_TARGET, OP_DATA4]));
        self.data[OP_RIP] = context.address;
        if let Some(address) = context.data_address {
            self.data[DATA_LINEAR] = address;
            let data3 = &mut self.data[OP_DATA3];
            *data3 |= LINEAR_VALID | if *data3 & LOAD_OR_STORE == 0 { LOAD } else { 0 };
        }
        true
    }

    fn copy_results(&mut self, registers: impl IntoIterator<Item = usize>) {
        for index in registers {
            self.data[index] = self.results[index];
        }
    }
}

fn exists(chip: &AmdChip, index: usize) -> bool {
    let features = chip.ibs_features();
    match index {
        FETCH_CONTROL..=FETCH_PHYSICAL => features.fetch(),
        OP_CONTROL..=DATA_PHYSICAL => features.op(),
        BRANCH_TARGET => features.branch_target(),
        FETCH_EXTENSION => features.fetch_extension(),
        OP_DATA4 => features.op_data4(),
        _ => chip.ibs,
    }
}
