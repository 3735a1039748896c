//! The pure half of a family: its models, its events and their placement on counters.
//!
//! The core parses, expands presets, keeps the labels and words the errors. It calls a planner
//! like this, and the first refusal is the result:
//!
//! ```text
//! each event:   exists;  modifiers, mask, takes_numeric_mask for its attributes;  resolve
//! each preset:  presets;  modifiers;  row_of and resolve for each term
//! each alias:   lexicon;  exists, modifiers and resolve for each term
//! the request:  place;  if that fails, place for single events and pairs, to name the clash
//! ```
//!
//! A planner sees no text. It knows an event by its *row* in the catalog's [`Names`], and a
//! unit mask by its place in that row's line.

use crate::hal::{CounterSet, Identity, Program, Range, Use};
use crate::plan::aliases::Aliases;
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::description::Glossary;
use crate::plan::extra::Extra;
use crate::plan::lexicon::Lexicon;
use crate::plan::metrics::Variant;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::{Levels, Preset};

/// What the neutral planner asks of a family.
pub trait Planner {
    /// The family's name, as the command line spells it.
    const NAME: &'static str;
    /// The name of another family whose constant plans it takes, where it serves two vendors.
    const SECOND_NAME: &'static str = Self::NAME;
    /// The register that tells its models apart: `pvr`, `cpuid`, `intel`, `prid`, `marchid` or `midr`.
    const ID_REGISTER: &'static str;
    /// The letters that are privilege levels.
    const LEVELS: Letters;
    /// Attributes are bare levels and nothing else. They are checked before the event's name,
    /// and a bad one is `invalid`.
    const LEVELS_ONLY: bool = false;
    /// `h` and `g` may be joined to the levels, as in perf's `:uH`.
    const JOINS_HOST_AND_GUEST: bool = true;
    /// A native event that has a preset's name is that preset, and is printed as the preset is.
    const PRESETS_WIN: bool = false;
    /// No counter adds more than two to this power in a cycle.
    const MAX_RATE_LOG2: u32 = 4;

    /// Slices of the numbers that go with a catalog's names.
    type Tables: Copy + Send + Sync + 'static;
    /// What `place` needs to know of one event. Up to 18 are on the stack: pack it.
    type Event: Copy;

    /// The model in row `id` of the family's table, with its usual features. Rows have no gaps.
    fn model(id: u8) -> Option<Identity>;

    /// The model with this value in its id register.
    fn detect(id_register: u32) -> Option<Identity>;

    /// The short name, such as `power9`.
    fn id(model: Identity) -> Option<&'static str>;

    /// The name for people.
    fn display_name(model: Identity) -> Option<&'static str>;

    /// Whether libpfm writes `prefix::` before this model's events. Its id always serves.
    fn is_prefix(_model: Identity, _prefix: &str) -> bool {
        false
    }

    /// Counter `number`, which is in `model.counters`.
    fn counter(model: Identity, number: usize) -> Option<Counter>;

    /// The width of counter `number`, and the periods that it takes.
    fn range(model: Identity, number: usize) -> Range;

    /// The model's catalog. Calling this links those of the whole family.
    fn catalog(model: Identity) -> Option<(Names, Self::Tables)>;

    /// Tables that serve for presets and raw codes. Calling this links no names.
    fn preset_tables(model: Identity) -> Option<Self::Tables>;

    /// What the parts of names mean. Only descriptions call this.
    fn glossary(_model: Identity) -> Glossary {
        Glossary::of("")
    }

