//! A line cut into words, with the punctuation between them.

use std::borrow::Cow;

use anstream::adapter::strip_str;

use super::number::Number;

/// A line as a terminal showed it: without colour codes, and without what was rubbed out.
pub fn as_shown(line: &str) -> Cow<'_, str> {
    if !line.as_bytes().iter().any(u8::is_ascii_control) {
        return line.into();
    }
    let mut shown = String::new();
    for typed in line.split('\u{8}') {
        shown.pop();
        shown.extend(strip_str(typed));
    }
    shown.into()
}

/// What the punctuation between two words makes of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Equals,
    Colon,
    /// They only stand side by side, as in a table or a sentence.
    Beside,
    /// Anything else, such as `|=` or a minus sign.
    Operator,
}

struct Word<'a> {
    gap: &'a str,
    text: &'a str,
    number: Option<Number>,
}

/// Words are found by their index. Past the last one they are empty.
pub struct Words<'a> {
    /// The last has no text, and the punctuation that ends the line.
    words: Vec<Word<'a>>,
}

#[cfg(test)]
thread_local! {
    /// The bytes of all the words and gaps that have been looked at, as a measure of work.
    pub static LOOKED_AT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl<'a> Words<'a> {
    pub fn new(mut line: &'a str) -> Self {
        let mut words = Vec::new();
        loop {
            let (gap, rest) = line.split_at(line.find(is_in_word).unwrap_or(line.len()));
            let (text, rest) = rest.split_at(word_length(rest));
            let number = Number::parse(text);
            words.push(Word { gap, text, number });
            if text.is_empty() {
                return Self { words };
            }
            line = rest;
        }
    }

    fn get(&self, at: usize) -> &Word<'a> {
        let word = self.words.get(at).unwrap_or(&Word {
            gap: "",
            text: "",
            number: None,
        });
        #[cfg(test)]
        LOOKED_AT.set(LOOKED_AT.get() + 1 + word.gap.len() + word.text.len());
        word
    }

    pub fn count(&self) -> usize {
        self.words.len() - 1
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.get(at).text
    }

    pub fn is(&self, at: usize, any_of: &[&str]) -> bool {
        let text = self.text(at);
        any_of.iter().any(|it| it.eq_ignore_ascii_case(text))
    }

    pub fn number(&self, at: usize) -> Option<Number> {
        self.get(at).number
    }

    /// What lies between a word and the one before it.
    pub fn gap(&self, at: usize) -> &'a str {
        self.get(at).gap
    }

    /// How a word is joined to the one before it, whatever quotes and brackets they are in.
    pub fn link(&self, at: usize) -> Link {
        let is_dress = |it: char| it.is_whitespace() || "\"'`*()[]{}‘’“”".contains(it);
        match self.gap(at).trim_matches(is_dress) {
            "=" | "==" | ":=" | "=>" | "->" | "<-" | "→" => Link::Equals,
            ":" => Link::Colon,
            "" | "," | ";" | "|" => Link::Beside,
            _ => Link::Operator,
        }
    }

    pub fn is_bracketed(&self, at: usize) -> bool {
        self.gap(at).trim_end().ends_with(['[', '(', '<'])
    }

    /// The words from `start` to before `end`, as they were written.
    pub fn span(&self, start: usize, end: usize) -> String {
        let rest = (start + 1..end.min(self.count())).flat_map(|at| [self.gap(at), self.text(at)]);
        [self.text(start)].into_iter().chain(rest).collect()
    }
}

/// A byte that was no text stays in its word, so that a damaged number is not read in part.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | char::REPLACEMENT_CHARACTER)
}

/// Dots and hyphens can be inside a word, as in `25.2` and `gen-PMC0`.
fn word_length(text: &str) -> usize {
    let mut length = 0;
    for (at, character) in text.char_indices() {
        if is_in_word(character) {
            length = at + character.len_utf8();
        } else if at > length || !matches!(character, '.' | '-') {
            break;
        }
    }
    length
}
