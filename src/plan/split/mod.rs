//! Dividing a request that does not fit the counters into plans that do.

mod sets;

use core::fmt;

use self::sets::{Bundles, Parts, Sets};
use crate::family::{Family, Native};
use crate::hal::{CounterSet, Identity, MAX_EVENTS, Program};
use crate::plan::blame::Blame;
use crate::plan::draft::Draft;
use crate::plan::label::{Labels, operand_of};
use crate::plan::lexicon::Texts;
use crate::plan::lookup::{NO_ROOM, Notes, Reader, apply_terms};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::result::{build_result, refuse};
use crate::plan::{Catalog, Label, Model, Plan, PlanError, PlannerOf, Request};

/// A request, divided into few plans that each fit the counters.
///
/// It keeps the events and which of them go together, and makes each plan when asked for it. Give
/// it to a [`Rotation`](crate::Rotation) to count them all. It prints one plan's events on each
/// line.
#[derive(Clone, Copy)]
pub struct Split<'a, F: Family = Native> {
    model: Model<F>,
    catalog: Option<Catalog<F>>,
    request: Request<'a>,
    /// The events, which are looked up once: dividing them takes hundreds of tries.
    labels: Labels<{ Request::MAX_EVENTS }>,
    notes: Notes<'a>,
    parts: Parts,
}

impl<F: Family> Model<F> {
    /// Divides a request into few plans, keeping together the events that are written in
    /// braces. It links the names of the whole family.
    ///
    /// The larger sets are placed first, each in the first plan that can take it. That is
    /// quick, and need not find the very fewest. The events of a metric go together, whatever braces it is in, wherever one
    /// plan can hold them, so an event that several metrics need can be in several plans. The
    /// plans only count: perf's `period` term is ignored.
    ///
    /// # Errors
    ///
    /// An event cannot be counted even alone, or the events in one pair of braces cannot be counted
    /// together.
    pub fn split<'a>(&self, request: impl Into<Request<'a>>) -> Result<Split<'a, F>, PlanError> {
        let request = request.into();
        build_result(
            || const { Ok(Split::EMPTY) },
            |result| {
                let Ok(split) = result else { return };
                (split.model, split.request) = (*self, request);
                match &split.read() {
                    Err(refusal) => Split::refuse(result, |it| it.notes.error(refusal)),
                    Ok(bundles) => match &bundles.iter().try_for_each(|bundle| split.check(bundle))
                    {
                        Err(blame) => {
                            Split::refuse(result, |it| it.notes.placing_error(blame, &it.labels))
                        }
                        Ok(()) => split.divide(*bundles),
                    },
                }
            },
        )
    }

    /// [`split`](Self::split) for the C interface, whose splits must not pass through the stack.
    /// `place` holds the split if it succeeds. An error goes to `refused` from a frame of its own,
    /// which does not lie above planning. It is inlined to save a frame. It repeats the steps of
    /// `split`, because the two must part ways at each error: `split` overwrites the very result
    /// that it is working in.
    #[doc(hidden)]
    #[inline(always)]
    pub fn split_in<'a, E>(
        &self,
        place: &mut core::mem::MaybeUninit<Split<'a, F>>,
        text: &'a str,
        refused: impl Fn(PlanError) -> E,
    ) -> Result<(), E> {
        #[cold]
        #[inline(never)]
        fn aside<E>(call: impl FnOnce() -> E) -> Result<(), E> {
            Err(call())
        }

        let split = place.write(Split::EMPTY);
        (split.model, split.request) = (*self, text.into());
        let bundles = match &split.read() {
            Ok(bundles) => *bundles,
            Err(refusal) => return aside(|| refused(split.notes.error(refusal))),
        };
        for bundle in bundles.iter() {
            if let Err(blame) = &split.check(bundle) {
                return aside(|| refused(split.notes.placing_error(blame, &split.labels)));
            }
        }
        split.divide(bundles);
        Ok(())
    }
}

// In a set of events, bit n stands for the one at position n. The methods that hold or fill a
// draft are not inlined, since planning takes most of the stack that a call may use.
impl<'a, F: Family> Split<'a, F> {
    const EMPTY: Self = Self {
        model: Model::from_identity(Identity::UNKNOWN),
        catalog: None,
        request: Request::new(""),
        labels: Labels::EMPTY,
        notes: Notes::NONE,
        parts: Parts::EMPTY,
    };

