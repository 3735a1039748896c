//! `cargo xtask qemu`: runs a machine's scenarios, and reports as `cargo test` does.

mod protocol;
pub mod report;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::protocol::Scenario;
use self::report::{Report, Verdict};
use crate::kernel::Kernel;
use crate::machines::{Machine, Run};
use crate::project::announce;
use crate::qemu::TIME_LIMIT;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Machine::parser())]
    machine: &'static Machine,
    /// Run only the tests whose names contain this, such as `count::` or `on_power9`
    filter: Option<String>,
    /// Build the kernels without optimisation
    #[arg(long)]
    debug: bool,
    /// Show what passing tests print
    #[arg(long)]
    nocapture: bool,
    /// The time limit of each boot
    #[arg(long, default_value_t = TIME_LIMIT, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    #[arg(skip)]
    share: Share,
}

/// A part of a machine's tests. `FirstRun` and `Rest` have each test once between them.
#[derive(Clone, Copy, Default)]
pub enum Share {
    #[default]
    All,
    FirstRun,
    /// The other runs, and the tests that belong to no run.
    Rest,
}

impl Share {
    fn runs(self, machine: &Machine) -> &'static [Run] {
        match self {
            Self::All => machine.runs,
            Self::FirstRun => &machine.runs[..1],
            Self::Rest => &machine.runs[1..],
        }
    }

    fn has_tests_of_no_run(self) -> bool {
        !matches!(self, Self::FirstRun)
    }
}

/// A built kernel and the scenarios in it.
struct Image {
    elf: PathBuf,
    scenarios: Vec<Scenario>,
}

impl Options {
    /// Every test in one share of `machine`.
    pub fn share(machine: &'static Machine, share: Share) -> Self {
        Self {
            machine,
            filter: None,
            debug: false,
            nocapture: false,
            seconds: TIME_LIMIT,
            share,
        }
    }

    /// The tests of `machine` that match `filter`, built without optimisation.
    pub fn unoptimised(machine: &'static Machine, filter: &str) -> Self {
        Self {
            filter: Some(filter.to_owned()),
            debug: true,
            ..Self::share(machine, Share::All)
        }
    }

    fn selects(&self, test: &str) -> bool {
        self.filter.as_ref().is_none_or(|it| test.contains(it))
    }

    fn kernel(&self, run: &Run) -> Kernel {
        let profile = if self.debug {
            "dev"
        } else {
            run.kernel.profile
        };
        Kernel {
            profile,
            ..run.kernel
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let machine = options.machine;
    machine.install()?;
    announce("Testing", machine.name);
    let images = build(machine, options)?;
    let report = Report::new(options.nocapture);

    let mut boots = Vec::new();
    for run in options.share.runs(machine) {
        let image = &images[&options.kernel(run)];
        let (wanted, unwanted): (Vec<_>, Vec<_>) = image
            .scenarios
            .iter()
            .filter(|scenario| scenario.suits(run))
            .partition(|scenario| options.selects(&scenario.name_in(run)));
        report.filter_out(unwanted.len());
        boots.push((run, image, wanted));
    }
    let selects_loose = |test| options.share.has_tests_of_no_run() && options.selects(test);
    // A scenario that no run takes would otherwise vanish without a word.
    let mut homeless: Vec<_> = images
        .values()
        .flat_map(|image| &image.scenarios)
        .filter(|it| selects_loose(&it.name) && !machine.runs.iter().any(|run| it.suits(run)))
        .map(|it| (&it.name, &it.needs))
        .collect();
    homeless.sort();
    homeless.dedup();
    let (checks, unwanted): (Vec<_>, Vec<&_>) = machine
        .checks
        .iter()
        .partition(|(name, _)| selects_loose(name));
    report.filter_out(unwanted.len());

    let scenarios: usize = boots.iter().map(|(_, _, wanted)| wanted.len()).sum();
    let total = scenarios + homeless.len() + checks.len();
    ensure!(total > 0, "no test of {} matches", machine.name);
    println!("\nrunning {total} tests");

    // Two emulated CPUs need two real ones to race on, so those runs go alone.
    let (alone, together): (Vec<_>, Vec<_>) = boots.iter().partition(|(run, ..)| run.has("smp"));
    let boot = |(run, image, wanted): &(&Run, &Image, Vec<&Scenario>)| {
        run_scenarios(run, image, wanted, options.seconds, &report)
    };
    together.into_par_iter().try_for_each(boot)?;
    alone.into_iter().try_for_each(boot)?;
    for (name, needs) in homeless {
        let reason = format!("no run of {} offers `{needs}`", machine.name);
        report.record(name, Verdict::Ignored(reason), "");
    }
    for (name, check) in checks {
        match check(machine) {
            Ok(()) => report.record(name, Verdict::Passed, ""),
            Err(error) => report.record(name, Verdict::Failed, &format!("{error:#}\n")),
        }
    }
    report.finish()
}

/// Builds each kernel that the machine's runs name, and asks it for its scenarios.
fn build(machine: &Machine, options: &Options) -> Result<HashMap<Kernel, Image>> {
    let mut images = HashMap::new();
    for run in machine.runs {
        let kernel = options.kernel(run);
        if images.contains_key(&kernel) {
            continue;
        }
        let elf = kernel.build(machine.target)?;
        let listing = run.boot(&elf, protocol::LIST, options.seconds)?.success()?;
        let scenarios = protocol::scenarios(&listing.text())?;
        images.insert(kernel, Image { elf, scenarios });
    }
    Ok(images)
}

/// Boots until each of `wanted` has a verdict: one that does not pass ends its boot.
fn run_scenarios(
    run: &Run,
    image: &Image,
    mut wanted: &[&Scenario],
    seconds: u32,
    report: &Report,
) -> Result<()> {
    if let Some(obstacle) = run.obstacle() {
        for scenario in wanted {
            report.record(
                &scenario.name_in(run),
                Verdict::Ignored(obstacle.into()),
                "",
            );
        }
        return Ok(());
    }
    while !wanted.is_empty() {
        let transcript = run.boot(&image.elf, &protocol::request(wanted), seconds)?;
        let verdicts = protocol::verdicts(&transcript, wanted.len());
        let (judged, rest) = wanted.split_at(verdicts.len());
        for (scenario, (verdict, output)) in judged.iter().zip(verdicts) {
            report.record(&scenario.name_in(run), verdict, &output);
        }
        wanted = rest;
    }
    Ok(())
}
