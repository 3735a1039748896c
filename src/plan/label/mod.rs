//! The names under which a plan's events are printed.

mod packed;

use core::fmt::{self, Write};

pub use self::packed::{Labels, Marks, Packed, is_operand, mark_operand, operand_of, pack, unpack};
use crate::plan::aliases::{BARE, cache};
use crate::plan::extra::{Extra, INTEL};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::{NameLine, after_dotted};
use crate::plan::planner::Masks;
use crate::plan::text::Spell;
use crate::plan::{Preset, Request, parser, text, words};

/// What an event was called in the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A native event, by where its line starts in the text of names.
    Native(u16, Masks),
    /// The same, with the value of its second register.
    Valued(u16, Extra),
    Preset(Preset),
    Raw(u64),
    /// A name of perf's or PAPI's, by its line in the text of aliases and its one mask.
    Borrowed(u16, u8),
    /// It was given a name with `name=`.
    Titled(Title),
}

/// The printable ASCII of a name that the user chose, and then zeros.
pub type Title = [u8; MAX_TITLE];
pub const MAX_TITLE: usize = 31;

/// An event's name, with its masks and privilege levels: `cycles:u`, `PM_CYC`, `r0x1e`.
#[derive(Clone, Copy)]
pub struct Label {
    names: &'static str,
    subject: Subject,
    modifiers: Modifiers,
}

impl Label {
    pub(crate) fn plain(names: &'static str, subject: Subject) -> Self {
        Self {
            names,
            subject,
            modifiers: Modifiers::default(),
        }
    }

    pub(crate) fn with(self, modifiers: Modifiers) -> Self {
        Self { modifiers, ..self }
    }

    pub(crate) fn parts(&self) -> (Subject, Modifiers) {
        (self.subject, self.modifiers)
    }

    /// Whether `name` spells this event, in upper or lower case. A preset answers to all its
    /// spellings, and so does an alias, even on a model where it counts something else than the
    /// preset.
    ///
    /// A bare name matches whatever masks and modifiers the event has. If `name` has any, they
    /// must be the event's own, in any order.
    pub fn is(&self, name: &str) -> bool {
        let name = name.trim_ascii();
        if let Subject::Titled(_) = self.subject {
            return self.is_named(name);
        }
        let (name, attributes) = text::cut(name, parser::is_separator);
        let is_usual = || cache::usual(name).is_some_and(|usual| self.is_named(&usual));
        (self.is_named(name) || Preset::from_name(name).is_none() && is_usual())
            && (attributes.is_empty() || self.has_exactly(attributes))
    }

    /// [`is`](Self::is) for a bare name in its usual spelling, without the stack that the others take.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        let own = match &self.subject {
            Subject::Raw(code) => return parser::raw_code(name) == Some(*code),
            Subject::Titled(title) => {
                let bytes = title.split(|&byte| byte == 0).next();
                return bytes.is_some_and(|own| own.eq_ignore_ascii_case(name.as_bytes()));
            }
            Subject::Preset(preset) => return Preset::from_name(name) == Some(*preset),
            &(Subject::Native(start, _)
            | Subject::Valued(start, _)
            | Subject::Borrowed(start, _)) => self.line(start).name(),
        };
        let is_alike = |preset| Preset::from_name(own) == Some(preset);
        own.eq_ignore_ascii_case(name) || Preset::from_name(name).is_some_and(is_alike)
    }

    pub(crate) fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    pub(crate) fn native_name(&self) -> Option<&'static str> {
        match self.subject {
            Subject::Native(start, _) | Subject::Valued(start, _) => Some(self.line(start).name()),
            _ => None,
        }
    }

    fn line(&self, start: u16) -> NameLine {
        NameLine::at(self.names, start)
    }

    fn named_masks(&self) -> impl Iterator<Item = &'static str> + Clone {
        let (start, named, only) = match self.subject {
            Subject::Native(start, Masks::Named(named)) => (start, named, BARE),
            Subject::Borrowed(start, mask) => (start, 0, mask),
            _ => (u16::MAX, 0, BARE),
        };
        let is_own = move |place: u8| place == only || named.unbounded_shr(place.into()) & 1 != 0;
        let masks = self.line(start).masks().zip(0..BARE);
        masks.filter_map(move |(mask, place)| is_own(place).then_some(mask))
    }

    fn numeric_mask(&self) -> Option<u8> {
        match self.subject {
            Subject::Native(_, Masks::Numeric(mask)) => Some(mask),
            _ => None,
        }
    }

    fn extra(&self) -> Option<Extra> {
        match self.subject {
            Subject::Valued(_, value) => Some(value),
            _ => None,
        }
    }

    fn has_exactly(&self, mut attributes: &str) -> bool {
        let (mut modifiers, mut numeric, mut extra) = (Modifiers::default(), None, None);
        // Bit n is set once the nth of the named masks has been written.
        let mut seen = 0u32;
        while let Some(written) = attributes.get(1..) {
            let attribute;
            (attribute, attributes) = text::cut(written, parser::is_separator);
            let (is_first, mut is_mask) = (seen == 0, false);
            for (mask, bit) in self.named_masks().zip(0..u32::BITS) {
                // One of Intel's may span several attributes, or be a modifier's letter.
                let after = match INTEL {
                    true => after_dotted(written, mask).filter(|_| is_first || mask.len() > 1),
                    false => mask.eq_ignore_ascii_case(attribute).then_some(attributes),
                };
                if let Some(after) = after {
                    (attributes, is_mask, seen) = (after, true, seen | 1 << bit);
                }
            }
            if is_mask {
                continue;
            }
            let digits = self.extra().and(text::after_prefix(attribute, "0x"));
            if let Some(value) = digits.and_then(text::hex).and_then(Extra::new) {
                extra = Some(value);
            } else if let Some(mask) = text::byte(attribute) {
                numeric = Some(mask);
            } else if parser::modifier(attribute, Letters::ALL, Letters::ALL, &mut modifiers)
                .is_err()
            {
                return false;
            }
        }
        (modifiers, numeric, extra) == (self.modifiers, self.numeric_mask(), self.extra())
            && self
                .named_masks()
                .nth(seen.trailing_ones() as usize)
                .is_none()
    }
}

