//! Resolves events to their code on each counter, and places them.

pub mod codes;
mod decode;

use self::codes::{CODE_TOO_WIDE, Codes, Tables};
use super::catalogs;
use super::model::{self, Chip};
use super::registers::{self, Layout, MAX_PAIRS, Modes, RM_CONTROL, RM7000_COUNT, RM9000_COUNTS};
use crate::hal::{Identity, Program, Range};
use crate::plan::Model;
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::matcher::{self, Demand};
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Terms, Unplaced};

/// An event that only lacks its counter.
#[derive(Clone, Copy)]
pub struct Resolved {
    codes: Codes,
    modes: Modes,
}

/// `Program::words` holds each counter's selector, under its number.
pub enum MipsPlanner {}

impl Planner for MipsPlanner {
    const NAME: &'static str = "mips";
    const ID_REGISTER: &'static str = "prid";
    const LEVELS: Letters = Letters::of("ukse");

    type Tables = Tables;
    type Event = Resolved;

    fn model(id: u8) -> Option<Identity> {
        Some(Chip::from_id(id)?.model().identity)
    }

    fn detect(prid: u32) -> Option<Identity> {
        Some(Model::from_prid(prid).ok()?.identity)
    }

    fn id(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::name)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::display_name)
    }

    fn is_prefix(model: Identity, prefix: &str) -> bool {
        Chip::from_id(model.id) == Some(Chip::M74K) && prefix.eq_ignore_ascii_case("mips_74k")
    }

    fn counter(model: Identity, number: usize) -> Option<Counter> {
        let pair = model::pair(model, number);
        let (control, count) = match Chip::from_id(model.id)? {
            Chip::Rm7000 => (RM_CONTROL, RM7000_COUNT),
            Chip::Rm9000 => (RM_CONTROL, RM9000_COUNTS),
            _ => (registers::control(pair), registers::count(pair)),
        };
        Some(Counter {
            number,
            name: "0123".get(number..=number)?,
            width: 32,
            control: Some(control),
            count: Some(count),
            rdpmc: None,
            interrupts: true,
        })
    }

    fn range(_: Identity, _: usize) -> Range {
        super::driver::RANGE
    }

    #[inline]
    fn catalog(model: Identity) -> Option<(Names, Tables)> {
        let catalog = catalogs::of(Chip::from_id(model.id)?);
        Some((catalog.names, catalog.tables))
    }

    #[inline]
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

    fn pmu(model: Identity, name: &str) -> Option<Terms> {
        let by_parity = Chip::from_id(model.id).is_some_and(codes::takes_parity);
        name.eq_ignore_ascii_case("cpu").then_some(Terms {
            base: if by_parity { codes::PERFS } else { 0 },
            ..Terms::NONE
        })
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        tables.models.unbounded_shr(model.id.into()) & 1 != 0
    }

    fn presets(tables: &Tables, _: Identity) -> &'static [Term] {
        tables.presets
    }

    fn exists(tables: &Tables, _: Identity, row: usize) -> Result<(), Refusal> {
        tables.row(row).map(drop)
    }

    fn facts(tables: &Tables, model: Identity, row: usize) -> Facts {
        let facts = tables.row(row).map(|codes| Facts {
            code: (0..MAX_PAIRS).find_map(|n| codes.on(n)).unwrap_or(0).into(),
            counters: codes.legal() & model.counters,
        });
        facts.unwrap_or_default()
    }

    fn code_on(tables: &Tables, _: Identity, row: usize, counter: usize) -> Option<u64> {
        tables.row(row).ok()?.on(counter).map(u64::from)
    }

    #[inline(always)]
    fn counts_fp_instructions(_: Identity) -> bool {
        true
    }

    fn modifiers(_: &Tables, model: Identity, _: Source) -> Letters {
        Chip::from_id(model.id).map_or(Letters::NONE, Chip::levels)
    }

    fn resolve(tables: &Tables, model: Identity, item: &Item) -> Result<Resolved, Refusal> {
        let chip = Chip::from_id(model.id).ok_or(Refusal::UNKNOWN_EVENT)?;
        Ok(Resolved {
            codes: match item.source {
                Source::Row(row) => tables.row(row)?,
                Source::Raw(code) => tables.raw(chip, code)?,
            },
            modes: item.levels(Self::LEVELS).into(),
        })
    }

    fn place(
        _: &Tables,
        model: Identity,
        unplaced: &[Unplaced<Resolved>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        let chip = Chip::from_id(model.id).ok_or(Refusal::UNKNOWN_EVENT)?;
        let free = model.free();
        let mut demands = [Demand::default(); MAX_PAIRS];
        let demands = (demands.get_mut(..unplaced.len()))
            .filter(|demands| demands.len() <= free.len())
            .ok_or(Refusal::too_many("counters", unplaced.len(), free.len()))?;
        for (demand, term) in demands.iter_mut().zip(unplaced) {
            demand.legal = term.event.codes.legal();
        }
        let counters = matcher::assign(demands, free)?;

        for (term, counter) in unplaced.iter().zip(counters.map(usize::from)) {
            let Resolved { codes, modes } = term.event;
            let code = codes.on(counter).ok_or(Refusal::CONFLICT)?;
            let selector = chip.layout().selector(counter, code, modes);
            let word = program.words.get_mut(counter).ok_or(Refusal::CONFLICT)?;
            *word = selector.ok_or(CODE_TOO_WIDE)?.into();
            term.count_on(counter, program);
        }
        Ok(())
    }

    fn selector(_: Identity, program: &Program, counter: usize) -> Option<u64> {
        program.words.get(counter).copied()
    }

    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        let (name, value) = if Chip::from_id(model.id)?.layout() == Layout::Rm {
            let [first, second, ..] = program.words;
            (word == 0).then_some(("PerfControl", first | second))?
        } else {
            let name = match word {
                _ if !program.counting.contains(word) => return None,
                0 => "PerfCtl0",
                1 => "PerfCtl1",
                2 => "PerfCtl2",
                _ => "PerfCtl3",
            };
            (name, *program.words.get(word)?)
        };
        Some(ControlRegister {
            name,
            address: Self::counter(model, word)?.control?,
            width: 32,
            value,
        })
    }
}
