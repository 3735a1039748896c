//! The scheduler's hook, which takes one task off a CPU and puts the next on.

#![allow(unsafe_code)]

use core::ptr;

use super::{Task, TaskPlan};
use crate::cpu::{Account, PerCpu};
use crate::error::Error;
use crate::hal::{Driver, Registers};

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
                Some(task) if task.first.account.plan.is_filled() => self.switch_to(task),
                _ => Ok(()),
            }
        }
    }

    /// # Safety
    ///
    /// As for `switch`.
    #[inline(never)]
    unsafe fn switch_to(&self, task: &Task<R::Family>) -> Result<(), Error> {
        let mut account = &task.first.account;
        if self.driver().kernel_is_hypervisor() {
            task.hypervisor.set(true);
        }
        if !task.take_for_cpu() {
            account.totals.mark_partial();
            return Err(Error::TaskRunning);
        }
        if task.first.next().is_some() {
            account = self.choose(&task.first).ok_or(Error::TaskRunning)?;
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

    /// Trades the token of a task's `first` plan for that of the plan for this CPU. It gives `None`, and
    /// holds no token, if the task is still on another CPU.
    #[inline(never)]
    fn choose<'a>(&self, first: &'a TaskPlan<R::Family>) -> Option<&'a Account<R::Family>> {
        let own = &first.account;
        if first.runs_elsewhere() {
            own.totals.mark_partial();
            own.in_use.give_back();
            return None;
        }
        // With no plan for this CPU, the first one is tried and refused.
        let chosen = first
            .for_model(self.identity())
            .map_or(own, |it| &it.account);
        if !ptr::eq(chosen, own) && chosen.in_use.try_take() {
            chosen.user_reads.set(own.user_reads.get());
            own.in_use.give_back();
            return Some(chosen);
        }
        Some(own)
    }
}
