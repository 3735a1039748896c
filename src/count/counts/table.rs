//! Counts as a table for people.

use core::fmt::{self, Display, Formatter, Write};

use super::{Count, Quality, scale};
use crate::plan::remarks::{Remark, Remarks};
use crate::plan::text::Spell;

/// Fits the largest 64-bit count below 10^16, with its commas.
const NUMBER_WIDTH: usize = 21;
const LABEL_WIDTH: usize = 24;

pub(crate) const WRAPPED: &str =
    "  (at least: the counter may have wrapped; call `tick` or `overflow` in time)";

/// Ratios worth a remark: the event, what it is divided by, the factor, and the words.
const RATIOS: [(&str, &str, u64, &str); 4] = [
    ("instructions", "cycles", 1, " instructions per cycle"),
    ("branch-misses", "branches", 100, "% of all branches"),
    (
        "cache-misses",
        "cache-references",
        100,
        "% of all cache references",
    ),
    ("stalled-cycles", "cycles", 100, "% of all cycles"),
];

impl Count {
    /// There is nothing to remark on a count that was not taken.
    pub(super) fn remark(&self, remarks: Remarks) -> Remark {
        match self.quality {
            Quality::NotCounted => Remark::default(),
            _ => remarks.on(&self.label),
        }
    }
}

/// One line for each count, with no newline after the last.
pub(crate) fn table(
    f: &mut Formatter<'_>,
    ticks: Option<u64>,
    remarks: Remarks,
    counts: impl Iterator<Item = Count> + Clone,
) -> fmt::Result {
    let mut separator = "";
    if let Some(ticks) = ticks {
        write!(f, "{:>NUMBER_WIDTH$}  ticks", Grouped(ticks))?;
        separator = "\n";
    }
    for count in counts.clone() {
        f.write_str(separator)?;
        separator = "\n";
        let remark = count.remark(remarks);
        row(f, &count, ratio(&count, counts.clone()), remark)?;
        remark.spell(f)?;
    }
    Ok(())
}

fn row(
    f: &mut Formatter<'_>,
    count: &Count,
    ratio: Option<(Hundredths, &str)>,
    remark: Remark,
) -> fmt::Result {
    match count.value() {
        Some(value) => write!(f, "{:>NUMBER_WIDTH$}  ", Grouped(value))?,
        None => write!(f, "{:>NUMBER_WIDTH$}  ", "<not counted>")?,
    }
    if ratio.is_none()
        && remark == Remark::default()
        && matches!(count.quality, Quality::Exact | Quality::NotCounted)
    {
        return count.label.fmt(f);
    }
    write!(f, "{:LABEL_WIDTH$}", count.label)?;
    if let Some((ratio, words)) = ratio {
        write!(f, "  # {ratio}{words}")?;
    }
    match count.quality {
        Quality::Scaled { running, elapsed } => {
            let share = Hundredths(scale(10_000, running, elapsed).unwrap_or(0));
            write!(
                f,
                "  (scaled from {} in {share}% of the time)",
                Grouped(count.raw)
            )
        }
        Quality::Partial if count.wrapped => f.write_str(WRAPPED),
        Quality::Partial => f.write_str("  (at least: part of the run was not counted)"),
        Quality::Exact | Quality::NotCounted => Ok(()),
    }
}

fn ratio(
    count: &Count,
    mut all: impl Iterator<Item = Count>,
) -> Option<(Hundredths, &'static str)> {
    let &(_, base, factor, words) = RATIOS.iter().find(|ratio| count.label.is(ratio.0))?;
    let base = all.find(|other| other.label.is(base))?;
    let ratio = scale(count.value()?, factor.saturating_mul(100), base.value()?)?;
    Some((Hundredths(ratio), words))
}

struct Hundredths(u64);

impl Display for Hundredths {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_digits(self.0 / 100, None, f)?;
        let [tenths, hundredths] = [self.0 / 10, self.0].map(last_digit);
        ['.', tenths, hundredths]
            .into_iter()
            .try_for_each(|it| f.write_char(it))
    }
}

/// A number with commas between its thousands, right-aligned to the formatter's width.
pub(crate) struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let highest = self.0.checked_ilog10().unwrap_or(0);
        for _ in (highest + 1 + highest / 3) as usize..f.width().unwrap_or(0) {
            f.write_char(' ')?;
        }
        write_digits(self.0, Some(','), f)
    }
}

/// A nested `write!` would take several hundred bytes of stack.
fn write_digits(value: u64, thousands: Option<char>, f: &mut Formatter<'_>) -> fmt::Result {
    for place in (0..=value.checked_ilog10().unwrap_or(0)).rev() {
        f.write_char(last_digit((0..place).fold(value, |rest, _| rest / 10)))?;
        if let Some(separator) = thousands.filter(|_| place != 0 && place % 3 == 0) {
            f.write_char(separator)?;
        }
    }
    Ok(())
}

fn last_digit(value: u64) -> char {
    char::from(b'0' + (value % 10) as u8)
}
