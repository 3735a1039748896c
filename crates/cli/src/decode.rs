//! `barepmu decode`: from register values back to events.

use std::io::{self, Write};

use anyhow::Result;
use barepmu::{CounterState, Family, Model, Selection};
use serde_json::{Value, json};

use crate::dump::Dump;
use crate::model::{ModelArg, with_model};
use crate::output::{Format, join, quote, remark};
use crate::refusal::Refusal;
use crate::{lines, registers};

/// Name the events that register values select
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu decode power9 MMCR0=0x10 MMCR1=0x1e0200f6
  barepmu decode zen3 0xc0010200=0x4300c0
  barepmu decode 24k PerfCtl0=0x2a
  barepmu decode power9 - < register-dump.txt")]
pub struct Args {
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    model: ModelArg,
    /// Control registers, by name or address, with hexadecimal values; with -, those that occur
    /// in standard input
    #[arg(required = true, value_name = "REGISTER=VALUE")]
    registers: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.model.any, model => decode(model, args))
}

fn decode<F: Family>(model: Model<F>, args: &Args) -> Result<()> {
    let registers = read(model, &args.registers.join(" "))?.registers;
    let decoded = model.decode(registers.iter().map(|it| (it.address, it.value)));
    let json = || {
        json!({
            "counters": decoded.selections().map(to_json).collect::<Value>(),
            "details": registers::to_json(model, &registers),
        })
    };
    args.format.print(json, |out| {
        if decoded.selections().next().is_some() {
            writeln!(out, "COUNTER\tSTATE\tEVENT")?;
            decoded.selections().try_for_each(|it| write(it, out))?;
            writeln!(out)?;
        } else {
            remark("warning: these registers only qualify events that another one selects");
        }
        registers::write(model, &registers, out)
    })
}

fn read<F: Family>(model: Model<F>, arguments: &str) -> Result<Dump<F>> {
    let mut dump = Dump::new(model);
    match arguments {
        "-" => lines::answer_each(|line, _| Ok(dump.read_line(line)?))?,
        _ => dump.read_arguments(arguments)?,
    }
    if dump.registers.is_empty() {
        let message = format!("no control register of {} is given", model.id());
        return Err(Refusal::invalid(message).help(dump.choices()).into());
    }
    if !dump.unknown.is_empty() {
        dump.unknown.sort();
        dump.unknown.dedup();
        let names = join(dump.unknown.iter().map(|name| quote(name)), ", ");
        remark(format_args!("warning: ignored {names}: {}", dump.choices()));
    }
    Ok(dump)
}

fn write<F: Family>(selection: Selection<'_, F>, out: &mut dyn Write) -> io::Result<()> {
    let state = selection.state();
    write!(out, "{}\t{state}\t", selection.counter().name)?;
    match join(selection.labels(), "\n\t\tor ") {
        labels if labels.is_empty() && state != CounterState::Unused => {
            writeln!(out, "({selection})")
        }
        labels => writeln!(out, "{labels}"),
    }
}

fn to_json<F: Family>(selection: Selection<'_, F>) -> Value {
    json!({
        "counter": selection.counter().name,
        "state": selection.state().to_string(),
        "events": selection.labels().map(|it| it.to_string()).collect::<Value>(),
    })
}
