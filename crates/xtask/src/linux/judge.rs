//! What Linux and its host must print.

use anyhow::{Context, Result, bail, ensure};

/// The user-mode instructions of one piece of `init.c`'s work.
const WORK: u64 = 20_500_000;
const PERIOD: u64 = 1_000_000;
const CYCLE_PERIOD: u64 = PERIOD + 1000;

/// Parts of the lines in which Linux complains of a PMU, or of an access that faulted. In lower case.
const COMPLAINTS: [&str; 14] = [
    "warning:",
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

/// Requires that Linux has named its `driver`, and has not complained.
pub fn boot_log(console: &str, driver: &str) -> Result<()> {
    for line in console.lines() {
        let lower = line.to_lowercase();
        if COMPLAINTS.iter().any(|words| lower.contains(words)) {
            bail!("Linux complains: {line}");
        }
    }
    ensure!(console.contains(driver), "Linux never says {driver:?}");
    Ok(())
}

/// Compares Linux under the hypervisor with the same Linux `alone`, and both with the known work.
pub fn arm(hosted: &str, alone: &str) -> Result<()> {
    for (name, pieces) in [
        ("instructions", 1),
        ("cycles", 1),
        ("with_kernel", 1),
        ("user_read", 1),
        ("parent", 1),
        ("child", 3),
    ] {
        let control = figure(alone, name)?;
        near(name, control, pieces * WORK, 100).context("with no hypervisor")?;
        near(name, figure(hosted, name)?, control, 100)?;
    }
    samples(hosted, WORK)?;
    // All the while Linux has stopped, started and overwritten what it takes for the host's counter.
    let host = "host.instructions";
    near(host, figure(hosted, host)?, 9 * WORK, 1000)
}

/// The simulator sees only the work that it is given, so each count is exact.
pub fn x86(console: &str) -> Result<()> {
    let with_kernel = WORK + WORK / 4;
    for (name, expected) in [
        ("instructions", WORK),
        ("cycles", 2 * WORK),
        ("with_kernel", with_kernel),
        ("branches", WORK / 5),
        ("user_read", WORK),
        ("parent", WORK),
        ("child", 3 * WORK),
        ("host.instructions", 11 * with_kernel),
        ("host.nmis", 2 * (WORK / PERIOD + 2 * WORK / CYCLE_PERIOD)),
    ] {
        exactly(console, name, expected)?;
    }
    if console.contains("Intel PMU driver") {
        exactly(console, "reference_cycles", 2 * WORK)?;
    } else if console.contains("Fam17h+") {
        exactly(console, "operations", 16 * WORK)?;
    }
    samples(console, 2 * WORK)
}

/// Requires one sample for each period, in work that takes `cycles`.
fn samples(console: &str, cycles: u64) -> Result<()> {
    exactly(console, "samples", WORK / PERIOD)?;
    exactly(console, "long_samples", WORK / PERIOD)?;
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
