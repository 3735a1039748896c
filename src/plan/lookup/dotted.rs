//! The attributes of Intel's events, which take one mask, whose name may hold dots or be one letter.

use super::native::Attributes;
use super::{NO_SUCH_MASK, Reader, letters};
use crate::plan::draft::Wanted;
use crate::plan::extra::Extra;
use crate::plan::modifiers::Letters;
use crate::plan::names::after_dotted;
use crate::plan::plan_error::PlanErrorKind::UnknownMask;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{parser, text};

const BAD_VALUE: Refusal = Refusal::new(
    UnknownMask,
    "the value must set a bit, and only those that this model's offcore registers have",
);

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    /// Reads `list`, which is empty or starts with a separator.
    #[inline(always)]
    pub(super) fn dotted_attributes(
        &mut self,
        wanted: &Wanted,
        name: &'t str,
        mut list: &'t str,
        found: &mut Attributes,
    ) -> Result<(), Refusal> {
        // Letters that have been found to be modifiers, so that the masks are searched once for each.
        let mut modifiers = Letters::NONE;
        while let Some(rest) = list.get(1..) {
            let (attribute, after) = text::cut(rest, parser::is_separator);
            let attribute = attribute.trim_ascii();
            let letter = match attribute.as_bytes() {
                &[letter] => Some(Letters::one(letter)),
                _ => None,
            };
            let may_be_mask = match letter {
                Some(letter) => !found.has_mask() && (modifiers & letter).is_empty(),
                None => !parser::is_modifier(attribute) && !letters::spells(attribute, P::LEVELS),
            };
            if may_be_mask && let Some((mask, after)) = self.longest_mask(wanted, rest) {
                found.named |= 1u32.unbounded_shl(mask as u32);
                list = after;
                continue;
            }
            self.blame(name, Some(attribute));
            self.other_attribute(wanted, attribute, found)?;
            modifiers = modifiers | letter.unwrap_or_default();
            list = after;
        }
        Ok(())
    }

    /// The place of the longest mask that `written` starts with, and what follows it.
    #[inline(never)]
    fn longest_mask(&self, wanted: &Wanted, written: &'t str) -> Option<(usize, &'t str)> {
        let (&Wanted::Row { row, .. }, Some(tables)) = (wanted, self.draft.tables) else {
            return None;
        };
        let mut longest: Option<(usize, &str)> = None;
        for (mask, name) in self.names.line(row).masks().enumerate() {
            if let Some(after) = after_dotted(written, name)
                && longest.is_none_or(|(_, rest)| after.len() < rest.len())
                && P::lists_mask(tables, self.draft.model, row, mask)
            {
                longest = Some((mask, after));
            }
        }
        longest
    }

    #[inline(never)]
    fn other_attribute(
        &self,
        wanted: &Wanted,
        attribute: &str,
        found: &mut Attributes,
    ) -> Result<(), Refusal> {
        if parser::is_modifier(attribute) || letters::are_joined::<P>(attribute) {
            return letters::add::<P>(
                attribute,
                self.draft.modifiers(*wanted),
                &mut found.modifiers,
            );
        }
        let number = text::after_prefix(attribute, "0x").and_then(text::hex);
        let (&Wanted::Row { row, .. }, Some(tables), Some(number)) =
            (wanted, self.draft.tables, number)
        else {
            return Err(NO_SUCH_MASK);
        };
        let model = self.draft.model;
        found.two_numbers |= match P::extra_bits(tables, model, row) {
            0 => {
                let mask = u8::try_from(number).ok();
                let mask = mask.filter(|_| P::takes_numeric_mask(tables, model, row));
                differs(&mut found.numeric, mask.ok_or(NO_SUCH_MASK)?)
            }
            valid => {
                let value = Extra::new(number).filter(|_| number & !valid == 0);
                differs(&mut found.extra, value.ok_or(BAD_VALUE)?)
            }
        };
        Ok(())
    }
}

/// Stores `new`, and tells whether another value was there.
fn differs<T: Copy + PartialEq>(place: &mut Option<T>, new: T) -> bool {
    place.replace(new).is_some_and(|old| old != new)
}
