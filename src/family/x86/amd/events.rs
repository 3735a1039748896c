//! The rows of the event tables, and the rules on unit masks.

use bitfield_struct::bitfield;

use super::counters::Unit;
use super::model::Id;
use crate::hal::CounterSet;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{MaskFacts, Masks, Term};

/// The numbers that go with one catalog's names.
#[derive(Clone, Copy)]
pub struct Tables {
    /// The models that the tables describe run from `first` to `last`.
    pub(super) first: Id,
    pub(super) last: Id,
    pub(super) events: &'static [EventRow],
    pub(super) masks: &'static [MaskRow],
    pub(super) presets: &'static [Term],
}

/// Bit n stands for the nth model of a catalog.
type Revisions = u8;

#[derive(Clone, Copy)]
pub struct EventRow {
    pub unit: Unit,
    pub code: u16,
    revisions: Revisions,
    first_mask: u16,
    masks: u8,
}

impl EventRow {
    pub const fn new(unit: Unit, code: u16, revisions: u8, first_mask: u16, masks: u8) -> Self {
        Self {
            unit,
            code,
            revisions,
            first_mask,
            masks,
        }
    }
}

/// A unit mask's bits, its flags, and the revisions that have it.
#[derive(Clone, Copy)]
pub struct MaskRow(pub u8, pub u8, pub Revisions);

impl MaskRow {
    fn flags(self) -> MaskFlags {
        MaskFlags::from_bits(self.1)
    }

    /// Its group, as a bit in a set of groups.
    fn group(self) -> u8 {
        1 + u8::from(self.flags().second_group())
    }
}

/// An event's masks fall in one or two groups, which fill different bits.
#[bitfield(u8)]
struct MaskFlags {
    second_group: bool,
    exclusive: bool,
    default: bool,
    optional: bool,
    #[bits(4)]
    __: u8,
}

pub const SECOND_GROUP: u8 = MaskFlags::new().with_second_group(true).into_bits();
pub const EXCLUSIVE: u8 = MaskFlags::new().with_exclusive(true).into_bits();
pub const DEFAULT: u8 = MaskFlags::new().with_default(true).into_bits();
pub const OPTIONAL: u8 = MaskFlags::new().with_optional(true).into_bits();

impl Tables {
    pub(super) fn describes(&self, model: Id) -> bool {
        (self.first..=self.last).contains(&model)
    }

    #[inline]
    fn has(&self, model: Id, revisions: Revisions) -> bool {
        let revision = (model as u32).wrapping_sub(self.first as u32);
        revisions & 1u8.unbounded_shl(revision) != 0
    }

    #[inline]
    pub(super) fn event(&self, model: Id, row: usize) -> Result<EventRow, Refusal> {
        let event = *self.events.get(row).ok_or(Refusal::UNKNOWN_EVENT)?;
        let exists = self.has(model, event.revisions);
        exists.then_some(event).ok_or(Refusal::REVISION)
    }

    #[inline]
    fn masks_of(&self, event: EventRow) -> &'static [MaskRow] {
        let rest = self
            .masks
            .get(event.first_mask.into()..)
            .unwrap_or_default();
        rest.get(..event.masks.into()).unwrap_or_default()
    }

    pub(super) fn mask(&self, model: Id, event: EventRow, mask: usize) -> Option<MaskFacts> {
        let &MaskRow(bits, flags, revisions) = self.masks_of(event).get(mask)?;
        let flags = MaskFlags::from_bits(flags);
        self.has(model, revisions).then_some(MaskFacts {
            code: bits.into(),
            default: flags.default(),
            exclusive: flags.exclusive(),
            group: flags.second_group().into(),
        })
    }

    /// The unit-mask field that `masks` and the event's defaults make.
    #[inline]
    pub(super) fn unit_mask(
        &self,
        model: Id,
        event: EventRow,
        masks: Masks,
    ) -> Result<u8, Refusal> {
        let named = match masks {
            Masks::Numeric(bits) => return Ok(bits),
            Masks::Named(named) => named,
        };
        let all = self.masks_of(event);
        // Sets of groups, as bits.
        let (mut bits, mut filled, mut closed) = (0, 0, 0);
        for place in CounterSet(named).iter() {
            if let Some(mask) = all.get(place).filter(|mask| self.has(model, mask.2)) {
                let exclusive = if mask.flags().exclusive() {
                    mask.group()
                } else {
                    0
                };
                if (closed & mask.group()) | (filled & exclusive) != 0 {
                    return Err(Refusal::MASK_COMBINATION);
                }
                (bits, filled, closed) = (bits | mask.0, filled | mask.group(), closed | exclusive);
            }
        }
        let (mut required, mut defaulted) = (0, 0);
        let unfilled = |mask: &&MaskRow| filled & mask.group() == 0 && self.has(model, mask.2);
        for mask in all.iter().filter(unfilled) {
            if mask.flags().default() {
                (bits, defaulted) = (bits | mask.0, defaulted | mask.group());
            } else if !mask.flags().optional() {
                required |= mask.group();
            }
        }
        if required & !defaulted != 0 {
            return Err(Refusal::MASK_REQUIRED);
        }
        Ok(bits)
    }
}
