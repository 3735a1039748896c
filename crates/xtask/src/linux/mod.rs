//! `cargo xtask linux-guest`: Debian's unmodified Linux as the client of our virtual PMUs.
//!
//! The hypervisors and Linux's init are in `qemu-tests/linux/`.

mod guest;
mod judge;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use rayon::prelude::*;

use self::guest::{ARM64, Guest, Platform, X86_64};
use crate::suite::report::{Report, Verdict};

#[derive(clap::Args, Default)]
pub struct Options {
    /// Test only this family
    #[arg(value_parser = PossibleValuesParser::new(FAMILIES.map(|family| family.name)))]
    family: Option<String>,
    /// Show each boot's console, with the figures that Linux and the host print
    #[arg(long)]
    nocapture: bool,
}

struct Family {
    name: &'static str,
    platform: &'static Platform,
    /// QEMU's name for each CPU, and what Linux must say of its PMU as it boots.
    cpus: &'static [(&'static str, &'static str)],
    test: fn(&Guest, cpu: &str, &mut String) -> Result<()>,
}

#[rustfmt::skip]
const FAMILIES: [Family; 3] = [
    Family { name: "arm", platform: &ARM64, test: test_arm, cpus: &[
        ("cortex-a53", "PMU driver, 7 counters available"),
        // Its event counters have 64 bits. The hypervisor does not open the three extensions to a guest.
        ("max,sve=off,sme=off,pauth=off", "PMU driver, 7 counters available"),
    ]},
    Family { name: "amd", platform: &X86_64, test: test_x86, cpus: &[
        ("EPYC-Genoa", "Fam17h+ core perfctr, AMD PMU driver"),
        ("phenom", "AMD PMU driver"),
        // Without this feature QEMU refuses to enter a guest that has turned XSAVE on.
        ("Opteron_G4,+xsaveopt", "Fam15h core perfctr, AMD PMU driver"),
        ("EPYC-Milan", "Fam17h+ core perfctr, AMD PMU driver"),
    ]},
    Family { name: "intel", platform: &X86_64, test: test_x86, cpus: &[
        ("Skylake-Client", "Skylake events"),
        ("core2duo", "Core2 events"),
        ("Nehalem", "Nehalem events"),
        ("Broadwell", "Broadwell events"),
        ("SapphireRapids", "Sapphire Rapids events"),
    ]},
];

/// Installs what the boots need.
pub fn install() -> Result<()> {
    [ARM64, X86_64].iter().try_for_each(Platform::install)
}

pub fn run(options: &Options) -> Result<()> {
    run_on(usize::MAX, options)
}

/// The step of `cargo xtask check`, which has time for one CPU of each family.
pub fn check() -> Result<()> {
    run_on(1, &Options::default())
}

/// Boots Linux on the first `cpus` of each family.
fn run_on(cpus: usize, options: &Options) -> Result<()> {
    let report = Report::new(options.nocapture);
    for family in FAMILIES {
        if options.family.as_ref().is_some_and(|it| it != family.name) {
            report.filter_out(1);
            continue;
        }
        let guest = Guest::build(family.platform)?;
        let outcomes: Vec<_> = (family.cpus.par_iter().take(cpus))
            .map(|&(cpu, driver)| {
                let mut console = String::new();
                let outcome = (family.test)(&guest, cpu, &mut console)
                    .and_then(|()| judge::boot_log(&console, driver));
                (console, outcome.with_context(|| format!("on {cpu}")))
            })
            .collect();
        let (mut output, mut verdict) = (String::new(), Verdict::Passed);
        for (console, outcome) in outcomes {
            match outcome {
                Ok(()) if options.nocapture => output += &console,
                Ok(()) => {}
                Err(error) => {
                    output += &format!("{console}{error:#}\n");
                    verdict = Verdict::Failed;
                }
            }
        }
        report.record(&format!("linux::{}", family.name), verdict, &output);
    }
    report.finish()
}

fn test_arm(guest: &Guest, cpu: &str, console: &mut String) -> Result<()> {
    let alone = guest.boot_alone(cpu)?.success()?.text();
    let hosted = guest.boot(cpu)?.success()?.text();
    let control = alone.lines().filter(|line| line.starts_with("@ "));
    *console = control.fold(hosted.clone(), |text, line| {
        text + "with no hypervisor: " + line + "\n"
    });
    judge::arm(&hosted, &alone)
}

fn test_x86(guest: &Guest, cpu: &str, console: &mut String) -> Result<()> {
    *console = guest.boot(cpu)?.success()?.text();
    judge::x86(console)
}
