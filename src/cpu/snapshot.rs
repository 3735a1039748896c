//! The core counters' totals at one moment, whoever owns them.

use super::{Owner, PerCpu};
use crate::hal::{MAX_CORE_COUNTERS, Program, Registers};

/// What a region notes at its entry and exit.
pub(crate) struct Snapshot {
    /// The running program's fingerprint, or 0 if nothing is being counted.
    pub plan: u32,
    /// The session, and how often the CPU's counts have been reset.
    origin: (u32, u32),
    /// An access has faulted, or a read landed in the middle of a reset.
    spoilt: bool,
    pub totals: [u64; MAX_CORE_COUNTERS],
}

impl Snapshot {
    pub const IDLE: Self = Self {
        plan: 0,
        origin: (0, 0),
        spoilt: false,
        totals: [0; MAX_CORE_COUNTERS],
    };

    /// Stands for a plan while the clock stands in for the counters. The first total is ticks.
    pub const CLOCK: u32 = 2;

    /// Odd, and so neither 0 nor [`Self::CLOCK`].
    #[inline(always)]
    pub fn fingerprint(program: &Program) -> u32 {
        program.fingerprint | 1
    }

    pub fn is_idle(&self) -> bool {
        self.plan == 0
    }

    /// Whether the totals of `later` continue these.
    pub fn runs_on_to(&self, later: &Self) -> bool {
        (self.plan, self.origin) == (later.plan, later.origin) && !self.spoilt && !later.spoilt
    }
}

impl<R: Registers> PerCpu<R> {
    pub(crate) fn snapshot(&self, snapshot: &mut Snapshot) {
        self.consistent(|| {
            *snapshot = Snapshot::IDLE;
            if self.owner.is(Owner::Nobody) {
                return;
            }
            snapshot.origin = (self.session.get(), self.resets.get());
            snapshot.spoilt = self.resets.get() & 1 != 0 || self.damaged.get();
            if self.has_only_ticks() {
                snapshot.plan = Snapshot::CLOCK;
                let ticks = self.ticks();
                snapshot.spoilt |= ticks.is_err();
                snapshot.totals[0] = ticks.unwrap_or(0);
                return;
            }
            snapshot.plan = self.fingerprint.get();
            for counter in self.counting.get().iter() {
                if let Some(slot) = snapshot.totals.get_mut(counter) {
                    let total = self.total(counter);
                    snapshot.spoilt |= total.is_err();
                    *slot = total.unwrap_or(0);
                }
            }
        });
    }
}
