//! Turns the text of a request into events, with the names of a catalog.

mod dotted;

use crate::plan::draft::{Draft, Wanted};
use crate::plan::extra::Extra;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::Names;
use crate::plan::parser::{self, Written};
use crate::plan::plan_error::PlanErrorKind::{Invalid, UnknownEvent, UnknownMask};
use crate::plan::plan_error::{PlanError, Refusal};
use crate::plan::planner::{Masks, Planner};
use crate::plan::{Preset, Request, text};

pub const TOO_LONG: Refusal = Refusal::new(Invalid, "a request may have at most 4096 bytes");
const SHARED_TOO_LONG: Refusal =
    Refusal::new(Invalid, "at most 128 bytes may follow a closing brace");
const NO_NAME: Refusal = Refusal::new(Invalid, "the event's name is missing");
const BAD_LEVEL: Refusal = Refusal::new(Invalid, "only privilege levels may follow an event");
const BAD_PREFIX: Refusal = Refusal::new(UnknownEvent, "the prefix does not name this model");
const NO_SUCH_MASK: Refusal = Refusal::new(UnknownMask, "the event has no such unit mask");

/// The attributes after braces are read again for each event, so they bound the time taken.
const MAX_SHARED_BYTES: usize = 128;

/// What is wrong with a text, before it is copied into a [`PlanError`].
pub struct TextError<'t> {
    refusal: Refusal,
    position: usize,
    /// The event or its name. It is empty if the fault is not one event's.
    subject: &'t str,
    attribute: Option<&'t str>,
}

impl TextError<'_> {
    pub fn of_request(refusal: Refusal) -> Self {
        Self {
            refusal,
            position: 0,
            subject: "",
            attribute: None,
        }
    }

    /// It is not inlined, so that the frames that plan have no room set aside for an error.
    #[cold]
    #[inline(never)]
    pub fn to_error(&self) -> PlanError {
        let mut error = self.refusal.error();
        if !self.subject.is_empty() {
            let colon = if self.attribute.is_some() { ":" } else { "" };
            let pieces = [self.subject, colon, self.attribute.unwrap_or_default()];
            error.name(self.position as u8, pieces.as_slice());
        }
        error
    }
}

/// Adds the events of `request` to `draft`. It is not inlined, so that its large frame is off the
/// stack by the time that the events are placed.
#[inline(never)]
pub fn add_text<'t, P: Planner>(
    draft: &mut Draft<'_, P>,
    names: &Names,
    request: &Request<'t>,
) -> Result<(), TextError<'t>> {
    if request.events.len() > Request::MAX_BYTES {
        return Err(TextError::of_request(TOO_LONG));
    }
    for written in parser::Events::new(request.events) {
        let position = usize::from(draft.events);
        let written = written.map_err(TextError::of_request)?;
        if position == Request::MAX_EVENTS {
            return Err(TextError::of_request(Refusal::EVENT_LIMIT));
        }
        if written.shared.len() > MAX_SHARED_BYTES {
            return Err(TextError::of_request(SHARED_TOO_LONG));
        }
        EventReader { draft, names }.add(position, &written)?;
    }
    Ok(())
}

/// Looks up one event and its attributes, and adds it to the draft.
struct EventReader<'a, 'b, P: Planner> {
    draft: &'a mut Draft<'b, P>,
    names: &'a Names,
}

