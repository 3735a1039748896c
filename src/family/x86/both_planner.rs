//! Hands each question to the planner of the model's vendor.

use super::amd::planner::AmdPlanner;
use super::intel::planner::IntelPlanner;
use super::is_intel;
use super::resolved::Resolved;
use crate::hal::{Identity, Program, Range, Register};
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::description::Glossary;
use crate::plan::fields::Fields;
use crate::plan::lexicon::Lexicon;
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, MaskFacts, Planner, Source, Term, Terms, Unplaced};
use crate::plan::{ControlRegister, Counter};

#[derive(Clone, Copy)]
pub enum Either<A, I> {
    Amd(A),
    Intel(I),
}

pub enum BothPlanners {}

/// Forwards methods whose first argument is the model.
macro_rules! by_model {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(model: Identity, $($argument: $type),*) -> $result {
            match is_intel(model) {
                true => IntelPlanner::$name(model, $($argument),*),
                false => AmdPlanner::$name(model, $($argument),*),
            }
        }
    )*};
}

/// Forwards methods that take the tables and then the model.
macro_rules! by_tables {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(tables: &Self::Tables, model: Identity, $($argument: $type),*) -> $result {
            match tables {
                Either::Amd(tables) => AmdPlanner::$name(tables, model, $($argument),*),
                Either::Intel(tables) => IntelPlanner::$name(tables, model, $($argument),*),
            }
        }
    )*};
}

impl Planner for BothPlanners {
    // On x86, `Model::FAMILY` and `from_id_register` are promised to mean AMD.
    const NAME: &'static str = AmdPlanner::NAME;
    const SECOND_NAME: &'static str = IntelPlanner::NAME;
    const ID_REGISTER: &'static str = AmdPlanner::ID_REGISTER;
    const LEVELS: Letters = AmdPlanner::LEVELS.union(IntelPlanner::LEVELS);
    const MAX_RATE_LOG2: u32 = AmdPlanner::MAX_RATE_LOG2;

    type Tables = Either<<AmdPlanner as Planner>::Tables, <IntelPlanner as Planner>::Tables>;
    type Event = Resolved;

    fn model(row: u8) -> Option<Identity> {
        AmdPlanner::model(row).or_else(|| {
            let amd_rows = (0..row).map_while(AmdPlanner::model).count();
            IntelPlanner::model(row.wrapping_sub(amd_rows as u8))
        })
    }

    fn detect(id_register: u32) -> Option<Identity> {
        AmdPlanner::detect(id_register)
    }

    by_model! {
        fn id() -> Option<&'static str>;
        fn display_name() -> Option<&'static str>;
        fn is_prefix(prefix: &str) -> bool;
        fn counter(number: usize) -> Option<Counter>;
        fn range(number: usize) -> Range;
        fn glossary() -> Glossary;
        fn lexicon() -> &'static Lexicon;
        fn pmu(name: &str) -> Option<Terms>;
        fn raw_code(event: &Resolved) -> Option<u64>;
        fn is_offcore(code: u64) -> bool;
        fn counts_fp_instructions() -> bool;
        fn has_dotted_masks() -> bool;
        fn move_to_interrupt(program: &mut Program, slot: usize) -> Result<Option<usize>, &'static str>;
        fn check_period(program: &Program, slot: usize, period: u64) -> Result<(), &'static str>;
        fn extra_register(program: &Program, counter: usize) -> Option<ControlRegister>;
        fn selector(program: &Program, counter: usize) -> Option<u64>;
        fn register(program: &Program, word: usize) -> Option<ControlRegister>;
    }

    by_tables! {
        fn presets() -> &'static [Term];
        fn row_of(term: &Term) -> Result<usize, Refusal>;
        fn exists(row: usize) -> Result<(), Refusal>;
        fn facts(row: usize) -> Facts;
        fn code_on(row: usize, counter: usize) -> Option<u64>;
        fn mask(row: usize, mask: usize) -> Option<MaskFacts>;
        fn takes_numeric_mask(row: usize) -> bool;
        fn lists_mask(row: usize, mask: usize) -> bool;
        fn extra_bits(row: usize) -> u64;
        fn modifiers(source: Source) -> Letters;
        fn resolve(item: &Item) -> Result<Resolved, Refusal>;
        fn place(unplaced: &[Unplaced<Resolved>], program: &mut Program) -> Result<(), Refusal>;
    }

    fn catalog(model: Identity) -> Option<(Names, Self::Tables)> {
        match is_intel(model) {
            true => IntelPlanner::catalog(model).map(|(names, it)| (names, Either::Intel(it))),
            false => AmdPlanner::catalog(model).map(|(names, it)| (names, Either::Amd(it))),
        }
    }

    fn preset_tables(model: Identity) -> Option<Self::Tables> {
        match is_intel(model) {
            true => IntelPlanner::preset_tables(model).map(Either::Intel),
            false => AmdPlanner::preset_tables(model).map(Either::Amd),
        }
    }

    #[inline(always)]
    fn is_foreign(tables: &Self::Tables, model: Identity) -> bool {
        matches!(tables, Either::Intel(_)) != is_intel(model)
    }

    fn describes(tables: &Self::Tables, model: Identity) -> bool {
        match tables {
            Either::Amd(tables) => !is_intel(model) && AmdPlanner::describes(tables, model),
            Either::Intel(tables) => is_intel(model) && IntelPlanner::describes(tables, model),
        }
    }
}

impl Decoder for BothPlanners {
    by_model! {
        fn usual_address(register: Register) -> Register;
        fn fields(word: usize) -> Option<Fields>;
        fn setting(dump: &Dump, counter: usize) -> Option<Setting>;
    }

    by_tables! {
        fn spellings(dump: &Dump, counter: usize, row: usize) -> Option<Spellings>;
    }
}
