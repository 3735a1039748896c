//! Labels as plans and counts keep them: eleven bytes each.

use core::fmt::{self, Write};

use bitfield_struct::bitfield;

use super::{Label, MAX_TITLE, Subject};
use crate::hal::{MAX_EVENTS, low};
use crate::plan::Preset;
use crate::plan::aliases::BARE;
use crate::plan::extra::{self, Extra, INTEL};
use crate::plan::lexicon::Texts;
use crate::plan::metrics::{Grade, Reading, Readings};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::names::NameLine;
use crate::plan::planner::Masks;
use crate::plan::text::Length;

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
    /// The start of a line, the number of a preset, or the place of a title's first bytes.
    start: u16,
    numeric: bool,
    preset: bool,
    borrowed: bool,
    /// `masks` is then the title's length.
    titled: bool,
    #[bits(12, into = low::u16::<12>)]
    operand: u16,
}

/// The labels of one plan, or of a longer request, in request order.
#[derive(Clone, Copy)]
pub struct Labels<const N: usize = MAX_EVENTS> {
    pub(crate) texts: Texts,
    /// The labels, and after them the bytes of their titles.
    pub(crate) packed: [Packed; N],
    pub(crate) len: u8,
    /// The bits in the narrowest of the events' counters, once they have been placed.
    pub(crate) narrowest: u8,
}

impl<const N: usize> Labels<N> {
    pub const EMPTY: Self = Self {
        texts: Texts::EMPTY,
        packed: [[0; size_of::<Packed>()]; N],
        len: 0,
        narrowest: 0,
    };

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn get(&self, event: usize) -> Option<Label> {
        let packed = self.packed.get(event).filter(|_| event < self.len())?;
        unpack(&self.texts, packed, |place| self.packed.get(place))
    }

    /// Whether `event` is the preset `cycles`, or a native event that has its name and so wins over it.
    /// Every plan asks, so the label is not unpacked.
    #[inline]
    pub fn is_cycles(&self, event: usize) -> bool {
        let named = self.packed.get(event).and_then(named);
        named.is_some_and(|it| match it.preset() {
            true => it.start() == Preset::Cycles as u16,
            false => {
                !(it.borrowed() || it.titled())
                    && NameLine::at(self.texts.names, it.start()).is("cycles")
            }
        })
    }

    /// The labels and their titles.
    #[inline(always)]
    pub fn used(&self) -> &[Packed] {
        let used = self
            .len()
            .wrapping_add(self.texts.asked.title_room().into());
        self.packed.get(..used).unwrap_or_default()
    }

    /// Gives an event the name `title`, if there is room. No event may be added afterwards.
    pub fn entitle(&mut self, event: usize, title: &str) -> Option<()> {
        let (start, title) = (self.used().len(), title.as_bytes());
        let places = title.len().div_ceil(size_of::<Packed>());
        let room = self.packed.get_mut(start..)?.get_mut(..places)?;
        (room.as_flattened_mut().iter_mut().zip(title)).for_each(|(to, from)| *to = *from);
        let asked = &mut self.texts.asked;
        asked.set_title_room(asked.title_room().wrapping_add(places as u8));
        let named = Named::new().with_titled(true).with_start(start as u16);
        let [value @ .., low, high, _] = self.packed.get_mut(event)?;
        *value = named.with_masks(title.len() as u32).0.to_le_bytes();
        let tag = Tag(u16::from_le_bytes([*low, *high]));
        [*low, *high] = tag
            .with_raw(false)
            .with_on(tag.on() & tag.named())
            .0
            .to_le_bytes();
        Some(())
    }

    pub fn iter(&self) -> impl Iterator<Item = Label> + Clone {
        (0..self.len()).map_while(|event| self.get(event))
    }

    /// The same labels, pointing into a text of only their own names, which goes to `out`.
    pub fn with_own_names(&self, out: &mut impl Write) -> Result<Self, fmt::Error> {
        let (mut own, mut written) = (*self, Length(0));
        for (label, packed) in self.iter().zip(&mut own.packed) {
            let start = written.0.try_into().map_err(|_| fmt::Error)?;
            let (line, subject) = match label.subject {
                Subject::Native(line, Masks::Named(named)) => {
                    let named = !u32::MAX.unbounded_shl(named.count_ones());
                    (line, Subject::Native(start, Masks::Named(named)))
                }
                Subject::Native(line, masks) => (line, Subject::Native(start, masks)),
                Subject::Valued(line, value) => (line, Subject::Valued(start, value)),
                Subject::Borrowed(line, BARE) => (line, Subject::Borrowed(start, BARE)),
                Subject::Borrowed(line, _) => (line, Subject::Borrowed(start, 0)),
                _ => continue,
            };
            let masks = label.named_masks().flat_map(|mask| [":", mask]);
            for piece in [label.line(line).name()]
                .into_iter()
                .chain(masks)
                .chain(["\n"])
            {
                written.write_str(piece)?;
                out.write_str(piece)?;
            }
            let key = operand_of(packed);
            pack(subject, label.modifiers, packed);
            mark_operand(packed, key);
        }
        Ok(own)
    }
}

