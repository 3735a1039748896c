//! Turns the text of a request into events, with the names of a catalog.
//!
//! Each item is tried as a native event, a preset or a raw code, then as a name of perf's or PAPI's,
//! and then as a metric. Those steps are calls of their own, so that one frame is on the stack at a time.

mod borrowed;
mod dotted;
mod letters;
mod metrics;
mod native;
mod sources;
mod terms;

pub use self::sources::each_source;
pub use self::terms::{NO_ROOM, apply_terms};
use crate::hal::CounterSet;
use crate::plan::Request;
use crate::plan::blame::Blame;
use crate::plan::draft::Draft;
use crate::plan::label::Labels;
use crate::plan::metrics::Asked;
use crate::plan::modifiers::Modifiers;
use crate::plan::names::Names;
use crate::plan::parser::{self, Written};
use crate::plan::plan_error::PlanErrorKind::{
    Invalid, MaskRequired, Revision, UnknownEvent, UnknownMask,
};
use crate::plan::plan_error::{PlanError, Refusal};
use crate::plan::planner::Planner;
use crate::plan::text;

pub const TOO_LONG: Refusal = Refusal::new(Invalid, "a request may have at most 4096 bytes");
const SHARED_TOO_LONG: Refusal =
    Refusal::new(Invalid, "at most 128 bytes may follow a closing brace");
const NO_NAME: Refusal = Refusal::new(Invalid, "the event's name is missing");
const BAD_PREFIX: Refusal = Refusal::new(UnknownEvent, "the prefix does not name this model");
const NO_SUCH_MASK: Refusal = Refusal::new(UnknownMask, "the event has no such unit mask");

/// The attributes after braces are read again for each event, so they bound the time taken.
const MAX_SHARED_BYTES: usize = 128;

/// What a request holds besides its events, and where its reading stopped.
#[derive(Clone, Copy)]
pub struct Notes<'t> {
    pub asked: Asked,
    /// Bit n is set if the request's item n is a metric, and so no event.
    metric_items: u32,
    items: u8,
    /// Bit n is set if event n is in the same braces as the one before.
    pub joined: u32,
    /// For each event, two bits hold the places that its title takes among the labels.
    titles: u64,
    /// An event has a title or a period.
    pub has_terms: bool,
    /// The item that was read last, and the text at fault in it. That is empty if the fault is the
    /// whole request's.
    item: u8,
    subject: &'t str,
    attribute: Option<&'t str>,
}

impl Notes<'_> {
    pub const NONE: Self = Self {
        asked: Asked::NONE,
        metric_items: 0,
        items: 0,
        joined: 0,
        titles: 0,
        has_terms: false,
        item: 0,
        subject: "",
        attribute: None,
    };

    /// The places that the title of `event` takes among the labels.
    pub fn title_room(&self, event: usize) -> usize {
        self.titles.unbounded_shr((event as u32).wrapping_mul(2)) as usize & 3
    }

    /// The error for events that do not fit together.
    #[cold]
    #[inline(never)]
    pub fn placing_error<const N: usize>(&self, blame: &Blame, labels: &Labels<N>) -> PlanError {
        blame.to_error(labels, |event| self.item_of(event))
    }

    /// The position of `event` among the request's items, of which the metrics are no events. One that
    /// only a metric needs gets the first metric's.
    #[inline(never)]
    fn item_of(&self, event: usize) -> u8 {
        let metrics = CounterSet(self.metric_items);
        let item = (CounterSet::span(0, self.items.into()) - metrics)
            .iter()
            .nth(event);
        item.or(metrics.first()).unwrap_or(event) as u8
    }

    /// It is not inlined, so that the frames that plan have no room set aside for an error.
    #[cold]
    #[inline(never)]
    pub fn error(&self, refusal: &Refusal) -> PlanError {
        let mut error = refusal.error();
        if !self.subject.is_empty() {
            let colon = if self.attribute.is_some() { ":" } else { "" };
            let pieces = [self.subject, colon, self.attribute.unwrap_or_default()];
            error.name(self.item, pieces.as_slice());
        }
        error
    }
}

