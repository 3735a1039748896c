//! Charging the clock's ticks to the task that runs.
//!
//! The stopwatch needs no counter and takes no writer's turn, so it times tasks whoever owns the
//! counters.

use core::cell::Cell;
use core::ptr::{self, NonNull};

use super::state::State;
use super::{PerCpu, Timesheet};
use crate::hal::{Driver, DriverOf, Registers};
use crate::sync::{Flag, Word32, in_order};

pub struct Stopwatch {
    /// The running task's timesheet, if the task is timed.
    sheet: Cell<Option<NonNull<Timesheet>>>,
    /// The sheet's generation when the time slice began.
    generation: Word32,
    /// The clock's reading up to which the task has been charged.
    since: Cell<Option<u64>>,
    /// A hook that finds this set has interrupted another, and leaves the stopwatch alone.
    busy: Flag,
}

impl Stopwatch {
    pub const fn new() -> Self {
        Self {
            sheet: Cell::new(None),
            generation: Word32::new(),
            since: Cell::new(None),
            busy: Flag::new(),
        }
    }

    /// Runs `work` with the running task's sheet, unless that has been wiped since the switch.
    /// It fails only if it has interrupted another such call.
    #[inline(always)]
    fn with(&self, work: impl FnOnce(Option<&Timesheet>)) -> bool {
        if self.busy.get() {
            return false;
        }
        self.busy.set(true);
        in_order();
        // SAFETY: `switch` was promised that the task stays alive until the next switch.
        let sheet = self.sheet.get().map(|sheet| unsafe { sheet.as_ref() });
        work(sheet.filter(|sheet| sheet.generation.get() == self.generation.get()));
        in_order();
        self.busy.set(false);
        true
    }
}

impl<R: Registers> PerCpu<R> {
    /// Ends the running task's user time. Call it first thing in each system call, fault or
    /// interrupt from user mode. Do not call it for one from the kernel, which may have landed
    /// between `kernel_exit` and the return.
    ///
    /// This and [`kernel_exit`](Self::kernel_exit) split [a task's time](crate::Task::times) into
    /// user and system. They read the clock and touch no counter.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[inline]
    pub unsafe fn kernel_entry(&self) {
        if self.times_task() {
            self.change_mode(false);
        }
    }

    /// Begins the running task's user time. Call it last thing before each return to user mode, and
    /// before a new process first enters it.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[inline]
    pub unsafe fn kernel_exit(&self) {
        if self.times_task() {
            self.change_mode(true);
        }
    }

    #[inline(always)]
    pub(crate) fn times_task(&self) -> bool {
        self.stopwatch.sheet.get().is_some()
    }

    /// Whether the running task has crossed between user mode and the kernel through the hooks.
    pub(crate) fn splits_time(&self) -> bool {
        let mut is_split = false;
        critical_section::with(|_| self.with_running_sheet(|it| is_split = it.is_split.get()));
        is_split
    }

    fn change_mode(&self, to_user: bool) {
        self.with_running_sheet(|sheet| {
            self.lap(Some(sheet));
            sheet.in_user.set(to_user);
            sheet.is_split.set(true);
        });
    }

    /// Charges the task that ran, and times the one that owns `next` from the same instant.
    /// It fails only if it has interrupted another hook.
    ///
    /// # Safety
    ///
    /// `next` stays where it is until the next call.
    #[inline(never)]
    pub(crate) unsafe fn time_next(&self, next: Option<&Timesheet>) -> bool {
        if self.state.is(State::Unclaimed) {
            core::hint::cold_path();
            next.inspect(|next| next.is_partial.set(true));
            return true;
        }
        if next.is_none() && !self.times_task() {
            return true;
        }
        self.stopwatch.with(|last| {
            let now = self.lap(last);
            if last.map(ptr::from_ref) == next.map(ptr::from_ref) && next.is_some() {
                return;
            }
            if let Some((last, now)) = last.zip(now) {
                last.leave(now);
            }
            self.stopwatch.sheet.set(next.map(NonNull::from));
            if let Some(next) = next {
                self.stopwatch.generation.set(next.generation.get());
                next.switches.add(1);
                match now {
                    Some(now) => next.arrive(now),
                    None => next.is_partial.set(true),
                }
            }
        })
    }

    /// Brings the running task's time up to date.
    #[inline]
    pub(super) fn charge_time(&self) {
        if self.times_task() {
            self.with_running_sheet(|sheet| {
                self.lap(Some(sheet));
            });
        }
    }

    /// Stops charging the running task, for as long as the CPU sleeps.
    pub(super) fn pause_time(&self) {
        self.with_running_sheet(|sheet| {
            if let Some(now) = self.lap(Some(sheet)) {
                sheet.leave(now);
            }
        });
    }

    /// Goes on from here, or marks the task's time if the CPU has failed to resume.
    pub(super) fn resume_time(&self) {
        self.with_running_sheet(|sheet| match self.lap(None) {
            Some(now) => sheet.arrive(now),
            None => sheet.is_partial.set(true),
        });
    }

    #[inline(always)]
    fn with_running_sheet(&self, work: impl FnOnce(&Timesheet)) {
        self.stopwatch.with(|sheet| sheet.map_or((), work));
    }

    /// Charges `sheet` with the ticks since the last lap, and gives the clock's reading.
    #[inline(always)]
    fn lap(&self, sheet: Option<&Timesheet>) -> Option<u64> {
        if self.state.is_suspended() {
            return None;
        }
        let now = self.clock().ok();
        let since = self.stopwatch.since.replace(now);
        match (sheet, now.zip(since)) {
            (Some(sheet), Some((now, since))) => {
                sheet.charge(now.wrapping_sub(since) & DriverOf::<R::Family>::TICK_MASK);
            }
            (Some(sheet), None) => sheet.is_partial.set(true),
            (None, _) => {}
        }
        now
    }
}
