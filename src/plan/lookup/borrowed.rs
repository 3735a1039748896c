//! The names of perf's and PAPI's, and other events that take modifiers but no unit masks.
//!
//! Finding such an event and adding it are separate calls, to keep the stack short.

use super::{NO_SUCH_MASK, Reader, Spelling, letters};
use crate::hal::Identity;
use crate::plan::aliases::{self, Alias, BARE, cache};
use crate::plan::draft::Wanted;
use crate::plan::label::{Labels, Subject};
use crate::plan::modifiers::Modifiers;
use crate::plan::names::{NameLine, Names, after_dotted};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{Preset, Request, parser, text};

/// An event that has been found, and is yet to be added.
#[derive(Clone, Copy)]
pub enum Found {
    One(Wanted),
    Alias(Alias),
}

impl Found {
    /// The one event that it is, or else the formula of its terms.
    #[inline(always)]
    pub(super) fn terms(&self) -> (Option<Wanted>, &'static str) {
        match *self {
            Self::One(wanted) => (Some(wanted), ""),
            Self::Alias(alias) => (None, alias.formula),
        }
    }
}

/// What a name of perf's or PAPI's means on `model`: an alias if it has a meaning of its own there,
/// and otherwise a preset. It steps over the alias's mask in `attributes`, if that has one.
#[inline(always)]
pub(super) fn find<P: Planner>(
    model: &Identity,
    name: &str,
    attributes: &mut &str,
) -> Option<Found> {
    // A preset keeps its own meaning, though `l1d-misses` is also a spelling of perf's.
    if Preset::from_own_name(name).is_some() {
        return None;
    }
    let usual = cache::usual(name);
    let name = usual.as_deref().unwrap_or(name);
    match find_alias::<P>(model, name, attributes) {
        Some(alias) => Some(Found::Alias(alias)),
        None => Some(Found::One(Wanted::Preset(Preset::from_name(name)?))),
    }
}

/// The alias with the longest mask that `attributes` start with. It steps over that mask.
#[inline(never)]
fn find_alias<P: Planner>(model: &Identity, name: &str, attributes: &mut &str) -> Option<Alias> {
    let aliases = &P::lexicon(*model).aliases;
    let (row, written) = (aliases.names.find(name)?, *attributes);
    let mut found = None;
    for alias in aliases.in_row(*model, row) {
        let rest = match alias.mask {
            BARE => Some(written),
            mask => (aliases.names.line(row).masks().nth(mask.into()))
                .and_then(|mask| after_dotted(written.get(1..)?, mask)),
        };
        if let Some(rest) = rest.filter(|it| found.is_none() || it.len() < attributes.len()) {
            (found, *attributes) = (Some(alias), rest);
        }
    }
    found
}

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    /// It stays a call, to keep the usual spelling of the name off the caller's frame.
    #[inline(never)]
    pub(super) fn find_borrowed(&self, spelling: &mut Spelling<'t>) -> Option<Found> {
        find::<P>(&self.draft.model, spelling.name, &mut spelling.lists[0])
    }

    /// Whether the name is that of any event, whatever its attributes.
    #[inline(always)]
    pub(super) fn is_known(&self, name: &str, attributes: &str) -> bool {
        text::after_prefix(attributes, "::").is_some()
            || self.is_own(name)
            || cache::usual(name).is_some()
            || P::lexicon(self.draft.model)
                .aliases
                .names
                .find(name)
                .is_some()
    }

    /// Whether it is a native name, a preset or a raw code.
    #[inline(always)]
    pub(super) fn is_own(&self, name: &str) -> bool {
        self.names.find(name).is_some()
            || parser::raw_code(name).is_some()
            || Preset::from_name(name).is_some()
    }

    /// Reads attributes that can only be modifiers, such as a core's event takes.
    #[inline(never)]
    pub(super) fn read_modifiers(&mut self, spelling: &mut Spelling<'t>) -> Result<(), Refusal> {
        let allowed = self.draft.modifiers(Wanted::Raw(0));
        for list in spelling.lists {
            for attribute in text::pieces(list, parser::is_separator) {
                let attribute = attribute.trim_ascii();
                self.blame(spelling.name, Some(attribute));
                if !P::LEVELS_ONLY
                    && !parser::is_modifier(attribute)
                    && !letters::are_joined::<P>(attribute)
                {
                    return Err(NO_SUCH_MASK);
                }
                letters::add::<P>(attribute, allowed, &mut spelling.modifiers)?;
            }
        }
        self.blame(spelling.whole, None);
        Ok(())
    }

    /// The event that an earlier draft gave a label, without reading its text again.
    #[inline(never)]
    pub fn find_again(
        &self,
        labels: &Labels<{ Request::MAX_EVENTS }>,
        event: usize,
    ) -> Option<(Found, Modifiers)> {
        let (subject, modifiers) = labels.get(event)?.parts();
        let row_at = |names: &Names, start| names.find(NameLine::at(names.text, start).name());
        let found = match subject {
            Subject::Native(start, masks) => {
                let row = row_at(self.names, start)?;
                Found::One(Wanted::Row { row, start, masks })
            }
            Subject::Valued(start, value) => {
                let row = row_at(self.names, start)?;
                Found::One(Wanted::Valued { row, start, value })
            }
            Subject::Preset(preset) => Found::One(Wanted::Preset(preset)),
            Subject::Raw(code) => Found::One(Wanted::Raw(code)),
            Subject::Borrowed(start, mask) => {
                let aliases = &P::lexicon(self.draft.model).aliases;
                let mut own = aliases.in_row(self.draft.model, row_at(&aliases.names, start)?);
                Found::Alias(own.find(|it| it.mask == mask)?)
            }
            // Titles are given last.
            Subject::Titled(_) => return None,
        };
        Some((found, modifiers))
    }

    #[inline(never)]
    pub fn add_found(&mut self, found: &Found, modifiers: Modifiers) -> Result<(), Refusal> {
        let (mut one, mut formula) = found.terms();
        loop {
            let (weight, wanted) = match (one.take(), aliases::next_term(&mut formula)) {
                (Some(Wanted::Preset(preset)), _) => (1, self.draft.preset(preset)?),
                (Some(wanted), _) => (1, wanted),
                // Where nothing is counted there may be no catalog.
                (None, Some(_)) if self.draft.counting().is_none() => break,
                (None, Some((weight, event))) => (weight, self.event(event)?),
                (None, None) => break,
            };
            letters::require(self.draft.modifiers(wanted), modifiers)?;
            self.draft.add_term(wanted, modifiers, weight)?;
        }
        let subject = match *found {
            Found::One(wanted) => wanted.subject(),
            Found::Alias(alias) => alias.subject(),
        };
        self.draft.close(subject, modifiers);
        Ok(())
    }
}
