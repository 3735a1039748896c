//! `barepmu detect`: from the value of an id register to a model.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::lines;
use crate::model::AnyModel;

/// Name the model that has a PVR, CPUID signature or PRId
#[derive(clap::Args)]
#[command(after_help = "Example:\n  barepmu detect pvr=0x004e1202")]
pub struct Args {
    /// pvr=0x…, cpuid=0x… (EAX of leaf 1) or prid=0x…; with -, one on each line of standard input
    id: String,
}

pub fn run(args: &Args) -> Result<()> {
    match args.id.as_str() {
        "-" => lines::answer_each(|line, out| {
            if line.is_empty() {
                Ok(())
            } else {
                answer(line, out)
            }
        }),
        id => answer(id, &mut io::stdout().lock()),
    }
}

fn answer(id: &str, out: &mut dyn Write) -> Result<()> {
    let model = parse(id).with_context(|| {
        format!("{id:?} is not pvr=, cpuid= or prid= with a 32-bit hexadecimal number")
    })?;
    Ok(writeln!(
        out,
        "{}",
        model.map_or("unsupported", AnyModel::id)
    )?)
}

fn parse(id: &str) -> Option<Option<AnyModel>> {
    let (register, value) = id.split_once('=')?;
    let value = value.trim().to_ascii_lowercase();
    let value = u32::from_str_radix(value.strip_prefix("0x").unwrap_or(&value), 16).ok()?;
    AnyModel::detect(register.trim(), value)
}
