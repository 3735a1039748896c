//! Turns the text of a request into events, with the names of a catalog.

use crate::draft::{Draft, Wanted};
use crate::modifiers::{Letters, Modifiers};
use crate::names::Names;
use crate::parser::{self, Written};
use crate::plan_error::PlanErrorKind::{Invalid, UnknownEvent, UnknownMask};
use crate::plan_error::{PlanError, Refusal};
use crate::planner::{Masks, Planner};
use crate::{Preset, Request, text};

pub const TOO_LONG: Refusal = Refusal::new(Invalid, "a request may have at most 4096 bytes");
const NO_NAME: Refusal = Refusal::new(Invalid, "the event's name is missing");
const BAD_LEVEL: Refusal = Refusal::new(Invalid, "only privilege levels may follow an event");
const BAD_PREFIX: Refusal = Refusal::new(UnknownEvent, "the prefix does not name this model");
const NO_SUCH_MASK: Refusal = Refusal::new(UnknownMask, "the event has no such unit mask");

/// Adds the events of `request` to `draft`.
pub fn add_text<P: Planner>(
    draft: &mut Draft<'_, P>,
    names: &Names,
    request: &Request<'_>,
) -> Result<(), PlanError> {
    if request.events.len() > Request::MAX_BYTES {
        return Err(TOO_LONG.error());
    }
    draft.labels.names = names.text;
    for (position, written) in parser::Events::new(request.events).enumerate() {
        if position == Request::MAX_EVENTS {
            return Err(Refusal::EVENT_LIMIT.error());
        }
        let written = written.map_err(Refusal::error)?;
        if request.includes(position) {
            Lookup { draft, names }.add(position, &written)?;
        }
    }
    Ok(())
}

struct Lookup<'a, 'b, P: Planner> {
    draft: &'a mut Draft<'b, P>,
    names: &'a Names,
}

impl<P: Planner> Lookup<'_, '_, P> {
    fn add(&mut self, position: usize, written: &Written<'_>) -> Result<(), PlanError> {
        let whole = |refusal: Refusal| refusal.at(position, written.text);
        let (name, own) = self.name(written.text).map_err(whole)?;
        let attributes = [own, written.shared].into_iter();
        let attributes = attributes.flat_map(|text| text::pieces(text, parser::is_separator));
        let attributes = attributes.map(str::trim_ascii);
        let culprit = |refusal: Refusal, attribute: &str| {
            refusal.at(position, format_args!("{name}:{attribute}"))
        };

        let wanted = self.event(name);
        let mut found = Attributes::default();
        for attribute in attributes {
            match wanted {
                _ if P::LEVELS_ONLY => found.level(attribute, P::LEVELS),
                Ok(wanted) => self.attribute(wanted, attribute, &mut found),
                Err(_) => break,
            }
            .map_err(|refusal| culprit(refusal, attribute))?;
        }
        let wanted = match wanted.map_err(|refusal| refusal.at(position, name))? {
            Wanted::Row { row, start, .. } => {
                let masks = found.masks().map_err(whole)?;
                Wanted::Row { row, start, masks }
            }
            other => other,
        };
        self.draft.add(wanted, found.modifiers).map_err(whole)
    }

    /// An event's name without libpfm's `pmu::` prefix, and its attributes.
    fn name<'t>(&self, event: &'t str) -> Result<(&'t str, &'t str), Refusal> {
        let (mut name, mut attributes) = text::cut(event, parser::is_separator);
        if let Some(rest) = text::after_prefix(attributes, "::") {
            let model = self.draft.model;
            let is_id = P::id(model).is_some_and(|id| id.eq_ignore_ascii_case(name));
            if is_id || P::is_prefix(model, name) {
                (name, attributes) = text::cut(rest, parser::is_separator);
            } else if self.event(name).is_err() {
                return Err(BAD_PREFIX);
            }
        }
        match name.trim_ascii() {
            "" => Err(NO_NAME),
            name => Ok((name, attributes)),
        }
    }

    /// A native name wins over a preset, and both over a raw code.
    fn event(&self, name: &str) -> Result<Wanted, Refusal> {
        let mut refusal = Refusal::UNKNOWN_EVENT;
        if let (Some(row), Some(tables)) = (self.names.find(name), self.draft.tables) {
            let (start, masks) = (self.names.start(row), Masks::NONE);
            match P::exists(tables, self.draft.model, row) {
                Ok(()) => return Ok(Wanted::Row { row, start, masks }),
                Err(cause) => refusal = cause,
            }
        }
        match Preset::from_name(name) {
            Some(preset) => self.draft.preset(preset),
            None => parser::raw_code(name).map(Wanted::Raw).ok_or(refusal),
        }
    }

    fn attribute(
        &self,
        wanted: Wanted,
        attribute: &str,
        found: &mut Attributes,
    ) -> Result<(), Refusal> {
        let allowed = self.draft.modifiers(wanted);
        if parser::is_modifier(attribute) {
            return parser::modifier(attribute, allowed, P::LEVELS, &mut found.modifiers);
        }
        match self.mask(wanted, attribute, found) {
            // A mask's name wins over joined levels.
            Err(Refusal {
                kind: UnknownMask, ..
            }) if spells_levels(attribute, P::LEVELS) => {
                parser::modifier(attribute, allowed, P::LEVELS, &mut found.modifiers)
            }
            result => result,
        }
    }

    fn mask(&self, wanted: Wanted, attribute: &str, found: &mut Attributes) -> Result<(), Refusal> {
        let (Wanted::Row { row, .. }, Some(tables)) = (wanted, self.draft.tables) else {
            return Err(NO_SUCH_MASK);
        };
        let model = self.draft.model;
        if text::after_prefix(attribute, "0x").is_some() {
            let mask = text::byte(attribute).filter(|_| P::takes_numeric_mask(tables, model, row));
            found.two_numbers |= found.numeric.replace(mask.ok_or(NO_SUCH_MASK)?).is_some();
            return Ok(());
        }
        let mut refusal = NO_SUCH_MASK;
        // A name can stand twice in a line, for different revisions.
        for (name, mask) in self.names.line(row).masks().zip(0..u32::BITS) {
            if name.eq_ignore_ascii_case(attribute) {
                if P::mask(tables, model, row, mask as usize).is_some() {
                    found.named |= 1 << mask;
                    return Ok(());
                }
                refusal = Refusal::REVISION;
            }
        }
        Err(refusal)
    }
}

fn spells_levels(attribute: &str, levels: Letters) -> bool {
    let is_level = |letter| !(Letters::one(letter) & levels).is_empty();
    !attribute.is_empty() && attribute.bytes().all(is_level)
}

/// The attributes of one event, as far as they have been read.
#[derive(Default)]
struct Attributes {
    modifiers: Modifiers,
    named: u32,
    numeric: Option<u8>,
    two_numbers: bool,
}

impl Attributes {
    fn level(&mut self, attribute: &str, levels: Letters) -> Result<(), Refusal> {
        if !spells_levels(attribute, levels) {
            return Err(BAD_LEVEL);
        }
        parser::modifier(attribute, levels, levels, &mut self.modifiers)
    }

    fn masks(&self) -> Result<Masks, Refusal> {
        match self.numeric {
            None => Ok(Masks::Named(self.named)),
            Some(mask) if self.named == 0 && !self.two_numbers => Ok(Masks::Numeric(mask)),
            Some(_) => Err(Refusal::MASK_COMBINATION),
        }
    }
}
