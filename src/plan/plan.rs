//! A request, placed on one model's counters.

use core::fmt;
use core::mem::MaybeUninit;

use crate::family::{Family, Native};
use crate::hal::{CounterSet, Driver, Identity, MAX_EVENTS, Program, SlotSet, Use};
use crate::plan::blame::Blame;
use crate::plan::catalog::TablesOf;
use crate::plan::decode::MAX_CONTROL_REGISTERS;
use crate::plan::draft::Draft;
use crate::plan::label::{Labels, Subject};
use crate::plan::lookup::{Notes, Reader, apply_terms};
use crate::plan::names::Names;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::Planner;
use crate::plan::request::EventCode;
use crate::plan::result::{build_result, refuse};
use crate::plan::{
    Catalog, ControlRegister, Counter, Event, Label, Levels, Model, PlanError, PlannerOf, Request,
    label,
};

/// Each event's counter and the register values that count them, for one model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan<F: Family = Native> {
    pub(crate) program: Program,
    pub(crate) model: Model<F>,
    pub(crate) labels: Labels,
}

impl<F: Family> Model<F> {
    /// Plans a request such as `"cycles,instructions:u"`. It links the names of the whole family.
    pub fn plan<'a>(&self, request: impl Into<Request<'a>>) -> Result<Plan<F>, PlanError> {
        let request = request.into();
        self.build(|plan| plan.read(self.catalog().as_ref(), &request))
    }

    /// [`plan`](Self::plan) for the C interface, whose plans are not on the stack and must not
    /// pass through it. `place` is written if it succeeds. It is inlined to save a frame.
    #[doc(hidden)]
    #[inline(always)]
    pub fn plan_in(&self, place: &mut MaybeUninit<Plan<F>>, text: &str) -> Result<(), PlanError> {
        let plan = place.write(Plan::EMPTY);
        plan.model = *self;
        plan.read(self.catalog().as_ref(), &text.into())
    }

    /// Calls `apply` with the program for `text`, for a call of the library's that has no stack for a
    /// plan. An error of placing names no event.
    #[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
    #[inline(always)]
    pub(crate) fn with_program<E: From<PlanError>>(
        &self,
        text: &str,
        apply: impl FnOnce(&Program) -> Result<(), E>,
    ) -> Result<(), E> {
        /// It keeps the program off the stack while the text is read.
        #[inline(never)]
        fn place<P: Planner, E: From<PlanError>>(
            draft: &Draft<'_, P>,
            apply: impl FnOnce(&Program) -> Result<(), E>,
        ) -> Result<(), E> {
            let mut program = Program::EMPTY;
            draft.place(&mut program).map_err(Refusal::error)?;
            apply(&program)
        }

        let (catalog, notes) = (self.catalog(), &mut { Notes::NONE });
        let (names, tables) = Catalog::parts_or_none(catalog.as_ref());
        let draft = &mut Draft::<PlannerOf<F>>::new(self.identity, tables, None, &mut []);
        let read = Reader {
            draft,
            names,
            notes,
        }
        .read(text);
        read.map_err(|refusal| notes.error(&refusal))?;
        place(draft, apply)
    }

    /// Plans a request with the names of `catalog`, and links no others.
    ///
    /// On x86, a catalog of the other vendor's leaves the presets and raw codes.
    pub fn plan_with<'a>(
        &self,
        catalog: impl Into<Catalog<F>>,
        request: impl Into<Request<'a>>,
    ) -> Result<Plan<F>, PlanError> {
        let (mut catalog, request) = (catalog.into(), request.into());
        self.build(|plan| {
            if PlannerOf::<F>::is_foreign(&catalog.tables, self.identity)
                && let Some(tables) = PlannerOf::<F>::preset_tables(self.identity)
            {
                (catalog.names, catalog.tables) = (Names::EMPTY, tables);
            }
            let fits = PlannerOf::<F>::describes(&catalog.tables, self.identity);
            if !fits && !self.identity.ticks_only {
                let reason = "the catalog is for another model";
                return Err(Refusal::new(PlanErrorKind::Invalid, reason).error());
            }
            plan.read(fits.then_some(&catalog), &request)
        })
    }

    /// Plans typed presets and raw codes. It links no parser and no native names.
    pub fn plan_events<'a>(
        &self,
        request: impl Into<Request<'a, [Event]>>,
    ) -> Result<Plan<F>, PlanError> {
        let request = request.into();
        self.build(|plan| {
            let tables = PlannerOf::<F>::preset_tables(self.identity);
            let add = |draft: &mut Draft<'_, _>| draft.add_events(&request);
            match plan.fill(tables.as_ref(), request.default_levels, add) {
                Ok(()) => Ok(()),
                Err(Failure::Adding((position, refusal))) => {
                    Err(typed_error(refusal, position, request.events))
                }
                Err(Failure::Placing(blame)) => {
                    Err(Notes::NONE.placing_error(&blame, &plan.labels))
                }
            }
        })
    }

    /// The plan that `fill` makes of an empty one, which is in the caller's result from the start.
    fn build(
        &self,
        fill: impl FnOnce(&mut Plan<F>) -> Result<(), PlanError>,
    ) -> Result<Plan<F>, PlanError> {
        build_result(
            || const { Ok(Plan::EMPTY) },
            |result| {
                let Ok(plan) = result else { return };
                plan.model = *self;
                if let Err(error) = &fill(plan) {
                    refuse(result, error);
                }
            },
        )
    }
}

