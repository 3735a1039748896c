//! The rows of the event tables, and the rules on unit masks.

use bitfield_struct::bitfield;

use super::counters::Unit;
use super::model::Id;
use crate::plan_error::Refusal;
use crate::planner::{MaskFacts, Masks, Term};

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

/// What the masks of one group add up to.
#[derive(Clone, Copy, Default)]
struct Group {
    named: Option<u8>,
    default: Option<u8>,
    exclusive: bool,
    several: bool,
    required: bool,
}

impl Tables {
    pub(super) fn describes(&self, model: Id) -> bool {
        (self.first..=self.last).contains(&model)
    }

    fn has(&self, model: Id, revisions: Revisions) -> bool {
        let revision = (model as u32).wrapping_sub(self.first as u32);
        revisions.unbounded_shr(revision) & 1 != 0
    }

    pub(super) fn event(&self, model: Id, row: usize) -> Result<EventRow, Refusal> {
        let event = *self.events.get(row).ok_or(Refusal::UNKNOWN_EVENT)?;
        let exists = self.has(model, event.revisions);
        exists.then_some(event).ok_or(Refusal::REVISION)
    }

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
    pub(super) fn unit_mask(
        &self,
        model: Id,
        event: EventRow,
        masks: Masks,
    ) -> Result<u8, Refusal> {
        let mut named = match masks {
            Masks::Numeric(bits) => return Ok(bits),
            Masks::Named(named) => named,
        };
        let [mut first, mut second] = [<Group as Default>::default(); 2];
        for &MaskRow(bits, flags, revisions) in self.masks_of(event) {
            let flags = MaskFlags::from_bits(flags);
            let group = if flags.second_group() {
                &mut second
            } else {
                &mut first
            };
            if self.has(model, revisions) {
                group.required |= !flags.optional();
                if flags.default() {
                    group.default = Some(group.default.unwrap_or(0) | bits);
                }
                if named & 1 != 0 {
                    group.several |= group.named.is_some();
                    group.exclusive |= flags.exclusive();
                    group.named = Some(group.named.unwrap_or(0) | bits);
                }
            }
            named >>= 1;
        }
        if [first, second]
            .iter()
            .any(|group| group.exclusive && group.several)
        {
            return Err(Refusal::MASK_COMBINATION);
        }
        let bits = |group: Group| match group.named.or(group.default) {
            None if group.required => Err(Refusal::MASK_REQUIRED),
            bits => Ok(bits.unwrap_or(0)),
        };
        Ok(bits(first)? | bits(second)?)
    }
}
