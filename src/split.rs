//! Dividing a request that does not fit the counters into plans that do.

use core::cmp::Reverse;
use core::fmt;

use heapless::Vec;

use crate::parser::Events;
use crate::plan_error::Refusal;
use crate::{Catalog, Family, Model, Native, Plan, PlanError, Request};

/// Sets of a request's events. Bit n stands for the event at position n.
type Parts = Vec<u32, { Request::MAX_EVENTS }>;

/// A request, divided into few plans that each fit the counters.
///
/// It keeps only which events go together, and makes each plan when asked for it. Give it to a
/// [`Rotation`](crate::Rotation) to count them all. It prints one plan's events on each line.
#[derive(Clone)]
pub struct Split<'a, F: Family = Native> {
    model: Model<F>,
    catalog: Option<Catalog<F>>,
    request: Request<'a>,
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
        Split::new(*self, self.catalog(), request.into())
    }
}

impl<'a, F: Family> Split<'a, F> {
    fn new(
        model: Model<F>,
        catalog: Option<Catalog<F>>,
        request: Request<'a>,
    ) -> Result<Self, PlanError> {
        let mut split = Self {
            model,
            catalog,
            request,
            parts: Parts::new(),
        };
        split.divide()?;
        Ok(split)
    }

    fn divide(&mut self) -> Result<(), PlanError> {
        let mut bundles = Parts::new();
        if bundle(self.request.events, &mut bundles).is_none() {
            // The planner has the words for a request that is malformed, empty or too long.
            self.check(u32::MAX, true)?;
            return Err(Refusal::EVENT_LIMIT.error());
        }
        for &bundle in &bundles {
            self.check(bundle, true)?;
        }
        while let Some(bundle) = take_largest(&mut bundles) {
            let home =
                (self.parts.iter()).position(|part| self.check(part | bundle, false).is_ok());
            match home.and_then(|home| self.parts.get_mut(home)) {
                Some(part) => *part |= bundle,
                // There are no more parts than bundles, so there is room.
                None => drop(self.parts.push(bundle)),
            }
        }
        Ok(())
    }

    fn of_part(&self, subset: u32, explain: bool) -> Request<'a> {
        Request {
            subset,
            explain,
            ..self.request
        }
    }

    #[inline(never)]
    fn check(&self, subset: u32, explain: bool) -> Result<(), PlanError> {
        self.model
            .check_text(self.catalog.as_ref(), &self.of_part(subset, explain))
    }

    /// The number of plans, which is 1 if the request fits as it is.
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// The plan at `index`. Its events are in the order of the request.
    pub fn plan(&self, index: usize) -> Option<Plan<F>> {
        let request = self.of_part(*self.parts.get(index)?, false);
        self.model.plan_text(self.catalog.as_ref(), &request).ok()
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
        self.parts.get(index).copied().unwrap_or(0)
    }
}

/// Lists the sets of events that must stay together, unless the text is no request.
fn bundle(text: &str, bundles: &mut Parts) -> Option<()> {
    if text.len() > Request::MAX_BYTES {
        return None;
    }
    for (position, written) in (0..).zip(Events::new(text)) {
        let event = 1u32.checked_shl(position)?;
        match (written.ok()?.joined, bundles.last_mut()) {
            (true, Some(bundle)) => *bundle |= event,
            _ => bundles.push(event).ok()?,
        }
    }
    bundles.first().map(drop)
}

/// Among equals, the one that was written first.
fn take_largest(bundles: &mut Parts) -> Option<u32> {
    let left = bundles.iter_mut().filter(|bundle| **bundle != 0);
    left.min_by_key(|bundle| Reverse(bundle.count_ones()))
        .map(core::mem::take)
}

impl<F: Family> fmt::Display for Split<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..self.len() {
            let mut separator = if index == 0 { "" } else { "\n" };
            for label in self.plan(index).as_ref().into_iter().flat_map(Plan::events) {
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
