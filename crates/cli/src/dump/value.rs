//! Reading all of a register's value, and no more.

use barepmu::ControlRegister;

use super::entry::Line;
use super::number::Number;
use super::words::Link;
use crate::output::quote;
use crate::refusal::Refusal;

const HALVES: &str = "write one number, or its halves as HIGH:LOW with 8 digits each";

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
        if end == at + 1 && high.digits <= 8 && self.lacks_low_half(at) {
            let (name, text) = (register.name, quote(&words.span(at, at + 2)));
            let message = format!("{name} is cut short or damaged in its lower half: {text}");
            return Err(Refusal::invalid(message).help(HALVES.to_owned()));
        }
        let register = with_value(register, number.value).ok_or_else(|| unfit(end))?;
        Ok((register, number, end))
    }

    /// Whether the number at `at` is an upper half, and what follows it is no number.
    fn lacks_low_half(self, at: usize) -> bool {
        let (words, next) = (self.words, at + 1);
        if words.number(next).is_some() || self.starts_entry(next) {
            return false;
        }
        let (gap, text) = (words.gap(next), words.text(next));
        let is_joined = !gap.trim_end().contains(char::is_whitespace)
            && (text.is_empty() || !gap.ends_with(char::is_whitespace));
        let is_quoted =
            || text.is_empty() && (0..next).any(|it| words.gap(it).contains(['`', '\'']));
        let digits = text.bytes().take(8).filter(u8::is_ascii_hexdigit).count();
        let resembles_half = text.starts_with("0x")
            || text.len() >= 8
                && digits >= 6
                && text.contains(|it: char| it.is_ascii_digit())
                && !text.contains(['-', '.']);
        words.text(at).ends_with('_')
            || is_joined && (gap.starts_with(':') || gap.starts_with(['`', '\'']) && !is_quoted())
            || resembles_half && matches!(gap.trim(), "" | ":")
    }

    /// Whether an operator joins the word at `end` to the value at `at`, as in `0x80|PMAE`.
    fn is_operand(self, at: usize, end: usize) -> bool {
        let words = self.words;
        let gap = words.gap(end);
        if self.starts_entry(end) || matches!(words.link(end + 1), Link::Equals | Link::Colon) {
            return false;
        }
        match gap.trim_matches(|it: char| it.is_whitespace() || "()~".contains(it)) {
            // Bars also rule tables, in which one comes before the value too.
            "|" => !words.gap(at).contains('|'),
            operator => matches!(operator, "+" | "&" | "^" | "<<" | ">>"),
        }
    }

    /// Refuses a value if what follows it, from `end` on, is likely to be more of it. Gives a
    /// reason for doubt if it only may be.
    pub fn check_whole(
        self,
        register: ControlRegister,
        number: Number,
        at: usize,
        end: usize,
    ) -> Result<Option<&'static str>, Refusal> {
        let words = self.words;
        let (gap, name) = (words.gap(end), register.name);
        if gap.starts_with("..") || gap.starts_with('…') {
            let text = quote(&words.span(at, end));
            return Err(Refusal::invalid(format!(
                "{name} is cut short after {text}"
            )));
        }
        if self.is_operand(at, end) && words.number(end).is_none_or(Number::is_wordlike) {
            let text = quote(&words.span(at, end + 1));
            let message = format!("{name} has an expression for a value: {text}");
            return Err(Refusal::invalid(message).help("write one number".to_owned()));
        }
        let mut doubt = None;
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
                let is_word = next.is_wordlike() && end + 1 < words.count();
                doubt = (gap.trim().is_empty() && !is_word)
                    .then_some("is followed by a number that may be more of it");
                next.has_prefix
                    || gap.trim().is_empty() && next.letters > 0 && next.letters < next.digits
                    || self.is_operand(at, end)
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
            return Err(Refusal::invalid(message).help(HALVES.to_owned()));
        }
        Ok(doubt)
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
