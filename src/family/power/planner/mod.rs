//! The POWER planner.

mod code;
mod coded;
mod decode;
mod grouped;
mod terms;

pub use code::Code;

use super::catalogs;
use super::model::{self, Chip, Features};
use super::registers::{self, Mmcr0Selectors, Mmcr1, Mmcr1Selectors, PMC_BITS, Spr, word};
use super::tables::{Events, Tables};
use crate::hal::{CounterSet, Identity, Program, Range};
use crate::plan::description::Glossary;
use crate::plan::lexicon::{Lexicon, lexicon};
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Terms, Unplaced};
use crate::plan::{ControlRegister, Counter};

const LEVELS: Letters = Letters::of("ukh");

const BLOCKED: Refusal = Refusal::new(
    PlanErrorKind::Revision,
    "this revision of POWER9 must not count it",
);

pub struct PowerPlanner;

/// An event, and where it is to count.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Resolved {
    /// Its code, or up to POWER7 its index among the model's events.
    key: u64,
    levels: Letters,
    /// Its levels were left to a default that has the kernel, whichever state that runs in.
    follows_kernel: bool,
}

impl Resolved {
    fn lacks(&self, level: Letters) -> bool {
        !self.levels.contains(level)
    }
}

impl Planner for PowerPlanner {
    const NAME: &'static str = "power";
    const ID_REGISTER: &'static str = "pvr";
    const LEVELS: Letters = LEVELS;
    const LEVELS_ONLY: bool = true;

    type Tables = Tables;
    type Event = Resolved;

    fn model(id: u8) -> Option<Identity> {
        Chip::from_id(id).map(Chip::identity)
    }

    fn detect(pvr: u32) -> Option<Identity> {
        model::detect(pvr).ok()
    }

