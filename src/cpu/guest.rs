//! Lending counters to a guest.
//!
//! A guest's stay is one long writer's turn. No plan can then be loaded over the lent counters,
//! and a hook that lands between the entry and the exit leaves its work for the exit.

use super::{DriverOf, PerCpu, Standing};
use crate::cpu::Error;
use crate::family::Sealed;
use crate::guest::emulation::Emulation;
use crate::hal::{CounterSet, Driver, Identity, Registers, SetWord};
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
    /// Those whose interrupt is yet to be accounted for.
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
        if self.busy.get() {
            return Err(Error::Interrupted);
        }
        let model = match self.awake() {
            Err(Error::NotClaimed) => return Ok(None),
            awake => awake.map(|()| self.model.get())?,
        };
        let all = needs_all(model)?;
        if all {
            // SAFETY: the caller's promise, passed on.
            unsafe { self.suspend() }?;
        }
        self.enter();
        let used = self
            .program()
            .map_or(kept, |program| program.occupied | kept);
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

    /// Ends the stay. The guest's counters are stopped.
    ///
    /// # Safety
    ///
    /// As for `resume`, and `lend` has given a host.
    pub(crate) unsafe fn take_back(&self) -> Result<(), Error> {
        self.watch_lent(CounterSet::EMPTY, CounterSet::EMPTY);
        let suspended = self.standing.is(Standing::Suspended);
        self.leave();
        match suspended {
            // SAFETY: the caller's promise, passed on.
            true => unsafe { self.resume() },
            false => Ok(()),
        }
    }

    /// Has the overflow hook claim the interrupts of `armed`, which are preloaded.
    pub(crate) fn watch_lent(&self, taken: CounterSet, armed: CounterSet) {
        in_order();
        self.lent.armed.set(armed);
        self.lent.taken.set(taken);
        in_order();
    }

    /// Notes that a lent counter overflowed. SVM holds its NMI back until after the exit.
    pub(crate) fn lent_overflowed(&self, counter: usize) {
        if DriverOf::<R>::LATE_INTERRUPTS && self.lent.armed.get().contains(counter) {
            self.expect_late_interrupts(1);
        }
    }

    /// Whether a guest's counter asks for the interrupt. The exit will tell the guest.
    pub(super) fn claim_lent_interrupt(&self) -> bool {
        let armed = self.lent.armed.get();
        if armed.is_empty() || self.driver.alerted(&self.port, armed) != Ok(true) {
            return false;
        }
        if DriverOf::<R>::LATE_INTERRUPTS {
            let served = self.driver.overflowed(&self.port, armed).unwrap_or(armed);
            self.lent.armed.set(armed - served);
        } else {
            // A level would come straight back.
            let taken = self.lent.taken.get();
            self.note(<R::Family as Sealed>::Guest::stop(
                &self.driver,
                &self.port,
                self.model.get(),
                taken,
            ));
        }
        true
    }
}
