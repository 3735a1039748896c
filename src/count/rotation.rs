//! Counting more events than there are counters.

#![allow(unsafe_code)]

use core::fmt;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::{Acquire, Release};

use crate::count::counts::{Sum, table};
use crate::count::{Count, Pmu, Quality};
use crate::cpu::Error;
use crate::family::{Family, Native};
use crate::hal::{CounterSet, MAX_TALLIES, Registers};
use crate::plan::{Plan, Split};
use crate::sync::{Flag, Latch, TryCell, Word32};

/// A turn's totals are its counters', and then its ticks.
const TICKS: usize = MAX_TALLIES;

/// Up to `N` plans that take turns on the counters, and what they have counted.
///
/// [`Pmu::start_rotation`] moves to the next plan at each [`tick`](crate::PerCpu::tick), and
/// each count is scaled up from its share of the time. [`Pmu::rerun`] runs a closure once for
/// each plan, and the counts are exact. It prints as a table, in the order of the request.
///
/// Each plan takes about 800 bytes, so make it a `static`. It serves one CPU at a time, and
/// any CPU may read it.
///
/// ```no_run
/// # use barepmu::{Error, Pmu, Rotation};
/// # fn work() {}
/// # fn count(pmu: Pmu) -> Result<(), Error> {
/// static ROTATION: Rotation<4> = Rotation::new();
///
/// let split = pmu.model().split("{cycles,instructions},branches,branch-misses,dtlb-misses")?;
/// ROTATION.assign(&split)?;
/// pmu.start_rotation(&ROTATION)?;
/// work();
/// pmu.stop_rotation()?;
/// println!("{ROTATION}");
/// # Ok(())
/// # }
/// ```
pub struct Rotation<const N: usize, F: Family = Native> {
    state: State,
    turns: [Turn<F>; N],
}

struct State {
    /// Somebody is changing the plans or counting with them.
    in_use: AtomicBool,
    /// The turns that have a plan.
    len: Word32,
    /// Each plan had a whole run to itself.
    reran: Flag,
}

/// One plan of a rotation.
pub(crate) struct Turn<F: Family> {
    /// Bit n is set if the plan counts the request's event n.
    events: Word32,
    has_run: Flag,
    partial: Flag,
    totals: Latch<{ TICKS + 1 }>,
    plan: TryCell<Plan<F>>,
}

/// A rotation of any capacity.
#[derive(Clone, Copy)]
pub(crate) struct Turns<'a, F: Family> {
    state: &'a State,
    all: &'a [Turn<F>],
}

impl<const N: usize, F: Family> Rotation<N, F> {
    /// A rotation with no plans yet.
    pub const fn new() -> Self {
        Self {
            state: State {
                in_use: AtomicBool::new(false),
                len: Word32::new(),
                reran: Flag::new(),
            },
            turns: [const { Turn::new() }; N],
        }
    }

    fn turns(&self) -> Turns<'_, F> {
        Turns {
            state: &self.state,
            all: &self.turns,
        }
    }

    /// Takes the plans of `split`, in place of any that it had.
    ///
    /// # Errors
    ///
    /// There are more than `N` plans, or the rotation is counting. It is then unchanged. If it
    /// is being read, it is left with no plans.
    pub fn assign(&self, split: &Split<'_, F>) -> Result<(), Error> {
        self.turns().assign(split)
    }

    /// The count of the event at this position of the request, as of the last turn that ended.
    pub fn get(&self, event: usize) -> Option<Count> {
        self.turns().count(event)
    }

    /// Every event's count, in the order of the request.
    pub fn iter(&self) -> impl Iterator<Item = Count> + Clone + '_ {
        (0..).map_while(|event| self.get(event))
    }
}

impl<const N: usize, F: Family> Default for Rotation<N, F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize, F: Family> fmt::Display for Rotation<N, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        table(f, None, self.iter())
    }
}

