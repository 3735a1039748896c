//! A packed list of names, with a hash index.

mod hash;

use crate::plan::{parser, text};

/// Names by row number, and rows by name. `cargo xtask tables` writes the three parts.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    /// A line per row: the name, then `:MASK` for each of at most 32 unit masks.
    pub text: &'static str,
    /// Where each row's line starts.
    pub starts: &'static [u16],
    /// An open-addressed table of row numbers plus one. A zero ends the search.
    pub slots: &'static [u16],
}

impl Names {
    pub const EMPTY: Self = Self {
        text: "",
        starts: &[],
        slots: &[],
    };

    pub fn rows(&self) -> usize {
        self.starts.len()
    }

    /// Where a row's line starts in the text.
    pub fn start(&self, row: usize) -> u16 {
        self.starts.get(row).copied().unwrap_or(u16::MAX)
    }

    pub fn line(&self, row: usize) -> NameLine {
        NameLine::at(self.text, self.start(row))
    }

    /// The row that has `name`, in any case. `name` holds no colon or line break.
    pub fn find(&self, name: &str) -> Option<usize> {
        let mut bucket = hash::first_slot(name, self.slots.len());
        loop {
            let row = usize::from(*self.slots.get(bucket)?).checked_sub(1)?;
            if after_name(self.line(row).0, name).is_some() {
                return Some(row);
            }
            bucket = bucket.wrapping_add(1) & self.slots.len().wrapping_sub(1);
        }
    }
}

/// One row of [`Names`]: the text from the start of its line on.
#[derive(Clone, Copy)]
pub struct NameLine(&'static str);

impl NameLine {
    pub fn at(text: &'static str, start: u16) -> Self {
        Self(text.get(start.into()..).unwrap_or_default())
    }

    pub fn name(self) -> &'static str {
        text::cut(self.0, ends_name).0
    }

    /// Whether this is its name, in any case. It reads no further than the first difference.
    #[inline]
    pub fn is(self, name: &str) -> bool {
        after_name(self.0, name).is_some()
    }

    /// The places of the unit masks called `mask`, in any case. A name can stand twice in a line,
    /// for different revisions. `event` is the line's own name, which need not be read again.
    #[inline]
    pub fn find_mask(self, event: &str, mask: &str) -> impl Iterator<Item = usize> {
        let (mut rest, mut places) = (
            self.0.get(event.len()..).unwrap_or_default(),
            0..u32::BITS as usize,
        );
        core::iter::from_fn(move || {
            loop {
                let (entry, place) = (text::after(rest, b':')?, places.next()?);
                if let Some(after) = after_name(entry, mask) {
                    rest = after;
                    return Some(place);
                }
                rest = text::cut(entry, ends_name).1;
            }
        })
    }

    /// The names of the unit masks. Their places here number them.
    pub fn masks(self) -> impl Iterator<Item = &'static str> + Clone {
        let mut rest = text::cut(self.0, ends_name).1;
        core::iter::from_fn(move || {
            let mask;
            (mask, rest) = text::cut(text::after(rest, b':')?, ends_name);
            Some(mask)
        })
    }
}

/// What follows `name` in `text`, if that is the whole of its first name, in any case.
#[inline]
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (own, rest) = text.split_at_checked(name.len())?;
    (ends_name(*rest.as_bytes().first()?) && own.eq_ignore_ascii_case(name)).then_some(rest)
}

/// What follows the mask `name` in `written`, if that starts with it and an attribute ends there.
/// A dot in the name matches `.`, `:` or `_`.
pub fn after_dotted<'a>(written: &'a str, name: &str) -> Option<&'a str> {
    let mut rest = written.as_bytes().trim_ascii_start();
    for own in name.bytes() {
        rest = match (own, rest) {
            (b'.', _) => match rest.trim_ascii_start() {
                [b'.' | b':' | b'_', tail @ ..] => tail.trim_ascii_start(),
                _ => return None,
            },
            (_, [first, tail @ ..]) if first.eq_ignore_ascii_case(&own) => tail,
            _ => return None,
        };
    }
    let rest = rest.trim_ascii_start();
    let ends = rest.first().is_none_or(|&byte| parser::is_separator(byte));
    (written.get(written.len().wrapping_sub(rest.len())..)).filter(|_| ends)
}

fn ends_name(byte: u8) -> bool {
    matches!(byte, b':' | b'\n')
}
