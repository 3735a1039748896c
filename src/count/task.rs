//! Counts that follow a thread from time slice to time slice and from CPU to CPU.

#![allow(unsafe_code)]

use core::fmt;

use super::counted::Counted;
use super::counts::{Clock, lacks_hook};
use super::{Counts, Times};
use crate::cpu::{Account, Doubt, PerCpu, Timesheet, Totals};
use crate::error::Error;
use crate::family::{Family, Native};
use crate::hal::{Driver, DriverOf, MAX_SLOTS, Registers};
use crate::plan::Plan;
use crate::sync::{Flag, SpinLock};

/// One thread's plan, 64-bit sums and time. Put it in your task structure, and hand it to
/// [`PerCpu::switch`](crate::PerCpu::switch) in your scheduler.
///
/// Any CPU may call its methods at any time; only those that read are for NMI handlers.
pub struct Task<F: Family = Native> {
    account: Account<F>,
    /// What other tasks have added. It is kept apart, since the task may be counting meanwhile.
    absorbed: Totals,
    sheet: Timesheet,
    /// Held to replace the plan, and to add to `absorbed`.
    lock: SpinLock<()>,
    /// It was counted by a kernel in hypervisor state.
    hypervisor: Flag,
    /// It has run where the clock stands in for the counters.
    clock_alone: Flag,
}

impl<F: Family> Task<F> {
    /// A task that counts nothing, and costs next to nothing to switch.
    pub const fn new() -> Self {
        Self {
            account: Account::new(),
            absorbed: Totals::new(),
            sheet: Timesheet::new(),
            lock: SpinLock::new(()),
            hypervisor: Flag::new(),
            clock_alone: Flag::new(),
        }
    }

    /// Counts `plan` and the task's [time](Self::times) from zero, beginning when the task is next
    /// switched in. Only a task that holds counters is refused while it runs: for any other, begin
    /// at once by [switching](PerCpu::switch) to it again.
    ///
    /// # Errors
    ///
    /// The task is being counted on a CPU, its counts are being read, or the plan has an
    /// event that cores share.
    pub fn assign(&self, plan: &Plan<F>) -> Result<(), Error> {
        let program = &plan.program;
        for (slot, it) in program.all_uses().iter().enumerate() {
            // An event with no slot is on a sampling unit, which sees the whole CPU.
            if program.shared.contains(slot) || program.terms(it.event.into()).next().is_none() {
                return Err(Error::SharedEvent { event: it.event });
            }
        }
        // SAFETY: `replace` has cleared the plan, and holds the account's token.
        self.replace(true, || unsafe { self.account.assign(plan) })
    }

    /// Like [`assign`](Self::assign), for the task's [time](Self::times) alone. It takes no counter,
    /// so it works while the whole CPU is being counted or sampled. Each CPU needs a claim, and
    /// [`Pmu::ticks`](crate::Pmu::ticks) will do.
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
        self.lock.with(|()| {
            let _off_cpu = self.account.in_use.try_hold().ok_or(Error::TaskRunning)?;
            if !self.account.plan.clear() {
                return Err(Error::Interrupted);
            }
            self.absorbed.zero(MAX_SLOTS);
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
        self.account.user_reads.set(allow);
    }

    /// The totals as of the task's last switch or tick, all from the same moment. It never
    /// waits, and works from any CPU. After [`Pmu::ticks`](crate::Pmu::ticks) they have the task's
    /// running [ticks](Counts::ticks).
    pub fn counts(&self) -> Result<Counts, Error> {
        let plan = self.account.plan.borrow().ok_or(Error::NotCounting)?;
        let mut counted = Counted::new();
        counted.read(&self.account.totals);
        let lacks_hook = lacks_hook(&self.account, &plan, &counted.events);
        counted.add(&self.absorbed);
        let times = self.times().ok().filter(|_| self.clock_alone.get());
        if let Some(times) = times.filter(|_| counted.events.is_empty()) {
            // The events are not counted at all, so the doubt is about the ticks alone.
            counted.doubt = Doubt::new(!times.exact, 0);
        }
        Ok(Counts::new(
            plan,
            &counted.events,
            Clock::standing_in(times.map(|times| times.running)),
            counted.doubt,
            self.hypervisor.get(),
            lacks_hook,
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

    /// Adds the totals and the time of `child`, as when it exits. The two have the same plan, or
    /// both have only the clock.
    pub fn absorb(&self, child: &Self) -> Result<(), Error> {
        let theirs = child.account.plan.borrow();
        let mut counted = Counted::new();
        counted.read(&child.account.totals);
        counted.add(&child.absorbed);
        self.lock.with(|()| {
            if !(self.sheet.is_open.get() && child.sheet.is_open.get()) {
                return Err(Error::NotCounting);
            }
            match (self.account.plan.borrow(), &theirs) {
                (Some(ours), Some(theirs)) if ours.program.counts_like(&theirs.program) => {
                    counted.add_to(&self.absorbed);
                }
                (None, None) => {}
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
    fn take_for_cpu(&self) -> bool {
        // Whoever replaces the plan holds the token too, but only under the lock.
        let token = &self.account.in_use;
        token.try_take() || {
            core::hint::cold_path();
            self.lock.with_interrupts_off(|()| token.try_take())
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Saves the counts and the time of the task that ran, and starts those of `next`.
    ///
    /// Pass `None` for a thread that has no [`Task`]. When neither counts, this is two loads
    /// and a branch. Switching to the running task brings its totals up to date.
    ///
    /// # Errors
    ///
    /// The old task is out all the same. `next` is timed but runs uncounted, and its counts say that they
    /// are partial: the whole CPU is being counted, the plan is another model's, or the task
    /// is still on another CPU.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    /// `next` must stay where it is until the next `switch` on this CPU has returned.
    #[inline]
    pub unsafe fn switch(&self, next: Option<&Task<R::Family>>) -> Result<(), Error> {
        let next = next.filter(|task| task.sheet.is_open.get());
        if next.is_none() && !self.times_task() {
            return Ok(());
        }
        if self.counts_task() && !self.switch_out() {
            return Err(Error::Interrupted);
        }
        // SAFETY: the caller's promise, passed on.
        unsafe {
            if !self.time_next(next.map(|task| &task.sheet)) {
                return Err(Error::Interrupted);
            }
            match next {
                Some(task) if task.account.plan.is_filled() => self.switch_to(task),
                _ => Ok(()),
            }
        }
    }

    /// # Safety
    ///
    /// As for `switch`.
    #[inline(never)]
    unsafe fn switch_to(&self, task: &Task<R::Family>) -> Result<(), Error> {
        let account = &task.account;
        if self.driver().kernel_is_hypervisor() {
            task.hypervisor.set(true);
        }
        if !task.take_for_cpu() {
            account.totals.mark_partial();
            return Err(Error::TaskRunning);
        }
        let switched = match account.plan.is_filled() {
            // SAFETY: the caller's promise, and the token is held.
            true => unsafe { self.switch_in(account) },
            false => Err(Error::NotCounting),
        };
        let Err(error) = switched else { return Ok(()) };
        account.totals.mark_partial();
        if matches!(error, Error::NotClaimed) && self.times_task() {
            task.clock_alone.set(true);
        }
        account.in_use.give_back();
        match error {
            // Hooks count nothing without counters, nor for a task that has just lost its plan.
            Error::NotClaimed | Error::NotCounting => Ok(()),
            error => Err(error),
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
