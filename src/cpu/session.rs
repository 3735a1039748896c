//! Putting an account on the counters and taking it off, whoever owns it.
//!
//! All of this is the writer's. A session counts with the driver's counters and with the clock.
//! After [`Pmu::ticks`](crate::Pmu::ticks) it has no slots, and the driver, which then has nothing
//! loaded, touches no register.

use core::ptr::NonNull;

use super::account::{CLOCK, UNLIMITED};
use super::state::{Owner, State};
use super::{Account, PerCpu, Reading};
use crate::error::Error;
use crate::hal::{
    CounterSet, Driver, DriverError, DriverOf, Fault, LoadOptions, Program, Registers,
};
use crate::plan::planner::Planner;
use crate::plan::{Plan, PlannerOf};
use crate::sync::in_order;

/// Stands for the clock where a tally names its counter.
const CLOCK_COUNTER: usize = u32::BITS as usize;

impl<R: Registers> PerCpu<R> {
    /// Whether the claim found counters, and not just the clock.
    pub(crate) fn has_counters(&self) -> bool {
        !self.model.get().ticks_only
    }

    /// Whether `plan` is counted here, and not just timed.
    #[inline(always)]
    pub(crate) fn counts(&self, plan: &Plan<R::Family>) -> bool {
        self.has_counters() && !self.driver.is_foreign(plan.model.identity)
    }

    pub(crate) fn clock(&self) -> Result<u64, Fault> {
        self.driver.clock(&self.port)
    }

    /// Refuses a plan that was made for other counters than these.
    #[inline(always)]
    pub(super) fn check(&self, plan: &Plan<R::Family>) -> Result<(), DriverError> {
        let (planned, program, model) = (plan.model.identity, &plan.program, self.model.get());
        if planned.id != model.id || planned.ticks_only {
            core::hint::cold_path();
            return Err(DriverError::WrongModel);
        }
        if plan.labels.texts.asked.has_shares()
            && !PlannerOf::<R::Family>::variant(planned)
                .serves(PlannerOf::<R::Family>::variant(model))
        {
            core::hint::cold_path();
            return Err(DriverError::WrongModel);
        }
        let unavailable = program.occupied - model.free();
        if let Some(counter) = unavailable.first() {
            core::hint::cold_path();
            return Err(match (unavailable - model.counters).is_empty() {
                true => DriverError::CounterBusy {
                    event: program.event_on(counter),
                },
                false => DriverError::WrongModel,
            });
        }
        self.driver.check(planned, program)
    }

    /// Gives the idle counters to `owner`. Only the thaw is left to do.
    ///
    /// # Safety
    ///
    /// `account` has a plan, keeps it and stays where it is until [`Self::end`].
    #[inline(always)]
    pub(super) unsafe fn begin(
        &self,
        account: &Account<R::Family>,
        owner: Owner,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        let plan = unsafe { account.running_plan() };
        let (slots, fingerprint) = if self.counts(plan) {
            self.check(plan)?;
            (
                plan.program.slots().len(),
                Reading::fingerprint(&plan.program),
            )
        } else {
            // The clock can time any plan.
            (0, Reading::CLOCK_ALONE)
        };
        self.tallies.renumber(slots);
        self.damaged.set(false);
        self.wraps.restart(&plan.program);
        self.load(account, plan)?;
        self.account.set(Some(NonNull::from(account)));
        self.tallies.fingerprint.set(fingerprint);
        self.state.set(State::Awake(owner));
        Ok(())
    }

    /// Takes the counters from their owner. If they are awake, they have been frozen.
    #[inline(always)]
    pub(super) fn end(&self, account: &Account<R::Family>) {
        let awake = self.state.is_awake();
        if awake {
            self.save(account);
            self.expect_interrupts_of_stopped(account);
        }
        if self.damaged.get() {
            account.totals.mark_partial();
        }
        self.account.set(None);
        self.tallies.fingerprint.set(0);
        self.state.set(match awake {
            true => State::Awake(Owner::Nobody),
            false => State::Suspended(Owner::Nobody),
        });
        self.unload();
    }

    /// Programs the counters to go on from where `account` was saved, and leaves them frozen.
    /// The tallies are held.
    #[inline(always)]
    pub(super) fn load(
        &self,
        account: &Account<R::Family>,
        plan: &Plan<R::Family>,
    ) -> Result<(), DriverError> {
        let program = &plan.program;
        if self.counts(plan) {
            let options = LoadOptions {
                interrupts: self.interrupts.get() || !program.periodic.is_empty(),
                user_reads: account.user_reads.get(),
            };
            let loaded = self.driver.load(&self.port, program, options)?;
            self.armed.set(loaded.armed);
            self.free_running.set(loaded.free_running);
        }
        (self.preload(account, program)).map_err(|fault| {
            self.unload();
            fault.into()
        })
    }

