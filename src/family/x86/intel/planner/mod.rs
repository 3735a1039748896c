//! Intel's answers to the neutral planner.
//!
//! The model gives the names and the rules on codes. Counters and features are always the
//! identity's, which a claim takes from CPUID.

mod controls;
mod decode;
mod encode;
pub mod forms;
mod place;
pub mod rules;
#[cfg(test)]
mod tests;

pub use self::forms::Tables;
use self::rules::{ExtraRow, Rules};
use super::features::{FIRST_ID, Features};
use super::model::{self, Layout, Part};
use super::select::Select;
use super::{catalogs, tables};
use crate::family::x86::FILTER_TERMS;
use crate::family::x86::resolved::Resolved;
use crate::hal::{CounterSet, Identity, Program, Range};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, MaskFacts, Planner, Source, Term, Terms, Unplaced, bits};
use crate::plan::words;
use crate::plan::{ControlRegister, Counter, text};

/// CPUID's bit for the architectural event of branch misses.
const BRANCH_MISSES: u16 = 1 << 6;

pub struct IntelPlanner;

/// The model's line in a text that has one for each.
fn line(mut text: &'static str, model: Identity) -> Option<&'static str> {
    let is_end = |byte| byte == b'\n';
    for _ in 0..model::row(model.id) {
        text = text::cut(text, is_end).1.get(1..)?;
    }
    Some(text::cut(text, is_end).0).filter(|line| !line.is_empty())
}

/// The bits that a value may set, if the event in `row` is an offcore one, and otherwise 0.
fn offcore_bits(tables: &Tables, model: Identity, row: usize) -> u64 {
    let rules = Rules::of(model);
    let first = tables.forms(model, row).next();
    match first.and_then(|(_, form)| rules.extra(form.select())) {
        Some(extra) if extra.kind() == ExtraRow::OFFCORE => rules.offcore_bits(),
        _ => 0,
    }
}

impl Planner for IntelPlanner {
    const NAME: &'static str = "intel";
    const ID_REGISTER: &'static str = "intel";
    const LEVELS: Letters = encode::LEVELS;
    /// Some events add the length of a queue in each cycle.
    const MAX_RATE_LOG2: u32 = 8;

    type Tables = Tables;
    type Event = Resolved;

    fn model(row: u8) -> Option<Identity> {
        model::usual(row)
    }

    fn detect(signature: u32) -> Option<Identity> {
        model::detect(signature, 0)
    }

    fn id(model: Identity) -> Option<&'static str> {
        line(tables::models::ids(), model)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        line(tables::models::titles(), model)
    }

    fn is_prefix(model: Identity, prefix: &str) -> bool {
        line(tables::models::prefixes(), model).is_some_and(|own| own.eq_ignore_ascii_case(prefix))
    }

    fn counter(model: Identity, number: usize) -> Option<Counter> {
        controls::counter(model, number)
    }

    fn range(model: Identity, number: usize) -> Range {
        Range {
            min_period: Part::of(model.id).min_period.into(),
            ..Features::of(model).range(number)
        }
    }

    // It is inlined so that the catalog is built where the caller keeps it, without a copy.
    #[inline(always)]
    fn catalog(model: Identity) -> Option<(Names, Tables)> {
        let catalog = catalogs::of(Layout::of(model)?.table);
        Some((catalog.names, catalog.tables))
    }

    fn preset_tables(model: Identity) -> Option<Tables> {
        Layout::of(model).map(|_| catalogs::typed())
    }

    fn glossary(_: Identity) -> Glossary {
        Glossary::of(tables::glossary::text())
    }

    #[inline]
    fn lexicon(_: Identity) -> &'static Lexicon {
        lexicon!(super::tables, FIRST_ID)
    }

    fn pmu(model: Identity, name: &str) -> Option<Terms> {
        // A field of no bits is the value of a second register.
        const FIELDS: &[(&str, u64)] = &[
            ("event", bits(7, 0)),
            ("umask", bits(15, 8) | bits(47, 40)),
            ("any", bits(21, 21)),
            ("eq", bits(36, 36)),
            ("offcore_rsp", 0),
        ];
        // A hybrid part's kinds of core are `cpu_core` and `cpu_atom`, and take different codes.
        let kind = words::nth(Self::id(model).unwrap_or_default(), b'-', 1);
        let is_own = words::after(name, "cpu_").is_some_and(|it| words::same(it, kind));
        (is_own || words::same(name, "cpu")).then_some(Terms::of(FIELDS, FILTER_TERMS))
    }

    fn raw_code(model: Identity, event: &Resolved) -> Option<u64> {
        let event = encode::Encoded::from(*event);
        let select = event
            .select(&Rules::of(model))
            .with_user(false)
            .with_kernel(false);
        event.extra().is_none().then_some(select.into_bits())
    }

    fn is_offcore(model: Identity, code: u64) -> bool {
        let extra = Rules::of(model).extra(Select::from_bits(code));
        code >> 16 == 0 && extra.is_some_and(|it| it.kind() == ExtraRow::OFFCORE)
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        Layout::of(model).is_some_and(|it| tables.table.is_none_or(|table| table == it.table))
    }

    fn presets(tables: &Tables, model: Identity) -> &'static [Term] {
        let own = Layout::of(model).and_then(|it| {
            let first = match tables.table {
                Some(_) => it.first_term.into(),
                None => it.first_typed_term,
            };
            let stands_in = it.has_stand_ins && Features::of(model).absent() & BRANCH_MISSES != 0;
            let skipped = if stands_in { it.terms } else { 0 };
            let terms = tables.presets.get(first.into()..)?.get(skipped.into()..)?;
            terms.get(..it.terms.into())
        });
        own.unwrap_or_default()
    }

    fn row_of(tables: &Tables, model: Identity, term: &Term) -> Result<usize, Refusal> {
        let form = tables.chosen(model, term.row.into(), term.masks)?;
        form.usable(model).map(|_| term.row.into())
    }

    fn exists(tables: &Tables, model: Identity, row: usize) -> Result<(), Refusal> {
        let mut refusal = Refusal::UNKNOWN_EVENT;
        for (_, form) in tables.forms(model, row) {
            match form.usable(model) {
                Ok(_) => return Ok(()),
                Err(cause) => refusal = cause,
            }
        }
        Err(refusal)
    }

    fn facts(tables: &Tables, model: Identity, row: usize) -> Facts {
        let (rules, forms) = (Rules::of(model), tables.forms(model, row));
        let usable = forms
            .clone()
            .filter_map(|(_, form)| form.usable(model).ok());
        let legal = usable.fold(CounterSet::EMPTY, |all, it| all | rules.legal(it));
        let code = match tables.bare(model, row) {
            Some(form) => form.select().into_bits(),
            None => forms
                .map(|(_, form)| form.event())
                .find(|&it| it != 0)
                .unwrap_or(0)
                .into(),
        };
        Facts {
            code,
            counters: legal & model.counters,
        }
    }

    fn mask(tables: &Tables, model: Identity, row: usize, mask: usize) -> Option<MaskFacts> {
        let form = tables.masked(model, row, mask)?;
        form.usable(model).is_ok().then_some(MaskFacts {
            code: form.select().into_bits(),
            default: false,
            exclusive: true,
            group: 0,
        })
    }

    fn takes_numeric_mask(tables: &Tables, model: Identity, row: usize) -> bool {
        tables.sole_code(model, row).is_some()
    }

    #[inline(always)]
    fn has_dotted_masks(_: Identity) -> bool {
        true
    }

    fn lists_mask(tables: &Tables, model: Identity, row: usize, mask: usize) -> bool {
        tables.masked(model, row, mask).is_some()
    }

    fn extra_bits(tables: &Tables, model: Identity, row: usize) -> u64 {
        offcore_bits(tables, model, row)
    }

    fn modifiers(_: &Tables, _: Identity, _: Source) -> Letters {
        encode::MODIFIERS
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

    fn check_period(
        model: Identity,
        program: &Program,
        slot: usize,
        period: u64,
    ) -> Result<(), &'static str> {
        let select = Select::from_bits(program.words.get(slot).copied().unwrap_or(0));
        match model::period_rule(model.id, select) {
            (least, _) if period < least => Err("on this model its period must be 128 or more"),
            (_, step) if period & step.wrapping_sub(1) != 0 => {
                Err("on this model its period must be a multiple of 64")
            }
            _ => Ok(()),
        }
    }

    fn extra_register(
        model: Identity,
        program: &Program,
        counter: usize,
    ) -> Option<ControlRegister> {
        let msr = controls::select_on(program, counter)?.extra_msr();
        controls::register(model, program, controls::extra_number(msr)?)
    }

    fn selector(_: Identity, program: &Program, counter: usize) -> Option<u64> {
        controls::selector(program, counter)
    }

    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        controls::register(model, program, word)
    }
}
