//! From the values of control registers back to events.

use core::fmt;

use crate::family::{Family, Native};
use crate::hal::{CounterSet, Identity, Register};
use crate::plan::extra::Extra;
use crate::plan::fields::Fields;
use crate::plan::label::Subject;
use crate::plan::modifiers::Modifiers;
use crate::plan::planner::{Masks, Planner};
use crate::plan::text::Spell;
use crate::plan::{ControlRegister, Counter, Label, Model, PlannerOf};

/// The most control registers that a model can have.
pub const MAX_CONTROL_REGISTERS: usize = 32;

/// What decoding asks of a family.
pub trait Decoder: Planner {
    /// The address that plans use for `register`, where the hardware has two.
    fn usual_address(_model: Identity, register: Register) -> Register {
        register
    }

    /// The fields of the control register behind `Program::words[word]`.
    fn fields(model: Identity, word: usize) -> Option<Fields>;

    /// How `counter` is set, if the dump has the register that says so.
    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting>;

    /// How to write the event in `row`, if it is the one that `counter` counts.
    fn spellings(
        tables: &Self::Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings>;
}

/// Register values, in the order of `Program::words`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dump {
    words: [u64; MAX_CONTROL_REGISTERS],
    /// Bit n is set if word n has a value.
    given: CounterSet,
}

impl Dump {
    pub fn get(&self, word: usize) -> Option<u64> {
        let value = self.words.get(word).copied();
        value.filter(|_| self.given.contains(word))
    }
}

/// What can be told about a counter without a catalog.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setting {
    pub state: CounterState,
    pub modifiers: Modifiers,
    /// The raw code that selects the same, where codes define events.
    pub raw: Option<u64>,
}

/// The unit masks with which an event has the value that was found.
#[derive(Clone, Copy, Debug)]
pub enum Spellings {
    /// Each mask whose bit is set does so alone.
    AnyOf(u32),
    Only(Masks),
    /// It does so with this value in its second register.
    Valued(Extra),
}

impl Spellings {
    pub const BARE: Self = Self::Only(Masks::NONE);

    /// One of them, for the event whose line of names is at `start`.
    fn get(self, start: u16, index: u32) -> Option<Subject> {
        match self {
            Self::AnyOf(masks) => {
                let each = (0..u32::BITS).map(|bit| masks & 1 << bit);
                let mask = each.filter(|&it| it != 0).nth(index as usize);
                mask.map(|mask| Subject::Native(start, Masks::Named(mask)))
            }
            Self::Only(masks) => (index == 0).then_some(Subject::Native(start, masks)),
            Self::Valued(value) => (index == 0).then_some(Subject::Valued(start, value)),
        }
    }
}

/// What a counter does, as far as its control registers tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CounterState {
    /// It has an event, and its own enable or freeze bits let it count.
    Enabled,
    /// It has an event, but is frozen or not enabled.
    Stopped,
    /// It is the upper half of the counter below it.
    Merged,
    /// It is set to count nothing.
    #[default]
    Unused,
}

impl CounterState {
    pub(crate) const fn of(unused: bool, enabled: bool) -> Self {
        match (unused, enabled) {
            (true, _) => Self::Unused,
            (_, true) => Self::Enabled,
            _ => Self::Stopped,
        }
    }
}

impl fmt::Display for CounterState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Enabled => "enabled",
            Self::Stopped => "stopped",
            Self::Merged => "merged",
            Self::Unused => "unused",
        })
    }
}

impl<F: Family> Model<F> {
    /// Finds the events that some values of control registers select: the reverse of planning.
    /// It links the names of the whole family.
    ///
    /// Other registers are ignored, and of two values for one register the later counts. A
    /// register that is left out could hold anything, so more names may match.
    ///
    /// ```
    /// use barepmu::{Register, amd::ZEN3};
    ///
    /// // What a guest wrote to its first event select.
    /// let decoded = ZEN3.decode([(Register::Msr(0xc001_0200), 0x41_00c0)]);
    /// let selection = decoded.selection(0).unwrap();
    /// assert_eq!(selection.to_string(), "RETIRED_INSTRUCTIONS:u");
    /// ```
    pub fn decode(&self, registers: impl IntoIterator<Item = (Register, u64)>) -> Decoded<F> {
        let mut dump = Dump {
            words: [0; MAX_CONTROL_REGISTERS],
            given: CounterSet::EMPTY,
        };
        for (register, value) in registers {
            let Some((word, _)) = self.find_control(register) else {
                continue;
            };
            if let Some(place) = dump.words.get_mut(word) {
                *place = value;
                dump.given = dump.given | CounterSet::only(word);
            }
        }
        Decoded { model: *self, dump }
    }

