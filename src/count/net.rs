//! A region's counts without the region's own cost.

use core::fmt::{self, Display, Formatter};

use super::counts::{Decimal, Grouped, Sum, scale};
use super::metrics::Source;
use super::{Counts, Pmu, Region};
use crate::error::Error;
use crate::family::Family;
use crate::hal::{Few, MAX_EVENTS, MAX_SLOTS, Registers};
use crate::plan::Plan;
use crate::plan::text::Spell;

/// The overhead is the mean of this many empty entries, so that it can be a fraction of a tick.
const BATCH: u64 = 64;
/// The least of this many means leaves out cold caches and interrupts.
const BATCHES: usize = 8;

type Slots = Few<u64, MAX_SLOTS>;

/// What the code in a [`Region`] has cost, without the region's own reads. It prints as a table.
#[derive(Clone, Copy)]
pub struct Net {
    counts: Counts,
    entries: u64,
    /// What one batch counts of each event. Where the clock stands in, the first place holds its
    /// ticks.
    overheads: [u32; MAX_EVENTS],
}

/// What a region has cost in one event of a [`Net`]. Each figure is rounded, and never below zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Cost {
    /// The sum over all entries, less their overhead.
    pub net: u64,
    /// The mean cost of one entry, less its overhead.
    pub mean: u64,
    /// The overhead of one entry, which is what an empty one counts.
    pub overhead: u64,
    /// Whether every entry was counted and no counter wrapped unseen. If not, `net` is a lower
    /// bound.
    pub exact: bool,
}

impl Region {
    /// The sums so far, less what as many empty entries count on this CPU.
    ///
    /// To measure the overhead it enters an empty region of its own 512 times, and starts `plan`
    /// meanwhile if nothing is being counted. The overhead of other regions that are nested in this
    /// one is not subtracted.
    ///
    /// ```no_run
    /// # static ALLOCATING: barepmu::Region = barepmu::Region::new();
    /// # fn print(pmu: barepmu::Pmu, plan: barepmu::Plan) -> Result<(), barepmu::Error> {
    /// println!("{}", ALLOCATING.net(&pmu, &plan)?);
    /// # Ok(())
    /// # }
    /// ```
    ///
    /// # Errors
    ///
    /// The region was entered under another plan, another is running, or `plan` cannot be started.
    #[inline]
    pub fn net<R: Registers>(
        &self,
        pmu: &Pmu<'_, R>,
        plan: &Plan<R::Family>,
    ) -> Result<Net, Error> {
        // SAFETY: a `Pmu` stays on its CPU, in privileged mode.
        #[allow(unsafe_code)]
        self.net_with(pmu, plan, |empty| drop(unsafe { empty.enter(pmu.cpu()) }))
    }

    /// [`net`](Self::net) for a kernel that enters its regions through code of its own, whose cost
    /// is overhead too. `enter_and_leave` must enter the region that it is given through that code,
    /// and leave it at once.
    pub fn net_with<R: Registers>(
        &self,
        pmu: &Pmu<'_, R>,
        plan: &Plan<R::Family>,
        mut enter_and_leave: impl FnMut(&Self),
    ) -> Result<Net, Error> {
        let mut slots = Slots::new();
        calibrate(pmu, plan, &mut slots, &mut enter_and_leave)?;
        self.less(&mut slots, plan, !pmu.cpu().counts(plan))
    }

    /// Takes off what a batch counts in `slots`. It stays a call, to keep its frame from under the
    /// calibration's.
    #[inline(never)]
    fn less<F: Family>(
        &self,
        slots: &mut Slots,
        plan: &Plan<F>,
        clock_alone: bool,
    ) -> Result<Net, Error> {
        let (sums, entries) = (self.sums(plan)?, self.entries());
        if !sums.is_empty() && self.has_clock_alone() != clock_alone {
            return Err(Error::DifferentEvents);
        }
        let mut overheads = [0; MAX_EVENTS];
        for (event, overhead) in overheads.iter_mut().enumerate() {
            let batch = match clock_alone {
                true => slots.get(event).copied(),
                false => Sum::of(&plan.program, event, slots),
            };
            *overhead = batch.unwrap_or(0).try_into().unwrap_or(u32::MAX);
        }
        for (slot, sum) in slots.iter_mut().zip(sums) {
            *slot = (sum.get()).saturating_sub(scale(*slot, entries, BATCH).unwrap_or(0));
        }
        Ok(Net {
            counts: self.label(plan, slots.get(..sums.len()).unwrap_or_default()),
            entries,
            overheads,
        })
    }
}

