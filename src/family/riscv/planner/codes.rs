//! An event's code and the counters that take it, from a table or from a raw code.

use crate::family::riscv::features::{FIRMWARE, PROGRAMMABLE};
use crate::family::riscv::model::Chip;
use crate::hal::{CounterSet, Identity};
use crate::plan::plan_error::PlanErrorKind::Invalid;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Term;

const NO_EVENT: Refusal = Refusal::new(Invalid, "the code 0 counts nothing");
const TOO_WIDE: Refusal = Refusal::new(Invalid, "the code does not fit this model's event field");
const UNLISTED: Refusal = Refusal::new(Invalid, "this model has no event with this code");
const NOT_PROGRAMMABLE: Refusal = Refusal::new(
    Invalid,
    "a raw code needs a programmable counter, and this hart is not known to have one",
);

/// One row of a table.
#[derive(Clone, Copy)]
pub struct Code {
    /// It is 0 if only counter 0 or 2 counts the event.
    pub code: u32,
    /// The counters that count it, on a hart that has them.
    pub counters: CounterSet,
}

impl Code {
    pub const NONE: Self = Self::among(CounterSet::EMPTY, 0);

    const fn among(counters: CounterSet, code: u32) -> Self {
        Self { code, counters }
    }

    pub const fn any(code: u32) -> Self {
        Self::among(PROGRAMMABLE, code)
    }

    pub const fn on(counter: usize, code: u32) -> Self {
        Self::among(CounterSet::only(counter), code)
    }

    pub const fn firmware(code: u32) -> Self {
        Self::among(FIRMWARE, code)
    }

    /// The same event, which is also what counter 0 or 2 counts.
    pub const fn and_fixed(mut self, counter: usize) -> Self {
        self.counters.0 |= CounterSet::only(counter).0;
        self
    }

    pub fn is_firmware(self) -> bool {
        self.counters == FIRMWARE
    }
}

/// The numbers of one catalog.
#[derive(Clone, Copy)]
pub struct Tables {
    pub chip: Chip,
    pub codes: &'static [Code],
    pub presets: &'static [Term],
}

impl Tables {
    pub fn row(&self, row: usize) -> Result<Code, Refusal> {
        self.codes.get(row).copied().ok_or(Refusal::UNKNOWN_EVENT)
    }

    /// The counters that take a raw code.
    pub fn raw(&self, model: Identity, code: u64) -> Result<CounterSet, Refusal> {
        match self.chip.raw_bits() {
            _ if code == 0 => Err(NO_EVENT),
            _ if (model.counters & PROGRAMMABLE).is_empty() => Err(NOT_PROGRAMMABLE),
            Some(bits) if code.unbounded_shr(bits) != 0 => Err(TOO_WIDE),
            Some(_) => Ok(PROGRAMMABLE),
            None => (self.codes.iter())
                .find(|row| u64::from(row.code) == code && !row.is_firmware())
                .map(|row| row.counters & PROGRAMMABLE)
                .ok_or(UNLISTED),
        }
    }
}