    /// Writes each frozen counter, and starts the held tallies from the account's totals.
    #[inline(always)]
    pub(super) fn preload(
        &self,
        account: &Account<R::Family>,
        program: &Program,
    ) -> Result<(), Fault> {
        let (tallies, totals) = (self.tallies.slots(), account.totals.latch.current());
        let slots = tallies
            .iter()
            .zip(&program.uses)
            .zip(&account.left)
            .zip(totals);
        for (slot, (((tally, planned), left), total)) in slots.enumerate() {
            let counter = self.driver.counter_of(slot, planned.counter.into());
            let range = self.driver.range(counter);
            // A counter goes on from its old value, so that user mode can take differences across
            // a switch. One that was stopped before its overflow was served must interrupt anew.
            let mut left = left.get();
            if range.has_run_out(left) && (left == UNLIMITED || self.armed.get().contains(counter))
            {
                left = match program.periodic.contains(slot) {
                    true => range.min_period,
                    false => range.max_period,
                };
            }
            let raw = self.driver.settable(counter, range.value_with(left));
            self.driver.write(&self.port, counter, raw)?;
            tally.start(counter, total.get(), raw);
        }
        if !self.free_running.get().is_empty() {
            core::hint::cold_path();
            self.find_free_running()?;
        }
        if !tallies.is_empty() {
            account.totals.slots.set(tallies.len() as u32);
        }
        (self.tallies.clock()).start(CLOCK_COUNTER, totals[CLOCK].get(), self.clock()?);
        self.tallies.follow_counters(self.driver.rolls_back());
        Ok(())
    }

    /// Counts on from where the counters that ignore writes really are.
    #[inline(always)]
    fn find_free_running(&self) -> Result<(), Fault> {
        for tally in self.tallies.slots() {
            let counter = tally.counter();
            if self.free_running.get().contains(counter) {
                tally.start(counter, tally.sum(), self.driver.read(&self.port, counter)?);
            }
        }
        Ok(())
    }

    /// Brings `account` up to date, with all that [`Self::preload`] needs to go on from here.
    #[inline(always)]
    pub(super) fn save(&self, account: &Account<R::Family>) {
        let (status, totals) = (self.tallies.status(), &account.totals);
        totals.latch.update(
            #[inline(always)]
            |_, next| {
                for ((tally, total), left) in
                    self.tallies.slots().iter().zip(next).zip(&account.left)
                {
                    let counter = tally.counter();
                    let range = self.driver.range(counter);
                    match self.or_damaged(self.driver.read(&self.port, counter)) {
                        Some(raw) => {
                            total.set(self.tallies.total(status, tally, raw, range.mask));
                            left.set(range.left_at(raw));
                        }
                        None => total.set(tally.sum()),
                    }
                }
                let ticks = self.or_damaged(self.ticks(status)).unwrap_or_else(|| {
                    totals.lost_ticks.set(true);
                    self.tallies.clock().sum()
                });
                next[CLOCK].set(ticks);
                totals.has_ticks.set(true);
                // Whoever sees the new totals must also see what they may lack.
                self.note_wraps(ticks);
                totals.doubt(self.known_doubt());
            },
        );
    }

    /// The clock's total. Call it as the writer, or through `consistent`.
    #[inline(always)]
    pub(super) fn ticks(&self, status: super::tally::Status) -> Result<u64, Fault> {
        let now = if status.is_held() { 0 } else { self.clock()? };
        let mask = DriverOf::<R::Family>::TICK_MASK;
        Ok(self.tallies.total(status, self.tallies.clock(), now, mask))
    }

    /// Saves the counts so far, and lets each counter wrap once more.
    #[inline(never)]
    pub(super) fn update(&self, account: &Account<R::Family>) {
        self.save(account);
        self.fold(account);
    }

    /// Makes each tally's sum the total that `account` has.
    pub(super) fn fold(&self, account: &Account<R::Family>) {
        let totals = account.totals.latch.current();
        for (tally, total) in self.tallies.slots().iter().zip(totals) {
            self.tallies.fold(&self.port, tally, total.get());
        }
        (self.tallies).fold(&self.port, self.tallies.clock(), totals[CLOCK].get());
    }

    /// Stops the counters and saves them. Reads go on giving the saved totals.
    pub(super) fn pause(&self, account: &Account<R::Family>) {
        self.freeze();
        self.update(account);
        self.expect_interrupts_of_stopped(account);
        self.tallies.hold();
    }

    /// Takes the program off the frozen counters.
    #[inline(always)]
    pub(super) fn unload(&self) {
        self.tallies.hold();
        self.armed.set(CounterSet::EMPTY);
        in_order();
        self.or_damaged(self.driver.unload(&self.port));
    }

    #[inline(always)]
    pub(super) fn freeze(&self) {
        self.or_damaged(self.driver.freeze(&self.port));
    }

    #[inline(always)]
    pub(super) fn thaw(&self) {
        self.or_damaged(self.driver.thaw(&self.port));
    }
}
