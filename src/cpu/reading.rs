//! Reading the running totals, from anywhere and without waiting.

use super::tally::{Status, Tally};
use super::{Counted, Error, PerCpu};
use crate::hal::{Driver, Fault, Program, Registers};
use crate::plan::Plan;
use crate::sync::Borrowed;

/// The running totals at one moment, whoever owns the counters.
pub struct Reading {
    /// The running plan's fingerprint, or 0 if nothing is being counted.
    pub plan: u32,
    session: Status,
    resets: u32,
    /// A register that could not be read. The totals are then partial.
    pub fault: Option<Fault>,
    pub counted: Counted,
}

impl Reading {
    /// Stands for a plan while the clock stands in for the counters.
    pub const CLOCK_ALONE: u32 = 2;

    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            plan: 0,
            session: Status::NEVER,
            resets: 0,
            fault: None,
            counted: Counted::new(),
        }
    }

    /// Odd, and so neither 0 nor [`Self::CLOCK_ALONE`].
    #[inline]
    pub fn fingerprint(program: &Program) -> u32 {
        program.fingerprint | 1
    }

    /// Whether the totals of `later` continue these.
    #[inline]
    pub fn runs_on_to(&self, later: &Self) -> bool {
        (self.plan, self.session, self.resets) == (later.plan, later.session, later.resets)
            && !self.counted.partial
            && !later.counted.partial
    }
}

/// One running slot, found once so that each read is short.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    tally: &'a Tally,
    /// The status in which the tally needs no second look.
    plain: Status,
}

impl Lookup<'_> {
    /// One that always needs a second look.
    pub fn never_plain(self) -> Self {
        Self {
            plain: Status::NEVER,
            ..self
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Reads every slot, or the clock if there are none. The counters run on meanwhile.
    pub(crate) fn read(&self, reading: &mut Reading) {
        self.writer.consistent(|| {
            let status = self.tallies.status();
            reading.plan = self.tallies.fingerprint.get();
            (reading.session, reading.resets) = (status.session(), self.tallies.resets.get());
            if reading.plan == 0 {
                return;
            }
            let mut fault = None;
            let mut or_zero = |total: Result<u64, Fault>| {
                total.unwrap_or_else(|error| {
                    fault = Some(error);
                    0
                })
            };
            let counted = &mut reading.counted;
            let tallies = self.tallies.slots();
            (counted.events).refill(tallies, |_, tally| or_zero(self.total(status, tally)));
            counted.ticks = tallies.is_empty().then(|| or_zero(self.ticks(status)));
            counted.partial = self.damaged.get() || fault.is_some();
            reading.fault = fault;
        });
        if self.driver.rolls_back() && reading.fault.is_none() {
            self.record_as_given_out(reading);
        }
    }

    #[inline(always)]
    fn total(&self, status: Status, tally: &Tally) -> Result<u64, Fault> {
        let counter = tally.counter();
        // A held counter may be powered down, or a guest's.
        let raw = match status.is_held() {
            true => 0,
            false => self.driver.read(&self.port, counter)?,
        };
        Ok((self.tallies).total(status, tally, raw, self.driver.range(counter).mask))
    }

    /// Keeps later totals from being lower than these.
    #[cold]
    fn record_as_given_out(&self, reading: &Reading) {
        for (tally, &total) in self.tallies.slots().iter().zip(&*reading.counted.events) {
            let now = (self.tallies.status().session(), self.tallies.resets.get());
            if reading.plan != 0 && now == (reading.session, reading.resets) {
                tally.raise(total);
            }
        }
    }

    /// The plan that is counting the whole CPU. No other can be started while it is borrowed.
    #[inline(always)]
    pub(crate) fn running_plan(&self) -> Result<Borrowed<'_, Plan<R::Family>>, Error> {
        let plan = self.own_account.plan.borrow();
        self.state.require_whole_cpu()?;
        plan.ok_or(Error::NotCounting)
    }

    /// Reads the plan that is counting the whole CPU, and gives it.
    #[inline(always)]
    pub(crate) fn read_whole_cpu(
        &self,
        reading: &mut Reading,
    ) -> Result<Borrowed<'_, Plan<R::Family>>, Error> {
        let plan = self.running_plan()?;
        self.read(reading);
        // A handler may have stopped it meanwhile.
        self.state.require_whole_cpu()?;
        match reading.fault {
            Some(fault) => Err(fault.into()),
            None if reading.plan == 0 => Err(Error::NotCounting),
            None => Ok(plan),
        }
    }

    /// The number of the session that runs now, or that ran last.
    pub(crate) fn session(&self) -> u32 {
        self.tallies.status().session().bits()
    }

    pub(crate) fn look_up(&self, slot: usize) -> Option<Lookup<'_>> {
        self.writer.consistent(|| {
            self.state.require_whole_cpu().ok()?;
            let tally = self.tallies.slots().get(slot)?;
            Some(Lookup {
                tally,
                plain: self.tallies.status().session(),
            })
        })
    }

    /// One slot's total, if nothing unusual is going on. Otherwise [`Self::read`] has it.
    #[inline(always)]
    pub(crate) fn quick_total(&self, lookup: &Lookup<'_>) -> Option<u64> {
        self.writer.undisturbed(|| {
            if self.tallies.status() != lookup.plain {
                return None;
            }
            let counter = lookup.tally.counter();
            let raw = self.driver.read(&self.port, counter).ok()?;
            Some(
                lookup
                    .tally
                    .plain_total(raw, self.driver.range(counter).mask),
            )
        })
    }
}
