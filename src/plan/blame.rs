//! Finds out which events of a request do not fit, to name them in the error.

use core::fmt;

use crate::hal::{CounterSet, Program};
use crate::plan::draft::Draft;
use crate::plan::label::Labels;
use crate::plan::plan_error::PlanErrorKind::{Conflict, Invalid, TooMany};
use crate::plan::plan_error::{PlanError, Refusal};
use crate::plan::planner::{Planner, Unplaced};
use crate::plan::text::Spell;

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
    /// Places the events of `draft` in `program`, which is empty, or finds out why they do not fit.
    ///
    /// Placing is the deepest point of planning. This is inlined to add no frame above it, and
    /// `search` and `to_error` are not, to keep their locals out of the caller's frame.
    #[inline(always)]
    pub fn place<P: Planner>(draft: &mut Draft<'_, P>, program: &mut Program) -> Result<(), Self> {
        draft.place(program).map_err(|refusal| {
            let mut blame = Self::nobody(refusal);
            blame.search(draft, program);
            blame
        })
    }

    pub fn nobody(refusal: Refusal) -> Self {
        Self {
            refusal,
            culprits: CounterSet::EMPTY,
            settled: false,
            splits: refusal.kind != Invalid,
        }
    }

    /// Looks for one event, or else for two, that fail in the same way without the others.
    #[cold]
    #[inline(never)]
    fn search<P: Planner>(&mut self, draft: &mut Draft<'_, P>, scratch: &mut Program) {
        self.suspect_clash(&draft.unplaced);
        let mut trials = trials(draft.events, self.refusal.kind != TooMany);
        while !self.settled
            && let Some(tables) = draft.counting()
            && let Some((events, few)) = next_trial(&mut trials, &mut draft.unplaced, scratch)
        {
            if let Err(own) = &P::place(tables, draft.model, few, scratch) {
                self.judge(events, own);
            }
        }
    }

    /// The family may know a larger clash, which stands if no smaller one is found.
    fn suspect_clash<E>(&mut self, unplaced: &[Unplaced<E>]) {
        for term in self.refusal.clash.iter().filter_map(|at| unplaced.get(at)) {
            self.culprits = self.culprits | CounterSet::only(term.position.into());
        }
    }

    /// Takes note that `events` fail without the others.
    fn judge(&mut self, events: [u8; 2], own: &Refusal) {
        let alone = events[0] == events[1];
        let own = if alone && own.is_bare_conflict() {
            NO_COUNTER
        } else {
            *own
        };
        self.splits &= !alone;
        if own.kind == self.refusal.kind {
            let [first, second] = events.map(|event| CounterSet::only(event.into()));
            (self.refusal, self.culprits, self.settled) = (own, first | second, true);
        }
    }

    /// Renumbers the culprits, for a draft that began with the event at position `first` of its
    /// request.
    pub fn starting_at(mut self, first: u32) -> Self {
        self.culprits.0 = self.culprits.0.unbounded_shl(first);
        self
    }

    /// `place` turns an event's position into the one that the error tells.
    #[inline(always)]
    pub fn to_error<const N: usize>(
        &self,
        labels: &Labels<N>,
        place: impl Fn(usize) -> u8,
    ) -> PlanError {
        let mut error = self.refusal.error();
        error.advise_splitting(self.splits);
        if let Some((first, last)) = self.culprits.first().zip(self.culprits.iter().last()) {
            let last_only = CounterSet::only(last);
            let (others, last_name) = (
                List(labels, self.culprits - last_only),
                List(labels, last_only),
            );
            if first == last {
                error.name(place(last), &last_name);
            } else {
                error.name_both([place(first), place(last)], [&others, &last_name]);
            }
        }
        error
    }
}

/// The labels of some events, to be printed between one pair of backquotes.
struct List<'a, const N: usize>(&'a Labels<N>, CounterSet);

impl<const N: usize> Spell for List<'_, N> {
    // It is inlined to save a frame beneath a plan that has failed.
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

/// Each of `count` events alone, and then, if `pairs`, each with those before it.
fn trials(count: u8, pairs: bool) -> impl Iterator<Item = [u8; 2]> {
    let seconds = 1..if pairs { count } else { 0 };
    let pairs = seconds.flat_map(|second| (0..second).map(move |first| [first, second]));
    (0..count).map(|event| [event; 2]).chain(pairs)
}

/// The events of the next trial and their terms. It empties `scratch` for them.
fn next_trial<'s, E>(
    trials: &mut impl Iterator<Item = [u8; 2]>,
    unplaced: &'s mut [Unplaced<E>],
    scratch: &mut Program,
) -> Option<([u8; 2], &'s [Unplaced<E>])> {
    let mut gathered = trials.map(|events| (events, gather(unplaced, events)));
    let (events, taken) = gathered.find(|&(_, taken)| taken != 0)?;
    *scratch = Program::EMPTY;
    Some((events, unplaced.get(..taken)?))
}

/// Moves the terms of `events` to the front, where they need no copy, and counts them.
fn gather<E>(unplaced: &mut [Unplaced<E>], events: [u8; 2]) -> usize {
    let (total, mut rest) = (unplaced.len(), unplaced);
    while let Some(found) = rest.iter().position(|term| events.contains(&term.position)) {
        let [front, others @ ..] = rest else { return 0 };
        if let Some(term) = found.checked_sub(1).and_then(|at| others.get_mut(at)) {
            core::mem::swap(front, term);
        }
        rest = others;
    }
    total.saturating_sub(rest.len())
}