    fn id(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::name)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        Chip::from_id(model.id).map(Chip::display_name)
    }

    fn is_prefix(model: Identity, prefix: &str) -> bool {
        let is_plus = matches!(
            Chip::from_id(model.id),
            Some(Chip::Power5Plus | Chip::Power5PlusPlus)
        );
        is_plus && prefix.eq_ignore_ascii_case("power5p")
    }

    fn counter(model: Identity, number: usize) -> Option<Counter> {
        let chip = Chip::from_id(model.id)?;
        let control = match number {
            0 | 1 if chip.has_eight_pmcs() => Some(Spr::Mmcr0),
            _ if chip.is_fixed(number) => None,
            _ => Some(Spr::Mmcr1),
        };
        Some(Counter {
            number,
            name: "12345678".get(number..)?.get(..1)?,
            width: PMC_BITS,
            control: control.map(Spr::register),
            count: Some(registers::pmc(number)),
            rdpmc: None,
            interrupts: !chip.limited().contains(number),
        })
    }

    fn range(_: Identity, _: usize) -> Range {
        super::driver::RANGE
    }

    // The linker keeps all that an object's table of contents names. The three methods that name
    // tables are inlined, so that only a kernel that calls one links those tables.
    #[inline]
    fn catalog(model: Identity) -> Option<(Names, Tables)> {
        let catalog = catalogs::of(Chip::from_id(model.id)?);
        Some((catalog.names, catalog.tables))
    }

    #[inline]
    fn preset_tables(model: Identity) -> Option<Tables> {
        Chip::from_id(model.id).map(catalogs::for_presets)
    }

    #[inline]
    fn glossary(_: Identity) -> Glossary {
        Glossary {
            text: super::tables::glossary::text(),
            prefix: "PM_",
            commas: true,
        }
    }

    #[inline]
    fn lexicon(_: Identity) -> &'static Lexicon {
        lexicon!(super::tables, 0)
    }

    #[inline]
    fn pmu(model: Identity, name: &str) -> Option<Terms> {
        name.eq_ignore_ascii_case("cpu")
            .then(|| terms::of(Chip::from_id(model.id)))
    }

    fn raw_code(model: Identity, event: &Resolved) -> Option<u64> {
        (model.id >= Chip::Power8 as u8).then_some(event.key)
    }

    fn describes(tables: &Tables, model: Identity) -> bool {
        match Chip::from_id(model.id) {
            Some(Chip::Power5PlusPlus) => tables.chip == Chip::Power5Plus,
            chip => chip == Some(tables.chip),
        }
    }

    fn presets(tables: &Tables, _: Identity) -> &'static [Term] {
        tables.presets
    }

    fn exists(tables: &Tables, model: Identity, row: usize) -> Result<(), Refusal> {
        match tables.events {
            Events::Grouped(groups) => groups.index(row).map(drop).ok_or(Refusal::UNKNOWN_EVENT),
            Events::Coded(codes) => {
                let code = codes.codes.get(row).ok_or(Refusal::UNKNOWN_EVENT)?;
                refuse_blocked(Code::from_bits(*code), tables.chip, model)
            }
        }
    }

    fn facts(tables: &Tables, _: Identity, row: usize) -> Facts {
        let facts = match tables.events {
            Events::Grouped(groups) => groups.event(row).map(|event| Facts {
                code: event.code().into(),
                counters: CounterSet(event.counters().into()),
            }),
            Events::Coded(codes) => codes.codes.get(row).map(|&code| {
                let alternative = codes.alternative(code).unwrap_or(code);
                let [own, other] = [code, alternative].map(|code| Code::from_bits(code).counters());
                Facts {
                    code,
                    counters: own | other,
                }
            }),
        };
        facts.unwrap_or_default()
    }

    fn code_on(tables: &Tables, model: Identity, row: usize, counter: usize) -> Option<u64> {
        let own = Self::facts(tables, model, row).code;
        match tables.events {
            Events::Coded(codes) if !Code::from_bits(own).counters().contains(counter) => {
                codes.alternative(own)
            }
            _ => Some(own),
        }
    }

    #[inline(always)]
    fn counts_fp_instructions(model: Identity) -> bool {
        model.id >= Chip::Power9 as u8
    }

    fn modifiers(_: &Tables, _: Identity, _: Source) -> Letters {
        LEVELS
    }

    fn resolve(tables: &Tables, model: Identity, item: &Item) -> Result<Resolved, Refusal> {
        let key = match (tables.events, item.source) {
            (Events::Grouped(_), Source::Raw(_)) => return Err(Refusal::NO_RAW_CODES),
            (Events::Grouped(groups), Source::Row(row)) => {
                groups.index(row).map(|index| index as u64)
            }
            (Events::Coded(_), Source::Raw(code)) => Some(code),
            (Events::Coded(codes), Source::Row(row)) => codes.codes.get(row).copied(),
        };
        let key = key.ok_or(Refusal::UNKNOWN_EVENT)?;
        if let Events::Coded(_) = tables.events {
            let code = Code::from_bits(key);
            code.check(tables.chip)
                .map_err(|reason| Refusal::new(PlanErrorKind::Invalid, reason))?;
            refuse_blocked(code, tables.chip, model)?;
        }
        let levels = item.levels(LEVELS);
        Ok(Resolved {
            key,
            levels,
            follows_kernel: item.modifiers.named.is_empty() && levels.contains(Letters::K),
        })
    }

    fn place(
        tables: &Tables,
        model: Identity,
        unplaced: &[Unplaced<Resolved>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        let chip = Chip::from_id(model.id).ok_or(Refusal::UNKNOWN_EVENT)?;
        if unplaced.len() > model.free().len() {
            return Err(Refusal::too_many(
                "counters",
                unplaced.len(),
                model.free().len(),
            ));
        }
        match &tables.events {
            Events::Grouped(groups) => grouped::place(groups, chip, model, unplaced, program),
            Events::Coded(codes) => coded::place(codes, chip, model, unplaced, program),
        }
    }

    fn selector(model: Identity, program: &Program, counter: usize) -> Option<u64> {
        let mmcrs = [program.words[word::MMCR0], program.words[word::MMCR1]];
        selector(Chip::from_id(model.id)?, mmcrs, counter).map(u64::from)
    }

    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister> {
        let spr = Chip::from_id(model.id)?.controls().nth(word)?;
        let (name, width) = spr.control()?;
        Some(ControlRegister {
            name,
            address: spr.register(),
            width,
            value: *program.words.get(word)?,
        })
    }
}

fn selector(chip: Chip, [mmcr0, mmcr1]: [u64; 2], counter: usize) -> Option<u8> {
    if chip.has_eight_pmcs() {
        let low = Mmcr0Selectors::from_bits(mmcr0).selector(counter);
        low.or(Mmcr1Selectors::from_bits(mmcr1).selector(counter))
    } else {
        Mmcr1::from_bits(mmcr1).selector(counter)
    }
}

fn is_blocked(code: Code, chip: Chip, model: Identity) -> bool {
    let revisions = Features::new().with_blocks_2_1(true).with_blocks_2_2(true);
    let own = model.features & revisions.into_bits();
    own != 0 && code.blocked_on(chip).into_bits() & own != 0
}

fn refuse_blocked(code: Code, chip: Chip, model: Identity) -> Result<(), Refusal> {
    if is_blocked(code, chip, model) {
        Err(BLOCKED)
    } else {
        Ok(())
    }
}
