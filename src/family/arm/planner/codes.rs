//! An event's code and the counters that take it, from a table or from a raw code.

use crate::family::arm::features::{
    CHAIN, CPU_CYCLES, CYCLE, EVENT_COUNTERS, Features, INST_RETIRED, INSTRUCTION, is_undeclared,
};
use crate::family::arm::model::Chip;
use crate::family::arm::tables::presets::ARMV8_FALLBACKS;
use crate::hal::{CounterSet, Identity};
use crate::plan::plan_error::PlanErrorKind::{Invalid, Revision};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Term;

const UNDECLARED: Refusal = Refusal::new(
    Revision,
    "this core does not declare the event, so it would count nothing",
);
const TOO_WIDE: Refusal = Refusal::new(Invalid, "the code does not fit this model's event field");
const CHAINED: Refusal = Refusal::new(
    Revision,
    "CHAIN counts only the wraps of the counter below it, and counts have 64 bits without it",
);

/// One row of a catalog.
#[derive(Clone, Copy)]
pub struct Code {
    code: u16,
    /// A bit for each of the catalog's tables that has it.
    tables: u16,
}

impl Code {
    pub const fn new(code: u16, tables: u16) -> Self {
        Self { code, tables }
    }
}

/// The numbers of one model's catalog.
#[derive(Clone, Copy)]
pub struct Tables {
    pub chip: Chip,
    /// The model's bit in [`Code::tables`].
    pub table: u16,
    pub codes: &'static [Code],
    pub presets: &'static [Term],
}

impl Tables {
    /// The code in `row`, if the model's table has it.
    pub fn code(&self, row: usize) -> Result<u16, Refusal> {
        let own = self.codes.get(row).filter(|it| it.tables & self.table != 0);
        own.map(|it| it.code).ok_or(Refusal::UNKNOWN_EVENT)
    }

    /// The code in `row` and its counters, if this very core can count it.
    pub fn declared(&self, model: &Identity, row: usize) -> Result<(u16, CounterSet), Refusal> {
        let code = self.code(row)?;
        // The counters of cycles and instructions work whatever PMCEID says.
        let own = dedicated(code) & model.counters;
        match is_undeclared(&model.undeclared, code) || code > highest_code(model) {
            false => Ok((code, own | EVENT_COUNTERS)),
            true if own.is_empty() => Err(UNDECLARED),
            true => Ok((code, own)),
        }
    }

    /// The row of `term`, or of its preset's stand-in where the core lacks that.
    pub fn row_of(&self, model: &Identity, term: &Term) -> Result<usize, Refusal> {
        let row = term.row.into();
        let Err(refusal) = self.declared(model, row) else {
            return Ok(row);
        };
        let fallback = ARMV8_FALLBACKS.iter().find(|it| it.preset == term.preset);
        let row = fallback
            .filter(|_| self.chip == Chip::Armv8)
            .ok_or(refusal)?
            .row
            .into();
        self.declared(model, row).map(|_| row)
    }
}

/// A raw code with its counters. It need not be declared.
pub fn raw(model: &Identity, code: u64) -> Result<(u16, CounterSet), Refusal> {
    match code as u16 {
        _ if code > highest_code(model).into() => Err(TOO_WIDE),
        CHAIN => Err(CHAINED),
        code => Ok((code, dedicated(code) | EVENT_COUNTERS)),
    }
}

/// All the bits of the event field.
pub fn highest_code(model: &Identity) -> u16 {
    match Features::from_bits(model.features).wide_codes() {
        true => u16::MAX,
        false => 0x3ff,
    }
}

/// The counter that counts only this event, if there is one.
fn dedicated(code: u16) -> CounterSet {
    match code {
        CPU_CYCLES => CounterSet::only(CYCLE),
        INST_RETIRED => CounterSet::only(INSTRUCTION),
        _ => CounterSet::EMPTY,
    }
}
