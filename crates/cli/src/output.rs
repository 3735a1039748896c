//! Printing an answer as aligned text or as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde_json::Value;
use tabwriter::TabWriter;

use crate::refusal::Refusal;

#[derive(Clone, Copy, clap::Args)]
pub struct Format {
    /// Print each answer or refusal as one line of JSON
    #[arg(long)]
    pub json: bool,
}

impl Format {
    /// Prints one of the two forms of an answer. Tabs in the text separate columns.
    pub fn write(
        self,
        out: &mut dyn Write,
        json: impl FnOnce() -> Value,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        if self.json {
            return Ok(out.write_all(format!("{}\n", json()).as_bytes())?);
        }
        let mut columns = TabWriter::new(Vec::new()).minwidth(0);
        text(&mut columns)?;
        for line in String::from_utf8(columns.into_inner()?)?.lines() {
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    /// Likewise, to standard output.
    pub fn print(
        self,
        json: impl FnOnce() -> Value,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.write(&mut io::stdout().lock(), json, text)
    }

    /// Lets a script that asked for JSON read a refusal as JSON too.
    pub fn finish(self, result: Result<()>) -> Result<()> {
        let refusal = result.as_ref().err().and_then(|it| it.downcast_ref());
        if let Some(refusal) = refusal.filter(|_| self.json) {
            // The refusal matters more than a failure to print it.
            let _ = writeln!(io::stdout(), "{}", Refusal::to_json(refusal));
        }
        result
    }
}

/// Writes a line to standard error, which unlike `eprintln!` survives a closed pipe.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
    items.join(separator)
}

/// Register values are strings in JSON, whose readers round numbers past 53 bits.
pub fn hex(value: u64) -> String {
    format!("{value:#x}")
}

/// A user's text in backquotes, cut short and with nothing in it that a terminal would obey.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 64;
    let shown: String = text.chars().take(LONGEST).collect();
    let dots = if shown.len() < text.len() { "..." } else { "" };
    format!("`{}{dots}`", shown.escape_debug())
}
