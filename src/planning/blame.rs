//! Finds out which events of a request do not fit, to name them in the error.

use core::fmt;

use crate::counter_set::CounterSet;
use crate::planning::draft::Draft;
use crate::planning::label::Labels;
use crate::planning::plan_error::PlanErrorKind::{Conflict, Invalid, TooMany};
use crate::planning::plan_error::{PlanError, Refusal};
use crate::planning::planner::{Planner, Slot};
use crate::planning::text::Spell;
use crate::program::Program;

const NO_COUNTER: Refusal = Refusal::new(Conflict, "no free counter can count it");

/// Why a draft could not be placed.
pub struct Blame {
    refusal: Refusal,
    /// The events at fault, numbered among those in the draft.
    culprits: CounterSet,
    /// One event or two have been found that fail without the others.
    settled: bool,
    /// Every event fits when it is alone.
    splits: bool,
}

impl Blame {
    pub fn nobody(refusal: Refusal) -> Self {
        Self {
            refusal,
            culprits: CounterSet::EMPTY,
            settled: false,
            splits: refusal.kind != Invalid,
        }
    }

    /// Looks for one event, or else for two, that fail in the same way without the others.
    #[inline(always)]
    pub fn search<P: Planner>(&mut self, draft: &mut Draft<'_, P>, scratch: &mut Program) {
        // The family may know a larger clash, which stands if no smaller one is found.
        for slot in self
            .refusal
            .clash
            .iter()
            .filter_map(|slot| draft.slots.get(slot))
        {
            self.culprits = self.culprits | CounterSet::only(slot.position.into());
        }
        let count = draft.labels.len;
        // The first round tries each event alone, and round n pairs the nth with those before it.
        let rounds = if self.refusal.kind == TooMany {
            1
        } else {
            count
        };
        for round in 0..rounds {
            for first in 0..if round == 0 { count } else { round } {
                self.test(
                    [first, if round == 0 { first } else { round }],
                    draft,
                    scratch,
                );
            }
        }
    }

    #[inline(always)]
    fn test<P: Planner>(
        &mut self,
        events: [u8; 2],
        draft: &mut Draft<'_, P>,
        scratch: &mut Program,
    ) {
        let (false, Some(tables)) = (self.settled, draft.counting()) else {
            return;
        };
        let taken = gather(&mut draft.slots, events);
        let Some(few @ [_, ..]) = draft.slots.get(..taken) else {
            return;
        };
        *scratch = Program::EMPTY;
        if let Err(own) = P::place(tables, draft.model, few, scratch) {
            let alone = events[0] == events[1];
            let own = if alone && own.is_bare_conflict() {
                NO_COUNTER
            } else {
                own
            };
            self.splits &= !alone;
            if own.kind == self.refusal.kind {
                let [first, second] = events.map(|event| CounterSet::only(event.into()));
                (self.refusal, self.culprits, self.settled) = (own, first | second, true);
            }
        }
    }

    /// The error, in which events have their positions in the request of which `subset` was planned.
    #[cold]
    #[inline(never)]
    pub fn to_error<T>(&self, labels: &Labels, subset: u32) -> Result<T, PlanError> {
        let position = |event: usize| {
            let mut members = (0..32u8).filter(|bit| subset >> bit & 1 != 0);
            members.nth(event).unwrap_or(0)
        };
        let mut error = self.refusal.error();
        error.advise_splitting(self.splits);
        if let Some((first, last)) = self.culprits.first().zip(self.culprits.iter().last()) {
            let last_only = CounterSet::only(last);
            let (others, last_name) = (
                List(labels, self.culprits - last_only),
                List(labels, last_only),
            );
            if first == last {
                error.name(position(last), &last_name);
            } else {
                error.name_both([position(first), position(last)], [&others, &last_name]);
            }
        }
        Err(error)
    }
}

/// The labels of some events, to be printed between one pair of backquotes.
struct List<'a>(&'a Labels, CounterSet);

impl Spell for List<'_> {
    #[inline(always)]
    fn spell(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let mut separator = "";
        for label in self.1.iter().filter_map(|event| self.0.get(event)) {
            out.write_str(separator)?;
            label.spell(out)?;
            separator = "`, `";
        }
        Ok(())
    }
}

/// Moves the slots of `events` to the front, where they need no copy, and counts them.
#[inline(never)]
fn gather<E>(slots: &mut [Slot<E>], events: [u8; 2]) -> usize {
    let (total, mut rest) = (slots.len(), slots);
    while let Some(found) = rest.iter().position(|slot| events.contains(&slot.position)) {
        let [front, others @ ..] = rest else { return 0 };
        if let Some(slot) = found.checked_sub(1).and_then(|at| others.get_mut(at)) {
            core::mem::swap(front, slot);
        }
        rest = others;
    }
    total.saturating_sub(rest.len())
}
