//! The names of perf's and PAPI's, and other events that take modifiers but no unit masks.

use super::{NO_SUCH_MASK, Reader, Spelling, letters};
use crate::plan::aliases::{Alias, BARE, cache};
use crate::plan::draft::Wanted;
use crate::plan::label::Subject;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::{NameLine, Names, after_dotted};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{Label, Preset, parser, text};

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    /// `None`, with nothing changed, if the model has no such alias.
    #[inline(never)]
    pub(super) fn add_borrowed(
        &mut self,
        spelling: &mut Spelling<'t>,
    ) -> Option<Result<(), Refusal>> {
        // A preset keeps its own meaning, though `l1d-misses` is also a spelling of perf's.
        if Preset::from_own_name(spelling.name).is_some() {
            return None;
        }
        let usual = cache::usual(spelling.name);
        let name = usual.as_deref().unwrap_or(spelling.name);
        if let Some(alias) = self.find_alias(name, &mut spelling.lists[0]) {
            return Some(self.add_spelt_alias(&alias, spelling));
        }
        let preset = Preset::from_name(name)?;
        self.blame(spelling.name, None);
        Some((self.draft.preset(preset)).and_then(|wanted| self.add_plain(&wanted, spelling)))
    }

    /// Whether the name is that of any event, whatever its attributes.
    #[inline(never)]
    pub(super) fn is_known(&self, spelling: &Spelling<'t>) -> bool {
        let (name, mut attributes) = (spelling.name.trim_ascii(), spelling.lists[0]);
        text::after_prefix(attributes, "::").is_some()
            || self.names.find(name).is_some()
            || parser::raw_code(name).is_some()
            || Preset::from_name(name).is_some()
            || cache::usual(name).is_some()
            || self.find_alias(name, &mut attributes).is_some()
    }

    /// The alias with the longest mask that `attributes` start with. It steps over that mask.
    #[inline(never)]
    fn find_alias(&self, name: &str, attributes: &mut &'t str) -> Option<Alias> {
        let aliases = &P::lexicon(self.draft.model).aliases;
        let (row, written) = (aliases.names.find(name)?, *attributes);
        let mut found = None;
        for alias in aliases.in_row(self.draft.model, row) {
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

    #[inline(always)]
    fn add_spelt_alias(&mut self, alias: &Alias, spelling: &Spelling<'t>) -> Result<(), Refusal> {
        self.blame(spelling.name, None);
        let mut allowed = Letters::ALL;
        for (_, event) in alias.terms() {
            allowed = allowed & self.draft.modifiers(self.term(event)?);
        }
        let modifiers = self.modifiers(spelling, allowed)?;
        self.add_alias(alias, modifiers)
    }

    /// Where nothing is counted there may be no catalog, and any event will do.
    fn term(&self, event: &str) -> Result<Wanted, Refusal> {
        match self.draft.counting() {
            Some(_) => self.bare_event(event),
            None => Ok(Wanted::Raw(0)),
        }
    }

    #[inline(never)]
    fn add_alias(&mut self, alias: &Alias, modifiers: Modifiers) -> Result<(), Refusal> {
        for (weight, event) in alias.terms() {
            self.add_term(&self.term(event)?, modifiers, weight)?;
        }
        self.draft.close(alias.subject(), modifiers);
        Ok(())
    }

    /// The one copy of these steps for all but the common case.
    #[inline(never)]
    fn add_term(
        &mut self,
        wanted: &Wanted,
        modifiers: Modifiers,
        weight: i8,
    ) -> Result<(), Refusal> {
        self.draft.add_term(*wanted, modifiers, weight)
    }

    #[inline(never)]
    pub(super) fn add_whole(
        &mut self,
        wanted: &Wanted,
        modifiers: Modifiers,
    ) -> Result<(), Refusal> {
        self.add_term(wanted, modifiers, 1)?;
        self.draft.close(wanted.subject(), modifiers);
        Ok(())
    }

    /// Adds an event that is known already, with the modifiers of `spelling`.
    pub(super) fn add_plain(
        &mut self,
        wanted: &Wanted,
        spelling: &Spelling<'t>,
    ) -> Result<(), Refusal> {
        let modifiers = self.modifiers(spelling, self.draft.modifiers(*wanted))?;
        self.add_whole(wanted, modifiers)
    }

    /// Reads attributes that can only be modifiers.
    #[inline(never)]
    pub(super) fn modifiers(
        &mut self,
        spelling: &Spelling<'t>,
        allowed: Letters,
    ) -> Result<Modifiers, Refusal> {
        let mut modifiers = spelling.modifiers;
        for list in spelling.lists {
            for attribute in text::pieces(list, parser::is_separator).map(str::trim_ascii) {
                self.blame(spelling.name, Some(attribute));
                if !P::LEVELS_ONLY
                    && !parser::is_modifier(attribute)
                    && !letters::are_joined::<P>(attribute, false)
                {
                    return Err(NO_SUCH_MASK);
                }
                letters::add::<P>(attribute, allowed, &mut modifiers)?;
            }
        }
        self.blame(spelling.whole, None);
        letters::require(allowed, modifiers).map(|()| modifiers)
    }

    /// Adds the event that an earlier draft gave this label, without reading its text again.
    #[inline(always)]
    pub fn add_again(&mut self, label: &Label) -> Result<(), Refusal> {
        let (subject, modifiers) = label.parts();
        let aliases = &P::lexicon(self.draft.model).aliases;
        let row_at = |names: &Names, start| {
            let row = names.find(NameLine::at(names.text, start).name());
            row.ok_or(Refusal::UNKNOWN_EVENT)
        };
        let wanted = match subject {
            Subject::Native(start, masks) => {
                let row = row_at(self.names, start)?;
                Wanted::Row { row, start, masks }
            }
            Subject::Valued(start, value) => {
                let row = row_at(self.names, start)?;
                Wanted::Valued { row, start, value }
            }
            Subject::Preset(preset) => Wanted::Preset(preset),
            Subject::Raw(code) => Wanted::Raw(code),
            Subject::Borrowed(start, mask) => {
                let mut own = aliases.in_row(self.draft.model, row_at(&aliases.names, start)?);
                let alias = own.find(|it| it.mask == mask);
                return self.add_alias(&alias.ok_or(Refusal::UNKNOWN_EVENT)?, modifiers);
            }
            // Titles are given last.
            Subject::Titled(_) => return Err(Refusal::UNKNOWN_EVENT),
        };
        self.add_whole(&wanted, modifiers)
    }
}
