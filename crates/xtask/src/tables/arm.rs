//! The Arm tables. Cores have most events in common, so a catalog holds those of several tables,
//! and each row says which of them have it. One name has one code, which keeps some tables apart.
//!
//! Every catalog begins with the same rows, those that presets name. So models share lists of
//! terms, and a kernel that plans only presets links those few rows and no catalog.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::pool::place_in;
use super::source::{Source, constant};
use super::tsv::{self, Row};
use super::{formula, names};

const CODE: &str = "crate::family::arm::planner::codes::Code";

/// An event in the order of a catalog.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event<'a> {
    code: u16,
    name: &'a str,
}

/// An event, and the tables that have it.
type Listed<'a> = (Event<'a>, Vec<&'a str>);

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let read = |file| tsv::read(&data.join(format!("arm/{file}.tsv")));
    let (models, presets) = (read("models")?, read("presets")?);
    let (common, own) = (read("common")?, read("events")?);
    let common = listed(&common, "tables")?;
    let (source, first) = preset_source(&models, &presets, &common)?;
    let events = [common, listed(&own, "table")?].concat();
    let mut sources = vec![source, alias_source(&read("aliases")?)?];
    for catalog in tsv::distinct(&models, "catalog")? {
        let members = tsv::having(&models, "catalog", catalog)?;
        sources.push(catalog_source(catalog, &members, &first, &events)?);
    }
    Ok(sources)
}

fn listed<'a>(rows: &'a [Row], tables: &str) -> Result<Vec<Listed<'a>>> {
    let each = |row: &'a Row| {
        let (code, name) = (row.number("code")?, row.text("event")?);
        Ok((Event { code, name }, row.list(tables)?))
    };
    rows.iter().map(each).collect()
}

fn code_row(event: Event, tables: u16) -> (String, String) {
    let row = format!("Code::new({:#06x}, {tables:#06x})", event.code);
    (row, event.name.to_owned())
}

/// The file of presets, and the events that it names.
fn preset_source<'a>(
    models: &[Row],
    presets: &[Row],
    common: &[Listed<'a>],
) -> Result<(Source, Vec<Event<'a>>)> {
    let mut fallbacks = Vec::new();
    for row in presets {
        for event in row.list("fallback")? {
            ensure!(row.text("model")? == "armv8", "only `armv8` has fallbacks");
            fallbacks.push(formula::Term {
                preset: row.text("preset")?.into(),
                weight: 1,
                event: event.into(),
            });
        }
    }
    let (mut lists, mut constants) = (Vec::new(), String::new());
    for model in models {
        let id = model.text("model")?;
        let index = place_in(&mut lists, formula::terms(presets, id)?);
        constants += &format!("pub const {}: &[Term] = &LIST_{index};\n", constant(id));
    }

    let terms = lists.iter().flatten().chain(&fallbacks);
    let named: BTreeSet<_> = terms.map(|term| term.event.as_str()).collect();
    let events = common.iter().map(|&(event, _)| event);
    let events: Vec<_> = events.filter(|it| named.contains(it.name)).collect();
    let lines: Vec<_> = events.iter().map(|event| event.name).collect();

    let about = "Each model's presets, and the rows that they name.";
    let mut source = formula::file("src/family/arm/tables/presets.rs", about, &[CODE]);
    source.item(constants.trim_end());
    let rows: Vec<_> = events.iter().map(|&it| code_row(it, u16::MAX)).collect();
    source.rows("CODES", "Code", &rows);
    formula::emit(&mut source, "ARMV8_FALLBACKS", &fallbacks, &lines)?;
    for (index, terms) in lists.iter().enumerate() {
        formula::emit(&mut source, &format!("LIST_{index}"), terms, &lines)?;
    }
    Ok((source, events))
}

fn catalog_source(
    catalog: &str,
    models: &[&Row],
    first: &[Event],
    events: &[Listed],
) -> Result<Source> {
    let tables = BTreeSet::from_iter(tsv::column(models.iter().copied(), "table")?);
    ensure!(tables.len() <= 16, "`{catalog}` has more than 16 tables");
    let bit = |table: &str| Some(1u16 << tables.iter().position(|&it| it == table)?);
    let holders = |event: Event| {
        let listings = events.iter().filter(|(it, _)| *it == event);
        let bits = listings
            .flat_map(|(_, tables)| tables)
            .filter_map(|it| bit(it));
        bits.fold(0, |all, bit| all | bit)
    };
    let others = events.iter().map(|&(event, _)| event);
    let others: BTreeSet<_> = others
        .filter(|&it| holders(it) != 0 && !first.contains(&it))
        .collect();
    let order: Vec<_> = first.iter().copied().chain(others).collect();

    let path = format!("src/family/arm/tables/{}.rs", catalog.replace('-', "_"));
    let about = format!("The events of `{catalog}`, and of any models that share its catalog.");
    let mut source = Source::new(path, &about, &[CODE]);
    let mut constants = String::new();
    for model in models {
        let bit = bit(model.text("table")?).context("a table has no bit")?;
        let name = constant(model.text("model")?);
        constants += &format!("pub const {name}: u16 = {bit:#06x};\n");
    }
    source.item(constants.trim_end());
    let rows: Vec<_> = order.iter().map(|&it| code_row(it, holders(it))).collect();
    source.rows("CODES", "Code", &rows);
    let lines: Vec<_> = order.iter().map(|event| event.name).collect();
    names::emit(&mut source, &lines)?;
    Ok(source)
}

/// Only the advice has libpfm's spellings, so they take no room in a kernel.
fn alias_source(aliases: &[Row]) -> Result<Source> {
    let pair = |row: &Row| {
        Ok(format!(
            "({:?}, {:?})",
            row.text("alias")?,
            row.text("event")?
        ))
    };
    let pairs: BTreeSet<_> = aliases.iter().map(pair).collect::<Result<_>>()?;
    let rows: Vec<_> = pairs.into_iter().map(|it| (it, String::new())).collect();
    let about = "What libpfm calls some of Arm's events, each with Arm's own name.";
    let mut source = Source::new("crates/advice/src/aliases.rs", about, &[]);
    source.rows("ALIASES", "(&str, &str)", &rows);
    Ok(source)
}
