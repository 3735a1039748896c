//! Counting more events than there are counters.

#![allow(unsafe_code)]

use core::fmt;

use super::counted::Counted;
use super::counts::{Sum, table, wrapped_events};
use super::metrics::{Metric, Snapshot, Source};
use super::{Count, Pmu, Quality};
use crate::cpu::{Account, Rota};
use crate::error::Error;
use crate::family::{Family, Native};
use crate::hal::{CounterSet, Driver, Registers};
use crate::plan::label::Packed;
use crate::plan::lexicon::Texts;
use crate::plan::remarks::Remarks;
use crate::plan::{Plan, Split};
use crate::sync::{Flag, Token, Word32};

/// Up to `N` plans that take turns on the counters, and what they have counted.
///
/// [`Pmu::start_rotation`] moves to the next plan at each [`tick`](crate::PerCpu::tick), and
/// each count is scaled up from its share of the time. [`Pmu::rerun`] runs a closure once for
/// each plan, and the counts are exact. It prints as a table, in the order of the request.
///
/// Each plan takes about 1,100 bytes, so make it a `static`. It serves one CPU at a time, and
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
    accounts: [Account<F>; N],
    /// For each plan, bit n is set if it counts the request's event n.
    events: [Word32; N],
}

struct State {
    /// Held to change the plans, and to count with them.
    in_use: Token,
    /// The accounts that have a plan.
    len: Word32,
    /// Each plan had a whole run to itself.
    reran: Flag,
    /// The last run was by a kernel in hypervisor state.
    hypervisor: Flag,
}

/// A rotation of any capacity.
#[derive(Clone, Copy)]
struct View<'a, F: Family> {
    state: &'a State,
    accounts: &'a [Account<F>],
    events: &'a [Word32],
}

impl<const N: usize, F: Family> Rotation<N, F> {
    /// A rotation with no plans yet.
    pub const fn new() -> Self {
        Self {
            state: State {
                in_use: Token::new(),
                len: Word32::new(),
                reran: Flag::new(),
                hypervisor: Flag::new(),
            },
            accounts: [const { Account::new() }; N],
            events: [const { Word32::new() }; N],
        }
    }

    fn view(&self) -> View<'_, F> {
        View {
            state: &self.state,
            accounts: &self.accounts,
            events: &self.events,
        }
    }

    /// Takes the plans of `split`, in place of any that it had.
    ///
    /// # Errors
    ///
    /// There are more than `N` plans, or the rotation is counting. The rotation is then unchanged.
    /// The call also fails if other code is reading the rotation, and then leaves it with no plans.
    pub fn assign(&self, split: &Split<'_, F>) -> Result<(), Error> {
        self.view().assign(split)
    }

    /// The count of the event at this position of the request, as of the last turn that ended.
    pub fn get(&self, event: usize) -> Option<Count> {
        Some(self.view().placed(event)?.0)
    }

    /// The metrics that the request has named. Each is worked out from the counts of one plan,
    /// if any has all its events.
    pub fn metrics(&self) -> impl Iterator<Item = Metric> + Clone + '_ {
        Snapshot::metrics(self.view())
    }

    /// The first of the [metrics](Self::metrics) that `name` spells; see [`Metric::is`].
    pub fn metric(&self, name: &str) -> Option<Metric> {
        self.metrics().find(|metric| metric.is(name))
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
        let view = self.view();
        view.print_table(f)?;
        Snapshot::print(f, &view)
    }
}