/// Finds the least that a batch of empty entries counts in each slot.
#[inline(never)]
fn calibrate<R: Registers>(
    pmu: &Pmu<'_, R>,
    plan: &Plan<R::Family>,
    least: &mut Slots,
    enter_and_leave: &mut impl FnMut(&Region),
) -> Result<(), Error> {
    pmu.cpu().require_awake()?;
    let _counting = match pmu.counting(plan) {
        Ok(counting) => Some(counting),
        Err(Error::CpuCounting | Error::TaskCounting) => None,
        Err(error) => return Err(error),
    };
    run_batches(plan, least, enter_and_leave)
}

/// It stays a call, to keep its frame from under those that start and stop the counters.
#[inline(never)]
fn run_batches<F: Family>(
    plan: &Plan<F>,
    least: &mut Slots,
    enter_and_leave: &mut impl FnMut(&Region),
) -> Result<(), Error> {
    let empty = Region::new();
    for _ in 0..BATCHES {
        empty.reset();
        (0..BATCH).for_each(|_| enter_and_leave(&empty));
        // A task switch spoils the entry that it lands in.
        if empty.entries() == BATCH {
            let sums = empty.sums(plan)?;
            if least.is_empty() {
                least.refill(sums, |_, _| u64::MAX);
            }
            (least.iter_mut().zip(sums)).for_each(|(least, sum)| *least = sum.get().min(*least));
        }
    }
    match least.is_empty() {
        true => Err(Error::NotCounting),
        false => Ok(()),
    }
}

impl Net {
    /// The net sums, with their labels, qualities and metrics.
    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The number of entries that were counted.
    pub fn entries(&self) -> u64 {
        self.entries
    }

    /// The cost in the event at this position of the request, if it was counted.
    pub fn get(&self, event: usize) -> Option<Cost> {
        let count = self.counts.get(event)?;
        self.cost(self.figures(event, count.value())?, count.shortfall())
    }

    /// The cost in the clock's ticks, if it [stood in](Pmu::ticks) for the counters.
    pub fn ticks(&self) -> Option<Cost> {
        self.cost(
            self.figures(0, self.counts.ticks())?,
            self.counts.ticks_shortfall(),
        )
    }

    /// The net sum, and the overhead of a batch.
    fn figures(&self, place: usize, net: Option<u64>) -> Option<(u64, u64)> {
        Some((net?, (*self.overheads.get(place)?).into()))
    }

    fn cost(&self, (net, batch): (u64, u64), shortfall: &str) -> Option<Cost> {
        Some(Cost {
            net,
            mean: scale(net, 1, self.entries).unwrap_or(0),
            overhead: scale(batch, 1, BATCH)?,
            exact: shortfall.is_empty(),
        })
    }

    fn row(&self, f: &mut Formatter<'_>, figures: Option<(u64, u64)>) -> fmt::Result {
        let Some((net, batch)) = figures else {
            return write!(f, "\n{:>1$}  ", "<not counted>", 3 * WIDTH);
        };
        write!(f, "\n{:>WIDTH$}", Grouped(net))?;
        for (sum, entries) in [(net, self.entries), (batch, BATCH)] {
            let mean = Decimal::<2>(scale(sum, 100, entries).unwrap_or(0));
            write!(f, " {mean:>0$}", WIDTH - 1)?;
        }
        f.write_str("  ")
    }
}

const WIDTH: usize = 15;

impl Display for Net {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.print_table(f)?;
        self.counts.texts().print_metrics(f, &self.counts)
    }
}

impl Net {
    /// It stays a call, so that its frame is off the stack while the metrics print.
    #[inline(never)]
    fn print_table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for heading in ["net", "per entry", "overhead"] {
            write!(f, "{heading:>WIDTH$}")?;
        }
        if self.counts.ticks().is_some() {
            self.row(f, self.figures(0, self.counts.ticks()))?;
            f.write_str("ticks")?;
            f.write_str(self.counts.ticks_shortfall())?;
        }
        for (event, count) in self.counts.iter().enumerate() {
            self.row(f, self.figures(event, count.value()))?;
            count.label.fmt(f)?;
            f.write_str(count.shortfall())?;
            count.remark(self.counts.remarks()).spell(f)?;
        }
        write!(f, "\n{:>WIDTH$}  entries", Grouped(self.entries))
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Net")
            .field("counts", &self.counts)
            .field("entries", &self.entries)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Net {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "net {} entries={=u64}", self.counts, self.entries);
    }
}
