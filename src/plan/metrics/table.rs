//! Metrics as a table for people, in the columns of the counts above it.

use core::fmt::{self, Formatter, Write};

use super::{Grade, Outcome, Ratio, Readings, Sheet};
use crate::hal::CounterSet;
use crate::plan::Preset::{self, *};
use crate::plan::label::Marks;
use crate::plan::text::Spell;
use crate::plan::words;

const NUMBER_WIDTH: usize = 21;
const NAME_WIDTH: usize = 24;

/// The presets that tell more about each share. The others are the back end's.
const NEXT: [(&str, &[Preset]); 4] = [
    (
        "frontend-bound frontend-stalled nothing-dispatched dispatch-stall",
        &[L1iMisses, ItlbMisses, BranchMisses],
    ),
    ("bad-speculation", &[BranchMisses, Branches]),
    ("retiring completing", &[Instructions, Branches, FpOps]),
    ("smt-contention thread-blocked", &[Cycles, Instructions]),
];
const BACK_END: &[Preset] = &[L1dMisses, CacheMisses, DtlbMisses];

/// Prints a blank line and then a line for each metric, with no newline after the last.
#[inline(never)]
pub fn print(f: &mut Formatter<'_>, sheet: &Sheet, readings: &dyn Readings) -> fmt::Result {
    let (mut next, mut gap) = (0, "\n");
    while let Some(marks) = Sheet::next_marks(readings, &mut next) {
        let (mut largest, mut shown) = (None, CounterSet::EMPTY);
        for metric in CounterSet(sheet.asked.metrics()).iter() {
            let Some(outcome) = sheet.outcome(metric, marks, readings) else {
                continue;
            };
            let share = sheet.share(metric, outcome.value, marks, readings);
            f.write_str(core::mem::take(&mut gap))?;
            row(f, sheet, metric, marks, &outcome, share)?;
            largest = largest.max(share.map(|share| (share, metric)));
            if outcome.value.is_some() {
                shown = shown | CounterSet::only(metric);
            }
        }
        if let Some((share, metric)) = largest.filter(|_| (sheet.shares() - shown).is_empty()) {
            advise(f, sheet, metric, share)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn row(
    f: &mut Formatter<'_>,
    sheet: &Sheet,
    metric: usize,
    marks: Marks,
    outcome: &Outcome,
    share: Option<Ratio>,
) -> fmt::Result {
    let info = sheet.get(metric).ok_or(fmt::Error)?;
    let modifiers = marks.modifiers();
    f.write_char('\n')?;
    match (outcome.value, outcome.worst.0) {
        (Some(value), _) if info.is_percentage() => percentage(f, value, NUMBER_WIDTH - 1),
        (Some(value), _) => value.write(2, NUMBER_WIDTH, f),
        (None, Grade::MISSING) => f.write_str("        <not counted>"),
        (None, _) => f.write_str("       <zero divisor>"),
    }?;
    say(f, &["  ", info.name])?;
    let mut counted = Counted(f, info.name.len());
    modifiers.spell(&mut counted)?;
    (counted.1..NAME_WIDTH).try_for_each(|_| f.write_char(' '))?;
    say(f, &["  # ", info.unit])?;
    if let Some(share) = share.filter(|_| !info.is_percentage()) {
        f.write_str(", ")?;
        percentage(f, share, 0)?;
    }
    f.write_str(match outcome.worst.0 {
        Grade::EXACT | Grade::MISSING => "",
        Grade::LOWER_BOUND => "  (uncertain: one of its counts is only a lower bound)",
        _ => "  (an estimate: its events took turns)",
    })
}

#[inline(never)]
fn say(f: &mut Formatter<'_>, pieces: &[&str]) -> fmt::Result {
    pieces.spell(f)
}

#[inline(never)]
fn percentage(f: &mut Formatter<'_>, value: Ratio, width: usize) -> fmt::Result {
    value.percent().write(2, width, f)?;
    f.write_char('%')
}

/// Names the largest share, and those of the model's presets that tell more about it.
#[inline(never)]
fn advise(f: &mut Formatter<'_>, sheet: &Sheet, metric: usize, share: Ratio) -> fmt::Result {
    let name = sheet.get(metric).ok_or(fmt::Error)?.name;
    say(f, &["\nthe largest share is ", name, ", at "])?;
    percentage(f, share, 0)?;
    let next = NEXT.iter().find(|(names, _)| words::has(names, name));
    let (known, mut separator) = (CounterSet(sheet.asked.presets().into()), "; look next at ");
    for &preset in next.map_or(BACK_END, |it| it.1) {
        if known.contains(preset as usize) {
            say(f, &[core::mem::replace(&mut separator, ","), preset.name()])?;
        }
    }
    Ok(())
}

/// Passes text on, and adds up its length.
struct Counted<'a, 'f>(&'a mut Formatter<'f>, usize);

impl Write for Counted<'_, '_> {
    #[inline(never)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.1 = self.1.saturating_add(text.len());
        self.0.write_str(text)
    }
}
