//! Counting everything that the CPU runs, whichever task it is.

use super::session::first_span;
use super::{DriverOf, Owner, PerCpu, Standing};
use crate::counter_set::CounterSet;
use crate::driver::Driver;
use crate::{Counts, Error, Fault, Plan, Quality, Register, Registers};

/// Where there are no counters, the clock borrows a tally.
const CLOCK: usize = 0;

impl<R: Registers> PerCpu<R> {
    /// All of a start but the thaw. Gives the session.
    pub(crate) fn load(&self, plan: &Plan<R::Family>) -> Result<u32, Error> {
        self.control(|| {
            self.vacant()?;
            self.admit(plan)?;
            let program = &self.keep(plan)?.program;
            self.loading.with_interrupts_off(|()| {
                let loaded = self
                    .driver
                    .load(&self.port, program, self.mode(program, false))?;
                let state = self.next_session();
                let begin = |counter| {
                    let span = first_span::<DriverOf<R>>(program, counter);
                    self.spans.set(counter, span);
                    self.tallies
                        .begin(counter, self.preload(counter, span)?, state);
                    Ok(())
                };
                let opened = (program.counting.iter().try_for_each(begin))
                    .and_then(|()| self.open(program, loaded, Owner::Cpu));
                opened.inspect_err(|_| self.unload())?;
                Ok(self.session.get())
            })
        })
    }

    /// Copies the plan to where it outlives the call that started it.
    #[inline(always)]
    fn keep(&self, plan: &Plan<R::Family>) -> Result<&Plan<R::Family>, Error> {
        if !self.plan.clear() {
            return Err(Error::Interrupted);
        }
        // SAFETY: this is the writer, and the next one to come here will have found no owner.
        unsafe {
            self.plan.fill(plan);
            Ok(self.plan.get())
        }
    }

    /// Starts the clock in place of a plan. Gives the session.
    pub(crate) fn start_clock(&self, plan: &Plan<R::Family>) -> Result<u32, Error> {
        self.control(|| {
            if !self.owner.is(Owner::Nobody) {
                return Err(Error::CpuCounting);
            }
            self.keep(plan)?;
            self.next_session();
            self.tallies.begin(CLOCK, self.clock()?, self.session.get());
            self.owner.set(Owner::Cpu);
            Ok(self.session.get())
        })
    }

    #[inline(always)]
    pub(crate) fn clock(&self) -> Result<u64, Fault> {
        self.port.read(Register::Ticks)
    }

    fn ticks_at(&self, now: u64) -> u64 {
        self.tallies.total(CLOCK, now, DriverOf::<R>::TICK_MASK)
    }

    pub(super) fn fold_clock(&self) -> Result<(), Fault> {
        self.tallies.fold(CLOCK, self.ticks_at(self.clock()?));
        Ok(())
    }

    /// The running session, if it is the whole CPU's.
    #[inline(always)]
    pub(crate) fn own_session(&self) -> Result<u32, Error> {
        if self.owner.is(Owner::Cpu) {
            Ok(self.session.get())
        } else if self.owner.is(Owner::Task) {
            Err(Error::TaskCounting)
        } else {
            Err(Error::NotCounting)
        }
    }

    /// Whether a stop may begin by freezing.
    #[inline(always)]
    pub(crate) fn may_freeze(&self) -> bool {
        self.running.get() && !self.busy.get()
    }

    /// The rest of a stop, after the freeze.
    pub(crate) fn finish(&self, session: u32) -> Result<Counts, Error> {
        self.control(|| {
            if self.own_session() != Ok(session) {
                // The session was stopped from within, so the freeze has hit its successor.
                if !self.owner.is(Owner::Nobody) && self.awake().is_ok() {
                    self.running.set(true);
                    self.thaw();
                }
                return Err(Error::NotCounting);
            }
            let ticks = match self.has_only_ticks() {
                true => Some(self.ticks_at(self.clock()?)),
                false => None,
            };
            let counting = self.counting.get();
            if self.standing.is(Standing::Claimed) {
                self.park();
            }
            // SAFETY: the CPU owns the session, so the cell is filled, and this is the writer.
            let plan = unsafe { self.plan.get() };
            let counts = Counts::new(plan, counting, self.quality(), ticks, |counter| {
                self.tallies.held(counter)
            });
            self.dismiss();
            Ok(counts)
        })
    }

    /// Ends a frozen session whose counts nobody wants.
    pub(super) fn retire(&self) {
        self.park();
        self.dismiss();
    }

    fn dismiss(&self) {
        let counting = self.counting.get();
        self.close();
        counting
            .iter()
            .for_each(|counter| self.tallies.end(counter));
    }

    fn quality(&self) -> Quality {
        match self.damaged.get() {
            true => Quality::Partial,
            false => Quality::Exact,
        }
    }

    /// Looks at the running plan and its session.
    pub(crate) fn with_plan<T>(
        &self,
        mut look: impl FnMut(&Plan<R::Family>, u32) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.plan
            .read(|plan| self.consistent(|| look(plan, self.own_session()?)))
            .unwrap_or(Err(Error::NotCounting))
    }

    /// The counts so far.
    pub(crate) fn counts(&self) -> Result<Counts, Error> {
        self.with_plan(|plan, _| {
            let (counting, ticks) = match self.has_only_ticks() {
                true => (CounterSet::EMPTY, Some(self.ticks_at(self.clock()?))),
                false => (plan.program.counting, None),
            };
            let mut fault = Ok(());
            let counts = Counts::new(plan, counting, self.quality(), ticks, |counter| {
                let total = self.total(counter);
                fault = fault.and(total.map(drop));
                total.unwrap_or(0)
            });
            Ok(fault.map(|()| counts)?)
        })
    }

    /// Counts from zero again, with whole periods to go. Says whether a thaw must follow.
    pub(crate) fn reset(&self) -> Result<bool, Error> {
        self.control(|| {
            self.own_session()?;
            if self.has_only_ticks() {
                self.tallies.hold(CLOCK, 0);
                self.tallies.resume(CLOCK, self.clock()?);
                return Ok(false);
            }
            self.awake()?;
            let program = self.program().ok_or(Error::NotCounting)?;
            self.note(self.driver.freeze(&self.port));
            self.damaged.set(false);
            for counter in program.counting.iter() {
                let span = first_span::<DriverOf<R>>(program, counter);
                self.note(self.last_reading(counter));
                self.spans.set(counter, span);
                self.note(self.reload(counter, 0, span));
            }
            self.note(self.rebase(self.free_running.get()));
            Ok(self.running.get())
        })
    }
}
