//! Repeating a closure, for the spread of its counts.

use core::fmt;

use crate::count::counted::Counted;
use crate::count::counts::{Grouped, Sum, WRAPPED, wrapped_events};
use crate::count::metrics::{Metric, Snapshot, Source};
use crate::count::{Count, Pmu, Quality};
use crate::error::Error;
use crate::hal::{CounterSet, Driver, Registers};
use crate::plan::label::{Labels, Packed};
use crate::plan::lexicon::Texts;
use crate::plan::remarks::Remarks;
use crate::plan::text::Spell;
use crate::plan::{Label, Plan};

/// The library's overhead is the least that this many empty runs count.
const CALIBRATION_RUNS: usize = 16;

/// Marks a run in which an event was not counted exactly.
const MISSING: u64 = u64::MAX;

/// The counts of each run of [`Pmu::benchmark`]. It prints as a table.
#[derive(Clone, Copy)]
pub struct Benchmark<'a> {
    labels: Labels,
    /// The overheads, then one row for each run.
    rows: &'a [u64],
    /// One for each event, or a single one for ticks.
    columns: usize,
    ticks: bool,
    /// The events whose counter may have wrapped in some run.
    wrapped: CounterSet,
    remarks: Remarks,
}

/// How one event's count varied over all runs. The overhead has been subtracted from each figure,
/// which stops at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Spread {
    /// The lowest count of any run.
    pub min: u64,
    /// The median count. With an even number of runs, it is the lower of the two in the middle.
    pub median: u64,
    /// The highest count of any run.
    pub max: u64,
    /// The overhead that was subtracted, which is the lowest count of several empty runs.
    pub overhead: u64,
    /// Whether no run was long enough for the counter to wrap unseen. If one was, the figures are
    /// lower bounds.
    pub exact: bool,
}

impl<R: Registers> Pmu<'_, R> {
    /// Measures `work` `runs` times, and the library's own overhead.
    ///
    /// `scratch` keeps the counts. It needs a word for each event, times `runs + 1`.
    ///
    /// ```no_run
    /// # fn work() {}
    /// # fn count(pmu: barepmu::Pmu) -> Result<(), barepmu::Error> {
    /// let plan = pmu.model().plan("cycles,instructions")?;
    /// println!("{}", pmu.benchmark(&plan, 31, &mut [0; 64], work)?);
    /// # Ok(())
    /// # }
    /// ```
    pub fn benchmark<'a>(
        &self,
        plan: &Plan<R::Family>,
        runs: usize,
        scratch: &'a mut [u64],
        mut work: impl FnMut(),
    ) -> Result<Benchmark<'a>, Error> {
        let ticks = !self.cpu().counts(plan);
        let columns = if ticks { 1 } else { plan.labels.len() };
        let (needed, room) = (
            runs.saturating_add(1).saturating_mul(columns),
            scratch.len(),
        );
        let rows = (scratch.get_mut(..needed)).ok_or(Error::ScratchTooSmall { needed, room })?;
        rows.fill(MISSING);
        let (mut rest, mut wrapped) = (&mut *rows, CounterSet::EMPTY);
        for run in 0..=runs {
            let row = rest.split_off_mut(..columns).unwrap_or_default();
            match run {
                0 => (0..CALIBRATION_RUNS)
                    .try_for_each(|_| self.lower(plan, row, &mut || ()).map(drop))?,
                _ => wrapped = wrapped | self.lower(plan, row, &mut work)?,
            }
        }
        Ok(Benchmark {
            labels: plan.labels,
            rows,
            columns,
            ticks,
            wrapped,
            remarks: Remarks::new(&plan.model, self.cpu().driver().kernel_is_hypervisor()),
        })
    }

    /// Measures `work`, and lowers each cell of `row` to its count. Gives the events that may have
    /// wrapped.
    fn lower(
        &self,
        plan: &Plan<R::Family>,
        row: &mut [u64],
        work: &mut impl FnMut(),
    ) -> Result<CounterSet, Error> {
        let counted = &mut Counted::new();
        self.count_into(plan, counted, work)?;
        for (column, cell) in row.iter_mut().enumerate() {
            let count = match self.cpu().counts(plan) {
                false => counted.ticks,
                true => Sum::of(&plan.program, column, &counted.events)
                    .filter(|_| !counted.doubt.is_partial()),
            };
            *cell = count.unwrap_or(MISSING).min(*cell);
        }
        Ok(wrapped_events(plan.program.slots(), counted.doubt))
    }
}

