//! AMD's answers to the neutral planner.

pub mod constraints;
mod decode;
mod encode;
mod place;
mod terms;

use super::counters::{self, Unit};
use super::cpuid::Signature;
use super::events::Tables;
use super::model::Id;
use super::registers::PerfEvtSel;
use super::{catalogs, raw};
use crate::family::x86::resolved::Resolved;
use crate::hal::{CounterSet, Identity, Program, Range};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, MaskFacts, Planner, Source, Term, Terms, Unplaced};
use crate::plan::{ControlRegister, Counter};

pub struct AmdPlanner;

/// The model's id, unless it is a CPU that no table describes, such as Intel's.
fn known(model: Identity) -> Option<Id> {
    (model.id != Identity::UNKNOWN.id).then(|| Id::of(model))
}

fn unit_of(tables: &Tables, row: usize) -> Unit {
    tables
        .events
        .get(row)
        .map_or(Unit::Core, |event| event.unit)
}

impl Planner for AmdPlanner {
    const NAME: &'static str = "amd";
    const ID_REGISTER: &'static str = "cpuid";
    const LEVELS: Letters = encode::LEVELS;
    /// A merged pair takes eight bits in a cycle.
    const MAX_RATE_LOG2: u32 = 8;

    type Tables = Tables;
    type Event = Resolved;

    fn model(id: u8) -> Option<Identity> {
        Id::KNOWN.get(usize::from(id)).map(|id| id.identity())
    }

    fn detect(signature: u32) -> Option<Identity> {
        // What a newer part has, only its own CPUID can tell.
        let model = Signature::from_bits(signature).identity();
        model.filter(|&model| Id::of(model) != Id::Newer)
    }

    fn id(model: Identity) -> Option<&'static str> {
        known(model).map(Id::name)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        known(model).map(Id::title)
    }

    fn is_prefix(model: Identity, prefix: &str) -> bool {
        Id::of(model).has_prefix(prefix)
    }

    fn counter(model: Identity, number: usize) -> Option<Counter> {
        counters::describe(model, number)
    }

    fn range(_: Identity, _: usize) -> Range {
        super::driver::RANGE
    }

    // It is inlined so that the catalog is built where the caller keeps it, without a copy.
    #[inline(always)]
    fn catalog(model: Identity) -> Option<(Names, Tables)> {
        let catalog = catalogs::of(known(model)?);
        Some((catalog.names, catalog.tables))
    }

    #[inline]
    fn preset_tables(model: Identity) -> Option<Tables> {
        known(model).map(catalogs::typed)
    }

    fn glossary(_: Identity) -> Glossary {
        Glossary::of(super::tables::glossary::text())
    }

    #[inline]
    fn lexicon(_: Identity) -> &'static Lexicon {
        lexicon!(super::tables, 0)
    }

    fn pmu(model: Identity, name: &str) -> Option<Terms> {
        terms::of(Id::of(model), name)
    }

    fn raw_code(model: Identity, event: &Resolved) -> Option<u64> {
        let encode::Encoded { selector, unit } = (*event).into();
        let is_counter = !matches!(unit, Unit::IbsFetch | Unit::IbsOp);
        is_counter.then(|| raw::code(Id::of(model), unit, PerfEvtSel::from_bits(selector)))
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        known(model).is_some_and(|id| tables.describes(id))
    }

    fn presets(tables: &Tables, _: Identity) -> &'static [Term] {
        tables.presets
    }

    #[inline]
    fn exists(tables: &Tables, model: Identity, row: usize) -> Result<(), Refusal> {
        tables.event(Id::of(model), row).map(drop)
    }

    fn facts(tables: &Tables, model: Identity, row: usize) -> Facts {
        let Some(event) = tables.events.get(row) else {
            return Facts::default();
        };
        let select = PerfEvtSel::new().with_event(event.code);
        let demand = constraints::demand(model, event.unit, select);
        let counters: CounterSet = demand.legal & model.counters;
        Facts {
            code: event.code.into(),
            counters,
        }
    }

    fn mask(tables: &Tables, model: Identity, row: usize, mask: usize) -> Option<MaskFacts> {
        let event = *tables.events.get(row)?;
        let facts = tables.mask(Id::of(model), event, mask)?;
        Some(MaskFacts {
            code: encode::mask_bits(event.unit, facts.code),
            ..facts
        })
    }

    fn takes_numeric_mask(tables: &Tables, _: Identity, row: usize) -> bool {
        !matches!(unit_of(tables, row), Unit::IbsFetch | Unit::IbsOp)
    }

    fn modifiers(tables: &Tables, model: Identity, source: Source) -> Letters {
        let unit = match source {
            Source::Row(row) => unit_of(tables, row),
            Source::Raw(code) => raw::unit(model, code),
        };
        encode::modifiers(model, unit)
    }

    fn resolve(tables: &Tables, model: Identity, item: &Item) -> Result<Resolved, Refusal> {
        encode::encode(tables, model, item).map(Resolved::from)
    }

    fn place(
        _: &Tables,
        model: Identity,
        unplaced: &[Unplaced<Resolved>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        place::place(model, unplaced, program)
    }

    fn selector(_: Identity, program: &Program, counter: usize) -> Option<u64> {
        program.words.get(counter).copied()
    }

    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        let value = program
            .words
            .get(word)
            .filter(|_| program.occupied.contains(word));
        Some(ControlRegister {
            value: *value?,
            name: counters::control_name(word)?,
            address: counters::describe(model, word)?.control?,
            width: 64,
        })
    }
}
