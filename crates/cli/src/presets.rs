//! `barepmu presets`: the portable names, and what they stand for on a model.

use std::fmt::Write;

use anyhow::Result;
use barepmu::{Family, Model, Preset};
use serde_json::{Value, json};

use crate::model::{ModelArg, with_model};
use crate::output::Format;

/// List the portable event names, and the native events behind them
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  barepmu presets power9\n  barepmu presets --json 74k")]
pub struct Args {
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    model: ModelArg,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.model.any, model => list(model, args.format))
}

fn list<F: Family>(model: Model<F>, format: Format) -> Result<()> {
    let json = || Preset::all().map(|it| to_json(model, it)).collect();
    format.print(json, |out| {
        writeln!(out, "PRESET\tCOUNTS")?;
        Preset::all().try_for_each(|it| {
            let caveat = model.caveat(it).map(|caveat| format!("  ({caveat})"));
            writeln!(
                out,
                "{it}\t{}{}",
                formula(model, it),
                caveat.unwrap_or_default()
            )
        })
    })
}

pub fn formula<F: Family>(model: Model<F>, preset: Preset) -> String {
    let mut text = String::new();
    for term in model.formula(preset) {
        text += match (text.is_empty(), term.weight() < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        // Writing to a string cannot fail.
        let _ = match term.weight().unsigned_abs() {
            1 => write!(text, "{}", term.label()),
            factor => write!(text, "{factor} * {}", term.label()),
        };
    }
    if text.is_empty() {
        text = "(not on this model)".into();
    }
    text
}

pub fn to_json<F: Family>(model: Model<F>, preset: Preset) -> Value {
    let terms = model.formula(preset);
    let terms = terms.map(|it| json!({ "event": it.label().to_string(), "weight": it.weight() }));
    json!({
        "preset": preset.name(),
        "description": preset.description(),
        "aliases": preset.aliases().collect::<Value>(),
        "available": model.presets().any(|it| it == preset),
        "formula": terms.collect::<Value>(),
    })
}
