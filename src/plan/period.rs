//! Giving an event of a plan a period, after which its counter interrupts.

use crate::family::Family;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::Planner;
use crate::plan::{Plan, PlanError, PlannerOf};

impl<F: Family> Plan<F> {
    /// The same plan, in which the event at position `event` interrupts each time that it has
    /// occurred `period` times.
    ///
    /// A sum cannot have a period, nor can an event on a counter that is shared or never interrupts.
    /// At most eight events of a plan have one.
    ///
    /// On RISC-V with Sscofpmf, counters 0 and 2 never interrupt, so a period moves `cycles` or
    /// `instructions` to a programmable counter if the model has a code for it there.
    pub fn with_period(mut self, event: usize, period: u64) -> Result<Self, PlanError> {
        let refusal = |reason| Refusal::new(PlanErrorKind::Period, reason);
        let Some(label) = self.labels.get(event) else {
            return Err(refusal("the plan has no event at this position").error());
        };
        match self.set_period(event, period) {
            Ok(()) => Ok(self),
            Err(reason) => Err(refusal(reason).at(event, &label)),
        }
    }

    pub(crate) fn set_period(&mut self, event: usize, period: u64) -> Result<(), &'static str> {
        let terms = self.program.terms(event);
        let (mut slot, weight) = terms
            .clone()
            .next()
            .ok_or("it has no counter to interrupt")?;
        if terms.count() > 1 || weight != 1 {
            return Err("a sum of events cannot have a period");
        }
        if self.program.shared.contains(slot) {
            return Err("a counter that cores share cannot have a period");
        }
        let model = self.model.identity;
        if let Some(moved) = PlannerOf::<F>::move_to_interrupt(model, &mut self.program, slot)? {
            slot = moved;
            self.summarise();
        }
        let counter = (self.program.uses.get(slot))
            .and_then(|slot| self.model.counter(slot.counter.into()))
            .filter(|counter| counter.interrupts)
            .ok_or("its counter cannot interrupt")?;
        let range = PlannerOf::<F>::range(model, counter.number);
        if period < range.min_period {
            return Err("the period is shorter than the hardware takes");
        }
        if period > range.max_period {
            return Err("the period is longer than the counter can hold");
        }
        PlannerOf::<F>::check_period(model, &self.program, slot, period)?;
        (self.program.set_period(slot, period)).ok_or("at most 8 events of a plan have a period")
    }
}
