//! Cutting text at ASCII separators. `str`'s own searchers keep paths to the panic handler.
//!
//! The routines that the parser uses for every event are inlined in it, for speed.

use core::fmt::{self, Write};

/// The text of a generated table. Call it in a constant, so that the build does the checking.
pub const fn of(table: &[u8]) -> &str {
    match str::from_utf8(table) {
        Ok(text) => text,
        Err(_) => panic!("a table is not UTF-8"),
    }
}

/// The text before the first separator, and the rest, which starts with that separator.
#[inline]
pub fn cut(text: &str, is_separator: impl Fn(u8) -> bool) -> (&str, &str) {
    let at = text.bytes().position(is_separator);
    let parts = at.and_then(|at| text.split_at_checked(at));
    parts.unwrap_or((text, ""))
}

/// The text after its first byte, if that is `byte`.
#[inline]
pub fn after(text: &str, byte: u8) -> Option<&str> {
    text.get(1..)
        .filter(|_| text.as_bytes().first() == Some(&byte))
}

/// The text after `prefix`, which matches in any case.
#[inline]
pub fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(tail)
}

/// The pieces of a text that is empty or starts with a separator: `:a:b` has `a` and `b`.
pub fn pieces(
    mut text: &str,
    is_separator: impl Fn(u8) -> bool + Copy,
) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let piece;
        (piece, text) = cut(text.get(1..)?, is_separator);
        Some(piece)
    })
}

/// The name at `index` in a list in which each follows a space. One such string needs no
/// relocation, as a table of names would.
#[inline]
pub fn nth_name(names: &str, index: usize) -> Option<&str> {
    pieces(names, |byte| byte == b' ').nth(index)
}

/// One to sixteen hexadecimal digits.
pub fn hex(digits: &str) -> Option<u64> {
    if !(1..=16).contains(&digits.len()) {
        return None;
    }
    digits.bytes().try_fold(0, |value: u64, digit| {
        Some(value << 4 | u64::from(char::from(digit).to_digit(16)?))
    })
}

/// A number in decimal or after `0x`.
#[inline(never)]
pub fn number(text: &str) -> Option<u64> {
    if let Some(digits) = after_prefix(text, "0x") {
        return hex(digits);
    }
    let value = text.bytes().try_fold(0u64, |value, digit| {
        let digit = char::from(digit).to_digit(10)?;
        value.checked_mul(10)?.checked_add(digit.into())
    });
    value.filter(|_| !text.is_empty())
}

/// A [`number`] of at most 255.
pub fn byte(text: &str) -> Option<u8> {
    number(text)?.try_into().ok()
}

/// Text that can be written out without `core::fmt`'s machinery, which is deep in stack.
pub trait Spell {
    fn spell(&self, out: &mut impl Write) -> fmt::Result;
}

impl Spell for str {
    fn spell(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str(self)
    }
}

impl Spell for [&str] {
    fn spell(&self, out: &mut impl Write) -> fmt::Result {
        self.iter().try_for_each(|piece| out.write_str(piece))
    }
}

/// Measures what is written to it.
pub struct Length(pub usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_add(text.len());
        Ok(())
    }
}

pub fn length(text: &impl Spell) -> usize {
    let mut length = Length(0);
    // Measuring cannot fail.
    let _ = text.spell(&mut length);
    length.0
}

/// Writes `value` in hexadecimal, without a prefix or leading zeros.
pub fn write_hex(value: u64, out: &mut impl Write) -> fmt::Result {
    let highest = value.checked_ilog2().unwrap_or(0) / 4;
    (0..=highest).rev().try_for_each(|place| {
        let nibble = value.unbounded_shr(place.wrapping_mul(4)) as u32 & 0xf;
        out.write_char(char::from_digit(nibble, 16).ok_or(fmt::Error)?)
    })
}

pub fn write_decimal(value: u8, out: &mut impl Write) -> fmt::Result {
    let [hundreds, tens, ones] = [value / 100, value / 10 % 10, value % 10].map(u64::from);
    write_hex(hundreds << 8 | tens << 4 | ones, out)
}