    /// The family's aliases and top-down formulas. Only planning from text calls this.
    #[inline(always)]
    fn lexicon(_model: Identity) -> &'static Lexicon {
        &const { Lexicon::new(Aliases::EMPTY, "") }
    }

    /// What chooses among the top-down formulas of one model.
    #[inline(always)]
    fn variant(_model: Identity) -> Variant {
        Variant::default()
    }

    /// The PMU that perf calls `name`, in any case. Every model has `cpu`.
    fn pmu(_model: Identity, name: &str) -> Option<Terms> {
        name.eq_ignore_ascii_case("cpu").then_some(Terms::NONE)
    }

    /// The raw code of an event that has been resolved, without its levels, if it has one.
    #[inline(always)]
    fn raw_code(_model: Identity, _: &Self::Event) -> Option<u64> {
        None
    }

    /// Whether a raw code is that of an event that takes perf's `offcore_rsp`.
    #[inline(always)]
    fn is_offcore(_model: Identity, _code: u64) -> bool {
        false
    }

    /// Whether `tables`, which the caller chose, describe `model`.
    fn describes(tables: &Self::Tables, model: Identity) -> bool;

    /// Whether `tables` are for the other vendor's CPUs, where one kernel serves two.
    #[inline(always)]
    fn is_foreign(_: &Self::Tables, _model: Identity) -> bool {
        false
    }

    /// The terms of all the model's presets, at most five for each.
    fn presets(tables: &Self::Tables, model: Identity) -> &'static [Term];

    /// The row that counts one of those terms on this very CPU, which may lack the term's own.
    #[inline(always)]
    fn row_of(_: &Self::Tables, _model: Identity, term: &Term) -> Result<usize, Refusal> {
        Ok(term.row.into())
    }

    /// Refuses a row that the model lacks: [`Refusal::UNKNOWN_EVENT`] or [`Refusal::REVISION`].
    fn exists(tables: &Self::Tables, model: Identity, row: usize) -> Result<(), Refusal>;

    /// The code and the legal counters of a row that exists.
    fn facts(tables: &Self::Tables, model: Identity, row: usize) -> Facts;

    /// A row's code on one of its legal counters.
    fn code_on(tables: &Self::Tables, model: Identity, row: usize, _counter: usize) -> Option<u64> {
        Some(Self::facts(tables, model, row).code)
    }

    /// Whether `fp-ops` counts an instruction once, however many operations it does.
    #[inline(always)]
    fn counts_fp_instructions(_model: Identity) -> bool {
        false
    }

    /// Whether `STALL_SLOT` and `STALL_SLOT_FRONTEND` count one too many in each cycle.
    #[inline(always)]
    fn overcounts_slots(_model: Identity) -> bool {
        false
    }

    /// A row's unit mask, if this revision has it.
    fn mask(_: &Self::Tables, _model: Identity, _row: usize, _mask: usize) -> Option<MaskFacts> {
        None
    }

    /// Whether a row takes a number for its unit mask.
    fn takes_numeric_mask(_: &Self::Tables, _model: Identity, _row: usize) -> bool {
        false
    }

    /// Whether an event takes one mask, whose name may hold dots or be one letter, as Intel's do.
    /// Only then are `lists_mask` and `extra_bits` called.
    #[inline(always)]
    fn has_dotted_masks(_model: Identity) -> bool {
        false
    }

    /// Whether the model has a row's unit mask, even if this very CPU cannot count it.
    fn lists_mask(_: &Self::Tables, _model: Identity, _row: usize, _mask: usize) -> bool {
        false
    }

    /// If a number after a row is the value of a second register, the bits that it may set.
    fn extra_bits(_: &Self::Tables, _model: Identity, _row: usize) -> u64 {
        0
    }

    /// The modifiers that an event takes.
    fn modifiers(tables: &Self::Tables, model: Identity, source: Source) -> Letters;

    /// Applies the rules on one event: masks that combine or are required, and valid codes.
    /// A model that takes no raw codes gives [`Refusal::NO_RAW_CODES`].
    fn resolve(tables: &Self::Tables, model: Identity, item: &Item)
    -> Result<Self::Event, Refusal>;

    /// Gives each event its counters among `model.free()`, and fills in `program`, which is empty.
    fn place(
        tables: &Self::Tables,
        model: Identity,
        unplaced: &[Unplaced<Self::Event>],
        program: &mut Program,
    ) -> Result<(), Refusal>;

    /// Moves the event in `slot`, which is to have a period, to a counter that can interrupt.
    /// Returns its new slot if it has moved, or why it can have no period.
    #[inline(always)]
    fn move_to_interrupt(
        _model: Identity,
        _: &mut Program,
        _slot: usize,
    ) -> Result<Option<usize>, &'static str> {
        Ok(None)
    }

    /// Says why the event in `slot` cannot have `period`, which its counter's range allows.
    #[inline(always)]
    fn check_period(
        _model: Identity,
        _: &Program,
        _slot: usize,
        _period: u64,
    ) -> Result<(), &'static str> {
        Ok(())
    }

    /// The second register that the event on `counter` needs, if there is one.
    fn extra_register(_model: Identity, _: &Program, _counter: usize) -> Option<ControlRegister> {
        None
    }

    /// What selects the event on an occupied counter, without the enable and interrupt bits.
    fn selector(model: Identity, program: &Program, counter: usize) -> Option<u64>;

    /// The control register with this number, if the program sets it. Most families number them
    /// as `program.words` does.
    fn register(model: Identity, program: &Program, word: usize) -> Option<ControlRegister>;
}

