//! Giving the counters to each plan of a rotation in turn.
//!
//! A tick can replace the loaded plan, so here even the freeze and the thaw are the writer's.

use super::{DriverOf, Owner, PerCpu, Standing};
use crate::count::rotation::Turns;
use crate::cpu::Error;
use crate::hal::{Driver, Registers};

/// The rotation that owns a CPU's counters.
pub(super) struct Rotating<F: crate::family::Family> {
    turns: Turns<'static, F>,
    current: usize,
    /// The clock when the turn began; while suspended, the ticks that it has had.
    since: u64,
}

impl<F: crate::family::Family> Clone for Rotating<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: crate::family::Family> Copy for Rotating<F> {}

impl<R: Registers> PerCpu<R> {
    pub(crate) fn start_rotation(&self, turns: Turns<'static, R::Family>) -> Result<(), Error> {
        self.control(|| {
            self.vacant()?;
            turns.acquire(false)?;
            let started = (turns
                .iter()
                .try_for_each(|turn| turn.with_plan(|plan| self.admit(plan))))
            .and_then(|()| self.begin_turn(turns, 0));
            started.inspect_err(|_| turns.release())
        })
    }

    pub(crate) fn stop_rotation(&self) -> Result<(), Error> {
        self.control(|| self.end_rotation().then_some(()).ok_or(Error::NotCounting))
    }

    /// Says whether there was one to end.
    pub(super) fn end_rotation(&self) -> bool {
        self.end_turn().map(|ended| ended.turns.release()).is_some()
    }

    /// Starts over, with neither counts nor times.
    pub(super) fn reset_rotation(&self) -> Result<(), Error> {
        self.awake()?;
        let turns = self.end_turn().ok_or(Error::NotCounting)?.turns;
        turns.zero();
        self.begin_turn(turns, 0).inspect_err(|_| turns.release())
    }

    /// Moves on to the next plan that can be loaded, which may be the same one.
    pub(super) fn rotate(&self) {
        let Some(Rotating { turns, current, .. }) = self.end_turn() else {
            return;
        };
        let next = current.wrapping_add(1);
        if !((next..turns.len()).chain(0..next)).any(|turn| self.begin_turn(turns, turn).is_ok()) {
            turns.abandon();
        }
    }

    /// Stops the turn's clock as the CPU is suspended, and starts it again as it resumes.
    pub(super) fn toggle_turn_clock(&self) {
        if let Some(mut rotating) = self.rotating.get() {
            rotating.since = self.ticks_since(rotating.since);
            self.rotating.set(Some(rotating));
        }
    }

    fn ticks_since(&self, since: u64) -> u64 {
        let now = self.clock();
        self.note(now);
        now.map_or(0, |now| now.wrapping_sub(since) & DriverOf::<R>::TICK_MASK)
    }

    fn begin_turn(&self, turns: Turns<'static, R::Family>, current: usize) -> Result<(), Error> {
        let turn = turns.get(current).ok_or(Error::NotCounting)?;
        // The plan stays where it is: a rotation that has been acquired cannot be reassigned.
        turn.with_plan(|plan| self.begin(&plan.program, Owner::Rotation))?;
        self.rotating.set(Some(Rotating {
            turns,
            current,
            since: self.ticks_since(0),
        }));
        self.thaw();
        Ok(())
    }

    fn end_turn(&self) -> Option<Rotating<R::Family>> {
        let rotating = self.rotating.take()?;
        let mut ticks = rotating.since;
        if self.standing.is(Standing::Claimed) {
            self.freeze();
            ticks = self.ticks_since(rotating.since);
            self.park();
        }
        if let Some(turn) = rotating.turns.get(rotating.current) {
            turn.add(self.counting.get(), ticks, self.damaged.get(), |counter| {
                self.tallies.held(counter)
            });
        }
        self.dismiss();
        Some(rotating)
    }
}