/// The position of the first of `labels` that `name` spells. A preset and its alias can be different
/// events, so one that has this very name comes before one that only answers to it.
pub fn find(name: &str, labels: impl Fn(usize) -> Option<Label>) -> Option<usize> {
    let is_presets =
        Preset::from_own_name(text::cut(name.trim_ascii(), parser::is_separator).0).is_some();
    let mut found = None;
    for event in 0..Request::MAX_EVENTS {
        let Some(label) = &labels(event) else { break };
        if label.is(name) {
            match label.subject {
                Subject::Preset(_) if !is_presets => {}
                Subject::Borrowed(start, _)
                    if is_presets || is_papis(label.line(start).name()) != is_papis(name) => {}
                _ => return Some(event),
            }
            found = found.or(Some(event));
        }
    }
    found
}

fn is_papis(name: &str) -> bool {
    words::after(name.trim_ascii(), "PAPI_").is_some()
}

impl Spell for Label {
    fn spell(&self, out: &mut impl Write) -> fmt::Result {
        match self.subject {
            Subject::Native(start, _) | Subject::Valued(start, _) | Subject::Borrowed(start, _) => {
                out.write_str(self.line(start).name())?
            }
            Subject::Titled(ref title) => {
                let mut bytes = title.iter().take_while(|&&byte| byte != 0);
                return bytes.try_for_each(|&byte| out.write_char(byte.into()));
            }
            Subject::Preset(preset) => out.write_str(preset.name())?,
            Subject::Raw(code) => {
                out.write_str("r0x")?;
                text::write_hex(code, out)?;
            }
        }
        let is_perfs = matches!(self.subject, Subject::Borrowed(..));
        for mask in self.named_masks() {
            [if is_perfs { "." } else { ":" }, mask].spell(out)?;
        }
        let mask = self.numeric_mask().map(u64::from);
        if let Some(number) = mask.or(self.extra().map(Extra::get)) {
            out.write_str(":0x")?;
            text::write_hex(number, out)?;
        }
        self.modifiers.spell(out)
    }
}

/// Labels are equal if they print alike, whichever text of names they point into.
impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        let same_subject = match (self.subject, other.subject) {
            (Subject::Native(own, _), Subject::Native(others, _))
            | (Subject::Borrowed(own, _), Subject::Borrowed(others, _)) => {
                self.line(own).name() == other.line(others).name()
                    && self.numeric_mask() == other.numeric_mask()
                    && self.named_masks().eq(other.named_masks())
            }
            (Subject::Valued(_, own), Subject::Valued(_, others)) => {
                own == others && self.native_name() == other.native_name()
            }
            (own, others) => own == others,
        };
        same_subject && self.modifiers == other.modifiers
    }
}

impl Eq for Label {}

impl Label {
    /// The spaces that make it `width` long.
    pub(crate) fn padding(&self, width: usize) -> usize {
        width.saturating_sub(text::length(self))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let padding = self.padding(f.width().unwrap_or(0));
        let before = match f.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        self.spell(f)?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Label {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}
