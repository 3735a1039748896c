//! Privilege levels, and the other one-letter attributes of an event.

use core::fmt;
use core::ops::{BitAnd, BitOr};

use crate::plan::text::{self, Spell};

/// The privilege levels in which an event counts. Join them with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Levels(pub(crate) Letters);

impl Levels {
    /// `:u`, user mode.
    pub const USER: Self = Self(Letters::U);
    /// `:k`, kernel mode, which on RISC-V is supervisor mode.
    pub const KERNEL: Self = Self(Letters::K);
    /// `:h`, POWER's hypervisor state, and Arm's EL2.
    pub const HYPERVISOR: Self = Self(Letters::H);
    /// `:s`, MIPS's supervisor mode.
    pub const SUPERVISOR: Self = Self(Letters::S);
    /// `:e`, MIPS's exception level.
    pub const EXCEPTION: Self = Self(Letters::E);
    /// `:m`, RISC-V's machine mode.
    pub const MACHINE: Self = Self(Letters::M);

    /// `self | other`, for constants.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }

    /// Whether all of `other` are among these.
    pub const fn contains(self, other: Self) -> bool {
        self.0.contains(other.0)
    }
}

impl BitOr for Levels {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Modifiers::from(*self).spell(f)
    }
}

/// A set of modifiers' letters. What a letter means is up to the family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Letters(pub u16);

impl Letters {
    const SPELLING: [u8; 9] = *b"ukhsegicm";

    pub const NONE: Self = Self(0);
    pub const U: Self = Self::of("u");
    pub const K: Self = Self::of("k");
    pub const H: Self = Self::of("h");
    pub const S: Self = Self::of("s");
    pub const E: Self = Self::of("e");
    pub const G: Self = Self::of("g");
    pub const I: Self = Self::of("i");
    /// The threshold, the one modifier whose value is a number.
    pub const C: Self = Self::of("c");
    pub const M: Self = Self::of("m");
    pub const ALL: Self = Self::of("ukhsegicm");

    /// The set that `letters` spells, such as `"ukh"`.
    pub const fn of(letters: &str) -> Self {
        let (mut set, mut rest) = (Self::NONE, letters.as_bytes());
        while let [letter, tail @ ..] = rest {
            (set, rest) = (set.union(Self::one(*letter)), tail);
        }
        set
    }

    /// The set of just `letter`, in either case; empty if no modifier has it.
    pub const fn one(letter: u8) -> Self {
        let (mut bit, mut rest) = (1u16, Self::SPELLING.as_slice());
        while let [known, tail @ ..] = rest {
            if letter.eq_ignore_ascii_case(known) {
                return Self(bit);
            }
            (bit, rest) = (bit << 1, tail);
        }
        Self::NONE
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These letters if `condition` holds, and otherwise none.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitOr for Letters {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for Letters {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The modifiers written after one event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Modifiers {
    /// Those that were written, with any value.
    pub named: Letters,
    /// Those of them whose value is 1. Never `c`.
    pub on: Letters,
    /// The value of `c`.
    pub threshold: u8,
}

impl Modifiers {
    pub const NONE: Self = Self {
        named: Letters::NONE,
        on: Letters::NONE,
        threshold: 0,
    };

    /// The modifiers of a counter that counts at the levels `on`, among `all` that it has. Without a
    /// level a label would mean the default ones, so a counter that counts nowhere names them all.
    pub const fn of_levels(on: Letters, all: Letters) -> Self {
        Self {
            named: if on.is_empty() { all } else { on },
            on,
            threshold: 0,
        }
    }

    /// Gives one letter a value. Returns false if it has another already.
    pub fn set(&mut self, letter: Letters, value: u8) -> bool {
        if self.named.contains(letter) {
            return self.value(letter) == value;
        }
        self.named = self.named | letter;
        if letter == Letters::C {
            self.threshold = value;
        } else if value != 0 {
            self.on = self.on | letter;
        }
        true
    }

    fn value(self, letter: Letters) -> u8 {
        match letter {
            Letters::C => self.threshold,
            _ => self.on.contains(letter).into(),
        }
    }
}

impl From<Levels> for Modifiers {
    fn from(levels: Levels) -> Self {
        Self {
            named: levels.0,
            on: levels.0,
            threshold: 0,
        }
    }
}

impl Spell for Modifiers {
    fn spell(&self, out: &mut impl fmt::Write) -> fmt::Result {
        for name in Letters::SPELLING {
            let letter = Letters::one(name);
            if self.named.contains(letter) {
                out.write_char(':')?;
                out.write_char(name.into())?;
                if !self.on.contains(letter) {
                    out.write_char('=')?;
                    text::write_decimal(self.value(letter), out)?;
                }
            }
        }
        Ok(())
    }
}