impl<const N: usize, F: Family> fmt::Debug for Rotation<N, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a, F: Family> View<'a, F> {
    fn rota(self) -> Rota<'a, F> {
        let len = self.state.len.get() as usize;
        Rota {
            accounts: self.accounts.get(..len).unwrap_or_default(),
            in_use: &self.state.in_use,
        }
    }

    /// Prepares for a run from zero. The caller holds the token.
    fn restart(self, driver: &F::Driver, rerun: bool) -> Rota<'a, F> {
        self.state.hypervisor.set(driver.kernel_is_hypervisor());
        self.state.reran.set(rerun);
        self.rota().restart();
        self.rota()
    }

    fn assign(self, split: &Split<'_, F>) -> Result<(), Error> {
        if split.len() > self.accounts.len() {
            return Err(Error::TooManyPlans {
                needed: split.len(),
                room: self.accounts.len(),
            });
        }
        let _in_use = self.state.in_use.try_hold().ok_or(Error::RotationInUse)?;
        self.state.len.set(0);
        let places = self.accounts.iter().zip(self.events).take(split.len());
        for (index, (account, events)) in places.enumerate() {
            if !account.plan.clear() {
                return Err(Error::Interrupted);
            }
            // SAFETY: it has just been cleared, and the token keeps other writers out.
            let built =
                unsafe { (account.plan).build(&Plan::EMPTY, |plan| split.fill(index, plan)) };
            built.ok_or(Error::NotCounting)?;
            account.totals.zero(0);
            events.set(split.events_of(index));
        }
        self.state.len.set(split.len() as u32);
        Ok(())
    }

    /// `None` while there are no plans.
    fn remarks(self) -> Option<Remarks> {
        let plan = self.rota().accounts.first()?.plan.borrow()?;
        Some(Remarks::new(&plan.model, self.state.hypervisor.get()))
    }

    /// It stays a call, so that its frame is off the stack while the metrics print.
    #[inline(never)]
    fn print_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = |event| Some(self.placed(event)?.0);
        self.remarks()
            .map_or(Ok(()), |remarks| table(f, None, remarks, counts))
    }
}

impl<F: Family> Source for View<'_, F> {
    #[inline(never)]
    fn texts(&self) -> Texts {
        let plan = self.rota().accounts.first().and_then(|it| it.plan.borrow());
        plan.map_or(Texts::EMPTY, |plan| plan.labels.texts)
    }

    #[inline(never)]
    fn placed(&self, event: usize) -> Option<(Count, Packed, u8)> {
        let accounts = self.rota().accounts;
        let mut plans = accounts
            .iter()
            .zip(self.events.iter().map(|it| CounterSet(it.get())))
            .enumerate();
        let (index, (account, events)) =
            plans.find(|(_, (_, events))| event < u32::BITS as usize && events.contains(event))?;
        let position = (events & CounterSet::span(0, event)).len();

        let mut counted = Counted::new();
        let (mut elapsed, mut time_lost) = (0u64, false);
        let others = accounts
            .iter()
            .filter(|&other| !core::ptr::eq(other, account));
        for account in others.chain([account]) {
            counted.read(&account.totals);
            elapsed = elapsed.saturating_add(counted.ticks.unwrap_or(0));
            time_lost |= counted.doubt.is_partial();
        }
        let plan = account.plan.borrow()?;
        let raw = Sum::of(&plan.program, position, &counted.events);
        let wrapped = wrapped_events(plan.program.slots(), counted.doubt).contains(position);
        // An estimate needs every plan's time.
        let partial = counted.doubt.is_partial() || time_lost && !self.state.reran.get();
        let quality = match (raw, counted.ticks) {
            (None, _) => Quality::NotCounted,
            _ if partial || wrapped || self.state.reran.get() => Quality::of(partial || wrapped),
            // Its first turn has not ended.
            (_, None) => Quality::NotCounted,
            (_, Some(running)) if running == elapsed => Quality::Exact,
            (_, Some(running)) => Quality::Scaled { running, elapsed },
        };
        let count = Count {
            label: plan.labels.get(position)?,
            raw: raw.unwrap_or(0),
            quality,
            wrapped: wrapped && !partial,
        };
        Some((count, *plan.labels.packed.get(position)?, index as u8))
    }
}

impl<R: Registers> Pmu<'_, R> {
    /// Counts the plans of `rotation` from zero, for the whole CPU, moving to the next at each
    /// [`tick`](crate::PerCpu::tick).
    ///
    /// Each count is scaled up from its share of the time, so it is a good estimate only if the
    /// work is steady from tick to tick.
    pub fn start_rotation<const N: usize>(
        &self,
        rotation: &'static Rotation<N, R::Family>,
    ) -> Result<(), Error> {
        let rotation = rotation.view();
        self.cpu()
            .start_rotation(|| match rotation.state.in_use.try_take() {
                true => Ok(rotation.restart(self.cpu().driver(), false)),
                false => Err(Error::RotationInUse),
            })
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
        let rotation = rotation.view();
        if rotation.rota().accounts.is_empty() {
            return Err(Error::NotCounting);
        }
        let _in_use = (rotation.state.in_use.try_hold()).ok_or(Error::RotationInUse)?;
        for account in rotation.restart(self.cpu().driver(), true).accounts {
            let plan = account.plan.borrow().ok_or(Error::NotCounting)?;
            let mut counted = Counted::new();
            self.count_into(&plan, &mut counted, &mut work)?;
            counted.add_to(&account.totals);
        }
        Ok(())
    }
}