impl<P: Planner> EventReader<'_, '_, P> {
    fn add<'t>(&mut self, position: usize, written: &Written<'t>) -> Result<(), TextError<'t>> {
        let error = |refusal, subject, attribute| TextError {
            refusal,
            position,
            subject,
            attribute,
        };
        let whole = |refusal| error(refusal, written.text, None);
        let (name, own) = self.name(written).map_err(whole)?;
        let wanted = self.event(name);
        let mut found = Attributes::default();
        for list in [own, written.shared] {
            if let (true, Ok(wanted)) = (P::has_dotted_masks(self.draft.model), wanted) {
                self.dotted_attributes(wanted, list, &mut found)
                    .map_err(|(refusal, attribute)| error(refusal, name, Some(attribute)))?;
                continue;
            }
            for attribute in text::pieces(list, parser::is_separator).map(str::trim_ascii) {
                match wanted {
                    _ if P::LEVELS_ONLY => found.level(attribute, P::LEVELS),
                    Ok(wanted) => self.attribute(wanted, name, attribute, &mut found),
                    Err(_) => break,
                }
                .map_err(|refusal| error(refusal, name, Some(attribute)))?;
            }
        }
        let wanted = match wanted.map_err(|refusal| error(refusal, name, None))? {
            Wanted::Row { row, start, .. } => {
                let masks = found.masks().map_err(whole)?;
                match found
                    .extra
                    .filter(|_| P::has_dotted_masks(self.draft.model))
                {
                    None => Wanted::Row { row, start, masks },
                    Some(value) if masks == Masks::NONE && !found.two_numbers => {
                        Wanted::Valued { row, start, value }
                    }
                    Some(_) => return Err(whole(Refusal::MASK_COMBINATION)),
                }
            }
            other => other,
        };
        self.draft.add(wanted, found.modifiers).map_err(whole)
    }

    /// An event's name without libpfm's `pmu::` prefix, and its attributes.
    fn name<'t>(&self, written: &Written<'t>) -> Result<(&'t str, &'t str), Refusal> {
        let (mut name, mut attributes) = written.parts();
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

    /// On most families a native name wins over a preset. Both win over a raw code. It is
    /// inlined for speed.
    #[inline(always)]
    fn event(&self, name: &str) -> Result<Wanted, Refusal> {
        let mut refusal = Refusal::UNKNOWN_EVENT;
        if let (Some(row), Some(tables)) = (self.names.find(name), self.draft.tables)
            && !(P::PRESETS_WIN && Preset::from_name(name).is_some())
        {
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
        name: &str,
        attribute: &str,
        found: &mut Attributes,
    ) -> Result<(), Refusal> {
        let allowed = || self.draft.modifiers(wanted);
        if parser::is_modifier(attribute) {
            return parser::modifier(attribute, allowed(), P::LEVELS, &mut found.modifiers);
        }
        // A mask's name wins over joined levels. Few look like them, so the search is made once.
        let may_be_levels = spells_levels(attribute, P::LEVELS);
        if !may_be_levels
            || *found
                .masks_like_levels
                .get_or_insert_with(|| self.has_mask_like_levels(wanted))
        {
            match self.mask(wanted, name, attribute, found) {
                Err(refusal) if may_be_levels && refusal.kind == UnknownMask => {}
                result => return result,
            }
        }
        parser::modifier(attribute, allowed(), P::LEVELS, &mut found.modifiers)
    }

    fn has_mask_like_levels(&self, wanted: Wanted) -> bool {
        let Wanted::Row { row, .. } = wanted else {
            return false;
        };
        self.names
            .line(row)
            .masks()
            .any(|mask| spells_levels(mask, P::LEVELS))
    }

    fn mask(
        &self,
        wanted: Wanted,
        name: &str,
        attribute: &str,
        found: &mut Attributes,
    ) -> Result<(), Refusal> {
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
        for mask in self.names.line(row).find_mask(name, attribute) {
            if P::mask(tables, model, row, mask).is_some() {
                found.named |= 1u32.unbounded_shl(mask as u32);
                return Ok(());
            }
            refusal = Refusal::REVISION;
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
    extra: Option<Extra>,
    two_numbers: bool,
    masks_like_levels: Option<bool>,
}

impl Attributes {
    fn level(&mut self, attribute: &str, levels: Letters) -> Result<(), Refusal> {
        if !spells_levels(attribute, levels) {
            return Err(BAD_LEVEL);
        }
        parser::modifier(attribute, levels, levels, &mut self.modifiers)
    }

    fn has_mask(&self) -> bool {
        self.named != 0 || self.numeric.is_some() || self.extra.is_some()
    }

    fn masks(&self) -> Result<Masks, Refusal> {
        match self.numeric {
            None => Ok(Masks::Named(self.named)),
            Some(mask) if self.named == 0 && !self.two_numbers => Ok(Masks::Numeric(mask)),
            Some(_) => Err(Refusal::MASK_COMBINATION),
        }
    }
}
