//! `barepmu detect`: from the value of an id register to a model.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde_json::json;

use crate::model::{AnyModel, with_model};
use crate::output::{Format, quote};
use crate::{host, ids, lines};

/// Name the model of this host's CPU, or of the CPU that has the given id registers
#[derive(clap::Args)]
#[command(
    after_help = "An id has one of these forms, with numbers in hexadecimal:
  pvr=PVR                         POWER
  cpuid=EAX                       AMD, with EAX of CPUID leaf 1
  intel=EAX                       Intel, with EAX of CPUID leaf 1
  intel=EAX:EAX                   a core of a hybrid Intel part, with EAX of leaves 1 and 0x1a
  prid=PRID                       MIPS
  midr=MIDR                       Arm
  riscv=MVENDORID-MARCHID-MIMPID  RISC-V; add `,sbi` if the firmware has the SBI's PMU extension

Examples:
  barepmu detect
  barepmu detect pvr=0x004e1202
  barepmu detect intel=0x90672:0x20000001
  barepmu detect midr=0x410fd034
  barepmu detect riscv=0x489-0x8000000000000007-0x4210427,sbi
  barepmu detect - < ids.txt"
)]
pub struct Args {
    #[command(flatten)]
    pub format: Format,
    /// The CPU's id registers, in one of the forms below. Give `-` to read one id from each line
    /// of standard input [default: this host]
    id: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let (model, cpu) = match args.id.as_deref() {
        Some("-") => {
            return lines::answer_each(|line, out| match line {
                "" => Ok(()),
                id => answer(ids::model_of(id)?, args.format, out),
            });
        }
        Some(id) => (ids::model_of(id)?, quote(id)),
        None => host::detect().map(|(model, cpu)| (model, format!("this host's CPU ({cpu})")))?,
    };
    answer(model, args.format, &mut io::stdout().lock())?;
    if model.is_none() {
        bail!(
            "{cpu} is none of the models\nhelp: `barepmu models` lists them, and any host can plan for any"
        );
    }
    Ok(())
}

fn answer(model: Option<AnyModel>, format: Format, out: &mut dyn Write) -> Result<()> {
    let id = model.map(AnyModel::id);
    let name = model.map(|any| with_model!(any, model => model.name()));
    let text = |out: &mut dyn Write| writeln!(out, "{}", id.unwrap_or("unsupported"));
    format.write(out, || json!({ "model": id, "name": name }), text)
}
