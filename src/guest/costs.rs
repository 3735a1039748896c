//! What guests and the hypervisor cost, by the reason for each exit.

#![allow(unsafe_code)]

use core::fmt;

use crate::count::{Region, RegionGuard};
use crate::cpu::PerCpu;
use crate::hal::{Hardware, Registers};

/// The host's running counters, added up for each of `N` reasons that a guest has to exit: what
/// the guest ran up before such an exit, and what the hypervisor took to handle it.
///
/// It needs no virtual PMU, and takes no lock, so one `static` can serve every CPU. The hypervisor
/// numbers the reasons from 0. Any number above the last counts as the last.
#[derive(Debug)]
pub struct ExitCosts<const N: usize> {
    reasons: [Reason; N],
}

#[derive(Debug)]
struct Reason {
    guest: Region,
    host: Region,
}

impl<const N: usize> ExitCosts<N> {
    /// Costs in which no exit has been counted yet.
    pub const fn new() -> Self {
        const { assert!(N > 0, "there must be at least one reason") };
        Self {
            reasons: [const {
                Reason {
                    guest: Region::new(),
                    host: Region::new(),
                }
            }; N],
        }
    }

    fn reason(&self, reason: usize) -> &Reason {
        &self.reasons[reason.min(N - 1)]
    }

    /// Starts counting what the guest runs. Call it just before the entry.
    ///
    /// # Safety
    ///
    /// As for [`Region::enter`], and that includes the guard from [`GuestRun::exit`].
    #[inline]
    pub unsafe fn enter<'a, R: Registers>(&'a self, cpu: &'a PerCpu<R>) -> GuestRun<'a, N, R> {
        GuestRun {
            costs: self,
            // SAFETY: the caller's promise, passed on.
            guard: unsafe { self.guest(usize::MAX).enter(cpu) },
        }
    }

    /// The region that adds up what guests ran before they exited for `reason`. Its entries are the
    /// number of such exits.
    pub fn guest(&self, reason: usize) -> &Region {
        &self.reason(reason).guest
    }

    /// The region that adds up what the hypervisor took to handle the exits for `reason`.
    pub fn host(&self, reason: usize) -> &Region {
        &self.reason(reason).host
    }

    /// Resets every region.
    pub fn reset(&self) {
        for reason in &self.reasons {
            reason.guest.reset();
            reason.host.reset();
        }
    }
}

impl<const N: usize> Default for ExitCosts<N> {
    fn default() -> Self {
        Self::new()
    }
}

/// A stay in a guest, whose reason for ending is not yet known. If it is dropped without a call of
/// [`exit`](Self::exit), its counts go to the last reason.
#[must_use = "call `exit` with the reason"]
pub struct GuestRun<'a, const N: usize, R: Registers = Hardware> {
    costs: &'a ExitCosts<N>,
    guard: RegionGuard<'a, R>,
}

impl<'a, const N: usize, R: Registers> GuestRun<'a, N, R> {
    /// Charges the guest's stay to `reason`, and counts the hypervisor's handling of the exit until
    /// the guard is dropped.
    #[inline]
    pub fn exit(mut self, reason: usize) -> RegionGuard<'a, R> {
        let Reason { guest, host } = self.costs.reason(reason);
        self.guard.hand_over(guest, host);
        self.guard
    }
}

impl<const N: usize, R: Registers> fmt::Debug for GuestRun<'_, N, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GuestRun").finish_non_exhaustive()
    }
}
