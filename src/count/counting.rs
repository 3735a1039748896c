//! A running count that stops when it is dropped.

use core::fmt;
use core::marker::PhantomData;
use core::mem::ManuallyDrop;

use super::Counts;
use crate::cpu::{PerCpu, Ticket};
use crate::error::Error;
use crate::hal::{Hardware, Registers};
use crate::plan::Plan;

/// A plan that counts the whole CPU until this is stopped or dropped, so that an early return
/// cannot leave it running. [`Pmu::counting`](crate::Pmu::counting) gives one.
///
/// ```no_run
/// # fn step() -> Result<(), barepmu::Error> { Ok(()) }
/// # fn count(pmu: barepmu::Pmu) -> Result<(), barepmu::Error> {
/// let counting = pmu.counting(&pmu.model().plan("cycles")?)?;
/// step()?; // If this fails, the counters stop.
/// println!("{}", counting.stop()?);
/// # Ok(())
/// # }
/// ```
#[must_use = "the counters stop when this is dropped"]
pub struct Counting<'a, R: Registers = Hardware> {
    cpu: &'a PerCpu<R>,
    ticket: Ticket,
    on_one_cpu: PhantomData<*const ()>,
}

impl<'a, R: Registers> Counting<'a, R> {
    #[inline(always)]
    pub(super) fn start(cpu: &'a PerCpu<R>, plan: &Plan<R::Family>) -> Result<Self, Error> {
        Ok(Self {
            cpu,
            ticket: cpu.start(plan)?,
            on_one_cpu: PhantomData,
        })
    }

    /// Stops counting, and gives the final counts.
    ///
    /// # Errors
    ///
    /// As for [`Pmu::stop`](crate::Pmu::stop). If the plan has been stopped by other means, one that
    /// was started since runs on.
    #[inline(always)]
    pub fn stop(self) -> Result<Counts, Error> {
        let cpu = self.cpu;
        if cpu.ticket()? != self.ticket {
            return Err(Error::NotCounting);
        }
        let plan = cpu.stop(self.into_ticket())?;
        Ok(Counts::of_stopped(cpu, plan))
    }

    /// Leaves it to the caller to stop the counters.
    #[inline(always)]
    pub(super) fn into_ticket(self) -> Ticket {
        ManuallyDrop::new(self).ticket
    }
}

impl<R: Registers> Drop for Counting<'_, R> {
    fn drop(&mut self) {
        if self.cpu.ticket() == Ok(self.ticket) {
            // Nobody wants the counts, nor to hear that there are none.
            let _ = self.cpu.stop(self.ticket);
        }
    }
}

impl<R: Registers> fmt::Debug for Counting<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counting").finish_non_exhaustive()
    }
}
