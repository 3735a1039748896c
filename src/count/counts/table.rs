//! Counts as a table for people.

use core::fmt::{self, Display, Formatter, Write};

use super::{Count, Quality, scale};
use crate::plan::Request;
use crate::plan::remarks::{Remark, Remarks};
use crate::plan::text::Spell;

/// Fits the largest 64-bit count below 10^16, with its commas.
pub(crate) const NUMBER_WIDTH: usize = 21;
const LABEL_WIDTH: usize = 24;

pub(crate) const WRAPPED: &str =
    "  (at least: the counter may have wrapped; call `tick` or `overflow` in time)";

pub(crate) const PARTLY: &str = "  (at least: part of the run was not counted)";

/// Ratios worth a remark: the event, what it is divided by, the factor, and the words.
const RATIOS: [(&str, &str, u64, &str); 10] = [
    ("instructions", "cycles", 1, " instructions per cycle"),
    ("branch-misses", "branches", 100, "% of all branches"),
    (
        "cache-misses",
        "cache-references",
        100,
        "% of all cache references",
    ),
    ("stalled-cycles", "cycles", 100, "% of all cycles"),
    ("stalled-cycles-frontend", "cycles", 100, "% of all cycles"),
    ("L1-dcache-load-misses", "L1-dcache-loads", 100, OF_LOADS),
    ("L1-icache-load-misses", "L1-icache-loads", 100, OF_LOADS),
    ("LLC-load-misses", "LLC-loads", 100, OF_LOADS),
    ("dTLB-load-misses", "dTLB-loads", 100, OF_LOADS),
    ("iTLB-load-misses", "iTLB-loads", 100, OF_LOADS),
];
const OF_LOADS: &str = "% of its loads";

impl Count {
    /// What to print after a count that is only a lower bound.
    pub(crate) fn shortfall(&self) -> &'static str {
        match self.quality {
            Quality::Partial if self.wrapped => WRAPPED,
            Quality::Partial => PARTLY,
            _ => "",
        }
    }

    /// There is nothing to remark on a count that was not taken.
    pub(crate) fn remark(&self, remarks: Remarks) -> Remark {
        match self.quality {
            Quality::NotCounted => Remark::default(),
            _ => remarks.on(&self.label),
        }
    }
}

/// One line for the ticks, with their shortfall, and one for each count, with no newline after the last.
#[inline(always)]
pub(crate) fn table(
    f: &mut Formatter<'_>,
    ticks: Option<(u64, &str)>,
    remarks: Remarks,
    counts: impl Fn(usize) -> Option<Count>,
) -> fmt::Result {
    let mut separator = "";
    if let Some((ticks, shortfall)) = ticks {
        write!(f, "{:>NUMBER_WIDTH$}  ticks", Grouped(ticks))?;
        f.write_str(shortfall)?;
        separator = "\n";
    }
    for event in 0..Request::MAX_EVENTS {
        let Some(count) = &counts(event) else { break };
        f.write_str(separator)?;
        separator = "\n";
        let remark = count.remark(remarks);
        row(f, count, ratio(count, &counts), remark)?;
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
        return count.label.spell(f);
    }
    // A nested `write!` would take more stack.
    count.label.spell(f)?;
    (0..count.label.padding(LABEL_WIDTH)).try_for_each(|_| f.write_char(' '))?;
    if let Some((ratio, words)) = ratio {
        write!(f, "  # {ratio}{words}")?;
    }
    match count.quality {
        Quality::Scaled { running, elapsed } => {
            let share = Decimal::<2>(scale(10_000, running, elapsed).unwrap_or(0));
            write!(
                f,
                "  (scaled from {} in {share}% of the time)",
                Grouped(count.raw)
            )
        }
        _ => f.write_str(count.shortfall()),
    }
}

/// It stays a call, to keep its frame from under those that print.
#[inline(never)]
fn ratio(
    count: &Count,
    counts: &impl Fn(usize) -> Option<Count>,
) -> Option<(Hundredths, &'static str)> {
    let &(_, base, factor, words) = RATIOS.iter().find(|ratio| count.label.is_named(ratio.0))?;
    // The first with the same modifiers, or else the first.
    let mut divisor = None;
    for event in 0..Request::MAX_EVENTS {
        let Some(other) = &counts(event) else { break };
        if !other.label.is_named(base) {
            continue;
        }
        let is_alike = other.label.modifiers() == count.label.modifiers();
        if divisor.is_none() || is_alike {
            divisor = Some(other.value());
        }
        if is_alike {
            break;
        }
    }
    let ratio = scale(count.value()?, factor.saturating_mul(100), divisor??)?;
    Some((Decimal(ratio), words))
}

/// A number in units of its last decimal place, right-aligned to the formatter's width.
pub(crate) struct Decimal<const PLACES: u32>(pub u64);

type Hundredths = Decimal<2>;

impl<const PLACES: u32> Display for Decimal<PLACES> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let highest = self.0.checked_ilog10().unwrap_or(0).max(PLACES);
        pad(highest + 2, f)?;
        write_digits(self.0, highest, f, |place| (place == PLACES).then_some('.'))
    }
}

/// A number with commas between its thousands, right-aligned to the formatter's width.
pub(crate) struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let highest = self.0.checked_ilog10().unwrap_or(0);
        pad(highest + 1 + highest / 3, f)?;
        let comma = |place| (place != 0 && place % 3 == 0).then_some(',');
        write_digits(self.0, highest, f, comma)
    }
}

fn pad(length: u32, f: &mut Formatter<'_>) -> fmt::Result {
    (length as usize..f.width().unwrap_or(0)).try_for_each(|_| f.write_char(' '))
}

/// A nested `write!` would take several hundred bytes of stack.
fn write_digits(
    value: u64,
    highest_place: u32,
    f: &mut Formatter<'_>,
    mark_after: impl Fn(u32) -> Option<char>,
) -> fmt::Result {
    for place in (0..=highest_place).rev() {
        f.write_char(last_digit((0..place).fold(value, |rest, _| rest / 10)))?;
        mark_after(place).map_or(Ok(()), |mark| f.write_char(mark))?;
    }
    Ok(())
}

fn last_digit(value: u64) -> char {
    char::from(b'0' + (value % 10) as u8)
}
