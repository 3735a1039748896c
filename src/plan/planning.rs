//! The calls that make a plan, from text or from typed events.

use core::mem::MaybeUninit;

use crate::family::Family;
use crate::hal::{CounterSet, Identity, MAX_EVENTS, Program, SlotSet, Use};
use crate::plan::blame::Blame;
use crate::plan::catalog::TablesOf;
use crate::plan::draft::Draft;
use crate::plan::label::{Labels, Subject};
use crate::plan::lookup::{Notes, Reader, apply_terms};
use crate::plan::names::Names;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::Planner;
use crate::plan::request::EventCode;
use crate::plan::result::{build_result, refuse};
use crate::plan::{Catalog, Event, Label, Levels, Model, Plan, PlanError, PlannerOf, Request};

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
    /// On x86, if `catalog` is for the other vendor's CPUs, the request can still name presets and
    /// raw codes.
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
