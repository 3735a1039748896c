//! A plan in the making: events are added one at a time, and then placed together.

use heapless::Vec;

use crate::hal::{Identity, MAX_EVENTS, MAX_SLOTS, Program};
use crate::plan::extra::Extra;
use crate::plan::label::{self, Packed, Subject};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::PlanErrorKind::{self, Modifier, TooMany, UnknownEvent};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Item, Masks, Planner, Source, Term, Unplaced};
use crate::plan::request::EventCode;
use crate::plan::{Event, Levels, Preset, Request};

const NO_PRESET: Refusal = Refusal::new(UnknownEvent, "this model cannot count this preset");
const NO_LEVEL: Refusal = Refusal::new(Modifier, "the event cannot be counted at this level");
const SLOT_LIMIT: Refusal = Refusal::new(TooMany, "a plan uses at most 16 counters");
const NO_DEFAULT: Refusal = Refusal::new(
    PlanErrorKind::Privilege,
    "this model has none of the default levels",
);

/// An event that the model has.
#[derive(Clone, Copy)]
pub enum Wanted {
    Row {
        row: usize,
        start: u16,
        masks: Masks,
    },
    /// A row with the value of its second register.
    Valued {
        row: usize,
        start: u16,
        value: Extra,
    },
    Preset(Preset),
    Raw(u64),
}

impl Wanted {
    #[inline(always)]
    pub fn subject(self) -> Subject {
        match self {
            Self::Row { start, masks, .. } => Subject::Native(start, masks),
            Self::Valued { start, value, .. } => Subject::Valued(start, value),
            Self::Raw(code) => Subject::Raw(code),
            Self::Preset(preset) => Subject::Preset(preset),
        }
    }
}

/// How far a draft had got.
#[derive(Clone, Copy)]
pub struct Mark {
    events: u8,
    needed: u8,
}

/// Only a caller that is short of stack, and knows how many terms it has, gives a smaller `ROOM`.
pub struct Draft<'a, P: Planner, const ROOM: usize = MAX_EVENTS> {
    pub model: Identity,
    /// Only a model that counts ticks alone can be without tables.
    pub tables: Option<&'a P::Tables>,
    /// Where the events' labels go, as far as there is room.
    labels: &'a mut [Packed],
    /// The number of events added.
    pub events: u8,
    /// The modifiers of the last event that was added.
    pub last_modifiers: Modifiers,
    default_levels: Option<Levels>,
    /// What is to be placed: one for each event, or for each term of a sum.
    pub unplaced: Vec<Unplaced<P::Event>, ROOM, u8>,
    /// The counters asked for. Those past the capacity are only counted, since a fault in a later
    /// event is reported before a lack of counters.
    needed: u8,
}

// `add` and its steps are inlined for speed, since each passes a large result to the next.
impl<'a, P: Planner, const ROOM: usize> Draft<'a, P, ROOM> {
    pub fn new(
        model: Identity,
        tables: Option<&'a P::Tables>,
        default_levels: Option<Levels>,
        labels: &'a mut [Packed],
    ) -> Self {
        Self {
            model,
            tables,
            labels,
            events: 0,
            last_modifiers: Modifiers::default(),
            default_levels,
            unplaced: Vec::new(),
            needed: 0,
        }
    }

