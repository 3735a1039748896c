//! Taking a CPU's counters, and giving them back.

use super::{DriverOf, Owner, PerCpu, Standing};
use crate::cpu::{Error, Options};
use crate::hal::{CounterSet, Driver, Identity, Registers};

impl<R: Registers> PerCpu<R> {
    #[inline]
    pub(crate) fn claim(&self, options: &Options<R::Family>) -> Result<Identity, Error> {
        self.take(Standing::Claimed, || {
            let model = match options.identity() {
                Some(model) => model,
                None => DriverOf::<R>::identify(&self.port)?,
            };
            if model.ticks_only {
                return Err(Error::WrongModel);
            }
            self.interrupts.set(options.settings.interrupts);
            self.driver.claim(&self.port, model, &options.settings)
        })
    }

    pub(crate) fn claim_ticks(&self) -> Result<Identity, Error> {
        self.take(Standing::TicksOnly, || {
            Ok(Identity {
                ticks_only: true,
                counters: CounterSet::EMPTY,
                busy: CounterSet::EMPTY,
                ..DriverOf::<R>::identify(&self.port).unwrap_or(Identity::UNKNOWN)
            })
        })
    }

    #[inline(always)]
    fn take(
        &self,
        standing: Standing,
        probe: impl FnOnce() -> Result<Identity, Error>,
    ) -> Result<Identity, Error> {
        self.control(|| {
            if !self.standing.is(Standing::Unclaimed) {
                return Err(Error::AlreadyClaimed);
            }
            let model = probe()?;
            self.model.set(model);
            self.standing.set(standing);
            Ok(model)
        })
    }

    pub(crate) fn release(&self) -> Result<(), Error> {
        self.control(|| {
            if self.owner.is(Owner::Task) {
                return Err(Error::TaskCounting);
            }
            if self.standing.is(Standing::TicksOnly) {
                self.close();
                self.standing.set(Standing::Unclaimed);
                return Ok(());
            }
            self.awake()?;
            if !self.end_rotation() && self.owner.is(Owner::Cpu) {
                self.freeze();
                self.park();
                self.dismiss();
            }
            self.standing.set(Standing::Unclaimed);
            Ok(self.driver.release(&self.port)?)
        })
    }

    /// The claimed model.
    pub(crate) fn claimed(&self) -> Option<Identity> {
        critical_section::with(|_| {
            (!self.standing.is(Standing::Unclaimed)).then(|| self.model.get())
        })
    }

    #[inline(always)]
    pub(crate) fn has_only_ticks(&self) -> bool {
        self.standing.is(Standing::TicksOnly)
    }

    /// A writer's turn for a caller that may have interrupts on.
    #[inline(always)]
    pub(crate) fn control<T>(&self, write: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        // Asked first, since some critical sections would wait for the code that we interrupted.
        if self.busy.get() {
            return Err(Error::Interrupted);
        }
        critical_section::with(|_| self.exclusive(write))
    }
}
