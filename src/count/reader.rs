//! The cheapest way to read one running count.

use core::fmt;
use core::marker::PhantomData;

use crate::count::counts::Sum;
use crate::cpu::{Error, Lookup, PerCpu};
use crate::hal::{CounterSet, Hardware, Registers};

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
        cpu.with_plan(|plan, session| {
            let terms = match cpu.has_only_ticks() {
                true => CounterSet::EMPTY,
                false => plan.program.counters_of(event),
            };
            let counter = terms.first().ok_or(Error::NoSuchEvent { event })?;
            let lookup = cpu.look_up(counter, session);
            let is_plain = terms.len() == 1 && plan.program.weight_on(counter) == 1;
            Ok(Self {
                cpu,
                lookup: if is_plain {
                    lookup
                } else {
                    lookup.never_plain()
                },
                session,
                event,
                on_one_cpu: PhantomData,
            })
        })
    }

    /// The 64-bit count so far, or `None` once its plan has been stopped.
    ///
    /// It takes no lock and never waits, so it works in any handler.
    #[inline(always)]
    pub fn read(&self) -> Option<u64> {
        match self.cpu.quick_total(&self.lookup) {
            Some(total) => Some(total),
            None => self.read_with_care(),
        }
    }

    #[cold]
    #[inline(never)]
    fn read_with_care(&self) -> Option<u64> {
        let sum = self.cpu.with_plan(|plan, session| {
            if session != self.session {
                return Err(Error::NotCounting);
            }
            let mut sum = Sum::ZERO;
            for counter in plan.program.counters_of(self.event).iter() {
                sum.add(plan.program.weight_on(counter), self.cpu.total(counter)?);
            }
            Ok(sum.value())
        });
        sum.ok()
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
