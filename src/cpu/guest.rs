//! Lending counters to a guest.
//!
//! A guest's stay is one long writer's turn. No plan can then be loaded over the lent counters,
//! and a hook that lands between the entry and the exit leaves its work for the exit.

use super::PerCpu;
use crate::error::Error;
use crate::hal::{CounterSet, Driver, DriverOf, Identity, Registers, SetWord};
use crate::sync::in_order;

/// What a CPU has to lend.
pub(crate) struct Host {
    pub model: Identity,
    pub spare: CounterSet,
    /// The kernel passes the overflow interrupt on.
    pub interrupts: bool,
}

/// What the overflow hook must know of a guest's counters.
pub(super) struct LentCounters {
    taken: SetWord,
    /// The lent counters whose interrupt is yet to be accounted for.
    armed: SetWord,
}

impl LentCounters {
    pub(super) const fn new() -> Self {
        Self {
            taken: SetWord::new(),
            armed: SetWord::new(),
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Begins a guest's stay, unless there are no counters. If the guest `needs_all`, the host's
    /// are suspended; otherwise they run on, and those that are `kept` are not offered.
    ///
    /// # Safety
    ///
    /// As for `suspend`. If it gives a host, `take_back` must follow.
    pub(crate) unsafe fn lend(
        &self,
        kept: CounterSet,
        needs_all: impl FnOnce(Identity) -> Result<bool, Error>,
    ) -> Result<Option<Host>, Error> {
        if self.writer.is_busy() {
            return Err(Error::Interrupted);
        }
        let model = match self.require_counters() {
            Err(Error::NotClaimed) => return Ok(None),
            awake => awake.map(|()| self.model.get())?,
        };
        let all = needs_all(model)?;
        if all {
            self.suspend_counters()?;
        }
        self.writer.enter();
        let used = kept | self.counters_in_use();
        Ok(Some(Host {
            model,
            spare: if all {
                model.free()
            } else {
                model.free() - used
            },
            interrupts: self.interrupts.get(),
        }))
    }

    /// The counters that the owner's plan has taken, wherever the driver has placed its slots.
    fn counters_in_use(&self) -> CounterSet {
        let Some(account) = self.account() else {
            return CounterSet::EMPTY;
        };
        // SAFETY: it is the owner's, and this is the writer.
        let program = &unsafe { account.running_plan() }.program;
        let placed = self.tallies.slots().iter().map(|tally| tally.counter());
        (program.occupied - program.counting) | placed.collect()
    }

    /// Ends the stay. The guest's counters are stopped.
    ///
    /// # Safety
    ///
    /// As for `resume`, and `lend` has given a host.
    pub(crate) unsafe fn take_back(&self) -> Result<(), Error> {
        self.mark_lent(CounterSet::EMPTY, CounterSet::EMPTY);
        let suspended = self.state.is_suspended();
        self.end_turn();
        match suspended {
            true => self.resume_counters(),
            false => Ok(()),
        }
    }

    /// Has the overflow hook claim the interrupts of `armed`, which are preloaded.
    pub(crate) fn mark_lent(&self, taken: CounterSet, armed: CounterSet) {
        in_order();
        self.lent.armed.set(armed);
        self.lent.taken.set(taken);
        in_order();
    }

    /// Notes that a lent counter overflowed. SVM holds its NMI back until after the exit.
    pub(crate) fn lent_overflowed(&self, counter: usize) {
        if DriverOf::<R::Family>::LATE_INTERRUPTS && self.lent.armed.get().contains(counter) {
            self.expect_late_interrupts(1);
        }
    }

    /// Whether a guest's counter asks for the interrupt. The exit will tell the guest.
    pub(super) fn claim_lent_interrupt(&self) -> bool {
        let armed = self.lent.armed.get();
        if armed.is_empty() || self.driver.alerted(&self.port, armed) != Ok(true) {
            return false;
        }
        if DriverOf::<R::Family>::LATE_INTERRUPTS {
            let served = self.driver.overflowed(&self.port, armed).unwrap_or(armed);
            self.lent.armed.set(armed - served);
        } else {
            // A level-triggered interrupt would come straight back, so the counters must stop.
            let taken = self.lent.taken.get();
            self.or_damaged((self.driver).stop_lent(&self.port, self.model.get(), taken));
        }
        true
    }
}
