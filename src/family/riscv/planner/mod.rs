//! Resolves events to a code and the modes to leave out, and places them.
//!
//! A claim replaces a model's usual counters and features with the hart's own, so all that is
//! asked of the [`Chip`] here is what no probe can tell.

pub mod codes;
mod controls;
mod decode;
mod modes;
mod period;

use self::codes::Tables;
use super::catalogs;
use super::features::{FIRMWARE, FIXED, Features, PROGRAMMABLE};
use super::model::Chip;
use super::select::Select;
use crate::hal::{CounterSet, Identity, MAX_EVENTS, Program, Range};
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::matcher::{self, Demand};
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::PlanErrorKind::{Conflict, UnknownEvent};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Terms, Unplaced, bits};

const NO_FIRMWARE: Refusal = Refusal::new(
    UnknownEvent,
    "firmware events need a kernel that reaches the counters through the SBI",
);
const SINGLE_USE: Refusal = Refusal::new(
    Conflict,
    "this hart counts an event on only one programmable counter",
);

/// An event that only lacks its counter.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Resolved {
    select: Select,
    legal: CounterSet,
}

/// `Program::words` holds each slot's [`Select`].
pub enum RiscvPlanner {}

impl Planner for RiscvPlanner {
    const NAME: &'static str = "riscv";
    const ID_REGISTER: &'static str = "marchid";
    const LEVELS: Letters = modes::LEVELS;
    const JOINS_HOST_AND_GUEST: bool = false;
    const PRESETS_WIN: bool = true;

    type Tables = Tables;
    type Event = Resolved;

    fn model(id: u8) -> Option<Identity> {
        Chip::from_id(id).map(Chip::identity)
    }

    /// It takes three registers to tell a vendor's harts apart, so this finds only QEMU's.
    fn detect(marchid: u32) -> Option<Identity> {
        Chip::detect(0, marchid.into(), 0).map(Chip::identity)
    }