impl Benchmark<'_> {
    /// The spread of the event at this position of the request, if it was counted in every run.
    pub fn get(&self, event: usize) -> Option<Spread> {
        (!self.ticks).then(|| self.spread(event)).flatten()
    }

    /// The spread of the clock's ticks, if it [stood in](Pmu::ticks) for the counters.
    pub fn ticks(&self) -> Option<Spread> {
        self.ticks.then(|| self.spread(0)).flatten()
    }

    /// Every event and its spread, in the order of the request.
    pub fn iter(&self) -> impl Iterator<Item = (Label, Option<Spread>)> + '_ {
        (0..).map_while(|event| Some((self.labels.get(event)?, self.get(event))))
    }

    /// The metrics that the request has named, from the medians of their events.
    pub fn metrics(&self) -> impl Iterator<Item = Metric> + Clone + '_ {
        Snapshot::metrics(self)
    }

    /// The first of the [metrics](Self::metrics) that `name` spells; see [`Metric::is`].
    pub fn metric(&self, name: &str) -> Option<Metric> {
        self.metrics().find(|metric| metric.is(name))
    }

    fn spread(&self, column: usize) -> Option<Spread> {
        if column >= self.columns {
            return None;
        }
        let places = core::iter::successors(Some(column), |at| at.checked_add(self.columns));
        let mut runs = places.map_while(|at| self.rows.get(at).copied());
        let overhead = runs.next().filter(|&overhead| overhead != MISSING)?;
        let min = runs.clone().min()?;
        let max = runs.clone().max().filter(|&max| max != MISSING)?;
        Some(Spread {
            min: min.saturating_sub(overhead),
            median: median(runs, min, max).saturating_sub(overhead),
            max: max.saturating_sub(overhead),
            overhead,
            exact: !self.wrapped.contains(column),
        })
    }
}

impl Source for &Benchmark<'_> {
    fn texts(&self) -> Texts {
        self.labels.texts
    }

    fn placed(&self, event: usize) -> Option<(Count, Packed, u8)> {
        let spread = self.get(event);
        let count = Count {
            label: self.labels.get(event)?,
            raw: spread.map_or(0, |it| it.median),
            quality: spread.map_or(Quality::NotCounted, |it| Quality::of(!it.exact)),
            wrapped: self.wrapped.contains(event),
        };
        Some((count, *self.labels.packed.get(event)?, 0))
    }
}

/// Bisects the range of the values, which needs neither sorting nor room.
fn median(values: impl Iterator<Item = u64> + Clone, mut low: u64, mut high: u64) -> u64 {
    let half = values.clone().count().div_ceil(2);
    while low < high {
        let middle = low.midpoint(high);
        if values.clone().filter(|&value| value <= middle).count() >= half {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

impl fmt::Display for Benchmark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print_table(f)?;
        Snapshot::print(f, &self)
    }
}

impl Benchmark<'_> {
    /// It stays a call, so that its frame is off the stack while the metrics print.
    #[inline(never)]
    fn print_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for heading in ["min", "median", "max", "overhead"] {
            write!(f, "{heading:>WIDTH$}")?;
        }
        if self.ticks {
            row(f, "ticks", self.ticks())?;
        }
        self.iter().try_for_each(|(label, spread)| {
            row(f, label, spread)?;
            spread.map_or(Ok(()), |_| self.remarks.on(&label).spell(f))
        })
    }
}

const WIDTH: usize = 15;

fn row(f: &mut fmt::Formatter<'_>, name: impl fmt::Display, spread: Option<Spread>) -> fmt::Result {
    f.write_str("\n")?;
    match spread {
        Some(spread) => [spread.min, spread.median, spread.max, spread.overhead]
            .into_iter()
            .try_for_each(|number| write!(f, " {:>1$}", Grouped(number), WIDTH - 1))?,
        None => write!(f, "{:>1$}", "<not counted>", 4 * WIDTH)?,
    }
    write!(f, "  {name}")?;
    match spread {
        Some(Spread { exact: false, .. }) => f.write_str(WRAPPED),
        _ => Ok(()),
    }
}

impl fmt::Debug for Benchmark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Benchmark<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "benchmark:");
        if let Some(ticks) = self.ticks() {
            defmt::write!(f, " ticks={}", ticks);
        }
        for (label, spread) in self.iter() {
            defmt::write!(f, " {}={}", label, spread);
            if spread.is_some() {
                defmt::write!(f, "{}", self.remarks.on(&label));
            }
        }
    }
}
