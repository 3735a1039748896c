//! Dividing a request that does not fit the counters into plans that do.

use core::fmt;

use crate::family::{Family, Native};
use crate::hal::{CounterSet, Identity, Program};
use crate::plan::blame::Blame;
use crate::plan::draft::Draft;
use crate::plan::label::Labels;
use crate::plan::lookup::{TextError, add_text};
use crate::plan::parser::Events;
use crate::plan::plan_error::Refusal;
use crate::plan::result::{build_result, refuse};
use crate::plan::{Catalog, Label, Model, Plan, PlanError, PlannerOf, Request};

/// The plan that each event of a request goes to.
#[derive(Clone, Copy)]
struct Parts {
    homes: [u8; Request::MAX_EVENTS],
    len: usize,
}

impl Parts {
    const EMPTY: Self = Self {
        homes: [u8::MAX; Request::MAX_EVENTS],
        len: 0,
    };

    fn events_of(&self, part: usize) -> u32 {
        let homes = self.homes.iter().rev();
        let events = homes.fold(0, |set, &home| {
            set << 1 | u32::from(usize::from(home) == part)
        });
        if part < self.len { events } else { 0 }
    }

    fn add(&mut self, part: usize, events: u32) {
        for position in CounterSet(events).iter() {
            if let Some(home) = self.homes.get_mut(position) {
                *home = part as u8;
            }
        }
        self.len = self.len.max(part.saturating_add(1));
    }
}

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
    parts: Parts,
}

impl<F: Family> Model<F> {
    /// Divides a request into few plans, keeping together the events that are written in
    /// braces. It links the names of the whole family.
    ///
    /// The larger sets are placed first, each in the first plan that can take it. That is
    /// quick, and need not find the very fewest.
    ///
    /// # Errors
    ///
    /// An event cannot be counted even alone, or the events in one pair of braces not together.
    pub fn split<'a>(&self, request: impl Into<Request<'a>>) -> Result<Split<'a, F>, PlanError> {
        let request = request.into();
        build_result(
            || const { Ok(Split::EMPTY) },
            |result| {
                let Ok(split) = result else { return };
                (split.model, split.request) = (*self, request);
                match &split.read() {
                    Err(error) => Split::refuse(result, |_| error.to_error()),
                    Ok(bundles) => match &bundles.iter().try_for_each(|bundle| split.check(bundle))
                    {
                        Err(blame) => Split::refuse(result, |it| blame.to_error(&it.labels)),
                        Ok(()) => split.divide(*bundles),
                    },
                }
            },
        )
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
    fn read(&mut self) -> Result<Bundles, TextError<'a>> {
        self.catalog = self.model.catalog();
        let (names, tables) = Catalog::parts_or_none(self.catalog.as_ref());
        let (levels, labels) = (self.request.default_levels, &mut self.labels.packed);
        let mut draft = Draft::<PlannerOf<F>>::new(self.model.identity, tables, levels, labels);
        add_text(&mut draft, names, &self.request)?;
        (self.labels.names, self.labels.len) = (names.text, draft.events);
        Bundles::of(self.request.events).ok_or(TextError::of_request(Refusal::EMPTY))
    }

    /// Fails if `bundle` does not fit a plan of its own.
    #[inline(never)]
    fn check(&self, bundle: u32) -> Result<(), Blame> {
        let mut draft = self.draft();
        self.add(bundle, &mut draft).map_err(Blame::nobody)?;
        let mut scratch = Program::EMPTY;
        Blame::place(&mut draft, &mut scratch)
            .map_err(|blame| blame.starting_at(bundle.trailing_zeros()))
    }

    #[inline(never)]
    fn divide(&mut self, bundles: Bundles) {
        for size in (1..=u32::BITS).rev() {
            for bundle in bundles.iter().filter(|bundle| bundle.count_ones() == size) {
                let home = (0..self.len()).find(|&part| self.fits(self.events_of(part) | bundle));
                self.parts.add(home.unwrap_or(self.len()), bundle);
            }
        }
    }

    fn fits(&self, events: u32) -> bool {
        let mut draft = self.draft();
        let mut program = Program::EMPTY;
        self.add(events, &mut draft).is_ok() && draft.place(&mut program).is_ok()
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
        for label in self.labels_of(events) {
            draft.add_again(names, label)?;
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
        let (names, tables) = Catalog::parts_or_none(self.catalog.as_ref());
        (plan.model, plan.labels.names) = (self.model, names.text);
        // An index past the end selects no event, and that is no plan.
        let events = self.events_of(index);
        let add = |draft: &mut Draft<'_, _>| self.add(events, draft);
        plan.fill(tables, self.request.default_levels, add).ok()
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

/// The runs of events that must stay together.
#[derive(Clone, Copy)]
struct Bundles {
    events: u32,
    /// The events that are in the same braces as the one before.
    joined: u32,
}

impl Bundles {
    /// `None` if the text, which has been read once, is no request.
    fn of(text: &str) -> Option<Self> {
        let (mut events, mut joined) = (0, 0);
        for (position, written) in (0..).zip(Events::new(text)) {
            let event = 1u32.checked_shl(position)?;
            events |= event;
            if written.ok()?.joined {
                joined |= event;
            }
        }
        (events != 0).then_some(Self { events, joined })
    }

    fn iter(self) -> impl Iterator<Item = u32> {
        CounterSet(self.events & !self.joined)
            .iter()
            .map(move |first| {
                let followers = (self.joined >> 1)
                    .unbounded_shr(first as u32)
                    .trailing_ones();
                CounterSet::span(first, followers as usize + 1).0
            })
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
