//! What the self-test needs to see and do, and no kernel does.

use core::cell::Cell;
use core::mem::MaybeUninit;

use super::PerCpu;
use crate::error::Error;
use crate::hal::{Driver, DriverError, Fault, LoadOptions, Loaded, Registers};
use crate::plan::Plan;
use crate::sync::Flag;

/// Why the last claim failed. It is all zeros at first, which an `Option` would not be.
pub struct LastRefusal {
    is_known: Flag,
    error: Cell<MaybeUninit<DriverError>>,
}

impl LastRefusal {
    pub const fn new() -> Self {
        Self {
            is_known: Flag::new(),
            error: Cell::new(MaybeUninit::zeroed()),
        }
    }

    /// Notes how a claim ended, as the writer.
    #[inline(always)]
    pub fn note<T>(&self, claim: Result<T, DriverError>) -> Result<T, DriverError> {
        if let Err(error) = claim {
            self.error.set(MaybeUninit::new(error));
        }
        self.is_known.set(claim.is_err());
        claim
    }
}

impl<R: Registers> PerCpu<R> {
    /// The driver's error, if the last claim of the counters met one. The clock must be claimed.
    pub(crate) fn last_refusal(&self) -> Option<Error> {
        // SAFETY: `note` writes the error before it sets the flag.
        let error = || unsafe { self.refusal.error.get().assume_init() }.into();
        self.refusal.is_known.get().then(error)
    }

    /// Refuses unless a plan could be started.
    pub(crate) fn require_idle(&self) -> Result<(), Error> {
        self.control(|| self.state.require_idle())
    }

    /// Whether the kernel has said that it passes the overflow interrupt on.
    pub(crate) fn takes_interrupts(&self) -> bool {
        self.interrupts.get()
    }

    /// Whether the kernel has called `tick` since the last start.
    pub(crate) fn has_ticked(&self) -> bool {
        self.wraps.ticking.get()
    }

    /// The count at which the whole CPU's first event with a period last had it ended by a hook.
    pub(crate) fn last_period_end(&self) -> u64 {
        self.own_account.began[0].get()
    }

    /// Loads `plan` with no interrupt enabled and no session, for `drive` to use the driver itself.
    pub(crate) fn with_loaded<T>(
        &self,
        plan: &Plan<R::Family>,
        drive: impl FnOnce(Loaded) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        self.control(|| {
            self.state.require_idle()?;
            self.require_counters()?;
            self.check(plan)?;

            let result = drive(
                self.driver
                    .load(&self.port, &plan.program, LoadOptions::PLAIN)?,
            );
            let frozen = self.driver.freeze(&self.port);
            let unloaded = self.driver.unload(&self.port);
            Ok(frozen.and(unloaded).and(result)?)
        })
    }
}
