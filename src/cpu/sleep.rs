//! The hooks for sleep states that lose the registers.

use super::PerCpu;
use super::state::State;
use crate::error::Error;
use crate::hal::{Driver, DriverError, Registers};

impl<R: Registers> PerCpu<R> {
    /// Saves the counts and leaves the registers alone until [`resume`](Self::resume): for
    /// suspend, for deep idle, or for a guest that is given the hardware.
    ///
    /// Reads go on working, and give the saved counts.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    pub unsafe fn suspend(&self) -> Result<(), Error> {
        self.pause_time();
        self.suspend_counters()
    }

    /// Suspends the counters alone. The running task's time goes on, as it must while that task
    /// runs a guest.
    pub(super) fn suspend_counters(&self) -> Result<(), Error> {
        if !self.state.is_awake() {
            return Ok(());
        }
        self.in_turn(|| {
            if let Some(account) = self.account() {
                self.pause(account);
                self.unload();
            }
            self.state.set(State::Suspended(self.state.owner()));
            if self.has_counters() {
                self.driver.suspend(&self.port)?;
            }
            Ok(())
        })
    }

    /// Sets the registers up again, and counts on from where [`suspend`](Self::suspend) stopped.
    ///
    /// # Errors
    ///
    /// If the plan cannot be loaded again, the counters stay suspended and their counts say
    /// that they are partial.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    pub unsafe fn resume(&self) -> Result<(), Error> {
        if !self.state.is_suspended() {
            return Ok(());
        }
        let resumed = self.resume_counters();
        self.resume_time();
        resumed
    }

    pub(super) fn resume_counters(&self) -> Result<(), Error> {
        self.in_turn(|| {
            self.restore().inspect_err(|_| self.damaged.set(true))?;
            self.state.set(State::Awake(self.state.owner()));
            if !self.writer.edge.is_freezing() {
                self.thaw();
            }
            Ok(())
        })
    }

    fn restore(&self) -> Result<(), DriverError> {
        if self.has_counters() {
            self.driver.restore(&self.port)?;
        }
        match self.account() {
            // SAFETY: it is the owner's, and this is the writer.
            Some(account) => self.load(account, unsafe { account.running_plan() }),
            None => Ok(()),
        }
    }
}
