//! A request, placed on one model's counters.

use core::fmt;

use crate::family::{Family, Native};
use crate::hal::{CounterSet, Driver, Program};
use crate::plan::decode::MAX_CONTROL_REGISTERS;
use crate::plan::label::Labels;
use crate::plan::planner::Planner;
use crate::plan::{ControlRegister, Counter, Label, Model, PlannerOf, label};

/// Each event's counter and the register values that count them, for one model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan<F: Family = Native> {
    pub(crate) program: Program,
    pub(crate) model: Model<F>,
    pub(crate) labels: Labels,
}

impl<F: Family> Plan<F> {
    /// The model that it was made for.
    pub const fn model(&self) -> Model<F> {
        self.model
    }

    /// The events, in the order of the request. Those that only its metrics need come last.
    pub fn events(&self) -> impl Iterator<Item = Label> + Clone {
        self.labels.iter()
    }

    /// The position of the first event that `name` spells; see [`Label::is`].
    pub fn position(&self, name: &str) -> Option<usize> {
        label::find(name, |event| self.labels.get(event))
    }

    /// The counters of the event at position `event`, from the lowest up. A sum has several,
    /// and so has an event that needs a pair.
    pub fn placements(&self, event: usize) -> impl Iterator<Item = Placement> + Clone {
        let uses = self.program.all_uses().iter();
        let own = uses.filter(|it| usize::from(it.event) == event);
        let counters: CounterSet = own.map(|it| it.counter.into()).collect();
        counters.iter().filter_map(|number| {
            let slot = self.program.slot_on(number);
            Some(Placement {
                counter: self.model.counter(number)?,
                selector: PlannerOf::<F>::selector(self.model.identity, &self.program, number),
                weight: slot.and_then(|slot| Some(self.program.uses.get(slot)?.weight)),
                period: slot.and_then(|slot| self.program.period_of(slot)),
            })
        })
    }

    /// The control registers that the plan sets.
    pub fn registers(&self) -> impl Iterator<Item = ControlRegister> + Clone {
        let model = self.model.identity;
        let words = (0..MAX_CONTROL_REGISTERS).filter(move |_| !model.ticks_only);
        words.filter_map(move |word| PlannerOf::<F>::register(model, &self.program, word))
    }

    /// The second register that the event on the counter with this [`number`](Counter::number)
    /// needs, such as one of Intel's offcore response MSRs. It is among [`registers`](Self::registers).
    pub fn extra_register(&self, counter: usize) -> Option<ControlRegister> {
        PlannerOf::<F>::extra_register(self.model.identity, &self.program, counter)
    }

    /// The most CPU cycles that may pass between two calls of `tick` if the counts are to stay
    /// exact without the overflow interrupt, even for an event at the highest rate.
    pub const fn tick_interval(&self) -> u64 {
        if self.model.identity.ticks_only {
            return <F::Driver as Driver>::TICK_MASK / 2;
        }
        let mask = !u64::MAX.unbounded_shl(self.labels.narrowest as u32);
        (mask / 2).unbounded_shr(PlannerOf::<F>::MAX_RATE_LOG2)
    }
}

/// One of the counters that a plan gives an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Placement {
    /// The counter, with its name and addresses.
    pub counter: Counter,
    /// What selects the event there, without the enable and interrupt bits. A counter whose
    /// event is fixed has none.
    pub selector: Option<u64>,
    /// The counter's factor in the event's count. It is `None` for the upper half of a pair and for
    /// a sampling unit, which hold no count.
    pub weight: Option<i8>,
    /// The number of events between two interrupts, if the event has a period.
    pub period: Option<u64>,
}

impl<F: Family> fmt::Display for Plan<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plan for {}", self.model.id())?;
        for (event, label) in self.events().enumerate() {
            write!(f, "\n  {label:<32}")?;
            let mut separator = " counter ";
            for placement in self.placements(event) {
                write!(f, "{separator}{}", placement.counter.name)?;
                if let Some(weight) = placement.weight.filter(|&weight| weight != 1) {
                    write!(f, " (times {weight})")?;
                }
                if let Some(period) = placement.period {
                    write!(f, " (period {period})")?;
                }
                separator = ", ";
            }
            if self.model.identity.ticks_only {
                f.write_str(" not counted")?;
            }
        }
        self.registers()
            .try_for_each(|it| write!(f, "\n  {:<32} {:#x}", it.name, it.value))
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Plan<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "plan for {}:", self.model);
        for (event, label) in self.events().enumerate() {
            defmt::write!(f, " {}", label);
            for placement in self.placements(event) {
                defmt::write!(f, "@{=str}", placement.counter.name);
            }
        }
        for register in self.registers() {
            defmt::write!(f, " {=str}={=u64:#x}", register.name, register.value);
        }
    }
}
