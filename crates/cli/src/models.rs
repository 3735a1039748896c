//! `barepmu models`: the CPUs that the library knows.

use anyhow::Result;
use barepmu::{Family, Model};
use serde_json::{Value, json};

use crate::model::{AnyModel, with_model};
use crate::output::Format;

/// List the CPU models
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  barepmu models\n  barepmu models --json")]
pub struct Args {
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let json = || {
        let models = AnyModel::all().map(|any| with_model!(any, model => to_json(model)));
        models.collect()
    };
    args.format.print(json, |out| {
        writeln!(out, "MODEL\tFAMILY\tCOUNTERS\tEVENTS\tNAME")?;
        AnyModel::all().try_for_each(|any| writeln!(out, "{}", with_model!(any, it => row(it))))
    })
}

fn row<F: Family>(model: Model<F>) -> String {
    // A sampling unit holds no count.
    let counters = model.counters().filter(|it| it.count.is_some()).count();
    let (id, family, events) = (model.id(), Model::<F>::FAMILY, events(model));
    format!("{id}\t{family}\t{counters}\t{events}\t{model}")
}

fn to_json<F: Family>(model: Model<F>) -> Value {
    let counters = model.counters().map(|counter| {
        json!({
            "name": counter.name,
            "width": counter.width,
            "control": counter.control.map(|it| it.to_string()),
            "count": counter.count.map(|it| it.to_string()),
            "interrupts": counter.interrupts,
        })
    });
    json!({
        "model": model.id(),
        "name": model.name(),
        "family": Model::<F>::FAMILY,
        "events": events(model),
        "counters": counters.collect::<Value>(),
    })
}

/// As many as `list` shows.
fn events<F: Family>(model: Model<F>) -> usize {
    model.events().count() + model.aliases().count()
}
