//! A native event with its unit masks, a preset or a raw code.

use super::{NO_SUCH_MASK, Reader, Spelling, letters};
use crate::plan::draft::Wanted;
use crate::plan::extra::Extra;
use crate::plan::modifiers::Modifiers;
use crate::plan::plan_error::PlanErrorKind::UnknownMask;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Masks, Planner};
use crate::plan::{Preset, parser, text};

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    #[inline(never)]
    pub(super) fn add_native(&mut self, spelling: &mut Spelling<'t>) -> Result<(), Refusal> {
        self.blame(spelling.whole, None);
        self.strip(spelling)?;
        let (name, mut found) = (spelling.name, Attributes::default());
        let wanted = self.event(name);
        found.modifiers = spelling.modifiers;
        for list in spelling.lists {
            if let (true, Ok(wanted)) = (P::has_dotted_masks(self.draft.model), &wanted) {
                self.dotted_attributes(wanted, name, list, &mut found)?;
                continue;
            }
            for attribute in text::pieces(list, parser::is_separator).map(str::trim_ascii) {
                self.blame(name, Some(attribute));
                match wanted {
                    _ if P::LEVELS_ONLY => {
                        letters::add::<P>(attribute, P::LEVELS, &mut found.modifiers)
                    }
                    Ok(wanted) => self.attribute(wanted, name, attribute, &mut found),
                    Err(_) => break,
                }?;
            }
        }
        self.blame(name, None);
        let mut wanted = wanted?;
        self.blame(spelling.whole, None);
        if !spelling.modifiers.named.is_empty() {
            letters::require(self.draft.modifiers(wanted), spelling.modifiers)?;
        }
        if let Wanted::Row { row, start, .. } = wanted {
            let masks = found.masks()?;
            wanted = match (found.extra).filter(|_| P::has_dotted_masks(self.draft.model)) {
                None => Wanted::Row { row, start, masks },
                Some(value) if masks == Masks::NONE && !found.two_numbers => {
                    Wanted::Valued { row, start, value }
                }
                Some(_) => return Err(Refusal::MASK_COMBINATION),
            };
        }
        self.draft.add(wanted, found.modifiers)
    }

    /// On most families a native name wins over a preset. Both win over a raw code. It is
    /// inlined for speed.
    #[inline(always)]
    pub(super) fn event(&self, name: &str) -> Result<Wanted, Refusal> {
        let mut refusal = Refusal::UNKNOWN_EVENT;
        if let (Some(row), Some(tables)) = (self.names.find(name), self.draft.tables)
            && !(P::PRESETS_WIN && Preset::from_own_name(name).is_some())
        {
            let (start, masks) = (self.names.start(row), Masks::NONE);
            match P::exists(tables, self.draft.model, row) {
                Ok(()) => return Ok(Wanted::Row { row, start, masks }),
                Err(cause) => refusal = cause,
            }
        }
        match Preset::from_own_name(name) {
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
        // A mask's name wins over joined levels. Few look like them, so the search is made once.
        let may_be_levels = letters::spells(attribute, letters::joinable::<P>());
        let may_be_mask = !parser::is_modifier(attribute)
            && (!may_be_levels
                || *(found.masks_like_levels)
                    .get_or_insert_with(|| self.has_mask_like_levels(wanted)));
        if may_be_mask {
            match self.mask(wanted, name, attribute, found) {
                Err(refusal)
                    if refusal.kind == UnknownMask && letters::are_joined::<P>(attribute) => {}
                result => return result,
            }
        }
        letters::add::<P>(
            attribute,
            self.draft.modifiers(wanted),
            &mut found.modifiers,
        )
    }

    fn has_mask_like_levels(&self, wanted: Wanted) -> bool {
        let Wanted::Row { row, .. } = wanted else {
            return false;
        };
        self.names
            .line(row)
            .masks()
            .any(|mask| letters::spells(mask, letters::joinable::<P>()))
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

/// The attributes of one event, as far as they have been read.
#[derive(Default)]
pub struct Attributes {
    pub modifiers: Modifiers,
    pub named: u32,
    pub numeric: Option<u8>,
    pub extra: Option<Extra>,
    pub two_numbers: bool,
    masks_like_levels: Option<bool>,
}

impl Attributes {
    pub fn has_mask(&self) -> bool {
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