/// Before anything is counted, they tell only which events each metric needs.
impl<const N: usize> Readings for Labels<N> {
    fn reading(&self, event: usize) -> Option<Reading> {
        let packed = self.packed.get(event).filter(|_| event < self.len())?;
        Some(Reading::new(packed, 0, Grade::MISSING, 0))
    }
}

/// The value of a label, if it has the form of a [`Named`].
fn named(packed: &Packed) -> Option<Named> {
    let [value @ .., low, high, _] = *packed;
    let tag = Tag(u16::from_le_bytes([low, high]));
    (!tag.raw() && tag.on() & !tag.named() == 0).then_some(Named(u64::from_le_bytes(value)))
}

/// Whether a label has this key and these modifiers.
pub fn is_operand(packed: &Packed, key: u16, modifiers: Modifiers) -> bool {
    operand_of(packed) == key && Marks::of(packed).modifiers() == modifiers
}

/// The bytes of a label that hold its modifiers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks([u8; 3]);

impl Marks {
    pub const NONE: Self = Self([0; 3]);

    #[inline(always)]
    pub fn of(&[.., low, high, last]: &Packed) -> Self {
        Self([low, high, last])
    }

    #[inline(always)]
    pub fn modifiers(self) -> Modifiers {
        let [low, high, last] = self.0;
        let tag = Tag(u16::from_le_bytes([low, high]));
        let (threshold, machine) = match Letters(tag.named().into()).contains(Letters::C) {
            true => (last, 0),
            false => (0, last),
        };
        Modifiers {
            named: Letters(u16::from_le_bytes([tag.named(), machine & 1])),
            on: Letters(u16::from_le_bytes([tag.on() & tag.named(), machine >> 1])),
            threshold,
        }
    }
}

#[inline]
pub fn operand_of(packed: &Packed) -> u16 {
    named(packed).map_or(0, |it| it.operand())
}

/// No formula has a raw code or a second register's value, which leave no room for the key.
pub fn mark_operand(packed: &mut Packed, key: u16) {
    if let (Some(named), [value @ .., _, _, _]) = (named(packed), packed) {
        *value = named.with_operand(key).0.to_le_bytes();
    }
}

/// A title is given afterwards, by [`Labels::entitle`].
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
        Subject::Borrowed(start, mask) => named(start, mask.into()).with_borrowed(true).0,
        Subject::Titled(_) => 0,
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

/// The reverse of [`pack`], where `place` gives the list's other entries.
pub fn unpack<'a>(
    texts: &Texts,
    packed: &Packed,
    place: impl Fn(usize) -> Option<&'a Packed>,
) -> Option<Label> {
    let mut names = texts.names;
    let [value @ .., low, high, _] = *packed;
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
        it if it.titled() => {
            let mut title = [0; MAX_TITLE];
            for (index, byte) in title.iter_mut().take(it.masks() as usize).enumerate() {
                let bytes = place(usize::from(it.start()) + index / size_of::<Packed>())?;
                *byte = bytes[index % size_of::<Packed>()];
            }
            Subject::Titled(title)
        }
        it if it.borrowed() => {
            names = texts.aliases();
            Subject::Borrowed(it.start(), it.masks() as u8)
        }
        it if it.preset() => Subject::Preset(Preset::from_index(it.start().into())?),
        it if it.numeric() => Subject::Native(it.start(), Masks::Numeric(it.masks() as u8)),
        it => Subject::Native(it.start(), Masks::Named(it.masks())),
    };
    Some(Label {
        names,
        subject,
        modifiers: Marks::of(packed).modifiers(),
    })
}

impl PartialEq for Labels {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
            && self.texts.asked.metrics() == other.texts.asked.metrics()
            && self.texts.has_formulas_of(&other.texts)
    }
}

impl Eq for Labels {}

impl fmt::Debug for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
