//! `cargo xtask linux-guest`: Debian's unmodified Linux as the client of our virtual PMUs.
//!
//! The hypervisors and Linux's init are in `qemu-tests/linux/`.

mod guest;
mod judge;

use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use rayon::prelude::*;

use self::guest::{ARM64, Guest, Platform, X86_64};
use crate::install;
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
    /// `cargo xtask check` boots only the first.
    cpus: &'static [Cpu],
    test: fn(&Guest, &Cpu, console: &mut String) -> Result<()>,
}

struct Cpu {
    /// As QEMU knows it.
    name: &'static str,
    /// Parts of Linux's log, with single spaces, separated by `;`.
    log: &'static str,
    /// The counters that really count instructions when Linux starts all that it can. The host has
    /// one. On x86 Linux's watchdog has another, except on AMD before Zen 4: there the host's counter
    /// cannot be hidden, and the watchdog's is the one that stands still.
    crowd: u64,
}

#[rustfmt::skip]
const FAMILIES: [Family; 3] = [
    Family { name: "arm", platform: &ARM64, test: test_arm, cpus: &[
        Cpu { name: "cortex-a53", crowd: 5, log: "PMU driver, 6 counters available" },
        // Its event counters have 64 bits. The hypervisor does not open the three extensions to a guest.
        Cpu { name: "max,sve=off,sme=off,pauth=off", crowd: 5, log: "PMU driver, 6 counters available" },
    ]},
    Family { name: "amd", platform: &X86_64, test: test_x86, cpus: &[
        Cpu { name: "EPYC-Genoa", crowd: 4, log: "Fam17h+ core perfctr, AMD PMU driver;version: 2;generic registers: 5" },
        Cpu { name: "EPYC-Milan", crowd: 5, log: "Fam17h+ core perfctr, AMD PMU driver;version: 0;generic registers: 6" },
        // Without this feature QEMU refuses to enter a guest that has turned XSAVE on.
        Cpu { name: "Opteron_G4,+xsaveopt", crowd: 5, log: "Fam15h core perfctr, AMD PMU driver;generic registers: 6" },
        Cpu { name: "phenom", crowd: 3, log: "Events: AMD PMU driver;generic registers: 4" },
    ]},
    Family { name: "intel", platform: &X86_64, test: test_x86, cpus: &[
        Cpu { name: "Skylake-Client", crowd: 4, log: "Skylake events, full-width counters;version: 2;generic registers: 3" },
        Cpu { name: "core2duo", crowd: 2, log: "Core2 events, Intel;bit width: 40;generic registers: 2" },
        Cpu { name: "Nehalem", crowd: 4, log: "Nehalem events, Intel;generic registers: 4" },
        Cpu { name: "Broadwell", crowd: 4, log: "Broadwell events, full-width counters;generic registers: 3" },
        Cpu { name: "SapphireRapids", crowd: 8, log: "Sapphire Rapids events, full-width counters;generic registers: 7" },
    ]},
];

/// Installs what the boots need.
pub fn install() -> Result<()> {
    if !install::is_debian() {
        return Ok(());
    }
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
        let name = format!("linux::{}", family.name);
        let linux = family.platform.linux();
        if !install::is_debian() && !Path::new(&linux).exists() {
            let reason = format!("only Debian has a package for {linux}");
            report.record(&name, Verdict::Ignored(reason), "");
            continue;
        }
        let guest = Guest::build(family.platform)?;
        let outcomes: Vec<_> = (family.cpus.par_iter().take(cpus))
            .map(|cpu| {
                let mut console = String::new();
                let outcome = (family.test)(&guest, cpu, &mut console)
                    .and_then(|()| judge::boot_log(&console, cpu.log));
                (console, outcome.with_context(|| format!("on {}", cpu.name)))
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
        report.record(&name, verdict, &output);
    }
    report.finish()
}

fn test_arm(guest: &Guest, cpu: &Cpu, console: &mut String) -> Result<()> {
    let alone = guest.boot_alone(cpu.name)?.success()?.text();
    let hosted = guest.boot(cpu.name)?.success()?.text();
    let control = alone.lines().filter(|line| line.starts_with("@ "));
    *console = control.fold(hosted.clone(), |text, line| {
        text + "with no hypervisor: " + line + "\n"
    });
    judge::arm(&hosted, &alone, cpu.crowd)
}

fn test_x86(guest: &Guest, cpu: &Cpu, console: &mut String) -> Result<()> {
    *console = guest.boot(cpu.name)?.success()?.text();
    judge::x86(console, cpu.crowd)
}
