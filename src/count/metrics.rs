//! The values of the metrics that a request has named.

use core::fmt;

use super::{Count, Quality};
use crate::hal::CounterSet;
use crate::plan::label::{Marks, Packed};
use crate::plan::lexicon::Texts;
use crate::plan::metrics::{Grade, Reading, Readings, Sheet, answers_to};
use crate::plan::modifiers::Letters;
use crate::plan::{Levels, Ratio, Request, parser, text};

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
    /// The privilege levels that the request wrote after its name, as in `ipc:u`, if it wrote any.
    pub levels: Option<Levels>,
    /// The result of its formula, or `None` if a divisor is zero or an event was not counted. A
    /// rate of 2% is 0.02.
    pub value: Option<Ratio>,
    /// For a part of top-down, its share of the whole. That is its value too, except on POWER, whose
    /// parts are in cycles per instruction.
    pub share: Option<Ratio>,
    /// The quality of the least trustworthy count in its formula. From a partial count, a value may
    /// be too high as well as too low.
    pub quality: Quality,
}

impl Metric {
    /// Whether `name` spells this metric, in upper or lower case. If `name` has levels, as `ipc:u`
    /// does, they must be the metric's own.
    pub fn is(&self, name: &str) -> bool {
        let (name, levels) = text::cut(name.trim_ascii(), parser::is_separator);
        answers_to(self.name, name)
            && (levels.is_empty() || self.levels == Some(Levels(Letters::of(levels))))
    }
}

/// What has counted the events of one request.
pub(super) trait Source {
    fn texts(&self) -> Texts;

    /// The count at this position, its label as a plan keeps it, and which plan of a rotation that is.
    fn placed(&self, event: usize) -> Option<(Count, Packed, u8)>;
}

/// The readings of a source whose counts take long to work out, or change meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    readings: [Reading; Request::MAX_EVENTS],
    len: usize,
}

impl Snapshot {
    const EMPTY: Self = Self {
        readings: [Reading::NONE; _],
        len: 0,
    };

    #[inline(never)]
    fn take(&mut self, source: &impl Source) {
        while let Some((reading, (count, label, plan))) =
            (self.readings.get_mut(self.len)).zip(source.placed(self.len))
        {
            let grade = match (count.value(), count.quality) {
                (None, _) => Grade::MISSING,
                (_, Quality::Scaled { running, elapsed }) => Grade::estimate(running, elapsed),
                (_, Quality::Partial) => Grade::LOWER_BOUND,
                _ => Grade::EXACT,
            };
            *reading = Reading::new(&label, count.value().unwrap_or(0), grade, plan);
            self.len += 1;
        }
    }

    /// Prints the metrics of `source`, if it has any.
    #[inline(never)]
    pub fn print(f: &mut fmt::Formatter<'_>, source: &impl Source) -> fmt::Result {
        let (texts, mut snapshot) = (source.texts(), Self::EMPTY);
        if texts.asked.metrics() != 0 {
            snapshot.take(source);
        }
        texts.print_metrics(f, &snapshot)
    }

    /// The metrics of `source`. Each is worked out from its counts as they then are.
    pub fn metrics(source: impl Source + Clone) -> impl Iterator<Item = Metric> + Clone {
        let mut cursor = Cursor::default();
        core::iter::from_fn(move || Self::next_metric(&source, &mut cursor))
    }

    #[inline(never)]
    fn next_metric(source: &impl Source, cursor: &mut Cursor) -> Option<Metric> {
        let mut snapshot = Self::EMPTY;
        snapshot.take(source);
        cursor.next(source, &snapshot)
    }
}

impl Readings for Snapshot {
    fn reading(&self, event: usize) -> Option<Reading> {
        self.readings
            .get(event)
            .copied()
            .filter(|_| event < self.len)
    }
}

/// Goes through the metrics for each set of modifiers in turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    next: usize,
    marks: Marks,
    waiting: CounterSet,
}

impl Cursor {
    #[inline(always)]
    pub fn next(&mut self, source: &impl Source, readings: &dyn Readings) -> Option<Metric> {
        let sheet = source.texts().sheet();
        loop {
            let Some(metric) = self.waiting.first() else {
                self.marks = Sheet::next_marks(readings, &mut self.next)?;
                self.waiting = CounterSet(sheet.asked.metrics());
                continue;
            };
            self.waiting = self.waiting - CounterSet::only(metric);
            if let Some(outcome) = sheet.outcome(metric, self.marks, readings) {
                let levels = self.marks.modifiers().on;
                return Some(Metric {
                    name: sheet.get(metric)?.name,
                    levels: (!levels.is_empty()).then_some(Levels(levels)),
                    value: outcome.value,
                    share: sheet.share(metric, outcome.value, self.marks, readings),
                    quality: quality(source, outcome.worst.1.into())?,
                });
            }
        }
    }
}

#[inline(never)]
fn quality(source: &impl Source, event: usize) -> Option<Quality> {
    Some(source.placed(event)?.0.quality)
}
