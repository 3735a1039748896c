//! `barepmu presets`: the portable names, and what they stand for on a model.

use anyhow::Result;
use barepmu::{Family, Model, Preset};
use serde_json::{Value, json};

use crate::aliases::{Explained, is_alias};
use crate::model::with_model;
use crate::output::Format;
use crate::query::Query;

/// List the portable event names, and the native events behind them
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  barepmu presets power9\n  barepmu presets --json 74k")]
pub struct Args {
    #[command(flatten)]
    query: Query,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => list(model, args.query.format))
}

fn list<F: Family>(model: Model<F>, format: Format) -> Result<()> {
    let aliases = model.aliases().filter(Explained::is_portable);
    let aliases: Vec<_> = aliases.map(|it| Explained::new(model, &it)).collect();
    let json = || {
        let presets = Preset::all().map(|it| to_json(model, it));
        presets
            .chain(aliases.iter().map(Explained::to_json))
            .collect()
    };
    format.print(json, |out| {
        writeln!(out, "PRESET\tCOUNTS")?;
        for preset in Preset::all() {
            let caveat = model.caveat(preset).map(|caveat| format!("  ({caveat})"));
            writeln!(
                out,
                "{preset}\t{}{}",
                formula(model, preset),
                caveat.unwrap_or_default()
            )?;
        }
        writeln!(out, "\nPERF OR PAPI\tCOUNTS")?;
        for preset in model.presets() {
            for name in other_names(model, preset) {
                writeln!(out, "{name}\t{preset}")?;
            }
        }
        (aliases.iter()).try_for_each(|it| writeln!(out, "{}\t{}", it.name, it.formula()))
    })
}

/// The aliases that count `preset` itself on this model.
pub fn other_names<F: Family>(
    model: Model<F>,
    preset: Preset,
) -> impl Iterator<Item = &'static str> {
    preset.aliases().filter(move |name| !is_alias(model, name))
}

pub fn formula<F: Family>(model: Model<F>, preset: Preset) -> String {
    let terms = model.formula(preset);
    match sum(terms.map(|it| (it.weight(), it.label().to_string()))) {
        text if text.is_empty() => "(not on this model)".into(),
        text => text,
    }
}

/// Writes weighted events as `A - 2 * B`.
pub fn sum(terms: impl Iterator<Item = (i8, String)>) -> String {
    let mut text = String::new();
    for (weight, event) in terms {
        text += match (text.is_empty(), weight < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match weight.unsigned_abs() {
            1 => event,
            factor => format!("{factor} * {event}"),
        };
    }
    text
}

pub fn to_json<F: Family>(model: Model<F>, preset: Preset) -> Value {
    let terms = model.formula(preset);
    let terms = terms.map(|it| json!({ "event": it.label().to_string(), "weight": it.weight() }));
    json!({
        "preset": preset.name(),
        "description": preset.description(),
        "aliases": other_names(model, preset).collect::<Value>(),
        "available": model.presets().any(|it| it == preset),
        "formula": terms.collect::<Value>(),
    })
}
