//! What an owner of the counters keeps while they count for somebody else.

use super::Doubt;
use crate::family::Family;
use crate::hal::{MAX_PERIODS, MAX_SLOTS, Pace, Program};
use crate::plan::Plan;
use crate::sync::{Flag, Latch, Token, TryCell, Word32, Word64};

/// The clock's place among the totals, after the slots'.
pub const CLOCK: usize = MAX_SLOTS;

/// Stands for the events that a slot has left, where it is to have as many as its counter allows.
pub const UNLIMITED: u64 = u64::MAX;

/// The events that may pass between an overflow and its interrupt.
const LONGEST_SKID: u64 = 10_000;

/// A plan, and how far it has got. The whole CPU, each task and each plan of a rotation has one.
///
/// Whoever has it on a CPU is its only writer, and any CPU may read the plan and the totals.
pub struct Account<F: Family> {
    pub plan: TryCell<Plan<F>>,
    pub totals: Totals,
    /// For each slot, the events that were left before its counter's interrupt.
    pub(super) left: [Word64; MAX_SLOTS],
    /// For each slot with a period, in turn, the total at which the present period began.
    pub(super) began: [Word64; MAX_PERIODS],
    pub(super) paces: [Pace; MAX_PERIODS],
    /// User mode may read the counters.
    pub user_reads: Flag,
    /// In a task's account, this is held while the task is on a CPU, and while its plan is being
    /// replaced.
    pub in_use: Token,
}

impl<F: Family> Account<F> {
    pub const fn new() -> Self {
        Self {
            plan: TryCell::new(),
            totals: Totals::new(),
            left: [const { Word64::new() }; MAX_SLOTS],
            began: [const { Word64::new() }; MAX_PERIODS],
            paces: [const { Pace::new() }; MAX_PERIODS],
            user_reads: Flag::new(),
            in_use: Token::new(),
        }
    }

    /// Counts `plan` from zero.
    ///
    /// # Safety
    ///
    /// The old plan has been cleared, the account is on no CPU, and it has no other writer.
    #[inline]
    pub unsafe fn assign(&self, plan: &Plan<F>) {
        self.restart(&plan.program);
        // SAFETY: the caller's promise.
        unsafe { self.plan.fill(plan) };
    }

    /// Goes back to zero, with whole periods to go.
    #[inline]
    pub fn restart(&self, program: &Program) {
        let slots = program.slots().len();
        (self.left.iter().take(slots)).for_each(|left| left.set(UNLIMITED));
        for (((slot, planned), began), pace) in program.periods().zip(&self.began).zip(&self.paces)
        {
            self.left[slot % MAX_SLOTS].set(planned);
            began.set(0);
            pace.restart();
        }
        self.totals.zero(slots);
    }

    /// Whether a first period has ended, by each slot's `total`, and no hook has come for it.
    pub fn awaits_hook(&self, program: &Program, total: impl Fn(usize) -> Option<u64>) -> bool {
        let mut periods = program.periods().zip(&self.began);
        periods.any(|((slot, planned), began)| {
            let overdue = planned.saturating_add(planned.min(LONGEST_SKID));
            total(slot) > Some(overdue) && began.get() == 0
        })
    }

    /// # Safety
    ///
    /// The account has a plan, and keeps it while the reference lives, as it does on a CPU.
    pub(super) unsafe fn running_plan(&self) -> &Plan<F> {
        // SAFETY: the caller's promise.
        unsafe { self.plan.get() }
    }
}

/// The 64-bit totals of a plan's slots and of the clock, which one CPU writes and any reads.
pub struct Totals {
    pub(super) latch: Latch<{ CLOCK + 1 }>,
    /// The slots that have had a counter: none, or all of the plan's.
    pub(super) slots: Word32,
    /// The clock has run.
    pub(super) has_ticks: Flag,
    /// A reading of the clock has failed.
    pub(super) lost_ticks: Flag,
    /// The slots that may have wrapped unseen.
    wrapped: Word32,
    /// Some events went uncounted.
    partial: Flag,
}

/// The slots' totals, the ticks, and what may be missing from them.
pub type Saved<'a> = (&'a [Word64], Option<u64>, Doubt);

impl Totals {
    pub const fn new() -> Self {
        Self {
            latch: Latch::new(),
            slots: Word32::new(),
            has_ticks: Flag::new(),
            lost_ticks: Flag::new(),
            wrapped: Word32::new(),
            partial: Flag::new(),
        }
    }

    /// Forgets everything, for a plan of this many slots.
    #[inline]
    pub fn zero(&self, slots: usize) {
        self.slots.set(0);
        self.has_ticks.set(false);
        self.lost_ticks.set(false);
        self.wrapped.set(0);
        self.partial.set(false);
        self.latch.update(|_, next| {
            next.iter().take(slots).for_each(|total| total.set(0));
            next[CLOCK].set(0);
        });
    }

    #[inline]
    pub fn mark_partial(&self) {
        self.partial.set(true);
    }

    /// Adds to what may be missing, as the only writer.
    #[inline]
    pub fn doubt(&self, doubt: Doubt) {
        if doubt != Doubt::NONE {
            core::hint::cold_path();
            self.wrapped.set(self.wrapped.get() | doubt.wrapped_slots());
            if doubt.is_partial() {
                self.mark_partial();
            }
        }
    }

    /// The totals, while they have no writer.
    #[inline]
    pub fn at_rest(&self) -> Saved<'_> {
        self.saved(self.latch.current())
    }

    /// Shows `read` the totals of one moment. It never waits, and works from any CPU.
    #[inline]
    pub fn read(&self, mut read: impl FnMut(Saved<'_>)) {
        self.latch.read(|totals| read(self.saved(totals)));
    }

    #[inline]
    fn saved<'a>(&self, totals: &'a [Word64; CLOCK + 1]) -> Saved<'a> {
        let ticks = (self.has_ticks.get() && !self.lost_ticks.get()).then(|| totals[CLOCK].get());
        let slots = totals.get(..self.slots.get() as usize);
        (
            slots.unwrap_or_default(),
            ticks,
            Doubt::new(self.partial.get(), self.wrapped.get()),
        )
    }

    /// Replaces the totals, as the only writer.
    pub fn set(&self, events: &[u64], ticks: Option<u64>) {
        self.latch.update(|_, next| {
            (next.iter().zip(events)).for_each(|(total, &events)| total.set(events));
            next[CLOCK].set(ticks.unwrap_or(0));
        });
        self.slots.set(events.len() as u32);
        self.has_ticks.set(ticks.is_some());
    }
}