impl<const N: usize, F: Family> fmt::Debug for Rotation<N, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a, F: Family> Turns<'a, F> {
    pub fn len(self) -> usize {
        self.state.len.get() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = &'a Turn<F>> {
        self.all.iter().take(self.len())
    }

    pub fn get(self, turn: usize) -> Option<&'a Turn<F>> {
        self.iter().nth(turn)
    }

    fn lock(self) -> Result<(), Error> {
        match self.state.in_use.swap(true, Acquire) {
            true => Err(Error::RotationInUse),
            false => Ok(()),
        }
    }

    /// Takes the rotation for a run from zero, until [`Self::release`].
    pub fn acquire(self, rerun: bool) -> Result<(), Error> {
        self.lock()?;
        self.zero();
        self.state.reran.set(rerun);
        Ok(())
    }

    pub fn release(self) {
        self.state.in_use.store(false, Release);
    }

    /// Ends a run that could not go on.
    pub fn abandon(self) {
        self.iter().for_each(|turn| turn.partial.set(true));
        self.release();
    }

    pub fn zero(self) {
        for turn in self.iter() {
            turn.has_run.set(false);
            turn.partial.set(false);
            turn.totals.zero();
        }
    }

    fn assign(self, split: &Split<'_, F>) -> Result<(), Error> {
        if split.len() > self.all.len() {
            return Err(Error::TooManyPlans {
                needed: split.len(),
                room: self.all.len(),
            });
        }
        self.lock()?;
        self.zero();
        self.state.len.set(0);
        let filled =
            (self.all.iter().enumerate().take(split.len())).try_for_each(|(index, turn)| {
                if !turn.plan.clear() {
                    return Err(Error::Interrupted);
                }
                // SAFETY: it has just been cleared, and `in_use` keeps other writers out.
                let built = unsafe {
                    turn.plan
                        .build(&Plan::EMPTY, |plan| split.fill(index, plan))
                };
                built.ok_or(Error::NotCounting)?;
                turn.events.set(split.events_of(index));
                Ok(())
            });
        if filled.is_ok() {
            self.state.len.set(split.len() as u32);
        }
        self.release();
        filled
    }

    fn count(self, event: usize) -> Option<Count> {
        let holds = |turn: &&Turn<F>| {
            event < u32::BITS as usize && CounterSet(turn.events.get()).contains(event)
        };
        let turn = self.iter().find(holds)?;
        let position = (CounterSet(turn.events.get()) & CounterSet::span(0, event)).len();
        let totals = turn.totals.read();
        let running = totals[TICKS];
        let others = self.iter().filter(|other| !core::ptr::eq(*other, turn));
        let elapsed = others.fold(running, |sum, other| {
            sum.saturating_add(other.totals.get(TICKS))
        });
        let count = turn.plan.read(|plan| {
            let counters = plan.program.counters_of(position);
            let mut sum = Sum::ZERO;
            for counter in counters.iter() {
                let total = totals.get(counter).copied().unwrap_or(0);
                sum.add(plan.program.weight_on(counter), total);
            }
            let quality = if counters.is_empty() || !turn.has_run.get() {
                Quality::NotCounted
            } else if turn.partial.get() || self.state.reran.get() || running == elapsed {
                Quality::of(turn.partial.get())
            } else {
                Quality::Scaled { running, elapsed }
            };
            Some(Count {
                label: plan.labels.get(position)?,
                raw: sum.value(),
                quality,
            })
        });
        count.flatten()
    }
}

impl<F: Family> Turn<F> {
    const fn new() -> Self {
        Self {
            events: Word32::new(),
            has_run: Flag::new(),
            partial: Flag::new(),
            totals: Latch::new(),
            plan: TryCell::new(),
        }
    }

    pub fn with_plan<T>(&self, run: impl FnOnce(&Plan<F>) -> Result<T, Error>) -> Result<T, Error> {
        self.plan.read(run).unwrap_or(Err(Error::NotCounting))
    }

    /// Adds a spell on the counters. Only whoever has acquired the rotation may.
    pub fn add(
        &self,
        counting: CounterSet,
        ticks: u64,
        damaged: bool,
        total: impl Fn(usize) -> u64,
    ) {
        self.totals.update(|before, after| {
            for (index, (before, after)) in before.iter().zip(after).enumerate() {
                let more = match index {
                    TICKS => ticks,
                    counter if counting.contains(counter) => total(counter),
                    _ => 0,
                };
                after.set(before.get().wrapping_add(more));
            }
        });
        self.partial.set(self.partial.get() || damaged);
        self.has_run.set(true);
    }
}

impl<R: Registers> Pmu<'_, R> {
    /// Counts the plans of `rotation` from zero, for the whole CPU, moving to the next at each
    /// [`tick`](crate::PerCpu::tick).
    ///
    /// The estimates are as good as the work is steady from tick to tick.
    pub fn start_rotation<const N: usize>(
        &self,
        rotation: &'static Rotation<N, R::Family>,
    ) -> Result<(), Error> {
        self.cpu().start_rotation(rotation.turns())
    }

    /// Ends the rotation that is running. Its counts stay in it.
    pub fn stop_rotation(&self) -> Result<(), Error> {
        self.cpu().stop_rotation()
    }

    /// Runs `work` once for each plan of `rotation`, which then holds exact counts. The work
    /// should do the same each time.
    pub fn rerun<const N: usize>(
        &self,
        rotation: &Rotation<N, R::Family>,
        mut work: impl FnMut(),
    ) -> Result<(), Error> {
        let turns = rotation.turns();
        if turns.len() == 0 {
            return Err(Error::NotCounting);
        }
        turns.acquire(true)?;
        let ran = turns.iter().try_for_each(|turn| {
            let ((), session) = turn.with_plan(|plan| self.run(plan, &mut work))?;
            self.cpu().finish_with(session, |_, end| {
                if end.ticks.is_none() {
                    turn.add(end.counting, 0, end.damaged, |counter| end.total(counter));
                }
            })
        });
        turns.release();
        ran
    }
}
