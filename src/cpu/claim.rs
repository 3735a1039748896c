//! Taking a CPU's counters, and giving them back.

use super::PerCpu;
use super::state::{Owner, State};
use crate::error::Error;
use crate::hal::{CounterSet, Driver, DriverOf, Identity, Registers, Settings};

impl<R: Registers> PerCpu<R> {
    #[inline]
    pub(crate) fn claim(
        &self,
        named: Option<Identity>,
        settings: &Settings,
    ) -> Result<Identity, Error> {
        self.claim_what(|| {
            let model = match named {
                Some(model) => model,
                None => (self.refusal).note(DriverOf::<R::Family>::identify(&self.port))?,
            };
            if model.ticks_only {
                return Err(Error::WrongModel);
            }
            self.interrupts.set(settings.interrupts);
            Ok((self.refusal).note(self.driver.claim(&self.port, model, settings))?)
        })
    }

    pub(crate) fn claim_clock(&self, settings: &Settings) -> Result<Identity, Error> {
        self.claim_what(|| {
            Ok(Identity {
                ticks_only: true,
                counters: CounterSet::EMPTY,
                busy: CounterSet::EMPTY,
                ..self.driver.claim_clock(&self.port, settings)?
            })
        })
    }

    #[inline(always)]
    fn claim_what(
        &self,
        probe: impl FnOnce() -> Result<Identity, Error>,
    ) -> Result<Identity, Error> {
        self.control(|| {
            if !self.state.is(State::Unclaimed) {
                return Err(Error::AlreadyClaimed);
            }
            let model = probe()?;
            self.model.set(model);
            self.time_wraps(model);
            self.state.set(State::Awake(Owner::Nobody));
            Ok(model)
        })
    }

    pub(crate) fn release(&self) -> Result<(), Error> {
        self.control(|| {
            if self.counts_task() {
                return Err(Error::TaskCounting);
            }
            // The clock has nothing to put back, so it need not be awake.
            if self.has_counters() || !self.state.is_suspended() {
                self.state.require_awake()?;
            }
            // SAFETY: there is no next task.
            if !unsafe { self.time_next(None) } {
                return Err(Error::Interrupted);
            }
            self.end_any_session();
            self.state.set(State::Unclaimed);
            if self.has_counters() {
                self.driver.release(&self.port)?;
            }
            Ok(())
        })
    }

    /// The claimed model.
    pub(crate) fn claimed(&self) -> Option<Identity> {
        critical_section::with(|_| (!self.state.is(State::Unclaimed)).then(|| self.model.get()))
    }

    /// The claimed model, for a hook. It means nothing without a claim.
    pub(crate) fn identity(&self) -> Identity {
        self.model.get()
    }

    /// Refuses a handle that has outlived its claim. An NMI handler may ask.
    pub(crate) fn require_claim(&self) -> Result<(), Error> {
        match self.state.is(State::Unclaimed) {
            true => Err(Error::NotClaimed),
            false => Ok(()),
        }
    }

    /// Refuses unless the clock, and the counters if there are any, are running.
    pub(crate) fn require_awake(&self) -> Result<(), Error> {
        self.state.require_awake()
    }

    /// Refuses unless the counters' registers are ours to touch.
    pub(crate) fn require_counters(&self) -> Result<(), Error> {
        if !self.state.is(State::Unclaimed) && !self.has_counters() {
            return Err(Error::NotClaimed);
        }
        self.state.require_awake()
    }
}
