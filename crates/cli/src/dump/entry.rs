//! Telling a register and its value from everything else that a line may say.

use barepmu::ControlRegister;

use super::names::{Form, Mention, Names};
use super::number::Number;
use super::words::{Link, Words};
use crate::output::quote;
use crate::refusal::Refusal;

/// What the words at some place in a line come to.
pub enum Entry {
    /// A register with its value, and a reason to check it.
    Value(ControlRegister, Option<String>),
    /// It only looks like one, and this is the warning.
    Ignored(String),
    /// It is one, but its value cannot be told.
    Unreadable(Refusal),
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub names: &'a Names,
    pub words: &'a Words<'a>,
}

impl Line<'_> {
    /// The entry that starts at a word, if one does, and the index of the word after it.
    /// `is_first` says that no other text has come before, or since the last value.
    pub fn entry(self, start: usize, is_first: bool) -> Option<(Entry, usize)> {
        let Self { names, words } = self;
        let Some(mention) = names.mention(words, start) else {
            let text = words.text(start);
            let has_value = words.number(start + 1).is_some() || text.contains("0x");
            let resembles = has_value && words.number(start).is_none() && names.resembles(text);
            return resembles.then(|| (self.foreign(start, start + 1), start + 1));
        };
        let (form, at) = self.with_repeats(mention);
        let (link, number) = (words.link(at), words.number(at));
        let could_be_value = number.is_some_and(|it| is_first || it.is_unmistakable());
        if form == Form::ShortAddress && link != Link::Equals && !could_be_value {
            return None;
        }
        let Some(register) = mention.register else {
            return Some((self.foreign(start, mention.end), mention.end));
        };
        let ignored = || {
            let (text, name) = (quote(&words.span(start, at + 1)), register.name);
            let warning = format!("ignored {text}, which gives {name} no clear value");
            Some((Entry::Ignored(warning), mention.end))
        };
        let is_value = link != Link::Operator
            && match number {
                Some(number) => self.is_value(form, start, at, number, is_first),
                None => {
                    let is_register = form == Form::Named || is_first && link == Link::Equals;
                    is_register && is_damaged_value(words.text(at), link)
                }
            };
        if !is_value {
            return ignored();
        }
        let read = self
            .value(register, at)
            .and_then(|(register, number, end)| {
                let doubt = self.check_whole(register, number, at, end)?;
                let doubt = doubt.or(number.doubt()).map(|doubt| {
                    let (name, text) = (register.name, quote(words.text(at)));
                    format!("the value {text} of {name} {doubt}")
                });
                Ok((
                    Entry::Value(register, doubt),
                    self.past_gloss(register, end),
                ))
            });
        match read {
            Ok(read) => Some(read),
            // A row of a memory dump can start with any address.
            Err(_) if form != Form::Named && link != Link::Equals => ignored(),
            Err(refusal) => Some((Entry::Unreadable(refusal), at + 1)),
        }
    }

    fn foreign(self, start: usize, end: usize) -> Entry {
        let (text, model) = (quote(&self.words.span(start, end)), self.names.model);
        Entry::Ignored(format!(
            "ignored {text}: {model} has no such control register"
        ))
    }

    /// Goes past other spellings of the same register, as in xmon's `SPR 0x31b ( 795) = 0x10`.
    fn with_repeats(self, mention: Mention) -> (Form, usize) {
        let (mut form, mut end) = (mention.form, mention.end);
        // A name, an address in hexadecimal and one in decimal are all that there can be.
        for _ in 0..2 {
            let Some(repeat) = self.repeat(mention.register, end) else {
                break;
            };
            let is_value = repeat.form != Form::Named
                && self.words.link(end) != Link::Beside
                && self.words.link(repeat.end) != Link::Equals;
            if is_value {
                break;
            }
            if repeat.form == Form::Named {
                form = Form::Named;
            }
            end = repeat.end;
        }
        (form, end)
    }

    /// Goes past the `(SPR 795)` that `encode` prints behind a value.
    pub fn past_gloss(self, register: ControlRegister, at: usize) -> usize {
        let repeat = self.repeat(Some(register), at);
        let gloss = repeat.filter(|it| self.words.gap(it.end).starts_with(')'));
        gloss.map_or(at, |it| it.end)
    }

    fn repeat(self, register: Option<ControlRegister>, at: usize) -> Option<Mention> {
        let name = register?.name;
        let mention = self.names.mention(self.words, at)?;
        (mention.register?.name == name).then_some(mention)
    }

    pub fn starts_entry(self, at: usize) -> bool {
        let mention = self.names.mention(self.words, at);
        mention.is_some_and(|it| it.form == Form::Named || self.words.number(it.end).is_some())
    }

    /// Whether the number at `at` is meant as the value of the register at `start`. The less the
    /// two look like a register and a value, the more the rest of the line has to.
    fn is_value(self, form: Form, start: usize, at: usize, number: Number, is_first: bool) -> bool {
        let words = self.words;
        let (link, next) = (words.link(at), at + 1);
        let is_last = next == words.count() || self.starts_entry(next);
        let no_sentence_goes_on = is_last
            || !words.gap(next).trim().is_empty()
            || matches!(words.link(next + 1), Link::Equals | Link::Colon)
            || words.number(next + 1).is_some_and(Number::is_unmistakable);
        let is_clear = if number.is_unmistakable() {
            true
        } else if words.link(next) == Link::Equals || words.is_bracketed(at) && !is_last {
            // It names a field, as in `MMCR0[32] = 1`.
            false
        } else if number.is_wordlike() {
            link == Link::Equals && is_last
        } else {
            let is_entry = link == Link::Colon || is_first && !words.is_bracketed(at);
            link == Link::Equals || no_sentence_goes_on && (is_entry || number.digits >= 8)
        };
        is_clear
            && match (form, link) {
                (Form::Named, _) | (Form::LongAddress, Link::Equals) => true,
                // A row of a disassembly or of a symbol table.
                (Form::LongAddress, _) if !number.has_prefix && !no_sentence_goes_on => false,
                (Form::LongAddress, Link::Colon) => is_first || number.is_unmistakable(),
                (Form::LongAddress, _) => is_first && !words.is_bracketed(start),
                // A process id, a time, an index, or the number of one of gdb's answers.
                (Form::ShortAddress, _) if words.is_bracketed(start) => false,
                (Form::ShortAddress, _) if words.gap(start).ends_with(['$', '#', '%']) => false,
                (Form::ShortAddress, Link::Equals) => {
                    // The word before can say what it is the number of, as in `irq 25 = 0x10`.
                    let stands_apart =
                        is_first || matches!(words.gap(start).trim(), ":" | "," | ";" | "]");
                    stands_apart && number.has_prefix || is_first && no_sentence_goes_on
                }
                (Form::ShortAddress, _) => {
                    let is_hexadecimal = number.is_unmistakable() || number.letters > 0;
                    is_first && is_last && (is_hexadecimal || number.digits == 8)
                }
            }
    }
}

/// Whether a word that is no number was meant to be one.
fn is_damaged_value(text: &str, link: Link) -> bool {
    let digits = text.bytes().take_while(u8::is_ascii_hexdigit).count();
    text.starts_with("0x")
        || digits >= 8
        || link == Link::Equals && text.starts_with(|it: char| it.is_ascii_digit())
}
