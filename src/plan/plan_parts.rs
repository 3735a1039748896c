//! A plan as plain numbers, which is how `plan!` carries one from build time to run time.
//!
//! Nothing here is promised: the macro's crate is pinned to this version.

use core::fmt::{self, Write};

use crate::family::Family;
use crate::hal::{CounterSet, Identity, MAX_EVENTS, MAX_PERIODS, Program, SlotSet, Use};
use crate::plan::label::{Labels, Packed};
use crate::plan::lexicon::{Lexicon, Texts};
use crate::plan::metrics::Asked;
use crate::plan::planner::Planner;
use crate::plan::{Model, Plan, PlannerOf};

/// Its `Debug` output is a Rust expression.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct PlanParts {
    pub family: &'static str,
    pub id: u8,
    pub revision: u16,
    pub features: u32,
    /// The model's counters and busy ones, and the program's counting and occupied ones.
    pub counters: [u32; 4],
    /// The program's shared and periodic slots.
    pub slots: [u16; 2],
    pub cycles: u8,
    pub narrowest: u8,
    pub words: [u64; MAX_EVENTS],
    /// The counter, the event and the weight of each.
    pub uses: [(u8, u8, i8); MAX_EVENTS],
    pub periods: [u64; MAX_PERIODS],
    pub fingerprint: u32,
    pub labels: [Packed; MAX_EVENTS],
    pub label_count: u8,
    pub asked: u64,
    /// A plan with metrics needs a [`Lexicon`] with this block of formulas.
    pub has_metrics: bool,
    pub block: &'static str,
}

#[doc(hidden)]
impl<F: Family> Plan<F> {
    /// Takes the plan apart, and writes to `names` the text that its labels then point into.
    pub fn to_parts(&self, names: &mut impl Write) -> Result<PlanParts, fmt::Error> {
        let (model, program) = (self.model.identity, &self.program);
        let labels = self.labels.with_own_names(names)?;
        let sets = [
            model.counters,
            model.busy,
            program.counting,
            program.occupied,
        ];
        Ok(PlanParts {
            family: Model::<F>::FAMILY,
            id: model.id,
            revision: model.revision,
            features: model.features,
            counters: sets.map(|set| set.0),
            slots: [program.shared.0, program.periodic.0],
            cycles: program.cycles,
            narrowest: self.labels.narrowest,
            words: program.words,
            uses: program.uses.map(|it| (it.counter, it.event, it.weight)),
            periods: program.periods,
            fingerprint: program.fingerprint,
            labels: labels.packed,
            label_count: labels.len,
            asked: labels.texts.asked.with_block(0).into_bits(),
            has_metrics: labels.texts.asked.metrics() != 0,
            block: match labels.texts.asked.has_shares() {
                false => "",
                true => labels.texts.sheet().block,
            },
        })
    }

    /// Undoes `to_parts`, unless the parts are another family's or contradict each other.
    pub const fn from_parts(parts: PlanParts, names: &'static str) -> Option<Self> {
        let (family, second) = (parts.family.as_bytes(), PlannerOf::<F>::SECOND_NAME);
        if !equal(family, Model::<F>::FAMILY.as_bytes()) && !equal(family, second.as_bytes()) {
            return None;
        }
        let [counters, busy, counting, occupied] = parts.counters;
        let [shared, periodic] = parts.slots;
        let (mut uses, mut index) = (Program::EMPTY.uses, 0);
        while index < uses.len() {
            let (counter, event, weight) = parts.uses[index];
            uses[index] = Use {
                counter,
                event,
                weight,
            };
            index += 1;
        }
        let plan = Self {
            model: Model::from_identity(Identity {
                id: parts.id,
                ticks_only: false,
                revision: parts.revision,
                features: parts.features,
                counters: CounterSet(counters),
                busy: CounterSet(busy),
                ..Identity::UNKNOWN
            }),
            program: Program {
                words: parts.words,
                counting: CounterSet(counting),
                occupied: CounterSet(occupied),
                shared: SlotSet(shared),
                cycles: parts.cycles,
                periodic: SlotSet(periodic),
                uses,
                slot_count: counting.count_ones() as u8,
                periods: parts.periods,
                fingerprint: parts.fingerprint,
            },
            labels: Labels {
                texts: Texts {
                    names,
                    lexicon: None,
                    asked: Asked::from_bits(parts.asked),
                },
                packed: parts.labels,
                len: parts.label_count,
                narrowest: parts.narrowest,
            },
        };
        match plan.program.is_consistent() {
            true => Some(plan),
            false => None,
        }
    }

    /// Completes a plan that has metrics.
    pub const fn with_lexicon(mut self, lexicon: &'static Lexicon) -> Self {
        self.labels.texts.lexicon = Some(lexicon);
        self
    }
}

const fn equal(left: &[u8], right: &[u8]) -> bool {
    match (left, right) {
        ([first, left @ ..], [second, right @ ..]) => *first == *second && equal(left, right),
        _ => left.is_empty() && right.is_empty(),
    }
}
