//! Copies the starter kernel out, and follows its README.

use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use super::{Outside, Source};
use crate::machines::Machine;
use crate::project::{self, announce, cargo};
use crate::target::Target;

/// How much longer the kernel's second loop is than its first, in instructions.
const EXTRA: u64 = 1_000_000;

/// The same folder each time, or `core` would be built again for its target file.
const COPY: &str = "starter";

pub fn boot(outside: &Outside, source: Source) -> Result<()> {
    if outside.path(COPY).exists() {
        fs::remove_dir_all(outside.path(COPY))?;
    }
    let original = outside.path(Outside::CLONE).join("examples/starter");
    project::run(
        Command::new("cp")
            .arg("-R")
            .args([original, outside.path(COPY)]),
    )?;

    let options = match source {
        Source::Packages => Some(outside.patches()),
        Source::Git => {
            let mut add = outside.within(COPY, cargo());
            add.args(["add", "--git", &outside.git_url()]);
            project::run(add.args(["barepmu", "barepmu-critical-section"]))?;
            None
        }
    };
    let run = |cargo: Command, qemu_options: &[&str]| {
        let mut cargo = outside.within(COPY, cargo);
        project::read(cargo.args(&options).arg("--").args(qemu_options))
    };

    // The private sysroot stands in for `rustup target add`.
    let x86_64 = run(Target::X86_64.stable_cargo("run", &[])?, &[])?;
    expect_extra(&x86_64, "ticks", 0)?;

    let mut power9 = cargo();
    power9.arg("power9").env("RUSTC_BOOTSTRAP", "1");
    for (cargo, qemu_options) in [
        (power9, &[][..]),
        (Target::RISCV64GC.stable_cargo("run", &[])?, &[]),
        // An option for QEMU must not take `-icount` away.
        (
            Target::AARCH64.stable_cargo("run", &[])?,
            &["-cpu", "cortex-a76"],
        ),
    ] {
        let console = run(cargo, qemu_options)?;
        expect_extra(&console, "cycles", 0)?;
        expect_extra(&console, "instructions", 0)?;
    }

    let runs = Machine::named("x86_64")?.runs.iter();
    if let Some(obstacle) = runs
        .filter(|run| run.has("counters"))
        .find_map(|run| run.obstacle())
    {
        announce("Skipping", format_args!("KVM: {obstacle}"));
        return Ok(());
    }
    let kvm = run(
        Target::X86_64.stable_cargo("run", &[])?,
        &["-enable-kvm", "-cpu", "host"],
    )?;
    // The host's interrupts disturb real counters a little.
    expect_extra(&kvm, "instructions", EXTRA / 100)
}

/// Draws each machine's flame graph, in the copy and with the command that earlier steps have left.
pub fn profile(outside: &Outside) -> Result<()> {
    let installed = outside.path(Outside::INSTALLED).join("bin");
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([installed].into_iter().chain(env::split_paths(&inherited)))?;
    // The private sysroot's flags take the place of the starter's own.
    let stable = |target: Target| {
        let mut cargo = target.stable_cargo("run", &["-Cforce-frame-pointers=yes"])?;
        cargo.args(["--features=profile", "--", "--flamegraph"]);
        anyhow::Ok(cargo)
    };
    let mut power9 = cargo();
    power9.arg("profile-power9").env("RUSTC_BOOTSTRAP", "1");
    for cargo in [
        stable(Target::X86_64)?,
        stable(Target::RISCV64GC)?,
        stable(Target::AARCH64)?,
        power9,
    ] {
        let table = project::read(outside.within(COPY, cargo).env("PATH", &path))?;
        for (function, expected) in [("::hot", 75.0), ("::cold", 25.0)] {
            let row = table.lines().find(|row| row.ends_with(function));
            let total = row.and_then(|row| row.split('%').nth(1)?.trim().parse::<f64>().ok());
            ensure!(
                total.is_some_and(|total| (total - expected).abs() <= 2.0),
                "{function} should take {expected}%:\n{table}"
            );
        }
        let graph = outside.path(COPY).join("flamegraph.svg");
        ensure!(
            fs::read_to_string(&graph)?.contains("profile::hot"),
            "the graph lacks `hot`"
        );
        fs::remove_file(graph)?;
    }
    Ok(())
}

/// Fails unless the two counts of `event` on the `console` differ as the loops do.
fn expect_extra(console: &str, event: &str, tolerance: u64) -> Result<()> {
    let count = |line: &str| {
        let mut words = line.split_whitespace();
        let number: u64 = words.next()?.replace(',', "").parse().ok()?;
        (words.next()? == event).then_some(number)
    };
    let counts: Vec<_> = console.lines().filter_map(count).collect();
    ensure!(
        matches!(counts[..], [short, long] if long.abs_diff(short + EXTRA) <= tolerance),
        "the second loop did not count {EXTRA} more {event}:\n{console}"
    );
    announce("Counted", format_args!("{counts:?} {event}"));
    Ok(())
}
