//! What Linux and its host must print.

use anyhow::{Context, Result, bail, ensure};

/// The user-mode instructions of one piece of `init.c`'s work.
const WORK: u64 = 20_500_000;
const PERIOD: u64 = 1_000_000;
const CYCLE_PERIOD: u64 = PERIOD + 1000;
const LONE_PERIOD: u64 = 8 * PERIOD;

/// Parts of the lines in which Linux complains of a PMU, or of an access that faulted. In lower case.
const COMPLAINTS: [&str; 16] = [
    "warning: cpu:",
    "cpuid marked event",
    "took too long to run",
    "call trace",
    "unchecked msr",
    "broken pmu",
    "broken bios",
    "corrupted hw-pmu",
    "failed to access perfctr",
    "no pmu driver",
    "perfevents: irq loop stuck",
    "nmi received for unknown reason",
    "nmi watchdog permanently disabled",
    "nobody cared",
    "perf: interrupt took too long",
    "kernel panic",
];

/// Requires that Linux has said each part of `expected`, and has not complained.
pub fn boot_log(console: &str, expected: &str) -> Result<()> {
    for line in console.lines() {
        let lower = line.to_lowercase();
        if COMPLAINTS.iter().any(|words| lower.contains(words)) {
            bail!("Linux complains: {line}");
        }
    }
    says(console, expected)
}

fn says(console: &str, expected: &str) -> Result<()> {
    let log = console.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in expected.split(';') {
        ensure!(log.contains(part), "Linux never says {part:?}");
    }
    Ok(())
}

/// Compares Linux under the hypervisor with the same Linux `alone`, and both with the known work.
pub fn arm(hosted: &str, alone: &str, crowd: u64) -> Result<()> {
    for (name, pieces) in [
        ("instructions", 1),
        ("cycles", 1),
        ("user_read", 1),
        ("parent", 1),
        ("child", 3),
    ] {
        let control = figure(alone, name)?;
        near(name, control, pieces * WORK, 100).context("with no hypervisor")?;
        near(name, figure(hosted, name)?, control, 100_000)?;
    }
    let [total, control] = [hosted, alone].map(|console| figure(console, "with_kernel"));
    let (total, control) = (total?, control?);
    near("with_kernel", total, control, 100)?;
    // The kernel's share is far below 1%, so that alone would not notice if it were left out.
    near(
        "the kernel's share",
        total.saturating_sub(WORK),
        control - WORK,
        2,
    )?;
    near(
        "crowd_sum",
        figure(hosted, "crowd_sum")?,
        crowd * 3 * WORK,
        1000,
    )?;
    samples(hosted, WORK)?;
    turns(hosted)?;
    // Linux has stopped and overwritten its own counter 0, which must not have touched the host's.
    let host = "host.instructions";
    near(host, figure(hosted, host)?, 14 * WORK, 1000)
}

/// The simulator sees only the work that it is given, so each count is exact.
pub fn x86(console: &str, crowd: u64) -> Result<()> {
    says(console, "NMI watchdog: Enabled")?;
    let with_kernel = WORK + WORK / 4;
    for (name, expected) in [
        ("instructions", WORK),
        ("cycles", 2 * WORK),
        ("with_kernel", with_kernel),
        ("branches", WORK / 5),
        ("user_read", WORK),
        ("parent", WORK),
        ("child", 3 * WORK),
        ("crowd_sum", crowd * 3 * WORK),
        ("host.instructions", 16 * with_kernel),
        (
            "host.nmis",
            2 * (WORK / PERIOD + 2 * WORK / CYCLE_PERIOD + WORK / LONE_PERIOD),
        ),
    ] {
        exactly(console, name, expected)?;
    }
    if console.contains("Intel PMU driver") {
        exactly(console, "reference_cycles", 2 * WORK)?;
    } else if console.contains("Fam17h+") {
        exactly(console, "operations", 16 * WORK)?;
    }
    samples(console, 2 * WORK)?;
    turns(console)
}

/// Requires that the two processes have really taken turns, and the crowd of events too.
fn turns(console: &str) -> Result<()> {
    let switches = figure(console, "child_switches")?;
    ensure!(switches >= 10, "the child gave way only {switches} times");
    ensure!(
        figure(console, "crowd_least")? > 0,
        "an event of the crowd counted nothing"
    );
    Ok(())
}

/// Requires one sample for each period, in work that takes `cycles`.
fn samples(console: &str, cycles: u64) -> Result<()> {
    exactly(console, "samples", WORK / PERIOD)?;
    exactly(console, "long_samples", WORK / PERIOD)?;
    exactly(console, "lone_samples", WORK / LONE_PERIOD)?;
    exactly(console, "long_lone_samples", WORK / LONE_PERIOD)?;
    exactly(console, "cycle_samples", cycles / CYCLE_PERIOD)?;
    exactly(console, "long_cycle_samples", cycles / CYCLE_PERIOD)
}

/// The value on the line `@ NAME VALUE`.
fn figure(console: &str, name: &str) -> Result<u64> {
    let start = format!("@ {name} ");
    let value = console.lines().find_map(|line| line.strip_prefix(&start));
    Ok(value
        .with_context(|| format!("{name} was never printed"))?
        .trim()
        .parse()?)
}

fn exactly(console: &str, name: &str, expected: u64) -> Result<()> {
    let found = figure(console, name)?;
    ensure!(found == expected, "{name} is {found}, not {expected}");
    Ok(())
}

fn near(name: &str, found: u64, expected: u64, parts: u64) -> Result<()> {
    ensure!(
        found.abs_diff(expected) <= expected / parts,
        "{name} is {found}, not within one part in {parts} of {expected}"
    );
    Ok(())
}
