//! Picking the control registers out of a log or transcript, which may say anything else besides.

use barepmu::ControlRegister;

use super::entry::{Entry, Line};
use super::names::Names;
use super::query::Query;
use super::words::{Words, as_shown};
use super::{Dump, Place, cpu};
use crate::output::join;
use crate::refusal::Refusal;

/// The most warnings that are printed. The others are counted.
pub const MAX_WARNINGS: usize = 20;

pub struct Console<'a> {
    names: &'a Names,
    /// The CPU whose registers are wanted, if not all are.
    wanted: Option<u16>,
    dump: Dump,
    line: u64,
    /// The CPU of lines that name none.
    heading: Option<u16>,
    /// A command that may still be answered, and its line.
    query: Option<(Query, u64)>,
    warnings: Vec<String>,
    more_warnings: u64,
    /// Whether a register was anything but the first word of its line, under its own name.
    has_interpreted: bool,
}

impl<'a> Console<'a> {
    pub fn new(names: &'a Names, wanted: Option<u16>) -> Self {
        Self {
            names,
            wanted,
            dump: Dump::default(),
            line: 0,
            heading: None,
            query: None,
            warnings: Vec::new(),
            more_warnings: 0,
            has_interpreted: false,
        }
    }

    pub fn read_line(&mut self, text: &str) -> Result<(), Refusal> {
        self.line += 1;
        let text = as_shown(text);
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        if let Some((register, cpu)) = self.query.as_mut().and_then(|(it, _)| it.answer(text)) {
            self.has_interpreted = true;
            return self.take(register, cpu.or(self.heading));
        }
        self.end_query();
        let (names, words) = (self.names, &Words::new(text));
        let line = Line { names, words };
        self.query = Query::parse(text, line).map(|query| (query, self.line));
        match self.query {
            Some(_) => Ok(()),
            None => self.read_entries(line),
        }
    }

    fn read_entries(&mut self, line: Line) -> Result<(), Refusal> {
        let words = line.words;
        // The line's first label also holds for what comes before it.
        let first = (0..words.count()).find_map(|at| cpu::label(words, at));
        let mut cpu = first.map(|(cpu, _)| cpu).or(self.heading);
        let (mut at, mut is_first) = (0, true);
        while at < words.count() {
            if let Some((label, end)) = cpu::label(words, at) {
                cpu = Some(label);
                if cpu::is_heading(words, at, end) {
                    self.heading = cpu;
                }
                (at, is_first) = (end, true);
                continue;
            }
            let Some((entry, end)) = line.entry(at, is_first) else {
                is_first &= words.is_bracketed(at);
                at += 1;
                continue;
            };
            is_first = matches!(entry, Entry::Value(..));
            match entry {
                Entry::Value(register, doubt) => {
                    self.has_interpreted |= at > 0 || !words.is(at, &[register.name]);
                    self.heading = cpu;
                    self.take(register, cpu)?;
                    if let Some(doubt) = doubt.filter(|_| !self.is_unwanted(cpu)) {
                        self.warn(self.line, &doubt);
                    }
                }
                _ if self.is_unwanted(cpu) => {}
                Entry::Ignored(warning) => self.warn(self.line, &warning),
                Entry::Unreadable(refusal) => return Err(refusal),
            }
            at = end;
        }
        Ok(())
    }

    fn is_unwanted(&self, cpu: Option<u16>) -> bool {
        self.wanted
            .zip(cpu)
            .is_some_and(|(wanted, cpu)| wanted != cpu)
    }

    fn take(&mut self, register: ControlRegister, cpu: Option<u16>) -> Result<(), Refusal> {
        let line = self.line;
        if self.wanted.is_some() && cpu.is_none() {
            self.warn(
                line,
                &format!("ignored {}, whose CPU is not given", register.name),
            );
        } else if !self.is_unwanted(cpu) {
            self.dump.set(register, Place { line, cpu })?;
        }
        Ok(())
    }

    fn end_query(&mut self) {
        if let Some((query, line)) = self.query.take()
            && let Some(name) = query.unanswered()
        {
            self.warn(line, &format!("no value of {name} follows this command"));
        }
    }

    fn warn(&mut self, line: u64, text: &str) {
        match self.warnings.len() < MAX_WARNINGS {
            true => self.warnings.push(format!("warning: line {line}: {text}")),
            false => self.more_warnings += 1,
        }
    }

    /// The registers, and what to tell the user about how they were found.
    pub fn finish(mut self) -> (Dump, Vec<String>) {
        self.end_query();
        let mut remarks = self.warnings;
        if self.more_warnings > 0 {
            remarks.push(format!("warning: and {} more", self.more_warnings));
        }
        let taken = &self.dump.taken;
        if !taken.is_empty() && (self.has_interpreted || !remarks.is_empty()) {
            let taken = taken
                .iter()
                .map(|it| format!("{}{}", it.register.name, it.place));
            remarks.push(format!("note: took {}", join(taken, ", ")));
        }
        (self.dump, remarks)
    }
}
