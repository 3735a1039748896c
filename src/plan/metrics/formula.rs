//! Reading and working out a formula, such as `(UOPS_ISSUED.ANY - RETIRED) / (4 * cycles)`.
//!
//! Its words have one space between them. Brackets touch their operands, and nest three deep at most.

use super::Ratio;
use crate::plan::text;

/// Stands for the operations that an Arm core says it can issue in a cycle.
pub const SLOTS: &str = "SLOTS";

/// One, in the fixed point of the working. That has two places more than a [`Ratio`], and leaves
/// room to multiply any count by it twice.
const ONE: i128 = 100_000_000;

/// Twelve bits, not all zero, that tell the operands of one model's formulas apart.
pub fn key(operand: &str) -> u16 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    (operand.bytes().fold(0, mix) % 0xfff) as u16 + 1
}

/// The brackets that a word opens, the word itself, and the brackets that it closes.
fn parts(word: &str) -> (usize, &str, usize) {
    let (opened, rest) = text::cut(word, |byte| byte != b'(');
    let (word, closed) = text::cut(rest, |byte| byte == b')');
    (opened.len(), word, closed.len())
}

/// The events in `formula`, with repeats.
pub fn operands(formula: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text::words(formula).map(|word| parts(word).1);
    words.filter(|&word| word > "A" && word != SLOTS)
}

/// What has been worked out within one pair of brackets.
#[derive(Clone, Copy)]
struct Level {
    sum: i128,
    /// The product that is being made, with its sign.
    term: i128,
    divides: bool,
}

impl Level {
    const NEW: Self = Self {
        sum: 0,
        term: ONE,
        divides: false,
    };

    #[inline(never)]
    fn take(&mut self, factor: i128) -> Option<()> {
        let (times, by) = if self.divides {
            (ONE, factor)
        } else {
            (factor, ONE)
        };
        self.term = self.term.checked_mul(times)?.checked_div(by)?;
        Some(())
    }

    fn total(&self) -> i128 {
        self.sum.saturating_add(self.term)
    }
}

/// The value of `formula`, which stops at zero. There is none if a divisor is zero, or an operand has
/// no `count`.
#[inline(always)]
pub fn evaluate(formula: &str, slots: u8, count: impl Fn(&str) -> Option<u64>) -> Option<Ratio> {
    let (mut levels, mut depth) = ([Level::NEW; 4], 0);
    for word in text::words(formula) {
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
                    SLOTS => slots.into(),
                    _ => text::number(word).or_else(|| count(word))?,
                };
                levels.get_mut(depth)?.take(i128::from(value) * ONE)?;
                for _ in 0..closed {
                    let inner = levels.get(depth)?.total();
                    depth = depth.checked_sub(1)?;
                    levels.get_mut(depth)?.take(inner)?;
                }
            }
        }
    }
    let rounded = levels[0].total().saturating_add(50).max(0) / 100;
    Some(Ratio(rounded.try_into().unwrap_or(u64::MAX)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(formula: &str, a: u64, b: u64) -> Option<u64> {
        let count = |name: &str| Some(if name == "Aa" { a } else { b });
        evaluate(formula, 5, count).map(Ratio::millionths)
    }

    #[test]
    fn products_come_before_sums_and_brackets_before_both() {
        assert_eq!(value("1 - Aa / (SLOTS * Bb)", 1, 1), Some(800_000));
        assert_eq!(
            value("Aa / Bb * (1 - (Aa - 1) / (4 * Bb))", 2, 3),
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
    fn the_largest_counts_lose_nothing() {
        assert_eq!(
            value("Aa / (10 * Bb)", u64::MAX, u64::MAX / 2),
            Some(200_000)
        );
        assert_eq!(value("Aa / Bb", u64::MAX, 1), Some(u64::MAX));
    }
}
