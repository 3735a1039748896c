//! Resolves events to a code and a filter, and places them.
//!
//! A claim replaces a model's usual counters and features with the core's own, so all that is
//! asked of the [`Chip`] here is what no register tells.

pub mod codes;
mod controls;
mod decode;
mod place;

use self::codes::Tables;
use super::catalogs;
use super::features::{Features, INSTRUCTION};
use super::model::{self, Chip};
use super::select::Select;
use crate::hal::{CounterSet, Identity, Program, Range};
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::metrics::Variant;
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Terms, Unplaced, bits};
use crate::plan::words;

const LEVELS: Letters = Letters::of("ukh");

/// An event that only lacks its counter.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Resolved {
    select: Select,
    legal: CounterSet,
}

/// `Program::words` holds each slot's [`Select`].
pub enum ArmPlanner {}

impl Planner for ArmPlanner {
    const NAME: &'static str = "arm";
    const ID_REGISTER: &'static str = "midr";
    const LEVELS: Letters = LEVELS;

    type Tables = Tables;
    type Event = Resolved;

    fn model(id: u8) -> Option<Identity> {
        Chip::from_id(id).map(Chip::identity)
    }

    fn detect(midr: u32) -> Option<Identity> {
        Some(model::detect(midr))
    }

    fn id(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::name)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::display_name)
    }

    fn is_prefix(model: Identity, prefix: &str) -> bool {
        let own = Chip::from_id(model.id).and_then(Chip::prefix);
        own.is_some_and(|own| own.eq_ignore_ascii_case(prefix))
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
        Chip::from_id(model.id).map(catalogs::of_presets)
    }

    fn glossary(_: Identity) -> Glossary {
        Glossary::of(super::tables::glossary::text())
    }

    #[inline]
    fn lexicon(_: Identity) -> &'static Lexicon {
        lexicon!(super::tables, 0)
    }

    fn variant(model: Identity) -> Variant {
        let slots = Features::of(model).slots();
        // A model that was chosen by name has neither a revision nor slots, and stands for a mended core.
        let early = Self::overcounts_slots(model) && (model.revision, slots) != (0, 0);
        Variant { early, slots }
    }

    /// Linux names the PMU after the core, as in `armv8_pmuv3_0` and `armv9_neoverse_v2`.
    fn pmu(model: Identity, name: &str) -> Option<Terms> {
        let core = words::after(name, "armv8_").or(words::after(name, "armv9_"));
        let is_own = |core| {
            words::after(core, "pmuv3").is_some()
                || words::is_spelt(Self::id(model).unwrap_or_default(), core)
        };
        (words::same(name, "cpu") || core.is_some_and(is_own))
            .then_some(const { Terms::of(&const { [("event", bits(15, 0))] }, &[]) })
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        tables.chip as u8 == model.id
    }

    fn presets(tables: &Tables, _: Identity) -> &'static [Term] {
        tables.presets
    }

    fn row_of(tables: &Tables, model: Identity, term: &Term) -> Result<usize, Refusal> {
        tables.row_of(&model, term)
    }

    fn exists(tables: &Tables, model: Identity, row: usize) -> Result<(), Refusal> {
        tables.declared(&model, row).map(drop)
    }

    fn facts(tables: &Tables, model: Identity, row: usize) -> Facts {
        let facts = tables.declared(&model, row).map(|(code, counters)| Facts {
            code: code.into(),
            counters: counters & model.counters,
        });
        facts.unwrap_or_default()
    }

    fn code_on(tables: &Tables, _: Identity, row: usize, counter: usize) -> Option<u64> {
        let code = tables.code(row).ok()?.into();
        Some(if counter < INSTRUCTION { code } else { 0 })
    }

    /// The Neoverse N2 was mended in r0p3.
    #[inline(always)]
    fn overcounts_slots(model: Identity) -> bool {
        model.id == Chip::NeoverseN2 as u8 && model.revision < 0x03
    }

    fn modifiers(_: &Tables, _: Identity, _: Source) -> Letters {
        LEVELS
    }

    fn resolve(tables: &Tables, model: Identity, item: &Item) -> Result<Resolved, Refusal> {
        let (code, legal) = match item.source {
            Source::Row(row) => tables.declared(&model, row)?,
            Source::Raw(code) => codes::raw(&model, code)?,
        };
        let is_default = item.modifiers.named.is_empty() && item.default_levels.is_none();
        let own = Letters::H.when(is_default && Features::of(model).hypervisor());
        let levels = item.levels(LEVELS) | own;
        let select = Select::new()
            .with_code(code)
            .with_not_user(!levels.contains(Letters::U))
            .with_not_kernel(!levels.contains(Letters::K))
            .with_hypervisor(levels.contains(Letters::H))
            .with_default_levels(is_default)
            .with_raw(matches!(item.source, Source::Raw(_)));
        Ok(Resolved { select, legal })
    }

    fn place(
        tables: &Tables,
        model: Identity,
        unplaced: &[Unplaced<Resolved>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        place::place(model.free(), tables.chip.is_threaded(), unplaced, program)
    }

    fn selector(_: Identity, program: &Program, counter: usize) -> Option<u64> {
        controls::selector(program, counter)
    }

    fn register(_: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        controls::register(program, word)
    }
}

#[cfg(test)]
mod tests;
