//! Intel's tables: the models, the rules on their codes, and the events and presets of each table.

mod events;
mod models;
mod presets;
mod rules;

use std::path::Path;

use anyhow::Result;

use super::source::Source;
use super::{formula, tsv};

const FOLDER: &str = "src/family/x86/intel/tables";

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let read = |name| tsv::read(&data.join("intel").join(name));
    let (models, all_events) = (read("models.tsv")?, read("events.tsv")?);
    let (extras, formulas) = (read("extra.tsv")?, read("presets.tsv")?);
    let (mut values, mut presets) = (Vec::new(), presets::Presets::default());
    let mut sources = Vec::new();
    let tables = tsv::distinct(&models, "table")?;
    for name in &tables {
        let ids = tsv::column(tsv::having(&models, "table", name)?, "model")?;
        let rows = tsv::having(&all_events, "table", name)?;
        let table = events::Table::new(&rows, &ids, &mut values)?;
        let about = format!("The events of {}.", ids.join(", "));
        let mut source = formula::file(format!("{FOLDER}/{name}.rs"), &about, &[]);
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
