//! Dividing a request that does not fit the counters into plans that do.

use core::fmt;

use crate::counter_set::CounterSet;
use crate::family::PlannerOf;
use crate::planning::draft::Draft;
use crate::planning::parser::Events;
use crate::planning::plan_error::Refusal;
use crate::program::Program;
use crate::{Catalog, Family, Model, Native, Plan, PlanError, Request};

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

    #[inline(never)]
    fn events_of(&self, part: usize) -> u32 {
        let homes = self.homes.iter().rev();
        let events = homes.fold(0, |set, &home| {
            set << 1 | u32::from(usize::from(home) == part)
        });
        if part < self.len { events } else { 0 }
    }

    #[inline(never)]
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
/// It keeps only which events go together, and makes each plan when asked for it. Give it to a
/// [`Rotation`](crate::Rotation) to count them all. It prints one plan's events on each line.
#[derive(Clone)]
pub struct Split<'a, F: Family = Native> {
    whole: Whole<'a, F>,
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
        let whole = Whole {
            model: *self,
            catalog: self.catalog(),
            request: request.into(),
        };
        match Bundles::of(whole.request.events) {
            // The planner has the words for a request that is malformed, empty or too long.
            None => whole.refuse(u32::MAX),
            Some(bundles) => match bundles.iter().find(|&bundle| !whole.fits(bundle)) {
                Some(misfit) => whole.refuse(misfit),
                None => whole.divide(bundles),
            },
        }
    }
}

/// The request that is divided. In its subsets, bit n stands for the event at position n.
///
/// Each method has a frame of its own, since planning takes most of the stack that a call may use.
#[derive(Clone, Copy)]
struct Whole<'a, F: Family> {
    model: Model<F>,
    catalog: Option<Catalog<F>>,
    request: Request<'a>,
}

impl<'a, F: Family> Whole<'a, F> {
    #[inline(always)]
    fn plan<T>(
        &self,
        subset: u32,
        make: impl FnOnce(&Draft<'_, PlannerOf<F>>, &Program) -> T,
    ) -> Option<T> {
        let request = Request {
            subset,
            ..self.request
        };
        self.model
            .try_text(self.catalog.as_ref().map(Catalog::parts), &request, make)
    }

    #[inline(never)]
    fn fits(&self, subset: u32) -> bool {
        self.plan(subset, |_, _| ()).is_some()
    }

    #[cold]
    #[inline(never)]
    fn refuse(&self, subset: u32) -> Result<Split<'a, F>, PlanError> {
        let request = Request {
            subset,
            ..self.request
        };
        let catalog = self.catalog.as_ref().map(Catalog::parts);
        self.model.read_text(catalog, &request, |_, _| ())?;
        Err(Refusal::EVENT_LIMIT.error())
    }

    #[inline(never)]
    fn divide(&self, bundles: Bundles) -> Result<Split<'a, F>, PlanError> {
        let mut parts = Parts::EMPTY;
        for size in (1..=u32::BITS).rev() {
            for bundle in bundles.iter().filter(|bundle| bundle.count_ones() == size) {
                let home = (0..parts.len).find(|&part| self.fits(parts.events_of(part) | bundle));
                parts.add(home.unwrap_or(parts.len), bundle);
            }
        }
        Ok(Split {
            whole: *self,
            parts,
        })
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
        // An index past the end selects no event, and that is no plan.
        self.whole.plan(self.events_of(index), Plan::from_draft)
    }

    /// [`plan`](Self::plan), in less stack: the plan is made only once its events are placed.
    #[inline(always)]
    pub(crate) fn lend_plan(&self, index: usize, take: impl FnOnce(&Plan<F>)) -> Option<()> {
        self.whole.plan(
            self.events_of(index),
            #[inline(never)]
            |draft, program| take(&Plan::from_draft(draft, program)),
        )
    }

    /// Every plan.
    pub fn plans(&self) -> impl Iterator<Item = Plan<F>> + Clone {
        (0..self.len()).filter_map(|index| self.plan(index))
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
    /// `None` if the text is no request.
    #[inline(never)]
    fn of(text: &str) -> Option<Self> {
        if text.len() > Request::MAX_BYTES {
            return None;
        }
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
            let mut print = |label: crate::Label| {
                f.write_str(separator)?;
                separator = ",";
                write!(f, "{label}")
            };
            let printed = self.whole.plan(
                self.events_of(index),
                #[inline(never)]
                |draft, _| draft.labels.iter().try_for_each(&mut print),
            );
            printed.transpose()?;
        }
        Ok(())
    }
}

impl<F: Family> fmt::Debug for Split<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Split")
            .field("request", &self.whole.request.events)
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
            self.whole.request.events,
            self.len()
        );
    }
}
