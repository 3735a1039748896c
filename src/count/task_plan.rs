//! A task's plans: its own, and one for each further kind of core.

#![allow(unsafe_code)]

use core::fmt;
use core::ptr;
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::{Acquire, Release};

use super::counted::Counted;
use super::counts::{Sum, lacks_hook, wrapped_events};
use crate::cpu::{Account, Doubt, Totals};
use crate::error::Error;
use crate::family::{Family, Native};
use crate::hal::{Few, Identity, MAX_SLOTS};
use crate::plan::Plan;

/// Room for a task's plan and sums on one more kind of core. See
/// [`Task::assign_also`](crate::Task::assign_also).
pub struct TaskPlan<F: Family = Native> {
    pub(super) account: Account<F>,
    /// What other tasks have added. It is kept apart, since the task may be counting meanwhile.
    pub(super) absorbed: Totals,
    /// The list only grows, until the first plan is cleared. It is therefore safe to follow for
    /// whoever keeps that plan from being cleared: by a borrow, by its account's token or by the
    /// task's lock.
    next: AtomicPtr<Self>,
}

/// What all of a task's plans have counted.
pub(super) struct Sums {
    /// One for each event, or none if no plan has had counters.
    pub events: Few<Sum, MAX_SLOTS>,
    /// What may be missing. Its bits stand for events here, and not for slots.
    pub doubt: Doubt,
    pub lacks_hook: bool,
}

impl<F: Family> TaskPlan<F> {
    /// Room that no task uses yet.
    pub const fn new() -> Self {
        Self {
            account: Account::new(),
            absorbed: Totals::new(),
            next: AtomicPtr::new(ptr::null_mut()),
        }
    }

    #[inline(always)]
    pub(super) fn next(&self) -> Option<&Self> {
        // SAFETY: `assign_also` was promised that it stays where it is while it is in the list.
        unsafe { self.next.load(Acquire).as_ref() }
    }

    /// This one and those after it.
    pub(super) fn all(&self) -> impl Iterator<Item = &Self> + Clone {
        core::iter::successors(Some(self), |it| it.next())
    }

    pub(super) fn set_next(&self, next: Option<&Self>) {
        (self.next).store(
            next.map_or(ptr::null_mut(), |it| ptr::from_ref(it).cast_mut()),
            Release,
        );
    }

    /// Whether a further plan is on a CPU. The caller holds the first one's token, without which no
    /// other can be taken.
    pub(super) fn runs_elsewhere(&self) -> bool {
        (self.all().skip(1)).any(|it| it.account.in_use.try_hold().is_none())
    }

    /// The plan that was made for `model` itself, or else the first for its row of the table.
    pub(super) fn for_model(&self, model: Identity) -> Option<&Self> {
        let planned = |it: &Self| it.account.plan.read(|plan| plan.model.identity);
        (self.all().find(|it| planned(it) == Some(model))).or_else(|| {
            self.all()
                .find(|it| planned(it).is_some_and(|it| it.id == model.id))
        })
    }

    fn read(&self, counted: &mut Counted) {
        counted.read(&self.account.totals);
        counted.add(&self.absorbed);
    }

    /// Adds up the plans by event, since each has slots of its own.
    #[inline(never)]
    pub(super) fn add_up(&self, sums: &mut Sums) {
        let mut counted = Counted::new();
        for part in self.all() {
            let Some(plan) = part.account.plan.borrow() else {
                continue;
            };
            counted.read(&part.account.totals);
            sums.lacks_hook |= lacks_hook(&part.account, &plan, &counted.events);
            counted.add(&part.absorbed);
            if sums.events.is_empty() && !counted.events.is_empty() {
                let labels = plan.labels.packed.get(..plan.labels.len());
                sums.events
                    .refill(labels.unwrap_or_default(), |_, _| Sum::ZERO);
            }
            for (&total, slot) in counted.events.iter().zip(&plan.program.uses) {
                if let Some(sum) = sums.events.get_mut(usize::from(slot.event)) {
                    sum.add(slot.weight, total);
                }
            }
            let wrapped = wrapped_events(plan.program.slots(), counted.doubt);
            sums.doubt = sums.doubt | Doubt::new(counted.doubt.is_partial(), wrapped.0);
        }
    }

    /// Adds each of `child`'s plans to the one here that counts the same, or else adds nothing.
    /// The caller keeps both lists, and is the only writer of what this one has absorbed.
    pub(super) fn absorb(&self, child: &Self) -> Result<(), Error> {
        let twin = |theirs: &Self| {
            let theirs = theirs.account.plan.borrow()?;
            let is_twin = |ours: &Plan<F>| {
                // The same words can be other events on another model.
                ours.program.counts_like(&theirs.program)
                    && (ours.model.identity.id == theirs.model.identity.id
                        || ours.labels == theirs.labels)
            };
            self.all()
                .find(|it| it.account.plan.read(is_twin) == Some(true))
        };
        if !child.all().all(|theirs| twin(theirs).is_some()) {
            return Err(Error::DifferentEvents);
        }
        let mut counted = Counted::new();
        for theirs in child.all() {
            if let Some(ours) = twin(theirs) {
                theirs.read(&mut counted);
                counted.add_to(&ours.absorbed);
            }
        }
        Ok(())
    }
}

/// Refuses a plan that cannot follow a task.
pub(super) fn require_private<F: Family>(plan: &Plan<F>) -> Result<(), Error> {
    let program = &plan.program;
    for (slot, it) in program.all_uses().iter().enumerate() {
        // An event with no slot is on a sampling unit, which sees the whole CPU.
        if program.shared.contains(slot) || program.terms(it.event.into()).next().is_none() {
            return Err(Error::SharedEvent { event: it.event });
        }
    }
    Ok(())
}

impl<F: Family> Default for TaskPlan<F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F: Family> fmt::Debug for TaskPlan<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TaskPlan").finish_non_exhaustive()
    }
}
