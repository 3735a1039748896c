//! From counts to the values of metrics.

use super::{Ratio, Sheet, formula, key};
use crate::hal::CounterSet;
use crate::plan::modifiers::Modifiers;
use crate::plan::{Label, Request};

/// How far a count can be trusted, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Exact,
    /// It was scaled up, and had no counter for this many 256ths of the time.
    Estimate(u8),
    LowerBound,
    Missing,
}

/// What metrics need to know of one event.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: u64,
    pub grade: Grade,
    /// Which plan of a rotation counted it.
    pub plan: u8,
    operand: u16,
    modifiers: Modifiers,
}

impl Reading {
    #[inline(always)]
    pub fn new(label: &Label, value: u64, grade: Grade, plan: u8) -> Self {
        Self {
            value,
            grade,
            plan,
            operand: label.operand(),
            modifiers: label.parts().1,
        }
    }
}

/// The events of a request, by position.
pub trait Readings {
    fn reading(&self, event: usize) -> Option<Reading>;
}

/// The one call through the pointer, which the stack check knows by its name.
#[inline(never)]
fn read_through(readings: &dyn Readings, event: usize) -> Option<Reading> {
    readings.reading(event)
}

/// The events with these modifiers that stand for `operand`. A rotation can have several.
fn events_for(
    readings: &dyn Readings,
    operand: &str,
    modifiers: Modifiers,
) -> impl Iterator<Item = (usize, Reading)> {
    let key = key(operand);
    let all =
        (0..Request::MAX_EVENTS).map_while(|event| Some((event, read_through(readings, event)?)));
    all.filter(move |(_, it)| it.operand == key && it.modifiers == modifiers)
}

/// One metric's result.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub value: Option<Ratio>,
    /// The grade of its worst count, and that event's position.
    pub worst: (Grade, usize),
}

impl Sheet {
    /// The next set of modifiers under which metrics were asked for, from position `next` on.
    #[inline(never)]
    pub fn next_modifiers(readings: &dyn Readings, next: &mut usize) -> Option<Modifiers> {
        loop {
            let (event, own) = (*next, read_through(readings, *next)?);
            *next = event.wrapping_add(1);
            let is_like = |it: Reading| it.operand != 0 && it.modifiers == own.modifiers;
            if own.operand != 0
                && !(0..event).any(|it| read_through(readings, it).is_some_and(is_like))
            {
                return Some(own.modifiers);
            }
        }
    }

    /// The events to work `metrics` out from, if all are there. They are of one plan, if any has all.
    #[inline(never)]
    pub fn events(
        &self,
        metrics: CounterSet,
        modifiers: Modifiers,
        readings: &dyn Readings,
    ) -> Option<CounterSet> {
        let (mut common, mut events) = (CounterSet(u32::MAX), CounterSet::EMPTY);
        // The first pass finds the plans, and the second the events.
        for choosing in [false, true] {
            for metric in metrics.iter() {
                for operand in self.operands(metric) {
                    let (mut plans, mut chosen) = (CounterSet::EMPTY, None);
                    for (event, it) in events_for(readings, operand, modifiers) {
                        plans = plans | CounterSet::only(it.plan.into());
                        if chosen.is_none() || common.first() == Some(it.plan.into()) {
                            chosen = Some(event);
                        }
                    }
                    match (choosing, chosen?) {
                        (false, _) => common = common & plans,
                        (true, event) => events = events | CounterSet::only(event),
                    }
                }
            }
        }
        Some(events)
    }

    /// `None` if its events were not planned with these modifiers.
    #[inline(never)]
    pub fn outcome(
        &self,
        metric: usize,
        modifiers: Modifiers,
        readings: &dyn Readings,
    ) -> Option<Outcome> {
        let parts = self.parts(metric);
        let is_rest = !parts.contains(metric);
        let (mut value, mut worst) = (Some(if is_rest { Ratio::ONE } else { Ratio(0) }), None);
        for part in parts.iter() {
            let events = self.events(CounterSet::only(part), modifiers, readings)?;
            for event in events.iter() {
                worst = worst.max(Some((read_through(readings, event)?.grade, event)));
            }
            let own = self.value(part, events, readings);
            value = match is_rest && self.whole() != Some(part) {
                true => value
                    .zip(own)
                    .map(|(left, own)| Ratio(left.0.saturating_sub(own.0))),
                false => own,
            };
        }
        Some(Outcome {
            value,
            worst: worst?,
        })
    }

    #[inline(never)]
    fn value(&self, metric: usize, events: CounterSet, readings: &dyn Readings) -> Option<Ratio> {
        let count = |operand: &str| {
            let mut own = events.iter().filter_map(|it| read_through(readings, it));
            let reading = own.find(|it| it.operand == key(operand))?;
            (reading.grade != Grade::Missing).then_some(reading.value)
        };
        let value = formula::evaluate(self.get(metric)?.formula, self.asked.slots(), count)?;
        let is_share = self.shares().contains(metric) && self.whole().is_none();
        Some(if is_share {
            value.min(Ratio::ONE)
        } else {
            value
        })
    }

    /// The part of the whole that a metric of top-down with this `value` is.
    #[inline(always)]
    pub fn share(
        &self,
        metric: usize,
        value: Option<Ratio>,
        modifiers: Modifiers,
        readings: &dyn Readings,
    ) -> Option<Ratio> {
        let value = value.filter(|_| self.shares().contains(metric))?;
        match self.whole() {
            None => Some(value),
            Some(whole) if whole == metric => None,
            Some(whole) => {
                let whole = self.outcome(whole, modifiers, readings)?.value?;
                let scaled = value
                    .0
                    .saturating_mul(Ratio::ONE.0)
                    .saturating_add(whole.0 / 2);
                Some(Ratio(scaled.checked_div(whole.0)?).min(Ratio::ONE))
            }
        }
    }
}
