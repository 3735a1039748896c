//! Reading and working out a formula, such as `(UOPS_ISSUED.ANY - RETIRED) / (4 * cycles)`.
//!
//! Its words have one space between them. Brackets touch their operands, and nest two deep at most.

use super::Ratio;
use crate::plan::{text, words};

/// Stands for the operations that an Arm core says it can issue in a cycle.
pub const SLOTS: &str = "SLOTS";

/// One, in the fixed point of the working, which has two places more than a [`Ratio`]. Counts are not
/// scaled to it, since each is in the end divided by another.
const ONE: i64 = 100_000_000;

/// Twelve bits, not all zero, that tell the operands of one model's formulas apart.
#[inline(never)]
pub fn key(operand: &str) -> u16 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    (operand.bytes().fold(0, mix) % 0xfff) as u16 + 1
}

/// The brackets that a word opens, the word itself, and the brackets that it closes.
#[inline(never)]
fn parts(word: &str) -> (usize, &str, usize) {
    let (opened, rest) = text::cut(word, |byte| byte != b'(');
    let (word, closed) = text::cut(rest, |byte| byte == b')');
    (opened.len(), word, closed.len())
}

/// The events in `formula`, with repeats.
pub fn operands(mut formula: &str) -> impl Iterator<Item = &str> + Clone {
    #[inline(never)]
    fn next<'a>(rest: &mut &'a str) -> Option<&'a str> {
        let mut words = core::iter::from_fn(|| Some(parts(words::take(rest, b' ')?).1));
        words.find(|&word| is_name(word) && word != SLOTS)
    }

    core::iter::from_fn(move || next(&mut formula))
}

fn is_name(word: &str) -> bool {
    word.as_bytes().first().is_some_and(u8::is_ascii_alphabetic)
}

/// What has been worked out within one pair of brackets.
#[derive(Clone, Copy)]
struct Level {
    sum: i64,
    /// The product that is being made, with its sign.
    term: i64,
    divides: bool,
}

impl Level {
    const NEW: Self = Self {
        sum: 0,
        term: ONE,
        divides: false,
    };

    #[inline(always)]
    fn take(&mut self, factor: i64) -> Option<()> {
        let (times, by) = if self.divides {
            (ONE, factor)
        } else {
            (factor, ONE)
        };
        let exact = (i128::from(self.term) * i128::from(times)).checked_div(by.into())?;
        self.term = exact.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Some(())
    }

    fn total(&self) -> i64 {
        self.sum.saturating_add(self.term)
    }
}

/// The value of `formula`, which stops at zero. There is none if a divisor is zero, or an operand has
/// no `count`.
#[inline(always)]
pub fn evaluate(formula: &str, slots: u8, count: impl Fn(&str) -> Option<i64>) -> Option<Ratio> {
    let (mut levels, mut depth) = ([Level::NEW; 3], 0);
    for word in words::split(formula, b' ') {
        let level: &mut Level = levels.get_mut(depth)?;
        match word {
            "*" | "/" => level.divides = word == "/",
            "+" | "-" => {
                level.sum = level.total();
                (level.term, level.divides) = (if word == "+" { ONE } else { -ONE }, false);
            }
            _ => {
                let (opened, word, closed) = parts(word);
                for _ in 0..opened {
                    depth += 1;
                    *levels.get_mut(depth)? = Level::NEW;
                }
                let value = match word {
                    SLOTS => i64::from(slots) * ONE,
                    _ if !is_name(word) => i64::from(text::byte(word)?) * ONE,
                    _ => count(word)?,
                };
                levels.get_mut(depth)?.take(value)?;
                for _ in 0..closed {
                    let inner = levels.get(depth)?.total();
                    depth = depth.checked_sub(1)?;
                    levels.get_mut(depth)?.take(inner)?;
                }
            }
        }
    }
    let rounded = levels[0].total().saturating_add(50).max(0) / 100;
    Some(Ratio(rounded.cast_unsigned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(formula: &str, a: i64, b: i64) -> Option<u64> {
        let count = |name: &str| Some(if name == "Aa" { a } else { b });
        evaluate(formula, 5, count).map(Ratio::millionths)
    }

    #[test]
    fn products_come_before_sums_and_brackets_before_both() {
        assert_eq!(value("1 - Aa / (SLOTS * Bb)", 1, 1), Some(800_000));
        assert_eq!(
            value("Aa / Bb * (1 - (Bb - Aa) / (4 * Bb))", 2, 3),
            Some(611_111)
        );
        assert_eq!(
            value("(Aa - Bb + 2 * Bb) / Bb - 3 * Aa / Bb", 1, 4),
            Some(500_000)
        );
    }

    #[test]
    fn it_stops_at_zero_and_has_no_value_for_a_zero_divisor() {
        assert_eq!(value("(Aa - Bb) / Bb", 1, 2), Some(0));
        assert_eq!(value("Aa / Bb", 1, 0), None);
    }

    #[test]
    fn large_counts_lose_nothing() {
        assert_eq!(value("Aa / (10 * Bb)", 1 << 57, 1 << 56), Some(200_000));
        assert_eq!(value("Aa / Bb", 1 << 35, 1), Some((1 << 35) * 1_000_000));
    }
}
