//! What the scheduler's and the timer's hooks do.

use super::state::Owner;
use super::{Account, PerCpu};
use crate::error::Error;
use crate::hal::Registers;

impl<R: Registers> PerCpu<R> {
    /// Keeps long counts exact without the overflow interrupt, moves a rotation to its next
    /// plan, and brings the running task's totals and times up to date for other CPUs to read.
    ///
    /// [`Plan::tick_interval`](crate::Plan::tick_interval) says how often it is needed. It never
    /// waits: if it interrupts a call that is changing the counters, it leaves the work to the next
    /// tick.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    pub unsafe fn tick(&self) {
        self.charge_time();
        if self.state.owner() == Owner::Nobody || self.writer.is_busy() {
            return;
        }
        self.writer.enter();
        self.wraps.ticking.set(true);
        if let Some(account) = self.account().filter(|_| self.state.is_awake()) {
            if self.state.owner() == Owner::Rotation && !self.writer.edge.is_open() {
                self.rotate(account);
            } else {
                self.update(account);
            }
        }
        self.end_turn();
    }

    pub(crate) fn counts_task(&self) -> bool {
        self.state.owner() == Owner::Task
    }

    /// Saves the running task's counts, and gives its account's token back. It fails only if it has
    /// interrupted a writer.
    #[inline(never)]
    pub(crate) fn switch_out(&self) -> bool {
        self.in_turn(|| {
            self.freeze();
            if let Some(account) = self.account() {
                self.end(account);
                account.in_use.give_back();
            }
            Ok(())
        })
        .is_ok()
    }

    /// Counts for a task.
    ///
    /// # Safety
    ///
    /// `account` has a plan, and the caller holds its token. If this succeeds, the account stays
    /// where it is until [`Self::switch_out`].
    #[inline(always)]
    pub(crate) unsafe fn switch_in(&self, account: &Account<R::Family>) -> Result<(), Error> {
        self.in_turn(|| {
            // A task that cannot be counted leaves the clock free for the whole CPU's use.
            // SAFETY: the caller's promise.
            if !self.counts(unsafe { account.running_plan() }) {
                return Err(Error::NotClaimed);
            }
            self.state.require_idle()?;
            // SAFETY: the caller's promise. The token keeps the plan from being replaced.
            unsafe { self.begin(account, Owner::Task) }?;
            self.thaw();
            Ok(())
        })
    }
}
