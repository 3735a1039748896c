//! The POWER tables: groups up to POWER7, and event codes from POWER8.

mod coded;
mod grouped;

use std::path::Path;

use anyhow::Result;

use super::formula;
use super::source::Source;
use super::tsv::{self, Row};

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let presets = tsv::read(&data.join("power/presets.tsv"))?;
    let mut sources = grouped::sources(data, &presets)?;
    sources.extend(coded::sources(data, &presets)?);
    Ok(sources)
}

/// One model's file of `facts`, such as its events.
fn read(data: &Path, id: &str, facts: &str) -> Result<Vec<Row>> {
    tsv::read(&data.join(format!("power/{id}.{facts}.tsv")))
}

fn file(id: &str, about: &str, imports: &[&str]) -> Source {
    let path = format!("src/family/power/tables/{}.rs", id.replace('+', "_plus"));
    formula::file(path, about, imports)
}
