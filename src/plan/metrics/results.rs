//! From counts to the values of metrics.

use super::{Ratio, Sheet, formula, key};
use crate::hal::CounterSet;
use crate::plan::Request;
use crate::plan::label::{Marks, Packed, operand_of};

/// How far a count can be trusted. The higher, the worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const EXACT: Self = Self(0);
    pub const LOWER_BOUND: Self = Self(254);
    pub const MISSING: Self = Self(255);

    /// Of a count that was scaled up from `running` of `elapsed` ticks.
    pub fn estimate(running: u64, elapsed: u64) -> Self {
        Self(
            253u64
                .saturating_sub(running / (elapsed / 252).max(1))
                .max(1) as u8,
        )
    }
}

/// What metrics need to know of one event.
#[derive(Clone, Copy)]
pub struct Reading {
    value: u64,
    operand: u16,
    marks: Marks,
    grade: Grade,
    /// Which plan of a rotation counted it.
    plan: u8,
}

impl Reading {
    pub const NONE: Self = Self {
        value: 0,
        operand: 0,
        marks: Marks::NONE,
        grade: Grade::EXACT,
        plan: 0,
    };

    #[inline(always)]
    pub fn new(label: &Packed, value: u64, grade: Grade, plan: u8) -> Self {
        Self {
            value,
            operand: operand_of(label),
            marks: Marks::of(label),
            grade,
            plan,
        }
    }
}

/// The events of a request, by position. A reading is taken often, and deep in the stack, so it must
/// be cheap.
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
    marks: Marks,
) -> impl Iterator<Item = (usize, Reading)> {
    let key = key(operand);
    let all =
        (0..Request::MAX_EVENTS).map_while(|event| Some((event, read_through(readings, event)?)));
    all.filter(move |(_, it)| it.operand == key && it.marks == marks)
}

/// The count of the one of `events` that has this key. Every formula is a ratio of counts, so where one is
/// too large to be multiplied, all are made smaller alike.
#[inline(never)]
fn count(key: u16, events: CounterSet, readings: &dyn Readings) -> Option<i64> {
    const HEADROOM: u32 = 6;
    let (mut own, mut bits) = (None, 0);
    for event in events.iter() {
        let reading = read_through(readings, event)?;
        bits |= reading.value;
        if reading.operand == key && reading.grade != Grade::MISSING {
            own = Some(reading.value);
        }
    }
    Some((own? >> HEADROOM.saturating_sub(bits.leading_zeros())).cast_signed())
}

#[inline(never)]
fn worst_of(events: CounterSet, readings: &dyn Readings) -> Option<(Grade, u8)> {
    let grade = |event| Some((read_through(readings, event)?.grade, event as u8));
    events.iter().filter_map(grade).max()
}

/// One metric's result.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub value: Option<Ratio>,
    /// The grade of its worst count, and that event's position.
    pub worst: (Grade, u8),
}

impl Sheet {
    /// The next set of modifiers under which metrics were asked for, from position `next` on.
    #[inline(never)]
    pub fn next_marks(readings: &dyn Readings, next: &mut usize) -> Option<Marks> {
        loop {
            let (event, own) = (*next, read_through(readings, *next)?);
            *next = event.wrapping_add(1);
            let is_like = |it: Reading| it.operand != 0 && it.marks == own.marks;
            if own.operand != 0
                && !(0..event).any(|it| read_through(readings, it).is_some_and(is_like))
            {
                return Some(own.marks);
            }
        }
    }

    /// The events to work `metrics` out from, if all are there. They are of one plan, if any has all.
    #[inline(never)]
    pub fn events(
        &self,
        metrics: CounterSet,
        marks: Marks,
        readings: &dyn Readings,
    ) -> Option<CounterSet> {
        let (mut common, mut events) = (CounterSet(u32::MAX), CounterSet::EMPTY);
        // The first pass finds the plans, and the second the events.
        for choosing in [false, true] {
            for metric in metrics.iter() {
                for operand in self.operands(metric) {
                    let (mut plans, mut chosen) = (CounterSet::EMPTY, None);
                    for (event, it) in events_for(readings, operand, marks) {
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

    /// `None` if its events were not planned with these modifiers. It is inlined to save a frame.
    #[inline(always)]
    pub fn outcome(&self, metric: usize, marks: Marks, readings: &dyn Readings) -> Option<Outcome> {
        let parts = self.parts(metric);
        let is_rest = !parts.contains(metric);
        let (mut value, mut worst) = (Some(if is_rest { Ratio::ONE } else { Ratio(0) }), None);
        for part in parts.iter() {
            let events = self.events(CounterSet::only(part), marks, readings)?;
            worst = worst.max(worst_of(events, readings));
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
        let count = |operand: &str| count(key(operand), events, readings);
        let value = formula::evaluate(self.formula(metric), self.asked.slots(), count)?;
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
        marks: Marks,
        readings: &dyn Readings,
    ) -> Option<Ratio> {
        let value = value.filter(|_| self.shares().contains(metric))?;
        match self.whole() {
            None => Some(value),
            Some(whole) if whole == metric => None,
            Some(whole) => {
                let events = self.events(CounterSet::only(whole), marks, readings)?;
                let whole = self.value(whole, events, readings)?;
                let scaled = value
                    .0
                    .saturating_mul(Ratio::ONE.0)
                    .saturating_add(whole.0 / 2);
                Some(Ratio(scaled.checked_div(whole.0)?).min(Ratio::ONE))
            }
        }
    }
}
