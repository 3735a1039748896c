//! The values of the metrics that a request has named.

use super::{Count, Quality};
use crate::hal::CounterSet;
use crate::plan::metrics::{Grade, Reading, Readings, Sheet, same_name};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::{Levels, Ratio, parser, text};

/// One metric's result.
///
/// ```no_run
/// # fn count(pmu: barepmu::Pmu, work: fn()) -> Result<(), barepmu::Error> {
/// let ((), counts) = pmu.measure(&pmu.model().plan("ipc,topdown")?, work)?;
/// println!("{counts}"); // the counts, and then the metrics
/// if let Some(ipc) = counts.metric("ipc").and_then(|ipc| ipc.value) {
///     println!("{ipc} instructions per cycle, or {} millionths", ipc.millionths());
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Metric {
    /// Its name, as [`Model::metrics`](crate::Model::metrics) has it.
    pub name: &'static str,
    /// The levels that were written after it, if any were.
    pub levels: Option<Levels>,
    /// `None` if a divisor is zero, or an event was not counted. A rate of 2% is 0.02.
    pub value: Option<Ratio>,
    /// For a part of top-down, its share of the whole. That is its value too, except on POWER, whose
    /// parts are in cycles per instruction.
    pub share: Option<Ratio>,
    /// That of its worst count. From a partial count, a value may be too high as well as too low.
    pub quality: Quality,
}

impl Metric {
    /// Whether `name` spells it, in any case. If `name` has levels, as `ipc:u` does, they must be its own.
    pub fn is(&self, name: &str) -> bool {
        let (name, levels) = text::cut(name.trim_ascii(), parser::is_separator);
        same_name(self.name, name)
            && (levels.is_empty() || self.levels == Some(Levels(Letters::of(levels))))
    }
}

/// What has counted the events of one request.
pub(super) trait Source: Readings + Sized {
    /// The count at this position, and which plan of a rotation took it.
    fn count_and_plan(&self, event: usize) -> Option<(Count, u8)>;

    #[inline(always)]
    fn to_reading(&self, event: usize) -> Option<Reading> {
        let (count, plan) = self.count_and_plan(event)?;
        let value = count.value();
        let grade = match count.quality {
            _ if value.is_none() => Grade::Missing,
            Quality::Scaled { running, elapsed } => {
                let share = running.checked_div((elapsed >> 8).max(1)).unwrap_or(0);
                Grade::Estimate(255u64.saturating_sub(share) as u8)
            }
            Quality::Partial => Grade::LowerBound,
            _ => Grade::Exact,
        };
        Some(Reading::new(&count.label, value.unwrap_or(0), grade, plan))
    }
}

/// The metrics of `sheet`, for each set of modifiers in turn.
pub(super) fn metrics(
    sheet: Sheet,
    source: impl Source + Clone,
) -> impl Iterator<Item = Metric> + Clone {
    let (mut next, mut modifiers, mut waiting) = (0, Modifiers::default(), CounterSet::EMPTY);
    core::iter::from_fn(move || {
        loop {
            let Some(metric) = waiting.first() else {
                modifiers = Sheet::next_modifiers(&source, &mut next)?;
                waiting = CounterSet(sheet.asked.metrics());
                continue;
            };
            waiting = waiting - CounterSet::only(metric);
            if let Some(outcome) = sheet.outcome(metric, modifiers, &source) {
                return Some(Metric {
                    name: sheet.get(metric)?.name,
                    levels: (!modifiers.on.is_empty()).then_some(Levels(modifiers.on)),
                    value: outcome.value,
                    share: sheet.share(metric, outcome.value, modifiers, &source),
                    quality: quality(&source, outcome.worst.1)?,
                });
            }
        }
    })
}

#[inline(never)]
fn quality(source: &impl Source, event: usize) -> Option<Quality> {
    Some(source.count_and_plan(event)?.0.quality)
}