    /// The tables, unless nothing is to be counted.
    pub fn counting(&self) -> Option<&'a P::Tables> {
        self.tables.filter(|_| !self.model.ticks_only)
    }

    fn terms(&self, preset: Preset) -> impl Iterator<Item = &'static Term> + use<P, ROOM> {
        let all = self.counting().map(|tables| P::presets(tables, self.model));
        all.unwrap_or_default()
            .iter()
            .filter(move |term| term.preset == preset)
    }

    pub fn preset(&self, preset: Preset) -> Result<Wanted, Refusal> {
        let known = self.model.ticks_only || self.terms(preset).next().is_some();
        known.then_some(Wanted::Preset(preset)).ok_or(NO_PRESET)
    }

    /// The modifiers that `wanted` takes.
    pub fn modifiers(&self, wanted: Wanted) -> Letters {
        let Some(tables) = self.counting() else {
            // No label holds both.
            let has_machine = P::LEVELS.contains(Letters::M);
            return Letters::ALL.without(if has_machine { Letters::C } else { Letters::M });
        };
        let of = |source| P::modifiers(tables, self.model, source);
        match wanted {
            Wanted::Row { row, .. } | Wanted::Valued { row, .. } => of(Source::Row(row)),
            Wanted::Raw(code) => of(Source::Raw(code)),
            Wanted::Preset(preset) => self.terms(preset).fold(Letters::ALL, |common, term| {
                common & of(Source::Row(term.row.into()))
            }),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, wanted: Wanted, modifiers: Modifiers) -> Result<(), Refusal> {
        self.add_term(wanted, modifiers, 1)?;
        self.close(wanted.subject(), modifiers);
        Ok(())
    }

    /// Adds to the sum that is the next event.
    #[inline(always)]
    pub fn add_term(
        &mut self,
        wanted: Wanted,
        modifiers: Modifiers,
        weight: i8,
    ) -> Result<(), Refusal> {
        let default_levels = self.default_levels_for(wanted, modifiers)?;
        let item = |source, masks| Item {
            source,
            masks,
            extra: None,
            modifiers,
            default_levels,
        };
        match wanted {
            Wanted::Row { row, masks, .. } => self.push(&item(Source::Row(row), masks), weight),
            Wanted::Valued { row, value, .. } => {
                let mut item = item(Source::Row(row), Masks::NONE);
                item.extra = Some(value);
                self.push(&item, weight)
            }
            Wanted::Raw(code) => self.push(&item(Source::Raw(code), Masks::NONE), weight),
            Wanted::Preset(preset) => {
                for term in self.terms(preset) {
                    let row = match self.tables {
                        Some(tables) => P::row_of(tables, self.model, term)?,
                        None => term.row.into(),
                    };
                    let weight = term.weight.wrapping_mul(weight);
                    self.push(&item(Source::Row(row), term.masks), weight)?;
                }
                Ok(())
            }
        }
    }

    /// Makes an event of the terms that have been added since the last.
    #[inline(always)]
    pub fn close(&mut self, subject: Subject, modifiers: Modifiers) {
        if self.model.ticks_only {
            self.needed = self.needed.saturating_add(1);
        }
        if let Some(packed) = self.labels.get_mut(usize::from(self.events)) {
            label::pack(subject, modifiers, packed);
        }
        (self.events, self.last_modifiers) = (self.events.saturating_add(1), modifiers);
    }

    /// The labels of the events so far.
    pub fn labels(&mut self) -> &mut [Packed] {
        let len = usize::from(self.events).min(self.labels.len());
        &mut self.labels[..len]
    }

    pub fn mark(&self) -> Mark {
        Mark {
            events: self.events,
            needed: self.needed,
        }
    }

    /// Takes back all that has been added since `mark`.
    pub fn rewind(&mut self, mark: Mark) {
        (self.events, self.needed) = (mark.events, mark.needed);
        while (self.unplaced.last()).is_some_and(|it| it.position >= mark.events) {
            self.unplaced.pop();
        }
    }

    #[inline]
    fn default_levels_for(
        &self,
        wanted: Wanted,
        modifiers: Modifiers,
    ) -> Result<Option<Levels>, Refusal> {
        let Some(default) = self.default_levels.filter(|_| !self.model.ticks_only) else {
            return Ok(None);
        };
        let levels = self.modifiers(wanted) & P::LEVELS;
        let applies = !levels.is_empty() && (modifiers.named & levels).is_empty();
        match default.0 & levels {
            Letters::NONE if applies => Err(NO_DEFAULT),
            usable => Ok(Some(Levels(usable))),
        }
    }

    #[inline(always)]
    fn push(&mut self, item: &Item, weight: i8) -> Result<(), Refusal> {
        if let Some(tables) = self.counting() {
            let event = Unplaced {
                event: P::resolve(tables, self.model, item)?,
                position: self.events,
                weight,
            };
            self.needed = self.needed.saturating_add(1);
            // `needed` tells if it was dropped.
            let _ = self.unplaced.push(event);
        }
        Ok(())
    }

    /// Adds typed events. An error has the position of the one at fault, if one is.
    pub fn add_events(&mut self, request: &Request<'_, [Event]>) -> Result<(), (usize, Refusal)> {
        if request.events.len() > Request::MAX_EVENTS {
            return Err((usize::MAX, Refusal::EVENT_LIMIT));
        }
        for (position, event) in request.events.iter().enumerate() {
            self.add_event(event)
                .map_err(|refusal| (position, refusal))?;
        }
        Ok(())
    }

    fn add_event(&mut self, event: &Event) -> Result<(), Refusal> {
        let wanted = match event.code {
            EventCode::Preset(preset) => self.preset(preset)?,
            EventCode::Raw(code) => Wanted::Raw(code),
        };
        let modifiers = event.levels.map(Modifiers::from).unwrap_or_default();
        let takes = (self.modifiers(wanted) & P::LEVELS).contains(modifiers.named);
        if !takes && !self.model.ticks_only {
            return Err(NO_LEVEL);
        }
        self.add(wanted, modifiers)
    }

    /// Places the events, and fills in `program`, which is empty.
    pub fn place(&self, program: &mut Program) -> Result<(), Refusal> {
        match (usize::from(self.needed), self.counting()) {
            (0, _) => Err(Refusal::EMPTY),
            (..=MAX_EVENTS, Some(tables)) => {
                P::place(tables, self.model, &self.unplaced, program)?;
                match usize::from(program.slot_count) {
                    ..=MAX_SLOTS => Ok(()),
                    _ => Err(SLOT_LIMIT),
                }
            }
            (..=MAX_EVENTS, None) => Ok(()),
            (needed, Some(_)) => Err(match self.model.free().len() {
                free @ ..=MAX_EVENTS => Refusal::too_many("counters", needed, free),
                _ => SLOT_LIMIT,
            }),
            (_, None) => Err(Refusal::new(TooMany, "a plan holds at most 18 events")),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::family::power::{POWER7, Power};
    use crate::hal::{Identity, Program};
    use crate::plan::{Model, Preset};

    #[test]
    fn a_model_without_counters_takes_every_preset_and_code() {
        let unknown = Model::<Power>::from_identity(Identity::UNKNOWN);
        let plan = unknown.plan("ref-cycles:u,fp-ops,r1e").unwrap();
        assert_eq!(
            Program {
                fingerprint: 0,
                ..plan.program
            },
            Program::EMPTY
        );
        assert_eq!(
            (plan.position("r0x1e"), plan.registers().count()),
            (Some(2), 0)
        );
        assert!(unknown.plan_events(&[Preset::RefCycles.into()]).is_ok());
        assert!(unknown.plan("PM_CYC").is_err());

        let known = Model::<Power>::from_identity(Identity {
            ticks_only: true,
            ..POWER7.identity
        });
        assert_eq!(
            known
                .plan("PM_CYC:u,ref-cycles,r1e")
                .unwrap()
                .events()
                .count(),
            3
        );
    }

    #[test]
    fn fingerprints_tell_plans_apart() {
        let of = |text| POWER7.plan(text).unwrap().program.fingerprint;
        assert_eq!(of("cycles"), of("PM_CYC"));
        assert_ne!(of("cycles"), of("cycles:u"));
        assert_ne!(of("cycles,instructions"), of("instructions,cycles"));
    }
}
