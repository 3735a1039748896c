//! The scheduler's hook.

use core::ptr::{self, NonNull};
use core::sync::atomic::Ordering::Relaxed;

use super::{DriverOf, Owner, PerCpu, Standing};
use crate::driver::Driver;
use crate::{Error, Registers, Task};

impl<R: Registers> PerCpu<R> {
    /// Saves the counts of the task that ran, and starts those of `next`.
    ///
    /// Pass `None` for a thread that has no [`Task`]. When neither counts, this is two loads
    /// and a branch. Switching to the running task brings its totals up to date.
    ///
    /// # Errors
    ///
    /// The old task is out all the same. `next` runs uncounted, and its counts say that they
    /// are partial: the whole CPU is being counted, the plan is another model's, or the task
    /// is still on another CPU.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off, and not from an NMI.
    /// `next` must stay where it is until the next `switch` on this CPU has returned.
    #[inline]
    pub unsafe fn switch(&self, next: Option<&Task<R::Family>>) -> Result<(), Error> {
        if let Some(task) = self.task() {
            if self.busy.get() {
                return Err(Error::Interrupted);
            }
            self.switch_out(task);
        }
        match next {
            Some(task) if task.has_plan() => self.switch_in(task),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) fn task(&self) -> Option<&Task<R::Family>> {
        // SAFETY: `switch` was promised that the task stays until it is switched out.
        NonNull::new(self.task.load(Relaxed)).map(|task| unsafe { task.as_ref() })
    }

    #[inline(never)]
    fn switch_out(&self, task: &Task<R::Family>) {
        let awake = self.standing.is(Standing::Claimed);
        if awake {
            self.freeze();
        }
        self.enter();
        let counting = self.counting.get();
        self.close();
        task.leave(|slice| {
            if awake {
                self.note(counting.unrolled(
                    DriverOf::<R>::COUNTERS,
                    #[inline(always)]
                    |counter| {
                        let reading = self.last_reading(counter);
                        // Every total is written, or the task's other copy would show through.
                        self.note(reading);
                        let before = self.published.get(counter);
                        let (total, left) = reading.map_or((before, 0), |it| (it.total, it.left));
                        slice.add(counter, total.wrapping_sub(before));
                        task.left.set(counter, left);
                        Ok(())
                    },
                ));
                self.unload();
            } else {
                for counter in counting.iter() {
                    let total = self.tallies.held(counter);
                    slice.add(counter, total.wrapping_sub(self.published.get(counter)));
                    task.left.set(counter, self.left.get(counter));
                }
            }
            self.damaged.get()
        });
        self.task.store(ptr::null_mut(), Relaxed);
        self.leave();
    }

    #[inline(never)]
    fn switch_in(&self, task: &Task<R::Family>) -> Result<(), Error> {
        let entered = self.exclusive(|| {
            task.enter(|plan| {
                self.vacant()?;
                self.admit(plan)?;
                let program = &plan.program;
                let mode = self.mode(program, task.user_reads());
                let loaded = self.driver.load(&self.port, program, mode)?;
                let state = self.next_session();
                let begun = program.counting.unrolled(
                    DriverOf::<R>::COUNTERS,
                    #[inline(always)]
                    |counter| {
                        let left = task.left.get(counter);
                        let left = Self::continuation(program, loaded.armed, counter, left);
                        self.published.set(counter, 0);
                        self.tallies
                            .begin(counter, self.preload(counter, left)?, state);
                        Ok(())
                    },
                );
                for counter in program.periodic.iter() {
                    self.spans
                        .set(counter, program.periods.get(counter).copied().unwrap_or(0));
                }
                let opened = begun.and_then(|()| self.open(program, loaded, Owner::Task));
                opened.inspect_err(|_| self.unload())?;
                self.task.store(ptr::from_ref(task).cast_mut(), Relaxed);
                Ok(())
            })
        });
        match entered {
            Ok(true) => self.thaw(),
            Ok(false) => {}
            Err(error) => return self.missed(task, error),
        }
        Ok(())
    }

    #[cold]
    fn missed(&self, task: &Task<R::Family>, error: Error) -> Result<(), Error> {
        task.miss();
        match error {
            // Hooks do nothing before the claim.
            Error::NotClaimed => Ok(()),
            error => Err(error),
        }
    }

    /// Adds what the tallies have just folded to the running task's totals, if its lock is free.
    pub(super) fn publish_task(&self) {
        let Some(task) = self.task() else { return };
        if self.damaged.get() {
            task.miss();
        }
        task.try_publish(|slice| {
            for counter in self.counting.get().iter() {
                let total = self.tallies.held(counter);
                slice.add(counter, total.wrapping_sub(self.published.get(counter)));
                self.published.set(counter, total);
            }
        });
    }
}
