//! The names that perf and PAPI have for events, and what each counts on a model.

pub mod cache;

use core::fmt;

use crate::family::Family;
use crate::hal::Identity;
use crate::plan::label::Subject;
use crate::plan::names::Names;
use crate::plan::planner::Planner;
use crate::plan::{Label, Model, PlannerOf, text, words};

/// In place of the number of a mask, for a name that has no dot.
pub const BARE: u8 = u8::MAX;

/// One family's aliases. `cargo xtask tables` writes the parts.
pub struct Aliases {
    /// A name with a dot is a row and one of its masks.
    pub names: Names,
    /// Where each row's meanings start, and at the end their number.
    pub firsts: &'static [u16],
    /// Five bytes each: the mask, the first and the last model that have it, and where its
    /// formula starts.
    pub meanings: &'static [u8],
    /// Lines such as `PM_A,2*PM_B,-1*PM_C`, of bare names, presets and raw codes.
    pub formulas: &'static str,
    /// The id of the model that the meanings call 0.
    pub first_id: u8,
}

impl Aliases {
    pub const EMPTY: Self = Self {
        names: Names::EMPTY,
        firsts: &[],
        meanings: &[],
        formulas: "",
        first_id: 0,
    };

    /// The aliases that `model` has in one row.
    pub fn in_row(&self, model: Identity, row: usize) -> impl Iterator<Item = Alias> + Clone {
        let bound = |row: usize| self.firsts.get(row).map_or(0, |&it| usize::from(it));
        let (records, _) = self.meanings.as_chunks();
        let records = records.get(bound(row)..bound(row.wrapping_add(1)));
        let model = model.id.wrapping_sub(self.first_id);
        let own = records.unwrap_or_default().iter();
        own.filter(move |&&[_, first, last, _, _]| (first..=last).contains(&model))
            .map(move |&[mask, _, _, low, high]| Alias {
                names: self.names.text,
                start: self.names.start(row),
                mask,
                formula: (self.formulas.get(u16::from_le_bytes([low, high]).into()..))
                    .unwrap_or_default(),
            })
    }
}

/// A name of perf's or PAPI's that a model takes, and what it counts there.
#[derive(Clone, Copy)]
pub struct Alias {
    names: &'static str,
    start: u16,
    pub(crate) mask: u8,
    /// The text from the start of its line on.
    pub(crate) formula: &'static str,
}

impl Alias {
    pub(crate) fn subject(&self) -> Subject {
        Subject::Borrowed(self.start, self.mask)
    }

    /// Its name in requests.
    pub fn label(&self) -> Label {
        Label::plain(self.names, self.subject())
    }

    /// The events that it adds up, each with its weight and as a request spells it.
    pub fn terms(&self) -> impl Iterator<Item = (i8, &'static str)> + Clone + use<> {
        let mut rest = self.formula;
        core::iter::from_fn(move || next_term(&mut rest))
    }
}

/// Steps over the first term of what is left of a formula, and gives its weight and event.
#[inline(never)]
pub fn next_term(rest: &mut &'static str) -> Option<(i8, &'static str)> {
    *rest = words::nth(rest, b'\n', 0);
    let mut term = words::take(rest, b',')?;
    match words::take(&mut term, b'*')? {
        event if term.is_empty() => Some((1, event)),
        "-1" => Some((-1, term)),
        factor => Some((text::byte(factor)?.cast_signed(), term)),
    }
}

impl fmt::Debug for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Alias {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", self.label());
    }
}

impl<F: Family> Model<F> {
    /// The names from perf and PAPI that have a meaning of their own on this model. A name in
    /// [`Preset::aliases`](crate::Preset::aliases) that is not among them counts its preset.
    pub fn aliases(&self) -> impl Iterator<Item = Alias> + Clone + use<F> {
        let model = *self;
        let aliases = &PlannerOf::<F>::lexicon(model.identity).aliases;
        let all =
            (0..aliases.names.rows()).flat_map(move |row| aliases.in_row(model.identity, row));
        all.filter(move |alias| alias.terms().all(|(_, event)| model.knows(event)))
    }
}
