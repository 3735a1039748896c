//! Why a request cannot be planned.

use core::fmt::{self, Write};

use crate::hal::CounterSet;
use crate::plan::matcher::Clash;
use crate::plan::text::Spell;

/// The kinds of [`PlanError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlanErrorKind {
    /// The text is malformed or too long, or a code is not valid.
    Invalid,
    /// The model has no such event or preset.
    UnknownEvent,
    /// The event has no such unit mask.
    UnknownMask,
    /// The event or mask exists, but not in this revision.
    Revision,
    /// A modifier is unknown, not allowed here, or has a bad value.
    Modifier,
    /// The unit masks do not combine.
    MaskCombination,
    /// The event needs a unit mask.
    MaskRequired,
    /// There are more events than counters.
    TooMany,
    /// The hardware cannot filter the events by the levels asked for.
    Privilege,
    /// No assignment gives each event a counter.
    Conflict,
    /// The event cannot have this period.
    Period,
}

use PlanErrorKind::*;

impl PlanErrorKind {
    /// The kind as `barepmu encode --json` prints it, such as `unknown-event`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Invalid => "invalid",
            UnknownEvent => "unknown-event",
            UnknownMask => "unknown-umask",
            Revision => "revision",
            Modifier => "modifier",
            MaskCombination => "umask-combination",
            MaskRequired => "umask-required",
            TooMany => "too-many",
            Privilege => "privilege",
            Conflict => "conflict",
            Period => "period",
        }
    }
}

impl fmt::Display for PlanErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A cause, before the core has added the events that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: PlanErrorKind,
    /// It is printed after the events' names and a colon.
    reason: &'static str,
    /// The counters needed and free, where that is the cause.
    shortage: [u8; 2],
    /// Bit n is set if the nth unplaced event is one of three or more that clash only together.
    pub clash: CounterSet,
}

impl Refusal {
    pub const EMPTY: Self = Self::new(Invalid, "the request names no event");
    pub const UNKNOWN_EVENT: Self = Self::new(UnknownEvent, "this model has no such event");
    pub const NO_RAW_CODES: Self = Self::new(UnknownEvent, "this model takes no raw codes");
    pub const REVISION: Self = Self::new(Revision, "this revision of the CPU does not have it");
    pub const MASK_COMBINATION: Self =
        Self::new(MaskCombination, "these unit masks do not combine");
    pub const MASK_REQUIRED: Self = Self::new(MaskRequired, "the event needs a unit mask");
    pub const EVENT_LIMIT: Self = Self::new(TooMany, "a request may have at most 32 events");
    pub const CONFLICT: Self = Self::new(Conflict, "the counters cannot hold them together");

    pub const fn new(kind: PlanErrorKind, reason: &'static str) -> Self {
        Self {
            kind,
            reason,
            shortage: [0; 2],
            clash: CounterSet::EMPTY,
        }
    }

    /// `unit` says which counters are short: "counters", "northbridge counters".
    pub const fn too_many(unit: &'static str, needed: usize, free: usize) -> Self {
        Self {
            kind: TooMany,
            reason: unit,
            shortage: [needed as u8, free as u8],
            clash: CounterSet::EMPTY,
        }
    }

    /// Whether it says no more than [`Self::CONFLICT`], whose words are about several events.
    pub fn is_bare_conflict(&self) -> bool {
        self.reason == Self::CONFLICT.reason
    }

    /// The error about the request as a whole.
    pub const fn error(self) -> PlanError {
        PlanError {
            kind: self.kind,
            reason: self.reason,
            shortage: self.shortage,
            positions: [NOWHERE; 2],
            ends: [0; 2],
            names: [0; ROOM],
            splits: false,
        }
    }

    /// The error about one event.
    pub fn at(self, position: usize, name: &(impl Spell + ?Sized)) -> PlanError {
        let mut error = self.error();
        error.name(position as u8, name);
        error
    }
}

