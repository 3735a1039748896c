//! Allow and deny lists.
//!
//! A list is made from names and holds every encoding of each event, so an entry into a guest
//! consults no table, and a hypervisor without a list links none.

use heapless::Vec;

use super::emulation::{Emulation, EventCode};
use crate::family::Family;
use crate::hal::{CounterSet, Identity};
use crate::plan::lookup::{TOO_LONG, each_source};
use crate::plan::plan_error::PlanErrorKind::{Invalid, TooMany, UnknownEvent};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Source;
use crate::plan::{Model, PlanError, Request, parser};

/// The most encodings that a list holds.
const CAPACITY: usize = 64;

const MIXED: Refusal = Refusal::new(
    Invalid,
    "a policy has one list, to allow or to deny, for one model",
);
const NOT_WHOLE: Refusal = Refusal::new(
    Invalid,
    "a list names whole events, without masks or modifiers",
);
const UNREACHABLE: Refusal = Refusal::new(UnknownEvent, "no guest's counter can count it");
const FULL: Refusal = Refusal::new(TooMany, "a list holds at most 64 encodings of events");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Kind {
    Allow,
    Deny,
}

/// One way to select an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The counters on which the code means this event.
    counters: CounterSet,
    code: u16,
    /// The bits of the code that need not match.
    ignored: u16,
    /// The steering that must match, or [`ANY_STEERING`].
    steering: u32,
}

/// No table steers an event so, though a guest may. A flag in its place would make a policy a third
/// larger.
const ANY_STEERING: u32 = u32::MAX;

#[cfg(feature = "defmt")]
impl defmt::Format for Pattern {
    fn format(&self, f: defmt::Formatter<'_>) {
        let steered = self.steering != ANY_STEERING;
        defmt::write!(
            f,
            "Pattern {{ counters: {}, code: {}, ignored: {}, steered: {}, steering: {} }}",
            self.counters.0,
            self.code,
            self.ignored,
            steered,
            if steered { self.steering } else { 0 },
        );
    }
}

impl Pattern {
    pub const fn new(counters: CounterSet, code: u16) -> Self {
        Self {
            counters,
            code,
            ignored: 0,
            steering: ANY_STEERING,
        }
    }

    /// Matches whatever these `bits` of the code are.
    #[must_use]
    pub const fn ignoring(self, bits: u16) -> Self {
        Self {
            code: self.code & !bits,
            ignored: bits,
            ..self
        }
    }

    /// Matches only under this [`EventCode::steering`].
    #[must_use]
    pub const fn steered(self, steering: u32) -> Self {
        Self { steering, ..self }
    }

    fn matches(&self, counter: usize, selection: EventCode) -> bool {
        self.counters.contains(counter)
            && selection.code & !self.ignored == self.code
            && (self.steering == ANY_STEERING || selection.steering == self.steering)
    }

    /// Takes in `other`, if only their counters differ.
    fn absorb(&mut self, other: Self) -> bool {
        let alike = Self {
            counters: other.counters,
            ..*self
        } == other;
        if alike {
            self.counters = self.counters | other.counters;
        }
        alike
    }
}

#[derive(Clone, Debug)]
pub struct Filter {
    /// The kind of list and the id of its model, if there is one.
    pub list: Option<(Kind, u8)>,
    pub patterns: Vec<Pattern, CAPACITY>,
}

impl Filter {
    pub const NONE: Self = Self {
        list: None,
        patterns: Vec::new(),
    };

    /// A list that was made for another model admits nothing.
    pub fn admits(&self, model: Identity, counter: usize, selection: EventCode) -> bool {
        self.list.is_none_or(|(kind, id)| {
            let listed = (self.patterns.iter()).any(|pattern| pattern.matches(counter, selection));
            id == model.id && listed == (kind == Kind::Allow)
        })
    }

    /// Adds all of `events`, or none.
    pub fn extend<F: Family>(
        &mut self,
        kind: Kind,
        model: Model<F>,
        events: &str,
    ) -> Result<(), PlanError> {
        let list = (kind, model.identity.id);
        if self.list.is_some_and(|own| own != list) {
            return Err(MIXED.error());
        }
        if events.len() > Request::MAX_BYTES {
            return Err(TOO_LONG.error());
        }
        let settled = self.patterns.len();
        let added = parser::Events::new(events)
            .enumerate()
            .try_for_each(|(position, written)| {
                let written = written.map_err(Refusal::error)?;
                let name = written.text.trim_ascii();
                let added =
                    match written.shared.is_empty() && !name.bytes().any(parser::is_separator) {
                        true => each_source(&model, name, |source| {
                            self.add(kind, model, source, settled)
                        }),
                        false => Err(NOT_WHOLE),
                    };
                added.map_err(|refusal| refusal.at(position, name))
            });
        match added {
            Ok(()) => self.list = Some(list),
            Err(_) => self.patterns.truncate(settled),
        }
        added
    }

    /// The first `settled` patterns stay as they are, so that a failure can be undone.
    #[inline(never)]
    fn add<F: Family>(
        &mut self,
        kind: Kind,
        model: Model<F>,
        source: Source,
        settled: usize,
    ) -> Result<(), Refusal> {
        let catalog = model.catalog().ok_or(Refusal::UNKNOWN_EVENT)?;
        let mut result = Err(UNREACHABLE);
        F::Guest::encodings(
            &catalog.names,
            &catalog.tables,
            model.identity,
            source,
            kind,
            |pattern| {
                let merged = self
                    .patterns
                    .iter_mut()
                    .skip(settled)
                    .any(|own| own.absorb(pattern));
                if !merged && self.patterns.push(pattern).is_err() {
                    result = Err(FULL);
                } else if result == Err(UNREACHABLE) {
                    result = Ok(());
                }
            },
        )?;
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_tells_high_counters_apart() {
        let model = Identity::ZEROED;
        let event = EventCode {
            code: 0x11,
            steering: 0,
        };
        let mut pattern = Pattern::new(CounterSet::only(8), event.code);
        assert!(pattern.absorb(Pattern::new(CounterSet::only(31), event.code)));
        for kind in [Kind::Allow, Kind::Deny] {
            let filter = Filter {
                list: Some((kind, model.id)),
                patterns: Vec::from_array([pattern]),
            };
            for counter in 0..32 {
                let listed = counter == 8 || counter == 31;
                let admitted = filter.admits(model, counter, event);
                assert_eq!(admitted, listed == (kind == Kind::Allow), "{counter}");
            }
        }
    }
}
