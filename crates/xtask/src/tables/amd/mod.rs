//! The AMD tables: for each catalog, its names, events, unit masks and presets.

mod raw_codes;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub use self::raw_codes::RawCodes;
use super::source::Source;
use super::tsv::{self, Row};
use super::{formula, names};

const IMPORTS: [&str; 2] = [
    "crate::family::x86::amd::counters::Unit",
    "crate::family::x86::amd::events::*",
];

/// An event of a catalog, and its unit masks.
struct Event<'a> {
    name: &'a str,
    row: &'a Row,
    masks: Vec<&'a Row>,
}

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let read = |name| tsv::read(&data.join("amd").join(name));
    let (all_events, all_masks) = (read("events.tsv")?, read("masks.tsv")?);
    let presets = read("presets.tsv")?;
    let catalogs = read("catalogs.tsv")?;
    // The IBS table is in many catalogs, so its ranges need the order of all models.
    let order = catalogs.iter().map(|catalog| catalog.list("models"));
    let order = order.collect::<Result<Vec<_>>>()?.concat();

    let mut sources = Vec::new();
    for catalog in &catalogs {
        let name = catalog.text("catalog")?;
        let models = catalog.list("models")?;
        ensure!(models.len() <= 8, "`{name}` has more than eight models");
        let revisions = Revisions {
            order: &order,
            models: &models,
        };
        let events = events(&catalog.list("tables")?, &all_events, &all_masks)?;
        let terms = formula::terms(&presets, name)?;

        let about = format!("The events of {}.", models.join(", "));
        let mut source = formula::file(
            format!("src/family/x86/amd/tables/{name}.rs"),
            &about,
            &IMPORTS,
        );
        // Typed presets get tables of their own, so that they link no other event.
        let in_a_preset = |event: &&Event| {
            let mut terms = terms.iter();
            terms.any(|term| term.event.split(':').next() == Some(event.name))
        };
        let few = events.iter().filter(in_a_preset);
        emit(&mut source, "TYPED_", few, &terms, &revisions)?;
        let lines = emit(&mut source, "", events.iter(), &terms, &revisions)?;
        names::emit(&mut source, &lines)?;
        sources.push(source);
    }
    Ok(sources)
}

fn events<'a>(tables: &[&str], events: &'a [Row], masks: &'a [Row]) -> Result<Vec<Event<'a>>> {
    let key = |row: &'a Row| anyhow::Ok((row.text("table")?, row.text("event")?));
    let mask_keys = masks.iter().map(key).collect::<Result<Vec<_>>>()?;
    let mut found = Vec::new();
    for row in events {
        let (table, name) = key(row)?;
        if tables.contains(&table) {
            let own = masks
                .iter()
                .zip(&mask_keys)
                .filter(|&(_, &key)| key == (table, name));
            let masks = own.map(|(mask, _)| mask).collect();
            found.push(Event { name, row, masks });
        }
    }
    Ok(found)
}

/// Adds `EVENTS`, `MASKS` and `PRESETS` after `prefix`, and gives each event's line of names.
fn emit<'a>(
    source: &mut Source,
    prefix: &str,
    events: impl Iterator<Item = &'a Event<'a>>,
    terms: &[formula::Term],
    revisions: &Revisions,
) -> Result<Vec<String>> {
    let (mut lines, mut event_rows, mut mask_rows) = (Vec::new(), Vec::new(), Vec::new());
    for Event { name, row, masks } in events {
        let (unit, code) = (unit(row)?, row.number::<u16>("code")?);
        ensure!(code <= 0xfff, "`{name}` has a code of more than 12 bits");
        let (exists, first, count) = (revisions.of(row)?, mask_rows.len(), masks.len());
        let event =
            format!("EventRow::new(Unit::{unit}, {code:#05x}, {exists:#b}, {first}, {count})");
        event_rows.push((event, name.to_string()));

        let mut line = name.to_string();
        for mask in masks {
            let (bits, flags) = (mask.number::<u8>("code")?, flags(mask)?);
            let row = format!("MaskRow({bits:#04x}, {flags}, {:#b})", revisions.of(mask)?);
            mask_rows.push((row, format!("{name}:{}", mask.text("mask")?)));
            line += &format!(":{}", mask.text("mask")?);
        }
        lines.push(line);
    }
    source.rows(&format!("{prefix}EVENTS"), "EventRow", &event_rows);
    source.rows(&format!("{prefix}MASKS"), "MaskRow", &mask_rows);
    formula::emit(source, &format!("{prefix}PRESETS"), terms, &lines)?;
    Ok(lines)
}

fn unit(event: &Row) -> Result<&'static str> {
    Ok(match event.text("unit")? {
        "core" => "Core",
        "nb" => "Nb",
        "llc" => "Llc",
        "ibsfetch" => "IbsFetch",
        "ibsop" => "IbsOp",
        other => bail!("`{other}` is no unit"),
    })
}

fn flags(mask: &Row) -> Result<String> {
    let mut flags = match mask.number::<u8>("group")? {
        0 => Vec::new(),
        1 => vec!["SECOND_GROUP".to_owned()],
        group => bail!("there is no group {group}"),
    };
    for flag in mask.list("flags")? {
        match flag {
            "combinable" => {}
            "exclusive" | "default" | "optional" => flags.push(flag.to_uppercase()),
            other => bail!("`{other}` is no flag of a mask"),
        }
    }
    Ok(if flags.is_empty() {
        "0".into()
    } else {
        flags.join(" | ")
    })
}

/// The models of one catalog, among all models from the oldest on.
struct Revisions<'a> {
    order: &'a [&'a str],
    models: &'a [&'a str],
}

impl Revisions<'_> {
    /// A bit for each model of the catalog that is in the row's range.
    fn of(&self, row: &Row) -> Result<u8> {
        let age = |model: &str| {
            let place = self.order.iter().position(|&known| known == model);
            place.with_context(|| format!("`{model}` is no model"))
        };
        let bound = |column, open| {
            row.list(column)?
                .first()
                .map_or(Ok(open), |model| age(model))
        };
        let range = bound("from", 0)?..=bound("till", usize::MAX)?;
        let mut bits = 0;
        for (bit, model) in self.models.iter().enumerate() {
            bits |= u8::from(range.contains(&age(model)?)) << bit;
        }
        Ok(bits)
    }
}