impl From<Clash> for Refusal {
    /// Clashes of one or two events are found by the core, in the same way for every family.
    fn from(Clash(members): Clash) -> Self {
        match members.len() {
            0..=2 => Self::CONFLICT,
            _ => Self {
                clash: members,
                ..Self::CONFLICT
            },
        }
    }
}

const ROOM: usize = 64;
const NOWHERE: u8 = u8::MAX;

/// Why a request cannot be planned. It prints the events at fault and the cause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlanError {
    kind: PlanErrorKind,
    reason: &'static str,
    shortage: [u8; 2],
    positions: [u8; 2],
    /// Where the two names end in `names`.
    ends: [u8; 2],
    names: [u8; ROOM],
    splits: bool,
}

impl PlanError {
    /// The kind of fault.
    pub const fn kind(&self) -> PlanErrorKind {
        self.kind
    }

    /// The position in the request, from 0, of the event at fault, or of the first of two.
    pub fn event(&self) -> Option<usize> {
        let [first, _] = self.positions;
        (first != NOWHERE).then_some(first.into())
    }

    /// The position of the event that [`event`](Self::event) clashes with.
    pub fn other_event(&self) -> Option<usize> {
        let [_, second] = self.positions;
        (second != NOWHERE).then_some(second.into())
    }

    /// Whether the events fail only together, so that several plans could count them.
    pub const fn splitting_helps(&self) -> bool {
        self.splits
    }

    pub(crate) fn advise_splitting(&mut self, helps: bool) {
        self.splits = helps;
    }

    /// Names the event at fault.
    pub(crate) fn name(&mut self, position: u8, name: &(impl Spell + ?Sized)) {
        self.positions = [position, NOWHERE];
        self.ends = [self.copy_name(0, ROOM, name); 2];
    }

    /// Names the two events that clash.
    pub(crate) fn name_both(&mut self, positions: [u8; 2], [first, second]: [&impl Spell; 2]) {
        self.positions = positions;
        // The first name may have the room that the second leaves.
        let reserved = usize::from(self.copy_name(0, ROOM / 2, second));
        let middle = self.copy_name(0, ROOM.saturating_sub(reserved), first);
        self.ends = [middle, self.copy_name(middle, ROOM, second)];
    }

    /// Copies `name` to `start..limit`, with dots for what does not fit, and returns its end.
    fn copy_name(&mut self, start: u8, limit: usize, name: &(impl Spell + ?Sized)) -> u8 {
        let room = self.names.get_mut(start.into()..limit).unwrap_or_default();
        let size = room.len();
        let mut excerpt = Excerpt(room.iter_mut());
        let cut_short = name.spell(&mut excerpt).is_err();
        let used = size.saturating_sub(excerpt.0.len());
        if let Some(dots) = room.last_chunk_mut().filter(|_| cut_short) {
            *dots = *b"...";
        }
        start.saturating_add(used as u8)
    }

    fn names(&self) -> [&str; 2] {
        let [middle, end] = self.ends.map(usize::from);
        [0..middle, middle..end].map(|range| {
            str::from_utf8(self.names.get(range).unwrap_or_default()).unwrap_or_default()
        })
    }
}

/// Fills a buffer with printable ASCII, so that a request cannot send escapes to a console.
struct Excerpt<'a>(core::slice::IterMut<'a, u8>);

impl Write for Excerpt<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| {
            let printable = matches!(letter, ' '..='~');
            *self.0.next().ok_or(fmt::Error)? = if printable { letter as u8 } else { b'?' };
            Ok(())
        })
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names() {
            ["", _] => {}
            [name, ""] => write!(f, "`{name}`: ")?,
            [first, second] => write!(f, "`{first}` and `{second}`: ")?,
        }
        match self.shortage {
            [0, _] => f.write_str(self.reason)?,
            [needed, free] => write!(f, "too few {}: {needed} needed, {free} free", self.reason)?,
        }
        if self.splits {
            f.write_str("; split the request into several plans")?;
        }
        Ok(())
    }
}

impl fmt::Debug for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlanError({}: {self})", self.kind)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for PlanError {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}

impl core::error::Error for PlanError {}
