//! The codes that go with a catalog's names. A *form* is an event with one of its masks, or none.

use bitfield_struct::bitfield;

use super::rules::Rules;
use crate::family::x86::intel::catalogs::Table;
use crate::family::x86::intel::model::Layout;
use crate::family::x86::intel::select::Select;
use crate::hal::Identity;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Masks, Term};

#[derive(Clone, Copy)]
pub struct Tables {
    /// The tables of presets have none, and serve every model.
    pub table: Option<Table>,
    /// Where each row's forms start, and where the last ones end. Those with a mask come first,
    /// in the order of the row's line.
    pub firsts: &'static [u16],
    pub forms: &'static [[u8; 5]],
    pub presets: &'static [Term],
}

#[bitfield(u64)]
pub struct Form {
    pub event: u8,
    unit_mask: u8,
    /// With `has_extra`, the place of the extra MSR's value in their pool, and otherwise UMask2.
    high: u8,
    #[bits(5)]
    threshold: u8,
    edge: bool,
    invert: bool,
    any_thread: bool,
    /// Bit n is set if the table's nth model has it.
    #[bits(4)]
    models: u8,
    /// It has no mask.
    pub bare: bool,
    has_extra: bool,
    #[bits(26)]
    __: u32,
}

impl Form {
    #[inline]
    pub fn select(self) -> Select {
        Select::new()
            .with_event(self.event())
            .with_unit_mask(self.unit_mask())
            .with_unit_mask2(if self.has_extra() { 0 } else { self.high() })
            .with_threshold(self.threshold())
            .with_edge(self.edge())
            .with_invert(self.invert())
            .with_any_thread(self.any_thread())
    }

    /// The place of its extra MSR's value in their pool.
    #[inline]
    pub fn pooled(self) -> Option<u8> {
        self.has_extra().then_some(self.high())
    }

    /// The form as this very CPU counts it, unless it cannot.
    pub fn usable(self, model: Identity) -> Result<Select, Refusal> {
        Rules::of(model).usable(self.select(), self.has_extra())
    }
}

impl Tables {
    /// The forms that `model` has of the event in `row`, each with its place among all of them.
    #[inline]
    pub fn forms(
        &self,
        model: Identity,
        row: usize,
    ) -> impl Iterator<Item = (usize, Form)> + Clone + use<> {
        let own = match self.firsts.get(row..) {
            Some(&[first, end, ..]) => self.forms.get(first.into()..end.into()),
            _ => None,
        };
        let bit = Layout::of(model).map_or(0, |it| 1u8.unbounded_shl(it.place.into()));
        let forms = own.unwrap_or_default().iter();
        forms
            .map(|&[a, b, c, d, e]| Form(u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])))
            .enumerate()
            .filter(move |(_, form)| form.models() & bit != 0)
    }

    /// The form with the mask at this place in the row's line.
    pub fn masked(&self, model: Identity, row: usize, mask: usize) -> Option<Form> {
        let found = self.forms(model, row).find(|&(place, _)| place == mask);
        found.map(|(_, form)| form).filter(|form| !form.bare())
    }

    pub fn bare(&self, model: Identity, row: usize) -> Option<Form> {
        (self.forms(model, row).map(|(_, form)| form)).find(|form| form.bare())
    }

    /// The form that `masks` choose.
    pub fn chosen(&self, model: Identity, row: usize, masks: Masks) -> Result<Form, Refusal> {
        let form = match masks {
            Masks::NONE => return self.bare(model, row).ok_or(Refusal::MASK_REQUIRED),
            Masks::Named(named) if !named.is_power_of_two() => {
                return Err(Refusal::MASK_COMBINATION);
            }
            Masks::Named(named) => self.masked(model, row, named.trailing_zeros() as usize),
            Masks::Numeric(mask) => (self.sole_code(model, row))
                .map(|code| Form::new().with_event(code).with_unit_mask(mask)),
        };
        form.ok_or(Refusal::UNKNOWN_EVENT)
    }

    /// The code that all of a row's forms share, unless it is the 0 of the fixed counters.
    pub fn sole_code(&self, model: Identity, row: usize) -> Option<u8> {
        let mut codes = self.forms(model, row).map(|(_, form)| form.event());
        codes
            .next()
            .filter(|&first| first != 0 && codes.all(|code| code == first))
    }
}