    #[inline(never)]
    fn refuse(result: &mut Result<Self, PlanError>, why: impl FnOnce(&Self) -> PlanError) {
        if let Ok(split) = result {
            let error = why(split);
            refuse(result, &error);
        }
    }

    #[inline(never)]
    fn read(&mut self) -> Result<Bundles, Refusal> {
        self.catalog = self.model.catalog();
        let (names, tables) = Catalog::parts_or_none(self.catalog.as_ref());
        let (levels, labels) = (self.request.default_levels, &mut self.labels.packed);
        let draft = &mut Draft::<PlannerOf<F>>::new(self.model.identity, tables, levels, labels);
        let notes = &mut self.notes;
        Reader {
            draft,
            names,
            notes,
        }
        .read(self.request.events)?;
        self.labels.len = draft.events;
        self.labels.texts = Texts {
            names: names.text,
            lexicon: Some(PlannerOf::<F>::lexicon(self.model.identity)),
            asked: notes.asked,
        };
        let bundles = Bundles {
            events: CounterSet::span(0, self.labels.len()).0,
            joined: notes.joined,
        };
        (bundles.events != 0)
            .then_some(bundles)
            .ok_or(Refusal::EMPTY)
    }

    /// Fails if `bundle` does not fit a plan of its own.
    #[inline(never)]
    fn check(&self, bundle: u32) -> Result<(), Blame> {
        if !self.has_room(bundle) {
            return Err(Blame::nobody(NO_ROOM));
        }
        let mut draft = self.draft();
        self.add(bundle, &mut draft).map_err(Blame::nobody)?;
        let mut scratch = Program::EMPTY;
        Blame::place(&mut draft, &mut scratch)
            .map_err(|blame| blame.starting_at(bundle.trailing_zeros()))
    }

    /// Puts each set of events in the first plan that can take them all, or in a new one if that
    /// can. An event that another plan has already is copied.
    #[inline(never)]
    fn divide(&mut self, bundles: Bundles) {
        let mut sets = Sets::new(bundles);
        while let Some(events) = sets.next(&self.labels, &self.parts) {
            for part in 0..=self.len() {
                let lacking = self.lacking(part, events);
                if lacking == 0 || self.fits(self.events_of(part) | lacking) {
                    self.bring(part, lacking);
                    break;
                }
            }
        }
    }

    /// Those of `events` for which plan `part` has no copy.
    #[inline(never)]
    fn lacking(&self, part: usize, events: u32) -> u32 {
        let (packed, present) = (&self.labels.packed, CounterSet(self.events_of(part)));
        let is_there = |event: usize| {
            packed.get(event).is_some_and(|it| operand_of(it) != 0)
                && present.iter().any(|it| packed.get(it) == packed.get(event))
        };
        CounterSet(events)
            .iter()
            .filter(|&it| !is_there(it))
            .collect::<CounterSet>()
            .0
    }

    #[inline(never)]
    fn bring(&mut self, part: usize, events: u32) {
        for event in CounterSet(events).iter() {
            let (last, packed) = (self.labels.len(), self.labels.packed.get(event).copied());
            if !self.parts.has(event) {
                self.parts.add(part, event);
            } else if let Some((copy, packed)) = self.labels.packed.get_mut(last).zip(packed) {
                // Without room for a copy, the metric takes the event from its first plan.
                (*copy, self.labels.len) = (packed, last as u8 + 1);
                self.parts.add(part, last);
            }
        }
    }

    #[inline(always)]
    fn fits(&self, events: u32) -> bool {
        #[inline(never)]
        fn can_place<P: Planner>(draft: &Draft<'_, P>) -> bool {
            draft.place(&mut { Program::EMPTY }).is_ok()
        }

        let mut draft = self.draft();
        self.has_room(events) && self.add(events, &mut draft).is_ok() && can_place(&draft)
    }

