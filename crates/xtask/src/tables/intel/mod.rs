//! Intel's tables: the models, the rules on their codes, and the events and presets of each table.

mod events;
mod models;
mod presets;
mod rules;

use std::path::Path;

use anyhow::Result;

use super::source::Source;
use super::tsv::{self, Row};

const FOLDER: &str = "src/family/x86/intel/tables";
const TERM_IMPORTS: [&str; 2] = ["crate::plan::Preset", "crate::plan::planner::{Masks, Term}"];

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let read = |name| tsv::read(&data.join("intel").join(name));
    let (models, all_events) = (read("models.tsv")?, read("events.tsv")?);
    let (extras, formulas) = (read("extra.tsv")?, read("presets.tsv")?);
    let (mut values, mut presets) = (Vec::new(), presets::Presets::default());
    let mut sources = Vec::new();
    let tables = distinct(&models, "table")?;
    for name in &tables {
        let own = having(&models, "table", name)?;
        let ids: Vec<_> = own
            .iter()
            .map(|it| it.text("model"))
            .collect::<Result<_>>()?;
        let rows = having(&all_events, "table", name)?;
        let table = events::Table::new(&rows, &ids, &mut values)?;
        let about = format!("The events of {}.", ids.join(", "));
        let mut source = Source::new(format!("{FOLDER}/{name}.rs"), &about, &TERM_IMPORTS);
        presets.emit(&mut source, &table, &ids, &formulas)?;
        table.emit(&mut source)?;
        sources.push(source);
    }
    let (source, rules) = rules::source(&read("constraints.tsv")?, &extras, &values)?;
    sources.extend([
        source,
        presets.typed_source(),
        models::source(&models, &read("cpuid.tsv")?, &presets, &rules)?,
        models::constants(&models)?,
        modules(&tables),
    ]);
    Ok(sources)
}

fn modules(tables: &[&str]) -> Source {
    let mut source = Source::new(format!("{FOLDER}/mod.rs"), "Intel's tables.", &[]);
    let shared = [
        "constants",
        "glossary",
        "lexicon",
        "models",
        "rules",
        "typed",
    ];
    for module in shared.iter().chain(tables) {
        source.item(format!("pub mod {module};"));
    }
    source
}

/// The values in `column`, in the order in which they first appear.
fn distinct<'a>(rows: &'a [Row], column: &str) -> Result<Vec<&'a str>> {
    let mut found = Vec::new();
    for row in rows {
        place_in(&mut found, row.text(column)?);
    }
    Ok(found)
}

fn having<'a>(rows: &'a [Row], column: &str, value: &str) -> Result<Vec<&'a Row>> {
    let mut found = Vec::new();
    for row in rows {
        if row.text(column)? == value {
            found.push(row);
        }
    }
    Ok(found)
}

/// The place of `item` in `pool`, to which it is added if it is new.
fn place_in<T: PartialEq>(pool: &mut Vec<T>, item: T) -> usize {
    pool.iter().position(|it| *it == item).unwrap_or_else(|| {
        pool.push(item);
        pool.len() - 1
    })
}