    /// The one of [`control_registers`](Self::control_registers) that `register` reaches. AMD's
    /// legacy selects and POWER's user-mode numbers reach the same registers as the usual ones.
    pub fn control_register(&self, register: Register) -> Option<ControlRegister> {
        self.find_control(register).map(|(_, control)| control)
    }

    /// [`control_register`](Self::control_register), with the register's place in `Program::words`.
    pub(crate) fn find_control(&self, register: Register) -> Option<(usize, ControlRegister)> {
        let address = PlannerOf::<F>::usual_address(self.identity, register);
        let mut all =
            (0..MAX_CONTROL_REGISTERS).filter_map(|word| Some((word, self.control_at(word)?)));
        all.find(|(_, control)| control.address == address)
    }
}

/// What some values of control registers select. It prints a line for each counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoded<F: Family = Native> {
    model: Model<F>,
    dump: Dump,
}

// `selection` here and `advance` below are not inlined, since printing is deep in stack already.
impl<F: Family> Decoded<F> {
    /// The setting of each counter whose event the registers decide.
    pub fn selections(&self) -> impl Iterator<Item = Selection<'_, F>> + Clone {
        let counters = self.model.identity.counters.iter();
        counters.filter_map(|number| self.selection(number))
    }

    /// The setting of the counter with this [`number`](Counter::number), if the registers
    /// decide its event.
    #[inline(never)]
    pub fn selection(&self, number: usize) -> Option<Selection<'_, F>> {
        Some(Selection {
            decoded: self,
            counter: self.model.counter(number)?,
            setting: PlannerOf::<F>::setting(self.model.identity, &self.dump, number)?,
        })
    }
}

/// What one counter is set to count. It prints all the event's names, with `or` between them.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a, F: Family = Native> {
    decoded: &'a Decoded<F>,
    counter: Counter,
    setting: Setting,
}

impl<F: Family> Selection<'_, F> {
    /// The counter.
    pub const fn counter(&self) -> Counter {
        self.counter
    }

    /// Whether the counter is enabled, stopped, merged or unused.
    pub const fn state(&self) -> CounterState {
        self.setting.state
    }

    /// Every name of the event, each with its masks, levels and modifiers as a request spells
    /// them. Masks that have no name are a number, and an event that has none is a raw code.
    ///
    /// Up to POWER7 there are no raw codes, so a setting that is in none of IBM's groups has
    /// no label.
    pub fn labels(&self) -> impl Iterator<Item = Label> + Clone {
        let (mut cursor, mut numeric, mut found) = (Cursor::default(), false, false);
        core::iter::from_fn(move || {
            // One pass looks for named masks, and only if it finds none a second takes numbers.
            let subject = loop {
                match self.advance(&mut cursor) {
                    Some(Subject::Native(_, Masks::Numeric(_)) | Subject::Valued(..))
                        if !numeric => {}
                    Some(subject) => break subject,
                    None if found => return None,
                    None if numeric => break Subject::Raw(self.setting.raw?),
                    None => (cursor, numeric) = (Cursor::default(), true),
                }
            };
            found = true;
            Some(Label::plain(cursor.names, subject).with(self.setting.modifiers))
        })
    }

    /// The next event that matches, with its masks.
    #[inline(never)]
    fn advance(&self, cursor: &mut Cursor) -> Option<Subject> {
        let (names, tables) = &PlannerOf::<F>::catalog(self.decoded.model.identity)?;
        cursor.names = names.text;
        let (model, dump) = (self.decoded.model.identity, &self.decoded.dump);
        while cursor.row < names.rows() {
            let found =
                PlannerOf::<F>::spellings(tables, model, dump, self.counter.number, cursor.row);
            if let Some(subject) =
                found.and_then(|it| it.get(names.start(cursor.row), cursor.spelling))
            {
                cursor.spelling = cursor.spelling.saturating_add(1);
                return Some(subject);
            }
            (cursor.row, cursor.spelling) = (cursor.row.saturating_add(1), 0);
        }
        None
    }
}

/// How far a search of the catalog has come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    names: &'static str,
    row: usize,
    spelling: u32,
}

impl<F: Family> fmt::Display for Selection<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for label in self.labels() {
            f.write_str(separator)?;
            label.spell(f)?;
            separator = " or ";
        }
        match self.state() {
            _ if !separator.is_empty() => Ok(()),
            CounterState::Unused => f.write_str("nothing"),
            CounterState::Merged => f.write_str("the upper half of a pair"),
            _ => f.write_str("an event that is in no group"),
        }
    }
}

impl<F: Family> fmt::Display for Decoded<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for it in self.selections() {
            let (name, state) = (it.counter.name, it.state());
            write!(f, "{separator}counter {name} ({state}): ")?;
            it.fmt(f)?;
            separator = "\n";
        }
        Ok(())
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Selection<'_, F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Decoded<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}
