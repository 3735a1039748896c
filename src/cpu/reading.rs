//! Reading the running totals, from anywhere and without waiting.

use core::mem::MaybeUninit;

use super::tally::{Status, Tally};
use super::{Doubt, PerCpu};
use crate::error::Error;
use crate::hal::{Driver, Fault, Few, MAX_SLOTS, Program, Registers, in_place};
use crate::plan::Plan;
use crate::sync::Borrowed;

/// The running totals at one moment, whoever owns the counters.
pub struct Reading {
    /// The running plan's fingerprint, or 0 if nothing is being counted.
    pub plan: u32,
    run: u32,
    pub doubt: Doubt,
    pub fault: Option<Fault>,
    pub ticks: u64,
    /// One for each slot.
    pub totals: Few<u64, MAX_SLOTS>,
}

impl Reading {
    /// Stands for a plan while the clock stands in for the counters.
    pub const CLOCK_ALONE: u32 = 2;

    /// Odd, and so neither 0 nor [`Self::CLOCK_ALONE`].
    #[inline]
    pub fn fingerprint(program: &Program) -> u32 {
        program.fingerprint | 1
    }

    /// Whether the totals of `later` continue these.
    #[inline]
    pub fn runs_on_to(&self, later: &Self) -> bool {
        self.run == later.run && later.plan != 0 && !(self.doubt | later.doubt).is_partial()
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
    /// The same lookup, changed so that `quick_total` always declines it.
    pub fn never_plain(self) -> Self {
        Self {
            plain: Status::NEVER,
            ..self
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Reads every slot and the clock. The counters run on meanwhile.
    #[inline(always)]
    pub(crate) fn read(&self) -> Reading {
        // SAFETY: `read_into` begins by writing all of it.
        unsafe { in_place(|place| self.read_into(place)) }
    }

    #[inline(never)]
    fn read_into(&self, place: &mut MaybeUninit<Reading>) {
        let reading = place.write(Reading {
            plan: 0,
            run: 0,
            doubt: Doubt::NONE,
            fault: None,
            ticks: 0,
            totals: Few::new(),
        });
        let read = self.writer.undisturbed(|| {
            let status = self.tallies.status();
            if !status.is_plain() {
                return None;
            }
            self.read_slots(status, reading);
            let is_recent = self.long_unfolded(reading.ticks).is_none();
            (is_recent || self.has_counters() && self.is_short_of_every_alarm()).then_some(())
        });
        if read.is_none() {
            self.read_carefully(reading);
        }
    }

    /// The same steps again, until no writer interrupts, and with all that the status and the
    /// clock can say.
    #[cold]
    #[inline(never)]
    fn read_carefully(&self, reading: &mut Reading) {
        self.writer.consistent(|| {
            let status = self.tallies.status();
            reading.fault = None;
            self.read_slots(status, reading);
            if let Some(unfolded) = self.long_unfolded(reading.ticks) {
                reading.doubt = reading.doubt | Doubt::new(false, self.may_have_wrapped(unfolded));
            }
        });
        if self.tallies.status().rolls_back() && reading.fault.is_none() {
            for (tally, &total) in self.tallies.slots().iter().zip(&*reading.totals) {
                if self.tallies.run.get() == reading.run {
                    tally.raise(total);
                }
            }
        }
    }

    #[inline(always)]
    fn read_slots(&self, status: Status, reading: &mut Reading) {
        (reading.plan, reading.run) = (self.tallies.fingerprint.get(), self.tallies.run.get());
        reading.doubt = self.known_doubt();
        reading.totals.refill(self.tallies.slots(), |_, tally| {
            let counter = tally.counter();
            // A held counter may be powered down, or a guest's.
            let raw = match status.is_held() {
                true => Ok(0),
                false => self.driver.read(&self.port, counter),
            };
            match raw {
                Ok(raw) => {
                    (self.tallies).total(status, tally, raw, self.driver.range(counter).mask)
                }
                Err(fault) => {
                    (reading.fault, reading.doubt) = (Some(fault), Doubt::PARTIAL);
                    tally.sum()
                }
            }
        });
        match self.ticks(status) {
            Ok(ticks) => reading.ticks = ticks,
            Err(fault) => (reading.fault, reading.doubt) = (Some(fault), Doubt::PARTIAL),
        }
    }

    /// The plan that is counting the whole CPU. No other can be started while it is borrowed.
    #[inline(always)]
    pub(crate) fn running_plan(&self) -> Result<Borrowed<'_, Plan<R::Family>>, Error> {
        let plan = self.own_account.plan.borrow();
        self.state.require_whole_cpu()?;
        plan.ok_or(Error::NotCounting)
    }

    /// Refuses a reading that is not a whole one of the borrowed plan.
    #[inline(always)]
    pub(crate) fn check_reading(&self, reading: &Reading) -> Result<(), Error> {
        // A handler may have stopped the plan meanwhile.
        self.state.require_whole_cpu()?;
        match reading.fault {
            Some(fault) => Err(fault.into()),
            None if reading.plan == 0 => Err(Error::NotCounting),
            None => Ok(()),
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
