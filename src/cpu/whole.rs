//! Counting everything that the CPU runs, whichever task it is.
//!
//! To keep the library out of the count, a start ends with the thaw and a stop begins with the
//! freeze, so both writes lie outside the writer's turn and its critical section. The [`Edge`] is
//! open for those few instructions, and calls that would change the owner under them are refused.

use super::state::Owner;
use super::tally::Status;
use super::writer::masked;
use super::{Account, PerCpu};
use crate::error::Error;
use crate::hal::Registers;
use crate::plan::Plan;
use crate::sync::{Borrowed, Word32, in_order};

const THAWING: u32 = 1;
const FREEZING: u32 = 2;

/// Says that a thaw or a freeze outside the writer's turn is under way. Only those two bits count.
pub struct Edge(Word32);

impl Edge {
    pub const fn new() -> Self {
        Self(Word32::new())
    }

    #[inline]
    fn set(&self, bits: u32) {
        in_order();
        self.0.set(bits);
        in_order();
    }

    #[inline]
    pub fn is_open(&self) -> bool {
        self.0.get() & (THAWING | FREEZING) != 0
    }

    /// Whether a stop has begun, so that hooks must leave the counters frozen.
    #[inline]
    pub fn is_freezing(&self) -> bool {
        self.0.get() & FREEZING != 0
    }
}

/// Names one session of the whole CPU. A session's number has the edge's two bits clear, so its
/// words also serve to close and to open the edge: making a constant would add to every count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    session: u32,
    freezing: u32,
}

impl Ticket {
    #[inline]
    fn of(status: Status) -> Self {
        let session = status.session().bits();
        Self {
            session,
            freezing: session | FREEZING,
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Counts `plan` from zero.
    #[inline(always)]
    pub(crate) fn start(&self, plan: &Plan<R::Family>) -> Result<Ticket, Error> {
        // Finished here, so that the compiler leaves no work on it for after the thaw.
        let ticket = core::hint::black_box(self.prepare_start(plan)?);
        self.thaw();
        self.writer.edge.set(ticket.session);
        Ok(ticket)
    }

    #[inline(never)]
    fn prepare_start(&self, plan: &Plan<R::Family>) -> Result<Ticket, Error> {
        self.control(|| {
            self.state.require_idle()?;
            if !self.own_account.plan.clear() {
                return Err(Error::Interrupted);
            }
            // SAFETY: this is the writer, and with no owner the account is not on the counters.
            // It keeps the plan until the next start, and the claim promised that `self` stays.
            unsafe {
                self.own_account.assign(plan);
                self.begin(&self.own_account, Owner::Cpu)?;
            }
            self.writer.edge.set(THAWING);
            Ok(Ticket::of(self.tallies.status()))
        })
    }

    /// The ticket of the running session, for a caller that did not start it.
    #[inline]
    pub(crate) fn ticket(&self) -> Result<Ticket, Error> {
        self.state.require_whole_cpu()?;
        match self.writer.is_busy() || self.writer.edge.is_open() {
            true => Err(Error::Interrupted),
            false => Ok(Ticket::of(self.tallies.status())),
        }
    }

    /// Ends the session. Its counts stay in the account for as long as its plan is borrowed.
    #[inline(always)]
    pub(crate) fn stop(&self, ticket: Ticket) -> Result<Borrowed<'_, Plan<R::Family>>, Error> {
        self.writer.edge.set(ticket.freezing);
        self.freeze();
        self.finish_stop(ticket.session)
    }

    #[inline(never)]
    fn finish_stop(&self, session: u32) -> Result<Borrowed<'_, Plan<R::Family>>, Error> {
        masked(|| {
            let stopped = self.in_turn(|| {
                // Inside the turn, so that no hook finds the session running and thaws it.
                self.writer.edge.set(0);
                if self.ticket_is(session) {
                    self.end(&self.own_account);
                    return Ok(self.own_account.plan.borrow());
                }
                self.undo_freeze();
                Ok(None)
            });
            if stopped.is_err() {
                // The work has left a guest running. The session lives on, and has been frozen.
                self.damaged.set(true);
                self.writer.edge.set(0);
            }
            stopped?.ok_or(Error::NotCounting)
        })
    }

    fn ticket_is(&self, session: u32) -> bool {
        self.state.owner() == Owner::Cpu && self.tallies.status().session().bits() == session
    }

    /// The session was stopped from within, so its freeze has hit whatever runs now.
    #[cold]
    fn undo_freeze(&self) {
        if self.state.is_awake() && self.state.owner() != Owner::Nobody {
            self.damaged.set(true);
            self.thaw();
            // The freeze may have withdrawn an alert.
            self.writer.deferred.set(true);
        }
    }

    pub(crate) fn own_account(&self) -> &Account<R::Family> {
        &self.own_account
    }

    /// Counts from zero again, with whole periods to go.
    #[inline]
    pub(crate) fn reset(&self) -> Result<(), Error> {
        self.prepare_reset()?;
        self.thaw();
        self.writer.edge.set(0);
        Ok(())
    }

    fn prepare_reset(&self) -> Result<(), Error> {
        self.control(|| {
            if self.state.owner() == Owner::Rotation {
                self.reset_rotation()?;
            } else {
                self.state.require_whole_cpu()?;
                self.state.require_awake()?;
                self.reset_own_account();
            }
            self.writer.edge.set(THAWING);
            Ok(())
        })
    }

    fn reset_own_account(&self) {
        let account = &self.own_account;
        // SAFETY: it is on the counters, and this is the writer.
        let program = &unsafe { account.running_plan() }.program;
        self.pause(account);
        self.tallies.break_run();
        // A reader may find some slots at zero and others not.
        self.damaged.set(true);
        account.restart(program);
        self.fold(account);
        self.damaged.set(false);
        self.wraps.restart(program);
        self.or_damaged(self.preload(account, program));
    }
}
