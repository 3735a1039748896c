//! `cargo xtask test`: every check that the project has.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::machines::{MACHINES, Machine};
use crate::project::{self, announce, cargo};
use crate::target::Target;
use crate::{capi, code, demo, docs, install, link_check, lint, suite, tables};

/// A step's name and its body.
type Step = (&'static str, fn() -> Result<()>);

const STEPS: &[Step] = &[
    ("lints", lint::run),
    ("docs", docs::run),
    ("tables", || tables::run(true)),
    ("host tests", host_tests),
    ("stable builds", stable_builds),
    ("link check", || link_check::run(&Target::ARCHITECTURES)),
    ("stack check", || code::stack_check(&Target::ARCHITECTURES)),
    ("demo", demo::run),
    ("machines", machines),
    ("C interface", capi::test),
    ("counting without optimisation", unoptimised),
];

/// Runs every step, also after one has failed, so that one run shows all that is wrong.
pub fn test() -> Result<()> {
    set_up()?;
    run_all(STEPS.iter().copied())
}

/// Installs and builds all that the checks need.
pub fn set_up() -> Result<()> {
    install::linters()?;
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

fn machines() -> Result<()> {
    let step = |machine: &'static Machine| {
        (machine.name, move || {
            suite::run(&suite::Options::all(machine))
        })
    };
    run_all(MACHINES.iter().map(step))
}

/// Many kernels are built this way.
fn unoptimised() -> Result<()> {
    let ppc64 = Machine::named("ppc64")?;
    suite::run(&suite::Options::unoptimised(ppc64, "count::"))
}
