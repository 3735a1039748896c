//! The scheduler's hook.

use core::convert::Infallible;
use core::ptr::{self, NonNull};
use core::sync::atomic::Ordering::Relaxed;

use super::{DriverOf, Owner, PerCpu, Standing};
use crate::count::Task;
use crate::cpu::Error;
use crate::hal::{CounterSet, Driver, Fault, LoadOptions, Program, Registers};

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

    // The two switches are inlined around steps that call nothing, and so save no registers.
    #[inline(always)]
    fn switch_out(&self, task: &Task<R::Family>) {
        let awake = self.standing.is(Standing::Claimed);
        if awake {
            self.freeze();
        }
        self.enter();
        // Only a fault leaves a tally pinned at the end of a writer's turn.
        if awake && !self.driver.rolls_back() && !self.damaged.get() {
            self.save_plain(task);
        } else {
            self.park_and_save(task, awake);
        }
        self.task.store(ptr::null_mut(), Relaxed);
        self.leave();
    }

    /// Reads the counters straight into `task`. Their tallies are all plain.
    #[inline(never)]
    fn save_plain(&self, task: &Task<R::Family>) {
        let counting = self.counting.get();
        self.close();
        task.leave(|slice| {
            let Ok(()) = counting.unrolled::<Infallible>(
                DriverOf::<R>::COUNTERS,
                #[inline(always)]
                |counter| {
                    let raw = self.driver.read(&self.port, counter);
                    self.note(raw);
                    let mask = DriverOf::<R>::COUNT_MASK;
                    let (events, left) = match raw {
                        Ok(raw) => (
                            self.tallies.plain_total(counter, raw, mask),
                            self.left_at_stop(counter, raw),
                        ),
                        Err(_) => (self.tallies.held(counter), 0),
                    };
                    // Every total is written, or the task's other copy would show through.
                    slice.end(counter, events);
                    task.left.set(counter, left);
                    Ok(())
                },
            );
            self.unload();
            self.damaged.get()
        });
    }

    #[cold]
    #[inline(never)]
    fn park_and_save(&self, task: &Task<R::Family>, awake: bool) {
        if awake {
            self.park();
        }
        let counting = self.counting.get();
        self.close();
        task.leave(|slice| {
            for counter in counting.iter() {
                slice.end(counter, self.tallies.held(counter));
                task.left.set(counter, self.left.get(counter));
            }
            self.damaged.get()
        });
    }

    #[inline(always)]
    fn switch_in(&self, task: &Task<R::Family>) -> Result<(), Error> {
        let load = || match task.has_plain_plan() && !self.interrupts.get() {
            true => self.load_task::<true>(task),
            false => self.load_task::<false>(task),
        };
        match self.exclusive(load) {
            Ok(true) => self.thaw(),
            Ok(false) => {}
            Err(error) => {
                task.miss();
                // Hooks do nothing before the claim.
                if !matches!(error, Error::NotClaimed) {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// All of a switch to `task` but the thaw. Says whether the task has a plan.
    ///
    /// The `PLAIN` copy is for when no counter will interrupt, and has none of the work for that.
    #[inline(never)]
    fn load_task<const PLAIN: bool>(&self, task: &Task<R::Family>) -> Result<bool, Error> {
        task.enter(PLAIN, |plan| {
            self.vacant()?;
            self.admit(plan)?;
            let program = &plan.program;
            let mode = LoadOptions {
                interrupts: !PLAIN && self.needs_interrupts(program),
                user_reads: task.user_reads(),
            };
            let loaded = self.driver.load(&self.port, program, mode)?;
            let state = self.next_session();
            if !loaded.armed.is_empty() {
                self.prepare_interrupts(task, program, loaded.armed);
            }
            let begun = program.counting.unrolled(
                DriverOf::<R>::COUNTERS,
                #[inline(always)]
                |counter| {
                    let left = task.left.get(counter);
                    self.tallies
                        .begin(counter, self.preload(counter, left)?, state);
                    Ok(())
                },
            );
            (begun.and_then(|()| self.rebase_inline(loaded.free_running)))
                .inspect_err(|_| self.unload())?;
            self.open(program, loaded, Owner::Task);
            self.task.store(ptr::from_ref(task).cast_mut(), Relaxed);
            Ok(())
        })
    }

    /// [`Self::rebase`] without a call or a loop, which would cost every switch some registers.
    #[inline(always)]
    fn rebase_inline(&self, free_running: CounterSet) -> Result<(), Fault> {
        if free_running.is_empty() {
            return Ok(());
        }
        free_running.unrolled(
            DriverOf::<R>::COUNTERS,
            #[inline(always)]
            |counter| {
                let raw = self.driver.read(&self.port, counter)?;
                self.tallies.resume(counter, raw);
                Ok(())
            },
        )
    }

    /// Starts the task's periods, and any of its counters that stopped in overflow, afresh.
    #[inline(always)]
    fn prepare_interrupts(&self, task: &Task<R::Family>, program: &Program, armed: CounterSet) {
        let Ok(()) = armed.unrolled::<Infallible>(
            DriverOf::<R>::COUNTERS,
            #[inline(always)]
            |counter| {
                let left = Self::continuation(program, armed, counter, task.left.get(counter));
                task.left.set(counter, left);
                self.spans.set(counter, program.period_on(counter));
                Ok(())
            },
        );
    }

    /// Adds what the tallies have just folded to the running task's totals, if its lock is free.
    pub(super) fn publish_task(&self) {
        let Some(task) = self.task() else { return };
        if self.damaged.get() {
            task.miss();
        }
        task.try_publish(|slice| {
            for counter in self.counting.get().iter() {
                slice.show(counter, self.tallies.held(counter));
            }
        });
    }
}
