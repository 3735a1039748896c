//! Counting everything that the CPU runs, whichever task it is.

use super::session::first_span;
use super::tally::Tallies;
use super::{DriverOf, Owner, PerCpu, Standing};
use crate::count::{Counts, Quality};
use crate::cpu::Error;
use crate::family::Family;
use crate::hal::{CounterSet, Driver, Fault, Register, Registers};
use crate::plan::Plan;
use crate::sync::in_order;

/// Where there are no counters, the clock borrows a tally.
const CLOCK: usize = 0;

/// What a session counted.
pub(crate) struct End<'a> {
    pub counting: CounterSet,
    pub damaged: bool,
    pub ticks: Option<u64>,
    tallies: &'a Tallies,
}

impl End<'_> {
    #[inline(always)]
    pub fn total(&self, counter: usize) -> u64 {
        self.tallies.held(counter)
    }

    #[inline(always)]
    pub fn counts<F: Family>(&self, plan: &Plan<F>) -> Counts {
        let quality = Quality::of(self.damaged);
        Counts::new(plan, self.counting, quality, self.ticks, |counter| {
            self.total(counter)
        })
    }
}

impl<R: Registers> PerCpu<R> {
    /// All of a start but the thaw. Gives the session.
    pub(crate) fn load(&self, plan: &Plan<R::Family>) -> Result<u32, Error> {
        self.control(|| {
            self.vacant()?;
            self.admit(plan)?;
            let kept = self.keep(plan)?;
            // Loaded from the original, a constant plan links only the steps that it needs.
            self.begin(&plan.program, Owner::Cpu)?;
            self.point_at(&kept.program);
            Ok(self.session.get())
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
            if !self.has_only_ticks() {
                return Err(Error::NotClaimed);
            }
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

    /// The clock's total. Call it as the writer, or through [`Self::consistent`].
    pub(super) fn ticks(&self) -> Result<u64, Fault> {
        let now = self.clock()?;
        Ok(self.tallies.total(CLOCK, now, DriverOf::<R>::TICK_MASK))
    }

    pub(super) fn fold_clock(&self) -> Result<(), Fault> {
        self.tallies.fold(CLOCK, self.ticks()?);
        Ok(())
    }

    /// The running session, if it is the whole CPU's.
    #[inline(always)]
    pub(crate) fn own_session(&self) -> Result<u32, Error> {
        if self.owner.is(Owner::Cpu) {
            Ok(self.session.get())
        } else if self.owner.is(Owner::Nobody) {
            Err(Error::NotCounting)
        } else if self.owner.is(Owner::Task) {
            Err(Error::TaskCounting)
        } else {
            Err(Error::RotationInUse)
        }
    }

    /// Whether a stop may begin by freezing. `running` cannot tell: a stop that this one has
    /// interrupted clears it before it freezes.
    #[inline(always)]
    pub(crate) fn may_freeze(&self) -> bool {
        self.standing.is(Standing::Claimed) && !self.busy.get()
    }

    /// The rest of a stop, after the freeze.
    pub(crate) fn finish(&self, session: u32) -> Result<Counts, Error> {
        self.finish_with(session, |plan, end| end.counts(plan))
    }

    #[inline(always)]
    pub(crate) fn finish_with<T>(
        &self,
        session: u32,
        collect: impl FnOnce(&Plan<R::Family>, End<'_>) -> T,
    ) -> Result<T, Error> {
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
                true => Some(self.ticks()?),
                false => None,
            };
            if self.standing.is(Standing::Claimed) {
                // The caller was preempted after its freeze, and `resume` has undone that.
                if self.running.get() {
                    self.freeze();
                }
                self.park();
            }
            let end = End {
                counting: self.counting.get(),
                damaged: self.damaged.get(),
                ticks,
                tallies: &self.tallies,
            };
            self.dismiss();
            // SAFETY: the CPU owned the session, so the cell is filled, and this is the writer.
            Ok(collect(unsafe { self.plan.get() }, end))
        })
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
                true => (CounterSet::EMPTY, Some(self.ticks()?)),
                false => (plan.program.counting, None),
            };
            let mut fault = Ok(());
            let counts = Counts::new(
                plan,
                counting,
                Quality::of(self.damaged.get()),
                ticks,
                |counter| {
                    let total = self.total(counter);
                    fault = fault.and(total.map(drop));
                    total.unwrap_or(0)
                },
            );
            Ok(fault.map(|()| counts)?)
        })
    }

    /// Counts from zero again, with whole periods to go. Says whether a thaw must follow.
    pub(crate) fn reset(&self) -> Result<bool, Error> {
        self.control(|| {
            if self.owner.is(Owner::Rotation) {
                return self.reset_rotation().map(|()| false);
            }
            self.own_session()?;
            self.count_reset();
            let thaw = match self.has_only_ticks() {
                true => self.reset_clock().map(|()| false),
                false => self.reset_counters().map(|()| self.running.get()),
            };
            self.count_reset();
            thaw
        })
    }

    fn count_reset(&self) {
        in_order();
        self.resets.set(self.resets.get().wrapping_add(1));
        in_order();
    }

    fn reset_clock(&self) -> Result<(), Error> {
        let now = self.clock()?;
        self.tallies.hold(CLOCK, 0);
        self.tallies.resume(CLOCK, now);
        Ok(())
    }

    fn reset_counters(&self) -> Result<(), Error> {
        self.awake()?;
        let program = self.program().ok_or(Error::NotCounting)?;
        self.damaged.set(false);
        self.note(self.driver.freeze(&self.port));
        for counter in program.counting.iter() {
            let span = first_span::<DriverOf<R>>(program, counter);
            // Read for the interrupt that it may have on the way.
            self.note(self.last_reading(counter));
            self.spans.set(counter, span);
            if self.free_running.get().contains(counter) {
                self.tallies.hold(counter, 0);
                self.note(self.rebase(CounterSet::only(counter)));
            } else {
                self.note(self.reload(counter, 0, span));
            }
        }
        Ok(())
    }
}
