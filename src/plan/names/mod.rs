//! A packed list of names, with a hash index.

mod hash;

use crate::plan::text;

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
    #[inline]
    pub fn start(&self, row: usize) -> u16 {
        self.starts.get(row).copied().unwrap_or(u16::MAX)
    }

    #[inline]
    pub fn line(&self, row: usize) -> NameLine {
        NameLine::at(self.text, self.start(row))
    }

    /// The row that has `name`, in any case. `name` holds no colon or line break.
    #[inline]
    pub fn find(&self, name: &str) -> Option<usize> {
        let mut bucket = hash::first_slot(name, self.slots.len());
        loop {
            let row = usize::from(*self.slots.get(bucket)?).checked_sub(1)?;
            if self.line(row).starts_with(name) {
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
    #[inline]
    pub fn at(text: &'static str, start: u16) -> Self {
        Self(text.get(start.into()..).unwrap_or_default())
    }

    pub fn name(self) -> &'static str {
        text::cut(self.0, ends_name).0
    }

    #[inline]
    fn starts_with(self, name: &str) -> bool {
        let Some((own, [end, ..])) = self.0.as_bytes().split_at_checked(name.len()) else {
            return false;
        };
        ends_name(*end) && own.eq_ignore_ascii_case(name.as_bytes())
    }

    /// The names of the unit masks. Their places here number them.
    #[inline]
    pub fn masks(self) -> impl Iterator<Item = &'static str> + Clone {
        let mut rest = text::cut(self.0, ends_name).1;
        core::iter::from_fn(move || {
            let mask;
            (mask, rest) = text::cut(text::after(rest, b':')?, ends_name);
            Some(mask)
        })
    }
}

fn ends_name(byte: u8) -> bool {
    matches!(byte, b':' | b'\n')
}
