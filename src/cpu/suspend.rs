//! The hooks for sleep states that lose the registers.

use super::{DriverOf, Owner, PerCpu, Standing};
use crate::count::Task;
use crate::cpu::Error;
use crate::hal::{Driver, MAX_CORE_COUNTERS, Registers};

impl<R: Registers> PerCpu<R> {
    /// Saves the counts and leaves the registers alone until [`resume`](Self::resume): for
    /// suspend, for deep idle, or for a guest that is given the hardware.
    ///
    /// Reads go on working, and give the saved counts.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    pub unsafe fn suspend(&self) -> Result<(), Error> {
        if !self.standing.is(Standing::Claimed) {
            return Ok(());
        }
        if !self.owner.is(Owner::Nobody) && self.may_freeze() {
            self.freeze();
        }
        self.exclusive(|| {
            if self.program().is_some() {
                self.toggle_turn_clock();
                self.park();
            }
            self.standing.set(Standing::Suspended);
            Ok(self.driver.suspend(&self.port)?)
        })
    }

    /// Sets the registers up again, and counts on from where [`suspend`](Self::suspend) stopped.
    ///
    /// # Errors
    ///
    /// If the plan cannot be loaded again, the counters stay suspended and their counts say
    /// that they are partial.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    pub unsafe fn resume(&self) -> Result<(), Error> {
        if !self.standing.is(Standing::Suspended) {
            return Ok(());
        }
        let running = self.exclusive(|| {
            self.reload_all().inspect_err(|_| self.damaged.set(true))?;
            self.standing.set(Standing::Claimed);
            self.toggle_turn_clock();
            Ok(self.running.get())
        })?;
        if running {
            self.thaw();
        }
        Ok(())
    }

    fn reload_all(&self) -> Result<(), Error> {
        self.driver.restore(&self.port)?;
        let Some(program) = self.program() else {
            return Ok(());
        };
        let mode = self.mode(program, self.task().is_some_and(Task::user_reads));
        self.loading.with_interrupts_off(|()| {
            let loaded = self.driver.load(&self.port, program, mode)?;
            for counter in (program.counting - loaded.free_running).iter() {
                let left = match counter {
                    ..MAX_CORE_COUNTERS => self.left.get(counter),
                    _ => DriverOf::<R>::MAX_PERIOD,
                };
                let left = Self::continuation(program, loaded.armed, counter, left);
                self.note(self.reload(counter, self.tallies.held(counter), left));
            }
            self.note(self.rebase(loaded.free_running));
            self.watch(program, loaded.armed);
            self.running.set(true);
            Ok(())
        })
    }
}
