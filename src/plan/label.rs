//! The names under which a plan's events are printed.

use core::fmt::{self, Write};

use bitfield_struct::bitfield;

use crate::hal::MAX_EVENTS;
use crate::plan::extra::{self, Extra, INTEL};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::{NameLine, after_dotted};
use crate::plan::planner::Masks;
use crate::plan::text::Spell;
use crate::plan::{Preset, parser, text};

/// What an event was called in the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A native event, by where its line starts in the text of names.
    Native(u16, Masks),
    /// The same, with the value of its second register.
    Valued(u16, Extra),
    Preset(Preset),
    Raw(u64),
}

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

    /// Whether `name` spells this event, in any case; a preset answers to all its spellings.
    ///
    /// A bare name matches whatever masks and modifiers the event has. If `name` has any, they
    /// must be the event's own, in any order.
    pub fn is(&self, name: &str) -> bool {
        let (name, attributes) = text::cut(name.trim_ascii(), parser::is_separator);
        self.is_named(name) && (attributes.is_empty() || self.has_exactly(attributes))
    }

    /// [`is`](Self::is) for a bare name, without the stack that attributes take.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        match self.subject {
            Subject::Raw(code) => parser::raw_code(name) == Some(code),
            Subject::Native(start, _) | Subject::Valued(start, _)
                if self.line(start).name().eq_ignore_ascii_case(name) =>
            {
                true
            }
            _ => Preset::from_name(name).is_some_and(|preset| self.is_preset(preset)),
        }
    }

    /// Whether this is `preset`, or a native event that has its name and so wins over it.
    pub(crate) fn is_preset(&self, preset: Preset) -> bool {
        match self.subject {
            Subject::Preset(own) => own == preset,
            Subject::Native(start, _) => {
                self.line(start).name().eq_ignore_ascii_case(preset.name())
            }
            Subject::Valued(..) | Subject::Raw(_) => false,
        }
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
        let (start, named) = match self.subject {
            Subject::Native(start, Masks::Named(named)) => (start, named),
            _ => (u16::MAX, 0),
        };
        let masks = self.line(start).masks().zip(0..u32::BITS);
        masks.filter_map(move |(mask, bit)| (named >> bit & 1 != 0).then_some(mask))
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

impl Spell for Label {
    fn spell(&self, out: &mut impl Write) -> fmt::Result {
        match self.subject {
            Subject::Native(start, _) | Subject::Valued(start, _) => {
                out.write_str(self.line(start).name())?
            }
            Subject::Preset(preset) => out.write_str(preset.name())?,
            Subject::Raw(code) => {
                out.write_str("r0x")?;
                text::write_hex(code, out)?;
            }
        }
        for mask in self.named_masks() {
            [":", mask].spell(out)?;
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
            (Subject::Native(own, _), Subject::Native(others, _)) => {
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
        let mut length = Length(0);
        // Measuring cannot fail.
        let _ = self.spell(&mut length);
        width.saturating_sub(length.0)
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

/// Measures what is written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_add(text.len());
        Ok(())
    }
}

/// A label without its text of names: the subject's value, the [`Tag`] and the threshold. No
/// family has both `c` and `m`, so without `c` the last byte is for `m`: 1 if named, 3 if on.
pub type Packed = [u8; 11];

#[bitfield(u16)]
struct Tag {
    named: u8,
    #[bits(7, into = without_threshold)]
    on: u8,
    raw: bool,
}

/// A letter that is on but not named marks [`Subject::Valued`], whose events never take this one.
const VALUED: Letters = Letters::S.when(INTEL);

/// Masks inside the setter, which then cannot panic even where it is not inlined.
const fn without_threshold(letters: u8) -> u8 {
    letters & !Letters::C.0 as u8
}

/// The value of a subject that is not a raw code.
#[bitfield(u64)]
struct Named {
    masks: u32,
    /// The start of a line, or the number of a preset.
    start: u16,
    numeric: bool,
    preset: bool,
    #[bits(14)]
    __: u16,
}

/// The labels of one plan, or of a longer request, in request order.
#[derive(Clone, Copy)]
pub struct Labels<const N: usize = MAX_EVENTS> {
    pub(crate) names: &'static str,
    pub(crate) packed: [Packed; N],
    pub(crate) len: u8,
    /// The bits in the narrowest of the events' counters, once they have been placed.
    pub(crate) narrowest: u8,
}

impl<const N: usize> Labels<N> {
    pub const EMPTY: Self = Self {
        names: "",
        packed: [[0; size_of::<Packed>()]; N],
        len: 0,
        narrowest: 0,
    };

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn get(&self, event: usize) -> Option<Label> {
        let packed = self.packed.get(event).filter(|_| event < self.len())?;
        unpack(self.names, packed)
    }

    pub fn iter(&self) -> impl Iterator<Item = Label> + Clone {
        (0..self.len()).map_while(|event| self.get(event))
    }

    /// The same labels, pointing into a text of only their own names, which goes to `out`.
    pub fn with_own_names(&self, out: &mut impl Write) -> Result<Self, fmt::Error> {
        let (mut own, mut written) = (Self::EMPTY, Length(0));
        for label in self.iter() {
            let mut subject = label.subject;
            if let Subject::Native(_, Masks::Named(named)) = &mut subject {
                *named = !u32::MAX.unbounded_shl(named.count_ones());
            }
            if let Subject::Native(start, _) | Subject::Valued(start, _) = &mut subject {
                let name = label.line(*start).name();
                *start = written.0.try_into().map_err(|_| fmt::Error)?;
                let masks = label.named_masks().flat_map(|mask| [":", mask]);
                for piece in [name].into_iter().chain(masks).chain(["\n"]) {
                    written.write_str(piece)?;
                    out.write_str(piece)?;
                }
            }
            own.push(subject, label.modifiers);
        }
        Ok(own)
    }

    /// Adds a label, if there is room.
    fn push(&mut self, subject: Subject, modifiers: Modifiers) {
        if let Some(packed) = self.packed.get_mut(usize::from(self.len)) {
            pack(subject, modifiers, packed);
            self.len = self.len.saturating_add(1);
        }
    }
}

pub fn pack(subject: Subject, modifiers: Modifiers, packed: &mut Packed) {
    let named = |start, masks| Named::new().with_start(start).with_masks(masks);
    let value = match subject {
        Subject::Native(start, Masks::Named(masks)) => named(start, masks).0,
        Subject::Native(start, Masks::Numeric(mask)) => {
            named(start, mask.into()).with_numeric(true).0
        }
        Subject::Preset(preset) => named(preset as u16, 0).with_preset(true).0,
        Subject::Valued(start, value) => u64::from(start) << extra::BITS | value.get(),
        Subject::Raw(code) => code,
    };
    let valued = VALUED.when(matches!(subject, Subject::Valued(..)));
    let (named, on) = (modifiers.named.0, (modifiers.on | valued).0);
    let tag = Tag::new()
        .with_named(named as u8)
        .with_on(on as u8)
        .with_raw(matches!(subject, Subject::Raw(_)));
    let [bytes @ .., low, high, threshold] = packed;
    *bytes = value.to_le_bytes();
    [*low, *high] = tag.0.to_le_bytes();
    *threshold = modifiers.threshold | (named >> 8 | on >> 8 << 1) as u8;
}

/// The reverse of [`pack`], where the label points into the text `names`.
pub fn unpack(names: &'static str, packed: &Packed) -> Option<Label> {
    let [value @ .., low, high, last] = *packed;
    let (value, tag) = (
        u64::from_le_bytes(value),
        Tag(u16::from_le_bytes([low, high])),
    );
    let valued = Letters((tag.on() & !tag.named()).into()) & VALUED;
    let subject = match Named(value) {
        _ if !valued.is_empty() => {
            let extra = Extra::new(value & !(u64::MAX << extra::BITS))?;
            Subject::Valued((value >> extra::BITS) as u16, extra)
        }
        _ if tag.raw() => Subject::Raw(value),
        it if it.preset() => Subject::Preset(Preset::from_index(it.start().into())?),
        it if it.numeric() => Subject::Native(it.start(), Masks::Numeric(it.masks() as u8)),
        it => Subject::Native(it.start(), Masks::Named(it.masks())),
    };
    let (threshold, machine) = match Letters(tag.named().into()).contains(Letters::C) {
        true => (last, 0),
        false => (0, last),
    };
    let modifiers = Modifiers {
        named: Letters(u16::from_le_bytes([tag.named(), machine & 1])),
        on: Letters(u16::from_le_bytes([tag.on(), machine >> 1])).without(valued),
        threshold,
    };
    Some(Label {
        names,
        subject,
        modifiers,
    })
}

impl PartialEq for Labels {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Labels {}

impl fmt::Debug for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
