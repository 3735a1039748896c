//! Counts that follow a thread from time slice to time slice and from CPU to CPU.

#![allow(unsafe_code)]

use core::fmt;

use crate::count::{Counts, Quality};
use crate::cpu::{CoreWords, Error, first_span};
use crate::family::{Family, Native};
use crate::hal::{CounterSet, MAX_CORE_COUNTERS};
use crate::plan::Plan;
use crate::sync::{Flag, Latch, SpinLock, TryCell, Word64};

type Totals = [Word64; MAX_CORE_COUNTERS];

/// One thread's plan and 64-bit sums. Put it in your task structure, and hand it to
/// [`PerCpu::switch`](crate::PerCpu::switch) in your scheduler.
///
/// Any CPU may call its methods at any time; only [`counts`](Self::counts) is for NMI handlers.
pub struct Task<F: Family = Native> {
    /// Guards every change. It holds whether the task is on a CPU.
    on_cpu: SpinLock<bool>,
    has_plan: Flag,
    /// It has a plan, and that has no periods.
    has_plain_plan: Flag,
    user_reads: Flag,
    has_run: Flag,
    /// Some of its time went uncounted.
    partial: Flag,
    /// The events that each counter has left before its interrupt.
    pub(crate) left: CoreWords,
    /// The totals without the time slice that is under way.
    settled: CoreWords,
    totals: Latch<MAX_CORE_COUNTERS>,
    plan: TryCell<Plan<F>>,
}

/// Puts a time slice in a task's totals. Every counter of its plan must be given its events.
pub(crate) struct Slice<'a> {
    settled: &'a CoreWords,
    after: &'a Totals,
}

impl Slice<'_> {
    /// The slice has had `events` so far. Gives the total.
    #[inline(always)]
    pub fn show(&self, counter: usize, events: u64) -> u64 {
        let total = self.settled.get(counter).wrapping_add(events);
        if let Some(after) = self.after.get(counter) {
            after.set(total);
        }
        total
    }

    /// The slice has had `events` in all.
    #[inline(always)]
    pub fn end(&self, counter: usize, events: u64) {
        self.settled.set(counter, self.show(counter, events));
    }
}

impl<F: Family> Task<F> {
    /// A task that counts nothing, and costs next to nothing to switch.
    pub const fn new() -> Self {
        Self {
            on_cpu: SpinLock::new(false),
            has_plan: Flag::new(),
            has_plain_plan: Flag::new(),
            user_reads: Flag::new(),
            has_run: Flag::new(),
            partial: Flag::new(),
            left: CoreWords::new(),
            settled: CoreWords::new(),
            totals: Latch::new(),
            plan: TryCell::new(),
        }
    }

    /// Counts `plan` from zero, beginning when the task is next switched in.
    ///
    /// # Errors
    ///
    /// The task is being counted on a CPU, its counts are being read, or the plan has an
    /// event that cores share.
    pub fn assign(&self, plan: &Plan<F>) -> Result<(), Error> {
        let program = &plan.program;
        let foreign = program.occupied - CounterSet::span(0, MAX_CORE_COUNTERS);
        if let Some(counter) = (program.shared | foreign).first() {
            return Err(Error::SharedEvent {
                event: program.event_on(counter),
            });
        }
        self.emptied(|| {
            for counter in program.counting.iter() {
                self.left
                    .set(counter, first_span::<F::Driver>(program, counter));
            }
            // SAFETY: the cell has just been cleared, under the lock that every writer holds.
            unsafe { self.plan.fill(plan) };
            self.has_plain_plan.set(program.periodic.is_empty());
            self.has_plan.set(true);
        })
    }

    /// Drops the plan and its counts.
    ///
    /// # Errors
    ///
    /// The task is being counted on a CPU, or its counts are being read.
    pub fn clear(&self) -> Result<(), Error> {
        self.emptied(|| ())
    }

    fn emptied(&self, then: impl FnOnce()) -> Result<(), Error> {
        self.on_cpu.with(|on_cpu| {
            if *on_cpu {
                return Err(Error::TaskRunning);
            }
            if !self.plan.clear() {
                return Err(Error::Interrupted);
            }
            self.has_plan.set(false);
            self.has_plain_plan.set(false);
            self.has_run.set(false);
            self.partial.set(false);
            self.totals.zero();
            (0..MAX_CORE_COUNTERS).for_each(|counter| self.settled.set(counter, 0));
            then();
            Ok(())
        })
    }