/// Why a plan could not be filled. Only callers that report it put it in words.
pub(crate) enum Failure<E> {
    Adding(E),
    Placing(Blame),
}

#[cold]
fn typed_error(refusal: Refusal, position: usize, events: &[Event]) -> PlanError {
    let subject = match events.get(position).map(|event| event.code) {
        Some(EventCode::Preset(preset)) => Subject::Preset(preset),
        Some(EventCode::Raw(code)) => Subject::Raw(code),
        None => return refusal.error(),
    };
    refusal.at(position, &Label::plain("", subject))
}

// `read` and `fill` are inlined, since a frame for each would add to the deepest stack.
impl<F: Family> Plan<F> {
    /// Where planning starts. A constant is copied into place without passing through the stack.
    pub(crate) const EMPTY: Self = Self {
        program: Program::EMPTY,
        model: Model::from_identity(Identity::UNKNOWN),
        labels: Labels::EMPTY,
    };

    /// Fills an empty plan with the events of a text.
    #[inline(always)]
    fn read(&mut self, catalog: Option<&Catalog<F>>, text: &Request<'_>) -> Result<(), PlanError> {
        let (names, tables) = Catalog::parts_or_none(catalog);
        let notes = &mut { Notes::NONE };
        let add = |draft: &mut Draft<'_, _>| {
            Reader {
                draft,
                names,
                notes,
            }
            .read(text.events)
        };
        // `fill` reads the labels, to find the cycles among them.
        self.labels.texts.names = names.text;
        self.labels.texts.lexicon = Some(PlannerOf::<F>::lexicon(self.model.identity));
        let filled = self.fill(tables, text.default_levels, add);
        self.labels.texts.asked = notes.asked;
        let applied = match &filled {
            Err(Failure::Adding(refusal)) => return Err(notes.error(refusal)),
            // An error of placing names the events by their titles too.
            _ if notes.has_terms => apply_terms(
                self,
                text.events,
                notes,
                CounterSet(u32::MAX),
                filled.is_ok(),
            ),
            _ => Ok(()),
        };
        match (&filled, &applied) {
            (Err(Failure::Placing(blame)), _) => Err(notes.placing_error(blame, &self.labels)),
            (_, Err(refusal)) => Err(notes.error(refusal)),
            _ => Ok(()),
        }
    }

    /// Fills an empty plan with the events that `add` gives to a draft.
    #[inline(always)]
    pub(crate) fn fill<E>(
        &mut self,
        tables: Option<&TablesOf<F>>,
        default_levels: Option<Levels>,
        add: impl FnOnce(&mut Draft<'_, PlannerOf<F>>) -> Result<(), E>,
    ) -> Result<(), Failure<E>> {
        let labels = &mut self.labels.packed;
        let mut draft = Draft::new(self.model.identity, tables, default_levels, labels);
        add(&mut draft).map_err(Failure::Adding)?;
        self.labels.len = draft.events.min(MAX_EVENTS as u8);
        Blame::place(&mut draft, &mut self.program).map_err(Failure::Placing)?;
        self.summarise();
        Ok(())
    }

    /// Works out all that follows from where the events are.
    #[inline(always)]
    pub(crate) fn summarise(&mut self) {
        self.labels.narrowest = self.narrowest();
        self.program.cycles = self.slots_of_cycles().0 as u8;
        self.program.fingerprint = fingerprint(&self.program, self.labels.len);
    }

    #[inline(never)]
    fn slots_of_cycles(&self) -> SlotSet {
        let slots = self.program.slots().iter().enumerate();
        slots
            .filter(|(_, it)| self.labels.is_cycles(it.event.into()))
            .fold(SlotSet::EMPTY, |slots, (slot, _)| slots.with(slot))
    }

    /// The bits in the narrowest counter that it counts on, or in the first if it only samples.
    fn narrowest(&self) -> u8 {
        let mask = |counter: u8| PlannerOf::<F>::range(self.model.identity, counter.into()).mask;
        let masks = self.program.slots().iter().map(|slot| mask(slot.counter));
        masks.min().unwrap_or_else(|| mask(0)).trailing_ones() as u8
    }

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

#[inline(never)]
fn fingerprint(program: &Program, events: u8) -> u32 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let role = |it: &Use| u32::from_le_bytes([it.counter, it.event, it.weight as u8, 0]).into();
    let roles = program.all_uses().iter().map(role);
    // Most words are unused, and each mix must wait for the one before.
    let words = program
        .words
        .iter()
        .enumerate()
        .filter(|&(_, &word)| word != 0);
    let hash = words.fold(events.into(), |hash, (place, &word)| {
        mix(hash ^ (place as u64) << 8, word)
    });
    let hash = roles.fold(hash, mix);
    ((hash >> 32) as u32).max(1)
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
    /// The counter's factor in the event's count. The upper half of a pair has none, and nor
    /// has a sampling unit.
    pub weight: Option<i8>,
    /// The number of events between two interrupts.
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
