//! Counts that follow a thread from time slice to time slice and from CPU to CPU.

#![allow(unsafe_code)]

use core::{fmt, ptr};

use super::counts::Clock;
use super::task_plan::{Sums, TaskPlan, require_private};
use super::{Counts, Times};
use crate::cpu::{Doubt, Timesheet};
use crate::error::Error;
use crate::family::{Family, Native};
use crate::hal::{Driver, DriverOf, Few, MAX_SLOTS};
use crate::plan::Plan;
use crate::sync::{Borrowed, Flag, SpinLock};

/// One thread's plan, 64-bit sums and time. Put it in your task structure, and hand it to
/// [`PerCpu::switch`](crate::PerCpu::switch) in your scheduler.
///
/// Any CPU may call its methods at any time, but an NMI handler may call only those that read.
pub struct Task<F: Family = Native> {
    pub(super) first: TaskPlan<F>,
    pub(super) sheet: Timesheet,
    /// Held to replace the plan, and to add to what the task has absorbed.
    lock: SpinLock<()>,
    /// It was counted by a kernel in hypervisor state.
    pub(super) hypervisor: Flag,
    /// It has run where the clock stands in for the counters.
    pub(super) clock_alone: Flag,
}

impl<F: Family> Task<F> {
    /// A task that counts nothing, and costs next to nothing to switch.
    pub const fn new() -> Self {
        Self {
            first: TaskPlan::new(),
            sheet: Timesheet::new(),
            lock: SpinLock::new(()),
            hypervisor: Flag::new(),
            clock_alone: Flag::new(),
        }
    }

    /// Counts `plan` and the task's [time](Self::times) from zero, beginning when the task is next
    /// switched in. A running task is refused only if it is being counted. For any other running
    /// task, [switch](crate::PerCpu::switch) to it again to begin at once.
    ///
    /// # Errors
    ///
    /// The task is being counted on a CPU, its counts are being read, or the plan has an
    /// event that cores share.
    pub fn assign(&self, plan: &Plan<F>) -> Result<(), Error> {
        require_private(plan)?;
        // SAFETY: `replace` has cleared the plan, and holds the account's token.
        self.replace(true, || unsafe { self.first.account.assign(plan) })
    }

    /// Adds a plan for another kind of core, as on big.LITTLE. The task then runs whichever plan fits
    /// the CPU that it is on, and its counts are the sum over all of them. Make the plan from the same
    /// request, with that CPU's [model](crate::Pmu::model), and give the same events a period.
    ///
    /// If the task has a plan for that very model, nothing changes and `room` stays unused. The next
    /// [`assign`](Self::assign) or [`clear`](Self::clear) drops every plan.
    ///
    /// # Errors
    ///
    /// The task has no plan yet, the events or those with a period are not the same, or `room` holds one of its other plans.
    ///
    /// # Safety
    ///
    /// `room` must stay where it is, and serve no other task, until this one is dropped, or an
    /// `assign`, `assign_clock` or `clear` of it has succeeded.
    pub unsafe fn assign_also(&self, plan: &Plan<F>, room: &TaskPlan<F>) -> Result<(), Error> {
        require_private(plan)?;
        self.lock.with_at_any_time(|()| {
            let same_events = self.first.account.plan.read(|first| {
                first.labels == plan.labels
                    && first.program.sampled_events() == plan.program.sampled_events()
            });
            if !same_events.ok_or(Error::NotCounting)? {
                return Err(Error::DifferentEvents);
            }
            let is_twin =
                |it: &TaskPlan<F>| it.account.plan.read(|it| it.model == plan.model) == Some(true);
            if self.first.all().any(is_twin) {
                return Ok(());
            }
            if self.first.all().any(|it| ptr::eq(it, room)) || !room.account.plan.clear() {
                return Err(Error::RoomInUse);
            }
            room.absorbed.zero(MAX_SLOTS);
            room.set_next(None);
            // SAFETY: its old plan is cleared, and by the caller's promise nobody else can reach it.
            unsafe { room.account.assign(plan) };
            self.first
                .all()
                .last()
                .inspect(|last| last.set_next(Some(room)));
            Ok(())
        })
    }

    /// Like [`assign`](Self::assign), but keeps only the task's [time](Self::times) and counts no
    /// event. It takes no counter, so it works while the whole CPU is being counted or sampled.
    /// Each CPU needs a claim, and [`Pmu::ticks`](crate::Pmu::ticks) will do.
    ///
    /// # Errors
    ///
    /// As for [`clear`](Self::clear).
    pub fn assign_clock(&self) -> Result<(), Error> {
        self.replace(true, || ())
    }

    /// Drops the plan, its counts and the task's time.
    ///
    /// # Errors
    ///
    /// The task is being counted on a CPU, or its counts are being read.
    pub fn clear(&self) -> Result<(), Error> {
        self.replace(false, || ())
    }