    /// Lets the task read its counters from user mode, from its next time slice on.
    ///
    /// It sees the hardware's narrow values. They carry on across switches, so that differences
    /// are its own events, until the overflow hook reloads a counter. Counters that ignore writes,
    /// such as POWER6's PMC5 and PMC6, show the events of other tasks too.
    ///
    /// It has no effect on MIPS, which cannot open the counters alone to user mode.
    pub fn allow_user_reads(&self, allow: bool) {
        self.user_reads.set(allow);
    }

    /// The totals as of the task's last switch or tick, all from the same moment. It never
    /// waits, and works from any CPU.
    pub fn counts(&self) -> Result<Counts, Error> {
        let counts = self.plan.read(|plan| {
            let totals = self.totals.read();
            let total = |counter: usize| totals.get(counter).copied().unwrap_or(0);
            Counts::new(plan, plan.program.counting, self.quality(), None, total)
        });
        counts.ok_or(Error::NotCounting)
    }

    fn quality(&self) -> Quality {
        match self.has_run.get() {
            true => Quality::of(self.partial.get()),
            false => Quality::NotCounted,
        }
    }

    /// Adds the totals of `child`, which has the same plan, as when it exits.
    pub fn absorb(&self, child: &Self) -> Result<(), Error> {
        let absorbed = child.plan.read(|theirs| {
            let totals = child.totals.read();
            self.on_cpu.with(|_| {
                let same = self
                    .plan
                    .read(|ours| ours.program.counts_like(&theirs.program));
                if !same.ok_or(Error::NotCounting)? {
                    return Err(Error::DifferentEvents);
                }
                if child.partial.get() {
                    self.miss();
                }
                self.add(&totals);
                self.has_run.set(self.has_run.get() || child.has_run.get());
                Ok(())
            })
        });
        absorbed.unwrap_or(Err(Error::NotCounting))
    }

    #[inline(always)]
    pub(crate) fn has_plan(&self) -> bool {
        self.has_plan.get()
    }

    #[inline(always)]
    pub(crate) fn has_plain_plan(&self) -> bool {
        self.has_plain_plan.get()
    }

    #[inline(always)]
    pub(crate) fn user_reads(&self) -> bool {
        self.user_reads.get()
    }

    pub(crate) fn miss(&self) {
        self.partial.set(true);
    }

    /// Puts the task on a CPU if it has a plan and `load` succeeds, and says whether it did.
    /// The plan then stays as it is until [`Self::leave`].
    ///
    /// With `plain`, the caller has seen a plan without periods. One with periods has then been
    /// assigned during this switch, and waits for the next.
    #[inline(always)]
    pub(crate) fn enter(
        &self,
        plain: bool,
        load: impl FnOnce(&Plan<F>) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        self.on_cpu.with_interrupts_off(|on_cpu| {
            if *on_cpu {
                return Err(Error::TaskRunning);
            }
            let is_ready = match plain {
                true => self.has_plain_plan(),
                false => self.has_plan(),
            };
            if is_ready {
                // SAFETY: it is filled, and its writers hold the lock.
                load(unsafe { self.plan.get() })?;
                self.has_run.set(true);
                *on_cpu = true;
            }
            Ok(*on_cpu)
        })
    }

    /// Takes the task off its CPU. `save` adds the slice, and says whether it lost events.
    #[inline(always)]
    pub(crate) fn leave(&self, save: impl FnOnce(Slice<'_>) -> bool) {
        self.on_cpu.with_interrupts_off(|on_cpu| {
            // Whoever sees the new totals must also see that they are partial.
            self.publish(|slice| {
                if save(slice) {
                    self.miss();
                }
            });
            *on_cpu = false;
        });
    }

    pub(crate) fn try_publish(&self, add: impl FnOnce(Slice<'_>)) {
        self.on_cpu.try_with(|_| self.publish(add));
    }

    /// With the lock held.
    #[inline(always)]
    fn publish<T>(&self, add: impl FnOnce(Slice<'_>) -> T) -> T {
        let settled = &self.settled;
        self.totals.update(|_, after| add(Slice { settled, after }))
    }

    /// Adds events from elsewhere, with the lock held. A time slice may be under way.
    fn add(&self, events: &[u64; MAX_CORE_COUNTERS]) {
        self.totals.update(|before, after| {
            for (counter, ((before, after), &events)) in
                before.iter().zip(after).zip(events).enumerate()
            {
                after.set(before.get().wrapping_add(events));
                let settled = self.settled.get(counter);
                self.settled.set(counter, settled.wrapping_add(events));
            }
        });
    }
}

impl<F: Family> Default for Task<F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F: Family> fmt::Debug for Task<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").finish_non_exhaustive()
    }
}
