//! Builds a machine's C kernel, boots it, and judges what it prints.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::gcc::Build;
use super::kernels::{Expectation, sources};
use super::system;
use crate::machines::Machine;
use crate::profile;
use crate::project::announce;
use crate::qemu::{Boot, ICOUNT, TIME_LIMIT};
use crate::target::Target;

/// `library` is the folder of the machine's archive and header.
pub fn check(machine: &Machine, library: &Path) -> Result<()> {
    let Some(recipe) = machine.c_kernel else {
        return Ok(());
    };
    let build = Build {
        recipe,
        library,
        folder: library.join("test"),
    };
    fs::create_dir_all(&build.folder)?;
    let examples = build.examples()?;
    let (first, others) = examples.split_first().context("docs/c.md has no example")?;
    let elf = build.kernel(first)?;
    if machine.target == Target::X86_64 {
        for example in others {
            build.compile("gcc", example, "")?;
        }
        let pins = sources().join("abi.c");
        build.compile("gcc", &pins, "-std=c99 -pedantic")?;
        build.compile("g++", &pins, "-x c++ -std=c++11 -pedantic")?;
    }
    announce("Linked", format_args!("the C kernel for {}", machine.name));
    for expectation in recipe.expectations {
        boot(machine, &elf, expectation, &build.folder)?;
    }
    if machine.target == Target::I686 {
        system::check(machine, library)?;
    }
    Ok(())
}

/// Boots `elf`, writes its console to `serial.log` in `folder`, and gives that text.
pub fn record(machine: &Machine, elf: &Path, cpu: &str, folder: &Path) -> Result<String> {
    machine.install()?;
    let boot = Boot {
        board: machine.runs[0].board,
        flags: &format!("-cpu {cpu} {ICOUNT}"),
        arguments: "",
        seconds: TIME_LIMIT,
    };
    let transcript = boot.run(elf)?.success()?;
    fs::write(folder.join("serial.log"), &transcript.serial)?;
    Ok(transcript.text())
}

/// The kernel checks its counts itself, and we check what it prints.
fn boot(machine: &Machine, elf: &Path, expectation: &Expectation, folder: &Path) -> Result<()> {
    let text = record(machine, elf, expectation.cpu, folder)?;
    for part in expectation.prints {
        ensure!(
            text.contains(part),
            "the kernel did not print {part:?}:\n{text}"
        );
    }

    let report = profile::report(folder).arg("--folded").output()?;
    let messages = String::from_utf8_lossy(&report.stderr);
    // GCC's leaves have no frame, which is no reason for the advice to turn frame pointers on.
    let is_sound = report.status.success() && !messages.contains("lack callers");
    ensure!(is_sound, "{messages}");
    let folded = String::from_utf8(report.stdout)?;
    let samples = |end: &str| -> f64 {
        let stacks = folded.lines().filter_map(|line| line.rsplit_once(' '));
        let wanted = stacks.filter(|(stack, _)| stack.ends_with(end));
        wanted
            .filter_map(|(_, count)| count.parse::<f64>().ok())
            .sum()
    };
    for &(stack, expected) in expectation.profile {
        let share = 100.0 * samples(stack) / samples("");
        ensure!(
            (share - expected).abs() <= 3.0,
            "{stack} should take {expected}%, not {share:.1}%:\n{folded}"
        );
    }
    announce(
        "Booted",
        format_args!("the C kernel on {}", expectation.cpu),
    );
    Ok(())
}
