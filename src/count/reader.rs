//! The cheapest way to read one running count.

use core::fmt;
use core::marker::PhantomData;

use super::counts::Sum;
use crate::cpu::{Lookup, PerCpu};
use crate::error::Error;
use crate::hal::{Hardware, Registers};

/// One running event, looked up beforehand by [`Pmu::reader`](crate::Pmu::reader).
pub struct Reader<'a, R: Registers = Hardware> {
    cpu: &'a PerCpu<R>,
    lookup: Lookup<'a>,
    session: u32,
    event: usize,
    on_one_cpu: PhantomData<*const ()>,
}

impl<'a, R: Registers> Reader<'a, R> {
    pub(crate) fn new(cpu: &'a PerCpu<R>, event: usize) -> Result<Self, Error> {
        // No other plan can be started while this one is borrowed.
        let plan = cpu.running_plan()?;
        let mut terms = plan.program.terms(event);
        let first = terms
            .next()
            .and_then(|(slot, weight)| Some((cpu.look_up(slot)?, weight)));
        let (lookup, weight) = first.ok_or(Error::NoSuchEvent { event })?;
        Ok(Self {
            cpu,
            lookup: match (weight, terms.next()) {
                (1, None) => lookup,
                _ => lookup.never_plain(),
            },
            session: cpu.session(),
            event,
            on_one_cpu: PhantomData,
        })
    }

    /// The 64-bit count so far, or `None` once its plan has been stopped.
    ///
    /// It takes no lock and never waits, so it works in any handler. It looks at no clock, so
    /// unlike [`Pmu::read`](crate::Pmu::read) it cannot tell that a hook has been missed.
    #[inline(always)]
    pub fn read(&self) -> Option<u64> {
        match self.cpu.quick_total(&self.lookup) {
            Some(total) => Some(total),
            None => self.read_all_slots(),
        }
    }

    #[cold]
    #[inline(never)]
    fn read_all_slots(&self) -> Option<u64> {
        let plan = self.cpu.running_plan().ok()?;
        let reading = self.cpu.read();
        self.cpu.check_reading(&reading).ok()?;
        let sum = Sum::of(&plan.program, self.event, &reading.totals);
        sum.filter(|_| self.cpu.session() == self.session)
    }
}

impl<R: Registers> Clone for Reader<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Registers> Copy for Reader<'_, R> {}

impl<R: Registers> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("event", &self.event)
            .finish_non_exhaustive()
    }
}
