//! The models from POWER8 on, where an event's code says how to count it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::{file, read};
use crate::tables::formula::{self, Term};
use crate::tables::names;
use crate::tables::source::Source;
use crate::tables::tsv::Row;

pub fn sources(data: &Path, presets: &[Row]) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for id in ["power8", "power9", "power10"] {
        let (events, pairs) = (read(data, id, "events")?, read(data, id, "alternatives")?);
        let mut source = source(id, &events, &pairs, &formula::terms(presets, id)?)?;
        if id == "power9" {
            blocked(&mut source, &read(data, id, "blocked")?)?;
        }
        sources.push(source);
    }
    Ok(sources)
}

fn source(id: &str, events: &[Row], pairs: &[Row], terms: &[Term]) -> Result<Source> {
    let mut source = file(id, &format!("The events of {id}."), &[]);
    let rows = events
        .iter()
        .map(|row| Ok((row.text("code")?.to_owned(), row.text("name")?.to_owned())));
    let mut rows: Vec<(String, String)> = rows.collect::<Result<_>>()?;
    let names_of = |rows: &[(String, String)]| -> Vec<String> {
        rows.iter().map(|(_, name)| name.clone()).collect()
    };

    formula::emit(&mut source, "PRESETS", terms, &names_of(&rows))?;
    let pairs = pairs.iter().map(|pair| {
        Ok((
            format!("[{}, {}]", pair.text("code")?, pair.text("alternative")?),
            String::new(),
        ))
    });
    source.rows(
        "ALTERNATIVES",
        "[u32; 2]",
        &pairs.collect::<Result<Vec<_>>>()?,
    );
    source.rows("CODES", "u64", &rows);
    names::emit(&mut source, &names_of(&rows))?;

    rows.retain(|(_, name)| terms.iter().any(|term| term.event == *name));
    formula::emit(&mut source, "PRESET_TERMS", terms, &names_of(&rows))?;
    source.rows("PRESET_CODES", "u64", &rows);
    Ok(source)
}

fn blocked(source: &mut Source, blocked: &[Row]) -> Result<()> {
    let mut revisions: BTreeMap<&str, Vec<(String, String)>> = BTreeMap::new();
    // The library searches these lists by halving.
    let by_code = blocked
        .iter()
        .map(|row| Ok(((row.number::<u32>("code")?, row.text("revision")?), row)));
    for row in by_code.collect::<Result<BTreeMap<_, _>>>()?.into_values() {
        let entry = (row.text("code")?.to_owned(), row.text("name")?.to_owned());
        revisions
            .entry(row.text("revision")?)
            .or_default()
            .push(entry);
    }
    for (revision, rows) in revisions {
        source.rows(
            &format!("BLOCKED_{}", revision.replace('.', "_")),
            "u32",
            &rows,
        );
    }
    Ok(())
}