/// One event's text, taken apart.
#[derive(Clone, Copy)]
struct Spelling<'t> {
    whole: &'t str,
    name: &'t str,
    /// Its own attributes, and those after its braces. Each is empty or starts with a separator.
    lists: [&'t str; 2],
    /// Those that perf's terms have given.
    modifiers: Modifiers,
}

impl<'t> Spelling<'t> {
    #[inline(always)]
    fn of(written: &Written<'t>) -> Self {
        let (name, own) = written.parts();
        Self {
            whole: written.text,
            name,
            lists: [own, written.shared],
            modifiers: Modifiers::default(),
        }
    }

    fn rename(&mut self, text: &'t str) {
        (self.name, self.lists[0]) = text::cut(text, parser::is_separator);
    }
}

/// Looks up events and their attributes, and adds them to a draft.
pub struct Reader<'a, 'd, 't, P: Planner> {
    pub draft: &'a mut Draft<'d, P>,
    pub names: &'a Names,
    pub notes: &'a mut Notes<'t>,
}

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    /// Adds the events of `text`, and after them those that its metrics need besides.
    #[inline(always)]
    pub fn read(&mut self, text: &'t str) -> Result<(), Refusal> {
        self.add_events(text)?;
        match self.notes.metric_items {
            0 => Ok(()),
            _ => self.add_metrics(text),
        }
    }

    /// It is not inlined, so that its frame is off the stack by the time that the events are placed.
    #[inline(never)]
    fn add_events(&mut self, text: &'t str) -> Result<(), Refusal> {
        if text.len() > Request::MAX_BYTES {
            return Err(TOO_LONG);
        }
        // Whether the last event is in the braces that are being read.
        let mut is_open = false;
        for written in parser::Events::new(text) {
            let item = usize::from(self.notes.items);
            (self.notes.item, self.notes.subject) = (item as u8, "");
            let written = written?;
            if item == Request::MAX_EVENTS {
                return Err(Refusal::EVENT_LIMIT);
            }
            if written.shared.len() > MAX_SHARED_BYTES {
                return Err(SHARED_TOO_LONG);
            }
            self.notes.items = item as u8 + 1;
            let (event, mut spelling) = (self.draft.events, Spelling::of(&written));
            is_open &= written.joined;
            let added = match written.has_terms {
                true => self.add_terms(&mut spelling),
                false => self.add_named(&mut spelling),
            };
            match added {
                Ok(()) => {
                    self.notes.joined |= u32::from(is_open).unbounded_shl(event.into());
                    is_open = true;
                }
                Err(refusal) if written.has_terms => return Err(refusal),
                Err(refusal) => self.note_metric(&spelling, refusal)?,
            }
        }
        Ok(())
    }

    /// Adds a native event, a preset, a raw code or an alias.
    #[inline(always)]
    fn add_named(&mut self, spelling: &mut Spelling<'t>) -> Result<(), Refusal> {
        match self.add_native(spelling) {
            Err(refusal)
                if matches!(
                    refusal.kind,
                    UnknownEvent | UnknownMask | MaskRequired | Revision
                ) =>
            {
                let Some(found) = &self.find_borrowed(spelling) else {
                    return Err(refusal);
                };
                self.read_modifiers(spelling)?;
                self.add_found(found, spelling.modifiers)
            }
            added => added,
        }
    }

    /// Says which text the next refusal is about.
    #[inline(always)]
    fn blame(&mut self, subject: &'t str, attribute: Option<&'t str>) {
        (self.notes.subject, self.notes.attribute) = (subject, attribute);
    }

    /// Takes libpfm's `pmu::` prefix and any spaces off the name.
    #[inline(always)]
    fn strip(&self, spelling: &mut Spelling<'t>) -> Result<(), Refusal> {
        if let Some(rest) = text::after_prefix(spelling.lists[0], "::") {
            let (model, prefix) = (self.draft.model, spelling.name);
            if P::id(model).is_some_and(|id| id.eq_ignore_ascii_case(prefix))
                || P::is_prefix(model, prefix)
            {
                spelling.rename(rest);
            } else if !self.is_own(prefix) {
                return Err(BAD_PREFIX);
            }
        }
        spelling.name = spelling.name.trim_ascii();
        if spelling.name.is_empty() {
            Err(NO_NAME)
        } else {
            Ok(())
        }
    }
}
