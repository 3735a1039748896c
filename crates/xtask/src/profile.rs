//! `cargo xtask profile`: profiles the workload kernel, and checks what the report says of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::architectures::{Callers, Driver};
use crate::kernel::Kernel;
use crate::machines::{Check, Machine, RISCV32IMC, SIGNING};
use crate::project::{self, announce};
use crate::qemu::TIME_LIMIT;

/// The profile as tests of a machine.
pub const SHARES: Check = ("sample::report_has_the_shares", shares);
pub const PROLOGUES: Check = ("sample::callers_are_right_in_prologues", prologues);

pub const NO_FRAME_POINTERS: Check = (
    "sample::missing_frame_pointers_get_advice",
    no_frame_pointers,
);

pub const WITHOUT_ATOMICS: Check = ("sample::report_is_right_without_atomics", |_| {
    shares(&RISCV32IMC).and_then(|()| prologues(&RISCV32IMC))
});

pub const SIGNED_RETURNS: Check = ("sample::report_is_right_with_signed_returns", |_| {
    shares(&SIGNING).and_then(|()| prologues(&SIGNING))
});

const WORKLOAD: Kernel = Kernel {
    rustflags: &["-Cforce-frame-pointers=yes"],
    env: &[("CARGO_PROFILE_RELEASE_DEBUG", "true")],
    ..Kernel::new("workload", "workload")
};

/// Only its own crate signs, so that it shares the others with `WORKLOAD`.
const SIGNED_WORKLOAD: Kernel = Kernel {
    link_flags: &["-Clink-arg=-Tlink.x", "-Zbranch-protection=pac-ret,leaf"],
    ..WORKLOAD
};

const MODULE: &str = "workload::work::";

/// The path to each of the workload's functions.
const CALLS: [&str; 7] = [
    "run;serve",
    "run;serve;hot",
    "run;maintain",
    "run;maintain;warm",
    "run;maintain;warm;prepare",
    "run;maintain;sweep",
    "run;maintain;sweep;cold",
];

const PERCENTAGES: [(&str, f64); 3] = [("hot", 60.0), ("warm", 30.0), ("cold", 10.0)];

pub fn run(machine: &Machine) -> Result<()> {
    Driver::of(machine.target).with_context(|| format!("{} cannot sample", machine.name))?;
    let folder = project::root().join("target/profile").join(machine.name);
    fs::create_dir_all(&folder)?;
    record(machine, workload(machine), &folder, "")?;
    let graph = folder.join("flamegraph.svg");
    project::run(report(&folder).arg("--flamegraph").arg(&graph))?;
    println!("\n{}", judge_shares(machine, &folder)?);
    announce("Wrote", format_args!("{}", graph.display()));
    Ok(())
}

fn workload(machine: &Machine) -> &'static Kernel {
    match machine.runs[0].has("signs") {
        true => &SIGNED_WORKLOAD,
        false => &WORKLOAD,
    }
}

fn shares(machine: &Machine) -> Result<()> {
    let folder = tempfile::tempdir()?;
    record(machine, workload(machine), folder.path(), "")?;
    judge_shares(machine, folder.path()).map(drop)
}

/// Makes the functions so short that each of their instructions is sampled.
fn prologues(machine: &Machine) -> Result<()> {
    let folder = tempfile::tempdir()?;
    record(machine, workload(machine), folder.path(), "brief")?;
    let callers = Driver::of(machine.target)?.callers;
    let stacks = stacks(folder.path())?;
    for path in CALLS {
        let function = leaf(path);
        let here: Vec<_> = stacks
            .iter()
            .filter(|it| leaf(&it.path) == function)
            .collect();
        ensure!(!here.is_empty(), "no sample is in {function}");
        let wrong = here.iter().find(|it| !it.is_right(callers));
        ensure!(wrong.is_none(), "{wrong:?} should be {path}");
    }
    Ok(())
}

