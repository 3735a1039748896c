//! Descriptions, expanded from the parts of a name.

use core::fmt::{self, Write};

use crate::family::Family;
use crate::plan::extra::INTEL;
use crate::plan::planner::Planner;
use crate::plan::text::{after, after_prefix, cut};
use crate::plan::{EventInfo, MaskInfo, PlannerOf};

/// What a family's names mean.
#[derive(Clone, Copy)]
pub struct Glossary {
    /// Lines of `PART:meaning`. A whole name can be a part too.
    pub text: &'static str,
    /// What every event's name starts with.
    pub prefix: &'static str,
    /// Names are lists of terms and not phrases, so their parts read best with commas.
    pub commas: bool,
}

impl Glossary {
    /// For names that are phrases.
    pub const fn of(text: &'static str) -> Self {
        Self {
            text,
            prefix: "",
            commas: false,
        }
    }

    fn meaning(&self, part: &str) -> Option<&'static str> {
        let mut rest = self.text;
        loop {
            let (line, tail) = cut(rest, |byte| byte == b'\n');
            if let Some(meaning) = after_prefix(line, part).and_then(|line| after(line, b':')) {
                return Some(meaning);
            }
            rest = after(tail, b'\n')?;
        }
    }

    fn expand(&self, part: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(meaning) = self.meaning(part) {
            return f.write_str(meaning);
        }
        let (stem, number) = cut(part, |byte| byte.is_ascii_digit());
        let is_numbered = stem.len() > 1
            && !number.is_empty()
            && number.bytes().all(|byte| byte.is_ascii_digit());
        if !is_numbered {
            return write_word(part, f);
        }
        match self.meaning(stem) {
            Some(meaning) => f.write_str(meaning)?,
            None => write_word(stem, f)?,
        }
        write!(f, " {number}")
    }
}

/// Writes what looks like a word in lower case, and leaves an unknown abbreviation as it is.
fn write_word(part: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_word = part.len() > 1
        && part.bytes().all(|byte| !byte.is_ascii_digit())
        && part
            .bytes()
            .any(|byte| matches!(byte, b'A' | b'E' | b'I' | b'O' | b'U' | b'Y'));
    let case = |letter: u8| match is_word {
        true => letter.to_ascii_lowercase(),
        false => letter,
    };
    (part.bytes().map(case)).try_for_each(|letter| f.write_char(letter.into()))
}

/// Whether a part is a little word that needs no comma on either side.
fn joins(part: &str) -> bool {
    matches!(
        part,
        "FROM" | "TO" | "OF" | "BY" | "IN" | "ON" | "FOR" | "AND" | "OR" | "DUE"
    )
}

fn negates(part: &str) -> bool {
    matches!(part, "NO" | "NON" | "NOT")
}

/// Prints what an event or a unit mask counts.
///
/// The events behind presets have a phrase of their own. Other names are expanded part by part,
/// so `PM_LSU_FLUSH` reads "load/store unit, flush": the vendor's manual has the definition.
/// With `{:#}` every name is expanded.
#[derive(Clone, Copy)]
pub struct Description {
    name: &'static str,
    glossary: Glossary,
}

impl<F: Family> EventInfo<F> {
    /// What it counts. Only kernels that ask for a description link the glossary.
    pub fn description(&self) -> Description {
        let (name, glossary) = (self.name(), PlannerOf::<F>::glossary(self.model.identity));
        Description { name, glossary }
    }

    /// What one of its [`masks`](Self::masks) selects.
    pub fn mask_description(&self, mask: &MaskInfo) -> Description {
        Description {
            name: mask.name,
            ..self.description()
        }
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let glossary = &self.glossary;
        if let Some(phrase) = glossary.meaning(self.name).filter(|_| !f.alternate()) {
            return f.write_str(phrase);
        }
        let mut rest = after_prefix(self.name, glossary.prefix).unwrap_or(self.name);
        let mut previous = None;
        while !rest.is_empty() {
            let (part, tail) = cut(rest, |byte| byte == b'_' || INTEL && byte == b'.');
            rest = tail.get(1..).unwrap_or_default();
            if let Some(previous) = previous {
                let is_list =
                    glossary.commas && !(joins(previous) || joins(part) || negates(previous));
                f.write_str(if is_list { ", " } else { " " })?;
            }
            glossary.expand(part, f)?;
            previous = Some(part);
        }
        Ok(())
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Description {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}
