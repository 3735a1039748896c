//! Interrupts that may yet arrive for overflows that have been served or stopped.
//!
//! NMIs that are raised together arrive as one, so some never do. They are written off after a
//! while, lest they swallow another source's.

use super::{Account, PerCpu};
use crate::hal::{Driver, DriverOf, Registers};
use crate::sync::{Word32, Word64, in_order};

/// The ticks after which an expected interrupt is written off: about a tenth of a second at 3 GHz.
const PATIENCE: u64 = 1 << 28;

pub struct LateInterrupts {
    expected: Word32,
    since: Word64,
}

impl LateInterrupts {
    pub const fn new() -> Self {
        Self {
            expected: Word32::new(),
            since: Word64::new(),
        }
    }
}

impl<R: Registers> PerCpu<R> {
    #[cold]
    pub(super) fn expect_late_interrupts(&self, more: u32) {
        let expected = match self.expects_late_interrupt() {
            true => self.late.expected.get(),
            false => 0,
        };
        self.late.since.set(self.clock().unwrap_or(0));
        in_order();
        self.late.expected.set(expected.saturating_add(more));
        in_order();
    }

    /// Expects one for each armed counter that was saved in `account` after it had overflowed.
    pub(super) fn expect_interrupts_of_stopped(&self, account: &Account<R::Family>) {
        if !DriverOf::<R::Family>::LATE_INTERRUPTS || self.armed.get().is_empty() {
            return;
        }
        for (tally, left) in self.tallies.slots().iter().zip(&account.left) {
            let counter = tally.counter();
            if self.armed.get().contains(counter)
                && self.driver.range(counter).has_run_out(left.get())
            {
                self.expect_late_interrupts(1);
            }
        }
    }

    pub(super) fn expects_late_interrupt(&self) -> bool {
        DriverOf::<R::Family>::LATE_INTERRUPTS
            && self.late.expected.get() != 0
            && (self.clock().unwrap_or(0)).wrapping_sub(self.late.since.get()) < PATIENCE
    }

    /// Accounts for an interrupt that no counter explains, if one is expected.
    pub(super) fn take_late_interrupt(&self) -> bool {
        let expected = self.expects_late_interrupt();
        if expected {
            (self.late.expected).set(self.late.expected.get().wrapping_sub(1));
        }
        expected
    }
}
