//! Routines on text for aliases, terms and metrics. Those are read seldom and in many places, so unlike
//! the parser's, each of these is a call: a copy of one in every caller would add many kilobytes.

use crate::plan::text;

/// Whether they are equal in any case.
#[inline(always)]
pub fn same(left: &str, right: &str) -> bool {
    after(left, right).is_some_and(str::is_empty)
}

/// The text after `prefix`, which matches in any case.
#[inline(never)]
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(prefix.len())?;
    let lower = |text: &str, at: usize| text.as_bytes().get(at).map(u8::to_ascii_lowercase);
    (0..head.len())
        .all(|at| lower(head, at) == lower(prefix, at))
        .then_some(tail)
}

/// Steps over the first `separator`, and gives the text before it, without spaces around it.
/// Once there is no text left, it gives `None`.
#[inline(never)]
pub fn take<'a>(rest: &mut &'a str, separator: u8) -> Option<&'a str> {
    let (piece, after) = text::cut(Some(*rest).filter(|it| !it.is_empty())?, |byte| {
        byte == separator
    });
    *rest = after.get(1..).unwrap_or_default();
    Some(piece.trim_ascii())
}

/// All that [`take`] gives.
pub fn split(mut text: &str, separator: u8) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || take(&mut text, separator))
}

/// The piece at `index`, or none.
#[inline(never)]
pub fn nth(text: &str, separator: u8, index: usize) -> &str {
    split(text, separator).nth(index).unwrap_or_default()
}

/// Whether `word` is among the words of `list`, in any case.
#[inline(never)]
pub fn has(list: &str, word: &str) -> bool {
    split(list, b' ').any(|own| same(own, word))
}

/// Whether they have the same words, with `_` for `-` and `ratio` for `rate`.
#[inline(never)]
pub fn is_spelt(mut own: &str, mut written: &str) -> bool {
    while let Some(word) = take(&mut own, b'-') {
        let ratio = || after(written, "ratio").filter(|_| word == "rate");
        let Some(rest) = after(written, word).or_else(ratio) else {
            return false;
        };
        written = match rest.as_bytes() {
            [b'-' | b'_', ..] if !own.is_empty() => rest.get(1..).unwrap_or_default(),
            [] => "",
            _ => return false,
        };
    }
    written.is_empty()
}
