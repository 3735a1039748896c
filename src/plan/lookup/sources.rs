//! The events that one bare name stands for, for a caller that makes no plan of them.
//!
//! A name means what it means in a request. Each search is a call of its own, to keep its frame from
//! under the caller's work on the events.

use super::borrowed::{self, Found};
use crate::family::Family;
use crate::plan::aliases::next_term;
use crate::plan::draft::Wanted;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Masks, Planner, Source};
use crate::plan::{Model, PlannerOf, Preset, parser};

/// Gives `each` the native events and raw codes that `name` adds up, without their unit masks.
#[inline(always)]
pub fn each_source<F: Family>(
    model: &Model<F>,
    name: &str,
    mut each: impl FnMut(Source) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let (mut one, mut formula) = match own(model, name) {
        Some(wanted) => (Some(wanted), ""),
        None => borrowed(model, name).ok_or(Refusal::UNKNOWN_EVENT)?.terms(),
    };
    loop {
        let wanted = match (one.take(), next_term(&mut formula)) {
            (Some(wanted), _) => wanted,
            (None, Some((_, event))) => own(model, event).ok_or(Refusal::UNKNOWN_EVENT)?,
            (None, None) => return Ok(()),
        };
        for term in 0..u8::MAX {
            match source(model, &wanted, term) {
                Some(source) => each(source)?,
                None if term == 0 => return Err(Refusal::UNKNOWN_EVENT),
                None => break,
            }
        }
    }
}

/// A native event, a preset by its own name, or a raw code.
#[inline(never)]
fn own<F: Family>(model: &Model<F>, name: &str) -> Option<Wanted> {
    let preset = Preset::from_own_name(name);
    match model.event(name) {
        Some(event) if !(PlannerOf::<F>::PRESETS_WIN && preset.is_some()) => Some(Wanted::Row {
            row: event.row,
            start: event.catalog.names.start(event.row),
            masks: Masks::NONE,
        }),
        _ => (preset.map(Wanted::Preset)).or_else(|| parser::raw_code(name).map(Wanted::Raw)),
    }
}

#[inline(never)]
fn borrowed<F: Family>(model: &Model<F>, name: &str) -> Option<Found> {
    borrowed::find::<PlannerOf<F>>(&model.identity, name, &mut "")
}

/// The term of `wanted` with this number. Only a preset has more than one.
#[inline(never)]
fn source<F: Family>(model: &Model<F>, wanted: &Wanted, term: u8) -> Option<Source> {
    match *wanted {
        Wanted::Preset(preset) => {
            let summand = model.formula(preset).nth(term.into())?;
            Some(Source::Row(summand.event().index()))
        }
        _ if term != 0 => None,
        Wanted::Row { row, .. } | Wanted::Valued { row, .. } => Some(Source::Row(row)),
        Wanted::Raw(code) => Some(Source::Raw(code)),
    }
}
