//! Reading all of a register's value, and no more.

use barepmu::ControlRegister;

use super::entry::Line;
use super::number::Number;
use super::words::Link;
use crate::output::quote;
use crate::refusal::Refusal;

impl Line<'_> {
    /// The register with the value at `at`, which may be in two halves, and the word after it.
    pub fn value(
        self,
        register: ControlRegister,
        at: usize,
    ) -> Result<(ControlRegister, Number, usize), Refusal> {
        let words = self.words;
        let unfit = |end| unfit(register, &words.span(at, end));
        let high = words.number(at).ok_or_else(|| unfit(at + 1))?;
        let is_split = matches!(words.gap(at + 1), ":" | "`" | "'") && !self.starts_entry(at + 1);
        let low = words.number(at + 1).filter(|_| is_split);
        let (number, end) = match low.and_then(|low| high.above(low)) {
            Some(whole) => (whole, at + 2),
            None => (high, at + 1),
        };
        let register = with_value(register, number.value).ok_or_else(|| unfit(end))?;
        Ok((register, number, end))
    }

    /// Refuses a value if what follows it, from `end` on, could be more of it.
    pub fn check_whole(
        self,
        register: ControlRegister,
        number: Number,
        at: usize,
        end: usize,
    ) -> Result<(), Refusal> {
        let words = self.words;
        let (gap, name) = (words.gap(end), register.name);
        if gap.starts_with("..") || gap.starts_with('…') {
            let text = quote(&words.span(at, end));
            return Err(Refusal::invalid(format!(
                "{name} is cut short after {text}"
            )));
        }
        let goes_on = match words.number(end) {
            None => {
                let half = words.is(end, &["hi", "high", "lo", "low", "edx", "eax"]);
                half && number.digits <= 8
                    || words.is(end, &["to"]) && words.number(end + 1).is_some()
            }
            Some(_) if self.starts_entry(end) || self.past_gloss(register, end) > end => false,
            Some(next) if next.is_wordlike() && words.link(end + 1) == Link::Equals => false,
            Some(next)
                if number.has_prefix && is_decimal_of(number, next, gap, words.text(end)) =>
            {
                false
            }
            Some(next) => {
                next.has_prefix
                    || next.is_padded()
                    || number.digits + next.digits == 16
                    || next.digits >= 6 && !next.is_wordlike()
                    || next.digits == number.digits && (!number.has_prefix || next.digits >= 4)
                    || !gap.contains(char::is_whitespace)
                    || gap.contains(['<', '>', '+', '&', '|']) && !next.is_wordlike()
            }
        };
        if goes_on {
            let text = quote(&words.span(at, end + 1));
            let message = format!("{name} has more than one number for a value: {text}");
            let help = "write one number, or its halves as HIGH:LOW with 8 digits each";
            return Err(Refusal::invalid(message).help(help.to_owned()));
        }
        Ok(())
    }
}

/// gdb prints each register a second time, in decimal, and some of them with a sign.
fn is_decimal_of(number: Number, next: Number, gap: &str, text: &str) -> bool {
    let value = number.value;
    let is_same = |decimal: u64| match gap.ends_with('-') {
        true => [value as i64, i64::from(value as i32)].contains(&(decimal as i64).wrapping_neg()),
        false => decimal == value,
    };
    !next.is_padded() && text.parse().is_ok_and(is_same)
}

/// `None` if the register is too narrow for the value.
pub fn with_value(mut register: ControlRegister, value: u64) -> Option<ControlRegister> {
    register.value = value & u64::MAX >> (64 - register.width);
    // A 64-bit MIPS extends the sign of a 32-bit register.
    (register.value == value || i32::try_from(value as i64).is_ok()).then_some(register)
}

pub fn unfit(register: ControlRegister, text: &str) -> Refusal {
    let (name, width, text) = (register.name, register.width, quote(text));
    Refusal::invalid(format!(
        "{name} takes a hexadecimal number of {width} bits, not {text}"
    ))
}
