//! The timer hook.

use super::{Owner, PerCpu, Standing};
use crate::hal::{Fault, Registers};

impl<R: Registers> PerCpu<R> {
    /// Keeps long counts exact without the overflow interrupt, moves a rotation to its next
    /// plan, and brings the running task's totals up to date for other CPUs to read.
    ///
    /// The plan says how often it is needed. It never waits: if it interrupts a call that is
    /// changing the counters, it leaves the work to the next tick.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    pub unsafe fn tick(&self) {
        if self.owner.is(Owner::Nobody) || self.busy.get() {
            return;
        }
        self.enter();
        if self.standing.is(Standing::TicksOnly) {
            self.note(self.fold_clock());
        } else if self.standing.is(Standing::Suspended) {
            // The totals are pinned, and the registers are not ours.
        } else if self.owner.is(Owner::Rotation) {
            self.rotate();
        } else {
            self.note(self.fold());
            self.publish_task();
        }
        self.leave();
    }

    fn fold(&self) -> Result<(), Fault> {
        for counter in self.counting.get().iter() {
            self.tallies.fold(counter, self.total(counter)?);
        }
        Ok(())
    }
}
