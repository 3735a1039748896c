//! The models: what each usually has, its names, and the CPUID signatures that lead to it.

use anyhow::{Context, Result};

use super::FOLDER;
use super::presets::Presets;
use super::rules::Rules;
use crate::tables::source::{Source, camel_case, constant};
use crate::tables::tsv::{self, Row};

pub fn source(models: &[Row], cpuid: &[Row], presets: &Presets, rules: &Rules) -> Result<Source> {
    let imports = [
        "crate::family::x86::intel::catalogs::Table",
        "crate::family::x86::intel::model::*",
    ];
    let mut source = Source::new(format!("{FOLDER}/models.rs"), "The models.", &imports);
    let (mut parts, mut events) = (Vec::new(), Vec::new());
    let ids = tsv::column(models, "model")?;
    for (model, &id) in models.iter().zip(&ids) {
        parts.push((part(model)?, id.to_owned()));
        let table = model.text("table")?;
        let siblings = tsv::having(models, "table", table)?;
        let place = siblings
            .iter()
            .take_while(|it| !std::ptr::eq(**it, model))
            .count();
        let constraints = rules
            .constraints
            .get(table)
            .context("a table has no constraints")?;
        let extras = match model.text("extra")? {
            "-" => &(0..0),
            set => rules
                .extras
                .get(set)
                .with_context(|| format!("`{set}` is no set"))?,
        };
        let span = presets.spans[id];
        let row = format!(
            "Layout {{ table: Table::{}, place: {place}, constraints: {constraints:?}, extras: {extras:?}, \
             first_term: {}, first_typed_term: {}, terms: {}, has_stand_ins: {} }}",
            camel_case(table),
            span.start,
            span.typed_start,
            span.len,
            span.fallback,
        );
        events.push((row, id.to_owned()));
    }
    source.rows("PARTS", "Part", &parts);
    source.rows("LAYOUTS", "Layout", &events);
    let signatures = cpuid.iter().map(|row| signature(row, &ids));
    source.rows(
        "SIGNATURES",
        "Signatures",
        &signatures.collect::<Result<Vec<_>>>()?,
    );
    for (name, column, before) in [
        ("ids", "model", ""),
        ("titles", "title", "Intel "),
        ("prefixes", "libpfm", ""),
    ] {
        let lines = models
            .iter()
            .map(|it| Ok(format!("{before}{}\n", it.list(column)?.concat())));
        source.text_function(name, &lines.collect::<Result<String>>()?);
    }
    Ok(source)
}

fn part(model: &Row) -> Result<String> {
    let fixed: u8 = model.numbers::<u8>("fixed")?.iter().map(|it| 1 << it).sum();
    let mut flags = [model.list("features")?, model.list("quirks")?].concat();
    flags.extend((model.text("extra")? != "-").then_some("extra-msrs"));
    let lbr = match model.text("lbr")? {
        "-" => 0,
        "arch" => {
            flags.push("arch-lbr");
            0
        }
        _ => model.number::<u8>("lbr")?,
    };
    let flags = if flags.is_empty() {
        "0".into()
    } else {
        constant(&flags.join(" | "))
    };
    let number = |column| model.number::<u8>(column);
    Ok(format!(
        "Part {{ version: {}, general: {}, fixed: {fixed:#x}, width: {}, ack: Ack::{}, lbr_depth: {lbr}, \
         min_period: {}, flags: {flags} }}",
        number("version")?,
        number("counters")?,
        number("width")?,
        camel_case(model.text("ack")?),
        number("min_period")?,
    ))
}

fn signature(row: &Row, ids: &[&str]) -> Result<(String, String)> {
    let model = row.text("model")?;
    let place = ids.iter().position(|&id| id == model);
    anyhow::ensure!(
        place.is_some() || model == "unsupported",
        "`{model}` is no model"
    );
    let range = |name| {
        let end = |end| row.text(&format!("{name}_{end}")).map(str::to_owned);
        anyhow::Ok(format!("[{}, {}]", end("first")?, end("last")?))
    };
    let optional = |column| anyhow::Ok(row.numbers::<u8>(column)?.first().copied());
    let text = format!(
        "Signatures({}, {}, {}, {:?}, {:?}, {place:?})",
        range("family")?,
        range("model")?,
        row.text("stepping_last")?,
        optional("core_type")?,
        optional("native_id")?,
    );
    Ok((text, model.to_owned()))
}

pub fn constants(models: &[Row]) -> Result<Source> {
    let imports = [
        "crate::family::x86::intel::{Intel, model::by_row}",
        "crate::plan::Model",
    ];
    let mut source = Source::new(
        format!("{FOLDER}/constants.rs"),
        "A constant for each model.",
        &imports,
    );
    for (row, model) in models.iter().enumerate() {
        let (id, title) = (model.text("model")?, model.text("title")?);
        let name = constant(id);
        source.item(format!(
            "/// Intel {title}: `{id}`.\npub const {name}: Model<Intel> = by_row({row});"
        ));
    }
    Ok(source)
}
