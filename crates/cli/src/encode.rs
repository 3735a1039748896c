//! `barepmu encode`: from a request to counters and register values.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use barepmu::{Family, Model, Plan, PlanError};
use serde_json::{Map, Value, json};

use crate::lines;
use crate::model::{AnyModel, with_model};

/// Place events on a model's counters, and print the register values
#[derive(clap::Args)]
#[command(after_help = "Example:\n  barepmu encode power9 cycles,instructions:u")]
pub struct Args {
    /// Print one JSON object for each request
    #[arg(long)]
    json: bool,
    /// A model's id, such as power9, zen3 or 24k
    model: AnyModel,
    /// Events separated by commas; with -, one request on each line of standard input
    request: String,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.model, model => encode(model, args))
}

fn encode<F: Family>(model: Model<F>, args: &Args) -> Result<()> {
    if args.request != "-" {
        let result = model.plan(&args.request);
        if args.json {
            writeln!(io::stdout(), "{}", to_json(&result))?;
        }
        let plan = result?;
        if !args.json {
            writeln!(io::stdout(), "{plan}")?;
        }
        return Ok(());
    }
    let mut refused = 0;
    lines::answer_each(|request, out| {
        match model.plan(request) {
            // Scripts pair answers with lines, so a blank one is answered too.
            result if args.json => writeln!(out, "{}", to_json(&result))?,
            _ if request.is_empty() => {}
            Ok(plan) => writeln!(out, "{plan}")?,
            Err(error) => {
                refused += 1;
                writeln!(out, "error: {error}")?;
            }
        }
        Ok(())
    })?;
    ensure!(refused == 0, "{refused} of the requests cannot be planned");
    Ok(())
}

fn to_json<F: Family>(result: &Result<Plan<F>, PlanError>) -> Value {
    let plan = match result {
        Ok(plan) => plan,
        Err(error) => {
            let positions: Vec<_> = error
                .event()
                .into_iter()
                .chain(error.other_event())
                .collect();
            let kind = error.kind().as_str();
            return json!({ "error": kind, "message": error.to_string(), "positions": positions });
        }
    };
    let events = plan.events().enumerate().map(|(event, label)| {
        let placements = plan.placements(event);
        let counters: Vec<_> = placements.clone().map(|it| it.counter.name).collect();
        let selectors = placements.clone().filter_map(|it| it.selector);
        let selectors: Vec<_> = selectors.map(|selector| format!("{selector:#x}")).collect();
        json!({
            "event": label.to_string(),
            "counter": counters.join("+"),
            "selector": (!selectors.is_empty()).then(|| selectors.join("+")),
            "weights": placements.map(|it| it.weight).collect::<Vec<_>>(),
        })
    });
    let registers = plan
        .registers()
        .map(|it| (it.name.into(), format!("{:#x}", it.value).into()));
    json!({ "events": events.collect::<Vec<_>>(), "registers": registers.collect::<Map<_, _>>() })
}
