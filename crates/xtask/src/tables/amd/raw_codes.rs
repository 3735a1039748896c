//! Turns events into raw codes, which take far less room in a table than their names.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Revisions, unit};
use crate::tables::tsv::{self, Row};

pub struct RawCodes {
    catalogs: Vec<Row>,
    events: Vec<Row>,
    masks: Vec<Row>,
}

impl RawCodes {
    pub fn read(data: &Path) -> Result<Self> {
        let read = |name| tsv::read(&data.join("amd").join(name));
        Ok(Self {
            catalogs: read("catalogs.tsv")?,
            events: read("events.tsv")?,
            masks: read("masks.tsv")?,
        })
    }

    /// The code of `written`, which is `NAME:MASK:MASK`, `NAME:0x07` or a raw code already.
    pub fn of(&self, model: &str, written: &str) -> Result<String> {
        if written.starts_with("r0x") {
            return Ok(written.to_owned());
        }
        let lists = self.catalogs.iter().map(|catalog| catalog.list("models"));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        let place = lists.iter().position(|models| models.contains(&model));
        let tables = self.catalogs[place.context("no such model")?].list("tables")?;
        let (name, named) = written.split_once(':').unwrap_or((written, ""));
        let own = Revisions {
            order: &lists.concat(),
            models: &[model],
        };
        let belongs = |row: &&Row| {
            row.text("event").is_ok_and(|it| it == name)
                && row.text("table").is_ok_and(|it| tables.contains(&it))
                && own.of(row).is_ok_and(|bits| bits != 0)
        };
        let event = self.events.iter().find(belongs);
        let event = event.with_context(|| format!("{model} has no `{name}`"))?;
        let masks: Vec<_> = self.masks.iter().filter(belongs).collect();
        let mask = match named.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16)?,
            None => mask_bits(&masks, named).with_context(|| format!("{model}: `{written}`"))?,
        };
        let unit = match unit(event)? {
            "Nb" => 1 << 62,
            "Llc" => 1 << 63,
            _ => 0,
        };
        let code: u64 = event.number("code")?;
        let select = (code & 0xff) | (code >> 8 << 32) | (mask << 8);
        Ok(format!("r{:#x}", select | unit))
    }
}

/// The bits of the masks that are `named`, and of the defaults of their event's other groups.
fn mask_bits(masks: &[&Row], named: &str) -> Result<u64> {
    let (mut bits, mut groups) = (0, Vec::new());
    for name in named.split_terminator(':') {
        let mask = masks
            .iter()
            .find(|it| it.text("mask").is_ok_and(|it| it == name));
        let mask = mask.with_context(|| format!("there is no mask `{name}`"))?;
        bits |= mask.number::<u64>("code")?;
        groups.push(mask.text("group")?);
    }
    for mask in masks {
        if mask.list("flags")?.contains(&"default") && !groups.contains(&mask.text("group")?) {
            bits |= mask.number::<u64>("code")?;
        }
    }
    Ok(bits)
}
