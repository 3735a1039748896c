//! `cargo xtask test`: every check that the project has.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::machines::{MACHINES, Machine};
use crate::project::{self, announce, cargo};
use crate::target::Target;
use crate::{capi, code, demo, docs, install, link_check, lint, suite, tables};

/// A step's name and its body.
type Step = (&'static str, fn() -> Result<()>);

/// The steps that come before the machines, which are steps too.
///
/// Most builds keep one core busy, so two workers take steps from the two ends of the list.
/// Cargo locks a folder for each profile: debug builds come first and release builds last.
const STEPS: &[Step] = &[
    ("tables", || tables::run(true)),
    ("host", host_tests),
    ("lint", lint::run),
    ("doc", docs::run),
    ("stable", stable_builds),
    ("unoptimised", unoptimised),
    ("capi", capi::test),
    ("link", link_and_stack_checks),
    ("demo", demo::run),
];

#[derive(clap::Args)]
pub struct Options {
    /// Run only this step
    #[arg(value_parser = PossibleValuesParser::new(names()))]
    step: Option<String>,
}

fn names() -> impl Iterator<Item = &'static str> {
    let machines = MACHINES.iter().rev().map(|machine| machine.name);
    STEPS.iter().map(|step| step.0).chain(machines)
}

/// Runs every step, also after one has failed, so that one run shows all that is wrong.
pub fn test(options: &Options) -> Result<()> {
    if let Some(name) = &options.step {
        return match STEPS.iter().find(|step| step.0 == name) {
            Some((_, step)) => step(),
            None => suite::run(&suite::Options::all(Machine::named(name)?)),
        };
    }
    set_up()?;
    let (xtask, queue) = (
        env::current_exe()?,
        Mutex::new(VecDeque::from_iter(names())),
    );
    let work = |take: fn(&mut VecDeque<&'static str>) -> Option<&'static str>| {
        let next = || take(&mut queue.lock().expect("taking a step cannot panic"));
        failures(std::iter::from_fn(next).map(|name| (name, || run_apart(&xtask, name))))
    };
    let failed = thread::scope(|scope| {
        let other = scope.spawn(|| work(VecDeque::pop_back));
        let ours = work(VecDeque::pop_front);
        [ours, other.join().expect("a worker panicked")].concat()
    });
    require_none(&failed)
}

/// Runs a step in a process of its own, and prints its output in one piece.
fn run_apart(xtask: &Path, step: &str) -> Result<()> {
    announce("Starting", step);
    let (mut reader, writer) = io::pipe()?;
    let mut child = Command::new(xtask)
        .args(["test", step])
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .with_context(|| format!("cannot run {}", xtask.display()))?;
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    io::stdout().write_all(&output)?;
    ensure!(child.wait()?.success(), "see its output above");
    Ok(())
}

/// Installs and builds all that the checks need.
pub fn set_up() -> Result<()> {
    install::linters()?;
    // Here, so that two steps never run the package manager at once.
    install::program("llvm-objdump", "llvm")?;
    MACHINES.iter().try_for_each(Machine::install)?;
    let mut targets: Vec<_> = MACHINES.iter().map(|machine| machine.target).collect();
    targets.extend(Target::STABLE);
    targets.sort();
    targets.dedup();
    Target::prepare(&targets)
}

/// Runs and times each named step, and fails at the end if any did.
pub fn run_all(
    steps: impl Iterator<Item = (&'static str, impl FnOnce() -> Result<()>)>,
) -> Result<()> {
    require_none(&failures(steps))
}

fn failures(
    steps: impl Iterator<Item = (&'static str, impl FnOnce() -> Result<()>)>,
) -> Vec<&'static str> {
    let mut failed = Vec::new();
    for (name, step) in steps {
        let start = Instant::now();
        match step() {
            Ok(()) => announce("Passed", format_args!("{name} in {:.1?}", start.elapsed())),
            Err(error) => {
                announce("Failed", format_args!("{name}: {error:#}"));
                failed.push(name);
            }
        }
    }
    failed
}

fn require_none(failed: &[&str]) -> Result<()> {
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn host_tests() -> Result<()> {
    project::run(cargo().args(["test", "--workspace", "--no-fail-fast"]))
}

/// What a user gets: `cargo check` as it is, and builds with no unstable switch.
fn stable_builds() -> Result<()> {
    project::run(cargo().args(["check", "--quiet"]))?;
    Target::STABLE.into_iter().try_for_each(|target| {
        project::run(target.stable_cargo("build", &[])?.args([
            "--quiet",
            "--package=barepmu",
            "--package=barepmu-critical-section",
            "--features=barepmu/defmt",
        ]))
    })
}

/// Both read the same kernels.
fn link_and_stack_checks() -> Result<()> {
    link_check::run(&Target::ARCHITECTURES)?;
    code::stack_check(&Target::ARCHITECTURES)
}

/// Many kernels are built this way.
fn unoptimised() -> Result<()> {
    let ppc64 = Machine::named("ppc64")?;
    suite::run(&suite::Options::unoptimised(ppc64, "count::"))
}
