//! The MIPS tables: for each catalog, its names, each event's code on each counter, and presets.

use std::path::Path;

use anyhow::{Result, ensure};

use super::source::Source;
use super::tsv::{self, Row};
use super::{formula, names};

/// Each table's name in `events.tsv`, its module, and the models that it serves.
const TABLES: [(&str, &str, &[&str]); 12] = [
    ("5kc", "mips_5kc", &["5kc"]),
    ("20kc", "mips_20kc", &["20kc"]),
    ("24k", "mips_24k", &["24k"]),
    ("25kf", "mips_25kf", &["25kf"]),
    ("34k", "mips_34k", &["34k"]),
    ("74k", "mips_74k", &["74k"]),
    ("r10000", "r10000", &["r10000"]),
    ("r12000", "r12000", &["r12000"]),
    ("rm7000", "rm7000", &["rm7000"]),
    ("rm9000", "rm9000", &["rm9000"]),
    ("sb1", "sb1", &["sb1"]),
    ("vr54xx", "vr54xx", &["vr5432", "vr5500"]),
];

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let events = tsv::read(&data.join("mips/events.tsv"))?;
    let presets = tsv::read(&data.join("mips/presets.tsv"))?;
    let mut sources = Vec::new();
    for (table, module, models) in TABLES {
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for event in tsv::having(&events, "table", table)? {
            lines.push(event.text("event")?);
            rows.push((codes(event)?, event.text("event")?.to_owned()));
        }
        let terms = formula::terms(&presets, models[0])?;
        for model in &models[1..] {
            ensure!(
                formula::terms(&presets, model)? == terms,
                "the models of {table} have different presets"
            );
        }
        let import = match rows.iter().any(|(codes, _)| codes.contains("NO")) {
            true => "crate::family::mips::codes::{Codes, NO}",
            false => "crate::family::mips::codes::Codes",
        };
        let path = format!("src/family/mips/tables/{module}.rs");
        let about = format!("The events of the {}.", models.join(" and "));
        let mut source = formula::file(path, &about, &[import]);
        source.rows("CODES", "Codes", &rows);
        formula::emit(&mut source, "PRESETS", &terms, &lines)?;
        names::emit(&mut source, &lines)?;
        sources.push(source);
    }
    Ok(sources)
}

fn codes(event: &Row) -> Result<String> {
    let mut cells = Vec::new();
    for column in ["code0", "code1", "code2", "code3"] {
        // The widest event field has seven bits, as an `i8` does.
        cells.push(match event.numbers::<i8>(column)?.first() {
            Some(code) => format!("{code:#04x}"),
            None => "  NO".into(),
        });
    }
    Ok(format!("Codes([{}])", cells.join(", ")))
}
