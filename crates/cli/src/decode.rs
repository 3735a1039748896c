//! `barepmu decode`: from register values back to events.

use std::io::{self, Write};

use anyhow::Result;
use barepmu::{ControlRegister, CounterState, Family, Model, Selection};
use serde_json::{Value, json};

use crate::dump::{Console, Names, arguments};
use crate::model::with_model;
use crate::output::{join, remark};
use crate::query::Query;
use crate::refusal::Refusal;
use crate::{lines, registers};

/// Name the events that register values select
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu decode power9 MMCR0=0x10 MMCR1=0x1e0200f6
  barepmu decode zen3 0xc0010200=0x4300c0
  barepmu decode 24k PerfCtl0=0x2a
  barepmu decode power9 - < register-dump.txt
  barepmu decode zen3 --cpu 10 - < dmesg.txt")]
pub struct Args {
    #[command(flatten)]
    pub query: Query,
    /// The control registers, each by its name or address, and their values in hexadecimal. Give
    /// `-` to pick them out of standard input, whose lines can have up to 1 MiB
    #[arg(required = true, value_name = "REGISTER=VALUE")]
    registers: Vec<String>,
    /// If standard input has the registers of several CPUs, take only those of this one
    #[arg(long, value_name = "N")]
    cpu: Option<u16>,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => decode(model, args))
}

fn decode<F: Family>(model: Model<F>, args: &Args) -> Result<()> {
    let registers = read(&Names::of(model), args)?;
    let decoded = model.decode(registers.iter().map(|it| (it.address, it.value)));
    let json = || {
        json!({
            "counters": decoded.selections().map(to_json).collect::<Value>(),
            "details": registers::to_json(model, &registers),
        })
    };
    args.query.format.print(json, |out| {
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

fn read(names: &Names, args: &Args) -> Result<Vec<ControlRegister>> {
    let dump = match args.registers.join(" ").as_str() {
        "-" => {
            let mut console = Console::new(names, args.cpu);
            lines::answer_each(|line, _| Ok(console.read_line(line)?))?;
            let (dump, remarks) = console.finish();
            remarks.into_iter().for_each(remark);
            dump
        }
        _ if args.cpu.is_some() => {
            let message = "--cpu picks from standard input, so it needs - for the registers";
            return Err(Refusal::invalid(message).into());
        }
        text => arguments::read(names, text)?,
    };
    let registers = dump.registers()?;
    if registers.is_empty() {
        let cpu = args
            .cpu
            .map_or(String::new(), |it| format!(" for CPU {it}"));
        let message = format!("no control register of {} is given{cpu}", names.model);
        return Err(Refusal::invalid(message).help(names.choices()).into());
    }
    Ok(registers)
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