/// The terms that perf has for one PMU, as in `cpu/event=0xc0,umask=1/`.
#[derive(Clone, Copy)]
pub struct Terms {
    /// Each word, and the bits of a raw code that its value fills, from the lowest up.
    pub fields: [&'static [(&'static str, u64)]; 2],
    /// The bits that every raw code of this PMU has.
    pub base: u64,
    /// A PMU that has no raw codes has two events: with its one field clear, and set.
    pub events: Option<&'static [&'static str; 2]>,
}

impl Terms {
    pub const NONE: Self = Self::of(&[], &[]);

    pub const fn of(
        fields: &'static [(&'static str, u64)],
        more: &'static [(&'static str, u64)],
    ) -> Self {
        Self {
            fields: [fields, more],
            base: 0,
            events: None,
        }
    }
}

/// Bits `high` down to `low`, as manuals write a field.
pub const fn bits(high: u32, low: u32) -> u64 {
    u64::MAX >> (63 - high) >> low << low
}

/// Where an event's code comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Row(usize),
    Raw(u64),
}

/// The unit masks written after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masks {
    /// Bit n is the nth mask of the event's line. With none written it is 0.
    Named(u32),
    Numeric(u8),
}

impl Masks {
    pub const NONE: Self = Self::Named(0);
}

/// One event, whose attributes have each been checked.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub source: Source,
    pub masks: Masks,
    /// The value of a second register, which takes the place of masks.
    pub extra: Option<Extra>,
    pub modifiers: Modifiers,
    /// The caller's default, cut down to the levels that the event takes.
    pub default_levels: Option<Levels>,
}

impl Item {
    /// The levels to count in, where `levels` are the letters that turn the default off.
    pub fn levels(&self, levels: Letters) -> Letters {
        if (self.modifiers.named & levels).is_empty() {
            self.default_levels
                .map_or(Letters::U | Letters::K, |set| set.0)
        } else {
            self.modifiers.on & levels
        }
    }
}

/// One event of a preset's sum.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub preset: Preset,
    pub weight: i8,
    pub row: u16,
    pub masks: Masks,
}

impl Term {
    pub const fn new(preset: Preset, weight: i8, row: u16, masks: Masks) -> Self {
        Self {
            preset,
            weight,
            row,
            masks,
        }
    }
}

/// A resolved event that needs a counter: one term of a sum, or an event that stands alone.
#[derive(Clone, Copy, Debug)]
pub struct Unplaced<E> {
    pub event: E,
    /// The position in the request, which the terms of a sum share.
    pub position: u8,
    pub weight: i8,
}

impl<E> Unplaced<E> {
    /// Records that `counter` holds this event's count.
    pub fn count_on(&self, counter: usize, program: &mut Program) {
        program.add(Use {
            counter: counter as u8,
            event: self.position,
            weight: self.weight,
        });
    }

    /// Records that this event takes `counter`, which holds no count.
    pub fn occupy(&self, counter: usize, program: &mut Program) {
        program.add(Use {
            counter: counter as u8,
            event: self.position,
            weight: 0,
        });
    }
}

/// What queries tell about an event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub code: u64,
    pub counters: CounterSet,
}

/// What queries tell about a unit mask.
#[derive(Clone, Copy, Debug)]
pub struct MaskFacts {
    pub code: u64,
    /// It is added when no mask of its group is named.
    pub default: bool,
    /// It combines with no other mask of its group.
    pub exclusive: bool,
    pub group: u8,
}