    /// Drops the plan and its counts, and runs `then` before any CPU can take the task.
    fn replace(&self, timed: bool, then: impl FnOnce()) -> Result<(), Error> {
        self.lock.with_at_any_time(|()| {
            let _off_cpu = self
                .first
                .account
                .in_use
                .try_hold()
                .ok_or(Error::TaskRunning)?;
            if self.first.runs_elsewhere() {
                return Err(Error::TaskRunning);
            }
            if !self.first.account.plan.clear() {
                return Err(Error::Interrupted);
            }
            self.first.set_next(None);
            self.first.absorbed.zero(MAX_SLOTS);
            self.clock_alone.set(false);
            self.sheet.wipe();
            self.sheet.is_open.set(timed);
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
        self.first.account.user_reads.set(allow);
    }

    /// The totals as of the task's last switch or tick, all from the same moment. It never
    /// waits, and works from any CPU. After [`Pmu::ticks`](crate::Pmu::ticks) they have the task's
    /// running [ticks](Counts::ticks).
    pub fn counts(&self) -> Result<Counts, Error> {
        let plan = self.first.account.plan.borrow().ok_or(Error::NotCounting)?;
        let mut sums = Sums {
            events: Few::new(),
            doubt: Doubt::NONE,
            lacks_hook: false,
        };
        self.first.add_up(&mut sums);
        self.label(plan, &mut sums)
    }

    /// On 32-bit targets it has a copy of the counts on the stack, which must not lie under the adding up.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    #[cfg_attr(not(target_pointer_width = "32"), inline(always))]
    fn label(&self, plan: Borrowed<'_, Plan<F>>, sums: &mut Sums) -> Result<Counts, Error> {
        let times = self.times().ok().filter(|_| self.clock_alone.get());
        if let Some(times) = times.filter(|_| sums.events.is_empty()) {
            // The events are not counted at all, so the doubt is about the ticks alone.
            sums.doubt = Doubt::new(!times.exact, 0);
        }
        Ok(Counts::new(
            plan,
            &sums.events,
            Clock::standing_in(times.map(|times| times.running)),
            sums.doubt,
            self.hypervisor.get(),
            sums.lacks_hook,
        ))
    }

    /// The task's time as of the last hook that ran in it. It never waits, and works from any CPU.
    ///
    /// # Errors
    ///
    /// The task has been assigned neither a plan nor [the clock](Self::assign_clock).
    pub fn times(&self) -> Result<Times, Error> {
        match self.sheet.is_open.get() {
            true => Ok(Times::of(&self.sheet, DriverOf::<F>::TICK_MASK != u64::MAX)),
            false => Err(Error::NotCounting),
        }
    }

    /// The task's counts, if it has a plan, and its times, to print as `perf stat` does. The times
    /// are in seconds if the clock's rate is given, as from
    /// [`Pmu::ticks_per_second`](crate::Pmu::ticks_per_second).
    ///
    /// # Errors
    ///
    /// As for [`times`](Self::times).
    pub fn stat(
        &self,
        ticks_per_second: impl Into<Option<u64>>,
    ) -> Result<impl fmt::Display + '_, Error> {
        let (times, rate) = (self.times()?, ticks_per_second.into());
        Ok(fmt::from_fn(move |f| {
            if let Ok(counts) = &self.counts() {
                fmt::Display::fmt(counts, f)?;
                f.write_str("\n")?;
            }
            times.table(f, rate)
        }))
    }

    /// Adds the totals and the time of `child`, as when it exits. Both tasks must have the same
    /// plans, or both only the clock.
    pub fn absorb(&self, child: &Self) -> Result<(), Error> {
        let theirs = child.first.account.plan.borrow();
        self.lock.with_at_any_time(|()| {
            if !(self.sheet.is_open.get() && child.sheet.is_open.get()) {
                return Err(Error::NotCounting);
            }
            match (self.first.account.plan.is_filled(), &theirs) {
                (true, Some(_)) => self.first.absorb(&child.first)?,
                (false, None) => {}
                _ => return Err(Error::DifferentEvents),
            }
            self.sheet.absorb(&child.sheet);
            if child.hypervisor.get() {
                self.hypervisor.set(true);
            }
            if child.clock_alone.get() {
                self.clock_alone.set(true);
            }
            Ok(())
        })
    }

    /// Takes the account's token, unless the task is on a CPU.
    #[inline(always)]
    pub(super) fn take_for_cpu(&self) -> bool {
        // Whoever replaces the plan holds the token too, but only under the lock.
        let token = &self.first.account.in_use;
        token.try_take() || {
            core::hint::cold_path();
            self.lock.with_interrupts_off(|()| token.try_take())
        }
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
