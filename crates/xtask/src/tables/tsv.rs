//! Reads the files of `data/`: tab-separated, one header row, `-` for nothing, commas in lists.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::pool::place_in;

/// One row, which knows where it came from so that errors can say so.
#[derive(Clone)]
pub struct Row {
    place: String,
    cells: HashMap<String, String>,
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    let mut lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let (header, _) = lines
        .next()
        .with_context(|| format!("{} is empty", path.display()))?;
    let split =
        |line: &str| -> Vec<String> { line.split('\t').map(|cell| cell.trim().into()).collect() };
    let columns = split(header);
    lines
        .map(|(line, number)| {
            let (place, cells) = (format!("{}:{number}", path.display()), split(line));
            ensure!(
                cells.len() == columns.len(),
                "{place}: expected {} columns",
                columns.len()
            );
            let cells = columns.iter().cloned().zip(cells).collect();
            Ok(Row { place, cells })
        })
        .collect()
}

/// The rows that have `value` in `column`.
pub fn having<'a>(rows: &'a [Row], column: &str, value: &str) -> Result<Vec<&'a Row>> {
    let mut found = Vec::new();
    for row in rows {
        if row.text(column)? == value {
            found.push(row);
        }
    }
    Ok(found)
}

/// Each row's cell in `column`.
pub fn column<'a>(rows: impl IntoIterator<Item = &'a Row>, column: &str) -> Result<Vec<&'a str>> {
    rows.into_iter().map(|row| row.text(column)).collect()
}

/// The values in `column`, in the order in which they first appear.
pub fn distinct<'a>(rows: &'a [Row], column: &str) -> Result<Vec<&'a str>> {
    let mut found = Vec::new();
    for row in rows {
        place_in(&mut found, row.text(column)?);
    }
    Ok(found)
}

impl Row {
    pub fn text(&self, column: &str) -> Result<&str> {
        let cell = self.cells.get(column).map(String::as_str);
        cell.with_context(|| format!("{}: no column `{column}`", self.place))
    }

    /// The items of a list, of which `-` has none.
    pub fn list(&self, column: &str) -> Result<Vec<&str>> {
        Ok(self
            .text(column)?
            .split(',')
            .filter(|&item| item != "-")
            .collect())
    }

    /// A number in decimal or after `0x`, which must fit `T`.
    pub fn number<T: TryFrom<u64>>(&self, column: &str) -> Result<T> {
        self.parse(self.text(column)?)
    }

    pub fn numbers<T: TryFrom<u64>>(&self, column: &str) -> Result<Vec<T>> {
        self.list(column)?
            .into_iter()
            .map(|item| self.parse(item))
            .collect()
    }

    fn parse<T: TryFrom<u64>>(&self, text: &str) -> Result<T> {
        let number = match text.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16),
            None => text.parse(),
        };
        let number = number.ok().and_then(|number| number.try_into().ok());
        number.with_context(|| format!("{}: `{text}` is no number that fits", self.place))
    }
}
