//! The steps of `cargo xtask test`, which is quick, and of `cargo xtask check`, which does the rest.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;

use crate::architectures::{self, Driver};
use crate::machines::{MACHINES, Machine};
use crate::project::{self, announce, cargo};
use crate::suite::Share;
use crate::target::Target;
use crate::{
    bench, capi, code, demo, docs, install, layers, link_check, lint, linux, runner, selftest,
    suite, tables,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chore {
    Test,
    Check,
}

type Body = fn() -> Result<()>;

/// The steps that come before the machines, which are steps too.
///
/// Cargo locks a folder for each profile, and two workers take steps from the two ends of the
/// list, so debug builds come first and release builds last.
const STEPS: &[(&str, Chore, Body)] = &[
    ("host", Chore::Test, host_tests),
    ("tables", Chore::Check, || tables::run(true)),
    ("layers", Chore::Check, layers::run),
    ("lint", Chore::Check, lint::run),
    ("doc", Chore::Check, docs::run),
    ("stable", Chore::Check, stable_builds),
    ("unoptimised", Chore::Check, unoptimised),
    ("capi", Chore::Check, capi::test),
    ("link", Chore::Check, link_and_stack_checks),
    ("figures", Chore::Check, bench::check),
    ("demo", Chore::Check, demo::check),
    ("selftest", Chore::Check, selftest::check),
    ("linux", Chore::Check, linux::check),
];

struct Step {
    name: String,
    /// A step without one runs only when it is named, since others cover it between them.
    chore: Option<Chore>,
    body: Box<dyn Fn() -> Result<()>>,
}

#[derive(clap::Args)]
pub struct Options {
    /// Run only this step, whether it belongs to `test` or to `check`
    #[arg(value_parser = PossibleValuesParser::new(steps().into_iter().map(|step| step.name)))]
    step: Option<String>,
}

fn steps() -> Vec<Step> {
    let mut steps = Vec::new();
    steps.extend(STEPS.iter().map(|&(name, chore, body)| Step {
        name: name.to_owned(),
        chore: Some(chore),
        body: Box::new(body),
    }));
    for machine in MACHINES.iter().rev() {
        let step = |suffix, chore, share| Step {
            name: format!("{}{suffix}", machine.name),
            chore,
            body: Box::new(move || suite::run(&suite::Options::share(machine, share))),
        };
        if is_quick(machine) {
            steps.extend([
                step("", None, Share::All),
                step(":first", Some(Chore::Test), Share::FirstRun),
                step(":rest", Some(Chore::Check), Share::Rest),
            ]);
        } else {
            steps.push(step("", Some(Chore::Check), Share::All));
        }
    }
    steps
}

fn is_quick(machine: &Machine) -> bool {
    Driver::all().any(|driver| driver.quick_machine == Some(machine.name))
}

pub fn run(chore: Chore, options: &Options) -> Result<()> {
    let steps = steps();
    if let Some(name) = &options.step {
        let step = steps.iter().find(|step| step.name == *name);
        return (step.context("there is no such step")?.body)();
    }
    let start = Instant::now();
    let (command, set_up): (_, Body) = match chore {
        Chore::Test => ("test", set_up_quick_machines),
        Chore::Check => ("check", set_up),
    };
    runner::run_all([("setup", set_up)].into_iter())?;
    let ours = steps.iter().filter(|step| step.chore == Some(chore));
    let names: Vec<_> = ours.map(|step| step.name.as_str()).collect();
    let verdict = runner::run_in_pairs(command, &names);
    announce(
        "Finished",
        format_args!("{command} in {:.1?}", start.elapsed()),
    );
    verdict
}

/// Each machine builds its own `core` later, while the host tests are being built.
fn set_up_quick_machines() -> Result<()> {
    install::rust_source()?;
    install::report_tools()?;
    let mut machines = MACHINES.iter().filter(|machine| is_quick(machine));
    machines.try_for_each(Machine::install)
}

/// Installs and builds all that the steps need.
pub fn set_up() -> Result<()> {
    install::linters()?;
    // Here, so that two steps never run the package manager at once.
    install::program("llvm-objdump", "llvm")?;
    install::report_tools()?;
    MACHINES.iter().try_for_each(Machine::install)?;
    selftest::install()?;
    linux::install()?;
    capi::kernels::RISCV64.install("gcc")?;
    let mut targets: Vec<_> = MACHINES.iter().map(|machine| machine.target).collect();
    targets.extend(architectures::stable_targets());
    targets.push(Target::X86_64_UEFI);
    targets.sort();
    targets.dedup();
    Target::prepare(&targets)
}

fn host_tests() -> Result<()> {
    install::report_tools()?;
    // The log decoder has no tests, and is slow to build.
    let packages = ["--workspace", "--exclude=defmt-lines"];
    project::run(cargo().args(["test", "--no-fail-fast"]).args(packages))
}

/// What a user gets: `cargo check` as it is, and builds with no unstable switch.
fn stable_builds() -> Result<()> {
    project::run(cargo().args(["check", "--quiet"]))?;
    architectures::stable_targets().try_for_each(|target| {
        announce("Building", format_args!("the library for {}", target.0));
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
    let targets = architectures::counting_targets();
    link_check::run(&targets)?;
    code::stack_check(&targets)
}

/// Many kernels are built this way.
fn unoptimised() -> Result<()> {
    let ppc64 = Machine::named("ppc64")?;
    suite::run(&suite::Options::unoptimised(ppc64, "count::"))
}