fn no_frame_pointers(machine: &Machine) -> Result<()> {
    let folder = tempfile::tempdir()?;
    record(
        machine,
        &Kernel::new("workload", "workload"),
        folder.path(),
        "",
    )?;
    let messages = String::from_utf8(report(folder.path()).output()?.stderr)?;
    ensure!(
        messages.contains("force-frame-pointers"),
        "the report said only: {messages}"
    );
    Ok(())
}

fn judge_shares(machine: &Machine, folder: &Path) -> Result<String> {
    let callers = Driver::of(machine.target)?.callers;
    let stacks = stacks(folder)?;
    let count = |wanted: &dyn Fn(&Stack) -> bool| -> f64 {
        stacks
            .iter()
            .filter(|it| wanted(it))
            .map(|it| it.samples)
            .sum()
    };
    let all = count(&|_| true);
    ensure!(all >= 2000.0, "only {all} samples");

    let mut lines = Vec::new();
    for (function, expected) in PERCENTAGES {
        let own = count(&|it| leaf(&it.path) == function);
        let right = count(&|it| leaf(&it.path) == function && it.is_right(callers));
        let (share, right) = (100.0 * own / all, 100.0 * right / own);
        let line = format!(
            "{function:4} takes {expected}%: measured {share:.2}%, no wrong caller in {right:.2}%"
        );
        ensure!((share - expected).abs() <= 2.0 && right >= 99.0, "{line}");
        lines.push(line);
    }
    Ok(lines.join("\n"))
}

/// Writes `kernel.elf` and `serial.log` to `folder`.
fn record(machine: &Machine, kernel: &Kernel, folder: &Path, arguments: &str) -> Result<()> {
    machine.install()?;
    let (elf, log) = files(folder);
    fs::copy(kernel.build(machine.target)?, &elf)?;
    let transcript = machine.runs[0].boot(&elf, arguments, TIME_LIMIT)?;
    Ok(fs::write(log, transcript.success()?.serial)?)
}

/// `barepmu report` for the `kernel.elf` and `serial.log` in `folder`.
pub fn report(folder: &Path) -> Command {
    let (elf, log) = files(folder);
    let mut report = barepmu("report");
    report.arg("--elf").args([elf, log]);
    report
}

/// A subcommand of the command line.
pub fn barepmu(subcommand: &str) -> Command {
    let mut cargo = project::cargo();
    cargo
        .args("run --quiet --package barepmu-cli --".split(' '))
        .arg(subcommand);
    cargo
}

fn files(folder: &Path) -> (PathBuf, PathBuf) {
    (folder.join("kernel.elf"), folder.join("serial.log"))
}

/// A folded stack, cut down to its part from `run` on.
#[derive(Debug)]
struct Stack {
    path: String,
    samples: f64,
}

impl Stack {
    fn is_right(&self, callers: Callers) -> bool {
        match callers {
            Callers::BackChain | Callers::FramePointers => CALLS.contains(&self.path.as_str()),
            // It gives one caller for a leaf, and at most one for the rest.
            Callers::LinkRegister => {
                let is_leaf = matches!(leaf(&self.path), "hot" | "cold" | "prepare");
                CALLS.iter().any(|path| path.ends_with(&self.path))
                    && (!is_leaf || self.path.contains(';'))
            }
        }
    }
}

fn stacks(folder: &Path) -> Result<Vec<Stack>> {
    let output = report(folder).arg("--folded").output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let parse = |line: &str| {
        let (path, samples) = line.rsplit_once(' ').context("a stack with no count")?;
        Ok(Stack {
            path: path[path.find(MODULE).unwrap_or(0)..].replace(MODULE, ""),
            samples: samples.parse()?,
        })
    };
    String::from_utf8(output.stdout)?
        .lines()
        .map(parse)
        .collect()
}

fn leaf(path: &str) -> &str {
    path.rsplit(';').next().unwrap_or(path)
}