    fn id(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::name)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::display_name)
    }

    fn counter(model: Identity, number: usize) -> Option<Counter> {
        controls::counter(model, number)
    }

    fn range(model: Identity, number: usize) -> Range {
        Features::of(model).range(number)
    }

    fn catalog(model: Identity) -> Option<(Names, Tables)> {
        let catalog = catalogs::of(Chip::from_id(model.id)?);
        Some((catalog.names, catalog.tables))
    }

    fn preset_tables(model: Identity) -> Option<Tables> {
        Chip::from_id(model.id).map(catalogs::numbers)
    }

    fn glossary(_: Identity) -> Glossary {
        Glossary::of(super::tables::glossary::text())
    }

    #[inline]
    fn lexicon(_: Identity) -> &'static Lexicon {
        lexicon!(super::tables, 0)
    }

    fn pmu(_: Identity, name: &str) -> Option<Terms> {
        name.eq_ignore_ascii_case("cpu")
            .then_some(const { Terms::of(&const { [("event", bits(47, 0))] }, &[]) })
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        tables.chip as u8 == model.id
    }

    fn presets(tables: &Tables, _: Identity) -> &'static [Term] {
        tables.presets
    }

    fn exists(tables: &Tables, model: Identity, row: usize) -> Result<(), Refusal> {
        match tables.row(row)?.is_firmware() && (model.counters & FIRMWARE).is_empty() {
            true => Err(NO_FIRMWARE),
            false => Ok(()),
        }
    }

    fn facts(tables: &Tables, model: Identity, row: usize) -> Facts {
        let facts = tables.row(row).map(|row| Facts {
            code: row.code.into(),
            counters: row.counters & model.counters,
        });
        facts.unwrap_or_default()
    }

    fn code_on(tables: &Tables, _: Identity, row: usize, counter: usize) -> Option<u64> {
        let code = tables.row(row).ok()?.code.into();
        Some(if FIXED.contains(counter) { 0 } else { code })
    }

    #[inline(always)]
    fn counts_fp_instructions(_: Identity) -> bool {
        true
    }

    fn modifiers(tables: &Tables, _: Identity, source: Source) -> Letters {
        match source {
            Source::Row(row) if tables.row(row).is_ok_and(|row| row.is_firmware()) => Letters::NONE,
            _ => modes::modifiers(tables.chip),
        }
    }

    fn resolve(tables: &Tables, model: Identity, item: &Item) -> Result<Resolved, Refusal> {
        let (code, counters) = match item.source {
            Source::Row(row) => tables.row(row).map(|row| (row.code.into(), row.counters))?,
            Source::Raw(code) => (code, tables.raw(model, code)?),
        };
        let (select, legal) = match counters {
            FIRMWARE => (Select::new().with_default_levels(true), FIRMWARE),
            _ => modes::filter(
                tables.chip,
                Features::of(model),
                item,
                counters & model.counters,
            )?,
        };
        let raw = tables.chip == Chip::Sbi && matches!(item.source, Source::Raw(_));
        let select = select.with_code(code).with_raw(raw);
        Ok(Resolved { select, legal })
    }

    fn place(
        _: &Tables,
        model: Identity,
        unplaced: &[Unplaced<Resolved>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        check_room(model.free(), unplaced)?;
        let mut demands = [Demand::default(); MAX_EVENTS];
        let demands = demands.get_mut(..unplaced.len()).ok_or(Refusal::CONFLICT)?;
        for (demand, term) in demands.iter_mut().zip(unplaced) {
            demand.legal = term.event.legal;
        }
        // An event takes its lowest vacant counter, so 0 and 2 are used whenever they serve.
        let counters = matcher::assign(demands, model.free())?;
        let placed = unplaced
            .iter()
            .zip(counters.iter().map(|&it| usize::from(it)));
        for (term, counter) in placed.clone() {
            term.count_on(counter, program);
        }
        for (term, counter) in placed {
            // The core refuses a plan whose counters outnumber the slots.
            let Some(slot) = program.slot_on(counter) else {
                continue;
            };
            let mut select = term.event.select;
            if FIXED.contains(counter) {
                select = select.with_code(0);
            } else if Features::of(model).single_use() && counts_elsewhere(program, slot, select) {
                return Err(SINGLE_USE);
            }
            *program.words.get_mut(slot).ok_or(Refusal::CONFLICT)? = select.into_bits();
        }
        Ok(())
    }

    fn move_to_interrupt(
        model: Identity,
        program: &mut Program,
        slot: usize,
    ) -> Result<Option<usize>, &'static str> {
        period::move_to_interrupt(model, program, slot)
    }

    fn selector(model: Identity, program: &Program, counter: usize) -> Option<u64> {
        controls::selector(model, program, counter).map(Select::into_bits)
    }

    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        controls::register(model, program, word)
    }
}

/// Refuses more events than there are free counters, of the hardware's or of the firmware's.
fn check_room(free: CounterSet, unplaced: &[Unplaced<Resolved>]) -> Result<(), Refusal> {
    let in_firmware = |term: &&Unplaced<Resolved>| { term.event.legal } == FIRMWARE;
    let firmware = unplaced.iter().filter(in_firmware).count();
    let hardware = unplaced.len().saturating_sub(firmware);
    for (unit, needed, free) in [
        ("counters", hardware, free - FIRMWARE),
        ("firmware counters", firmware, free & FIRMWARE),
    ] {
        if needed > free.len() {
            return Err(Refusal::too_many(unit, needed, free.len()));
        }
    }
    Ok(())
}

fn word_of(program: &Program, slot: usize) -> Select {
    Select::from_bits(program.words.get(slot).copied().unwrap_or(0))
}

/// Whether a programmable counter other than that of `slot` has the event of `select`.
fn counts_elsewhere(program: &Program, slot: usize, select: Select) -> bool {
    program.slots().iter().enumerate().any(|(other, it)| {
        let word = word_of(program, other);
        (other != slot && PROGRAMMABLE.contains(it.counter.into()))
            && (word.code(), word.raw()) == (select.code(), select.raw())
    })
}

#[cfg(test)]
mod tests;
