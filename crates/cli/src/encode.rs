//! `barepmu encode`: from a request to counters and register values.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use barepmu::{Family, Model, Placement, Plan};
use serde_json::{Value, json};

use crate::model::with_model;
use crate::output::{Format, hex, join};
use crate::query::Query;
use crate::refusal::Refusal;
use crate::{lines, registers};

/// Place events on a model's counters, and print the register values
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu encode power9 cycles,instructions:u
  barepmu encode zen3 RETIRED_INSTRUCTIONS:k:c=2
  barepmu encode skylake cycles,MEM_LOAD_RETIRED.L1_MISS:u
  barepmu encode --json 24k - < requests.txt")]
pub struct Args {
    #[command(flatten)]
    pub query: Query,
    /// The events to count, separated by commas or as several arguments. Give `-` to read one
    /// request from each line of standard input
    #[arg(required = true)]
    request: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => match args.request.join(",").as_str() {
        "-" => encode_lines(model, args.query.format),
        request => write(&plan(model, request)?, args.query.format, &mut io::stdout().lock()),
    })
}

pub fn plan<F: Family>(model: Model<F>, request: &str) -> Result<Plan<F>, Refusal> {
    (model.plan(request)).map_err(|error| Refusal::of_request(model, request, &error))
}

fn encode_lines<F: Family>(model: Model<F>, format: Format) -> Result<()> {
    let (mut refused, mut separator) = (0, "");
    lines::answer_each(|request, out| {
        // Scripts pair JSON answers with lines, so there a blank one is answered too.
        if !format.json {
            if request.is_empty() {
                return Ok(());
            }
            write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
        }
        match plan(model, request) {
            Ok(plan) => write(&plan, format, out),
            Err(refusal) => {
                refused += 1;
                let text = |out: &mut dyn Write| writeln!(out, "error: {refusal}");
                format.write(out, || refusal.to_json(), text)
            }
        }
    })?;
    ensure!(
        format.json || refused == 0,
        "{refused} of the requests cannot be planned"
    );
    Ok(())
}

fn write<F: Family>(plan: &Plan<F>, format: Format, out: &mut dyn Write) -> Result<()> {
    let registers: Vec<_> = plan.registers().collect();
    format.write(
        out,
        || to_json(plan, &registers),
        |out| {
            writeln!(out, "EVENT\tCOUNTER")?;
            for (event, label) in plan.events().enumerate() {
                let counters = join(plan.placements(event).map(describe), ", ");
                writeln!(out, "{label}\t{counters}")?;
            }
            if !registers.is_empty() {
                writeln!(out)?;
            }
            registers::write(plan.model(), &registers, out)
        },
    )
}

fn describe(placement: Placement) -> String {
    let name = placement.counter.name;
    match placement.weight {
        None if placement.counter.count.is_some() => format!("{name} (upper half)"),
        None | Some(1) => match placement.period {
            Some(period) => format!("{name} (period {period})"),
            None => name.to_owned(),
        },
        Some(weight) => format!("{name} (times {weight})"),
    }
}

fn to_json<F: Family>(plan: &Plan<F>, registers: &[barepmu::ControlRegister]) -> Value {
    let events = plan.events().enumerate().map(|(event, label)| {
        let placements = plan.placements(event);
        // An extra MSR's value follows the selector that needs it.
        let values = placements.clone().flat_map(|it| {
            let extra = plan.extra_register(it.counter.number);
            it.selector.into_iter().chain(extra.map(|it| it.value))
        });
        let selectors = join(values.map(hex), "+");
        json!({
            "event": label.to_string(),
            "counter": join(placements.clone().map(|it| it.counter.name), "+"),
            "selector": (!selectors.is_empty()).then_some(selectors),
            "period": placements.clone().find_map(|it| it.period),
            "weights": placements.map(|it| it.weight).collect::<Value>(),
        })
    });
    json!({
        "events": events.collect::<Value>(),
        "registers": registers.iter().map(|it| (it.name, hex(it.value))).collect::<Value>(),
        "details": registers::to_json(plan.model(), registers),
    })
}
