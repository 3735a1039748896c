//! The formulas of presets, such as `PM_FPU_1FLOP + 2 * PM_FPU_FMA`.

use anyhow::{Context, Result, ensure};

use super::source::{Source, camel_case};
use super::tsv::{self, Row};

/// What a file of terms must import.
const IMPORTS: [&str; 2] = ["crate::plan::Preset", "crate::plan::planner::{Masks, Term}"];

/// A file that is to hold terms, with the other `imports` that it needs.
pub fn file(path: impl Into<String>, about: &str, imports: &[&str]) -> Source {
    Source::new(path, about, &[imports, &IMPORTS].concat())
}

/// One event of a formula, as written: `NAME` or `NAME:MASK:MASK`.
#[derive(Clone, PartialEq)]
pub struct Term {
    pub preset: String,
    pub weight: i8,
    pub event: String,
}

impl Term {
    /// Its expression and the comment beside that, where `masks` follows `Masks::`.
    pub fn row(&self, row: usize, masks: &str) -> (String, String) {
        let (preset, weight) = (camel_case(&self.preset), self.weight);
        let term = format!("Term::new(Preset::{preset}, {weight}, {row}, Masks::{masks})");
        (term, self.event.clone())
    }
}

/// The weight and the event of each term of `formula`.
pub fn sum(formula: &str) -> Result<Vec<(i8, String)>> {
    let signed = formula.replace(" - ", " + -");
    ensure!(
        signed.split(" + ").count() <= 5,
        "`{formula}` has more than five terms"
    );
    let term = |term: &str| {
        let (sign, term) = term.strip_prefix('-').map_or((1, term), |term| (-1, term));
        let (factor, event) = term.split_once(" * ").unwrap_or(("1", term));
        let factor: i8 = factor.parse().with_context(|| format!("in `{formula}`"))?;
        Ok((sign * factor, event.to_owned()))
    };
    signed.split(" + ").map(term).collect()
}

/// The terms of all of `model`'s rows in a `presets.tsv`.
pub fn terms(presets: &[Row], model: &str) -> Result<Vec<Term>> {
    let mut terms = Vec::new();
    for row in tsv::having(presets, "model", model)? {
        for (weight, event) in sum(row.text("formula")?)? {
            terms.push(Term {
                preset: row.text("preset")?.into(),
                weight,
                event,
            });
        }
    }
    Ok(terms)
}

/// Adds `pub static NAME: [Term; N]`. The events are looked up in `lines`, the same that went
/// to [`super::names::emit`]. `source` must be from [`file()`].
pub fn emit(
    source: &mut Source,
    name: &str,
    terms: &[Term],
    lines: &[impl AsRef<str>],
) -> Result<()> {
    let mut rows = Vec::new();
    for term in terms {
        let event = &term.event;
        let (row, masks) =
            resolve(event, lines).with_context(|| format!("`{event}` is unknown"))?;
        rows.push(term.row(row, &masks));
    }
    source.rows(name, "Term", &rows);
    Ok(())
}

/// The event's row, and the variant of `Masks`. A mask that has a row for each of two ranges of
/// revisions gets both bits.
fn resolve(event: &str, lines: &[impl AsRef<str>]) -> Option<(usize, String)> {
    let mut written = event.split(':');
    let name = written.next();
    let row = lines
        .iter()
        .position(|line| line.as_ref().split(':').next() == name)?;
    let mut named = 0u32;
    for mask in written {
        if mask.starts_with("0x") {
            return Some((row, format!("Numeric({mask})")));
        }
        let places = lines[row].as_ref().split(':').skip(1).enumerate();
        let bits = places
            .filter(|&(_, known)| known == mask)
            .map(|(place, _)| 1 << place);
        named |= bits.reduce(|all, bit| all | bit)?;
    }
    Some((row, format!("Named({named:#x})")))
}
