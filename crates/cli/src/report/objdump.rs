//! Has the user's objdump disassemble a function.

use std::ffi::OsString;
use std::ops::Range;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::binary::{Binary, Linkage};
use super::prologue;
use super::record::hex;
use super::spelling::printable;
use crate::output::join;

pub struct Instruction {
    /// The link address, by which samples go.
    pub address: u64,
    /// The address that objdump shows, which in a relocatable object counts from the section.
    pub shown: u64,
    pub text: String,
}

/// In order of address. `chosen` is the user's program; otherwise the usual ones are tried.
pub fn disassemble(
    chosen: Option<&OsString>,
    binary: &Binary,
    range: &Range<u64>,
) -> Result<Vec<Instruction>> {
    if let Some(program) = chosen {
        return run(program, binary, range);
    }
    let (programs, mut reasons) = (prologue::objdumps(binary), Vec::new());
    for program in &programs {
        match run(&program.into(), binary, range) {
            Ok(instructions) => return Ok(instructions),
            Err(error) if error.is::<std::io::Error>() => {}
            Err(error) => reasons.push(format!(". {error}")),
        }
    }
    bail!(
        "no objdump for {} was found: name one with --objdump or $OBJDUMP, or install one of {}{}",
        binary.name,
        join(programs, ", "),
        reasons.concat()
    )
}

fn run(program: &OsString, binary: &Binary, range: &Range<u64>) -> Result<Vec<Instruction>> {
    let (name, mut command) = (program.display(), Command::new(program));
    let mut base = 0;
    if let Linkage::Relocatable(sections) = &binary.linkage
        && let Some(section) = sections.iter().find(|it| it.range.contains(&range.start))
    {
        base = section.range.start;
        command.arg(format!("--section={}", section.name));
    }
    let output = command
        .args([
            "--disassemble",
            "--disassemble-zeroes",
            "--demangle",
            "--no-show-raw-insn",
        ])
        .arg(format!("--start-address={:#x}", range.start - base))
        .arg(format!("--stop-address={:#x}", range.end - base))
        // In full, a path cannot be taken for an option.
        .arg(std::path::absolute(&binary.path)?)
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {name}"))?;

    let instruction = |line: &str| {
        let (address, text) = line.split_once(':')?;
        let shown = hex(address.trim().as_bytes())?;
        let text = printable(&join(text.split_whitespace(), " "));
        let address = shown.wrapping_add(base);
        range.contains(&address).then_some(Instruction {
            address,
            shown,
            text,
        })
    };
    let listing = String::from_utf8_lossy(&output.stdout);
    let mut instructions: Vec<_> = listing.lines().filter_map(instruction).collect();
    instructions.sort_by_key(|it| it.address);
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() && !instructions.is_empty(),
        "{name} cannot disassemble {}: {}",
        binary.name,
        printable(
            complaint
                .lines()
                .next()
                .unwrap_or("it printed no instructions")
        )
    );
    Ok(instructions)
}
