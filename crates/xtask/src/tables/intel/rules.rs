//! The rules that go by an event's code: its legal counters, and its extra MSR.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Result, ensure};

use super::FOLDER;
use crate::tables::source::Source;
use crate::tables::tsv::{self, Row};

/// Where each table's constraints and each set's extra MSRs are.
#[derive(Default)]
pub struct Rules {
    pub constraints: HashMap<String, Range<usize>>,
    pub extras: HashMap<String, Range<usize>>,
}

pub fn source(constraints: &[Row], extras: &[Row], values: &[u64]) -> Result<(Source, Rules)> {
    let about = "The legal counters and the extra MSRs of codes.";
    let import = "crate::family::x86::intel::planner::rules::{Constraint, ExtraRow}";
    let mut source = Source::new(format!("{FOLDER}/rules.rs"), about, &[import]);
    let (rows, constraints) = grouped(constraints, "table", constraint)?;
    source.rows("CONSTRAINTS", "Constraint", &rows);
    let (rows, extras) = grouped(extras, "set", |row| {
        let (code, mask, msr) = (row.text("code")?, row.text("mask")?, row.text("msr")?);
        let bits = if row.text("kind")? == "offcore" {
            row.text("valid_bits")?
        } else {
            "0"
        };
        Ok(format!("ExtraRow({code}, {mask}, {msr}, {bits})"))
    })?;
    source.rows("EXTRAS", "ExtraRow", &rows);
    let values: Vec<_> = values.iter().map(|value| format!("{value:#x}")).collect();
    source.numbers("VALUES", "u64", &values);
    Ok((
        source,
        Rules {
            constraints,
            extras,
        },
    ))
}

type Groups = (Vec<(String, String)>, HashMap<String, Range<usize>>);

/// Each row's expression, and where those with each value in `column` are.
fn grouped(all: &[Row], column: &str, express: impl Fn(&Row) -> Result<String>) -> Result<Groups> {
    let (mut rows, mut ranges) = (Vec::new(), HashMap::new());
    for name in tsv::distinct(all, column)? {
        let start = rows.len();
        for row in tsv::having(all, column, name)? {
            let comment = if rows.len() == start { name } else { "" };
            rows.push((express(row)?, comment.to_owned()));
        }
        ranges.insert(name.to_owned(), start..rows.len());
    }
    Ok((rows, ranges))
}

fn constraint(row: &Row) -> Result<String> {
    let (mut general, mut fixed) = (0u16, 0u8);
    for item in row.list("counters")? {
        if item == "any" {
            general = u16::MAX;
        } else if let Some(number) = item.strip_prefix("fixed") {
            fixed |= 1 << number.parse::<u8>()?;
        } else {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            let (first, last): (u8, u8) = (first.parse()?, last.parse()?);
            ensure!(first <= last && last < 16, "`{item}` names no counters");
            general |= (first..=last).map(|number| 1 << number).sum::<u16>();
        }
    }
    let (first, last) = (row.text("code_first")?, row.text("code_last")?);
    let (mask, bits) = (row.text("umask")?, row.text("umask_bits")?);
    Ok(format!(
        "Constraint({first}, {last}, {mask}, {bits}, {general:#x}, {fixed:#x})"
    ))
}