    /// Whether the titles of `events` leave room for their labels in one plan.
    #[inline(never)]
    fn has_room(&self, events: u32) -> bool {
        let titles = CounterSet(events)
            .iter()
            .map(|it| self.notes.title_room(it));
        let titles = titles.fold(0, usize::wrapping_add);
        titles == 0 || titles.wrapping_add(events.count_ones() as usize) <= MAX_EVENTS
    }

    /// An empty draft that keeps no labels.
    fn draft(&self) -> Draft<'_, PlannerOf<F>> {
        let (_, tables) = Catalog::parts_or_none(self.catalog.as_ref());
        Draft::new(
            self.model.identity,
            tables,
            self.request.default_levels,
            &mut [],
        )
    }

    #[inline(never)]
    fn add(&self, events: u32, draft: &mut Draft<'_, PlannerOf<F>>) -> Result<(), Refusal> {
        let (names, _) = Catalog::parts_or_none(self.catalog.as_ref());
        let notes = &mut { Notes::NONE };
        let mut reader = Reader {
            draft,
            names,
            notes,
        };
        for event in CounterSet(events).iter() {
            let found = reader.find_again(&self.labels, event);
            let (found, modifiers) = found.as_ref().ok_or(Refusal::UNKNOWN_EVENT)?;
            reader.add_found(found, *modifiers)?;
        }
        Ok(())
    }

    fn labels_of(&self, events: u32) -> impl Iterator<Item = Label> {
        let positions = CounterSet(events).iter();
        positions.filter_map(|position| self.labels.get(position))
    }
}

impl<F: Family> Split<'_, F> {
    /// The number of plans, which is 1 if the request fits as it is.
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.parts.len
    }

    /// The plan at `index`. Its events are in the order of the request.
    pub fn plan(&self, index: usize) -> Option<Plan<F>> {
        build_result(
            || const { Some(Plan::EMPTY) },
            |result| {
                if let Some(plan) = result
                    && self.fill(index, plan).is_none()
                {
                    *result = None;
                }
            },
        )
    }

    /// Makes `plan`, which is empty, the one at `index`.
    #[inline(never)]
    pub(crate) fn fill(&self, index: usize, plan: &mut Plan<F>) -> Option<()> {
        let (_, tables) = Catalog::parts_or_none(self.catalog.as_ref());
        (plan.model, plan.labels.texts) = (self.model, self.labels.texts);
        // An index past the end selects no event, and that is no plan.
        let events = self.events_of(index);
        let add = |draft: &mut Draft<'_, _>| self.add(events, draft);
        plan.fill(tables, self.request.default_levels, add).ok()?;
        self.relabel(plan, CounterSet(events))
    }

    /// Gives the labels of `plan` what planning its `events` again has left out.
    #[inline(never)]
    fn relabel(&self, plan: &mut Plan<F>, events: CounterSet) -> Option<()> {
        for (packed, event) in plan.labels.packed.iter_mut().zip(events.iter()) {
            *packed = *self.labels.packed.get(event)?;
        }
        apply_terms(
            plan,
            self.request.events,
            &mut { self.notes },
            events,
            false,
        )
        .ok()
    }

    /// Every plan.
    pub fn plans(&self) -> impl Iterator<Item = Plan<F>> + Clone {
        // `filter_map` would move each plan through the stack.
        let mut indices = 0..self.len();
        core::iter::from_fn(move || self.plan(indices.next()?))
    }

    /// The positions in the request of the events of the plan at `index`.
    pub fn positions(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<F> {
        let part = self.events_of(index);
        (0..Request::MAX_EVENTS).filter(move |position| part >> position & 1 != 0)
    }

    pub(crate) fn events_of(&self, index: usize) -> u32 {
        self.parts.events_of(index)
    }
}

impl<F: Family> fmt::Display for Split<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..self.len() {
            let mut separator = if index == 0 { "" } else { "\n" };
            for label in self.labels_of(self.events_of(index)) {
                write!(f, "{separator}{label}")?;
                separator = ",";
            }
        }
        Ok(())
    }
}

impl<F: Family> fmt::Debug for Split<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Split")
            .field("request", &self.request.events)
            .field("plans", &self.len())
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Split<'_, F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "{=str} in {=usize} plans",
            self.request.events,
            self.len()
        );
    }
}
